import fc from 'fast-check';
import { expect, test } from 'vitest';
import { putCalendar, rentalCalendar } from '../../../local/rental-calendar.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { getBoard } from '../../../supabase/functions/_shared/contract/pickups/board.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import {
  addDays,
  eachDay,
  islandInstant,
} from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, readFeed } from '../../support/routes.ts';
import { uniqueEmail } from '../../support/unique.ts';

// The two weeks hold the 53rd of 2026, and New Year.
const stack = await ownStack({ now: '2026-12-21T14:00:00Z', stripe: false, scheduler: false });
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const relief = await stack.newStaff('driver');
const email = uniqueEmail();
const day = (n: number) => addDays('2026-12-21', n);
const LAST = 14;

for (const plan of [
  { name: 'Fortnight', everyWeeks: 2 },
  { name: 'Month', everyWeeks: 4 },
  { name: 'Call', pickupsPerWeek: 0 },
]) {
  await admin.post('/api/pricing-plans', { price: '30', features: ['Bins'], ...plan });
}

const someDay = fc.integer({ min: 1, max: LAST });
const span = fc.tuple(someDay, fc.nat(2)).map(([n, more]) => ({ from: day(n), to: day(n + more) }));
const household = fc.record({
  days: fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 3 }),
  plan: fc.constantFrom('basic', 'premium', 'fortnight', 'fortnight', 'month', 'call'),
  startDate: fc.integer({ min: -8, max: 6 }).map(day),
  hold: fc.option(span, { freq: 2 }),
  checkouts: fc.array(someDay, { maxLength: 3 }),
  handover: someDay.map(day),
  closures: fc.array(
    fc.record({ span, action: fc.constantFrom('skip', 'move', 'slide'), moveTo: someDay.map(day) }),
    {
      minLength: 1,
      maxLength: 4,
    },
  ),
});

// The clock only goes forward, so all the seeded cases live through the same two weeks, each in an
// area of its own, under one manager and one driver.
const cases = fc.sample(household, { seed: 20270301, numRuns: 28 });

async function arrange({
  days,
  plan,
  startDate,
  hold,
  checkouts,
  handover,
  closures,
}: (typeof cases)[number]) {
  const areaId = await newRoute(admin, days, driver);
  const { id, address } = await stack.newSubscription({ email, areaId, startDate, plans: [plan] });
  const barred = [];
  if (hold) {
    expect((await admin.post(`/api/admin/subscriptions/${id}/holds`, hold)).status).toBe(201);
    barred.push(hold);
  }
  const url = await putCalendar(
    stack.siteUrl,
    id,
    rentalCalendar(checkouts.map((n) => [day(n - 3), day(n)])),
  );
  expect(
    (await admin.post(`/api/admin/subscriptions/${id}/calendars`, { url, priceCents: 2500 }))
      .status,
  ).toBe(201);
  for (const { span, action, moveTo } of closures) {
    const closure = {
      ...span,
      action,
      moveTo: action === 'move' ? moveTo : null,
      areaIds: [areaId],
      message: 'Storm',
    };
    const { status, body } = await admin.post('/api/admin/closures', closure);
    if (status === 201) barred.push(span);
    else
      expect(Object.keys(body.fields).join()).toMatch(
        action === 'slide' ? /^(to|action)$/ : /^(moveTo|action)$/,
      );
  }
  const cover = { date: handover, driverId: relief.user.id };
  const isHandedOver =
    (await admin.post(`/api/admin/routes/${areaId}/covers`, cover)).status === 200;
  return {
    id,
    address,
    handover: isHandedOver && handover,
    barred: barred.flatMap(({ from, to }) => eachDay(from, to)),
  };
}

test(
  'the portal, the feed, the drivers, the board, the reminders and the history agree',
  { timeout: 300_000 },
  async () => {
    // One after another: of many closures sent at once, some are asked to try again.
    const homes = [];
    for (const each of cases) homes.push(await arrange(each));
    const customer = await stack.signIn(email);
    const isCompared = ({ date }: { date: string }) => day(1) <= date && date <= day(LAST);
    const key = (each: { subscriptionId: string; date: string }) =>
      `${each.subscriptionId}-${each.date}`;
    const inPortal = async () =>
      (await customer.call(listOwnPickups, { query: {} })).filter(isCompared);

    const planned = await inPortal();
    const portal = planned
      .filter(({ status }) => status === 'scheduled')
      .map(key)
      .sort();
    const { events } = await readFeed(
      (await customer.get('/api/customer/reminders')).body.calendarUrl,
    );
    const feed = events.filter(isCompared).map(({ uid, date }) => `${uid.slice(0, 36)}-${date}`);

    const driven = [];
    const relieved = [];
    let onBoard = 0;
    const reminded = [];
    for (const date of eachDay(day(1), day(LAST))) {
      await stack.setClock(islandInstant(addDays(date, -1), 18));
      await stack.runJobs('reminders');
      const mails = await stack.sql(
        `select payload::text from mail_outbox where kind = 'pickup-reminder' and payload ->> 'date' = $1`,
        [date],
      );
      const named = homes.flatMap((home) =>
        mails.filter(({ payload }) => payload.includes(home.address)).map(() => home),
      );
      reminded.push(...named.map(({ id }) => `${id}-${date}`));
      driven.push(...(await driver.call(getDriverDay, { query: { date } })).stops.map(key));
      relieved.push(...(await relief.call(getDriverDay, { query: { date } })).stops.map(key));
      const { routes } = await admin.call(getBoard, { query: { date } });
      onBoard += routes.reduce((sum, { scheduled }) => sum + scheduled, 0);
    }

    expect(feed.sort()).toEqual(portal);
    expect([...driven, ...relieved].sort()).toEqual(portal);
    const handedOver = homes.map(({ id, handover }) => `${id}-${handover}`);
    expect(relieved.sort()).toEqual(portal.filter((stop) => handedOver.includes(stop)));
    expect(relieved).not.toEqual([]);
    expect(onBoard).toBe(portal.length);
    expect(reminded.sort()).toEqual(portal);
    const barred = homes.flatMap(({ id, barred }) => barred.map((date) => `${id}-${date}`));
    expect(portal.filter((stop) => barred.includes(stop))).toEqual([]);

    await stack.setClock(islandInstant(day(LAST + 1), 12));
    await stack.runJobs('pickups');
    expect(await inPortal()).toEqual(
      planned.map((each) => (each.status === 'scheduled' ? { ...each, status: 'missed' } : each)),
    );

    const seen = planned.flatMap(({ kinds, skippedFor, movedFrom }) => [
      ...kinds,
      skippedFor,
      movedFrom.length > 0 && 'moved',
    ]);
    expect([...new Set(seen)]).toEqual(
      expect.arrayContaining(['first', 'regular', 'checkout', 'hold', 'closure', 'moved']),
    );
  },
);
