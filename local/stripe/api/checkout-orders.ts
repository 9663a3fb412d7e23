import { z } from 'zod';
import type { Merchant, Order, Purchase } from '../state/merchant.ts';
import {
  descriptorSuffix,
  email,
  integer,
  mergeMetadata,
  metadata,
  natural,
  requireThat,
  text,
} from './params.ts';
import {
  checkAnchor,
  checkTrialEnd,
  itemFields,
  mostItems,
  priceDataOrProduct,
  prorationBehavior,
  purchaseFrom,
} from './purchases.ts';

const lineItem = z.strictObject({
  ...itemFields,
  price_data: priceDataOrProduct.optional(),
  quantity: natural.pipe(z.number().min(1)),
});

/** The parameters of a Checkout session that say what it will charge, save or start. */
export const orderParams = z.strictObject({
  mode: z.enum(['payment', 'setup', 'subscription']),
  line_items: z.array(lineItem).max(100).default([]),
  payment_intent_data: z
    .strictObject({
      description: text.max(1000).optional(),
      metadata,
      receipt_email: email.optional(),
      setup_future_usage: z.enum(['off_session', 'on_session']).optional(),
      statement_descriptor_suffix: descriptorSuffix.optional(),
    })
    .optional(),
  setup_intent_data: z.strictObject({ description: text.optional(), metadata }).optional(),
  subscription_data: z
    .strictObject({
      billing_cycle_anchor: integer.optional(),
      description: text.max(500).optional(),
      metadata,
      proration_behavior: prorationBehavior,
      trial_end: integer.optional(),
    })
    .optional(),
});
type OrderParams = z.output<typeof orderParams>;
type Terms = Omit<Order, 'id' | 'purchases'>;

const modeOf = [
  ['payment_intent_data', 'payment'],
  ['setup_intent_data', 'setup'],
  ['subscription_data', 'subscription'],
] as const;

function paymentTerms(purchases: Purchase[], { payment_intent_data: data }: OrderParams): Terms {
  requireThat(purchases.length > 0, 'line_items', 'Payment mode needs at least one line item.');
  requireThat(
    purchases.every(({ price }) => !price.recurring),
    'line_items',
    'Payment mode takes no recurring price.',
  );
  const payment = { ...data, metadata: mergeMetadata({}, data?.metadata) };
  return { prorate: false, metadata: {}, payment };
}

function setupTerms(purchases: Purchase[], { setup_intent_data: data }: OrderParams): Terms {
  requireThat(purchases.length === 0, 'line_items', 'Setup mode takes no line items.');
  return {
    prorate: false,
    description: data?.description,
    metadata: mergeMetadata({}, data?.metadata),
  };
}

function subscriptionTerms(merchant: Merchant, purchases: Purchase[], params: OrderParams): Terms {
  const monthly = purchases.filter(({ price }) => price.recurring).length;
  const oneTime = purchases.length - monthly;
  requireThat(monthly > 0, 'line_items', 'Subscription mode needs at least one recurring price.');
  requireThat(
    Math.max(monthly, oneTime) <= mostItems,
    'line_items',
    `At most ${mostItems} recurring and ${mostItems} one-time line items are allowed.`,
  );

  const data = params.subscription_data;
  const { trial_end: trialEnd, billing_cycle_anchor: anchor } = data ?? {};
  const prorate = data?.proration_behavior !== 'none';
  const anchorParam = 'subscription_data[billing_cycle_anchor]';
  requireThat(!trialEnd || !anchor, anchorParam, 'A trial cannot be combined with an anchor.');
  requireThat(
    prorate || (anchor !== undefined && oneTime === 0),
    'subscription_data[proration_behavior]',
    'proration_behavior `none` needs a billing_cycle_anchor, and allows no one-time prices.',
  );
  if (trialEnd) checkTrialEnd(merchant, trialEnd, 'subscription_data[trial_end]');
  if (anchor) checkAnchor(merchant, anchor, anchorParam);
  return {
    trialEnd,
    anchor,
    prorate,
    description: data?.description,
    metadata: mergeMetadata({}, data?.metadata),
  };
}

export function orderFrom(merchant: Merchant, id: string, params: OrderParams): Order {
  for (const [param, mode] of modeOf) {
    requireThat(!params[param] || params.mode === mode, param, `This is only for ${mode} mode.`);
  }
  const purchases = params.line_items.map((item, index) =>
    purchaseFrom(merchant, item, `line_items[${index}]`),
  );
  switch (params.mode) {
    case 'payment':
      return { id, purchases, ...paymentTerms(purchases, params) };
    case 'setup':
      return { id, purchases, ...setupTerms(purchases, params) };
    case 'subscription':
      return { id, purchases, ...subscriptionTerms(merchant, purchases, params) };
  }
}
