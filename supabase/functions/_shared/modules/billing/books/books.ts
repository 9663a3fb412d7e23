import { z } from 'zod';
import { openInvoice as listedInvoice } from '../../../contract/accounts/accounts.ts';
import { cardFee, presentPlan } from '../../../contract/billing/billing.ts';
import { charge } from '../../../contract/billing/charges.ts';
import { cents, id, instant, isoDate } from '../../../contract/fields.ts';
import { SUBSCRIPTION_STATUSES } from '../../../contract/subscriptions/subscriptions.ts';
import { BILLING_METHODS } from '../../../domain/billing/terms.ts';
import { ApiError } from '../../../platform/api-error.ts';
import { card } from '../cards/processor.ts';

const period = z.object({ from: isoDate, through: isoDate });

const property = z.object({
  id,
  address: z.string(),
  status: z.enum(SUBSCRIPTION_STATUSES),
  isUnpaidCheckout: z.boolean(),
  startDate: isoDate,
  endDate: isoDate.nullable(),
  movesOn: isoDate.nullable(),
  planChangeDate: isoDate,
  billedThrough: isoDate,
  isFirstBill: z.boolean(),
  items: z.array(presentPlan.extend({ startsOn: isoDate.nullable(), endsOn: isoDate.nullable() })),
  holds: z.array(period),
  billed: z.array(period.extend({ id, amountCents: cents, isVoid: z.boolean() })),
});
export type Property = z.infer<typeof property>;

const openInvoice = listedInvoice.extend({
  /** Its lines for plans, on which alone a card fee can fall. */
  planCents: cents,
  byCard: z.boolean(),
  isOverdue: z.boolean(),
});
export type OpenInvoice = z.infer<typeof openInvoice>;

/** An account as billing sees it, from `private.books`. */
export const books = z.object({
  accountId: id,
  accountNumber: z.int(),
  name: z.string(),
  now: instant.transform((text) => new Date(text)),
  billingMethod: z.enum(BILLING_METHODS),
  cardFee,
  dueDays: z.int(),
  cycleMonths: z.int(),
  cycleStartsOn: isoDate.nullable(),
  stripeCustomerId: z.string().nullable(),
  card: card.nullable(),
  isCardRefused: z.boolean(),
  areChargesStopped: z.boolean(),
  nextCardChargeAt: instant.nullable(),
  isCardHeld: z.boolean(),
  payToken: id,
  balanceCents: cents,
  subscriptions: z.array(property),
  waitingCharges: z.array(charge),
  openInvoices: z.array(openInvoice),
});
export type Books = z.infer<typeof books>;

/** The same for a writer. */
export const booksToBill = books.extend({
  revision: z.int(),
  /** Stripe may still bill one of its subscriptions, so we do not. */
  awaitsHandOver: z.boolean(),
});
export type BooksToBill = z.infer<typeof booksToBill>;

export function propertyIn({ subscriptions }: Books, subscriptionId: string): Property {
  const found = subscriptions.find((each) => each.id === subscriptionId);
  if (!found) throw new ApiError(404, 'not_found', 'That subscription was not found.');
  return found;
}

export function isInService({ status }: Property): boolean {
  return status === 'active' || status === 'paused';
}

export function sumOpen(invoices: readonly OpenInvoice[]): number {
  return invoices.reduce((sum, { openCents }) => sum + openCents, 0);
}
