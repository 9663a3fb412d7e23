import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { Charge, PaymentIntent } from '../state/payment-objects.ts';
import { declineFor, setDecline } from './cards.ts';
import { approved, pendingCharge } from './charges.ts';
import { declineError, declineOutcome, type DeclineCode } from './declines.ts';

export type IntentDetails = Partial<PaymentIntent> & Pick<PaymentIntent, 'amount'>;

export function newIntent(merchant: Merchant, details: IntentDetails): PaymentIntent {
  return {
    ...newObject(merchant, 'payment_intent', 'pi'),
    allowed_payment_method_types: null,
    amount_received: 0,
    canceled_at: null,
    cancellation_reason: null,
    currency: 'usd',
    customer: null,
    description: null,
    last_payment_error: null,
    latest_charge: null,
    next_action: null,
    payment_method: null,
    receipt_email: null,
    setup_future_usage: null,
    statement_descriptor_suffix: null,
    status: details.payment_method ? 'requires_confirmation' : 'requires_payment_method',
    ...details,
  };
}

export function createIntent(merchant: Merchant, details: IntentDetails): PaymentIntent {
  const intent = merchant.paymentIntents.put(newIntent(merchant, details));
  return announce(merchant, 'payment_intent.created', intent);
}

export function isUnpaid({ status }: PaymentIntent): boolean {
  return status.startsWith('requires_');
}

export function unexpectedState(intent: PaymentIntent, verb: string): Refusal {
  return new Refusal(`You cannot ${verb} this PaymentIntent: its status is ${intent.status}.`, {
    code: 'payment_intent_unexpected_state',
    payment_intent: intent,
  });
}

function succeed(merchant: Merchant, charge: Charge): PaymentIntent {
  announce(merchant, 'charge.succeeded', merchant.charges.put(approved(charge)));
  const intent = merchant.paymentIntents.update(charge.payment_intent, {
    amount_received: charge.amount,
    status: 'succeeded',
  });
  return announce(merchant, 'payment_intent.succeeded', intent);
}

/** A declined intent forgets its card, so the next confirmation must name one. */
function decline(merchant: Merchant, charge: Charge, code: DeclineCode): PaymentIntent {
  const error = declineError(code);
  const failed = merchant.charges.put({
    ...charge,
    failure_code: error.code,
    failure_message: error.message,
    outcome: declineOutcome(code),
    status: 'failed',
  });
  announce(merchant, 'charge.failed', failed);
  const method = merchant.paymentMethods.get(charge.payment_method);
  if (error.advice_code === 'do_not_try_again') {
    setDecline(merchant, method.id, 'previously_declined_do_not_retry');
  }
  const intent = merchant.paymentIntents.update(charge.payment_intent, {
    last_payment_error: { ...error, charge: charge.id, payment_method: method },
    payment_method: null,
    status: 'requires_payment_method',
  });
  return announce(merchant, 'payment_intent.payment_failed', intent);
}

export interface Attempt {
  card: string;
  /** The customer was present, and confirmed if the bank asked. */
  authenticated: boolean;
  /** A charge that is not declined stays `processing` until `finishProcessing`. */
  slow?: boolean;
}

export function tryCard(merchant: Merchant, id: string, attempt: Attempt): PaymentIntent {
  const charge = pendingCharge(merchant, merchant.paymentIntents.get(id), attempt.card);
  const intent = merchant.paymentIntents.update(id, {
    last_payment_error: null,
    latest_charge: charge.id,
    next_action: null,
    payment_method: attempt.card,
    status: 'processing',
  });
  const code = declineFor(merchant, attempt.card, attempt.authenticated);
  if (code) return decline(merchant, charge, code);
  if (!attempt.slow) return succeed(merchant, charge);
  announce(merchant, 'charge.pending', merchant.charges.put(charge));
  return announce(merchant, 'payment_intent.processing', intent);
}

export function finishProcessing(
  merchant: Merchant,
  id: string,
  code?: DeclineCode,
): PaymentIntent {
  const intent = merchant.paymentIntents.get(id);
  if (intent.status !== 'processing') throw unexpectedState(intent, 'finish');
  const charge = merchant.charges.get(intent.latest_charge ?? '');
  return code ? decline(merchant, charge, code) : succeed(merchant, charge);
}

export function cancelIntent(
  merchant: Merchant,
  id: string,
  reason: PaymentIntent['cancellation_reason'],
): PaymentIntent {
  const intent = merchant.paymentIntents.get(id);
  if (!isUnpaid(intent)) throw unexpectedState(intent, 'cancel');
  const canceled = merchant.paymentIntents.update(id, {
    canceled_at: merchant.now(),
    cancellation_reason: reason,
    next_action: null,
    status: 'canceled',
  });
  return announce(merchant, 'payment_intent.canceled', canceled);
}
