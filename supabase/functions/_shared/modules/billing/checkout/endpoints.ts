import { z } from 'zod';
import {
  addProperty,
  createCheckout,
  getCheckoutSession,
} from '../../../contract/billing/checkout.ts';
import { getQuote } from '../../../contract/billing/quote.ts';
import { handle } from '../../../platform/http/handle.ts';
import { lookUp } from './look-up.ts';
import { makeOffer } from './offer.ts';
import { signUp } from './sign-up.ts';

const withEmail = z.object({ email: z.string() });

export const checkoutEndpoints = [
  handle(getQuote, async ({ query }, context) => (await makeOffer(context, query)).quote),

  handle(createCheckout, async ({ body }, context) => ({
    checkoutUrl: await signUp(context, body),
  })),

  handle(addProperty, async ({ body }, context) => {
    const { email } = await context.db.call('get_own_subscription', {}, withEmail);
    return { checkoutUrl: await signUp(context, { ...body, email }) };
  }),

  handle(getCheckoutSession, ({ params }, context) => lookUp(context, params.sessionId)),
];
