import type Stripe from 'stripe';
import { id } from '../../../contract/fields.ts';
import { idOf, onStripeCode, readAll } from '../../../platform/stripe.ts';
import type { Card } from '../cards/processor.ts';
import { cardOf } from '../cards/stripe/outcomes.ts';
import type { HandOver } from './row.ts';

/** What Stripe holds for a customer, once it can collect nothing more. */
export interface Holdings {
  customerId: string;
  card: Card | null;
  /** Stripe's own running credit or debt, from sums too small to charge. */
  balanceCents: number;
  /** Those that the release made, newest first, as they were before we paused them. */
  subscriptions: Stripe.Subscription[];
  /** Running ones that someone else made. */
  strays: Stripe.Subscription[];
  /** Oldest first. */
  invoices: Stripe.Invoice[];
  pendingItems: Stripe.InvoiceItem[];
}

const PAGE = { limit: 100 };
const INVOICE_DETAILS = ['amount_paid_off_stripe', 'payments'];

export const isRunning = ({ status }: Stripe.Subscription): boolean =>
  status !== 'canceled' && status !== 'incomplete_expired';

/** The release noted in `skips` that a pause was its own, for a held month. We note ours there too. */
export const isPausedByOffice = (subscription: Stripe.Subscription): boolean =>
  subscription.status === 'paused' ||
  (subscription.pause_collection !== null && !subscription.metadata.skips);

export const isRenewal = (invoice: Stripe.Invoice): boolean =>
  invoice.billing_reason === 'subscription_cycle';

/** We voided it to move its debt here. Any other void cancels the debt. */
export const isMoved = (invoice: Stripe.Invoice): boolean => Boolean(invoice.metadata?.handed_over);

export const ourInvoiceId = (row: HandOver, invoice: Stripe.Invoice): string | undefined =>
  row.invoiceIds[invoice.id] ?? id.safeParse(invoice.metadata?.invoice_id).data;

/** From here on Stripe voids each renewal, however long its cancellation takes. */
async function pause(stripe: Stripe, subscription: Stripe.Subscription): Promise<void> {
  const canRenew =
    isRunning(subscription) && !['paused', 'incomplete'].includes(subscription.status);
  if (!canRenew || subscription.pause_collection?.behavior === 'void') return;
  await stripe.subscriptions.update(subscription.id, {
    pause_collection: { behavior: 'void' },
    metadata: isPausedByOffice(subscription) ? undefined : { skips: 'all' },
    proration_behavior: 'none',
  });
}

/** If it is paid at this very moment Stripe refuses, and the next try finds the payment. */
async function close(
  stripe: Stripe,
  row: HandOver,
  invoice: Stripe.Invoice,
): Promise<Stripe.Invoice> {
  const { invoices } = stripe;
  const isOwnersDraft =
    invoice.status === 'draft' &&
    !invoice.auto_advance &&
    !invoice.parent &&
    !ourInvoiceId(row, invoice);
  if (invoice.status === 'paid' || invoice.status === 'void' || isOwnersDraft) return invoice;

  const expand = INVOICE_DETAILS;
  await invoices.update(invoice.id, { metadata: { handed_over: 'true' } });
  if (invoice.status === 'draft') {
    const finalized = await invoices.finalizeInvoice(invoice.id, { auto_advance: false, expand });
    if (finalized.status === 'paid') return finalized;
  }
  return invoices.voidInvoice(invoice.id, { expand });
}

/** An invoice comes with its first ten lines only. */
async function withAllLines(stripe: Stripe, invoice: Stripe.Invoice): Promise<Stripe.Invoice> {
  if (!invoice.lines.has_more) return invoice;
  const data = await readAll(stripe.invoices.listLineItems(invoice.id, PAGE));
  return { ...invoice, lines: { ...invoice.lines, data, has_more: false } };
}

const savedCard = (method: Parameters<typeof cardOf>[0]): Card | null =>
  typeof method === 'object' && method?.customer ? cardOf(method) : null;

/** Checkout saved a card on the subscription, and the portal a later one on the customer. */
async function keepCard(
  stripe: Stripe,
  customer: Stripe.Customer,
  subscriptions: Stripe.Subscription[],
): Promise<Card | null> {
  const chosen = savedCard(customer.invoice_settings.default_payment_method);
  const card = chosen ?? savedCard(subscriptions[0]?.default_payment_method);
  if (card && !chosen) {
    await stripe.customers.update(customer.id, {
      invoice_settings: { default_payment_method: card.id },
    });
  }
  return card;
}

/** Stripe is stopped before its invoices are read, so nothing can be collected unseen. */
export async function stopCollecting(
  stripe: Stripe,
  row: HandOver,
  customer: string,
): Promise<Holdings> {
  const holder = await stripe.customers.retrieve(customer, {
    expand: ['invoice_settings.default_payment_method'],
  });
  const all = await readAll(
    stripe.subscriptions.list({
      customer,
      status: 'all',
      expand: ['data.default_payment_method'],
      ...PAGE,
    }),
  );
  const subscriptions = all.filter(
    (each) =>
      each.id === row.stripeSubscriptionId || each.metadata.subscription_id === row.subscriptionId,
  );
  for (const subscription of subscriptions) await pause(stripe, subscription);

  const expand = INVOICE_DETAILS.map((field) => `data.${field}`);
  const listed = await readAll(stripe.invoices.list({ customer, expand, ...PAGE }));
  const invoices: Stripe.Invoice[] = [];
  for (const invoice of listed.toReversed()) {
    invoices.push(await withAllLines(stripe, await close(stripe, row, invoice)));
  }

  return {
    customerId: customer,
    card: holder.deleted ? null : await keepCard(stripe, holder, subscriptions),
    balanceCents: holder.deleted ? 0 : holder.balance,
    subscriptions,
    strays: all.filter((each) => isRunning(each) && !subscriptions.includes(each)),
    invoices,
    pendingItems: await readAll(stripe.invoiceItems.list({ customer, pending: true, ...PAGE })),
  };
}

export async function cancelAtStripe(stripe: Stripe, holdings: Holdings): Promise<void> {
  const unlessGone = onStripeCode('resource_missing');
  for (const item of holdings.pendingItems)
    await stripe.invoiceItems.del(item.id).catch(unlessGone);
  for (const { id } of holdings.subscriptions.filter(isRunning)) {
    await stripe.subscriptions.cancel(id, { prorate: false, invoice_now: false }).catch(unlessGone);
  }
}

/** The charges of which money has gone back, or may. */
export async function listReversedCharges(
  stripe: Stripe,
  customer: string,
): Promise<{ chargeId: string; intentId: string }[]> {
  const charges = await readAll(stripe.charges.list({ customer, ...PAGE }));
  return charges.flatMap(({ id: chargeId, amount_refunded, disputed, payment_intent }) => {
    const intentId = idOf(payment_intent);
    return intentId && (amount_refunded > 0 || disputed) ? [{ chargeId, intentId }] : [];
  });
}
