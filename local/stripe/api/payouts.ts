import { z } from 'zod';
import type { Merchant } from '../state/merchant.ts';
import type { BalanceTransaction } from '../state/payment-objects.ts';
import { requireThat, text } from './params.ts';
import {
  createdRange,
  matches,
  newestFirst,
  pageOf,
  paging,
  retrieval,
  route,
  within,
} from './route.ts';

const payoutListing = {
  ...paging,
  arrival_date: createdRange,
  created: createdRange,
  status: z.enum(['canceled', 'failed', 'in_transit', 'paid', 'pending']).optional(),
};

const transactionListing = {
  ...paging,
  created: createdRange,
  payout: text.optional(),
  source: text.optional(),
  type: text.optional(),
};

/** The payout's own transaction is among them, so their `net` adds up to zero. */
function carriedBy(merchant: Merchant, payout: string): BalanceTransaction[] {
  requireThat(
    merchant.payouts.get(payout, 'payout').reconciliation_status === 'completed',
    'payout',
    'This payout has not been reconciled yet.',
  );
  const items = merchant.payoutItems.where('payout', payout);
  return items.map(({ id }) => merchant.balanceTransactions.get(id)).reverse();
}

const payouts = '/v1/payouts';
const transactions = '/v1/balance_transactions';

export const payoutRoutes = [
  retrieval(payouts, (merchant) => merchant.payouts),

  route('GET', payouts, payoutListing, (merchant, params) =>
    pageOf(
      payouts,
      newestFirst(merchant.payouts),
      params,
      (payout) =>
        matches(params.status, payout.status) &&
        within(params.created, payout.created) &&
        within(params.arrival_date, payout.arrival_date),
    ),
  ),

  retrieval(transactions, (merchant) => merchant.balanceTransactions),

  route('GET', transactions, transactionListing, (merchant, { payout, source, ...params }) =>
    pageOf(
      transactions,
      payout ? carriedBy(merchant, payout) : newestFirst(merchant.balanceTransactions, { source }),
      params,
      (transaction) =>
        matches(source, transaction.source) &&
        matches(params.type, transaction.type) &&
        within(params.created, transaction.created),
    ),
  ),
];
