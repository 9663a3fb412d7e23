import type { RouteProgress } from '@contract/pickups/board.ts';
import type { PickupStatus } from '@contract/pickups/pickups.ts';
import type { ReactNode } from 'react';
import { Stat } from '@/ui/stat.tsx';

export function DayTotals({ routes }: { routes: RouteProgress[] }): ReactNode {
  const total = (status: PickupStatus): number =>
    routes.reduce((sum, route) => sum + route[status], 0);
  return (
    <div className="mb-4 grid grid-cols-2 gap-3 sm:grid-cols-4 sm:gap-4">
      <Stat label="Collected" value={total('collected')} />
      <Stat label="To go" value={total('scheduled')} />
      <Stat label="Missed" value={total('missed')} />
      <Stat label="Skipped" value={total('skipped')} />
    </div>
  );
}
