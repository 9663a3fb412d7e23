import type { ReactNode } from 'react';
import type { ServedArea } from '@contract/settings/areas.ts';
import { findPlace, UNLISTED } from '@/lib/estates.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { PickupDays } from '@/ui/pickup-days.tsx';

export function DaysNote({ areas, place }: { areas: ServedArea[]; place: string }): ReactNode {
  const found = findPlace(areas, place);
  if (found) return <PickupDays rhythms={found.area.pickupDays} />;
  if (place !== UNLISTED)
    return <p>Choose it to see your pickup days. If you are not sure, leave it to us.</p>;
  return (
    <p>
      We may not come there yet. Please call before you pay, or{' '}
      <a href="/#pickup-days" className={LINK_STYLE}>
        join the waiting list
      </a>
      .
    </p>
  );
}
