import { z } from 'zod';
import { asShown, type ChangeEndpoint, type Preview } from '../../../contract/billing/preview.ts';
import type { InputOf, ResultOf } from '../../../contract/endpoint.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { asJson, type Args, type Functions } from '../../../platform/database.ts';
import { handle, type Handler } from '../../../platform/http/handle.ts';
import { billNow } from './bill-now.ts';
import { busy } from './billing-run.ts';
import { booksToBill, type BooksToBill } from './books.ts';
import { previewOf, type Explanation, type Rehearsal } from './preview.ts';

const MOST_TRIES = 5;

export interface SqlCall {
  p_function: string;
  p_args: z.core.util.JSONType;
}

/** A call of a SQL function that is not made yet, so that it can be previewed first. */
export function sql<Name extends keyof Functions>(
  name: Name,
  args: Args<Functions[Name]['Args']> & object,
): SqlCall {
  return { p_function: name, p_args: asJson(args) };
}

export interface Change<Answer> {
  /** Of the account that it changes, up to date. Null if it opens one, which `answer` then bills. */
  books: BooksToBill | null;
  /** Any other accounts that it writes to. They are locked together with the first. */
  otherAccountIds?: string[];
  call: SqlCall;
  /** What the preview should say besides its figures. */
  explain?: (rehearsal: Rehearsal) => Explanation | Promise<Explanation>;
  /** Work at Stripe that must come first. A preview does not do it. */
  prepare?: () => Promise<void>;
  /** Given what the SQL function gave, once the account has been billed again. */
  answer: (result: unknown) => Answer | Promise<Answer>;
}

const rehearsed = z.object({ before: booksToBill, after: booksToBill, lastInvoiceNumber: z.int() });
const confirmed = z.object({ result: z.unknown() }).nullable();

type Described = Omit<Change<unknown>, 'answer'>;

const argsOf = ({
  books,
  otherAccountIds,
  call,
}: Described): Args<Functions['preview_change']['Args']> => ({
  p_account_id: books?.accountId ?? null,
  p_other_ids: otherAccountIds,
  ...call,
});

export async function rehearse(
  { system }: RequestContext,
  change: Described,
): Promise<Rehearsal & { preview: Preview }> {
  const rehearsal = await system.call('preview_change', argsOf(change), rehearsed);
  const explanation = (await change.explain?.(rehearsal)) ?? {};
  return { ...rehearsal, preview: await previewOf(rehearsal, explanation) };
}

/** The revision at which the change does what was shown. */
async function revisionAsShown(
  context: RequestContext,
  change: Change<unknown>,
  shown: string,
): Promise<number> {
  const { before, after, preview } = await rehearse(context, change);
  // A confirmation that is sent again, after its answer was lost, finds nothing left to do.
  const isRepeat = after.revision === before.revision;
  if (preview.shown === shown || isRepeat) return before.revision;
  const message = 'The figures have changed, so nothing was done. Please look at them again.';
  throw new ApiError(409, 'figures_changed', message, undefined, { preview });
}

async function confirm(
  context: RequestContext,
  change: Change<unknown>,
  shown: string | null | undefined,
): Promise<unknown> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const revision = shown ? await revisionAsShown(context, change, shown) : null;
    const args = { ...argsOf(change), p_revision: revision };
    const made = await context.system.call('confirm_change', args, confirmed);
    if (made) return made.result;
  }
  throw busy();
}

/** Answers a call that changes an account, and its preview, from one description of the change. */
export function handleChange<E extends ChangeEndpoint>(
  endpoint: E,
  describe: (input: InputOf<E>, context: RequestContext) => Promise<Change<ResultOf<E>>>,
): Handler[] {
  const showPreview = async (input: InputOf<E>, context: RequestContext): Promise<Preview> =>
    (await rehearse(context, await describe(input, context))).preview;

  return [
    { endpoint: endpoint.preview, run: showPreview },
    handle(endpoint, async (input, context) => {
      const change = await describe(input, context);
      await change.prepare?.();
      const result = await confirm(context, change, asShown.parse(input.query).shown);
      if (change.books) await billNow(context, change.books.accountId);
      return change.answer(result);
    }),
  ];
}
