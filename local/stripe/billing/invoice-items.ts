import { newId, type Merchant, type Purchase } from '../state/merchant.ts';
import type { InvoiceItem, InvoiceLine, Subscription } from '../state/objects.ts';
import { costOf, nameOf, pricingOf } from './prices.ts';

type Details = Partial<InvoiceItem> & Pick<InvoiceItem, 'amount' | 'customer'>;

export function createInvoiceItem(
  merchant: Merchant,
  subscription: string | undefined,
  details: Details,
): InvoiceItem {
  return merchant.invoiceItems.put({
    id: newId('ii'),
    object: 'invoiceitem',
    currency: 'usd',
    date: merchant.now(),
    description: null,
    invoice: null,
    livemode: false,
    metadata: {},
    parent: subscription
      ? { type: 'subscription_details', subscription_details: { subscription } }
      : null,
    period: { start: merchant.now(), end: merchant.now() },
    pricing: null,
    proration: false,
    quantity: 1,
    ...details,
  });
}

export function addPurchase(
  merchant: Merchant,
  subscription: Subscription,
  purchase: Purchase,
  details: Partial<InvoiceItem> = {},
): void {
  createInvoiceItem(merchant, subscription.id, {
    customer: subscription.customer,
    amount: costOf([purchase]),
    description: nameOf(merchant, purchase.price),
    metadata: purchase.metadata ?? {},
    pricing: pricingOf(purchase.price),
    quantity: purchase.quantity,
    ...details,
  });
}

function subscriptionOf(item: InvoiceItem): string | null {
  return item.parent?.subscription_details?.subscription ?? null;
}

/** A subscription's invoice takes its own items and loose ones; any other invoice takes them all. */
export function pendingItems(
  merchant: Merchant,
  customer: string,
  subscription?: string,
): InvoiceItem[] {
  return merchant.invoiceItems
    .where('customer', customer)
    .filter((item) => item.invoice === null)
    .filter((item) => !subscription || (subscriptionOf(item) ?? subscription) === subscription);
}

export function lineOfItem(item: InvoiceItem): InvoiceLine {
  const { amount, currency, description, metadata, period, pricing, quantity } = item;
  return {
    id: newId('il'),
    object: 'line_item',
    amount,
    currency,
    description,
    metadata,
    period,
    pricing,
    quantity,
    parent: {
      type: 'invoice_item_details',
      subscription_item_details: null,
      invoice_item_details: {
        invoice_item: item.id,
        proration: item.proration,
        proration_details: null,
        subscription: subscriptionOf(item),
      },
    },
  };
}
