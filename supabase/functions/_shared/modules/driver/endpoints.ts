import { z } from 'zod';
import {
  getDriverDay,
  sendPhoto,
  sendTaps,
  tapResult,
  type Tap,
  type TapResult,
} from '../../contract/driver/driver.ts';
import { cents, id } from '../../contract/fields.ts';
import type { Database } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { dayOf, routeFacts, storePhoto } from '../pickups/index.ts';

type PhotoTap = Pick<Tap, 'id' | 'subscriptionId' | 'date' | 'at'> & { type: 'photo' };

const REFUSAL = 'That stop was not on your route that day, or the day has not come yet.';
const OFF_ISLAND = 'That point is not in the Virgin Islands, so the pin was left as it was.';
const results = z.array(
  z.object({ id, result: tapResult.shape.result.or(z.literal('off_island')) }),
);

const driverFacts = routeFacts.and(z.object({ cash: z.record(id, cents) }));

async function record(db: Database, taps: (Tap | PhotoTap)[]): Promise<TapResult[]> {
  const recorded = await db.call('record_taps', { p_taps: taps }, results);
  return recorded.map(({ id, result }) =>
    result === 'off_island'
      ? { id, result: 'refused', message: OFF_ISLAND }
      : { id, result, message: result === 'refused' ? REFUSAL : null },
  );
}

export const driverEndpoints = [
  // A driver may see only the addresses with a stop, and only the schedule knows which those are. So
  // their token says who they are, and the secret key reads the route for the schedule to pick from.
  handle(getDriverDay, async ({ query: { date, daysAhead } }, { db, system }) => {
    const callerId = await db.call('authorize', { p_access: 'drive' }, id);
    const args = { p_driver_id: callerId, p_date: date ?? null, p_days_ahead: daysAhead ?? 0 };
    const known = await system.call('get_driver_day_facts', args, driverFacts);
    const day = dayOf(known, (_, driverId) => driverId === callerId);
    const stops = day.stops.map((stop) => ({
      ...stop,
      cashCents: known.cash[stop.subscriptionId],
    }));
    return { ...day, stops };
  }),

  handle(sendTaps, ({ body }, { db }) => record(db, body.taps)),

  handle(sendPhoto, async ({ params, query, body }, { db }) => {
    const { photoId, ...stop } = params;
    const tap = { type: 'photo', id: photoId, ...stop, at: query.at } as const;
    const [result] = (await storePhoto(db, params, body)) ? await record(db, [tap]) : [];
    return result ?? { id: photoId, result: 'refused' as const, message: REFUSAL };
  }),
];
