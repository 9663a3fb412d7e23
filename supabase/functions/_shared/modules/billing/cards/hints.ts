import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { billNow } from '../books/bill-now.ts';
import { attempt, lookUp, type Attempt } from './attempts.ts';
import { readCard } from './charge-card.ts';
import { readReversals, sendRefunds } from './refunds.ts';

/** Stores what became of a page or a charge, and does what follows from it. */
export async function finishAttempt(context: Context, open: Attempt): Promise<void> {
  const { state } = await lookUp(context, open);
  if (state !== 'paid' && state !== 'saved') return;
  if (open.purpose === 'signup') await sendRefunds(context, open.accountId);
  await billNow(context, open.accountId);
}

export async function followAttempt(context: Context, attemptId: string): Promise<void> {
  const found = await context.system.call('find_attempt', { p_id: attemptId }, attempt.nullable());
  if (found?.status !== 'open') return;
  // Whoever began it is about to store its outcome or its id. Should they die first, a job looks.
  if (found.isUnderWay && !found.sessionId) return;
  await finishAttempt(context, found);
}

export async function followCard(context: Context, customerId: string): Promise<void> {
  const { system } = context;
  const accountId = await system.call(
    'find_card_holder',
    { p_customer_id: customerId },
    id.nullable(),
  );
  if (!accountId) return;
  const card = await readCard(context, accountId, customerId);
  const args = { p_account_id: accountId, p_customer_id: customerId, p_card: card };
  await system.call('store_card', args, nothing);
  await billNow(context, accountId);
}

export async function followCharge(context: Context, intentId: string): Promise<void> {
  const isOurs = await context.system.call('is_our_charge', { p_intent_id: intentId }, z.boolean());
  if (isOurs) await readReversals(context, { intentId });
}
