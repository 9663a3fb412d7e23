import type { ReactNode } from 'react';
import { describeFirstPickup } from '@domain/schedule/wording.ts';
import { Callout } from '@/ui/callout.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useFirstPickup } from './api/use-first-pickup.ts';

export function FirstPickupNote({
  startDate,
  areaId,
}: {
  startDate: string;
  areaId: string;
}): ReactNode {
  return (
    <Loaded query={useFirstPickup(startDate, areaId)} skeleton={<Skeleton className="h-11.5" />}>
      {(pickup) => (
        <Callout tone={pickup.movedBecause ? 'warning' : 'success'}>
          {describeFirstPickup(pickup)}
        </Callout>
      )}
    </Loaded>
  );
}
