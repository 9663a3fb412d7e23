import { z } from 'zod';
import {
  chargeInvoice,
  defaultCardFor,
  finalizeInvoice,
  isPayable,
  payOutOfBand,
  voidInvoice,
  writeOffInvoice,
} from '../billing/collection.ts';
import { ownCard } from '../payments/cards.ts';
import { attachItems, setAutoAdvance, subscriptionIdOf } from '../billing/drafts.ts';
import { createInvoiceItem } from '../billing/invoice-items.ts';
import { cardDeclined, Refusal } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import type { Invoice } from '../state/objects.ts';
import { lineFields } from './invoice-items.ts';
import { flag, mergeMetadata, metadata, requireThat, text } from './params.ts';
import {
  createdRange,
  matches,
  newestFirst,
  pageOf,
  paging,
  retrieval,
  route,
  within,
} from './route.ts';

const editable = {
  auto_advance: flag.optional(),
  default_payment_method: text.optional(),
  description: text.max(1500).optional(),
  metadata,
};

const payment = z.strictObject({
  off_session: flag.optional(),
  paid_out_of_band: flag.optional(),
  payment_method: text.optional(),
});

function pay(merchant: Merchant, params: z.output<typeof payment>, id: string): Invoice | Refusal {
  const found = merchant.invoices.get(id);
  if (found.status === 'paid') throw new Refusal('Invoice is already paid');
  const invoice = found.status === 'draft' ? finalizeInvoice(merchant, id) : found;
  if (invoice.status === 'paid') return invoice;
  if (params.paid_out_of_band) return payOutOfBand(merchant, invoice);

  const card = params.payment_method ?? defaultCardFor(merchant, invoice);
  if (!card)
    throw new Refusal('Neither this invoice nor its customer has a default payment method.');
  const charged = chargeInvoice(merchant, id, {
    card: ownCard(merchant, invoice.customer, card, 'payment_method'),
  });
  return charged.status === 'paid' ? charged : cardDeclined();
}

const listing = {
  ...paging,
  created: createdRange,
  customer: text.optional(),
  status: z.enum(['draft', 'open', 'paid', 'uncollectible', 'void']).optional(),
  subscription: text.optional(),
};

const path = '/v1/invoices';

export const invoiceRoutes = [
  retrieval(path, (merchant) => merchant.invoices),

  route('GET', path, listing, (merchant, params) =>
    pageOf(
      path,
      newestFirst(merchant.invoices, {
        customer:
          params.customer ?? merchant.subscriptions.find(params.subscription ?? '')?.customer,
      }),
      params,
      (invoice) =>
        matches(params.subscription, subscriptionIdOf(invoice)) &&
        matches(params.status, invoice.status) &&
        within(params.created, invoice.created),
    ),
  ),

  route(
    'POST',
    `${path}/:id/add_lines`,
    { lines: z.array(z.strictObject(lineFields)).min(1).max(250) },
    (merchant, { lines }, id) => {
      const { customer } = merchant.invoices.get(id);
      const items = lines.map((line) =>
        createInvoiceItem(merchant, undefined, {
          ...line,
          customer,
          metadata: mergeMetadata({}, line.metadata),
        }),
      );
      return attachItems(merchant, id, items);
    },
  ),

  route('GET', `${path}/:id/lines`, paging, (merchant, params, id) => {
    const { url, data } = merchant.invoices.get(id).lines;
    return pageOf(url, data, params);
  }),

  route('POST', `${path}/:id`, editable, (merchant, { auto_advance: advance, ...params }, id) => {
    const invoice = merchant.invoices.get(id);
    const card = params.default_payment_method;
    if (card) ownCard(merchant, invoice.customer, card, 'default_payment_method');
    if (advance !== undefined) {
      const live = invoice.status === 'draft' || isPayable(invoice);
      requireThat(live, 'auto_advance', `A ${invoice.status} invoice cannot be advanced.`);
      setAutoAdvance(merchant, id, advance);
    }
    const merged = mergeMetadata(invoice.metadata, params.metadata);
    const updated = merchant.invoices.update(id, { ...params, metadata: merged });
    return announce(merchant, 'invoice.updated', updated);
  }),

  route(
    'POST',
    `${path}/:id/finalize`,
    { auto_advance: flag.optional() },
    (merchant, params, id) => {
      if (params.auto_advance !== undefined) setAutoAdvance(merchant, id, params.auto_advance);
      return finalizeInvoice(merchant, id);
    },
  ),

  route('POST', `${path}/:id/pay`, payment.shape, pay),

  route('POST', `${path}/:id/void`, {}, (merchant, _, id) =>
    voidInvoice(merchant, merchant.invoices.get(id)),
  ),

  route('POST', `${path}/:id/mark_uncollectible`, {}, (merchant, _, id) =>
    writeOffInvoice(merchant, merchant.invoices.get(id)),
  ),
];
