import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  id,
  isoDate,
  oneOf,
  optionalText,
  pageOf,
  paging,
} from '../fields.ts';
import { paymentMethod } from './entries.ts';
import { line } from './quote.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';
import { asShown, defineChange } from './preview.ts';

export const INVOICE_STATUSES = ['open', 'paid', 'void'] as const;

/** `amountCents` is the part of the payment that went to this invoice. */
const payment = z.object({
  id,
  amountCents: cents,
  method: paymentMethod,
  receivedOn: isoDate,
  reference: z.string().nullable(),
});
export type Payment = z.infer<typeof payment>;

/** All that a printed invoice shows, but for the business's own details. */
export const invoice = z.object({
  id,
  number: z.int(),
  /** The nil UUID for a one-off job. */
  subscriptionId: id,
  accountId: id,
  /** Null for one that was paid as it was made, such as the card fee of Pay Now. */
  statementId: id.nullable(),
  poNumber: z.string().nullable(),
  date: isoDate,
  dueDate: isoDate,
  /** Money received on this day or later is late. */
  lateFrom: isoDate,
  /** What lateness costs, as printed when it was issued. It falls once for the whole statement. */
  lateFeeCents: cents,
  /** Set where a storm has put `lateFrom` off. The new day is null until the all-clear. */
  stormGrace: z.object({ lateFrom: isoDate.nullable() }).nullish(),
  totalCents: cents,
  /** What is still to pay: 0 unless it is open. */
  balanceCents: cents,
  status: z.enum(INVOICE_STATUSES),
  /** Open, and past its due date or declined by the card. */
  isOverdue: z.boolean(),
  /** Open after the days of grace. Only then do pages and paper say "Overdue". */
  isPastGrace: z.boolean(),
  /** Billed to the saved card, with the card fee. */
  byCard: z.boolean(),
  /** Of an open one by card: the page on which it can be paid with any card. */
  payUrl: z.string().nullable(),
  billTo: z.object({ name: z.string(), address: z.string(), email: z.string().nullable() }),
  lines: z.array(line),
  /** The late fees and one-off charges among its lines that have not been waived. */
  waivable: z.array(line.pick({ kind: true, description: true, amountCents: true }).extend({ id })),
  payments: z.array(payment),
  credits: z.array(z.object({ id, date: isoDate, description: z.string(), amountCents: cents })),
});
export type Invoice = z.infer<typeof invoice>;

export const listInvoices = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invoices',
  access: 'read-books',
  summary: 'Invoices, newest first',
  query: z.object({
    subscriptionId: blankable(id),
    accountId: blankable(id),
    status: blankable(oneOf(INVOICE_STATUSES)),
    ...paging,
  }),
  response: z.array(invoice),
  total: true,
});

export const searchInvoices = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invoice-search',
  access: 'read-books',
  summary:
    'Invoices with the totals of all that match. `q` is a customer, a property, or the number of an invoice, account or check',
  query: listInvoices.query.extend({
    q: optionalText({ max: 200 }),
    from: blankable(calendarDate),
    to: blankable(calendarDate),
  }),
  /** Void invoices count for nothing in `billedCents`. */
  response: pageOf(invoice).extend({ billedCents: cents, openCents: cents }),
});

export const getInvoice = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invoices/:id',
  access: 'read-books',
  summary: 'One invoice',
  params: byId,
  response: invoice,
});

export const listOwnInvoices = defineEndpoint({
  method: 'GET',
  path: '/api/customer/invoices',
  access: 'customer',
  summary: "The invoices of one of the customer's subscriptions, newest first",
  query: whichSubscription.extend(paging),
  response: z.array(invoice),
  total: true,
});

export const getOwnInvoice = defineEndpoint({
  method: 'GET',
  path: '/api/customer/invoices/:id',
  access: 'customer',
  summary: "One of the customer's invoices",
  params: byId,
  response: invoice,
});

export const voidInvoice = defineChange({
  method: 'POST',
  path: '/api/admin/invoices/:id/void',
  access: 'payments',
  summary:
    'Cancel an unpaid invoice with a credit. Its one-off charges and credits move to the next one',
  params: byId,
  query: asShown,
  response: invoice,
});

export const debtor = z.object({
  subscriptionId: id,
  accountId: id,
  name: z.string(),
  address: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  billingMethod: z.enum(BILLING_METHODS),
  overdueCents: cents,
  /** The due date of the oldest unpaid invoice. */
  dueSince: isoDate,
});
export type Debtor = z.infer<typeof debtor>;

export const listOverdue = defineEndpoint({
  method: 'GET',
  path: '/api/admin/overdue',
  access: 'read-books',
  summary: 'Subscriptions with an invoice past its due date or declined, longest first',
  query: z.object(paging),
  response: z.array(debtor),
  total: true,
});

export const listPastGrace = defineEndpoint({
  method: 'GET',
  path: '/api/admin/past-grace',
  access: 'read-books',
  summary: 'Accounts with an invoice past the days of grace, longest first',
  query: z.object(paging),
  response: z.array(debtor),
  total: true,
});
