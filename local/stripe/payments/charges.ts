import { Refusal } from '../refusal.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { Charge, PaymentIntent } from '../state/payment-objects.ts';
import { approval } from './declines.ts';

export const minimumCharge = 50;
export const maximumCharge = 99_999_999;

export function checkAmount(amount: number, param?: string): void {
  if (amount < minimumCharge) {
    throw new Refusal('Amount must be at least $0.50.', { code: 'amount_too_small', param });
  }
  if (amount > maximumCharge) {
    throw new Refusal('Amount must be at most $999,999.99.', { code: 'amount_too_large', param });
  }
}

/** One try of a card. It keeps the card's details, and the intent's metadata, as they were then. */
export function pendingCharge(merchant: Merchant, intent: PaymentIntent, method: string): Charge {
  const { type, card } = merchant.paymentMethods.get(method);
  return {
    ...newObject(merchant, 'charge', 'ch'),
    amount: intent.amount,
    amount_captured: 0,
    amount_refunded: 0,
    balance_transaction: null,
    currency: 'usd',
    customer: intent.customer,
    description: intent.description,
    disputed: false,
    failure_code: null,
    failure_message: null,
    metadata: intent.metadata,
    outcome: null,
    paid: false,
    payment_intent: intent.id,
    payment_method: method,
    payment_method_details: { type, card },
    refunded: false,
    status: 'pending',
  };
}

export function approved(charge: Charge): Charge {
  return {
    ...charge,
    amount_captured: charge.amount,
    outcome: approval,
    paid: true,
    status: 'succeeded',
  };
}

/** The paid charge with this id, or behind the PaymentIntent with this id. */
export function paidCharge(merchant: Merchant, id: string, param: string): Charge {
  const charge = id.startsWith('pi_')
    ? merchant.charges.find(merchant.paymentIntents.get(id, param).latest_charge ?? '')
    : merchant.charges.get(id, param);
  if (charge?.status === 'succeeded') return charge;
  throw new Refusal(`${id} does not have a successful charge.`, { param });
}
