import { z } from 'zod';
import type { Billing, SavedCard } from '../../../contract/billing/billing.ts';
import { charge } from '../../../contract/billing/charges.ts';
import { id } from '../../../contract/fields.ts';
import { nextCharge } from '../../../domain/billing/outlook.ts';
import { plansOn } from '../../../domain/billing/terms.ts';
import { firstOfMonth, islandDate, type IslandDate } from '../../../domain/island-date.ts';
import type { Context, RequestContext } from '../../../platform/context.ts';
import { books as booksSchema, isInService, propertyIn, sumOpen, type Books } from './books.ts';

const subscriptionBooks = z.object({
  subscriptionId: id,
  books: booksSchema,
  charges: z.array(charge),
});
type SubscriptionBooks = z.infer<typeof subscriptionBooks>;

export type Which = { subscriptionId?: string | null; accountId?: string | null } | undefined;

export function readBooks({ db }: RequestContext, id: string): Promise<SubscriptionBooks> {
  return db.call('get_billing', { p_subscription_id: id }, subscriptionBooks);
}

/** Refuses a subscription that is not the customer's, and a customer who is only its site contact. */
export function readOwnBooks({ db }: RequestContext, which: Which): Promise<SubscriptionBooks> {
  const args = { p_subscription_id: which?.subscriptionId };
  return db.call('get_own_billing', args, subscriptionBooks);
}

export function readOwnAccountBooks({ db }: RequestContext, which: Which): Promise<Books> {
  const args = { p_account_id: which?.accountId, p_subscription_id: which?.subscriptionId };
  return db.call('get_own_books', args, booksSchema);
}

/** It will not see the 1st after next. */
export function expiresSoon(expiresOn: IslandDate | null, today: IslandDate): boolean {
  return expiresOn !== null && expiresOn < firstOfMonth(today, 2);
}

export function savedCardOf({ card, isCardRefused, now }: Books): SavedCard | null {
  if (!card) return null;
  const isExpiring = expiresSoon(card.expiresOn, islandDate(now));
  return { ...card, expiresSoon: isExpiring, isRefused: isCardRefused };
}

export function waysToManage(books: Books, { stripe }: Context): Billing['manage'] {
  if (!stripe) return null;
  if (books.billingMethod === 'card' && books.stripeCustomerId) return 'portal';
  return books.subscriptions.some(isInService) ? 'add-card' : null;
}

export function payUrlOf(siteUrl: string, payToken: string): string {
  return `${siteUrl}/pay/${payToken}`;
}

export function summarize(context: Context, read: SubscriptionBooks): Billing {
  const { subscriptionId, books, charges } = read;
  const property = propertyIn(books, subscriptionId);
  const { planChangeDate, endDate } = property;
  const open = books.openInvoices.filter((invoice) => invoice.subscriptionId === subscriptionId);
  const plans = plansOn(property, islandDate(books.now));
  const later = plansOn(property, planChangeDate);
  const isChanging = later.length !== plans.length || later.some((plan) => !plans.includes(plan));
  return {
    subscriptionId,
    accountId: books.accountId,
    billingMethod: books.billingMethod,
    card: savedCardOf(books),
    manage: waysToManage(books, context),
    balanceCents: sumOpen(open),
    overdueCents: sumOpen(open.filter(({ isOverdue }) => isOverdue)),
    pastGraceCents: sumOpen(open.filter(({ isPastGrace }) => isPastGrace)),
    isCardDeclined: open.some(({ isCardDeclined }) => isCardDeclined),
    nextCharge: nextCharge(books, subscriptionId),
    plans,
    planChange: isChanging ? { startsOn: planChangeDate, plans: later } : null,
    planChangeDate,
    endDate,
    charges,
  };
}
