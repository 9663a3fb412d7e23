import type { Day } from '@contract/driver/driver.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Rows } from '@/ui/rows.tsx';
import { StopRow } from './stop-row.tsx';

export function ClosedStopsCard({ day: { closedStops = [], today } }: { day: Day }): ReactNode {
  if (closedStops.length === 0) return null;
  return (
    <Card
      title="Skipped for the Closure"
      description="If the truck got through to one after all, mark it. It then earns no credit."
      className="mt-4"
    >
      <Rows>
        {closedStops.map((stop) => (
          <StopRow key={stop.subscriptionId} stop={stop} today={today} />
        ))}
      </Rows>
    </Card>
  );
}
