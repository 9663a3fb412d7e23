import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { chargeExtraBags } from '../../../supabase/functions/_shared/contract/billing/extra-bags.ts';
import { createClosure } from '../../../supabase/functions/_shared/contract/closures/closures.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { getBoard } from '../../../supabase/functions/_shared/contract/pickups/board.ts';
import {
  callOffReturn,
  markCollected,
  sendBack,
} from '../../../supabase/functions/_shared/contract/pickups/dispatch.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import {
  acceptOffer,
  answerRequest,
  completeRequest,
  listRequests,
  recordRequest,
} from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, tapOn } from '../../support/routes.ts';

const [MONDAY, TUESDAY, THURSDAY, SUNDAY] = [
  '2027-03-01',
  '2027-03-02',
  '2027-03-04',
  '2027-03-07',
];
const time = (hour: string, date = MONDAY) => new Date(`${date}T${hour}:00-04:00`).toISOString();

const stack = await ownStack({ now: time('10:00'), scheduler: false });
const admin = await stack.admin();
const driver = await stack.newStaff('driver', 'Elroy');

async function house(areaId?: string) {
  areaId ??= await newRoute(admin, [1], driver);
  const customer = await stack.newCustomer({ areaId, startDate: '2027-02-01' });
  const { id } = customer.subscription;
  const request = async () =>
    (await admin.call(listRequests, { query: { subscriptionId: id } })).rows[0];

  return {
    id,
    areaId,
    customer,
    request,
    async tap(who: typeof driver, type: string, details = {}) {
      const taps = [tapOn(id, MONDAY, type, { at: await stack.now(), ...details })];
      return (await who.post('/api/driver/taps', { taps })).body[0];
    },
    stop: async () =>
      (await driver.call(getDriverDay, { query: { date: MONDAY } })).stops.find(
        (stop) => stop.subscriptionId === id,
      ),
    exception: async () =>
      (await admin.call(getBoard, { query: {} })).exceptions.find(
        (stop) => stop.subscriptionId === id,
      ),
    async answer(date: string, more = {}) {
      const { id: requestId, version } =
        (await request()) ??
        (await admin.call(recordRequest, {
          body: { subscriptionId: id, kind: 'bulk', details: 'A sofa' },
        }));
      const body = { version, date, priceCents: 8000, isAgreed: true, ...more };
      return admin.call(answerRequest, { params: { id: requestId }, body });
    },
    nextBill: async () =>
      (
        await admin.get(`/api/admin/accounts/${customer.subscription.accountId}`)
      ).body.waitingCharges.map(({ amountCents }) => amountCents),
    charges: () =>
      stack.sql(
        'select description, amount_cents from charges where subscription_id = $1 order by created_at',
        [id],
      ),
  };
}

test.each([
  ['lists no booking', { bookingIds: [] }],
  ['is from release 0.1.0, and older than the booking', { at: time('09:00') }],
  ['is from release 0.1.0, on a list older than the booking', {}],
])(
  'a Done that %s leaves a bulk pickup to do, until the truck is sent back',
  async (_, details) => {
    const { id, answer, tap, request, exception, stop, nextBill } = await house();
    await stop();
    await answer(MONDAY);

    await tap(driver, 'done', details);
    expect(await request()).toMatchObject({ status: 'uncollected' });
    expect(await exception()).toMatchObject({ problem: 'unseen_booking' });
    expect(await nextBill()).toEqual([]);

    await admin.call(sendBack, { params: { id }, body: { note: 'The sofa too' } });
    const reopened = await stop();
    expect(reopened).toMatchObject({ status: 'scheduled', sentBack: { note: 'The sofa too' } });
    expect(await request()).toMatchObject({ status: 'booked' });

    await tap(driver, 'done', { bookingIds: reopened?.bookingIds });
    expect(await request()).toMatchObject({ status: 'done' });
    expect(await nextBill()).toEqual([8000]);
    expect(await exception()).toBeUndefined();
  },
);

test("an older tap leaves the office's later mark, and the clash shows until the office settles it", async () => {
  const { tap, stop, exception } = await house();
  await tap(admin, 'done');
  await tap(admin, 'extra_bags', { bags: 0 });
  await tap(driver, 'not_collected', { reason: 'animal', at: time('08:00') });
  await tap(driver, 'extra_bags', { bags: 4, at: time('08:01') });

  expect(await stop()).toMatchObject({ status: 'collected', reason: null, extraBags: 0 });
  expect(await exception()).toMatchObject({
    problem: 'clash',
    clash: { stands: { type: 'done' }, overruled: { by: 'Elroy', type: 'not_collected' } },
  });

  await tap(admin, 'done');
  expect(await exception()).toBeUndefined();
});

