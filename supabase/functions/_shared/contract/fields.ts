import { z } from 'zod';
import { readDate } from '../domain/read-date.ts';
import type { Reading } from '../domain/reading.ts';

// Postgres stores neither NUL nor half a surrogate pair, and no other control code means anything.
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

/** "Required" for a missing value, `otherwise` for one of the wrong kind. */
export function requiredOr(otherwise: string): (issue: { input?: unknown }) => string {
  return ({ input }) => (input === undefined || input === null ? 'Required' : otherwise);
}

interface TextLimits {
  min?: number;
  max: number;
  /** Keep line breaks. Otherwise all white space folds to single spaces. */
  multiline?: boolean;
}

/** Trimmed text, required unless `min` is 0. */
export function text({ min = 1, max, multiline = false }: TextLimits): z.ZodString {
  return z
    .string({ error: requiredOr('Must be text') })
    .overwrite((value) => value.replace(multiline ? /\r\n?/g : /\s+/g, multiline ? '\n' : ' '))
    .trim()
    .normalize()
    .min(min, {
      abort: true,
      error: ({ input }) => (input === '' ? 'Required' : `Must be at least ${min} characters`),
    })
    .max(max, { abort: true, error: `Must be at most ${max} characters` })
    .refine((value) => !UNSTORABLE.test(value), 'Contains a character that cannot be stored');
}

/** Missing, null and blank all mean "none". */
export function blankable<Out, In>(
  schema: z.ZodType<Out, In>,
): z.ZodOptional<z.ZodType<Out | null, In | '' | null>> {
  const blankAsNull = (value: In | '' | null): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z.preprocess(blankAsNull, schema.nullable()).optional();
}

export function optionalText(limits: TextLimits): ReturnType<typeof blankable<string, string>> {
  return blankable(text(limits));
}

/**
 * Makes a zod transform of a reader such as `readDate`. What it cannot read becomes the field's
 * error.
 */
export function readWith<T>(
  read: (typed: string) => Reading<T>,
): (typed: string, context: z.RefinementCtx) => T {
  return (typed, context) => {
    const reading = read(typed);
    if (reading.problem === undefined) return reading.value;
    context.addIssue(reading.problem);
    return z.NEVER;
  };
}

export const id = z.guid({ error: requiredOr('Not a valid id') }).toLowerCase();
export const byId = z.object({ id });

export function emailField(invalid: string): z.ZodString {
  return text({ max: 254 }).toLowerCase().regex(z.regexes.email, invalid);
}
export const email = emailField('Invalid email');

/** A day as a person sends it, in any unambiguous spelling. */
export const calendarDate = text({ max: 60 }).transform(readWith(readDate));

/** A day in an answer. */
export const isoDate = z.iso.date();

/** A moment in an answer. */
export const instant = z.iso.datetime({ offset: true });

/** A whole number, also as the digits that a query string or a form gives, with or without commas. */
export function integer(min: number, max: number): z.ZodType<number, number | string> {
  const error = requiredOr(`Must be a whole number from ${min} to ${max}`);
  const digitsAsNumber = (value: number | string): unknown =>
    typeof value === 'string' && /^\s*-?(\d+|\d{1,3}(,\d{3})+)\s*$/.test(value)
      ? Number(value.replaceAll(',', ''))
      : value;
  return z.preprocess(digitsAsNumber, z.int({ error }).min(min, { error }).max(max, { error }));
}

/** One of a few words, in any letter case. */
export function oneOf<const Words extends readonly [string, ...string[]]>(
  words: Words,
): z.ZodType<Words[number], Words[number]> {
  const folded = (value: Words[number]): unknown =>
    typeof value === 'string' ? value.trim().toLowerCase() : value;
  return z.preprocess(folded, z.enum(words, { error: requiredOr(`Must be ${words.join(', ')}`) }));
}

export const flag = z.boolean({ error: requiredOr('Must be true or false') });

/** The records were wrong and nothing changes for the customer, so they are not told. */
export const isCorrection = flag.optional();

/** Money in an answer. */
export const cents = z.int();

export const weekday = integer(1, 7);

export const paging = {
  limit: integer(1, 1000).optional(),
  offset: integer(0, 10_000_000).optional(),
};

/** The database's answer for an endpoint with `total`. */
export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ rows: z.ZodArray<Row>; total: z.ZodInt }> {
  return z.object({ rows: z.array(row), total: z.int() });
}

/** The answer of a call that has nothing more to say. */
export const done = z.object({ ok: z.literal(true) });
export const DONE = { ok: true } as const;
