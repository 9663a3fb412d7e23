import pLimit from 'p-limit';
import { z } from 'zod';
import { id, isoDate } from '../../../contract/fields.ts';
import { addDays, islandInstant } from '../../../domain/island-date.ts';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { defineJob, type JobResult } from '../../../platform/job.ts';
import { attempt, giveUp, isGone, lookUp, type Attempt } from './attempts.ts';
import { chargeCard } from './charge-card.ts';
import { alertFor } from './processor.ts';
import { readReversals, sendRefunds } from './refunds.ts';

// Few at a time, for Stripe's rate limit and a function's processor time.
const BATCH = 25;
const AT_ONCE = 4;

// A refund can fail for 30 days after it was made, and a dispute can take four months.
const REFUND_DAYS = 35;
const DISPUTE_DAYS = 180;

export async function runBatch<Item>(
  { deadline }: Context,
  due: Item[],
  work: (item: Item) => Promise<boolean>,
  fullBatch = BATCH,
): Promise<JobResult> {
  const outcomes = await pLimit(AT_ONCE).map(due, (item) => !deadline.isNear() && work(item));
  const done = outcomes.filter(Boolean).length;
  return { done, more: done > 0 && due.length === fullBatch };
}

async function follow(context: Context, open: Attempt): Promise<boolean> {
  const putOff = (failure?: string): Promise<undefined> =>
    context.system.call('put_off_look_up', { p_id: open.id, p_failure: failure }, nothing);
  try {
    if ((await lookUp(context, open)).state === 'pending') await putOff();
    return true;
  } catch (error) {
    if (isGone(error) && open.purpose !== 'automatic') await giveUp(context, open);
    else await putOff(alertFor(error));
    return false;
  }
}

/** Pages that have run out, charges whose outcome is unknown, and refunds that wait for Stripe. */
export const followOpenAttempts = defineJob({
  name: 'checkouts',
  async run(context) {
    const due = await context.system.call(
      'list_due_attempts',
      { p_limit: BATCH },
      z.array(attempt),
    );
    const { done, more } = await runBatch(context, due, (open) => follow(context, open));
    return { done: done + (await sendRefunds(context)), more };
  },
});

const dueCards = z.array(z.object({ accountId: id, customerId: z.string().nullable() }));

export const chargeDueCards = defineJob({
  name: 'cards',
  async run(context) {
    const due = await context.system.call('list_due_cards', { p_limit: BATCH }, dueCards);
    return runBatch(context, due, (each) => chargeCard(context, each.accountId, each.customerId));
  },
});

const dueReconciliation = z.object({ today: isoDate, lastDay: isoDate }).nullable();

/** Once a day, for the whole business: the refunds and disputes whose events were lost. */
export const reconcile = defineJob({
  name: 'reconciliation',
  async run(context) {
    const { system, stripe } = context;
    const due = stripe && (await system.call('get_due_reconciliation', {}, dueReconciliation));
    if (!due) return { done: 0, more: false };
    const daysBack = (days: number): { since: Date } => ({
      since: islandInstant(addDays(due.lastDay, -days)),
    });
    const done = await readReversals(context, daysBack(REFUND_DAYS), daysBack(DISPUTE_DAYS));
    await system.call('record_reconciliation', { p_day: due.today }, nothing);
    return { done, more: false };
  },
});
