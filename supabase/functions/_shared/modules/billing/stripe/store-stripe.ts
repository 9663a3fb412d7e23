import type Stripe from 'stripe';
import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { lastCharge } from '../../../domain/billing/outlook.ts';
import { addDays, islandDate } from '../../../domain/island-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { fromStripeTime } from '../../../platform/stripe.ts';
import type { Turn } from '../turn.ts';
import type { SeenInvoice, SubscriptionChanges } from '../writes.ts';
import { changedInvoices } from './read-invoices.ts';
import type { StripeView } from './read-stripe.ts';
import { monthlyTotal, scheduledEnd } from './steer.ts';

function statusOf(subscription: Stripe.Subscription): SubscriptionStatus | undefined {
  const { status, pause_collection, metadata } = subscription;
  if (status === 'paused' || (pause_collection && !metadata.skips)) return 'paused';
  if (['trialing', 'active', 'past_due', 'unpaid'].includes(status)) return 'active';
  return status === 'incomplete' ? 'pending' : undefined;
}

function newStatus({ account, context }: Turn, { subscription }: StripeView): SubscriptionStatus {
  if (account.billingMethod === 'invoice') return account.status;
  if (!subscription) {
    const wasRunning = account.stripeSubscriptionId !== null || account.status === 'pending';
    return wasRunning ? 'cancelled' : account.status;
  }
  const status = statusOf(subscription);
  if (!status) context.log.warn('unknown_stripe_status', { status: subscription.status });
  return status ?? account.status;
}

/** An end that was set or removed in Stripe's dashboard, and so differs from the one we noted there. */
function newEndDate({ account }: Turn, { subscription }: StripeView): string | null {
  if (!subscription) return account.endDate;
  const end = scheduledEnd(subscription);
  if (String(end ?? '') === (subscription.metadata.cancel_at ?? '')) return account.endDate;
  return end === null ? null : addDays(islandDate(fromStripeTime(end)), -1);
}

function changesIn(turn: Turn, view: StripeView): SubscriptionChanges {
  const { account } = turn;
  const changes: SubscriptionChanges = {};
  const status = newStatus(turn, view);
  const endDate = newEndDate(turn, view);
  const stripeSubscriptionId = view.subscription?.id ?? null;

  if (status !== account.status) changes.status = status;
  if (view.card?.id !== account.card?.id) changes.card = view.card;
  if (stripeSubscriptionId !== account.stripeSubscriptionId) {
    changes.stripeSubscriptionId = stripeSubscriptionId;
  }
  if (endDate !== account.endDate) {
    changes.endDate = endDate;
    changes.lastCharge = endDate && status === 'active' ? lastCharge(account, endDate) : null;
  }
  return changes;
}

function disagreementsIn(view: StripeView, invoices: SeenInvoice[]): Record<string, string> {
  const found: Record<string, string> = {};
  for (const { id } of view.strays) {
    found[id] =
      `Stripe has another running subscription for this customer (${id}). Cancel it there.`;
  }
  for (const { stripeInvoiceId, correctionCents } of invoices) {
    if (correctionCents === 0) continue;
    const by = `${formatMoney(Math.abs(correctionCents))} too ${correctionCents < 0 ? 'much' : 'little'}`;
    found[stripeInvoiceId] = `Stripe billed ${by}. A correction goes on the next invoice.`;
  }
  const { subscription } = view;
  if (subscription && String(monthlyTotal(subscription)) !== subscription.metadata.monthly_cents) {
    const price = formatMoney(monthlyTotal(subscription));
    found[`${subscription.id} ${price}`] =
      `The price was changed to ${price} in Stripe, and we put it back. Change plans here instead.`;
  }
  return found;
}

/** Makes our records say what the view says. It writes nothing if they already do. */
export async function storeStripe(turn: Turn, view: StripeView): Promise<void> {
  const subscription = changesIn(turn, view);
  const stripeInvoices = changedInvoices(turn.account, view);
  const disagreements = disagreementsIn(view, stripeInvoices);
  if (Object.keys({ ...subscription, ...disagreements }).length + stripeInvoices.length === 0)
    return;
  await turn.write({ subscription, stripeInvoices, disagreements });
}
