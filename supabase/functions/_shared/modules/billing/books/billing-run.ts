import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import type { DraftInvoice } from '../../../domain/billing/draft-invoice.ts';
import {
  afterStatement,
  billedThrough,
  draftStatement,
  freedMonths,
  nextStatementDate,
} from '../../../domain/billing/statement.ts';
import { islandDate, type IslandDate } from '../../../domain/island-date.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { Context } from '../../../platform/context.ts';
import { asJson } from '../../../platform/database.ts';
import { booksToBill, type BooksToBill } from './books.ts';

const MOST_TRIES = 8;

/** The arguments of `bill_account`: what has fallen due for an account since its last run. */
export interface BillingRun {
  p_account_id: string;
  p_revision: number;
  p_freed_period_ids: string[];
  p_invoices: DraftInvoice[];
  p_billed_through: Record<string, IslandDate>;
  p_next_bill_on: IslandDate | null;
}

export function planRun(books: BooksToBill): BillingRun {
  const invoices = draftStatement(books);
  const after = afterStatement(books, invoices);
  const passed = after.subscriptions
    .filter(({ status }) => status === 'active')
    .map((property) => ({ property, day: billedThrough(after, property) }))
    .filter(({ property, day }) => day > property.billedThrough);
  return {
    p_account_id: books.accountId,
    p_revision: books.revision,
    p_freed_period_ids: books.subscriptions
      .flatMap((property) => freedMonths(books, property))
      .map((month) => month.id),
    p_invoices: invoices,
    p_billed_through: Object.fromEntries(passed.map(({ property, day }) => [property.id, day])),
    p_next_bill_on: nextStatementDate(after) ?? null,
  };
}

function hasWork(books: BooksToBill, run: BillingRun): boolean {
  const today = islandDate(books.now);
  const isLeaving = books.subscriptions.some(
    ({ status, endDate, movesOn }) =>
      (status !== 'cancelled' && endDate !== null && endDate < today) ||
      (movesOn !== null && movesOn <= today),
  );
  const { p_invoices, p_freed_period_ids, p_billed_through } = run;
  const count =
    p_invoices.length + p_freed_period_ids.length + Object.keys(p_billed_through).length;
  return count > 0 || (isLeaving && !books.awaitsHandOver);
}

const outcome = z.object({ isCardDue: z.boolean() }).nullable();

/** Null if someone else changed the account after its books were read. */
export function storeRun({ system }: Context, run: BillingRun): Promise<z.infer<typeof outcome>> {
  return system.call('bill_account', { ...run, p_invoices: asJson(run.p_invoices) }, outcome);
}

export function busy(): ApiError {
  return new ApiError(503, 'busy', 'Another change is under way. Please try again in a moment.');
}

/**
 * Bills whatever has fallen due, and gives the books as they then are. It runs before every change,
 * so the rules never need to know what was true on an earlier day.
 */
export async function upToDateBooks(context: Context, accountId: string): Promise<BooksToBill> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const books = await context.system.call('open_books', { p_account_id: accountId }, booksToBill);
    const run = planRun(books);
    if (!hasWork(books, run)) return books;
    await storeRun(context, run);
  }
  throw busy();
}

/** The up-to-date books of the account to which that row belongs. */
export async function booksOf(
  context: Context,
  what: 'subscription' | 'charge' | 'invoice' | 'payment' | 'credit' | 'cash',
  rowId: string,
): Promise<BooksToBill> {
  const find = (): Promise<string> =>
    context.system.call('find_account_id', { p_what: what, p_id: rowId }, id);
  const books = await upToDateBooks(context, await find());
  // Bringing them up to date can carry out a move.
  const hasLeft = what === 'subscription' && !books.subscriptions.some((each) => each.id === rowId);
  return hasLeft ? upToDateBooks(context, await find()) : books;
}
