import { z } from 'zod';
import { ownCard } from '../payments/cards.ts';
import { prorate } from '../billing/prorations.ts';
import { hasEnded, newItem, periodOf } from '../billing/subscriptions.ts';
import { noSuch, Refusal } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import type { Subscription } from '../state/objects.ts';
import { emptyable, flag, integer, mergeMetadata, metadata, requireThat, text } from './params.ts';
import { monthlyItem, mostItems, prorationBehavior, purchaseFrom } from './purchases.ts';
import { route } from './route.ts';

const changes = z.strictObject({
  cancel_at: emptyable(integer).optional(),
  cancel_at_period_end: flag.optional(),
  default_payment_method: emptyable(text).optional(),
  description: emptyable(text.max(500)).optional(),
  items: z.array(monthlyItem.extend({ id: text.optional(), deleted: flag.optional() })).optional(),
  metadata,
  pause_collection: emptyable(
    z.strictObject({
      behavior: z.enum(['void', 'keep_as_draft']),
      resumes_at: integer.optional(),
    }),
  ).optional(),
  proration_behavior: prorationBehavior,
});
type Changes = z.output<typeof changes>;
type Step = (
  merchant: Merchant,
  subscription: Subscription,
  params: Changes,
) => Partial<Subscription>;

/** An entry without an id adds an item: it never replaces the ones already there. */
const changeItems: Step = (merchant, subscription, params) => {
  if (!params.items) return {};
  const before = subscription.items.data;
  let items = before;
  for (const change of params.items) {
    const old = items.find((item) => item.id === change.id);
    if (change.id && !old) throw noSuch('subscription item', change.id, 'items');
    items = items.filter((item) => item !== old);
    if (change.deleted) continue;
    const price = change.price ?? (change.price_data ? undefined : old?.price.id);
    const purchase = purchaseFrom(merchant, { ...change, price }, 'items');
    const item = newItem(merchant, subscription.id, periodOf(subscription), purchase);
    const kept = old && { id: old.id, metadata: mergeMetadata(old.metadata, change.metadata) };
    items = [...items, { ...item, ...kept }];
  }
  const count = items.length;
  requireThat(
    count > 0 && count <= mostItems,
    'items',
    `A subscription has 1 to ${mostItems} items.`,
  );
  const prices = new Set(items.map((item) => item.price.id));
  requireThat(prices.size === count, 'items', 'Two items cannot share a price.');
  if (params.proration_behavior !== 'none') {
    prorate(
      merchant,
      subscription,
      'unused',
      before.filter((item) => !items.includes(item)),
    );
    prorate(
      merchant,
      subscription,
      'remaining',
      items.filter((item) => !before.includes(item)),
    );
  }
  return { items: { ...subscription.items, data: items } };
};

const changeEnd: Step = (merchant, subscription, params) => {
  const { cancel_at: at, cancel_at_period_end: atPeriodEnd } = params;
  if (at === undefined && atPeriodEnd === undefined) return {};
  requireThat(
    at === undefined || atPeriodEnd === undefined,
    'cancel_at',
    'Give `cancel_at` or `cancel_at_period_end`, not both.',
  );
  requireThat(!at || at > merchant.now(), 'cancel_at', '`cancel_at` must be in the future.');
  if (at && params.proration_behavior !== 'none') {
    prorate(merchant, subscription, 'unused', subscription.items.data, at);
  }
  const end = atPeriodEnd ? periodOf(subscription).end : (at ?? null);
  return {
    cancel_at: end,
    cancel_at_period_end: atPeriodEnd ?? false,
    canceled_at: end === null ? null : merchant.now(),
    cancellation_details: { comment: null, reason: end === null ? null : 'cancellation_requested' },
  };
};

const changePause: Step = (merchant, _, { pause_collection: pause }) => {
  if (!pause) return pause === null ? { pause_collection: null } : {};
  const { behavior, resumes_at: at = null } = pause;
  requireThat(
    !at || at > merchant.now(),
    'pause_collection[resumes_at]',
    'This must be in the future.',
  );
  return { pause_collection: { behavior, resumes_at: at } };
};

const changeDetails: Step = (merchant, subscription, params) => {
  const { default_payment_method: card, description } = params;
  if (card) ownCard(merchant, subscription.customer, card, 'default_payment_method');
  return {
    metadata: mergeMetadata(subscription.metadata, params.metadata),
    ...(card !== undefined && { default_payment_method: card }),
    ...(description !== undefined && { description }),
  };
};

export const subscriptionUpdate = route(
  'POST',
  '/v1/subscriptions/:id',
  changes.shape,
  (merchant, params, id) => {
    const before = merchant.subscriptions.get(id);
    if (hasEnded(before) && Object.keys(params).some((key) => key !== 'metadata')) {
      throw new Refusal('A canceled subscription can only update its metadata.', {
        code: 'invalid_canceled_subscription_fields',
      });
    }
    for (const step of [changeItems, changeEnd, changePause, changeDetails]) {
      merchant.subscriptions.update(id, step(merchant, merchant.subscriptions.get(id), params));
    }
    const after = merchant.subscriptions.get(id);
    const same = JSON.stringify(after) === JSON.stringify(before);
    return same ? after : announce(merchant, 'customer.subscription.updated', after);
  },
);
