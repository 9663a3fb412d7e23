import {
  addProperty,
  createCheckout,
  getCheckoutSession,
  getOwnQuote,
} from '../../../contract/billing/checkout.ts';
import { getQuote, type OfferedQuote } from '../../../contract/billing/quote.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { handle } from '../../../platform/http/handle.ts';
import type { Books } from '../books/books.ts';
import { readOwnAccountBooks, type Which } from '../books/summary.ts';
import { withEmail } from '../cards/endpoints.ts';
import { lookUpCheckout } from './look-up.ts';
import { makeOffer, type Offer } from './offer.ts';
import { signUp } from './sign-up.ts';

/** A site contact has no account to join, and opens one as a visitor does. */
async function accountToJoin(context: RequestContext, which: Which): Promise<Books | undefined> {
  try {
    const books = await readOwnAccountBooks(context, which);
    const isOnlyCheckout = books.subscriptions.every(({ isUnpaidCheckout }) => isUnpaidCheckout);
    return isOnlyCheckout && books.subscriptions.length > 0 ? undefined : books;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'site_contact') return undefined;
    throw error;
  }
}

const asShown = ({ quote, consent, codeProblem }: Offer): OfferedQuote => ({
  ...quote,
  consent,
  codeProblem,
});

export const checkoutEndpoints = [
  handle(getQuote, async ({ query }, context) => {
    return asShown(await makeOffer(context, query));
  }),

  handle(getOwnQuote, async ({ query }, context) => {
    return asShown(await makeOffer(context, query, await accountToJoin(context, query)));
  }),

  handle(createCheckout, async ({ body }, context) => ({
    checkoutUrl: await signUp(context, body),
  })),

  handle(addProperty, async ({ body }, context) => {
    const [{ email }, books] = await Promise.all([
      context.db.call('get_own_customer', {}, withEmail),
      accountToJoin(context, body),
    ]);
    return { checkoutUrl: await signUp(context, { ...body, email }, books) };
  }),

  handle(getCheckoutSession, ({ params }, context) => lookUpCheckout(context, params.sessionId)),
];
