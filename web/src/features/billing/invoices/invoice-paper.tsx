import type { Invoice, Payment } from '@contract/billing/invoices.ts';
import type { Business } from '@contract/site/site.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { PageHead } from '@/ui/page-head.tsx';
import { howToPay } from '../paper/how-to-pay.ts';
import { Letterhead } from '../paper/letterhead.tsx';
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
    <Letterhead
      business={business}
      title={`Invoice ${number}`}
      subtitle={<InvoiceBadge invoice={invoice} />}
    >
      <PageHead title={`Invoice ${number}`} />
      <Facts className="my-6 grid-cols-2 sm:grid-cols-[2fr_1fr_1fr]">
        <Fact label="Billed to" className="max-sm:col-span-full">
          {[billTo.name, billTo.address, billTo.email].filter(Boolean).join('\n')}
        </Fact>
        <Fact label="Issued">{formatDate(invoice.date, 'short')}</Fact>
        <Fact label="Due">{formatDate(invoice.dueDate, 'short')}</Fact>
        {invoice.poNumber && <Fact label="PO number">{invoice.poNumber}</Fact>}
      </Facts>
      <Amounts lines={invoice.lines}>
        <Amount label="Total" cents={invoice.totalCents} strong />
        {invoice.payments.map((payment) => (
          <Amount key={payment.id} label={describe(payment)} cents={-payment.amountCents} />
        ))}
        {invoice.credits.map(({ id, date, description, amountCents }) => (
          <Amount
            key={id}
            label={`Credited ${formatDate(date, 'short')} (${description})`}
            cents={-amountCents}
          />
        ))}
        <Amount label="Left to pay" cents={invoice.balanceCents} strong />
      </Amounts>
      <p className="mt-8 text-sm text-ink-600">
        {status === 'void' && 'This invoice was voided. Nothing is owed on it.'}
        {status === 'paid' && 'Paid in full. Thank you.'}
        {status === 'open' && howToPay(invoice, business.businessName, `invoice ${number}`)}
      </p>
    </Letterhead>
  );
}
