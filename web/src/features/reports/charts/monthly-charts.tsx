import { formatCount } from '@domain/format-count.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure.tsx';
import { MonthBars } from './month-bars.tsx';

const roundDollars = (cents: number): string =>
  (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    notation: 'compact',
  });

const UNITS = {
  money: { exact: formatMoney, short: roundDollars },
  count: { exact: formatCount, short: formatCount },
};

export interface Series {
  title: string;
  unit: keyof typeof UNITS;
  colour: string;
  /** The same months in every series, oldest first. */
  points: { month: string; value: number }[];
}

function MonthsTable({ series }: { series: Series[] }): ReactNode {
  const rows = series[0]?.points.map(({ month }, place) => (
    <tr key={month} className="border-t border-sand-200 *:py-1.5">
      <th scope="row" className="text-left font-normal">
        {formatDate(month, 'month')}
      </th>
      {series.map(({ title, unit, points }) => (
        <td key={title}>{UNITS[unit].exact(points[place]?.value ?? 0)}</td>
      ))}
    </tr>
  ));
  return (
    <Disclosure summary="Show as a table" className="mt-4 text-sm">
      <table className="mt-2 w-full max-w-md text-right tabular-nums">
        <thead className="text-ink-600">
          <tr className="*:py-1 *:font-medium">
            <th className="text-left">Month</th>
            {series.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows?.toReversed()}</tbody>
      </table>
    </Disclosure>
  );
}

/** Charts of twelve months side by side. Those in one unit share a scale, to be compared by eye. */
export function MonthlyCharts({ series }: { series: Series[] }): ReactNode {
  const highestIn = (unit: Series['unit']): number =>
    Math.max(
      1,
      ...series.flatMap((each) =>
        each.unit === unit ? each.points.map(({ value }) => value) : [],
      ),
    );
  return (
    <>
      <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
        {series.map(({ title, unit, colour, points }) => (
          <MonthBars
            key={title}
            title={title}
            total={UNITS[unit].exact(points.reduce((sum, { value }) => sum + value, 0))}
            colour={colour}
            scale={highestIn(unit)}
            bars={points.map((point) => ({
              ...point,
              label: UNITS[unit].short(point.value),
              exact: UNITS[unit].exact(point.value),
            }))}
          />
        ))}
      </div>
      <MonthsTable series={series} />
    </>
  );
}
