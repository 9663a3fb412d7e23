import type Stripe from 'stripe';

/**
 * The events that we ask Stripe for. Never add `invoice.created`: Stripe delays an invoice until
 * that event is answered.
 */
export const WEBHOOK_EVENTS = [
  'charge.refunded',
  'checkout.session.completed',
  'checkout.session.expired',
  'customer.deleted',
  'customer.updated',
  'customer.subscription.created',
  'customer.subscription.deleted',
  'customer.subscription.updated',
  'invoice.finalized',
  'invoice.marked_uncollectible',
  'invoice.paid',
  'invoice.payment_failed',
  'invoice.voided',
] as const satisfies Stripe.Event.Type[];
