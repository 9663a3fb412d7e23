import type Stripe from 'stripe';
import {
  FEE_DESCRIPTION,
  formatDays,
  type BillingPeriod,
  type Line,
} from '../../../domain/bill.ts';
import { chargeLine } from '../../../domain/billing/carry.ts';
import { afterBilling, billOnFirst } from '../../../domain/billing/next-bill.ts';
import { addDays, firstOfMonth, islandDate, type IslandDate } from '../../../domain/island-date.ts';
import { totalOf } from '../../../domain/money.ts';
import { fromStripeTime, idOf } from '../../../platform/stripe.ts';
import type { Ledger, StoredInvoice } from '../account.ts';
import type { SeenInvoice } from '../writes.ts';
import { FEE_PRODUCT, productOf } from './products.ts';
import type { StripeView } from './read-stripe.ts';

const dayOf = (time: number): IslandDate => islandDate(fromStripeTime(time));

export const isRenewal = (invoice: Stripe.Invoice): boolean =>
  invoice.billing_reason === 'subscription_cycle';

const isForPlans = ({ parent }: Stripe.InvoiceLineItem): boolean =>
  parent?.subscription_item_details?.proration === false;

function readLine(account: Ledger, line: Stripe.InvoiceLineItem, period?: BillingPeriod): Line {
  const amountCents = line.amount;
  const charge = account.charges.find(({ id }) => id === line.metadata.charge_id);
  if (charge) return chargeLine(charge, amountCents);

  const product = idOf(line.pricing?.price_details?.product);
  if (product === FEE_PRODUCT) return { kind: 'fee', description: FEE_DESCRIPTION, amountCents };

  const plan = account.items.find((item) => productOf(item) === product);
  if (!plan) return { kind: 'other', description: line.description ?? 'Charge', amountCents };
  const description = period ? `${plan.name}, ${formatDays(period)}` : plan.name;
  return { kind: 'plan', description, amountCents };
}

function readLines(account: Ledger, invoice: Stripe.Invoice, period?: BillingPeriod): Line[] {
  const lines = invoice.lines.data
    .filter(({ amount }) => amount !== 0)
    .map((line) => readLine(account, line, period));
  const amountCents = invoice.amount_due - totalOf(lines);
  const rest: Line = { kind: 'other', description: 'Discount or earlier balance', amountCents };
  const place = ({ kind }: Line): number => ['fee', 'plan'].indexOf(kind);
  return [...lines.toSorted((a, b) => place(b) - place(a)), ...(amountCents === 0 ? [] : [rest])];
}

/** The days that an invoice of Stripe's own making pays for, and by how much it missed their price. */
function coverage(
  account: Ledger,
  invoice: Stripe.Invoice,
): { period?: BillingPeriod; correctionCents: number } {
  const { quote, startDate } = account;
  if (invoice.billing_reason === 'subscription_create' && quote && account.isFirstBill) {
    const period = { from: startDate, through: addDays(quote.nextChargeDate, -1) };
    return { period, correctionCents: 0 };
  }
  const planned = invoice.lines.data.filter(isForPlans);
  if (!isRenewal(invoice) || !planned[0]) return { correctionCents: 0 };

  const owed = billOnFirst(account, firstOfMonth(dayOf(planned[0].period.start)));
  const billedCents = planned.reduce((total, { amount }) => total + amount, 0);
  return { period: owed?.period, correctionCents: totalOf(owed?.lines ?? []) - billedCents };
}

function stateOf(invoice: Stripe.Invoice): Pick<
  StoredInvoice,
  'status' | 'totalCents' | 'cardDeclined' | 'payUrl' | 'stripeInvoiceId'
> & {
  stripeInvoiceId: string;
} {
  const status = invoice.status === 'paid' ? 'paid' : invoice.status === 'void' ? 'void' : 'open';
  return {
    stripeInvoiceId: invoice.id,
    status,
    totalCents: invoice.amount_due,
    cardDeclined: status === 'open' && invoice.attempt_count > 0,
    // Stripe's link expires, and only an open invoice is read often enough to keep it fresh.
    payUrl: status === 'open' ? (invoice.hosted_invoice_url ?? null) : null,
  };
}

function isStored(ours: StoredInvoice, invoice: Stripe.Invoice): boolean {
  const seen = stateOf(invoice);
  const fields = ['stripeInvoiceId', 'totalCents', 'cardDeclined', 'payUrl'] as const;
  const isFreeDraft = invoice.status === 'draft' && seen.totalCents === 0;
  return (
    fields.every((name) => ours[name] === seen[name]) &&
    (isFreeDraft || ours.status === seen.status)
  );
}

/** Stripe's invoices that are new to us or have changed. */
export function changedInvoices(ledger: Ledger, view: StripeView): SeenInvoice[] {
  let account = ledger;
  const changed: SeenInvoice[] = [];
  for (const invoice of view.invoices.values()) {
    const ours = account.invoices.find(
      ({ id, stripeInvoiceId }) =>
        stripeInvoiceId === invoice.id || id === invoice.metadata?.invoice_id,
    );
    const wasNeverBilled = isRenewal(invoice) && invoice.status === 'void' && !invoice.attempted;
    const isEmpty = invoice.lines.data.every(({ amount }) => amount === 0);
    // A renewal is a draft for its first hour. It counts at once, unless a pause is about to void it.
    const willBeCharged = invoice.auto_advance && !view.subscription?.pause_collection;
    const counts = isRenewal(invoice) && (ours ?? willBeCharged);
    if (invoice.status === 'draft' && !counts) continue;
    if (ours ? isStored(ours, invoice) : wasNeverBilled || isEmpty) continue;

    const { period, correctionCents } = ours ? { correctionCents: 0 } : coverage(account, invoice);
    const paidAt = invoice.status_transitions.paid_at;
    changed.push({
      ...stateOf(invoice),
      id: ours?.id,
      // A draft that an outage left lying is not yet the customer's to pay, and so cannot be late.
      issuedOn: dayOf(invoice.status_transitions.finalized_at ?? invoice.created),
      periodStart: period?.from,
      periodEnd: period?.through,
      paidOn: paidAt === null ? null : dayOf(paidAt),
      paidBy: invoice.amount_paid_off_stripe ? 'other' : 'card',
      lines: readLines(account, invoice, period),
      wasNeverBilled,
      correctionCents,
    });
    if (period) account = afterBilling(account, period);
  }
  return changed;
}
