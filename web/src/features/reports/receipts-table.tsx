import type { Amounts, Receipts } from '@contract/reports/exports.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';

const METHODS = [
  ['cardCents', 'Card'],
  ['cashCents', 'Cash'],
  ['checkCents', 'Check'],
  ['otherCents', 'Other'],
] as const;

const CELL = 'py-2 pl-2 text-right';
// A phone has room for the day's total only; the month's split is listed above the table.
const WIDE_CELL = `${CELL} max-sm:hidden`;

export function ReceiptsTable({ days, received }: Receipts): ReactNode {
  const methods = METHODS.filter(([key]) => received[key] !== 0);

  const row = (label: string, amounts: Amounts): ReactNode => (
    <tr key={label} className="border-t border-sand-200">
      <th scope="row" className="py-2 text-left font-[inherit]">
        {label}
      </th>
      {methods.map(([key]) => (
        <td key={key} className={WIDE_CELL}>
          {amounts[key] ? formatMoney(amounts[key]) : '–'}
        </td>
      ))}
      <td className={CELL}>{formatMoney(amounts.totalCents)}</td>
    </tr>
  );

  return (
    <>
      <p className="mb-2 text-sm text-ink-700 sm:hidden">
        {methods.map(([key, label]) => `${label} ${formatMoney(received[key])}`).join(' · ')}
      </p>
      <table className="w-full text-[0.9375rem] tabular-nums">
        <thead className="text-sm text-ink-600">
          <tr>
            <th scope="col" className="py-2 text-left">
              Received
            </th>
            {methods.map(([key, label]) => (
              <th key={key} scope="col" className={WIDE_CELL}>
                {label}
              </th>
            ))}
            <th scope="col" className={CELL}>
              Total
            </th>
          </tr>
        </thead>
        <tbody>{days.map((day) => row(formatDate(day.date, 'shortDay'), day))}</tbody>
        <tfoot className="font-semibold">{row('Month', received)}</tfoot>
      </table>
    </>
  );
}
