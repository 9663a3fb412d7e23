import { z } from 'zod';
import { firstOfMonth } from '../../domain/island-date.ts';
import { entry } from '../billing/entries.ts';
import { asShown } from '../billing/preview.ts';
import { line } from '../billing/quote.ts';
import { defineEndpoint } from '../endpoint.ts';
import { calendarDate, cents, instant, isoDate, text } from '../fields.ts';

/** 2027-03, or any day in it. Gives the 1st. */
export const calendarMonth = text({ max: 60 })
  .overwrite((month) => month.replace(/^\d{4}-\d\d?$/, '$&-01'))
  .pipe(calendarDate)
  .transform((day) => firstOfMonth(day));

const byMonth = z.object({ month: calendarMonth });

const bookMonth = z.object({
  month: isoDate,
  /** One that has `ended` can be closed. */
  status: z.enum(['running', 'ended', 'closed']),
  closedAt: instant.nullable(),
  closedBy: z.string().nullable(),
});

/** Opening + brought in + billed − credits − payments + reversals = closing = owed − on account. */
const receivables = z.object({
  openingCents: cents,
  /** Opening balances of imported customers, which are neither sales nor receipts. */
  broughtInCents: cents,
  billedCents: cents,
  creditsCents: cents,
  paymentsCents: cents,
  reversalsCents: cents,
  closingCents: cents,
  owedCents: cents,
  onAccountCents: cents,
  onAccount: z.array(z.object({ number: z.int(), name: z.string(), amountCents: cents })),
});

const payout = z.object({
  id: z.string(),
  date: isoDate,
  /** Null for a payout that came back, whose amount is negative. */
  arrivesOn: isoDate.nullable(),
  amountCents: cents,
  /** Our payments + other − fees = the amount. Null until Stripe has said what it carried. */
  carried: z
    .object({ count: z.int(), paymentsCents: cents, otherCents: cents, feesCents: cents })
    .nullable(),
});

const stripe = z.object({
  /** False until the month's last day has been copied from Stripe. */
  isReadToEnd: z.boolean(),
  openingCents: cents,
  /** Charges, less refunds and disputes. */
  paymentsCents: cents,
  feesCents: cents,
  otherCents: cents,
  paidOutCents: cents,
  /** The same as `paymentsCents`, by our own ledger. */
  ourPaymentsCents: cents,
  matchedCount: z.int(),
  differenceCount: z.int(),
  /** The first hundred charges for which the two have different sums this month. */
  differences: z.array(
    z.object({
      date: isoDate,
      intentId: z.string().nullable(),
      name: z.string().nullable(),
      ourCents: cents,
      stripeCents: cents,
      /** The other side has it in another month. */
      isTiming: z.boolean(),
    }),
  ),
  payouts: z.array(payout),
});

const taxWorksheet = z.object({
  receiptsCents: cents,
  /** From January to this month. */
  yearCents: cents,
  basisPoints: z.int(),
  taxCents: cents,
  exemptionCents: cents,
  /** The exemption is for a business whose year stays under this. */
  exemptBelowCents: cents,
  taxAfterExemptionCents: cents,
});
export type TaxWorksheet = z.infer<typeof taxWorksheet>;

/** A closed month's is read as it was stored, so a field that is added must be optional. */
export const packet = bookMonth.extend({
  /** Stands for all the figures. Sent back as `?shown=`, it holds the closing to them. */
  shown: z.string(),
  /** Closing this month closes them too. */
  earlierOpenMonths: z.array(isoDate),
  receivables,
  billed: z.array(line.pick({ kind: true, amountCents: true })),
  /** Payments, credits and reversals by their sort. No amount is negative. */
  entries: z.array(
    entry
      .pick({ kind: true, reason: true, method: true, amountCents: true })
      .extend({ count: z.int() }),
  ),
  /** Cash and checks by day, less those that were entered by mistake. */
  takings: z.array(z.object({ date: isoDate, cashCents: cents, checkCents: cents })),
  /** What was booked in the month of each. Negative for a mistake in an earlier month's. */
  deposits: z.array(z.object({ number: z.int(), date: isoDate, amountCents: cents })),
  stripe,
  tax: z.object({ cash: taxWorksheet, accrual: taxWorksheet }),
});
export type Packet = z.infer<typeof packet>;

export const listMonths = defineEndpoint({
  method: 'GET',
  path: '/api/admin/months',
  access: 'read-books',
  summary: 'The months of the books, newest first, and which are closed',
  response: z.array(bookMonth),
});

export const getPacket = defineEndpoint({
  method: 'GET',
  path: '/api/admin/months/:month',
  access: 'read-books',
  summary: "A month's packet. `month` is 2027-03, or any day in it",
  params: byMonth,
  response: packet,
});

export const downloadPacket = defineEndpoint({
  method: 'GET',
  path: '/api/admin/months/:month/packet.csv',
  access: 'read-books',
  summary: "A month's packet, as its tables one after another",
  params: byMonth,
  response: 'bytes',
});

export const closeMonth = defineEndpoint({
  method: 'POST',
  path: '/api/admin/months/:month/close',
  access: 'close-month',
  summary: 'Close a month that has ended, and every open one before it. This cannot be undone',
  params: byMonth,
  query: asShown,
  response: packet,
  repeatable: true,
});
