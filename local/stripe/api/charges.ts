import { text } from './params.ts';
import { createdRange, newestFirst, pageOf, paging, retrieval, route, within } from './route.ts';

const listing = {
  ...paging,
  created: createdRange,
  customer: text.optional(),
  payment_intent: text.optional(),
};

const path = '/v1/charges';

export const chargeRoutes = [
  retrieval(path, (merchant) => merchant.charges),

  route('GET', path, listing, (merchant, { customer, payment_intent, created, ...page }) =>
    pageOf(path, newestFirst(merchant.charges, { payment_intent, customer }), page, (charge) =>
      within(created, charge.created),
    ),
  ),
];
