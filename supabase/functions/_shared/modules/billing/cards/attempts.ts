import { z } from 'zod';
import { cents, id, instant } from '../../../contract/fields.ts';
import { formatMoney } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { ProcessorError, type Card, type Outcome, type Processor } from './processor.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

/** A row of `card_attempts`. */
export const attempt = z.object({
  id,
  accountId: id,
  purpose: z.enum(['automatic', 'pay-now', 'signup', 'save-card']),
  status: z.enum(['open', 'succeeded', 'declined', 'closed']),
  amountCents: cents,
  subscriptionId: id.nullable(),
  consent: z.string().nullable(),
  customerId: z.string().nullable(),
  sessionId: z.string().nullable(),
  intentId: z.string().nullable(),
  createdAt: instant,
  /** So young that whoever began it is probably still at work. */
  isUnderWay: z.boolean(),
});
export type Attempt = z.infer<typeof attempt>;

const CLOSED = { state: 'closed' } as const;

const nameOf = (card: Card | null): string | null =>
  card && `${card.brand.charAt(0).toUpperCase()}${card.brand.slice(1)} ${card.last4}`;

function close({ system }: Context, open: Attempt, alert?: string): Promise<undefined> {
  const args = { p_id: open.id, p_stripe_id: open.sessionId ?? open.intentId, p_alert: alert };
  return system.call('close_attempt', args, nothing);
}

/** A page saves a card without making it the one that is charged. */
async function chooseCard(context: Context, customerId: string, card: Card): Promise<void> {
  await atProcessor(context, (processor) => processor.chooseCard(customerId, card.id));
}

export async function storeOutcome(
  context: Context,
  open: Attempt,
  outcome: Outcome,
): Promise<void> {
  const { system } = context;
  const p_attempt_id = open.id;
  switch (outcome.state) {
    case 'paid': {
      const { intentId, amountCents, paidOn, card, customerId } = outcome;
      const saved = open.consent !== null && customerId && card ? { customerId, card } : undefined;
      if (saved) await chooseCard(context, saved.customerId, saved.card);
      return system.call(
        'record_card_payment',
        {
          p_attempt_id,
          p_intent_id: intentId,
          p_amount_cents: amountCents,
          p_paid_on: paidOn,
          p_reference: nameOf(card),
          p_customer_id: saved?.customerId,
          p_card: saved?.card,
        },
        nothing,
      );
    }
    case 'saved': {
      await chooseCard(context, outcome.customerId, outcome.card);
      const args = { p_attempt_id, p_customer_id: outcome.customerId, p_card: outcome.card };
      return system.call('record_saved_card', args, nothing);
    }
    case 'declined': {
      const args = { p_attempt_id, p_code: outcome.code, p_kind: outcome.kind };
      return system.call('record_decline', args, nothing);
    }
    case 'closed':
      return close(context, open);
    case 'pending':
      return;
  }
}

async function ask(
  context: Context,
  { sessionId, intentId }: Attempt,
  page: keyof Pick<Processor, 'lookUpPage' | 'closePage'>,
): Promise<Outcome> {
  if (intentId && !sessionId) {
    return atProcessor(context, (processor) => processor.lookUpCharge(intentId));
  }
  // What has no id stored was never confirmed, nor shown to anyone.
  if (!sessionId) return CLOSED;
  return atProcessor(context, (processor) => processor[page](sessionId));
}

/** Asks Stripe what became of an attempt, and stores that. Nothing is ever charged by this. */
export async function lookUp(context: Context, open: Attempt): Promise<Outcome> {
  const outcome = await ask(context, open, 'lookUpPage');
  await storeOutcome(context, open, outcome);
  return outcome;
}

export const isGone = (error: unknown): boolean => error instanceof ProcessorError && error.isGone;

/** Ends an attempt about which Stripe can no longer be asked. */
export function giveUp(context: Context, open: Attempt): Promise<undefined> {
  const alert =
    `Stripe can no longer be asked whether it took ${formatMoney(open.amountCents)}. ` +
    'Look in its dashboard, and record the payment if it did.';
  return close(context, open, open.amountCents > 0 ? alert : undefined);
}

/** Ends an attempt now, so that another can begin. One that was paid meanwhile is stored as paid. */
export async function endAttempt(context: Context, open: Attempt): Promise<void> {
  const isCharge = open.purpose === 'automatic';
  const underWay = new ApiError(
    409,
    'charge_under_way',
    'A card payment is under way. Please try again in a minute.',
  );
  if (isCharge && open.isUnderWay) throw underWay;
  try {
    const outcome = await ask(context, open, 'closePage');
    if (outcome.state === 'pending') throw underWay;
    await storeOutcome(context, open, outcome);
  } catch (error) {
    if (isCharge || !isGone(error)) throw error;
    await giveUp(context, open);
  }
}

export function openAttempts({ system }: Context, accountId: string): Promise<Attempt[]> {
  return system.call('list_open_attempts', { p_account_id: accountId }, z.array(attempt));
}
