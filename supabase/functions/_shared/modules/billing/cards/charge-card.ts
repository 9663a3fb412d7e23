import { z } from 'zod';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { attempt, lookUp, storeOutcome } from './attempts.ts';
import { alertFor, type Card } from './processor.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

const started = attempt.extend({ accountNumber: z.int() }).nullable();

/** The card that Stripe has for the account now, which the customer can change there at any time. */
export async function readCard(
  context: Context,
  accountId: string,
  customerId: string,
): Promise<Card | null> {
  const card = await atProcessor(context, (processor) => processor.readCard(customerId));
  if (card === undefined) {
    const args = { p_account_id: accountId, p_customer_id: customerId };
    await context.system.call('forget_stripe_customer', args, nothing);
  }
  return card ?? null;
}

async function charge(
  context: Context,
  accountId: string,
  customerId: string | null,
): Promise<void> {
  const { system } = context;
  const card = customerId ? await readCard(context, accountId, customerId) : null;
  const args = { p_account_id: accountId, p_customer_id: customerId, p_card: card };
  const open = await system.call('start_card_charge', args, started);
  if (!open || !card || !customerId) return;

  try {
    const intentId = await atProcessor(context, (processor) =>
      processor.prepareCharge({
        attemptId: open.id,
        customerId,
        cardId: card.id,
        amountCents: open.amountCents,
        description: `Account ${open.accountNumber}`,
      }),
    );
    open.intentId = intentId;
    if (!(await system.call('store_intent', { p_id: open.id, p_intent_id: intentId }, z.boolean())))
      return;
    const outcome = await atProcessor(context, (processor) => processor.confirmCharge(intentId));
    await storeOutcome(context, open, outcome);
  } catch (error) {
    // The outcome is unknown, so it is looked up and never repeated. If this fails too, a job does it.
    if ((await lookUp(context, open)).state === 'closed') throw error;
  }
}

/** Charges what is due to the saved card, in three calls to Stripe. False if that failed. */
export async function chargeCard(
  context: Context,
  accountId: string,
  customerId: string | null,
): Promise<boolean> {
  try {
    await charge(context, accountId, customerId);
    return true;
  } catch (error) {
    context.log.error('charge_failed', error, { accountId });
    const args = { p_account_id: accountId, p_message: alertFor(error) };
    await context.system.call('fail_card_charge', args, nothing);
    return false;
  }
}
