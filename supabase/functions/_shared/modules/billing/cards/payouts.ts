import { z } from 'zod';
import { isoDate } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { asJson, nothing } from '../../../platform/database.ts';
import { defineJob } from '../../../platform/job.ts';
import { isGone } from './attempts.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

// Pages of a hundred, within a function's processor time.
const PAGES = 5;

const reading = z.object({
  id: z.int(),
  afterId: z.string().nullable(),
  scope: z.union([
    z.object({ payoutId: z.string() }),
    z.object({ from: isoDate, through: isoDate }),
  ]),
});

async function readPage(context: Context, due: z.infer<typeof reading>): Promise<void> {
  const { system } = context;
  const page = await atProcessor(context, (processor) =>
    processor.listMovements(due.scope, due.afterId),
  ).catch((error: unknown) => {
    // It belongs to a former Stripe account, and must not hold up the readings behind it.
    if (isGone(error)) return { movements: [], nextId: null };
    throw error;
  });
  if (!page) return system.call('put_off_stripe_reading', { p_reading_id: due.id }, nothing);
  const args = { p_movements: asJson(page.movements), p_next_id: page.nextId };
  return system.call('store_stripe_movements', { p_reading_id: due.id, ...args }, nothing);
}

/** Copies each finished day's fees and payouts, and what each payout carried. */
export const copyPayouts = defineJob({
  name: 'payouts',
  async run(context) {
    const { system, stripe, deadline } = context;
    let done = 0;
    for (; done < PAGES && !deadline.isNear(); done += 1) {
      const due = stripe && (await system.call('next_stripe_reading', {}, reading.nullable()));
      if (!due) return { done, more: false };
      await readPage(context, due);
    }
    return { done, more: done > 0 };
  },
});
