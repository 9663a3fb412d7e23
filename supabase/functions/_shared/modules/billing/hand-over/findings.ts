import type Stripe from 'stripe';
import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { addDays, firstOfMonth, islandDate, type IslandDate } from '../../../domain/island-date.ts';
import { formatMoney, type Cents } from '../../../domain/money.ts';
import { fromStripeTime, idOf } from '../../../platform/stripe.ts';
import {
  isMoved,
  isPausedByOffice,
  isRenewal,
  isRunning,
  ourInvoiceId,
  type Holdings,
} from './at-stripe.ts';
import type { HandOver } from './row.ts';

export interface Payment {
  invoiceId: string | undefined;
  /** The PaymentIntent's or, for an invoice that was marked paid, the invoice's. */
  stripeId: string;
  isByCard: boolean;
  amountCents: Cents;
  paidOn: IslandDate;
}

interface Extra {
  stripeId: string;
  description: string;
  amountCents: Cents;
}

/** What Stripe's records mean for ours. */
export interface Findings {
  payments: Payment[];
  /** Items that someone added in Stripe's dashboard. */
  extras: Extra[];
  voidedInvoiceIds: string[];
  voidedMonths: IslandDate[];
  renewedMonths: IslandDate[];
  /** Null where Stripe says nothing of it. */
  status: SubscriptionStatus | null;
  /** Set if the end was changed in Stripe's dashboard. */
  notice: { endDate: IslandDate | null } | null;
  alerts: Record<string, string>;
}

const dayOf = (time: number): IslandDate => islandDate(fromStripeTime(time));

export function paymentsOf(row: HandOver, invoice: Stripe.Invoice): Payment[] {
  const invoiceId = ourInvoiceId(row, invoice);
  const paidOn = dayOf(invoice.status_transitions.paid_at ?? invoice.created);
  const byCard = (invoice.payments?.data ?? []).flatMap(({ status, amount_paid, payment }) => {
    const stripeId = idOf(payment.payment_intent);
    if (status !== 'paid' || !stripeId || !amount_paid) return [];
    return [{ invoiceId, stripeId, isByCard: true, amountCents: amount_paid, paidOn }];
  });
  const amountCents = invoice.amount_paid_off_stripe;
  if (!amountCents) return byCard;
  return [...byCard, { invoiceId, stripeId: invoice.id, isByCard: false, amountCents, paidOn }];
}

function extrasIn(row: HandOver, { invoices, pendingItems }: Holdings): Extra[] {
  const billed = invoices
    .filter((each) => !ourInvoiceId(row, each) && each.billing_reason !== 'subscription_create')
    .filter((each) => each.status === 'paid' || isMoved(each))
    .flatMap(({ lines }) => lines.data)
    .flatMap((line) => {
      const id = line.parent?.invoice_item_details?.invoice_item;
      return id ? [{ ...line, id }] : [];
    });
  return [...billed, ...pendingItems.filter(({ proration }) => !proration)]
    .filter(({ amount, metadata }) => amount !== 0 && !metadata?.charge_id)
    .map(({ id, amount, description }) => ({
      stripeId: id,
      description: description ?? 'Charge',
      amountCents: amount,
    }));
}

const wasEndedByStripe = ({ cancellation_details }: Stripe.Subscription): boolean =>
  ['payment_failed', 'payment_disputed'].includes(cancellation_details?.reason ?? '');

function statusOf(subscription: Stripe.Subscription): SubscriptionStatus | null {
  if (isRunning(subscription)) return isPausedByOffice(subscription) ? 'paused' : 'active';
  // The release noted the end that it set for a notice. Our own end date rules that.
  const ranOut =
    (subscription.ended_at ?? 0) >= Number(subscription.metadata.cancel_at ?? Infinity);
  return ranOut || wasEndedByStripe(subscription) ? null : 'cancelled';
}

function noticeOf(subscription: Stripe.Subscription): Findings['notice'] {
  const { cancel_at, cancel_at_period_end, items, metadata } = subscription;
  const end = cancel_at ?? (cancel_at_period_end ? items.data[0]?.current_period_end : undefined);
  if (!isRunning(subscription) || String(end ?? '') === (metadata.cancel_at ?? '')) return null;
  return { endDate: end ? addDays(dayOf(end), -1) : null };
}

function alertsOf(row: HandOver, holdings: Holdings): Findings['alerts'] {
  const { strays, subscriptions, balanceCents, customerId } = holdings;
  const alerts: Findings['alerts'] = {};
  for (const { id } of strays) {
    alerts[id] =
      `Stripe has another running subscription for this customer (${id}). Cancel it there.`;
  }
  const [last] = subscriptions;
  if (last && wasEndedByStripe(last) && row.statusAtUpgrade === 'cancelled') {
    alerts[last.id] =
      'Service ended before the upgrade because Stripe gave up on the card, not because anyone gave notice. Make it active if it should go on.';
  }
  if (balanceCents !== 0) {
    const kind = balanceCents < 0 ? 'credit' : 'debt';
    alerts[`balance:${customerId}`] =
      `Stripe holds a ${kind} of ${formatMoney(Math.abs(balanceCents))} for this customer, which it will never bill. Add it here if it should stand.`;
  }
  return alerts;
}

export function findingsIn(row: HandOver, holdings: Holdings): Findings {
  const { invoices, subscriptions } = holdings;
  // A pause voids a renewal untried, and that cancels no debt.
  const voided = invoices.filter(
    (each) => each.status === 'void' && each.attempted && !isMoved(each),
  );
  const monthsOf = (some: Stripe.Invoice[]): IslandDate[] =>
    some.filter(isRenewal).map(({ created }) => firstOfMonth(dayOf(created)));
  const present = subscriptions.find(({ id }) => id === row.stripeSubscriptionId);
  return {
    payments: invoices.flatMap((invoice) => paymentsOf(row, invoice)),
    extras: extrasIn(row, holdings),
    voidedInvoiceIds: voided.flatMap((invoice) => ourInvoiceId(row, invoice) ?? []),
    voidedMonths: monthsOf(voided),
    renewedMonths: monthsOf(invoices.filter((each) => each.status === 'paid' || isMoved(each))),
    status: present ? statusOf(present) : null,
    notice: present ? noticeOf(present) : null,
    alerts: alertsOf(row, holdings),
  };
}
