import { newObject, type Merchant, type Purchase } from '../state/merchant.ts';
import type { InvoiceLine, Price, Product } from '../state/objects.ts';

export function createProduct(
  merchant: Merchant,
  details: Partial<Product> & { name: string },
): Product {
  return merchant.products.put({
    ...newObject(merchant, 'product', 'prod'),
    active: true,
    description: null,
    tax_code: null,
    ...details,
  });
}

export function createPrice(
  merchant: Merchant,
  terms: { product: string; unitAmount: number; monthly: boolean },
): Price {
  return merchant.prices.put({
    ...newObject(merchant, 'price', 'price'),
    active: true,
    currency: 'usd',
    product: terms.product,
    unit_amount: terms.unitAmount,
    type: terms.monthly ? 'recurring' : 'one_time',
    recurring: terms.monthly
      ? {
          interval: 'month',
          interval_count: 1,
          meter: null,
          trial_period_days: null,
          usage_type: 'licensed',
        }
      : null,
  });
}

export function costOf(purchases: Purchase[]): number {
  return purchases.reduce((sum, { price, quantity }) => sum + price.unit_amount * quantity, 0);
}

export function nameOf(merchant: Merchant, price: Price): string {
  return merchant.products.get(price.product).name;
}

export function pricingOf(price: Price): InvoiceLine['pricing'] {
  return { type: 'price_details', price_details: { price: price.id, product: price.product } };
}
