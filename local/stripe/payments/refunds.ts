import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import { newId, type Merchant } from '../state/merchant.ts';
import type { Charge, Refund } from '../state/payment-objects.ts';
import { moveBalance } from './balance.ts';
import { midnightAfter } from './bank-days.ts';
import { behaviourOf } from './cards.ts';

function addRefunded(merchant: Merchant, id: string, amount: number): Charge {
  const charge = merchant.charges.get(id);
  const total = charge.amount_refunded + amount;
  return merchant.charges.update(id, { amount_refunded: total, refunded: total === charge.amount });
}

/** Stripe keeps its fee on the charge. */
function withdraw(merchant: Merchant, { id, amount }: Pick<Refund, 'amount' | 'id'>): string {
  return moveBalance(merchant, {
    amount: -amount,
    description: 'REFUND FOR CHARGE',
    reporting_category: 'refund',
    source: id,
    type: 'refund',
  }).id;
}

function checkRefundable(merchant: Merchant, charge: Charge, amount: number): void {
  const left = charge.amount - charge.amount_refunded;
  if (left === 0) {
    throw new Refusal(`Charge ${charge.id} has already been refunded.`, {
      code: 'charge_already_refunded',
    });
  }
  if (merchant.disputes.where('charge', charge.id).some((one) => !one.is_charge_refundable)) {
    throw new Refusal(`Charge ${charge.id} has been charged back, and cannot be refunded.`, {
      code: 'charge_disputed',
    });
  }
  if (amount > left) {
    throw new Refusal(`The refund (${amount}) is more than is left of the charge (${left}).`, {
      param: 'amount',
    });
  }
}

export function createRefund(
  merchant: Merchant,
  charge: Charge,
  details: Pick<Refund, 'metadata' | 'reason'> & { amount?: number },
): Refund {
  const { amount = charge.amount - charge.amount_refunded } = details;
  checkRefundable(merchant, charge, amount);
  const id = newId('re');
  const { refund: behaviour } = behaviourOf(merchant, charge.payment_method);
  const lacksFunds = Boolean(merchant.slowPayers.find(charge.customer ?? ''));
  const pending = lacksFunds || behaviour === 'pending-first';
  const refund = merchant.refunds.put({
    id,
    object: 'refund',
    ...details,
    amount,
    balance_transaction: lacksFunds ? null : withdraw(merchant, { id, amount }),
    charge: charge.id,
    created: merchant.now(),
    currency: 'usd',
    customer: charge.customer,
    payment_intent: charge.payment_intent,
    status: pending ? 'pending' : 'succeeded',
    ...(pending && { pending_reason: lacksFunds ? 'insufficient_funds' : 'processing' }),
  });
  if (behaviour && !lacksFunds) {
    const status = pending ? 'succeeded' : 'failed';
    merchant.refundOutcomes.put({ id, status, dueAt: midnightAfter(merchant.now()) });
  }
  announce(merchant, 'refund.created', refund);
  announce(merchant, 'charge.refunded', addRefunded(merchant, charge.id, amount));
  return refund;
}

function fail(merchant: Merchant, refund: Refund): Partial<Refund> {
  addRefunded(merchant, refund.charge, -refund.amount);
  if (!refund.balance_transaction) return { failure_reason: 'insufficient_funds' };
  const returned = moveBalance(merchant, {
    amount: refund.amount,
    description: 'REFUND FAILURE',
    reporting_category: 'refund_failure',
    source: refund.id,
    type: 'refund_failure',
  });
  return { failure_balance_transaction: returned.id, failure_reason: 'expired_or_canceled_card' };
}

/** A pending refund can end either way, and one that succeeded can still fail. */
export function finishRefund(merchant: Merchant, id: string, status: 'succeeded' | 'failed'): void {
  const refund = merchant.refunds.get(id);
  if (refund.status === 'failed' || refund.status === status) {
    throw new Refusal(`This refund has already ${refund.status}.`);
  }
  merchant.refundOutcomes.remove(id);
  const changes =
    status === 'failed'
      ? fail(merchant, refund)
      : { balance_transaction: refund.balance_transaction ?? withdraw(merchant, refund) };
  const finished = merchant.refunds.update(id, { ...changes, pending_reason: undefined, status });
  announce(merchant, 'refund.updated', finished, { status: refund.status });
  announce(merchant, 'charge.refund.updated', finished, { status: refund.status });
  if (status === 'failed') announce(merchant, 'refund.failed', finished);
}
