import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  done,
  flag,
  id,
  isoDate,
  oneOf,
  paging,
  text,
} from '../fields.ts';
import { accountPaymentForm, amount, onceKey } from './payments.ts';
import { asShown, defineChange } from './preview.ts';

const DEPOSITED_METHODS = ['check', 'cash'] as const;

export const depositSummary = z.object({
  id,
  number: z.int(),
  receivedOn: isoDate,
  /** The total on the bank's slip, if it was given. */
  slipCents: cents.nullable(),
  isFinished: z.boolean(),
  count: z.int(),
  totalCents: cents,
});
export type DepositSummary = z.infer<typeof depositSummary>;

export const deposit = depositSummary.extend({
  /** In the order entered. One that was reversed as a slip is left out. */
  payments: z.array(
    z.object({
      id,
      accountId: id,
      accountNumber: z.int(),
      name: z.string(),
      method: z.enum(DEPOSITED_METHODS),
      reference: z.string().nullable(),
      amountCents: cents,
    }),
  ),
});
export type Deposit = z.infer<typeof deposit>;

export const listDeposits = defineEndpoint({
  method: 'GET',
  path: '/api/admin/deposits',
  access: 'read-books',
  summary: 'Deposits, newest first',
  query: z.object(paging),
  response: z.array(depositSummary),
  total: true,
});

export const getDeposit = defineEndpoint({
  method: 'GET',
  path: '/api/admin/deposits/:id',
  access: 'read-books',
  summary: 'One deposit, with its payments',
  params: byId,
  response: deposit,
});

export const startDeposit = defineEndpoint({
  method: 'POST',
  path: '/api/admin/deposits',
  access: 'payments',
  summary: 'Start a deposit. Its checks count from `receivedOn`, which is today if left out',
  body: z.object({ receivedOn: blankable(calendarDate), slipCents: blankable(amount), onceKey }),
  response: deposit,
  status: 201,
});

export const updateDeposit = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/deposits/:id',
  access: 'payments',
  summary: "Correct the slip's total, finish or reopen. 409 if it would be finished and differ",
  params: byId,
  body: z.object({ slipCents: blankable(amount), isFinished: flag.optional() }),
  response: deposit,
  repeatable: true,
});

export const addToDeposit = defineChange({
  method: 'POST',
  path: '/api/admin/deposits/:id/payments',
  access: 'payments',
  summary: 'Record a payment in a deposit. 409 if the account or the deposit has that check number',
  params: byId,
  query: asShown,
  body: accountPaymentForm
    .omit({ receivedOn: true })
    .extend({ accountId: id, method: oneOf(DEPOSITED_METHODS) }),
  response: deposit,
  status: 201,
});

export const payer = z.object({
  accountId: id,
  accountNumber: z.int(),
  name: z.string(),
  address: z.string().nullable(),
  balanceCents: cents,
  /** The invoice whose number was typed. */
  invoiceId: id.nullable(),
  /** Its number, an invoice's number, or a whole name or address was typed. */
  isExact: z.boolean(),
});
export type Payer = z.infer<typeof payer>;

export const findPayers = defineEndpoint({
  method: 'GET',
  path: '/api/admin/payers',
  access: 'read-books',
  summary: 'Up to six accounts by name, address, account or invoice number, exact matches first',
  query: z.object({ q: text({ max: 200 }) }),
  response: z.array(payer),
});

const heldCash = z.object({
  id,
  accountId: id,
  name: z.string(),
  address: z.string(),
  driverName: z.string(),
  takenOn: isoDate,
  amountCents: cents,
});
export type HeldCash = z.infer<typeof heldCash>;

export const listHeldCash = defineEndpoint({
  method: 'GET',
  path: '/api/admin/driver-cash',
  access: 'read-books',
  summary: 'Cash that drivers have taken and not yet handed in, oldest first',
  response: z.array(heldCash),
});

export const confirmCash = defineChange({
  method: 'POST',
  path: '/api/admin/driver-cash/:id/confirm',
  access: 'payments',
  summary: "Record a driver's cash as paid on the day it was taken, with another amount if need be",
  params: byId,
  query: asShown,
  body: z.object({ amountCents: amount.optional(), depositId: blankable(id) }),
  response: done,
});

export const dismissCash = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/driver-cash/:id',
  access: 'payments',
  summary: 'Note that a driver entered this cash by mistake',
  params: byId,
  response: done,
});
