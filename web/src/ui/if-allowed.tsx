import type { Permission } from '@contract/permissions.ts';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';

export function IfAllowed({
  needs,
  children,
}: {
  needs: Permission;
  children: ReactNode;
}): ReactNode {
  return useMay()(needs) && children;
}
