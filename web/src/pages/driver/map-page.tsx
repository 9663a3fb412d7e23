import type { ReactNode } from 'react';
import { DayMap } from '@/features/pickups/day-map.tsx';
import { useMapTiles } from '@/features/site/api/use-map-tiles.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { useShift } from './use-shift.ts';

export function MapPage(): ReactNode {
  const { phone } = useShift();
  const tiles = useMapTiles();

  return (
    <main className="mx-auto max-w-4xl p-4">
      <BackLink to="/driver">Today&apos;s stops</BackLink>
      <PageTitle title="Today's Map" />
      {navigator.onLine ? (
        <DayMap stops={phone.today?.stops ?? []} tiles={tiles} />
      ) : (
        <EmptyState>The map needs signal. Your stops work without it.</EmptyState>
      )}
    </main>
  );
}
