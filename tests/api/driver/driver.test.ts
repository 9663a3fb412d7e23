import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { placeHold } from '../../../supabase/functions/_shared/contract/billing/holds.ts';
import { createClosure } from '../../../supabase/functions/_shared/contract/closures/closures.ts';
import {
  getBoard,
  getRouteDay,
} from '../../../supabase/functions/_shared/contract/pickups/board.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { coverStops } from '../../../supabase/functions/_shared/contract/routes/covers.ts';
import { addDays, weekday } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { EVERY_DAY, newRoute, tapOn } from '../../support/routes.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const otherDriver = await stack.newStaff('driver');
const today = await stack.today();
const startDate = addDays(today, -30);
const jpeg = new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3, 0xff, 0xd9]);

async function customerWithStopToday() {
  const areaId = await newRoute(admin, [weekday(today)], driver);
  const customer = await stack.newCustomer({ areaId, startDate });
  return { areaId, customer, id: customer.subscription.id };
}

async function send(sender: typeof driver, ...taps: object[]) {
  const { body } = await sender.post('/api/driver/taps', { taps });
  return body.map((each: { result: string }) => each.result);
}

async function stopsOf(someone: typeof driver, areaId: string, date = today) {
  const { stops } = await someone.call(getDriverDay, { query: { date } });
  return stops.filter((stop) => stop.areaId === areaId);
}

test("a driver's day has their stops in the office's order, without those out of service", async () => {
  const areaId = await newRoute(admin, [weekday(today)], driver);
  const enter = (status?: 'pending' | 'paused' | 'cancelled') =>
    stack.newSubscription({ areaId, startDate, status });
  const [a, b, c] = [await enter(), await enter(), await enter()];
  await Promise.all([enter('pending'), enter('paused'), enter('cancelled')]);

  await admin.put(`/api/admin/routes/${areaId}/order`, { subscriptionIds: [c.id, a.id] });

  const stops = await stopsOf(driver, areaId);
  expect(stops.map((stop) => stop.subscriptionId)).toEqual([c.id, a.id, b.id]);
  expect(await stopsOf(otherDriver, areaId)).toEqual([]);
  expect((await admin.call(getRouteDay, { params: { id: areaId }, query: {} })).stops).toEqual(
    stops,
  );
});

test("a signup without an area waits in the queue, then gets the area's first days", async () => {
  const areaId = await newRoute(admin, [5, 2, 4], driver);
  const { id } = await stack.newSubscription({ plans: ['basic', 'standard'] });
  const isWaiting = async () =>
    JSON.stringify((await admin.get('/api/admin/unrouted')).body).includes(id);
  const change = async (body: object) =>
    (await admin.patch(`/api/admin/subscriptions/${id}/route`, body)).body;

  expect(await isWaiting()).toBe(true);
  expect(await change({ areaId })).toMatchObject({ pickupDays: [2, 5], hasOwnDays: false });
  expect(await isWaiting()).toBe(false);
  expect(await change({ pickupDays: [6, 1] })).toMatchObject({ pickupDays: [1, 6] });
  expect(await change({ pickupDays: null })).toMatchObject({ pickupDays: [2, 5] });
});

test('a driver learns nothing of a house on hold, in a closed area or not due, nor of a credit', async () => {
  const ownDriver = await stack.newStaff('driver');
  const tomorrow = addDays(today, 1);
  async function house(days: number[]) {
    const areaId = await newRoute(admin, days, ownDriver);
    const { id } = await stack.newSubscription({ areaId, startDate });
    const gateCode = randomUUID().slice(0, 13);
    await stack.sql('update service_addresses set gate_code = $2 where subscription_id = $1', [
      id,
      gateCode,
    ]);
    return { areaId, id, gateCode };
  }
  const due = [weekday(tomorrow)];
  const [served, held, closed] = [await house(due), await house(due), await house(due)];
  const notDue = await house([weekday(today)]);
  const range = { from: tomorrow, to: tomorrow };
  await admin.call(placeHold, { params: { id: held.id }, body: range });
  await admin.call(createClosure, {
    body: {
      ...range,
      action: 'skip',
      areaIds: [closed.areaId],
      message: 'Road out',
      creditCents: 987,
    },
  });

  const { body } = await ownDriver.get(`/api/driver/day?date=${tomorrow}`);

  const answer = JSON.stringify(body);
  const isNamed = ({ id, gateCode }) => answer.includes(id) || answer.includes(gateCode);
  expect([served, held, closed, notDue].filter(isNamed)).toEqual([served]);
  expect(body.closures).toMatchObject([{ message: 'Road out' }]);
  expect(answer).not.toContain('creditCents');

  const ahead = await ownDriver.get('/api/driver/day?daysAhead=1');
  expect(ahead.body).toMatchObject({ date: tomorrow, stops: body.stops });
});

