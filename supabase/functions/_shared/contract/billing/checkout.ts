import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  calendarDate,
  cents,
  email,
  flag,
  id,
  integer,
  isoDate,
  optionalText,
  text,
} from '../fields.ts';
import { phone } from '../phone.ts';
import { enteredCode } from '../promotions/code.ts';
import { whichAccount } from './entries.ts';
import { codeCredit, offeredQuote, planKeys, quoteQuery } from './quote.ts';

const MUST_AGREE = 'You must agree to the terms and conditions';

export const signupForm = z.object({
  firstName: text({ max: 100 }),
  lastName: text({ max: 100 }),
  email,
  phone,
  address: text({ max: 300 }),
  areaId: blankable(id),
  estate: optionalText({ max: 60 }),
  plans: planKeys,
  promoCode: enteredCode,
  startDate: calendarDate,
  instructions: optionalText({ max: 1000, multiline: true }),
  agreeToTerms: z.boolean({ error: MUST_AGREE }).refine((agrees) => agrees, MUST_AGREE),
});
export type Signup = z.output<typeof signupForm>;

const price = integer(0, 99_999_999);

/** What a page adds to the form. */
const signupDetails = z.object({
  /** The quote that was shown. If it no longer holds, the answer is 409 `figures_changed`. */
  shown: z
    .object({
      dueTodayCents: price,
      monthlyCents: price,
      pickupPriceCents: price.nullish(),
      laterCreditCents: price.optional(),
    })
    .optional(),
  /** The terms that were shown. If they no longer hold, the answer is 409 `terms_changed`. */
  shownTerms: z.object({ version: integer(1, 1_000_000), lateFeeCents: price }).optional(),
  /** Made up for one filling of the form. A later signup with it replaces an unpaid one. */
  draftId: id.optional(),
});
export type SignupDetails = z.output<typeof signupDetails>;

/** Stripe's payment page or, with no Stripe key, `/checkout/received`. */
const checkout = z.object({ checkoutUrl: z.url() });

export const createCheckout = defineEndpoint({
  method: 'POST',
  path: '/api/create-checkout',
  access: 'visitor',
  summary: 'Sign up. An identical signup reuses its open checkout, and a changed one replaces it',
  body: signupForm.extend(signupDetails.shape),
  response: checkout,
});

export const addProperty = defineEndpoint({
  method: 'POST',
  path: '/api/customer/create-checkout',
  access: 'customer',
  summary: "Sign up another property on the customer's own account",
  body: signupForm
    .omit({ email: true })
    .extend(signupDetails.shape)
    .extend(whichAccount.shape)
    .extend({
      /** Return to the portal's pages, and not to those under `/checkout`. */
      fromPortal: flag.optional(),
    }),
  response: checkout,
});

export const getOwnQuote = defineEndpoint({
  method: 'GET',
  path: '/api/customer/quote',
  access: 'customer',
  summary:
    "What another property costs today and monthly, with the account's own fee and way of paying",
  query: quoteQuery.extend(whichAccount.shape),
  response: offeredQuote,
});

const checkoutSession = z.object({
  payment_status: z.enum(['paid', 'unpaid']),
  amountCents: cents,
  monthlyCents: cents,
  nextChargeDate: isoDate,
  /** As in the quote. */
  pickupPriceCents: cents.nullable().optional(),
  credit: codeCredit.optional(),
  /** Null until it is paid. */
  firstPickup: isoDate.nullable(),
  /** It was paid for a property that the payer already has, so the money goes back. */
  isRefunded: z.boolean(),
});
export type CheckoutSession = z.infer<typeof checkoutSession>;

export const getCheckoutSession = defineEndpoint({
  method: 'GET',
  path: '/api/checkout-session/:sessionId',
  access: 'visitor',
  summary: 'Whether a checkout was paid',
  params: z.object({
    sessionId: z.string().regex(/^cs_\w{1,250}$/, 'Not a checkout session id'),
  }),
  response: checkoutSession,
});
