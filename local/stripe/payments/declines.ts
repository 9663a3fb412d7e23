import type Stripe from 'stripe';
import { z } from 'zod';
import type { PaymentError } from '../state/payment-objects.ts';

export const declineCode = z.enum([
  'generic_decline',
  'do_not_honor',
  'insufficient_funds',
  'processing_error',
  'expired_card',
  'incorrect_number',
  'authentication_required',
  'do_not_try_again',
  'lost_card',
  'pickup_card',
  'stolen_card',
  'revocation_of_authorization',
  'revocation_of_all_authorizations',
  'transaction_not_allowed',
  'highest_risk_level',
  'previously_declined_do_not_retry',
]);
export type DeclineCode = z.infer<typeof declineCode>;

interface Decline {
  advice?: 'confirm_card_data' | 'do_not_try_again' | 'try_again_later';
  /** The card network's own code. A charge that Stripe blocks never reaches the network. */
  network?: string;
  /** The error's `code`, where it is not `card_declined`. */
  code?: string;
  message?: string;
}

const declines: Record<DeclineCode, Decline> = {
  generic_decline: { advice: 'try_again_later', network: '01' },
  do_not_honor: { advice: 'try_again_later', network: '05' },
  insufficient_funds: {
    advice: 'try_again_later',
    network: '51',
    message: 'Your card has insufficient funds.',
  },
  processing_error: {
    advice: 'try_again_later',
    network: '96',
    code: 'processing_error',
    message: 'An error occurred while processing your card.',
  },
  expired_card: {
    advice: 'confirm_card_data',
    network: '54',
    code: 'expired_card',
    message: 'Your card has expired.',
  },
  incorrect_number: {
    advice: 'confirm_card_data',
    network: '14',
    code: 'incorrect_number',
    message: 'Your card number is incorrect.',
  },
  authentication_required: {
    network: '1A',
    code: 'authentication_required',
    message: 'Your card was declined. This transaction requires authentication.',
  },
  do_not_try_again: { advice: 'do_not_try_again', network: '46' },
  lost_card: { advice: 'do_not_try_again', network: '41' },
  pickup_card: { advice: 'do_not_try_again', network: '04' },
  stolen_card: { advice: 'do_not_try_again', network: '43' },
  revocation_of_authorization: { advice: 'do_not_try_again', network: 'R1' },
  revocation_of_all_authorizations: { advice: 'do_not_try_again', network: 'R3' },
  transaction_not_allowed: { advice: 'do_not_try_again', network: '57' },
  highest_risk_level: {},
  previously_declined_do_not_retry: {},
};

export function declineError(decline: DeclineCode): PaymentError {
  const { advice, network, code, message } = declines[decline];
  return {
    type: 'card_error',
    code: code ?? 'card_declined',
    message: message ?? 'Your card was declined.',
    // Stripe's own block shows only in the charge's outcome.
    decline_code: decline === 'previously_declined_do_not_retry' ? 'generic_decline' : decline,
    advice_code: advice,
    network_decline_code: network,
  };
}

export const approval: Stripe.Charge.Outcome = {
  type: 'authorized',
  reason: null,
  advice_code: null,
  network_advice_code: null,
  network_decline_code: null,
  network_status: 'approved_by_network',
  seller_message: 'Payment complete.',
};

export function declineOutcome(decline: DeclineCode): Stripe.Charge.Outcome {
  const { advice, network } = declines[decline];
  return {
    type: network ? 'issuer_declined' : 'blocked',
    reason: decline,
    advice_code: advice ?? null,
    network_advice_code: null,
    network_decline_code: network ?? null,
    network_status: network ? 'declined_by_network' : 'not_sent_to_network',
    seller_message: network ? 'The bank declined this payment.' : 'Stripe blocked this payment.',
  };
}
