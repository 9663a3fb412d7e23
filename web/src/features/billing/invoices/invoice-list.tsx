import type { Invoice } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { invoicePage } from '../pages.ts';
import { useInvoices, type InvoiceFilter } from './api/use-invoices.ts';
import { InvoiceBadge } from './invoice-badge.tsx';
import { PayButton } from './pay-button.tsx';

function describe(
  { billTo, date, status, totalCents, balanceCents }: Invoice,
  named: boolean,
): string {
  const partlyPaid = status === 'open' && balanceCents < totalCents;
  const parts = [
    named && billTo.name,
    named && billTo.address,
    formatDate(date, 'short'),
    partlyPaid && `${formatMoney(balanceCents)} left to pay`,
  ];
  return parts.filter(Boolean).join(' · ');
}

interface InvoiceListProps extends Omit<InvoiceFilter, 'offset'> {
  limit: number;
}

function describeNone({ q, from, to, status }: InvoiceFilter): string {
  if (q || from || to) return 'No invoices match.';
  return status ? `No ${status} invoices.` : 'No invoices yet.';
}

/** With no `subscriptionId`, everyone's are listed, under their totals. */
export function InvoiceList(filter: InvoiceListProps): ReactNode {
  const { subscriptionId, limit } = filter;
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useInvoices({ ...filter, offset })}>
      {({ rows, total, billedCents, openCents }) => (
        <>
          {total === 0 && <EmptyState>{describeNone(filter)}</EmptyState>}
          {total > 0 && !subscriptionId && (
            <p
              role="status"
              className="mb-3 rounded-lg bg-sand-100 px-3 py-2 text-sm font-medium tabular-nums"
            >
              {plural(total, 'invoice')} · {formatMoney(billedCents)} billed ·{' '}
              {formatMoney(openCents)} still to pay
            </p>
          )}
          <Rows>
            {rows.map((invoice) => (
              <Row
                key={invoice.id}
                title={
                  <span className="flex items-center gap-2">
                    <Link to={invoicePage('office', invoice.id)} className={LINK_STYLE}>
                      Invoice {invoice.number}
                    </Link>
                    <InvoiceBadge invoice={invoice} />
                  </span>
                }
                detail={describe(invoice, !subscriptionId)}
              >
                <PayButton viewer="office" invoice={invoice} />
                <span className="min-w-16 text-right font-semibold">
                  {formatMoney(invoice.totalCents)}
                </span>
              </Row>
            ))}
          </Rows>
          <Pager
            label="Pages of invoices"
            offset={offset}
            limit={limit}
            total={total}
            onChange={setOffset}
          />
        </>
      )}
    </Loaded>
  );
}
