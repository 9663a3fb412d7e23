import { Refusal } from '../refusal.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import {
  listOf,
  type Invoice,
  type InvoiceItem,
  type InvoiceLine,
  type Subscription,
} from '../state/objects.ts';
import { lineOfItem } from './invoice-items.ts';
import { hour } from './periods.ts';

interface Draft {
  customer: string;
  subscription?: Subscription;
  lines?: InvoiceLine[];
  items: InvoiceItem[];
  details: Partial<Invoice> & Pick<Invoice, 'auto_advance' | 'billing_reason'>;
}

export function subscriptionIdOf(invoice: Invoice): string | undefined {
  return invoice.parent?.subscription_details.subscription;
}

export function setLines(merchant: Merchant, id: string, lines: InvoiceLine[]): Invoice {
  const invoice = merchant.invoices.get(id);
  if (invoice.status !== 'draft') {
    throw new Refusal('Only a draft invoice can have its items changed.', {
      code: 'invoice_not_editable',
      param: 'invoice',
    });
  }
  const total = lines.reduce((sum, line) => sum + line.amount, 0);
  const due = Math.max(0, total + invoice.starting_balance);
  return merchant.invoices.update(id, {
    lines: { ...invoice.lines, data: lines },
    subtotal: total,
    total,
    amount_due: due,
    amount_remaining: due,
  });
}

export function attachItems(merchant: Merchant, id: string, items: InvoiceItem[]): Invoice {
  for (const item of items) merchant.invoiceItems.update(item.id, { invoice: id });
  return setLines(merchant, id, [
    ...items.map(lineOfItem),
    ...merchant.invoices.get(id).lines.data,
  ]);
}

export function createDraft(merchant: Merchant, draft: Draft): Invoice {
  const { subscription, details } = draft;
  const customer = merchant.customers.get(draft.customer, 'customer');
  const base = newObject(merchant, 'invoice', 'in');
  const finalizesAt = details.auto_advance ? base.created + hour : null;
  merchant.invoices.put({
    ...base,
    amount_due: 0,
    amount_paid: 0,
    amount_remaining: 0,
    attempt_count: 0,
    attempted: false,
    automatically_finalizes_at: finalizesAt,
    collection_method: 'charge_automatically',
    currency: 'usd',
    customer: customer.id,
    customer_email: customer.email,
    default_payment_method: null,
    description: null,
    due_date: null,
    effective_at: null,
    ending_balance: null,
    hosted_invoice_url: null,
    invoice_pdf: null,
    lines: listOf(`/v1/invoices/${base.id}/lines`, draft.lines ?? []),
    next_payment_attempt: finalizesAt,
    number: null,
    parent: subscription
      ? {
          type: 'subscription_details',
          quote_details: null,
          subscription_details: { subscription: subscription.id, metadata: subscription.metadata },
        }
      : null,
    period_start: base.created,
    period_end: base.created,
    starting_balance: customer.balance,
    status: 'draft',
    status_transitions: {
      finalized_at: null,
      marked_uncollectible_at: null,
      paid_at: null,
      voided_at: null,
    },
    subtotal: 0,
    total: 0,
    ...details,
  });
  return announce(merchant, 'invoice.created', attachItems(merchant, base.id, draft.items));
}

export function setAutoAdvance(merchant: Merchant, id: string, advance: boolean): Invoice {
  const invoice = merchant.invoices.get(id);
  if (invoice.auto_advance === advance) return invoice;
  const next = advance ? merchant.now() + hour : null;
  return merchant.invoices.update(id, {
    auto_advance: advance,
    automatically_finalizes_at: invoice.status === 'draft' ? next : null,
    next_payment_attempt: next,
  });
}
