import type Stripe from 'stripe';
import { cardDeclined, Refusal } from '../refusal.ts';
import { newId, newObject, type Merchant, type Purchase } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import {
  listOf,
  type Invoice,
  type InvoiceLine,
  type Subscription,
  type SubscriptionItem,
} from '../state/objects.ts';
import { collectInvoice, defaultCardFor, finalizeInvoice, voidDraft } from './collection.ts';
import { createDraft, setAutoAdvance, subscriptionIdOf } from './drafts.ts';
import { addPurchase, pendingItems } from './invoice-items.ts';
import { cycleAround, shareOfCycle, type Period } from './periods.ts';
import { costOf, nameOf, pricingOf } from './prices.ts';

export interface SubscriptionTerms {
  customer: string;
  purchases: Purchase[];
  card?: string;
  /** The customer is present for the first payment. */
  authenticated?: boolean;
  trialEnd?: number;
  anchor?: number;
  prorate: boolean;
  description?: string;
  metadata: Stripe.Metadata;
  paymentBehavior: 'default_incomplete' | 'error_if_incomplete';
}

export function hasEnded(subscription: Subscription): boolean {
  return subscription.status === 'canceled' || subscription.status === 'incomplete_expired';
}

export function periodOf(subscription: Subscription): Period {
  const [item] = subscription.items.data;
  if (!item) throw new Refusal('A subscription must have at least one item.', { param: 'items' });
  return { start: item.current_period_start, end: item.current_period_end };
}

export function newItem(
  merchant: Merchant,
  subscription: string,
  period: Period,
  purchase: Purchase,
): SubscriptionItem {
  return {
    id: newId('si'),
    object: 'subscription_item',
    created: merchant.now(),
    current_period_start: period.start,
    current_period_end: period.end,
    metadata: purchase.metadata ?? {},
    price: purchase.price,
    quantity: purchase.quantity,
    subscription,
  };
}

function withPeriod(subscription: Subscription, period: Period): Subscription['items'] {
  const dates = { current_period_start: period.start, current_period_end: period.end };
  const data = subscription.items.data.map((item) => ({ ...item, ...dates }));
  return { ...subscription.items, data };
}

function periodLines(merchant: Merchant, subscription: Subscription): InvoiceLine[] {
  const period = periodOf(subscription);
  const trial = subscription.status === 'trialing';
  const share = trial ? 0 : shareOfCycle(subscription.billing_cycle_anchor, period);
  return subscription.items.data.map((item) => ({
    id: newId('il'),
    object: 'line_item',
    amount: Math.round(costOf([item]) * share),
    currency: 'usd',
    description: `${trial ? 'Free trial for' : `${item.quantity} ×`} ${nameOf(merchant, item.price)}`,
    // A subscription's line shows the subscription's metadata, not its item's.
    metadata: subscription.metadata,
    period,
    pricing: pricingOf(item.price),
    quantity: item.quantity,
    parent: {
      type: 'subscription_item_details',
      invoice_item_details: null,
      subscription_item_details: {
        invoice_item: null,
        proration: !trial && share < 1,
        proration_details: null,
        subscription: subscription.id,
        subscription_item: item.id,
      },
    },
  }));
}

/** Drafts the subscription's next invoice: its pending items and, unless told not to, its period. */
export function invoiceSubscription(
  merchant: Merchant,
  id: string,
  details: Partial<Invoice> & Pick<Invoice, 'billing_reason'>,
  billPeriod = true,
): Invoice {
  const subscription = merchant.subscriptions.get(id);
  const pause = subscription.pause_collection?.behavior;
  const draft = createDraft(merchant, {
    customer: subscription.customer,
    subscription,
    lines: billPeriod ? periodLines(merchant, subscription) : [],
    items: pendingItems(merchant, subscription.customer, id),
    details: { auto_advance: !pause, ...details },
  });
  merchant.subscriptions.update(id, { latest_invoice: draft.id });
  return pause === 'void' ? voidDraft(merchant, draft.id) : draft;
}

