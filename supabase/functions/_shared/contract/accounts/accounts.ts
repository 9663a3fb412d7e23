import { z } from 'zod';
import {
  BILLING_METHODS,
  CYCLE_MONTHS,
  DELIVERIES,
  MOST_DUE_DAYS,
} from '../../domain/billing/terms.ts';
import { cardFee, savedCard, waysToManage } from '../billing/billing.ts';
import { charge } from '../billing/charges.ts';
import { whichAccount } from '../billing/entries.ts';
import { asShown, comingCharge, defineChange } from '../billing/preview.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  byId,
  cents,
  flag,
  id,
  instant,
  integer,
  isoDate,
  oneOf,
  optionalText,
  paging,
  text,
} from '../fields.ts';
import { SUBSCRIPTION_STATUSES } from '../subscriptions/subscriptions.ts';

export const accountSummary = z.object({
  id,
  number: z.int(),
  name: z.string(),
  billingMethod: z.enum(BILLING_METHODS),
  /** Negative with money on account. */
  balanceCents: cents,
  /** Unpaid after the days of grace. */
  pastGraceCents: cents,
  properties: z.array(
    z.object({
      subscriptionId: id,
      address: z.string(),
      status: z.enum(SUBSCRIPTION_STATUSES),
      plans: z.array(z.string()),
      monthlyPriceCents: cents,
      endDate: isoDate.nullable(),
      /** The day on which it goes to another account. */
      movesOn: isoDate.nullable(),
    }),
  ),
});
export type AccountSummary = z.infer<typeof accountSummary>;

export const openInvoice = z.object({
  id,
  number: z.int(),
  subscriptionId: id,
  address: z.string(),
  dueDate: isoDate,
  openCents: cents,
  isPastGrace: z.boolean(),
  isCardDeclined: z.boolean(),
});

const ownAccount = accountSummary.extend({
  subscriptionIds: z.array(id),
  /** Null: bills go to the address of the first property. */
  mailingAddress: z.string().nullable(),
  /** How statements are sent. `mail` is e-mail. */
  delivery: z.enum(DELIVERIES),
  /** It asked for paper, or has no e-mail address. */
  getsPaper: z.boolean(),
  poNumber: z.string().nullable(),
  dueDays: z.int(),
  cycleMonths: z.int(),
  chargesLateFees: z.boolean(),
  /** The fees in force for this account. */
  lateFeeCents: cents,
  cardFee,
  card: savedCard.nullable(),
  manage: waysToManage,
  /** When the saved card is next charged or tried again for invoices that are open. */
  nextCardChargeAt: instant.nullable(),
  /** A storm holds card charges, so that is only the soonest that it can be. */
  isCardHeld: z.boolean(),
  /** Oldest first. */
  openInvoices: z.array(openInvoice),
  /** Charges and credits that the next statement will carry, newest first. */
  waitingCharges: z.array(charge),
  nextStatement: comingCharge.nullable(),
  /** The page on which the balance can be paid without signing in. Null with no Stripe key. */
  payUrl: z.string().nullable(),
});
export type OwnAccount = z.infer<typeof ownAccount>;

export const account = ownAccount.extend({
  /** Rises with each edit of the details, so that a stale edit can be refused. */
  version: z.int(),
  /** A dispute has stopped the automatic charges. */
  areChargesStopped: z.boolean(),
  stripeCustomerId: z.string().nullable(),
  /** The words to which the customer agreed when the card was saved. */
  consent: z.object({ givenAt: instant, text: z.string() }).nullable(),
});
export type Account = z.infer<typeof account>;

export const listAccounts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts',
  access: 'read-books',
  summary: 'Accounts by name. `q` searches the name, the number and the properties',
  query: z.object({ q: optionalText({ max: 200 }), ...paging }),
  response: z.array(accountSummary),
  total: true,
});

export const getAccount = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts/:id',
  access: 'read-books',
  summary: 'One account. The id of an account that was merged gives the one that it joined',
  params: byId,
  response: account,
});

export const getOwnAccount = defineEndpoint({
  method: 'GET',
  path: '/api/customer/account',
  access: 'customer',
  summary: 'An account of which the customer is a billing contact',
  query: whichAccount,
  response: ownAccount,
});

export const listOwnAccounts = defineEndpoint({
  method: 'GET',
  path: '/api/customer/accounts',
  access: 'customer',
  summary: 'The accounts of which the customer is a billing contact. A site contact has none',
  response: z.array(accountSummary),
});

export const accountForm = z.object({
  name: text({ max: 200 }),
  mailingAddress: optionalText({ max: 300, multiline: true }),
  delivery: oneOf(DELIVERIES),
  poNumber: optionalText({ max: 40 }),
  dueDays: integer(0, MOST_DUE_DAYS),
  chargesLateFees: flag,
  cycleMonths: integer(1, 12).refine(
    (months) => CYCLE_MONTHS.some((each) => each === months),
    'Must be 1, 3 or 12',
  ),
});

export const updateAccount = defineChange({
  method: 'PATCH',
  path: '/api/admin/accounts/:id',
  access: 'customers',
  summary:
    'Edit name, mailing address, delivery, PO number, terms or cycle. 409 if `version` is stale',
  params: byId,
  query: asShown,
  body: accountForm.partial().extend({ version: integer(1, 2_000_000_000) }),
  response: account,
});

export const resumeCharges = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/resume-charges',
  access: 'payments',
  summary: 'Charge the card again after a dispute, also for what the dispute reopened',
  params: byId,
  query: asShown,
  response: account,
});
