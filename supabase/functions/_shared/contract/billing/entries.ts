import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, calendarDate, cents, id, isoDate, paging } from '../fields.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';

export const OFFICE_PAYMENT_METHODS = ['cash', 'check', 'other'] as const;
export const paymentMethod = z.enum(['card', ...OFFICE_PAYMENT_METHODS]);

const ENTRY_REASONS = [
  // Of a credit
  'goodwill',
  'waiver',
  'void',
  'write-off',
  'free-month',
  'storm',
  'promotion',
  'referral',
  // Of a reversal, and of the credit that goes with a refund
  'slip',
  'bounced',
  'refund',
  'dispute',
  // Of a card payment that came back
  'returned',
  // Of an invoice or credit that came from the old books, and of the entry that undoes it
  'opening',
] as const;
export type EntryReason = (typeof ENTRY_REASONS)[number];

/** One line of an account's ledger. It never changes, but for what is still open of it. */
export const entry = z.object({
  id,
  accountId: id,
  kind: z.enum(['invoice', 'payment', 'credit', 'reversal']),
  reason: z.enum(ENTRY_REASONS).nullable(),
  /** The day it is booked, which is never in a month that was closed by then. */
  date: isoDate,
  /** Of a payment: the day by which it is in time or late. */
  receivedOn: isoDate.nullable().default(null),
  description: z.string(),
  /** What it adds to the balance: negative for a payment or a credit. */
  amountCents: cents,
  /** Unpaid of an invoice, or unused of a payment or credit. It has the sign of the amount. */
  openCents: cents,
  /** What can still be reversed or refunded of a payment or credit. */
  reversibleCents: cents,
  method: paymentMethod.nullable(),
  reference: z.string().nullable(),
});
export type Entry = z.infer<typeof entry>;

/** With the balance as it stood after the entry. */
export const ledgerLine = entry.extend({ balanceCents: cents });
export type LedgerLine = z.infer<typeof ledgerLine>;

/** A customer's account is named by one of its subscriptions or by its own id, or left out. */
export const whichAccount = whichSubscription.extend({ accountId: blankable(id) });

export const listEntries = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts/:id/entries',
  access: 'read-books',
  summary: "An account's invoices, payments, credits and reversals, newest first",
  params: byId,
  query: z.object(paging),
  response: z.array(ledgerLine),
  total: true,
});

export const listOwnEntries = defineEndpoint({
  method: 'GET',
  path: '/api/customer/entries',
  access: 'customer',
  summary: "The invoices, payments, credits and reversals of the customer's account, newest first",
  query: whichAccount.extend(paging),
  response: z.array(ledgerLine),
  total: true,
});

export const getBalance = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts/:id/balance',
  access: 'read-books',
  summary: "An account's balance at the end of a day: today, if left out",
  params: byId,
  query: z.object({ on: blankable(calendarDate) }),
  response: z.object({ date: isoDate, balanceCents: cents }),
});
