import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  cents,
  id,
  instant,
  isoDate,
  oneOf,
  optionalText,
  paging,
} from '../fields.ts';

export const SUBSCRIPTION_STATUSES = ['pending', 'active', 'paused', 'cancelled'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

const PAYMENT_STATUSES = ['pending', 'paid', 'overdue', 'expired'] as const;

export const customerSubscription = z.object({
  id,
  accountId: id,
  firstName: z.string(),
  lastName: z.string(),
  /** Null for a customer whom the office entered without one. */
  email: z.string().nullable(),
  phone: z.string().nullable(),
  address: z.string(),
  areaId: id.nullable(),
  areaName: z.string().nullable(),
  /** The names of the plans in force. */
  plans: z.array(z.string()),
  /** Their agreed prices together, without the card fee. */
  monthlyPriceCents: cents,
  /** One of them is on call. */
  isOnCall: z.boolean(),
  startDate: isoDate,
  /** The last day of service, once notice is given. */
  endDate: isoDate.nullable(),
  instructions: z.string().nullable(),
  agreeToTerms: z.boolean(),
  status: z.enum(SUBSCRIPTION_STATUSES),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  /** An invoice is open after the days of grace. Only then do pages say "Overdue". */
  isPastGrace: z.boolean(),
  /** The account's. */
  billingMethod: z.enum(BILLING_METHODS),
  createdAt: instant,
});
export type CustomerSubscription = z.infer<typeof customerSubscription>;

const ownSubscription = customerSubscription.extend({
  /** False for a site contact, to whom the price is always 0, and the status of payment `pending`. */
  isBillingContact: z.boolean(),
});

export const subscription = customerSubscription.extend({
  /** The plans' names, joined by commas. */
  plan: z.string(),
  accountNumber: z.int(),
  accountName: z.string(),
  stripeSessionId: z.string().nullable(),
  stripeCustomerId: z.string().nullable(),
  /** Rises with each edit of the contact details, so that a stale edit can be refused. */
  version: z.int(),
});
export type Subscription = z.infer<typeof subscription>;

/** Left out, it means the customer's oldest live subscription. */
export const whichSubscription = z.object({ subscriptionId: blankable(id) });

export const listSubscriptions = defineEndpoint({
  method: 'GET',
  path: '/api/subscriptions',
  access: 'read-books',
  summary:
    'Subscriptions, newest first. `q` searches name, e-mail, phone, address, villa and estate, and puts the best matches first',
  query: z.object({
    q: optionalText({ max: 200 }),
    status: blankable(oneOf([...SUBSCRIPTION_STATUSES, 'all'])),
    ...paging,
  }),
  response: z.array(subscription),
  total: true,
});

export const getSubscription = defineEndpoint({
  method: 'GET',
  path: '/api/subscriptions/:id',
  access: 'read-books',
  summary: 'One subscription',
  params: byId,
  response: subscription,
});

export const getOwnSubscription = defineEndpoint({
  method: 'GET',
  path: '/api/customer/subscription',
  access: 'customer',
  summary: "One of the customer's subscriptions",
  query: whichSubscription,
  response: ownSubscription,
});

export const listOwnSubscriptions = defineEndpoint({
  method: 'GET',
  path: '/api/customer/subscriptions',
  access: 'customer',
  summary: "The customer's subscriptions, the default one first",
  response: z.array(ownSubscription),
});
