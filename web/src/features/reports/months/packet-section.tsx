import type { PacketCell, PacketTable } from '@contract/reports/packet/table.ts';
import { formatMoney } from '@domain/money.ts';
import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

// A longer table may run over a page's end, and repeats its headings there.
const ROWS_KEPT_TOGETHER = 12;

function Line({ cells: [label, ...figures] }: { cells: PacketCell[] }): ReactNode {
  return (
    <tr className="break-inside-avoid border-t border-sand-200 *:py-1.5 print:*:py-0.5">
      <th scope="row" className="min-w-24 text-left [font-weight:inherit] wrap-anywhere">
        {label}
      </th>
      {figures.map((figure, column) => (
        <td key={column} className="pl-3 align-top whitespace-nowrap sm:w-28">
          {typeof figure === 'number' ? formatMoney(figure) : figure}
        </td>
      ))}
    </tr>
  );
}

export function PacketSection({ table }: { table: PacketTable }): ReactNode {
  const { title, note, headings, rows, total, empty } = table;
  const titleId = useId();
  return (
    <section
      className={clsx('mt-8 print:mt-5', rows.length <= ROWS_KEPT_TOGETHER && 'break-inside-avoid')}
    >
      <h2
        id={titleId}
        className="break-after-avoid font-display text-lg font-semibold text-sea-900"
      >
        {title}
      </h2>
      {rows.length === 0 ? (
        <p className="mt-1 text-sm text-ink-600">{empty}</p>
      ) : (
        <div
          role="region"
          aria-labelledby={titleId}
          tabIndex={0}
          className="overflow-x-auto print:overflow-visible"
        >
          <table className="w-full text-right text-sm tabular-nums">
            <thead className="text-xs text-ink-600">
              <tr className="*:py-1.5 *:font-medium">
                {headings.map((heading) => (
                  <th key={heading} scope="col" className="pl-3 first:pl-0 first:text-left">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, place) => (
                <Line key={place} cells={cells} />
              ))}
            </tbody>
            {total && (
              <tfoot className="table-row-group font-semibold text-ink-900 *:border-ink-400">
                <Line cells={total} />
              </tfoot>
            )}
          </table>
        </div>
      )}
      {note && rows.length > 0 && <p className="mt-1.5 text-xs text-ink-600">{note}</p>}
    </section>
  );
}
