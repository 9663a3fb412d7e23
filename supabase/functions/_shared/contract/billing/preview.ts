import { z } from 'zod';
import type { Endpoint } from '../endpoint.ts';
import { cents, id, isoDate, optionalText } from '../fields.ts';
import { line } from './quote.ts';

/** A bill that has not been issued yet. */
export const comingCharge = z.object({ date: isoDate, totalCents: cents, lines: z.array(line) });
export type ComingCharge = z.infer<typeof comingCharge>;

/** What a change would do to an account, found by making the change and taking it back. */
export const preview = z.object({
  /** Stands for all the figures below. Sent back as `?shown=`, it holds the change to them. */
  shown: z.string(),
  balanceBeforeCents: cents,
  /** With what is billed now. Negative is money on account. */
  balanceCents: cents,
  /** The invoices on which more or less is then open. */
  invoices: z.array(
    z.object({
      id,
      number: z.int(),
      address: z.string(),
      beforeCents: cents,
      afterCents: cents,
    }),
  ),
  /** A statement that the change has issued at once. */
  billedNow: comingCharge.nullable(),
  /** Whole months that were billed ahead, and that the change frees. */
  creditedNow: z.array(line),
  /** The next statements, three at most, with the charges and credits that wait. */
  comingBills: z.array(comingCharge),
  /** What else will happen, a sentence each. */
  notes: z.array(z.string()),
  /** What looks like a mistake. A dialog has each one answered before it confirms. */
  questions: z.array(z.string()),
});
export type Preview = z.infer<typeof preview>;

/** The body of the 409 `figures_changed`. */
export const figuresChanged = z.object({ preview });

/** The query of a call that has a preview. Without `shown`, the change is made as things stand. */
export const asShown = z.object({ shown: optionalText({ max: 100 }) });

type Previewed<E extends Endpoint> = Pick<
  E,
  keyof E & ('method' | 'access' | 'params' | 'query' | 'body')
> &
  Pick<Endpoint, 'path' | 'summary'> & { response: typeof preview };

export type ChangeEndpoint = Endpoint & { preview: Endpoint };

/** A call that changes money. The same request under `/api/preview` only says what it would do. */
export function defineChange<const E extends Endpoint>(endpoint: E): E & { preview: Previewed<E> } {
  const twin = {
    ...endpoint,
    path: `/api/preview${endpoint.path.slice('/api'.length)}` as const,
    summary: `Preview: ${endpoint.summary}`,
    response: preview,
    status: 200,
  };
  return { ...endpoint, preview: twin };
}
