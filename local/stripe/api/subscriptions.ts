import { z } from 'zod';
import { ownCard } from '../payments/cards.ts';
import { pendingItems } from '../billing/invoice-items.ts';
import { prorate } from '../billing/prorations.ts';
import {
  endSubscription,
  hasEnded,
  invoiceSubscription,
  startSubscription,
} from '../billing/subscriptions.ts';
import { noSuch } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Subscription } from '../state/objects.ts';
import { flag, integer, mergeMetadata, metadata, requireThat, text } from './params.ts';
import {
  checkAnchor,
  checkTrialEnd,
  monthlyItem,
  mostItems,
  oneTimeItem,
  prorationBehavior,
  purchaseFrom,
} from './purchases.ts';
import { newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const creation = z.strictObject({
  customer: text,
  items: z.array(monthlyItem).min(1).max(mostItems),
  add_invoice_items: z.array(oneTimeItem).max(mostItems).default([]),
  billing_cycle_anchor: integer.optional(),
  cancel_at: integer.optional(),
  collection_method: z.literal('charge_automatically').optional(),
  default_payment_method: text.optional(),
  description: text.max(500).optional(),
  metadata,
  off_session: flag.optional(),
  payment_behavior: z
    .enum(['allow_incomplete', 'default_incomplete', 'error_if_incomplete'])
    .default('allow_incomplete'),
  proration_behavior: prorationBehavior,
  trial_end: integer.optional(),
});

function create(merchant: Merchant, params: z.output<typeof creation>): Subscription {
  const { trial_end: trialEnd, billing_cycle_anchor: anchor, cancel_at: cancelAt } = params;
  const customer = merchant.customers.get(params.customer, 'customer').id;
  const card = params.default_payment_method;
  requireThat(
    !trialEnd || !anchor,
    'trial_end',
    'The stand-in takes a trial or an anchor, not both.',
  );
  requireThat(!cancelAt || cancelAt > merchant.now(), 'cancel_at', 'This must be in the future.');
  if (trialEnd) checkTrialEnd(merchant, trialEnd, 0, 'trial_end');
  if (anchor) checkAnchor(merchant, anchor, 'billing_cycle_anchor');
  const monthly = params.items.map((item) => purchaseFrom(merchant, item, 'items'));
  requireThat(
    monthly.every(({ price }) => price.recurring),
    'items',
    'A subscription item needs a recurring price.',
  );
  const oneTime = params.add_invoice_items.map((item) =>
    purchaseFrom(merchant, item, 'add_invoice_items'),
  );
  return startSubscription(merchant, {
    customer,
    purchases: [...monthly, ...oneTime],
    card: card && ownCard(merchant, customer, card, 'default_payment_method'),
    trialEnd,
    anchor,
    cancelAt,
    prorate: params.proration_behavior !== 'none',
    description: params.description,
    metadata: mergeMetadata({}, params.metadata),
    paymentBehavior: params.payment_behavior,
  });
}

const listing = {
  ...paging,
  customer: text.optional(),
  status: z
    .enum(['all', 'active', 'canceled', 'incomplete', 'past_due', 'trialing', 'unpaid'])
    .optional(),
};

const cancellation = {
  cancellation_details: z.strictObject({ comment: text }).optional(),
  invoice_now: flag.optional(),
  prorate: flag.optional(),
};

const path = '/v1/subscriptions';

export const subscriptionRoutes = [
  route('POST', path, creation.shape, create),

  retrieval(path, (merchant) => merchant.subscriptions),

  route('GET', path, listing, (merchant, { customer, status, ...page }) =>
    pageOf(path, newestFirst(merchant.subscriptions, { customer }), page, (found) =>
      status ? status === 'all' || status === found.status : found.status !== 'canceled',
    ),
  ),

  route('DELETE', `${path}/:id`, cancellation, (merchant, params, id) => {
    const subscription = merchant.subscriptions.get(id);
    // Stripe answers a second cancellation as if the subscription had never existed.
    if (hasEnded(subscription)) throw noSuch('subscription', id);
    if (params.prorate) prorate(merchant, subscription, 'unused', subscription.items.data);
    else if (!params.invoice_now) {
      for (const item of pendingItems(merchant, subscription.customer, id)) {
        if (item.proration) merchant.invoiceItems.remove(item.id);
      }
    }
    endSubscription(merchant, id, params.cancellation_details);
    if (params.invoice_now) {
      invoiceSubscription(merchant, id, { billing_reason: 'subscription_cycle' }, false);
    }
    return merchant.subscriptions.get(id);
  }),
];
