import {
  getFirstPickup,
  getPickupPhoto,
  listOwnPickups,
  listSubscriptionPickups,
} from '../../contract/pickups/pickups.ts';
import { firstPickup } from '../../domain/schedule/first-pickup.ts';
import { handle } from '../../platform/http/handle.ts';
import { calendar, facts } from './facts.ts';
import { outlook } from './outlook.ts';
import { readPhoto } from './photos.ts';

export const pickupEndpoints = [
  handle(listOwnPickups, async ({ query: { subscriptionId = null, from = null } }, { db }) => {
    const args = { p_subscription_id: subscriptionId, p_from: from };
    return outlook(await db.call('get_own_pickup_facts', args, facts), from);
  }),

  handle(listSubscriptionPickups, async ({ params, query: { from = null } }, { db }) => {
    const args = { p_subscription_id: params.id, p_from: from };
    return outlook(await db.call('get_pickup_facts', args, facts), from);
  }),

  handle(getPickupPhoto, ({ params }, { db }) => readPhoto(db, params)),

  handle(getFirstPickup, async ({ query: { startDate, areaId = null } }, { db }) => {
    const known = await db.call('get_calendar', {}, calendar);
    return firstPickup({ startDate, areaId, at: new Date(known.now) }, known);
  }),
];
