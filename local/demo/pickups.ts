import { readFile } from 'node:fs/promises';
import { getBoard, getRouteDay } from '../../supabase/functions/_shared/contract/pickups/board.ts';
import { createClosure } from '../../supabase/functions/_shared/contract/closures/closures.ts';
import { sendPhoto, sendTaps } from '../../supabase/functions/_shared/contract/driver/driver.ts';
import { placeHold } from '../../supabase/functions/_shared/contract/billing/holds.ts';
import { listSubscriptionPickups } from '../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { listRoutes } from '../../supabase/functions/_shared/contract/routes/routes.ts';
import {
  addDays,
  islandDate,
  islandInstant,
} from '../../supabase/functions/_shared/domain/island-date.ts';
import { sampleSubscriptionId } from './addresses.ts';
import type { Demo } from './demo.ts';

const STOP_MS = 9 * 60_000;

/** Nearly all collected, nine minutes apart from 7 AM. */
async function markPastDays(demo: Demo): Promise<void> {
  await demo.runJobs();
  await demo.sql(
    `with driven as (
       select subscription_id, date,
         row_number() over (partition by date, driver_id order by area_id, subscription_id) as place,
         row_number() over (order by date desc, subscription_id) as n
       from public.pickups where status = 'missed'
     )
     update public.pickups p
     set
       outcome = case when n % 29 = 3 then 'missed' else 'collected' end,
       reason = case when n % 29 = 3 then 'not_out'::public.miss_reason end,
       extra_bags = case when n % 13 = 5 and n % 29 <> 3 then 2 else 0 end,
       recorded_at = (p.date + time '07:00' + place * interval '9 minutes') at time zone 'America/St_Thomas'
     from driven where (p.subscription_id, p.date) = (driven.subscription_id, driven.date)`,
  );
}

/** A third of the way through each route, if the trucks have had the time. */
async function startToday(demo: Demo): Promise<void> {
  const { date, routes } = await demo.call(getBoard, { query: {} });
  const leftAt = islandInstant(date, 7).getTime();
  for (const { areaId } of routes) {
    const { stops } = await demo.call(getRouteDay, { params: { id: areaId }, query: {} });
    const taps = stops
      .slice(0, stops.length / 3)
      .map(({ subscriptionId }, n) => ({
        id: crypto.randomUUID(),
        subscriptionId,
        date,
        at: new Date(leftAt + n * STOP_MS).toISOString(),
        ...(n === 2
          ? { type: 'not_collected', reason: 'animal', note: 'Two dogs loose in the yard.' }
          : { type: 'done' }),
      }))
      .filter(({ at }) => new Date(at) < demo.now());
    await demo.call(sendTaps, { body: { taps } });
  }
}

async function addPhotos(demo: Demo, id: unknown): Promise<void> {
  const body = new Blob([await readFile(new URL('bins.jpg', import.meta.url))]);
  const pickups = await demo.call(listSubscriptionPickups, { params: { id }, query: {} });
  for (const { date, recordedAt } of pickups
    .filter(({ status }) => status === 'collected')
    .slice(-2)) {
    const params = { subscriptionId: id, date, photoId: crypto.randomUUID() };
    await demo.call(sendPhoto, { params, query: { at: recordedAt }, body });
  }
}

export async function samplePickups(demo: Demo): Promise<void> {
  await markPastDays(demo);
  await startToday(demo);
  await addPhotos(demo, await sampleSubscriptionId(demo, '28-17 Calabash Boom'));

  const inDays = (days: number): string => addDays(islandDate(demo.now()), days);
  await demo.call(placeHold, {
    params: { id: await sampleSubscriptionId(demo, '9 Peter Bay') },
    body: { from: inDays(10), to: inDays(20) },
  });
  const { routes } = await demo.call(listRoutes);
  await demo.call(createClosure, {
    query: {},
    body: {
      from: inDays(24),
      to: inDays(27),
      action: 'skip',
      areaIds: routes.filter(({ name }) => name === 'East End').map(({ id }) => id),
      message: 'Sample closure: the East End road is shut for paving.',
      creditCents: 1000,
    },
  });
}
