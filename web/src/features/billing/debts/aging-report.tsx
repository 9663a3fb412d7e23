import type { Aging } from '@contract/billing/debts.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { useMay } from '@/lib/use-may.ts';
import { useDebounced } from '@/lib/use-debounced.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { CreditDialog } from '../credits/credit-dialog.tsx';
import { accountPage } from '../pages.ts';
import { useAging } from './api/use-aging.ts';
import { ChaseActions } from './chase-actions.tsx';
import { describeChase } from './describe-chase.ts';

const PAGE_SIZE = 50;

const COLUMNS = [
  ['currentCents', 'Current'],
  ['days30Cents', '30 days'],
  ['days60Cents', '60 days'],
  ['days90Cents', '90+ days'],
  ['onAccountCents', 'On account'],
  ['balanceCents', 'Balance'],
] as const;

// On a phone the balance stays in view, and the ages slide under it.
const FIGURE =
  'py-2.5 pl-3 text-right align-top whitespace-nowrap tabular-nums last:sticky last:right-0 last:bg-white';

function Debtor({ row, isToday }: { row: Aging['rows'][number]; isToday: boolean }): ReactNode {
  const { accountId, name, number, phone, chase, balanceCents } = row;
  const may = useMay();
  const standing = isToday && chase && describeChase(chase);
  return (
    <td className="min-w-61 space-y-1.5 py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Link to={accountPage('office', accountId)} className={`${LINK_STYLE} wrap-anywhere`}>
          {name}
        </Link>
        <span className="text-ink-600">Account {number}</span>
        {phone && <PhoneLink phone={phone} />}
        {standing && <Badge tone={standing.tone}>{standing.label}</Badge>}
      </div>
      {isToday && balanceCents > 0 && (
        <div className="flex flex-wrap gap-2 print:hidden">
          <ChaseActions accountId={accountId} chase={chase} />
          {may('write-offs') && (
            <DialogButton label="Write Off">
              {(close) => (
                <CreditDialog
                  kind="write-off"
                  account={{ id: accountId, balanceCents }}
                  onClose={close}
                />
              )}
            </DialogButton>
          )}
        </div>
      )}
    </td>
  );
}

function AgingTable({ aging: { on, today, totals, rows } }: { aging: Aging }): ReactNode {
  const title = `Owed at the end of ${formatDate(on)}`;
  return (
    <div className="relative overflow-x-auto">
      <table aria-label={title} className="w-full text-sm">
        <thead className="text-ink-600">
          <tr>
            <th className="py-2.5 text-left font-medium">Account</th>
            {COLUMNS.map(([key, label]) => (
              <th key={key} className={`${FIGURE} font-medium`}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-sand-200 border-t border-sand-200">
          <tr className="font-semibold">
            <th scope="row" className="py-2.5 text-left">
              All accounts
            </th>
            {COLUMNS.map(([key]) => (
              <td key={key} className={FIGURE}>
                {formatMoney(totals[key])}
              </td>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row.accountId}>
              <Debtor row={row} isToday={on === today} />
              {COLUMNS.map(([key]) => (
                <td key={key} className={`${FIGURE} last:font-semibold`}>
                  {row[key] === 0 ? '–' : formatMoney(row[key])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function AgingReport(): ReactNode {
  const [params, setParams] = useAddressState();
  const on = params.get('on') ?? undefined;
  const offset = offsetIn(params);
  const query = useAging({ on: useDebounced(on), offset, limit: PAGE_SIZE });
  return (
    <Card
      title="Aging"
      description="By days past the due date. Current is under 30."
      actions={
        <TextField
          type="date"
          label="As of"
          hint="Empty is today."
          max={query.data?.today}
          defaultValue={on}
          onChange={({ target }) => setParams({ on: target.value, offset: null })}
        />
      }
    >
      <Loaded query={query}>
        {(aging) => (
          <div aria-busy={query.isPlaceholderData}>
            {aging.total === 0 ? (
              <EmptyState>Nothing is owed as of {formatDate(aging.on)}.</EmptyState>
            ) : (
              <AgingTable aging={aging} />
            )}
            <Pager
              offset={offset}
              limit={PAGE_SIZE}
              total={aging.total}
              onChange={(next) => setParams({ offset: next })}
            />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