test('a driver gets a gate code for today and tomorrow, and no longer once the route is taken', async () => {
  const { areaId, id } = await customerWithStopToday();
  await admin.patch(`/api/admin/subscriptions/${id}/route`, { pickupDays: EVERY_DAY });
  await stack.sql(`update service_addresses set gate_code = '4711#' where subscription_id = $1`, [
    id,
  ]);
  const codeIn = async (days: number) =>
    (await stopsOf(driver, areaId, addDays(today, days))).map((stop) => stop.gateCode);

  expect([await codeIn(0), await codeIn(1), await codeIn(2)]).toEqual([
    ['4711#'],
    ['4711#'],
    [null],
  ]);

  await admin.patch(`/api/admin/routes/${areaId}`, { driverId: otherDriver.user.id });
  expect(await codeIn(0)).toEqual([]);
  expect(await send(driver, tapOn(id, today, 'done'))).toEqual(['recorded']);
});

test("a day's stops go to another driver, for that day alone, and can be given back", async () => {
  const { areaId, id } = await customerWithStopToday();
  const cover = (driverId: string | null, subscriptionIds?: string[]) =>
    admin.call(coverStops, {
      params: { id: areaId },
      body: { date: today, driverId, subscriptionIds },
    });
  const lists = (date = today) =>
    Promise.all(
      [driver, otherDriver].map(async (each) =>
        (await stopsOf(each, areaId, date)).map((stop) => stop.subscriptionId),
      ),
    );

  await cover(otherDriver.user.id);
  const added = await stack.newSubscription({ areaId, startDate });
  expect(await lists()).toEqual([[], [id, added.id]]);
  expect(await lists(addDays(today, 7))).toEqual([[id, added.id], []]);

  await cover(null, [added.id]);
  expect(await lists()).toEqual([[added.id], [id]]);
  const { routes } = await admin.call(getBoard, { query: {} });
  expect(routes.find((route) => route.areaId === areaId)?.driverNames).toContain(
    otherDriver.user.name,
  );
  expect(await send(otherDriver, tapOn(added.id, today, 'done'))).toEqual(['recorded']);

  await expect(cover(null, [randomUUID()])).rejects.toThrow('not on this route');
  await expect(cover(randomUUID())).rejects.toThrow('who may drive');
});

test('taps apply in order and once, however often and however concurrently they are sent', async () => {
  const { areaId, id } = await customerWithStopToday();
  const first = [tapOn(id, today, 'not_collected', { reason: 'animal' }), tapOn(id, today, 'undo')];
  const later = [
    tapOn(id, today, 'done', { at: `${today}T09:15:00-04:00` }),
    tapOn(id, today, 'extra_bags', { bags: 3 }),
    tapOn(id, today, 'pin', { latitude: 18.34, longitude: -64.71 }),
  ];

  const results = await Promise.all([1, 2, 3].map(() => send(driver, ...first, ...later)));
  expect(results.flat().filter((result) => result === 'recorded')).toHaveLength(5);
  expect(await send(driver, ...first)).toEqual(['duplicate', 'duplicate']);

  const [stop] = await stopsOf(driver, areaId);
  expect(stop).toMatchObject({ status: 'collected', reason: null, extraBags: 3, latitude: 18.34 });
  expect(Date.parse(String(stop?.recordedAt))).toBe(Date.parse(`${today}T13:15:00Z`));
});

test('two batches of the same taps in opposite order are both answered', async () => {
  const areaId = await newRoute(admin, [weekday(today)], driver);
  const houses = await Promise.all(
    Array.from({ length: 8 }, () => stack.newSubscription({ areaId, startDate })),
  );
  const taps = houses.flatMap(({ id }) => [
    tapOn(id, today, 'done'),
    tapOn(id, today, 'cash', { amountCents: 500 }),
  ]);

  const results = await Promise.all([send(driver, ...taps), send(driver, ...taps.toReversed())]);

  expect(results.map((each) => [...new Set(each)].join()).sort()).toEqual([
    'duplicate',
    'recorded',
  ]);
});

test("a tap on another's stop or a later day is refused, and holds up no other", async () => {
  const { id } = await customerWithStopToday();
  expect(await send(otherDriver, tapOn(id, today, 'done'))).toEqual(['refused']);
  expect(
    await send(
      driver,
      tapOn(id, addDays(today, 7), 'done'),
      tapOn(randomUUID(), today, 'done'),
      tapOn(id, today, 'done'),
    ),
  ).toEqual(['refused', 'refused', 'recorded']);
});

