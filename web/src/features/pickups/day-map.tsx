import type { DayStop } from '@contract/driver/driver.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { PinMap, type MapPin } from '@/ui/map/pin-map.tsx';

const TONES = { scheduled: 'plain', collected: 'good', missed: 'bad', skipped: 'plain' } as const;

export function DayMap({ stops, tiles }: { stops: DayStop[]; tiles: TileChoice }): ReactNode {
  if (stops.length === 0)
    return (
      <div className="mb-4">
        <EmptyState>There are no stops to show on the map.</EmptyState>
      </div>
    );
  const pins = stops.flatMap(
    ({ subscriptionId: id, latitude, longitude, address, status }, index): MapPin[] =>
      latitude === null || longitude === null
        ? []
        : [
            {
              id,
              latitude,
              longitude,
              number: index + 1,
              title: `${address}, ${status}`,
              tone: TONES[status],
            },
          ],
  );
  const unpinned = stops.length - pins.length;

  return (
    <div className="mb-4 space-y-2">
      <PinMap label="Map of the day's stops" pins={pins} tiles={tiles} />
      <p className="text-sm text-ink-600">
        Dark pins are still to do, pale ones collected and red ones missed. Press one for its
        address. {unpinned > 0 && `Not shown: ${plural(unpinned, 'stop')} without a pin.`}
      </p>
    </div>
  );
}
