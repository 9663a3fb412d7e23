import type Stripe from 'stripe';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';

export const text = z.string().min(1).max(5000);
export const url = z.url({ protocol: /^https?$/, error: 'Not a valid URL' });
export const email = z.string().regex(/^[^\s@]+@[^\s@]+$/, 'Invalid email address');
export const flag = z.enum(['true', 'false']).transform((value) => value === 'true');
export const currency = z.string().toLowerCase().pipe(z.literal('usd'));
export const integer = z
  .string()
  .regex(/^-?\d+$/, 'Invalid integer')
  .transform(Number);
export const cardsOnly = z.array(z.literal('card')).optional();
export const descriptorSuffix = text.max(22).regex(/^[^<>\\'"*]+$/, 'Invalid descriptor');
export const natural = integer.pipe(z.number().min(0));

/** An empty string is how a form-encoded request unsets a field. */
export function emptyable<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | null> {
  return z.preprocess((value) => (value === '' ? null : value), schema.nullable());
}

export const metadata = emptyable(
  z
    .record(z.string().max(40), z.string().max(500))
    .refine((pairs) => Object.keys(pairs).length <= 50, 'At most 50 keys'),
).optional();

export function mergeMetadata(
  stored: Stripe.Metadata | null,
  changes: z.output<typeof metadata>,
): Stripe.Metadata {
  if (changes === null) return {};
  return Object.fromEntries(Object.entries({ ...stored, ...changes }).filter(([, value]) => value));
}

function nameOf([first, ...rest]: PropertyKey[]): string {
  return String(first) + rest.map((key) => `[${String(key)}]`).join('');
}

export function parseParams<T>(schema: z.ZodType<T>, params: unknown): T {
  const result = schema.safeParse(params, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) {
    const param = nameOf([...unknown.path, ...unknown.keys.slice(0, 1)]);
    throw new Refusal(`Received unknown parameter: ${param}`, { code: 'parameter_unknown', param });
  }
  const [issue] = issues;
  const param = nameOf(issue?.path ?? []);
  if (issue?.input === undefined) {
    throw new Refusal(`Missing required param: ${param}.`, { code: 'parameter_missing', param });
  }
  const code = issue.message === 'Invalid integer' ? 'parameter_invalid_integer' : undefined;
  throw new Refusal(`${issue.message} (${param})`, { code, param });
}

export function requireThat(holds: boolean, param: string, message: string): asserts holds {
  if (!holds) throw new Refusal(message, { param });
}
