import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { priceOfStop } from '../../domain/calendars/checkouts.ts';
import { islandDate } from '../../domain/island-date.ts';
import { timeline } from '../../domain/schedule/timeline.ts';
import { nothing } from '../../platform/database.ts';
import { defineJob } from '../../platform/job.ts';
import { withCheckouts } from './facts.ts';
import { readAgain } from './read-calendar.ts';

// Fetched side by side. Calendars are usually a few kilobytes, and quick to parse.
const CALENDARS = 10;
const STOPS = 50;
const ACCOUNTS = 200;

const claimed = z.array(z.object({ id, url: z.string() }));

export const readCalendars = defineJob({
  name: 'calendars',
  async run(context) {
    const due = await context.system.call('claim_due_calendars', { p_limit: CALENDARS }, claimed);
    if (due.length === 0) return { done: 0, more: false };
    const today = islandDate(await context.now());
    await Promise.all(due.map((calendar) => readAgain(context, calendar, today)));
    return { done: due.length, more: due.length === CALENDARS };
  },
});

const unsettled = z.array(
  withCheckouts.extend({ date: isoDate, marks: z.int(), seen: z.array(isoDate) }),
);

/** Charges a checkout's pickup once it is collected, and takes the charge back if that is undone. */
export const chargeCheckouts = defineJob({
  name: 'checkout-pickups',
  async run({ system }) {
    const stops = await system.call('get_unsettled_checkouts', { p_limit: STOPS }, unsettled);
    for (const known of stops) {
      const {
        subscriptionId,
        date,
        marks,
        seen,
        closures,
        services: [service],
      } = known;
      const [visit] = timeline(known, { from: date, to: date });
      const isCollected = service && visit?.status === 'collected';
      const checkouts = known.checkouts.filter((checkout) => seen.includes(checkout.date));
      const cents = isCollected ? priceOfStop(visit, checkouts, service, closures) : 0;
      const args = {
        p_subscription_id: subscriptionId,
        p_date: date,
        p_marks: marks,
        p_price_cents: cents,
      };
      await system.call('settle_checkout', args, nothing);
    }
    return { done: stops.length, more: stops.length === STOPS };
  },
});

export const mailPickupRecords = defineJob({
  name: 'pickup-records',
  async run({ system }) {
    const done = await system.call('mail_pickup_records', { p_limit: ACCOUNTS }, z.int());
    return { done, more: done === ACCOUNTS };
  },
});
