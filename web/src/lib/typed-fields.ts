import { calendarDate, readWith, text } from '@contract/fields.ts';
import { formatMoney } from '@domain/money.ts';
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

function describeBound(issue: z.core.$ZodIssue): string {
  const figure = (bound: number | bigint): string => formatMoney(Number(bound)).replace('$', '');
  if (issue.code === 'too_big') return `Must be at most ${figure(issue.maximum)}`;
  return issue.code === 'too_small' ? `Must be at least ${figure(issue.minimum)}` : issue.message;
}

/**
 * A figure with two decimals, as its hundredths: dollars as cents, a percentage as basis points.
 * `range` is the contract's field, whose bounds are told as they would be typed.
 */
export function hundredthsField(range: z.ZodType, outOfRange?: string): z.ZodType<number, string> {
  return text({ max: 30 })
    .overwrite((typed) => typed.replace(/%$/, ''))
    .transform(readWith(readAmount))
    .superRefine((value, context) => {
      const issue = range.safeParse(value).error?.issues.at(-1);
      if (issue) context.addIssue(outOfRange ?? describeBound(issue));
    });
}

/**
 * For a form in which one choice hides other fields. `hidden` gives those their plain values, since
 * a fault in a field that nobody can see would stop the form without a word.
 */
export function ignoringHidden<Out, In extends object>(
  schema: z.ZodType<Out, In>,
  hidden: (typed: In) => Partial<In>,
): z.ZodType<Out, In> {
  return z.preprocess((typed: In) => ({ ...typed, ...hidden(typed) }), schema);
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
