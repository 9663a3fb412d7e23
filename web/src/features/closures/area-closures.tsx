import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { useClosureNotices } from './api/use-closure-notices.ts';
import { ClosureNotices } from './closure-notices.tsx';

interface AreaClosuresProps {
  today: IslandDate | undefined;
  /** Null for an address without an area, which is shown every closure. */
  areaId: string | null;
}

export function AreaClosures({ today, areaId }: AreaClosuresProps): ReactNode {
  const notices = useClosureNotices(today).filter(
    ({ areaIds }) => !areaId || !areaIds || areaIds.includes(areaId),
  );
  return <ClosureNotices notices={notices} />;
}
