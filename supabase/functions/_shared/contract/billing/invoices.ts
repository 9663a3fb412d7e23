import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  done,
  id,
  integer,
  isoDate,
  oneOf,
  optionalText,
  paging,
} from '../fields.ts';
import { line } from './quote.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';

export const INVOICE_STATUSES = ['open', 'paid', 'void'] as const;
export const OFFICE_PAYMENT_METHODS = ['cash', 'check', 'other'] as const;

const payment = z.object({
  id,
  amountCents: cents,
  method: z.enum(['card', ...OFFICE_PAYMENT_METHODS]),
  receivedOn: isoDate,
  reference: z.string().nullable(),
});
export type Payment = z.infer<typeof payment>;

/** All that a printed invoice shows, but for the business's own details. */
export const invoice = z.object({
  id,
  number: z.int(),
  subscriptionId: id,
  date: isoDate,
  dueDate: isoDate,
  /** Money received on this day or later is late. */
  lateFrom: isoDate,
  /** What lateness costs this customer: the setting, or what they accepted if that is less. */
  lateFeeCents: cents,
  totalCents: cents,
  /** What is still to pay: 0 unless it is open. */
  balanceCents: cents,
  status: z.enum(INVOICE_STATUSES),
  isOverdue: z.boolean(),
  /** Charged to the card through Stripe, and so paid whole or not at all. */
  byCard: z.boolean(),
  /** Stripe's page for it, where an open one can be paid with any card. */
  payUrl: z.string().nullable(),
  billTo: z.object({ name: z.string(), address: z.string(), email: z.string().nullable() }),
  lines: z.array(line),
  payments: z.array(payment),
});
export type Invoice = z.infer<typeof invoice>;

export const listInvoices = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invoices',
  access: 'admin',
  summary: 'Invoices, newest first',
  query: z.object({
    subscriptionId: blankable(id),
    status: blankable(oneOf(INVOICE_STATUSES)),
    ...paging,
  }),
  response: z.array(invoice),
  total: true,
});

export const getInvoice = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invoices/:id',
  access: 'admin',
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

export const voidInvoice = defineEndpoint({
  method: 'POST',
  path: '/api/admin/invoices/:id/void',
  access: 'admin',
  summary: 'Forgive an unpaid invoice. Its one-off charges and credits move to the next one',
  params: byId,
  response: invoice,
});

export const paymentForm = z.object({
  amountCents: integer(1, 99_999_999),
  method: oneOf(OFFICE_PAYMENT_METHODS),
  /** Today, if left out. The late fee is judged by it. */
  receivedOn: blankable(calendarDate),
  reference: optionalText({ max: 100 }),
  /** Made up by the form, so that sending it twice records one payment. */
  onceKey: id.optional(),
});

export const recordPayment = defineEndpoint({
  method: 'POST',
  path: '/api/admin/invoices/:id/payments',
  access: 'admin',
  summary: 'Record cash or a check, for all or part of an invoice',
  params: byId,
  body: paymentForm,
  response: invoice,
  status: 201,
});

export const removePayment = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/payments/:id',
  access: 'admin',
  summary: 'Take back a payment that was recorded by mistake, or a check that bounced',
  params: byId,
  response: done,
});

export const overdueAccount = z.object({
  subscriptionId: id,
  name: z.string(),
  address: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  billingMethod: z.enum(['card', 'invoice']),
  overdueCents: cents,
  /** The due date of the oldest unpaid invoice. */
  dueSince: isoDate,
});
export type OverdueAccount = z.infer<typeof overdueAccount>;

export const listOverdue = defineEndpoint({
  method: 'GET',
  path: '/api/admin/overdue',
  access: 'admin',
  summary: 'Who is overdue, longest first',
  query: z.object(paging),
  response: z.array(overdueAccount),
  total: true,
});
