import { z } from 'zod';
import { isoDate } from '../../../contract/fields.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import type { Cents } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';

export const card = z.object({
  id: z.string(),
  brand: z.string(),
  last4: z.string(),
  /** Release 0.1.0 did not store it. */
  expiresOn: isoDate.nullable().default(null),
});
export type Card = z.infer<typeof card>;

/** A soft decline is tried again, a hard one is not, and `present` wants the customer there. */
export type DeclineKind = 'soft' | 'hard' | 'present';

/** What became of a charge or a page. */
export type Outcome =
  | {
      state: 'paid';
      intentId: string;
      amountCents: Cents;
      paidOn: IslandDate;
      card: Card | null;
      customerId: string | null;
    }
  | { state: 'saved'; card: Card; customerId: string }
  | { state: 'declined'; code: string; kind: DeclineKind }
  /** Still able to take money. A page that can be visited has its address. */
  | { state: 'pending'; url: string | null }
  | { state: 'closed' };

export interface Charge {
  attemptId: string;
  customerId: string;
  cardId: string;
  amountCents: Cents;
  description: string;
}

export interface Page {
  attemptId: string;
  /** For whoever looks in the dashboard: the id of the signup, or else of the account. */
  reference: string;
  /** With no lines, the page only saves a card. */
  lines: readonly { description: string; amountCents: Cents }[];
  savesCard: boolean;
  /** The page shows this customer's saved card, so only a signed-in visitor's page may name one. */
  customerId: string | null;
  email: string | null;
  message: string;
  expiresAt: Date;
  successUrl: string;
  cancelUrl: string;
}

export interface Refund {
  id: string;
  intentId: string;
  amountCents: Cents;
  hasFailed: boolean;
  /** Our reversal, if we asked for the refund. */
  entryId: string | null;
}

export interface Dispute {
  id: string;
  intentId: string;
  isInquiry: boolean;
  /** Oldest first. Negative where money was taken from us. */
  movements: { id: string; amountCents: Cents }[];
}

/** One charge, or all since a moment. */
export type Scope = { intentId: string } | { since: Date };

/** Anything that changed our balance at the processor, by its amount less its fee. */
export interface Movement {
  id: string;
  /** A payment is money to or from a customer: a charge, a refund or a dispute. */
  kind: 'payment' | 'fee' | 'payout' | 'other';
  date: IslandDate;
  amountCents: Cents;
  feeCents: Cents;
  /** The id of the charge, refund, dispute or payout. */
  sourceId: string | null;
  intentId: string | null;
  /** When a payout is expected at the bank. Null for one that came back. */
  arrivesOn: IslandDate | null;
}

/** All that billing asks of whoever saves cards and moves money. */
export interface Processor {
  /** The card that the customer has chosen. Undefined if there is no such customer any more. */
  readCard(customerId: string): Promise<Card | null | undefined>;
  chooseCard(customerId: string, cardId: string): Promise<void>;
  /** Gives the id of an intent, which takes no money until it is confirmed. */
  prepareCharge(charge: Charge): Promise<string>;
  confirmCharge(intentId: string): Promise<Outcome>;
  /** An intent that was never confirmed is cancelled, so the answer holds for good. */
  lookUpCharge(intentId: string): Promise<Outcome>;
  openPage(page: Page): Promise<{ sessionId: string; url: string }>;
  lookUpPage(sessionId: string): Promise<Outcome>;
  /** A page that was completed first gives that outcome. */
  closePage(sessionId: string): Promise<Outcome>;
  /** Where the customer changes their card. */
  portalUrl(customerId: string, returnUrl: string): Promise<string>;
  /** A refusal is given as a refund that has failed. */
  refund(request: { entryId: string; intentId: string; amountCents: Cents }): Promise<Refund>;
  listRefunds(scope: Scope): Promise<Refund[]>;
  listDisputes(scope: Scope): Promise<Dispute[]>;
  /** A page of some days' movements, or of those that a payout carried: null until that is known. */
  listMovements(
    scope: { from: IslandDate; through: IslandDate } | { payoutId: string },
    afterId: string | null,
  ): Promise<{ movements: Movement[]; nextId: string | null } | null>;
}

const WAY_OUT =
  ' Check the Stripe key. If that Stripe account is gone for good, choose Bill by Invoice.';

/** A call to the processor that has no outcome. */
export class ProcessorError extends ApiError {
  /** For the dashboard. */
  readonly alert: string;
  /** There is no key, or the key knows nothing of what we asked for. An outage never looks so. */
  readonly isGone: boolean;

  constructor(cause: string, isGone: boolean) {
    const message =
      'We could not reach Stripe, our card processor. Please try again in a few minutes.';
    super(503, 'stripe_unavailable', message);
    this.alert = `${cause} We keep trying.${isGone ? WAY_OUT : ''}`;
    this.isGone = isGone;
  }
}

export function alertFor(failure: unknown): string {
  if (failure instanceof ProcessorError) return failure.alert;
  return 'Billing stopped with an error. We keep trying.';
}
