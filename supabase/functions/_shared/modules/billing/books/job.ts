import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { asJson, nothing } from '../../../platform/database.ts';
import { defineJob } from '../../../platform/job.ts';
import { planRun, type BillingRun } from './billing-run.ts';
import { booksToBill } from './books.ts';

// A transaction locks this many accounts, and so keeps the office waiting a moment at most.
const IN_A_TRANSACTION = 50;
// With a call every ten seconds, this bills 3,000 accounts a minute, within a function's processor time.
const IN_A_CALL = 500;
const START_FOR_MS = 8_000;

const unparsed = z.array(z.looseObject({ accountId: id }));

async function planEach(context: Context, due: z.infer<typeof unparsed>): Promise<BillingRun[]> {
  const runs: BillingRun[] = [];
  for (const books of due) {
    try {
      runs.push(planRun(booksToBill.parse(books)));
    } catch (error) {
      const { accountId } = books;
      context.log.error('billing_failed', error, { accountId });
      const p_message = 'Billing stopped with an error. We keep trying.';
      await context.system.call('fail_billing', { p_account_id: accountId, p_message }, nothing);
    }
  }
  return runs;
}

/** Statements, late fees, ends of service and moves. It never calls Stripe. */
export const billDueAccounts = defineJob({
  name: 'invoices',
  async run(context) {
    const { system } = context;
    const stopAt = performance.now() + START_FOR_MS;
    let done = 0;
    while (done < IN_A_CALL && performance.now() < stopAt) {
      const due = await system.call('open_due_books', { p_limit: IN_A_TRANSACTION }, unparsed);
      if (due.length === 0) return { done, more: false };
      const runs = await planEach(context, due);
      const billed = await system.call('bill_accounts', { p_runs: asJson(runs) }, z.int());
      if (billed === 0) return { done, more: false };
      done += billed;
    }
    return { done, more: true };
  },
});
