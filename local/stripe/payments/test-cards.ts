import type { DeclineCode } from './declines.ts';

/** Numbers from Stripe's own list of test cards. */
export const testCards = {
  pays: '4242424242424242',
  mastercard: '5555555555554444',
  declines: '4000000000000002',
  failsLater: '4000000000000341',
  insufficientFunds: '4000000000009995',
  lost: '4000000000009987',
  stolen: '4000000000009979',
  expired: '4000000000000069',
  processingError: '4000000000000119',
  authenticatesOnce: '4000002500003155',
  alwaysAuthenticates: '4000002760003184',
  disputedAsFraud: '4000000000000259',
  disputedAsNotReceived: '4000000000002685',
  inquiry: '4000000000001976',
  refundPending: '4000000000007726',
  refundFails: '4000000000005126',
} as const;

export interface CardBehaviour {
  /** How the payment page describes the card. */
  effect: string;
  brand?: string;
  decline?: DeclineCode;
  /** Starts once the page where the card was entered has taken it. */
  laterDecline?: DeclineCode;
  /** The bank wants the customer to confirm: whenever they are present, or for every charge. */
  authenticates?: 'when-present' | 'always';
  dispute?: { reason: string; inquiry: boolean };
  refund?: 'pending-first' | 'fails-later';
}

export const cardBehaviours = new Map<string, CardBehaviour>([
  [testCards.pays, { effect: 'Pays' }],
  [testCards.mastercard, { effect: 'Pays, as a Mastercard', brand: 'mastercard' }],
  [testCards.declines, { effect: 'Is declined', decline: 'generic_decline' }],
  [testCards.failsLater, { effect: 'Works now, then fails', laterDecline: 'generic_decline' }],
  [testCards.insufficientFunds, { effect: 'Lacks funds', decline: 'insufficient_funds' }],
  [testCards.lost, { effect: 'Was lost', decline: 'lost_card' }],
  [testCards.stolen, { effect: 'Was stolen', decline: 'stolen_card' }],
  [testCards.expired, { effect: 'Is out of date', decline: 'expired_card' }],
  [testCards.processingError, { effect: 'Meets an error', decline: 'processing_error' }],
  [testCards.authenticatesOnce, { effect: 'Bank asks once', authenticates: 'when-present' }],
  [testCards.alwaysAuthenticates, { effect: 'Bank always asks', authenticates: 'always' }],
  [
    testCards.disputedAsFraud,
    { effect: 'Disputed as fraud', dispute: { reason: 'fraudulent', inquiry: false } },
  ],
  [
    testCards.disputedAsNotReceived,
    {
      effect: 'Service disputed',
      dispute: { reason: 'product_not_received', inquiry: false },
    },
  ],
  [
    testCards.inquiry,
    { effect: 'Draws an inquiry', dispute: { reason: 'fraudulent', inquiry: true } },
  ],
  [testCards.refundPending, { effect: 'Refunds take a day', refund: 'pending-first' }],
  [testCards.refundFails, { effect: 'Refunds fail later', refund: 'fails-later' }],
]);
