import { z } from 'zod';
import { maximumCharge } from '../payments/charges.ts';
import { attachItems, setLines } from '../billing/drafts.ts';
import { createInvoiceItem } from '../billing/invoice-items.ts';
import { hasEnded } from '../billing/subscriptions.ts';
import { currency, flag, integer, mergeMetadata, metadata, requireThat, text } from './params.ts';
import { matches, newestFirst, pageOf, paging, route } from './route.ts';

export const lineFields = {
  amount: integer.pipe(z.number().min(-maximumCharge).max(maximumCharge)),
  description: text.max(500).optional(),
  discountable: flag.optional(),
  metadata,
  period: z
    .strictObject({ start: integer, end: integer })
    .refine(({ start, end }) => start <= end, 'The period must not end before it starts')
    .optional(),
};

const creation = {
  ...lineFields,
  customer: text,
  currency: currency.optional(),
  invoice: text.optional(),
  subscription: text.optional(),
};

const listing = {
  ...paging,
  customer: text.optional(),
  invoice: text.optional(),
  pending: flag.optional(),
};

const path = '/v1/invoiceitems';

export const invoiceItemRoutes = [
  route('POST', path, creation, (merchant, { subscription, invoice, ...params }) => {
    const customer = merchant.customers.get(params.customer, 'customer').id;
    if (subscription) {
      const found = merchant.subscriptions.get(subscription, 'subscription');
      requireThat(found.customer === customer, 'subscription', 'This belongs to another customer.');
      requireThat(!hasEnded(found), 'subscription', 'This subscription has been canceled.');
    }
    const details = { ...params, metadata: mergeMetadata({}, params.metadata) };
    const item = createInvoiceItem(merchant, subscription, details);
    if (invoice) {
      const owner = merchant.invoices.get(invoice, 'invoice').customer;
      requireThat(owner === customer, 'invoice', 'This belongs to another customer.');
      attachItems(merchant, invoice, [item]);
    }
    return merchant.invoiceItems.get(item.id);
  }),

  route('GET', path, listing, (merchant, params) =>
    pageOf(
      path,
      newestFirst(merchant.invoiceItems, { customer: params.customer, invoice: params.invoice }),
      params,
      (item) => matches(params.pending, item.invoice === null),
    ),
  ),

  route('DELETE', `${path}/:id`, {}, (merchant, _, id) => {
    const { invoice } = merchant.invoiceItems.get(id);
    if (invoice) {
      const others = merchant.invoices
        .get(invoice)
        .lines.data.filter((line) => line.parent?.invoice_item_details?.invoice_item !== id);
      setLines(merchant, invoice, others);
    }
    merchant.invoiceItems.remove(id);
    return { id, object: 'invoiceitem', deleted: true };
  }),
];
