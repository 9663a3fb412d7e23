import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, cents, done, id, isoDate, paging } from '../fields.ts';
import { entry, whichAccount } from './entries.ts';
import { invoice } from './invoices.ts';

export const statementSummary = z.object({
  id,
  accountId: id,
  date: isoDate,
  dueDate: isoDate,
  /** The balance just before the new invoices. With them, it makes the total. */
  previousBalanceCents: cents,
  newChargesCents: cents,
  /** Negative when money on account is left. */
  totalDueCents: cents,
});
export type StatementSummary = z.infer<typeof statementSummary>;

/** All that a printed statement shows, but for the business's own details. */
export const statement = statementSummary.extend({
  accountNumber: z.int(),
  billTo: z.object({ name: z.string(), address: z.string() }),
  /** The account's, when the statement was issued. */
  poNumber: z.string().nullable(),
  lateFrom: isoDate,
  lateFeeCents: cents,
  stormGrace: invoice.shape.stormGrace,
  byCard: z.boolean(),
  /** The total of the statement before. With `activity`, it makes the previous balance. */
  lastStatementCents: cents,
  /** Payments, credits and reversals since the statement before. */
  activity: z.array(entry),
  invoices: z.array(invoice),
});
export type Statement = z.infer<typeof statement>;

export const listStatements = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts/:id/statements',
  access: 'read-books',
  summary: "An account's statements, newest first",
  params: byId,
  query: z.object(paging),
  response: z.array(statementSummary),
  total: true,
});

export const listOwnStatements = defineEndpoint({
  method: 'GET',
  path: '/api/customer/statements',
  access: 'customer',
  summary: "The statements of the customer's account, newest first",
  query: whichAccount.extend(paging),
  response: z.array(statementSummary),
  total: true,
});

export const getStatement = defineEndpoint({
  method: 'GET',
  path: '/api/admin/statements/:id',
  access: 'read-books',
  summary: 'One statement',
  params: byId,
  response: statement,
});

export const getOwnStatement = defineEndpoint({
  method: 'GET',
  path: '/api/customer/statements/:id',
  access: 'customer',
  summary: "One of the customer's statements",
  params: byId,
  response: statement,
});

export const notePrinted = defineEndpoint({
  method: 'POST',
  path: '/api/admin/accounts/:id/printed',
  access: 'payments',
  summary: 'Note that a bill was printed. An imported account can earn a late fee from then on',
  params: byId,
  response: done,
});
