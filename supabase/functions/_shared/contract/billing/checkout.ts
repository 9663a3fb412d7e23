import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  calendarDate,
  cents,
  email,
  id,
  isoDate,
  optionalText,
  text,
} from '../fields.ts';
import { phone } from '../phone.ts';
import { planKeys } from './quote.ts';

const MUST_AGREE = 'You must agree to the terms and conditions';

export const signupForm = z.object({
  firstName: text({ max: 100 }),
  lastName: text({ max: 100 }),
  email,
  phone,
  address: text({ max: 300 }),
  areaId: blankable(id),
  plans: planKeys,
  startDate: calendarDate,
  instructions: optionalText({ max: 1000, multiline: true }),
  agreeToTerms: z.boolean({ error: MUST_AGREE }).refine((agrees) => agrees, MUST_AGREE),
});
export type Signup = z.output<typeof signupForm>;

/** Stripe's payment page or, with no Stripe key, `/checkout/received`. */
const checkout = z.object({ checkoutUrl: z.url() });

export const createCheckout = defineEndpoint({
  method: 'POST',
  path: '/api/create-checkout',
  access: 'visitor',
  summary: 'Sign up. An identical signup reuses its open checkout',
  body: signupForm,
  response: checkout,
});

export const addProperty = defineEndpoint({
  method: 'POST',
  path: '/api/customer/create-checkout',
  access: 'customer',
  summary: "Sign up another property under the customer's own e-mail address",
  body: signupForm.omit({ email: true }),
  response: checkout,
});

const checkoutSession = z.object({
  payment_status: z.enum(['paid', 'unpaid']),
  amountCents: cents,
  monthlyCents: cents,
  nextChargeDate: isoDate,
  /** Null until it is paid. */
  firstPickup: isoDate.nullable(),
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
