import type { Day } from '@contract/driver/driver.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { isClosedDay } from '@/lib/closed-day.ts';
import { plural } from '@/lib/plural.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { SheetRow } from './sheet-row.tsx';

/** A day's stops for a clipboard. `children` are controls, which are not printed. */
export function RouteSheet({ day, children }: { day: Day; children?: ReactNode }): ReactNode {
  const [withCodes, setWithCodes] = useState(true);
  const { stops, areas, date } = day;
  const facts = [
    ...areas.map(({ name }) => name),
    formatDate(date, 'day'),
    isClosedDay(day) ? 'Closed' : plural(stops.length, 'stop'),
  ];
  const print = (
    <>
      {children}
      <Checkbox
        label="Show gate codes"
        className="mr-2"
        checked={withCodes}
        onChange={({ target }) => setWithCodes(target.checked)}
      />
      <PrintButton />
    </>
  );

  return (
    <>
      <PageTitle title="Route Sheet" description={facts.join(' · ')} actions={print} />
      {stops.length === 0 ? (
        <EmptyState>
          {day.closures.map(({ headline }) => headline).join(' ') || 'No stops on this day.'}
        </EmptyState>
      ) : (
        <ol aria-label="Stops" className="border-t-2 border-ink-900 bg-white">
          {stops.map((stop, index) => (
            <SheetRow
              key={stop.subscriptionId}
              number={index + 1}
              stop={withCodes ? stop : { ...stop, gateCode: null }}
            />
          ))}
        </ol>
      )}
      {withCodes && stops.some(({ gateCode }) => gateCode) && (
        <p className="mt-3 text-sm font-semibold">
          This sheet holds gate codes. Return it to the office.
        </p>
      )}
    </>
  );
}
