import type { LedgerLine } from '@contract/billing/entries.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeBalance } from '@/lib/describe-balance.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { invoicePage } from '../pages.ts';
import { PAGE_SIZE, useEntries } from './api/use-entries.ts';

function describeOpen({ kind, openCents }: LedgerLine): string {
  const open = formatMoney(Math.abs(openCents));
  return kind === 'invoice' || kind === 'reversal' ? `${open} left to pay` : `${open} not yet used`;
}

interface EntryListProps {
  viewer: Viewer;
  accountId: string;
  /** What can be done with an entry, at the end of its row. */
  actions?: (entry: LedgerLine) => ReactNode;
}

/** An account's entries, newest first, each with the balance that it left. */
export function EntryList({ viewer, accountId, actions }: EntryListProps): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useEntries(viewer, accountId, offset)}>
      {({ rows, total }) => (
        <>
          {total === 0 && <EmptyState>Nothing has been billed or paid yet.</EmptyState>}
          <ul className="divide-y divide-sand-200">
            {rows.map((entry) => (
              <li key={entry.id} className="flex items-center gap-3 py-2.5 first:pt-0 last:pb-0">
                <div className="min-w-0 flex-1 wrap-anywhere">
                  <p className="text-[0.9375rem] font-medium text-ink-900">
                    {entry.kind === 'invoice' ? (
                      <Link to={invoicePage(viewer, entry.id)} className={LINK_STYLE}>
                        {entry.description}
                      </Link>
                    ) : (
                      entry.description
                    )}
                  </p>
                  <p className="text-sm text-ink-600">
                    {formatDate(entry.date, 'short')}
                    {entry.openCents !== 0 && (
                      <span className="max-sm:block">
                        <span className="max-sm:hidden"> · </span>
                        {describeOpen(entry)}
                      </span>
                    )}
                  </p>
                </div>
                <div className="text-right tabular-nums">
                  <p className={clsx('font-semibold', entry.amountCents < 0 && 'text-hill-800')}>
                    {formatMoney(entry.amountCents)}
                  </p>
                  <p className="text-sm text-ink-600">
                    {entry.balanceCents >= 0 && 'Balance '}
                    {describeBalance(entry.balanceCents)}
                  </p>
                </div>
                {actions && (
                  <div className="-mr-2 w-9 shrink-0 pointer-coarse:w-11">{actions(entry)}</div>
                )}
              </li>
            ))}
          </ul>
          <Pager
            label="Pages of entries"
            offset={offset}
            limit={PAGE_SIZE}
            total={total}
            onChange={setOffset}
          />
        </>
      )}
    </Loaded>
  );
}
