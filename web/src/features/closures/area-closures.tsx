import type { IslandDate } from '@domain/island-date.ts';
import { appliesTo } from '@domain/schedule/notices.ts';
import type { ReactNode } from 'react';
import { useClosureNotices } from './api/use-closure-notices.ts';
import { ClosureNotices } from './closure-notices.tsx';

interface AreaClosuresProps {
  today: IslandDate | undefined;
  /** Null for an address without an area, which is shown every closure. */
  areaId: string | null;
}

export function AreaClosures({ today, areaId }: AreaClosuresProps): ReactNode {
  const notices = useClosureNotices(today).filter((notice) => !areaId || appliesTo(notice, areaId));
  return <ClosureNotices notices={notices} />;
}
