import type { DayStop } from '@contract/driver/driver.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { PinMap, type MapPin } from '@/ui/map/pin-map.tsx';

const TONES = { scheduled: 'plain', collected: 'good', missed: 'bad', skipped: 'plain' } as const;

export function DayMap({ stops, tiles }: { stops: DayStop[]; tiles: TileChoice }): ReactNode {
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
        Green is collected, and red is missed.{' '}
        {unpinned > 0 && `Not shown: ${plural(unpinned, 'stop')} without a pin.`}
      </p>
    </div>
  );
}
