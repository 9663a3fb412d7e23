import { newId, type Merchant } from '../state/merchant.ts';
import type { BalanceTransaction } from '../state/payment-objects.ts';
import { asStripeDate, weekdayAfter } from './bank-days.ts';

type Movement = Pick<
  BalanceTransaction,
  'amount' | 'description' | 'reporting_category' | 'source' | 'type'
> & { fee?: number };

/** A charge's money can be paid out after two weekdays. All else counts at once. */
export function moveBalance(
  merchant: Merchant,
  { fee = 0, ...movement }: Movement,
): BalanceTransaction {
  const now = merchant.now();
  const waits = movement.type === 'charge';
  const dueAt = waits ? weekdayAfter(weekdayAfter(now)) : weekdayAfter(now);
  const detail = { amount: fee, application: null, currency: 'usd', type: 'stripe_fee' };
  const transaction = merchant.balanceTransactions.put({
    id: newId('txn'),
    object: 'balance_transaction',
    ...movement,
    available_on: waits ? asStripeDate(dueAt) : now,
    created: now,
    currency: 'usd',
    fee,
    fee_details: fee
      ? [{ ...detail, description: waits ? 'Stripe processing fees' : 'Dispute fee' }]
      : [],
    net: movement.amount - fee,
    status: waits ? 'pending' : 'available',
  });
  merchant.payoutItems.put({ id: transaction.id, payout: null, dueAt });
  return transaction;
}
