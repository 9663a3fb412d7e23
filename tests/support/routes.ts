import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { createArea } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { updateRoute } from '../../supabase/functions/_shared/contract/routes/routes.ts';
import { addDays, weekday } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { SignedInStaff } from './people.ts';
import { unique } from './unique.ts';

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** An area of the test's own. It is not offered at signup, so other tests never see it. */
export async function newRoute(admin: SignedInStaff, pickupDays: number[], driver?: SignedInStaff) {
  const { id } = await admin.call(createArea, { body: { name: unique('Route'), isActive: false } });
  await admin.call(updateRoute, {
    params: { id },
    body: { pickupDays, driverId: driver?.user.id },
  });
  return id;
}

/** That many days on, or one more to pass over a Sunday, when no truck runs. */
export function truckDay(today: string, days: number) {
  return addDays(today, weekday(addDays(today, days)) === 7 ? days + 1 : days);
}

export function tapOn(subscriptionId: string, date: string, type: string, details = {}) {
  return { id: randomUUID(), subscriptionId, date, at: `${date}T11:00:00Z`, type, ...details };
}

/** Read with Mozilla's parser, which shares no code with the one that writes the feed. */
export async function readFeed(url: string) {
  const text = await (await fetch(url)).text();
  const events = new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((component) => new ICAL.Event(component))
    .map(({ uid, startDate, endDate, summary, location }) => {
      return { uid, date: startDate.toString(), end: endDate.toString(), summary, location };
    });
  return { text, events };
}
