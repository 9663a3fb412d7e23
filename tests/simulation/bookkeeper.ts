import { isDeepStrictEqual } from 'node:util';
import { getToday } from '../../supabase/functions/_shared/contract/reports/dashboard.ts';
import {
  closeMonth,
  listMonths,
} from '../../supabase/functions/_shared/contract/reports/months.ts';
import { auditMonth } from '../support/books.ts';
import type { World } from './world.ts';

export function createBookkeeper(world: World) {
  const { stack, admin, count, report } = world;
  const asClosed = new Map<string, Awaited<ReturnType<typeof auditMonth>>>();
  const months = async () => (await admin.call(listMonths)).toReversed();

  return {
    /** Closes early, and sometimes before Stripe was read, so that plenty is dated in a closed month. */
    async closeWhatHasEnded() {
      const { monthToClose } = await admin.call(getToday);
      if (!monthToClose) return;
      if (asClosed.size % 2 === 1) await stack.runJobs('payouts');
      await admin.call(closeMonth, { params: { month: monthToClose }, query: {} });
      for (const { month, status } of await months()) {
        if (status !== 'closed' || asClosed.has(month)) continue;
        asClosed.set(month, await auditMonth(admin, month));
        count('month closed');
      }
    },

    async audit() {
      await stack.runJobs('payouts');
      let carriedOver = 0;
      for (const { month } of await months()) {
        const books = await auditMonth(admin, month);
        const { receivables, stripe } = books.packet;
        books.faults.forEach((fault) => report(fault));
        if (receivables.openingCents !== carriedOver) {
          report(`${month} opens with ${receivables.openingCents}, not with ${carriedOver}.`);
        }
        if (asClosed.has(month) && !isDeepStrictEqual(books, asClosed.get(month))) {
          report(`The packet or the journal of ${month} has changed since it was closed.`);
        }
        carriedOver = receivables.closingCents;
        count('payout matched', stripe.payouts.filter(({ carried }) => carried).length);
      }
      const [{ late }] = await stack.sql(
        'select count(*)::int as late from entries where booked_on > received_on',
      );
      count('payment dated in a closed month', late);
    },
  };
}