test('a pickup made while the office paused the subscription stays in its history', async () => {
  const { customer, id } = await customerWithStopToday();
  await admin.patch(`/api/subscriptions/${id}`, { status: 'paused' });
  expect(await customer.call(listOwnPickups, { query: {} })).toEqual([]);

  await send(driver, tapOn(id, today, 'done'));
  expect(await customer.call(listOwnPickups, { query: {} })).toMatchObject([
    { date: today, status: 'collected' },
  ]);
});

test('a photo is stored once, and seen by its customer, driver and office alone', async () => {
  const { customer, id } = await customerWithStopToday();
  const photoId = randomUUID();
  const path = `/api/pickup-photos/${id}/${today}/${photoId}`;
  const upload = (sender: typeof driver, bytes = jpeg) =>
    sender.put(`${path}?at=${today}T11:00:00Z`, new Blob([bytes]));

  expect((await upload(otherDriver)).body.result).toBe('refused');
  expect((await upload(driver, new TextEncoder().encode('<svg/>'))).status).toBe(415);
  expect((await upload(driver)).body.result).toBe('recorded');
  expect((await upload(driver)).body.result).toBe('duplicate');
  expect((await customer.call(listOwnPickups, { query: {} }))[0]).toMatchObject({ photoId });

  const photo = await fetch(stack.siteUrl + path, {
    headers: { Authorization: `Bearer ${customer.token}` },
  });
  expect(photo.headers.get('content-type')).toBe('image/jpeg');
  expect(new Uint8Array(await photo.arrayBuffer())).toEqual(jpeg);

  const readers = [driver, admin, otherDriver, await stack.newCustomer(), stack.visitor()];
  const answers = await Promise.all(readers.map((reader) => reader.get(path)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 404, 401]);

  await send(driver, tapOn(id, today, 'undo'));
  expect((await customer.get(path)).status).toBe(404);
  await customer.post('/api/session/logout');
  expect((await customer.get(path)).status).toBe(401);
});

test('the photo of the bins is for the property, its driver and the office, and not in Storage', async () => {
  const { areaId, customer, id } = await customerWithStopToday();
  const [first, second] = [randomUUID(), randomUUID()];
  const path = (photoId: string) => `/api/bin-photos/${id}/${photoId}`;
  const put = async (who: Pick<typeof driver, 'put'>, photoId: string) =>
    (await who.put(path(photoId), new Blob([jpeg]))).status;

  expect([
    await put(otherDriver, first),
    await put(customer, first),
    await put(driver, second),
  ]).toEqual([404, 200, 200]);
  expect(await stopsOf(driver, areaId)).toMatchObject([{ binPhotoId: second }]);
  const readers = [customer, driver, admin, otherDriver, await stack.newCustomer()];
  const answers = await Promise.all(readers.map((reader) => reader.get(path(second))));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 404]);
  const direct = await stack.supabase(`/storage/v1/object/bin-photos/${id}/${second}.jpg`, {
    token: driver.token,
  });
  expect(direct.status).toBeGreaterThanOrEqual(400);

  expect((await driver.send('DELETE', path(second))).status).toBe(404);
  expect((await customer.send('DELETE', path(second))).status).toBe(200);
  expect(await stack.sql(`select from storage.objects where name like $1 || '%'`, [id])).toEqual(
    [],
  );
});

test("the board shows a route's progress and its exceptions", async () => {
  const areaId = await newRoute(admin, [weekday(today)], driver);
  const enter = () => stack.newSubscription({ areaId, startDate });
  const [plain, heavy, locked] = [await enter(), await enter(), await enter(), await enter()];
  await send(
    driver,
    tapOn(plain.id, today, 'done'),
    tapOn(heavy.id, today, 'done'),
    tapOn(heavy.id, today, 'extra_bags', { bags: 2 }),
    tapOn(locked.id, today, 'not_collected', { reason: 'no_access', note: 'New padlock' }),
  );

  const { routes, exceptions } = await admin.call(getBoard, { query: {} });
  expect(routes.find((route) => route.areaId === areaId)).toMatchObject({
    driverName: driver.user.name,
    scheduled: 1,
    collected: 2,
    missed: 1,
  });
  expect(exceptions.filter((each) => each.areaId === areaId)).toMatchObject([
    { subscriptionId: heavy.id, problem: 'extra_bags', extraBags: 2 },
    { subscriptionId: locked.id, problem: 'not_collected', note: 'New padlock' },
  ]);
});
