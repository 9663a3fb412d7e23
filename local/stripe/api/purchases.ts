import { z } from 'zod';
import { maximumCharge } from '../payments/charges.ts';
import { addMonths, day } from '../billing/periods.ts';
import { createPrice, createProduct } from '../billing/prices.ts';
import type { Merchant, Purchase } from '../state/merchant.ts';
import type { Price } from '../state/objects.ts';
import { currency, mergeMetadata, metadata, natural, requireThat, text } from './params.ts';

export const mostItems = 20;

export const productData = z.strictObject({
  name: text,
  description: text.optional(),
  metadata,
  tax_code: text.startsWith('txcd_').optional(),
});

const recurring = z.strictObject({
  interval: z.literal('month'),
  interval_count: z.literal('1').optional(),
});

/** Outside Checkout, a price given inline must name a Product that exists. */
const priceData = z.strictObject({
  currency,
  product: text,
  unit_amount: natural.pipe(z.number().max(maximumCharge)),
});

export const priceDataOrProduct = priceData.extend({
  product: text.optional(),
  product_data: productData.optional(),
  recurring: recurring.optional(),
});

export const itemFields = { price: text.optional(), quantity: natural.optional(), metadata };
export const monthlyItem = z.strictObject({
  ...itemFields,
  price_data: priceData.extend({ recurring }).optional(),
});

/** Left out, it means `create_prorations`. */
export const prorationBehavior = z.enum(['create_prorations', 'none']).optional();

type PriceData = z.output<typeof priceDataOrProduct>;
type Item = Omit<z.output<typeof monthlyItem>, 'price_data'> & { price_data?: PriceData };

function priceFrom(merchant: Merchant, data: PriceData, param: string): Price {
  const { product: id, product_data: inline } = data;
  requireThat(!id !== !inline, param, 'Give exactly one of `product` and `product_data`.');
  const product = inline
    ? createProduct(merchant, { ...inline, metadata: mergeMetadata({}, inline.metadata) })
    : merchant.products.get(id ?? '', `${param}[product]`);
  requireThat(product.active, param, `The product ${product.id} is marked as inactive.`);
  return createPrice(merchant, {
    product: product.id,
    unitAmount: data.unit_amount,
    monthly: data.recurring !== undefined,
  });
}

export function purchaseFrom(merchant: Merchant, item: Item, param: string): Purchase {
  const { price: id, price_data: data } = item;
  requireThat(!id !== !data, param, 'Give exactly one of `price` and `price_data`.');
  return {
    price: data ? priceFrom(merchant, data, param) : merchant.prices.get(id ?? '', param),
    quantity: item.quantity ?? 1,
    metadata: mergeMetadata({}, item.metadata),
  };
}

export function checkTrialEnd(merchant: Merchant, end: number, param: string): void {
  const ahead = end - merchant.now();
  requireThat(
    ahead >= 2 * day,
    param,
    'The `trial_end` date has to be at least 2 days in the future.',
  );
  requireThat(ahead <= 730 * day, param, 'A trial can last at most 730 days.');
}

export function checkAnchor(merchant: Merchant, anchor: number, param: string): void {
  requireThat(anchor > merchant.now(), param, 'billing_cycle_anchor must be in the future.');
  requireThat(
    anchor <= addMonths(merchant.now(), 1),
    param,
    'billing_cycle_anchor cannot be later than the next natural billing date.',
  );
}
