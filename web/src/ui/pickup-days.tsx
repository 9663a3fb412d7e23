import type { ReactNode } from 'react';
import { weekdayName } from '@domain/format-date.ts';

// Short where there are several, so that each rhythm keeps to one line on a phone.
const listDays = (days: number[]): string =>
  days
    .map((day) => weekdayName(day).slice(0, days.length > 1 ? 3 : undefined))
    .join(', ')
    .replace(/, (\w+)$/, ' and $1');

const howOften = ({ length }: number[]): string =>
  ['Once', 'Twice'][length - 1] ?? `${length} times`;

/** The days of an area for each rhythm, as `ServedArea.pickupDays` lists them. */
export function PickupDays({ rhythms }: { rhythms: number[][] }): ReactNode {
  if (rhythms.length === 0) return <p>We will agree on your days with you.</p>;
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3">
      {rhythms.map((days) => (
        <div key={days.length} className="contents">
          <dt>{howOften(days)} a week</dt>
          <dd className="font-semibold">{listDays(days)}</dd>
        </div>
      ))}
    </dl>
  );
}
