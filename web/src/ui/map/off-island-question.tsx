import type { Pin } from '@domain/pin.ts';
import type { ReactNode } from 'react';
import { isOffIsland } from '@/lib/place.ts';
import { Callout } from '../callout.tsx';

export function OffIslandQuestion({ pin }: { pin: Pin | undefined }): ReactNode {
  if (!pin || !isOffIsland(pin)) return null;
  return (
    <Callout tone="danger" title="That point is not on St. John">
      Some estates have a namesake on St. Thomas. Is this really where the bins are?
    </Callout>
  );
}
