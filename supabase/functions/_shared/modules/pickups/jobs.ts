import { z } from 'zod';
import { schedule } from '../../domain/schedule/schedule.ts';
import { nothing } from '../../platform/database.ts';
import { defineJob } from '../../platform/job.ts';
import { dateRange, facts } from './facts.ts';

const BATCH = 500;
const unstored = facts.extend({ range: dateRange }).nullable();

/**
 * Stores each day's stops once the day is over. A late run stores the same stops, since a change of
 * route or plan never alters past days.
 */
export const storePickups = defineJob({
  name: 'pickups',
  async run({ system }) {
    const batch = await system.call('get_unstored_facts', { p_limit: BATCH }, unstored);
    if (!batch) return { done: 0, more: false };

    const stopsOf = schedule(batch.range, batch.closures);
    const stops = batch.services.flatMap((service) =>
      stopsOf(service)
        .filter(({ date }) => date > service.storedThrough)
        .map((stop) => ({ subscriptionId: service.id, ...stop })),
    );
    const ids = batch.services.map(({ id }) => id);
    const args = { p_ids: ids, p_through: batch.range.to, p_stops: stops };
    await system.call('store_pickups', args, nothing);
    return { done: ids.length, more: true };
  },
});

export const announceMisses = defineJob({
  name: 'missed-pickups',
  async run({ system }) {
    const done = await system.call('announce_misses', { p_limit: BATCH }, z.int());
    return { done, more: done === BATCH };
  },
});
