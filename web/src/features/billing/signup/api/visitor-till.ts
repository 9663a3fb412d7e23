import { createCheckout } from '@contract/billing/checkout.ts';
import { getQuote } from '@contract/billing/quote.ts';
import { request } from '@/lib/request.ts';
import type { Till } from '../till.ts';

export const visitorTill: Till = {
  name: 'visitor',
  quote: (query) => request(getQuote, { query }),
  checkOut: async (body) => (await request(createCheckout, { body })).checkoutUrl,
};
