import { z } from 'zod';
import { detach } from '../payments/cards.ts';
import type { Merchant } from '../state/merchant.ts';
import type { List } from '../state/objects.ts';
import type { PaymentMethod } from '../state/payment-objects.ts';
import { text } from './params.ts';
import { matches, newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const listing = z.strictObject({ ...paging, type: text.optional() });

const path = '/v1/payment_methods';

function list(
  merchant: Merchant,
  params: z.output<typeof listing>,
  customer: string,
): List<PaymentMethod> {
  return pageOf(path, newestFirst(merchant.paymentMethods, { customer }), params, ({ type }) =>
    matches(params.type, type),
  );
}

export const paymentMethodRoutes = [
  retrieval(path, (merchant) => merchant.paymentMethods),

  route('GET', path, { ...listing.shape, customer: text }, (merchant, params) =>
    list(merchant, params, merchant.customers.get(params.customer, 'customer').id),
  ),

  route('GET', '/v1/customers/:id/payment_methods', listing.shape, (merchant, params, id) =>
    list(merchant, params, merchant.customers.get(id).id),
  ),

  route('POST', `${path}/:id/detach`, {}, (merchant, _, id) => detach(merchant, id)),

  retrieval('/v1/setup_intents', (merchant) => merchant.setupIntents),
];
