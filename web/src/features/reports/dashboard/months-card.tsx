import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useMonths, type Months } from './api/use-months.ts';
import { MonthBars } from './month-bars.tsx';

const roundDollars = (cents: number): string =>
  (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    notation: 'compact',
  });

function MonthsTable({ months }: { months: Months }): ReactNode {
  return (
    <details className="mt-4 text-sm">
      <summary className="w-fit py-1 font-medium text-sea-700">Show as a table</summary>
      <table className="mt-2 w-full max-w-md text-right tabular-nums">
        <thead className="text-ink-600">
          <tr className="*:py-1 *:font-medium">
            <th className="text-left">Month</th>
            <th>Signups</th>
            <th>Received</th>
          </tr>
        </thead>
        <tbody>
          {months.toReversed().map(({ month, signups, revenueCents }) => (
            <tr key={month} className="border-t border-sand-200 *:py-1.5">
              <th scope="row" className="text-left font-normal">
                {formatDate(month, 'month')}
              </th>
              <td>{signups}</td>
              <td>{formatMoney(revenueCents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function MonthsCard(): ReactNode {
  return (
    <Card title="Signups and Revenue by Month">
      <Loaded query={useMonths()} skeleton={<Skeleton className="h-60" />}>
        {(months) => (
          <>
            <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
              <MonthBars
                title="Signups"
                total={String(months.reduce((sum, { signups }) => sum + signups, 0))}
                colour="bg-hill-400"
                bars={months.map(({ month, signups }) => ({
                  month,
                  value: signups,
                  label: String(signups),
                  exact: plural(signups, 'signup'),
                }))}
              />
              <MonthBars
                title="Money received"
                total={formatMoney(months.reduce((sum, { revenueCents }) => sum + revenueCents, 0))}
                colour="bg-sea-500"
                bars={months.map(({ month, revenueCents }) => ({
                  month,
                  value: revenueCents,
                  label: roundDollars(revenueCents),
                  exact: formatMoney(revenueCents),
                }))}
              />
            </div>
            <MonthsTable months={months} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
