import type { Invoice, Payment } from '@contract/billing/invoices.ts';
import type { Business } from '@contract/site/site.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { GRACE_DAYS } from '@domain/deadlines.ts';
import type { ReactNode } from 'react';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { SURFACE } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { PageHead } from '@/ui/page-head.tsx';
import { Wordmark } from '@/ui/wordmark.tsx';
import { InvoiceBadge } from './invoice-badge.tsx';

function describe({ receivedOn, method, reference }: Payment): string {
  return `Paid ${formatDate(receivedOn, 'short')} (${[method, reference].filter(Boolean).join(' ')})`;
}

/** The invoice as it prints. */
export function InvoicePaper({
  invoice,
  business,
}: {
  invoice: Invoice;
  business: Business;
}): ReactNode {
  const { billTo, number, status } = invoice;
  return (
    <article className={`${SURFACE} p-5 sm:p-10 print:border-0 print:p-0`}>
      <PageHead title={`Invoice ${number}`} />
      <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-5 border-b-2 border-sea-700 pb-6">
        <div className="min-w-0">
          <Wordmark name={business.businessName} />
          <p className="mt-2 text-sm wrap-anywhere text-ink-600">
            St. John, US Virgin Islands
            <br />
            {business.primaryPhone} · {business.email}
          </p>
        </div>
        <div className="sm:text-right">
          <h1 className="font-display text-2xl font-semibold text-sea-900">Invoice {number}</h1>
          <InvoiceBadge invoice={invoice} />
        </div>
      </div>
      <Facts className="my-6 grid-cols-2 sm:grid-cols-[2fr_1fr_1fr]">
        <Fact label="Billed to" className="max-sm:col-span-full">
          {[billTo.name, billTo.address, billTo.email].filter(Boolean).join('\n')}
        </Fact>
        <Fact label="Issued">{formatDate(invoice.date, 'short')}</Fact>
        <Fact label="Due">{formatDate(invoice.dueDate, 'short')}</Fact>
      </Facts>
      <Amounts lines={invoice.lines}>
        <Amount label="Total" cents={invoice.totalCents} strong />
        {invoice.payments.map((payment) => (
          <Amount key={payment.id} label={describe(payment)} cents={-payment.amountCents} />
        ))}
        <Amount label="Left to pay" cents={invoice.balanceCents} strong />
      </Amounts>
      <p className="mt-8 text-sm text-ink-600">
        {status === 'void' && 'This invoice was voided. Nothing is owed on it.'}
        {status === 'paid' && 'Paid in full. Thank you.'}
        {status === 'open' &&
          !invoice.byCard &&
          `Pay in cash, or by check to ${business.businessName}, quoting invoice ${number}. `}
        {status === 'open' &&
          invoice.lateFeeCents > 0 &&
          `Payment more than ${GRACE_DAYS} days after the due date adds a late fee of ${formatMoney(invoice.lateFeeCents)}.`}
      </p>
    </article>
  );
}
