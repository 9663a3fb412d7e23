import { randomUUID } from 'node:crypto';
import { chargeExtraBags } from '../../../supabase/functions/_shared/contract/billing/extra-bags.ts';
import { sendTaps, tap } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { getRouteDay } from '../../../supabase/functions/_shared/contract/pickups/board.ts';
import {
  markCollected,
  sendBack,
} from '../../../supabase/functions/_shared/contract/pickups/dispatch.ts';
import {
  answerRequest,
  listRequests,
  recordRequest,
} from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { coverStops } from '../../../supabase/functions/_shared/contract/routes/covers.ts';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import type { SignedInStaff } from '../../support/people.ts';
import type { Dice } from '../dice.ts';
import type { Diary } from './diary.ts';

/** Looks at the route's day, and does one thing to one stop. It notes what it expects to bill. */
export function createOffice(
  admin: SignedInStaff,
  areaId: string,
  driverIds: string[],
  dice: Dice,
  diary: Diary,
) {
  const booked = new Map<string, { subscriptionId: string; date: string; priceCents: number }>();
  const bagsCharged = new Map<string, number>();
  const route = { id: areaId };

  async function act(at: string) {
    const { date, stops } = await admin.call(getRouteDay, { params: route, query: {} });
    const { subscriptionId, status, bookingIds, recordedAt, extraBags } = dice.pick(stops);
    const params = { id: subscriptionId };
    const done = { subscriptionId, date, at, type: 'done', bookingIds };

    async function book(id: string, version: number, day: string, priceCents: number) {
      const body = { version, date: day, priceCents, isAgreed: true };
      await admin.call(answerRequest, { params: { id }, body });
      booked.set(id, { subscriptionId, date: day, priceCents });
    }

    const deeds = {
      async mark() {
        const mark = dice.chance(0.5) ? done : { ...done, type: 'not_collected', reason: 'other' };
        await admin.call(sendTaps, { body: { taps: [tap.parse({ ...mark, id: randomUUID() })] } });
        diary.marks.push(mark);
      },
      async markRest() {
        await admin.call(markCollected, {
          params: route,
          body: { date, subscriptionIds: [subscriptionId] },
        });
        if (status === 'scheduled') diary.marks.push(done);
      },
      async cover() {
        const subscriptionIds = dice.chance(0.8) ? [subscriptionId] : undefined;
        await admin.call(coverStops, {
          params: route,
          body: { date, driverId: dice.pick(driverIds), subscriptionIds },
        });
      },
      async sendBack() {
        if (recordedAt) await admin.call(sendBack, { params, body: {} });
      },
      async book() {
        const body = { subscriptionId, kind: 'bulk', details: `Load ${booked.size}` } as const;
        const { id, version } = await admin.call(recordRequest, { body });
        // No two have the same price, so a statement's line says which it is.
        await book(id, version, date, 7001 + booked.size);
      },
      async rebook() {
        const { rows } = await admin.call(listRequests, { query: { subscriptionId } });
        const open = rows.find((request) => request.status !== 'done');
        if (open) await book(open.id, open.version, addDays(date, 1), open.priceCents ?? 0);
      },
      async chargeBags() {
        if (extraBags === 0) return;
        await admin.call(chargeExtraBags, { params, query: {}, body: { date } });
        const key = `${subscriptionId} ${date}`;
        bagsCharged.set(key, Math.max(bagsCharged.get(key) ?? 0, extraBags));
      },
    };
    await dice.pick(Object.values(deeds))();
  }

  return { act, booked, bagsCharged };
}
