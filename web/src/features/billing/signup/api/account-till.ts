import { addProperty, getOwnQuote } from '@contract/billing/checkout.ts';
import { call } from '@/lib/api.ts';
import type { Till } from '../till.ts';

/** With no account, as for a site contact, the signup opens one. */
export function accountTill(accountId: string | undefined): Till {
  return {
    name: accountId ?? 'new account',
    quote: (query) => call(getOwnQuote, { query: { ...query, accountId } }),
    checkOut: async (signup) =>
      (await call(addProperty, { body: { ...signup, accountId, fromPortal: true } })).checkoutUrl,
  };
}