function takeFirstPayment(merchant: Merchant, id: string, terms: SubscriptionTerms): void {
  const invoice = finalizeInvoice(merchant, id);
  if (invoice.status === 'paid' || terms.paymentBehavior === 'default_incomplete') return;
  if (!defaultCardFor(merchant, invoice)) {
    throw new Refusal('This customer has no attached payment source or default payment method.', {
      code: 'resource_missing',
    });
  }
  const paid = collectInvoice(merchant, id, terms.authenticated).status === 'paid';
  if (!paid) throw cardDeclined();
}

export function startSubscription(merchant: Merchant, terms: SubscriptionTerms): Subscription {
  const base = newObject(merchant, 'subscription', 'sub');
  const { id, created: now } = base;
  const anchor = terms.trialEnd ?? terms.anchor ?? now;
  const end = terms.trialEnd ?? cycleAround(anchor, now).end;
  const items = terms.purchases
    .filter(({ price }) => price.recurring)
    .map((purchase) => newItem(merchant, id, { start: now, end }, purchase));
  const subscription = merchant.subscriptions.put({
    ...base,
    billing_cycle_anchor: anchor,
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    cancellation_details: { comment: null, reason: null },
    collection_method: 'charge_automatically',
    currency: 'usd',
    customer: terms.customer,
    default_payment_method: terms.card ?? null,
    description: terms.description ?? null,
    ended_at: null,
    items: listOf(`/v1/subscription_items?subscription=${id}`, items),
    latest_invoice: null,
    metadata: terms.metadata,
    pause_collection: null,
    start_date: now,
    status: terms.trialEnd ? 'trialing' : 'active',
    trial_end: terms.trialEnd ?? null,
    trial_start: terms.trialEnd ? now : null,
  });
  const oneTime = terms.purchases.filter(({ price }) => !price.recurring);
  for (const purchase of oneTime) addPurchase(merchant, subscription, purchase);

  const billPeriod = terms.anchor === undefined || terms.prorate;
  const details = { billing_reason: 'subscription_create', auto_advance: false } as const;
  const first =
    billPeriod || oneTime.length > 0
      ? invoiceSubscription(merchant, id, details, billPeriod)
      : null;
  if (first && first.amount_due > 0 && !terms.trialEnd) {
    merchant.subscriptions.update(id, { status: 'incomplete' });
  }
  announce(merchant, 'customer.subscription.created', merchant.subscriptions.get(id));
  if (first) takeFirstPayment(merchant, first.id, terms);
  return merchant.subscriptions.get(id);
}

/** Stripe stops collecting an ended subscription's invoices, but leaves them owed. */
export function endSubscription(
  merchant: Merchant,
  id: string,
  details: Partial<Subscription['cancellation_details']> = {},
): Subscription {
  const subscription = merchant.subscriptions.get(id);
  for (const invoice of merchant.invoices.where('customer', subscription.customer)) {
    if (subscriptionIdOf(invoice) === id) setAutoAdvance(merchant, invoice.id, false);
  }
  const ended = merchant.subscriptions.update(id, {
    status: 'canceled',
    canceled_at: subscription.canceled_at ?? merchant.now(),
    cancellation_details: { comment: null, reason: 'cancellation_requested', ...details },
    ended_at: merchant.now(),
  });
  return announce(merchant, 'customer.subscription.deleted', ended);
}

/** A period that holds `cancel_at` is cut short there, and so prorated. */
export function renewSubscription(merchant: Merchant, subscription: Subscription): void {
  const past = periodOf(subscription);
  const cycle = cycleAround(subscription.billing_cycle_anchor, past.end);
  const end = Math.min(cycle.end, subscription.cancel_at ?? Infinity);
  merchant.subscriptions.update(subscription.id, {
    items: withPeriod(subscription, { start: past.end, end }),
    status: subscription.status === 'trialing' ? 'active' : subscription.status,
  });
  invoiceSubscription(merchant, subscription.id, {
    billing_reason: 'subscription_cycle',
    // An invoice's own period looks back; the service period is on its lines.
    period_start: past.start,
    period_end: past.end,
  });
  announce(merchant, 'customer.subscription.updated', merchant.subscriptions.get(subscription.id));
}
