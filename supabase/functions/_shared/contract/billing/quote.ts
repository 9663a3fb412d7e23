import { z } from 'zod';
import { LINE_KINDS } from '../../domain/bill.ts';
import { defineEndpoint } from '../endpoint.ts';
import { calendarDate, cents, isoDate, text } from '../fields.ts';
import { enteredCode } from '../promotions/code.ts';

const NO_PLAN = 'You must select at least one plan';

export const MOST_PLANS = 19;

const LONGEST_KEY = 80;

export const planKeys = z
  .array(text({ max: LONGEST_KEY }), { error: NO_PLAN })
  .min(1, NO_PLAN)
  .max(MOST_PLANS, `Choose at most ${MOST_PLANS} plans`)
  .transform((keys) => [...new Set(keys.map((key) => key.toLowerCase()))]);

export const line = z.object({
  kind: z.enum(LINE_KINDS),
  description: z.string(),
  amountCents: cents,
});

/** What a promotion or referral code gives: off today's total, and on account for later statements. */
export const codeCredit = z.object({ code: z.string(), todayCents: cents, laterCents: cents });

export const quote = z.object({
  dueTodayCents: cents,
  monthlyCents: cents,
  nextChargeDate: isoDate,
  todayLines: z.array(line),
  monthlyLines: z.array(line),
  /** With a plan that is on call: what each pickup costs, or null if the office names a price. */
  pickupPriceCents: cents.nullable().optional(),
  credit: codeCredit.optional(),
});
export type Quote = z.infer<typeof quote>;

export const offeredQuote = quote.extend({
  /** The words that allow later charges, stored with the signup. Null where no card is saved. */
  consent: z.string().nullable(),
  /** Why `promoCode` gives nothing. The quote is then the one without it. */
  codeProblem: z.string().optional(),
});
export type OfferedQuote = z.infer<typeof offeredQuote>;

export const quoteQuery = z.object({
  plans: z
    .string({ error: NO_PLAN })
    .transform((keys) =>
      keys
        .split(',')
        // Semicolons part keys too. Where one could be in a plan's name, `get_offer` decides.
        .flatMap((key) => (key.length > LONGEST_KEY ? key.split(';') : key))
        .filter((key) => /[^;\s]/.test(key)),
    )
    .pipe(planKeys),
  startDate: calendarDate,
  promoCode: enteredCode,
});

export const getQuote = defineEndpoint({
  method: 'GET',
  path: '/api/quote',
  access: 'visitor',
  summary: 'What a signup costs today and monthly. `plans` lists plan keys between commas',
  query: quoteQuery,
  response: offeredQuote,
});
