import { z } from 'zod';
import { MOST_DUE_DAYS } from '../../domain/billing/terms.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, done, email, id, integer, optionalText, text } from '../fields.ts';
import { phone } from '../phone.ts';
import { invoice } from './invoices.ts';
import { onceKey } from './payments.ts';
import { asShown, defineChange } from './preview.ts';

export const jobAccountForm = z.object({
  name: text({ max: 200 }),
  firstName: text({ max: 100 }),
  lastName: optionalText({ max: 100 }),
  email: blankable(email),
  phone: blankable(phone),
  mailingAddress: optionalText({ max: 300, multiline: true }),
  dueDays: integer(0, MOST_DUE_DAYS),
  /** Becomes the account's id. An inquiry's id gives that inquiry one account, however often. */
  onceKey,
});

export const openJobAccount = defineEndpoint({
  method: 'POST',
  path: '/api/admin/accounts',
  access: 'customers',
  summary: 'Open an account with no subscription, for a one-off job. It is listed once invoiced',
  body: jobAccountForm,
  response: byId,
  status: 201,
});

export const jobForm = z.object({
  description: text({ max: 200 }),
  /** Where the work was done. */
  address: text({ max: 300 }),
  amountCents: integer(50, 9_999_999),
  onceKey: id.optional(),
});

export const invoiceJob = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/jobs',
  access: 'payments',
  summary: 'Invoice a one-off job now, on a statement of its own',
  params: byId,
  query: asShown,
  body: jobForm,
  response: invoice,
  status: 201,
});

export const invoiceJobCharges = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/invoice-charges',
  access: 'payments',
  summary: "Invoice the waiting charges that belong to no subscription, such as a job's late fee",
  params: byId,
  query: asShown,
  response: done,
});
