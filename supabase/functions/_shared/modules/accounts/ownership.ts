import { mergeAccounts, moveProperty, withdrawMove } from '../../contract/accounts/ownership.ts';
import { subscription, type Subscription } from '../../contract/subscriptions/subscriptions.ts';
import { nextBill } from '../../domain/billing/next-bill.ts';
import { termsOf } from '../../domain/billing/statement.ts';
import { formatDate } from '../../domain/format-date.ts';
import { addDays, islandDate, latest, type IslandDate } from '../../domain/island-date.ts';
import type { RequestContext } from '../../platform/context.ts';
import {
  billNow,
  booksOf,
  handleChange,
  propertyIn,
  sql,
  upToDateBooks,
  type Books,
} from '../billing/index.ts';
import { readAccount } from './read-account.ts';

function readSubscription({ db }: RequestContext, id: string): Promise<Subscription> {
  return db.call('get_subscription', { p_id: id }, subscription);
}

function mergeNotes({ name, accountNumber, billingMethod, card }: Books): string[] {
  const way =
    billingMethod === 'card' ? `by the card ending in ${card?.last4 ?? '…'}` : 'by invoice';
  return [
    `All of it is then billed to ${name}, account ${accountNumber}, ${way}, on its terms and fees.`,
    'The billing contacts of every account that joins will see the whole account.',
    'A merge cannot be undone, but a property can be moved out again.',
  ];
}

function moveNotes(books: Books, id: string, from: IslandDate): string[] {
  const property = propertyIn(books, id);
  const { endDate, holds } = property;
  const billedThrough = latest(property.billedThrough, addDays(from, -1));
  const firstOwed = nextBill(termsOf(books, { ...property, billedThrough, movesOn: null }))?.period
    .from;
  const day = from > islandDate(books.now) ? `On ${formatDate(from)}` : 'At once';
  return [
    `${day}, ${property.address} goes to the new owner, and ${books.name} no longer sees it.`,
    `What is already billed, and what waits to be, stays with ${books.name}.`,
    'Its site contacts are removed, and requests that are not yet booked are closed.',
    ...(firstOwed ? [`The new owner is billed from ${formatDate(firstOwed)}.`] : []),
    ...(endDate ? [`Its notice stands: service still ends on ${formatDate(endDate)}.`] : []),
    ...(holds.some(({ through }) => through >= from) ? ['Its holds go with it.'] : []),
  ];
}

export const ownershipEndpoints = [
  ...handleChange(mergeAccounts, async ({ params, body }, context) => {
    // What each owes for the past is billed on its own terms first.
    for (const joining of new Set(body.accountIds)) await upToDateBooks(context, joining);
    return {
      books: await upToDateBooks(context, params.id),
      otherAccountIds: body.accountIds,
      call: sql('merge_accounts', { p_id: params.id, p_account_ids: body.accountIds }),
      explain: ({ after }) => ({ notes: mergeNotes(after) }),
      answer: () => readAccount(context, params.id),
    };
  }),

  ...handleChange(moveProperty, async ({ params, body }, context) => {
    const books = await booksOf(context, 'subscription', params.id);
    return {
      books,
      call: sql('move_property', {
        p_id: params.id,
        p_from: body.from,
        p_account_id: body.accountId ?? null,
        p_owner: body.owner ?? null,
      }),
      explain: () => ({ notes: moveNotes(books, params.id, body.from) }),
      async answer() {
        const moved = await readSubscription(context, params.id);
        if (moved.accountId !== books.accountId) await billNow(context, moved.accountId);
        return moved;
      },
    };
  }),

  ...handleChange(withdrawMove, async ({ params }, context) => ({
    books: await booksOf(context, 'subscription', params.id),
    call: sql('withdraw_move', { p_id: params.id }),
    answer: () => readSubscription(context, params.id),
  })),
];
