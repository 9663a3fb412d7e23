import { z } from 'zod';
import { lastOfMonth } from '../../../domain/island-date.ts';
import { schedule } from '../../../domain/schedule/schedule.ts';
import { todayOf } from '../../../domain/schedule/timeline.ts';
import type { Database } from '../../../platform/database.ts';
import { defineJob } from '../../../platform/job.ts';
import { facts } from '../../pickups/index.ts';

// A transaction locks this many accounts, and so keeps the office waiting a moment at most.
const IN_A_TRANSACTION = 50;
const START_FOR_MS = 8_000;

/**
 * Each subscription's regular pickups from today to the end of the month, skipped or not. With the
 * stored ones they are what the month's price is shared among.
 */
export async function comingPickups(
  system: Database,
  stormId: string,
): Promise<Record<string, number>> {
  const known = await system.call('get_storm_credit_facts', { p_id: stormId }, facts);
  const today = todayOf(known);
  const stopsOf = schedule({ from: today, to: lastOfMonth(today) }, known.closures);
  return Object.fromEntries(
    known.services.map((service) => [
      service.id,
      stopsOf(service).filter(({ kinds }) => kinds.includes('regular') || kinds.includes('first'))
        .length,
    ]),
  );
}

export const postStormCredits = defineJob({
  name: 'storm-credits',
  async run({ system }) {
    const stopAt = performance.now() + START_FOR_MS;
    let done = 0;
    while (performance.now() < stopAt) {
      const posted = await system.call(
        'post_storm_credits',
        { p_limit: IN_A_TRANSACTION },
        z.int(),
      );
      done += posted;
      if (posted < IN_A_TRANSACTION) return { done, more: false };
    }
    return { done, more: true };
  },
});
