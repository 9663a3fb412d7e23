import { z } from 'zod';
import { listComingStatements, type ComingStatement } from '../../../contract/billing/bills-out.ts';
import { line } from '../../../contract/billing/quote.ts';
import { id, isoDate } from '../../../contract/fields.ts';
import { includesDay, type BillingPeriod } from '../../../domain/bill.ts';
import { differences } from '../../../domain/billing/differences.ts';
import { invoicesOn } from '../../../domain/billing/outlook.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { totalOf } from '../../../domain/money.ts';
import { handle } from '../../../platform/http/handle.ts';
import { booksToBill, type BooksToBill } from './books.ts';

// Few enough that a request stays far inside a function's processor time.
const IN_A_CALL = 100;

const comingBooks = z.object({
  books: booksToBill,
  getsPaper: z.boolean(),
  arriving: booksToBill.shape.subscriptions,
  lastInvoices: z.array(
    z.object({ subscriptionId: id, address: z.string(), lines: z.array(line) }),
  ),
});
const batch = z.object({ date: isoDate, accounts: z.array(comingBooks) });

function whyNotBilled(books: BooksToBill, subscriptionId: string, date: IslandDate): string {
  const property = books.subscriptions.find((each) => each.id === subscriptionId);
  if (!property) return 'no longer on this account';
  const { status, endDate, movesOn, holds, billed } = property;
  const holdsDate = (days: BillingPeriod): boolean => includesDay(days, date);
  if (status !== 'active') return status;
  if (endDate && endDate < date) return 'service ends';
  if (movesOn && movesOn <= date) return 'moves to another account';
  if (billed.some(holdsDate)) return 'already billed';
  if (holds.some(holdsDate)) return 'on hold';
  return books.awaitsHandOver ? 'Stripe still bills it' : 'nothing to bill on the 1st';
}

function foresee(account: z.infer<typeof comingBooks>, date: IslandDate): ComingStatement {
  const { arriving, lastInvoices, getsPaper } = account;
  const books = { ...account.books, subscriptions: [...account.books.subscriptions, ...arriving] };
  const invoices = (books.awaitsHandOver ? [] : invoicesOn(books, date)).map((invoice) => ({
    ...invoice,
    address: books.subscriptions.find((each) => each.id === invoice.subscriptionId)?.address ?? '',
  }));
  return {
    accountId: books.accountId,
    accountNumber: books.accountNumber,
    name: books.name,
    byCard: books.billingMethod === 'card',
    getsPaper,
    isBilled: invoices.length > 0,
    totalCents: totalOf(invoices.flatMap(({ lines }) => lines)),
    lastCents: totalOf(lastInvoices.flatMap(({ lines }) => lines)),
    differences: differences(lastInvoices, invoices, (each) => whyNotBilled(books, each, date)),
  };
}

export const comingRunEndpoint = handle(listComingStatements, async ({ query }, { db }) => {
  const args = { p_after: query.after ?? 0, p_limit: IN_A_CALL };
  const { date, accounts } = await db.call('list_coming_books', args, batch);
  return {
    date,
    rows: accounts
      .map((account) => foresee(account, date))
      .filter(({ isBilled, lastCents }) => isBilled || lastCents > 0),
    next: accounts[IN_A_CALL - 1]?.books.accountNumber ?? null,
  };
});
