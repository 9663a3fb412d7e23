import { calendarDate, readWith, text } from '@contract/fields.ts';
import { readAmount } from '@domain/read-amount.ts';
import { z } from 'zod';

/** One box of text, split into the list that `list` describes. Any fault is the box's own. */
export function listField<List>(list: z.ZodType<List>, separator: RegExp): z.ZodType<List, string> {
  return z.string().transform((typed, context) => {
    const items = typed.split(separator).filter((item) => item.trim() !== '');
    const { success, data, error } = list.safeParse(items);
    if (success) return data;
    for (const { message } of error.issues) context.addIssue(message);
    return z.NEVER;
  });
}

/** A figure with two decimals, as its hundredths: dollars as cents, a percentage as basis points. */
export function hundredthsField(range: z.ZodType, outOfRange: string): z.ZodType<number, string> {
  return text({ max: 30 })
    .overwrite((typed) => typed.replace(/%$/, ''))
    .transform(readWith(readAmount))
    .refine((value) => range.safeParse(value).success, outOfRange);
}

export function typedHundredths(value: number): string {
  return (value / 100).toFixed(2);
}

/** What a DayField holds while its date is half typed, which the browser would report as empty. */
export const UNFINISHED_DAY = 'unfinished';

/** For a DayField. Left empty, the server takes its own today. */
export const dayOrToday = z
  .string()
  .refine((typed) => typed !== UNFINISHED_DAY, 'Finish the date, or clear it for today')
  .transform((typed) => typed || undefined)
  .pipe(calendarDate.optional());
