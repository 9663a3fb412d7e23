import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { whichAccount } from './entries.ts';
import { charge } from './charges.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  cents,
  done,
  id,
  integer,
  isCorrection,
  isoDate,
  oneOf,
  requiredOr,
} from '../fields.ts';
import { monthlyPrice } from '../plans/plans.ts';
import { MOST_PLANS } from './quote.ts';
import { subscription, whichSubscription } from '../subscriptions/subscriptions.ts';
import { leaving } from './leaving.ts';
import { asShown, comingCharge, defineChange } from './preview.ts';

export const agreedPlan = z.object({
  planId: id,
  name: z.string(),
  priceCents: cents,
  /** None is on call. */
  pickupsPerWeek: z.int(),
  /** The price of each pickup on call. */
  pickupPriceCents: cents.nullable(),
});
export type AgreedPlan = z.infer<typeof agreedPlan>;

/** `nextPriceCents` is what keeping the plan will cost, once the office has agreed a new price. */
export const presentPlan = agreedPlan.extend({ nextPriceCents: cents.nullable() });

export const cardFee = z.object({ basisPoints: z.int(), fixedCents: cents });

export const savedCard = z.object({
  brand: z.string(),
  last4: z.string(),
  /** The last day on which it can be charged, once Stripe has told us. */
  expiresOn: isoDate.nullable(),
  /** It has expired, or will within two months. */
  expiresSoon: z.boolean(),
  /** The bank has said not to try it again. */
  isRefused: z.boolean(),
});
export type SavedCard = z.infer<typeof savedCard>;

/** Where "Manage Billing" leads: Stripe's portal, a page that saves a card, or nowhere. */
export const waysToManage = z.enum(['portal', 'add-card']).nullable();

/** One subscription's share of its account. The way of paying and the card are the account's. */
export const billing = z.object({
  subscriptionId: id,
  accountId: id,
  billingMethod: z.enum(BILLING_METHODS),
  card: savedCard.nullable(),
  manage: waysToManage,
  /** What is unpaid of the subscription's open invoices. */
  balanceCents: cents,
  /** Of that, what is past its due date or was declined by the card. */
  overdueCents: cents,
  /** Of that, what is past the days of grace. Only this is called overdue on pages and paper. */
  pastGraceCents: cents,
  /** The card was tried for an invoice that is still open. */
  isCardDeclined: z.boolean(),
  /** With the waiting charges and credits. Null when nothing more will be billed as things stand. */
  nextCharge: comingCharge.nullable(),
  plans: z.array(presentPlan),
  planChange: z.object({ startsOn: isoDate, plans: z.array(agreedPlan) }).nullable(),
  /** When a plan change made now would take effect. */
  planChangeDate: isoDate,
  /** The last day of service, once notice is given. */
  endDate: isoDate.nullable(),
  /** Newest first. */
  charges: z.array(charge),
});
export type Billing = z.infer<typeof billing>;

export const getOwnBilling = defineEndpoint({
  method: 'GET',
  path: '/api/customer/billing',
  access: 'customer',
  summary: "Balance, next charge and plans of one of the customer's subscriptions",
  query: whichSubscription,
  response: billing,
});

export const getBilling = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/billing',
  access: 'read-books',
  summary: 'Balance, next charge and plans of a subscription',
  params: byId,
  response: billing,
});

export const createPortalSession = defineEndpoint({
  method: 'POST',
  path: '/api/customer/create-portal-session',
  access: 'customer',
  summary: "A link to Stripe's billing portal or, for someone billed by invoice, to save a card",
  query: whichAccount,
  body: whichAccount.optional(),
  response: z.object({ url: z.url() }),
});

export const SETTABLE_STATUSES = ['active', 'paused', 'cancelled'] as const;
export type SettableStatus = (typeof SETTABLE_STATUSES)[number];

export const previewStatus = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/status-preview',
  access: 'read-books',
  summary: 'What a change of status, or deleting, will do to billing',
  params: byId,
  query: z.object({ status: oneOf([...SETTABLE_STATUSES, 'deleted']) }),
  response: z.object({ message: z.string(), chargeNowCents: cents }),
});

export const updateStatus = defineChange({
  method: 'PATCH',
  path: '/api/subscriptions/:id',
  access: 'customers',
  summary: 'Change the status. A reason is kept only with a cancellation',
  params: byId,
  query: asShown,
  body: z.object({ status: oneOf(SETTABLE_STATUSES), ...leaving }),
  response: subscription,
});

export const deleteSubscription = defineChange({
  method: 'DELETE',
  path: '/api/subscriptions/:id',
  access: 'customers',
  summary: 'Stop billing and archive the subscription. Its money records are kept',
  params: byId,
  query: asShown,
  response: done,
});

export const billByInvoice = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/bill-by-invoice',
  access: 'customers',
  summary: "Stop charging the account's card, and bill it by invoice",
  params: byId,
  query: asShown,
  response: billing,
});

/** Plans that are kept keep their agreed price. Sending the present plans undoes a change of plans. */
const planChangeForm = z.object({
  planIds: z
    .array(id, { error: requiredOr('Must be a list') })
    .min(1, 'You must select at least one plan')
    .max(MOST_PLANS, `Choose at most ${MOST_PLANS} plans`),
});

export const officePlanChangeForm = planChangeForm.extend({
  /** A new agreed price for the plans together. */
  monthlyPrice: blankable(monthlyPrice),
  isCorrection,
});

export const changeOwnPlans = defineChange({
  method: 'PUT',
  path: '/api/customer/plans',
  access: 'customer',
  summary: 'Change plans from the next 1st',
  query: asShown,
  body: whichSubscription.extend(planChangeForm.shape),
  response: billing,
});

export const changePlans = defineChange({
  method: 'PUT',
  path: '/api/admin/subscriptions/:id/plans',
  access: 'customers',
  summary: "Change a subscription's plans, or their agreed price, from the next 1st",
  params: byId,
  query: asShown,
  body: officePlanChangeForm,
  response: billing,
});

export const setPickupPrice = defineChange({
  method: 'PUT',
  path: '/api/admin/subscriptions/:id/pickup-price',
  access: 'prices',
  summary: 'Agree the price of each pickup on call that is booked from now on',
  params: byId,
  query: asShown,
  body: z.object({ priceCents: integer(0, 9_999_999) }),
  response: billing,
});
