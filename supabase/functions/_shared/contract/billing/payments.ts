import { z } from 'zod';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  done,
  flag,
  id,
  integer,
  isoDate,
  oneOf,
  optionalText,
} from '../fields.ts';
import { entry, OFFICE_PAYMENT_METHODS } from './entries.ts';
import { invoice } from './invoices.ts';
import { asShown, defineChange } from './preview.ts';

export const amount = integer(1, 99_999_999);

/** Made up by the form, so that sending it twice does it once. With other figures it is a 409. */
export const onceKey = id.optional();

export const paymentForm = z.object({
  amountCents: amount,
  method: oneOf(OFFICE_PAYMENT_METHODS),
  /** Today, if left out. The late fee is judged by it. */
  receivedOn: blankable(calendarDate),
  reference: optionalText({ max: 100 }),
  onceKey,
  /** Records a check although the account has one of that number and amount. */
  isAnotherCheck: flag.optional(),
});

export const accountPaymentForm = paymentForm.extend({
  /** The invoices to pay first, in this order. The rest goes to the oldest. */
  invoiceIds: z.array(id).max(500).optional(),
});

/** Unlike an entry's, its amounts are positive. */
const recordedPayment = z.object({
  id,
  accountId: id,
  amountCents: cents,
  method: z.enum(OFFICE_PAYMENT_METHODS),
  receivedOn: isoDate,
  reference: z.string().nullable(),
  /** What no invoice took. */
  onAccountCents: cents,
});

export const recordAccountPayment = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/payments',
  access: 'payments',
  summary: 'Record cash or a check. What is more than the open invoices stays on account',
  params: byId,
  query: asShown,
  body: accountPaymentForm,
  response: recordedPayment,
  status: 201,
});

export const recordPayment = defineChange({
  method: 'POST',
  path: '/api/admin/invoices/:id/payments',
  access: 'payments',
  summary: 'Record cash or a check, for all or part of one invoice and no more',
  params: byId,
  query: asShown,
  body: paymentForm,
  response: invoice,
  status: 201,
});

export const reversePayment = defineChange({
  method: 'POST',
  path: '/api/admin/payments/:id/reverse',
  access: 'payments',
  summary: 'Take back, as of today, a payment recorded by mistake or a check that bounced',
  params: byId,
  query: asShown,
  body: z.object({ reason: oneOf(['slip', 'bounced']) }),
  response: entry,
});

export const removePayment = defineChange({
  method: 'DELETE',
  path: '/api/admin/payments/:id',
  access: 'payments',
  summary: 'Reverse a payment as a slip. The payment itself stays in the ledger',
  params: byId,
  query: asShown,
  response: done,
});

export const refundForm = z.object({ amountCents: amount, onceKey });

export const refundPayment = defineChange({
  method: 'POST',
  path: '/api/admin/payments/:id/refund',
  access: 'refunds',
  summary:
    'Give money back: to the card that paid, or else by hand. What was not on account is credited',
  params: byId,
  query: asShown,
  body: refundForm,
  response: done,
});