test("the office's mark keeps the driver's time, in any offset, and a fast clock gains nothing", async () => {
  const { tap, stop } = await house();
  await tap(driver, 'done', { at: '2027-03-02T04:30:00+16:00' });
  await tap(admin, 'done');
  expect(Date.parse(String((await stop())?.recordedAt))).toBe(Date.parse(time('08:30')));

  await tap(driver, 'undo', { at: '2099-01-01T00:00:00Z' });
  await tap(admin, 'not_collected', { reason: 'road' });
  expect(await stop()).toMatchObject({ status: 'missed', reason: 'road' });
});

test('a pickup that was not collected is billed only once it has a new day', async () => {
  const { answer, tap, nextBill } = await house();
  await answer(MONDAY);
  await tap(driver, 'not_collected', { reason: 'no_access' });
  expect(await nextBill()).toEqual([]);
  await answer(THURSDAY);
  expect(await nextBill()).toEqual([8000]);
});

test('Mark Done on a request marks its stop too', async () => {
  const { answer, tap, stop } = await house();
  const { id } = await answer(MONDAY);
  await tap(driver, 'not_collected', { reason: 'no_access' });

  expect(await admin.call(completeRequest, { params: { id } })).toMatchObject({ status: 'done' });
  expect(await stop()).toMatchObject({ status: 'collected', reason: null });
});

test.each([true, false])(
  'a pickup collected before it was rebooked is done on that day (listed: %s)',
  async (isListed) => {
    const { customer, answer, tap, stop, request, charges } = await house();
    const { id } = await answer(MONDAY, { reply: 'Put it by the gate' });
    await stop();
    const at = await stack.now();
    const bulkDays = async () =>
      (await customer.call(listOwnPickups, { query: {} }))
        .filter(({ kinds }) => kinds.includes('bulk'))
        .map(({ date }) => date);

    expect(await answer(THURSDAY)).toMatchObject({ reply: 'Put it by the gate' });
    expect(await charges()).toEqual([{ description: 'Bulk pickup, March 4', amount_cents: 8000 }]);

    await tap(driver, 'done', { at, bookingIds: isListed ? [id] : undefined });
    expect(await request()).toMatchObject({ status: 'done', pickupDate: MONDAY });
    expect(await bulkDays()).toEqual([MONDAY]);
    expect(await charges()).toEqual([{ description: 'Bulk pickup, March 1', amount_cents: 8000 }]);

    await tap(driver, 'undo');
    expect(await request()).toMatchObject({ status: 'booked', pickupDate: THURSDAY });
    expect(await bulkDays()).toEqual([THURSDAY]);
  },
);

test('an offer whose day is visited or closed moves to the next day with a truck', async () => {
  const { customer, areaId, answer, tap, request } = await house();
  const { id } = await answer(MONDAY, { isAgreed: false });
  const accept = (date: string) =>
    customer.call(acceptOffer, { params: { id }, body: { date, priceCents: 8000 } });
  const close = (day: string) =>
    admin.call(createClosure, {
      body: { from: day, to: day, action: 'skip', areaIds: [areaId], message: 'Road out' },
    });

  await tap(driver, 'done');
  expect(await request()).toMatchObject({ status: 'offered', pickupDate: '2027-03-08' });
  await expect(accept(MONDAY)).rejects.toThrow('The day or the price has changed');
  await stack.runJobs('mail');
  expect((await stack.inbox(customer.subscription.email))[0]?.text).toMatch(
    /no longer come on Monday, March 1.*Day: Monday, March 8/s,
  );

  await answer(TUESDAY, { isAgreed: false });
  await close('2027-03-08');
  await close(TUESDAY);
  expect(await request()).toMatchObject({ status: 'offered', pickupDate: '2027-03-15' });

  const storm = { areaIds: [areaId], message: 'Storm' };
  const { body: started } = await admin.post('/api/admin/storms', storm);
  expect(await request()).toMatchObject({ status: 'lapsed' });
  await expect(accept('2027-03-15')).rejects.toThrow('We will send you another day');
  await admin.post(`/api/admin/storms/${started.id}/all-clear`, {
    areaIds: [areaId],
    date: '2027-03-17',
  });
  expect(await accept('2027-03-22')).toMatchObject({ status: 'booked' });
});

