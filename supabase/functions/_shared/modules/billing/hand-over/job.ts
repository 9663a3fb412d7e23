import { z } from 'zod';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { defineJob } from '../../../platform/job.ts';
import { runBatch } from '../cards/jobs.ts';
import { alertFor } from '../cards/processor.ts';
import { handOver } from './hand-over.ts';
import { handOverRow, type HandOver } from './row.ts';

// Each takes about eight calls to Stripe.
const BATCH = 10;

async function attempt(context: Context, row: HandOver): Promise<boolean> {
  const { subscriptionId } = row;
  try {
    await handOver(context, row);
    return true;
  } catch (error) {
    context.log.error('hand_over_failed', error, { subscriptionId });
    const p_failure = `Its billing is still being taken over from Stripe. ${alertFor(error)}`;
    await context.system.call('put_off_hand_over', { p_id: subscriptionId, p_failure }, nothing);
    return false;
  }
}

/** Takes over the subscriptions that Stripe billed under release 0.1.0. */
export const handOverDue = defineJob({
  name: 'hand-over',
  async run(context) {
    const args = { p_limit: BATCH };
    const due = await context.system.call('list_due_hand_overs', args, z.array(handOverRow));
    return runBatch(context, due, (row) => attempt(context, row), BATCH);
  },
});
