import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import { newObject, type Merchant, type PayoutItem } from '../state/merchant.ts';
import type { Payout } from '../state/payment-objects.ts';
import { moveBalance } from './balance.ts';
import { asStripeDate, fromStripeDate, weekdayAfter } from './bank-days.ts';

export function payoutDueAt(item: PayoutItem): number | null {
  return item.dueAt;
}

export function arrivalDueAt(payout: Payout): number | null {
  return payout.status === 'in_transit' ? fromStripeDate(payout.arrival_date) : null;
}

function dueTransactions(merchant: Merchant): string[] {
  const ids = [];
  for (const { at, row } of merchant.payoutItems.queue(payoutDueAt)) {
    if (at > merchant.now()) break;
    ids.push(row.id);
  }
  return ids;
}

/** Sends all that is available. A balance below zero is taken from the bank, as a negative payout. */
export function payOut(merchant: Merchant): void {
  const ids = dueTransactions(merchant);
  const amount = ids
    .map((id) => merchant.balanceTransactions.update(id, { status: 'available' }).net)
    .reduce((sum, net) => sum + net, 0);
  const nextDay = weekdayAfter(merchant.now());
  if (amount === 0) {
    for (const id of ids) merchant.payoutItems.put({ id, payout: null, dueAt: nextDay });
    return;
  }
  const base = newObject(merchant, 'payout', 'po');
  const description = 'STRIPE PAYOUT';
  const own = moveBalance(merchant, {
    amount: -amount,
    description,
    reporting_category: 'payout',
    source: base.id,
    type: 'payout',
  });
  for (const id of [...ids, own.id]) merchant.payoutItems.put({ id, payout: base.id, dueAt: null });
  const payout = merchant.payouts.put({
    ...base,
    amount,
    arrival_date: asStripeDate(nextDay),
    automatic: true,
    balance_transaction: own.id,
    currency: 'usd',
    description,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    method: 'standard',
    reconciliation_status: 'in_progress',
    status: 'in_transit',
    type: 'bank_account',
  });
  announce(merchant, 'payout.created', payout);
}

export function arrive(merchant: Merchant, { id }: Payout): void {
  const paid = merchant.payouts.update(id, { status: 'paid', reconciliation_status: 'completed' });
  announce(merchant, 'payout.paid', paid);
  announce(merchant, 'payout.reconciliation_completed', paid);
}

/** The money returns to the balance, and goes with the next payout. */
export function failPayout(merchant: Merchant, id: string): void {
  const { amount, status } = merchant.payouts.get(id);
  if (status === 'failed') throw new Refusal('This payout has already failed.');
  const returned = moveBalance(merchant, {
    amount,
    description: 'REFUND FOR PAYOUT',
    reporting_category: 'payout_reversal',
    source: id,
    type: 'payout_failure',
  });
  const failed = merchant.payouts.update(id, {
    failure_balance_transaction: returned.id,
    failure_code: 'could_not_process',
    failure_message: 'The bank could not process this payout.',
    reconciliation_status: 'completed',
    status: 'failed',
  });
  announce(merchant, 'payout.failed', failed);
}
