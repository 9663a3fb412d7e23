import { expect, test } from 'vitest';
import { listSubscriptionPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { listRequests } from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { coverStops } from '../../../supabase/functions/_shared/contract/routes/covers.ts';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import { addDays, eachDay } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { EVERY_DAY, newRoute } from '../../support/routes.ts';
import { createDice } from '../dice.ts';
import { createDiary } from './diary.ts';
import { createOffice } from './office.ts';
import { createPhone } from './phone.ts';

const SEED = process.env.DISPATCH_SEED ?? 'coral-bay';
// A phone's taps are taken for 30 days, and all must fall in one month's statement.
const DAYS = eachDay(
  '2027-03-01',
  addDays('2027-03-01', Math.min(Number(process.env.DISPATCH_DAYS ?? 3), 28) - 1),
);
const STEPS_A_DAY = 70;
const BAG_CENTS = 450;

const stack = await ownStack({ now: '2027-03-01T10:00:00Z', scheduler: false });

async function wakeAt(now: string) {
  await stack.setClock(now);
  await stack.runJobs();
}

test(
  `two phones and the office leave one outcome at each stop, and bill each pickup once (seed ${SEED})`,
  { timeout: DAYS.length * 60_000 },
  async () => {
    const [dice, diary, admin] = [createDice(SEED), createDiary(), await stack.admin()];
    const [own, relief] = [await stack.newStaff('driver'), await stack.newStaff('driver')];
    const areaId = await newRoute(admin, EVERY_DAY, own);
    await admin.patch('/api/admin/settings', { extraBagCents: BAG_CENTS });
    const ids: string[] = [];
    while (ids.length < 4) {
      const { id } = await stack.newSubscription({ areaId, startDate: '2027-02-01' });
      await admin.patch(`/api/admin/subscriptions/${id}/route`, { pickupDays: EVERY_DAY });
      ids.push(id);
    }
    const phones = [own, relief].map((driver) => createPhone(driver, dice, diary));
    const office = createOffice(admin, areaId, [own.user.id, relief.user.id], dice, diary);

    for (const date of DAYS) {
      const morning = Date.parse(`${date}T11:00:00Z`);
      await wakeAt(new Date(morning).toISOString());
      // Both phones leave with every stop on them.
      await phones[0]?.refresh();
      await admin.call(coverStops, {
        params: { id: areaId },
        body: { date, driverId: relief.user.id },
      });
      await phones[1]?.refresh();

      for (let step = 1; step <= STEPS_A_DAY; step++) {
        const at = new Date(morning + step * 5 * 60_000).toISOString();
        await stack.setClock(at);
        const phone = dice.pick(phones);
        const happenings = [
          phone.tap,
          phone.tap,
          phone.tap,
          phone.sendSome,
          phone.refresh,
          office.act,
          office.act,
          office.act,
        ];
        await dice.pick(happenings)(at);
      }
    }
    await wakeAt(`${addDays(DAYS.at(-1) ?? '', 1)}T11:00:00Z`);
    for (const phone of phones) await phone.sendAll();
    await wakeAt('2027-04-01T13:00:00Z');

    for (const id of ids) {
      const pickups = await admin.call(listSubscriptionPickups, { params: { id }, query: {} });
      const found = pickups.filter(({ date }) => DAYS.includes(date));
      expect(found).toMatchObject(
        DAYS.map((date) => ({
          date,
          status: diary.stop(id, date).status,
          extraBags: diary.stop(id, date).extraBags,
        })),
      );
      for (const { date, recordedAt } of found.filter(({ status }) => status === 'collected')) {
        const minutesOff =
          (Date.parse(recordedAt ?? '') - Date.parse(diary.stop(id, date).doneAt)) / 60_000;
        expect(Math.abs(minutesOff), `the time of ${date}`).toBeLessThan(1);
      }
    }

    const { rows: requests } = await admin.call(listRequests, { query: {} });
    const lines = await stack.sql(
      `select description, amount_cents from invoice_lines where kind = 'extra'`,
    );
    expect(office.booked.size).toBeGreaterThan(2);
    for (const [id, { subscriptionId, date, priceCents }] of office.booked) {
      const collectedOn = DAYS.find((day) => diary.stop(subscriptionId, day).collected.has(id));
      expect(requests.find((request) => request.id === id)).toMatchObject({
        status: collectedOn ? 'done' : 'uncollected',
        pickupDate: collectedOn ?? date,
      });
      const isLeftBehind = !collectedOn && diary.stop(subscriptionId, date).isMarked;
      const day = formatDate(collectedOn ?? date, 'day').split(', ')[1];
      expect(lines.filter((line) => line.amount_cents === priceCents)).toEqual(
        isLeftBehind ? [] : [{ description: `Bulk pickup, ${day}`, amount_cents: priceCents }],
      );
    }
    const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
    const bagLines = lines.filter(({ description }) => description.includes('extra bag'));
    expect(sum(bagLines.map((line) => line.amount_cents))).toBe(
      sum([...office.bagsCharged.values()]) * BAG_CENTS,
    );
  },
);