test('a booking for today sends the truck back, and one for a day with no truck is questioned', async () => {
  const { id, answer, tap, stop } = await house();
  await tap(driver, 'not_collected', { reason: 'not_out' });
  await answer(MONDAY);
  expect(await stop()).toMatchObject({ status: 'scheduled', kinds: ['regular', 'bulk'] });

  await admin.call(callOffReturn, { params: { id } });
  expect(await stop()).toMatchObject({ status: 'missed', reason: 'not_out' });

  await expect(answer(SUNDAY)).rejects.toThrow('No truck runs on Sundays');
  expect(await answer(SUNDAY, { hasTruck: true })).toMatchObject({ status: 'booked' });
});

test('the rest of a day is marked collected, and a mark that a phone made stays', async () => {
  const missed = await house();
  const [bulk, left] = [await house(missed.areaId), await house(missed.areaId)];
  await missed.tap(driver, 'not_collected', { reason: 'animal' });
  await bulk.answer(MONDAY);
  const mark = (date: string) =>
    admin.call(markCollected, {
      params: { id: missed.areaId },
      body: { date, subscriptionIds: [missed.id, bulk.id] },
    });

  expect([await mark(MONDAY), await mark(MONDAY)]).toEqual([{ marked: 1 }, { marked: 0 }]);
  const stops = await Promise.all([missed, bulk, left].map(({ stop }) => stop()));
  expect(stops.map((stop) => stop?.status)).toEqual(['missed', 'collected', 'scheduled']);
  expect(await bulk.request()).toMatchObject({ status: 'done' });
  await expect(mark('2027-03-08')).rejects.toThrow('That day has not come yet');
});

test('extra bags are charged once each, at the price in Settings', async () => {
  const { id, tap, charges, exception } = await house();
  const charge = () =>
    admin.call(chargeExtraBags, { params: { id }, query: {}, body: { date: MONDAY } });
  await tap(driver, 'extra_bags', { bags: 2 });
  await expect(charge()).rejects.toThrow('no price yet');

  await admin.patch('/api/admin/settings', { extraBagCents: 450 });
  await Promise.all([charge(), charge()]);
  await tap(driver, 'extra_bags', { bags: 3 });
  await charge();

  expect(await charges()).toEqual([
    { description: '2 extra bags at $4.50, March 1', amount_cents: 900 },
    { description: '1 extra bag at $4.50, March 1', amount_cents: 450 },
  ]);
  expect(await exception()).toMatchObject({ extraBags: 3, bagsCharged: 3 });
});

test('a route keeps at least one day', async () => {
  const id = await newRoute(admin, [1]);
  const { status, body } = await admin.patch(`/api/admin/routes/${id}`, { pickupDays: [] });
  expect([status, body.fields]).toEqual([400, { pickupDays: 'Choose at least one day' }]);
});

test('a pin in the wrong hemisphere is refused, and an older one does not move a newer', async () => {
  const { id, tap, stop } = await house();
  expect(await tap(driver, 'pin', { latitude: 18.34, longitude: 64.71 })).toMatchObject({
    result: 'refused',
    message: expect.stringContaining('not in the Virgin Islands'),
  });

  const { version } = (await admin.get(`/api/subscriptions/${id}/address`)).body;
  await admin.patch(`/api/subscriptions/${id}/address`, { version, pin: '18.331, -64.794' });
  await tap(driver, 'pin', { latitude: 18.34, longitude: -64.71, at: time('08:00') });
  expect(await stop()).toMatchObject({ latitude: 18.331 });
});

test('photos are deleted once they are older than the setting, replaced ones too', async () => {
  const { id, customer } = await house();
  const paths = [1, 2].map(() => `/api/pickup-photos/${id}/${MONDAY}/${randomUUID()}`);
  for (const path of paths) {
    await driver.put(`${path}?at=${time('09:00')}`, new Blob([new Uint8Array([0xff, 0xd8, 0xff])]));
  }
  async function keptAfter(date: string, photoMonths: number | null) {
    await admin.patch('/api/admin/settings', { photoMonths });
    await stack.setClock(time('10:00', date));
    await stack.runJobs('old-photos');
    return Promise.all(paths.map(async (path) => (await admin.get(path)).status));
  }

  expect(await keptAfter('2027-04-01', 1)).toEqual([200, 200]);
  expect(await keptAfter('2027-04-02', null)).toEqual([200, 200]);
  expect(await keptAfter('2027-04-02', 1)).toEqual([404, 404]);
  const pickups = await customer.call(listOwnPickups, { query: {} });
  expect(pickups.filter(({ photoId }) => photoId)).toEqual([]);
});
