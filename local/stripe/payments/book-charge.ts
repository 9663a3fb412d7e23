import { announce } from '../state/events.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Charge } from '../state/payment-objects.ts';
import { moveBalance } from './balance.ts';
import { behaviourOf } from './cards.ts';
import { openDispute } from './disputes.ts';

/** Stripe's list price for a US card: 2.9% and 30 cents. */
function feeOn(amount: number): number {
  return Math.round((amount * 29) / 1000) + 30;
}

export function bookingDueAt(charge: Charge): number | null {
  return charge.status === 'succeeded' && !charge.balance_transaction ? charge.created : null;
}

/** Follows the call that made the charge, whose answer therefore has no balance transaction. */
export function bookCharge(merchant: Merchant, charge: Charge): void {
  const { id } = moveBalance(merchant, {
    amount: charge.amount,
    description: charge.description,
    fee: feeOn(charge.amount),
    reporting_category: 'charge',
    source: charge.id,
    type: 'charge',
  });
  const booked = merchant.charges.update(charge.id, { balance_transaction: id });
  announce(merchant, 'charge.updated', booked, { balance_transaction: null });
  const { dispute } = behaviourOf(merchant, charge.payment_method);
  if (dispute) openDispute(merchant, booked, dispute);
}
