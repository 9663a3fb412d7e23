import type { Billing } from '../../../contract/billing/billing.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { booksOf } from '../books/billing-run.ts';
import type { BooksToBill } from '../books/books.ts';
import { readBooks, readOwnBooks, summarize, type Which } from '../books/summary.ts';

/** A subscription that the caller may change, and how to tell them its billing afterwards. */
export interface Subject {
  id: string;
  books: BooksToBill;
  answer: () => Promise<Billing>;
}

export async function asOffice(context: RequestContext, id: string): Promise<Subject> {
  return {
    id,
    books: await booksOf(context, 'subscription', id),
    answer: async () => summarize(context, await readBooks(context, id)),
  };
}

// The caller's token finds the subscription, and the secret key then writes.
export async function asCustomer(context: RequestContext, which: Which): Promise<Subject> {
  const { subscriptionId, books: own } = await readOwnBooks(context, which);
  const books = await booksOf(context, 'subscription', subscriptionId);
  // Bringing the books up to date can carry out a move, and the property is then someone else's.
  if (books.accountId !== own.accountId) await readOwnBooks(context, { subscriptionId });
  return {
    id: subscriptionId,
    books,
    answer: async () => summarize(context, await readOwnBooks(context, { subscriptionId })),
  };
}
