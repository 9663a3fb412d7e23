import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, cents, done, flag, id, integer, isoDate, paging } from '../fields.ts';

/** Where an account stands on the reminder ladder. */
const chase = z.object({
  accountId: id,
  /** What is unpaid of the invoices that were asked for. Paying it ends the chase. */
  overdueCents: cents,
  remindedOn: isoDate.nullable(),
  /** Set once a warning is due. */
  suspendsOn: isoDate.nullable(),
  /** Null until the warning was mailed or ticked off. Nobody is suspended before. */
  warnedOn: isoDate.nullable(),
  suspendedOn: isoDate.nullable(),
  promisedOn: isoDate.nullable(),
});
export type Chase = z.infer<typeof chase>;

/** By days past the due date: under 30, 30 to 59, 60 to 89, and more. */
const aged = z.object({
  currentCents: cents,
  days30Cents: cents,
  days60Cents: cents,
  days90Cents: cents,
  /** Negative. */
  onAccountCents: cents,
  balanceCents: cents,
});

const aging = z.object({
  on: isoDate,
  today: isoDate,
  /** Of all accounts, and not only this page's. */
  totals: aged,
  total: z.int(),
  rows: z.array(
    aged.extend({
      accountId: id,
      number: z.int(),
      name: z.string(),
      phone: z.string().nullable(),
      /** As of today, whatever the report's day. */
      chase: chase.nullable(),
    }),
  ),
});
export type Aging = z.infer<typeof aging>;

export const getAging = defineEndpoint({
  method: 'GET',
  path: '/api/admin/aging',
  access: 'read-books',
  summary: 'What each account owed as a day ended, by its age. Oldest debts first',
  query: z.object({ on: calendarDate.optional(), ...paging }),
  response: aging,
});

const ladder = z.object({
  isOn: z.boolean(),
  reminderDays: z.int(),
  warningDays: z.int(),
  noticeDays: z.int(),
  leastCents: cents,
});
export type Ladder = z.infer<typeof ladder>;

export const ladderForm = z.object({
  isOn: flag,
  reminderDays: integer(6, 180),
  warningDays: integer(7, 365),
  noticeDays: integer(3, 90),
  leastCents: integer(1, 100_000),
});

export const getLadder = defineEndpoint({
  method: 'GET',
  path: '/api/admin/reminder-ladder',
  access: 'read-books',
  summary: 'When a debtor is reminded, warned and suspended',
  response: ladder,
});

export const setLadder = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/reminder-ladder',
  access: 'settings',
  summary: 'Edit the reminder ladder. Turning it off lifts every suspension',
  body: ladderForm,
  response: ladder,
});

export const listChases = defineEndpoint({
  method: 'GET',
  path: '/api/admin/chases',
  access: 'read-books',
  summary: 'Where one account, or each, stands on the reminder ladder',
  query: z.object({ accountId: id.optional(), subscriptionId: id.optional() }),
  response: z.array(chase),
});

export const listOwnChases = defineEndpoint({
  method: 'GET',
  path: '/api/customer/chases',
  access: 'customer',
  summary: "The reminders, warnings and suspensions on the caller's accounts",
  response: z.array(chase),
});

export const promiseForm = z.object({ date: calendarDate });

export const recordPromise = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/accounts/:id/promise',
  access: 'payments',
  summary:
    'Record a promise to pay by a day. It holds the ladder, and lifts a suspension till then',
  params: byId,
  body: promiseForm,
  response: done,
});

export const withdrawPromise = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/accounts/:id/promise',
  access: 'payments',
  summary: 'Withdraw a promise to pay. The ladder goes on from tomorrow',
  params: byId,
  response: done,
});
