import type Stripe from 'stripe';
import { islandDate, lastOfMonth } from '../../../../domain/island-date.ts';
import { fromStripeTime, idOf } from '../../../../platform/stripe.ts';
import type { Card, DeclineKind, Outcome } from '../processor.ts';

// The card networks forbid another try after these.
const HARD_DECLINES = [
  'highest_risk_level',
  'incorrect_number',
  'lost_card',
  'pickup_card',
  'revocation_of_all_authorizations',
  'revocation_of_authorization',
  'stolen_card',
  'transaction_not_allowed',
];

export const INTENT_DETAILS = ['latest_charge', 'payment_method'];

export function cardOf(method: string | Stripe.PaymentMethod | null | undefined): Card | null {
  if (typeof method !== 'object' || !method?.card) return null;
  const { brand, last4, exp_month, exp_year } = method.card;
  const expiresOn = lastOfMonth(`${exp_year}-${String(exp_month).padStart(2, '0')}-01`);
  return { id: method.id, brand, last4, expiresOn };
}

interface Decline {
  code?: string;
  decline_code?: string;
  advice_code?: string;
}

function kindOf(code: string, advice: string | undefined): DeclineKind {
  if (code === 'authentication_required') return 'present';
  return advice === 'do_not_try_again' || HARD_DECLINES.includes(code) ? 'hard' : 'soft';
}

export function declined({ code, decline_code, advice_code }: Decline): Outcome {
  const cause = [decline_code, code].find(Boolean) ?? 'card_declined';
  return { state: 'declined', code: cause, kind: kindOf(cause, advice_code) };
}

/** Takes an intent with its `INTENT_DETAILS`. */
export function outcomeOfIntent(intent: Stripe.PaymentIntent): Outcome {
  const { status, latest_charge: charge, last_payment_error: error } = intent;
  if (status === 'succeeded') {
    const paidAt = typeof charge === 'object' && charge ? charge.created : intent.created;
    return {
      state: 'paid',
      intentId: intent.id,
      amountCents: intent.amount_received,
      paidOn: islandDate(fromStripeTime(paidAt)),
      card: cardOf(intent.payment_method),
      customerId: idOf(intent.customer) ?? null,
    };
  }
  if (status === 'canceled') return { state: 'closed' };
  if (status === 'requires_action') return declined({ code: 'authentication_required' });
  if (status === 'requires_payment_method' && error) return declined(error);
  return { state: 'pending', url: null };
}

export const SESSION_DETAILS = [
  ...INTENT_DETAILS.map((field) => `payment_intent.${field}`),
  'setup_intent.payment_method',
];

/** Takes a session with its `SESSION_DETAILS`. A complete one is not always a paid one. */
export function outcomeOfSession(session: Stripe.Checkout.Session): Outcome {
  const { status, payment_intent: payment, setup_intent: setup } = session;
  if (status === 'open') return { state: 'pending', url: session.url };
  if (status === 'complete' && typeof payment === 'object' && payment) {
    const outcome = outcomeOfIntent(payment);
    return outcome.state === 'declined' ? { state: 'closed' } : outcome;
  }
  const isSaved = typeof setup === 'object' && setup?.status === 'succeeded';
  const card = isSaved ? cardOf(setup.payment_method) : null;
  const customerId = idOf(session.customer);
  return card && customerId ? { state: 'saved', card, customerId } : { state: 'closed' };
}
