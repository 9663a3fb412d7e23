import type { Day } from '@contract/driver/driver.ts';
import type { ReactNode } from 'react';
import { isClosedDay } from '@/lib/closed-day.ts';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { Rows } from '@/ui/rows.tsx';
import { MarkRestButton } from './mark-rest-button.tsx';
import { StopRow } from './stop-row.tsx';

interface RouteStopsCardProps {
  routeId: string;
  day: Day;
  /** More buttons for the whole day. */
  children: ReactNode;
}

export function RouteStopsCard({ routeId, day, children }: RouteStopsCardProps): ReactNode {
  const { stops, today } = day;
  const drivers = [...new Set(stops.map(({ driverName }) => driverName ?? 'nobody'))];
  const actions = (
    <>
      {children}
      <MarkRestButton routeId={routeId} day={day} />
    </>
  );

  return (
    <Card
      title={isClosedDay(day) ? 'Closed That Day' : plural(stops.length, 'Stop')}
      description={
        isClosedDay(day)
          ? 'The truck does not run on this route.'
          : drivers.length > 0
            ? `Driven by ${drivers.join(' and ')}.`
            : 'Nobody on this route has a pickup that day.'
      }
      actions={actions}
    >
      <Rows>
        {stops.map((stop, index) => (
          <StopRow
            key={stop.subscriptionId}
            stop={stop}
            today={today}
            number={index + 1}
            contact={
              drivers.length > 1 && (
                <span className="font-normal text-ink-600">
                  Driver: {stop.driverName ?? 'nobody'}
                </span>
              )
            }
            badge={stop.sentBack && <Badge tone="yellow">Sent back</Badge>}
          />
        ))}
      </Rows>
    </Card>
  );
}
