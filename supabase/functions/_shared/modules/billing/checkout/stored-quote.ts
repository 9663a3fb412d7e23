import { z } from 'zod';
import { codeCredit, line } from '../../../contract/billing/quote.ts';
import { cents, id, isoDate } from '../../../contract/fields.ts';

const lines = z.array(line.extend({ planId: id.optional() }));

/** The price shown at signup, as any release stored it. A new field must be optional here. */
export const storedQuote = z.object({
  dueTodayCents: cents,
  monthlyCents: cents,
  nextChargeDate: isoDate,
  todayLines: lines,
  monthlyLines: lines,
  pickupPriceCents: cents.nullable().optional(),
  credit: codeCredit.optional(),
});
