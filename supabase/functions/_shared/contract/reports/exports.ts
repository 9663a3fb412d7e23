import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, calendarDate, cents, isoDate, oneOf } from '../fields.ts';
import { line } from '../billing/quote.ts';
import { calendarMonth } from './months.ts';

export const EXPORT_FILES = [
  'subscriptions.csv',
  'invoices.csv',
  'payments.csv',
  'pickups.csv',
  'journal.csv',
] as const;
export type ExportFile = (typeof EXPORT_FILES)[number];

/** Both days are included. Left out, the range is open at that end. */
export const exportRange = z
  .object({ from: blankable(calendarDate), to: blankable(calendarDate) })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    error: 'Cannot be before the first day',
  });

export const exportCsv = defineEndpoint({
  method: 'GET',
  path: '/api/admin/export/:file',
  access: 'export',
  summary:
    'A whole table, or the journal for QuickBooks, as CSV. Past 100,000 rows a table answers 413, and names a range of dates that fits',
  params: z.object({ file: oneOf(EXPORT_FILES) }),
  query: exportRange,
  response: 'bytes',
});

const amounts = z.object({
  cardCents: cents,
  cashCents: cents,
  checkCents: cents,
  otherCents: cents,
  totalCents: cents,
});
export type Amounts = z.infer<typeof amounts>;

export const receipts = z.object({
  month: isoDate,
  /** Only days on which money came in. */
  days: z.array(amounts.extend({ date: isoDate })),
  received: amounts,
  /** What the month's invoices were for, void ones left out. */
  invoiced: z.array(line.pick({ kind: true, amountCents: true })),
});
export type Receipts = z.infer<typeof receipts>;

export const getReceipts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/receipts',
  access: 'read-books',
  summary: "A month's money received, by day and method. `month` is 2027-03, or any day in it",
  query: z.object({ month: calendarMonth.optional() }),
  response: receipts,
});
