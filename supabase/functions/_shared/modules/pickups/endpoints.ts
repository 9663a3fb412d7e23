import { z } from 'zod';
import {
  getFirstPickup,
  getPickupPhoto,
  listOwnPickups,
  listSubscriptionPickups,
} from '../../contract/pickups/pickups.ts';
import { addDays, islandDate } from '../../domain/island-date.ts';
import { firstPickup } from '../../domain/schedule/first-pickup.ts';
import { nearerStart } from '../../domain/schedule/near-week.ts';
import { handle } from '../../platform/http/handle.ts';
import { calendar, facts, neighbours } from './facts.ts';
import { outlook } from './outlook.ts';
import { readPhoto } from './photos.ts';

const signupCalendar = calendar.extend({ neighbours, routeDay: z.int().nullable() });

export const pickupEndpoints = [
  handle(listOwnPickups, async ({ query }, { db, now }) => {
    const { subscriptionId = null, daysBack } = query;
    const from = query.from ?? (daysBack ? addDays(islandDate(await now()), -daysBack) : null);
    const args = { p_subscription_id: subscriptionId, p_from: from };
    return outlook(await db.call('get_own_pickup_facts', args, facts), from);
  }),

  handle(listSubscriptionPickups, async ({ params, query: { from = null } }, { db }) => {
    const args = { p_subscription_id: params.id, p_from: from };
    return outlook(await db.call('get_pickup_facts', args, facts), from);
  }),

  handle(getPickupPhoto, ({ params }, { db }) => readPhoto(db, params)),

  handle(
    getFirstPickup,
    async ({ query: { startDate, areaId = null, everyWeeks } }, { system }) => {
      const known = await system.call('get_signup_calendar', { p_area_id: areaId }, signupCalendar);
      const first = firstPickup({ startDate, areaId, at: new Date(known.now) }, known);
      if (!everyWeeks) return first;
      const newcomer = { firstPickup: first.date, areaId, everyWeeks };
      return { ...first, nearerStart: nearerStart(newcomer, known) };
    },
  ),
];
