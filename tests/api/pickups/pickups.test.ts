import { describe, expect, test } from 'vitest';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import type { ApiClient } from '../../support/api-client.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, readFeed, tapOn } from '../../support/routes.ts';

// A Monday, at 10 AM on the island. The tests run in order, and the last ones move the clock.
const stack = await ownStack({ now: '2027-03-01T14:00:00Z', stripe: false, scheduler: false });
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const march = (day: number) => addDays('2027-02-28', day);
const [MONDAY, TUESDAY, THURSDAY] = [1, 2, 4];

async function customerOn(days: number[], changes = {}) {
  const areaId = await newRoute(admin, days, driver);
  const customer = await stack.newCustomer({ areaId, startDate: '2027-01-01', ...changes });
  return { ...customer, ...customer.subscription, areaId };
}

async function pickupsOf(customer: Pick<ApiClient, 'get'>, through = march(21)) {
  const { body } = await customer.get('/api/customer/pickups');
  return body
    .filter(({ date }: any) => date <= through)
    .map(({ date, status }: any) => `${date.slice(5)} ${status}`.replace(' scheduled', ''));
}

async function mailTo(email: string, subject: RegExp) {
  await stack.runJobs('mail');
  return (await stack.inbox(email)).filter((mail) => subject.test(mail.subject));
}

const close = (areaId: string, from: number, to: number, terms = {}, path = '') =>
  admin.post(`/api/admin/closures${path}`, {
    from: march(from),
    to: march(to),
    action: 'skip',
    areaIds: [areaId],
    message: 'Storm <b>warning</b>',
    ...terms,
  });

test.each([
  [march(3), march(3), null],
  [march(1), march(2), 'truck_has_left'],
  [march(7), march(8), 'no_working_day'],
])('a start on %s has its first pickup on %s, as the form said', async (startDate, date, why) => {
  const said = await stack.visitor().get(`/api/first-pickup?startDate=${startDate}`);
  expect(said.body).toEqual({ date, movedBecause: why });
  const customer = await customerOn([THURSDAY], { startDate });
  expect((await customer.get('/api/customer/pickups')).body[0]).toMatchObject({
    date,
    kinds: ['first'],
  });
});

test('the portal lists the coming eight weeks, and nothing after the last day of service', async () => {
  const customer = await customerOn([TUESDAY]);
  expect(await pickupsOf(customer, '2028')).toHaveLength(8);
  await customer.post('/api/customer/notice', {});
  expect(await pickupsOf(customer, '2028')).toEqual(['03-02', '03-09', '03-16', '03-23', '03-30']);
});

describe('a closure', () => {
  test('is previewed, mails a manager once, shows as a banner, and can be undone', async () => {
    const customer = await customerOn([TUESDAY]);
    const { areaId, email } = customer;
    const villa = await stack.newSubscription({ areaId, email, startDate: '2027-01-01' });
    const elsewhere = await customerOn([TUESDAY]);
    const move = { action: 'move', moveTo: march(11) };
    const banner = async () => (await stack.visitor().get('/api/closures')).body;

    const preview = (await close(areaId, 9, 10, move, '/preview')).body;
    const change = { dropped: [march(9)], added: [march(11)] };
    expect(preview).toMatchObject({ mails: 1, affected: [change, change] });
    expect(await banner()).toEqual([]);

    const [made, again] = await Promise.all([1, 2].map(() => close(areaId, 9, 10, move)));
    expect(made).toMatchObject({ status: 201, body: { id: again?.body.id, affected: 2 } });
    expect(await banner()).toMatchObject([{ from: march(9), moveTo: march(11) }]);
    expect(new Set(await pickupsOf(customer))).toEqual(new Set(['03-02', '03-11', '03-16']));
    expect(await pickupsOf(elsewhere)).toEqual(['03-02', '03-09', '03-16']);

    const mails = await mailTo(email, /moved/);
    expect(mails).toHaveLength(1);
    expect(mails[0]?.text).toContain(villa.address);
    expect(mails[0]?.text).toContain('Thursday, March 11');
    expect(mails[0]?.html).not.toContain('<b>warning');
    expect(await mailTo(elsewhere.email, /moved/)).toEqual([]);

    await admin.delete(`/api/admin/closures/${made?.body.id}`);
    expect((await admin.delete(`/api/admin/closures/${made?.body.id}`)).status).toBe(200);
    expect(new Set(await pickupsOf(customer))).toEqual(new Set(['03-02', '03-09', '03-16']));
    expect(await mailTo(email, /back on/)).toHaveLength(1);
    expect(await banner()).toEqual([]);
  });

  test('at noon moves only the stops that the truck had not reached', async () => {
    const early = await customerOn([MONDAY]);
    const late = await stack.newCustomer({ areaId: early.areaId, startDate: '2027-01-01' });
    await driver.post('/api/driver/taps', { taps: [tapOn(early.id, march(1), 'done')] });

    const { body } = await close(early.areaId, 1, 1, { action: 'move', moveTo: march(2) });
    expect(body.affected).toBe(1);
    expect(await pickupsOf(early, march(7))).toEqual(['03-01 collected']);
    expect(await pickupsOf(late, march(7))).toEqual(['03-02']);
  });

  test('is refused for a past day, and when it moves pickups onto a closed one', async () => {
    const areaId = await newRoute(admin, [MONDAY]);
    await close(areaId, 16, 16);
    expect((await close(areaId, 0, 2)).body.fields).toHaveProperty('from');
    const onto = await close(areaId, 15, 15, { action: 'move', moveTo: march(16) });
    expect(onto).toMatchObject({
      status: 400,
      body: { fields: { moveTo: expect.stringContaining('closed too') } },
    });
  });

  test('is offered for each holiday, and never made by itself', async () => {
    const oneArea = await close(await newRoute(admin, [THURSDAY]), 25, 25);
    expect(oneArea.status).toBe(201);
    expect((await admin.get('/api/admin/holidays')).body[0]).toEqual({
      date: '2027-03-25',
      name: 'Holy Thursday',
      isWorkingDay: true,
      isClosed: false,
      suggestedMoveTo: '2027-03-27',
    });
  });
});

test("a hold skips its days, changes no status, and is its owner's to end", async () => {
  const [customer, other] = [await customerOn([TUESDAY]), await customerOn([TUESDAY])];
  const hold = (from: number, to: number, subscriptionId?: string, who = customer) =>
    who.post('/api/customer/holds', { from: march(from), to: march(to), subscriptionId });

  const placed = await hold(8, 14);
  expect((await hold(8, 14)).body).toEqual(placed.body);
  expect([(await hold(14, 20)).status, (await hold(0, 3)).status]).toEqual([409, 400]);
  expect((await hold(20, 21, customer.id, other)).status).toBe(404);
  expect((await other.delete(`/api/customer/holds/${placed.body.id}`)).status).toBe(404);
  expect(await pickupsOf(customer)).toEqual(['03-02', '03-09 skipped', '03-16']);
  expect((await customer.get('/api/customer/subscription')).body.status).toBe('active');

  await customer.delete(`/api/customer/holds/${placed.body.id}`);
  expect(await pickupsOf(customer)).toEqual(['03-02', '03-09', '03-16']);
});

test("the feed keeps an address's punctuation as text, and a reset ends its old address", async () => {
  const address =
    'Parcel 6-4, Peña; back\\gate END:VEVENT 🌴 and a good deal more, to fold the line';
  const customer = await customerOn([TUESDAY], { address });
  const { calendarUrl } = (await customer.get('/api/customer/reminders')).body;
  const [event] = (await readFeed(calendarUrl)).events;
  expect(event).toMatchObject({ date: march(2), end: march(3), location: address });

  const reset = await customer.post('/api/customer/calendar/reset');
  expect((await fetch(calendarUrl)).status).toBe(404);
  expect((await readFeed(reset.body.calendarUrl)).events).toHaveLength(8);
});

test('a reminder comes once in the evening; opening its link spends nothing, a post stops them', async () => {
  const customer = await customerOn([TUESDAY, 3], { plans: ['standard'] });
  const remindersAt = async (now: string) => {
    await stack.setClock(now);
    await Promise.all([stack.runJobs('reminders'), stack.runJobs('reminders')]);
    return mailTo(customer.email, /^Reminder/);
  };

  expect(await remindersAt('2027-03-01T20:50:00Z')).toEqual([]);
  const mails = await remindersAt('2027-03-01T21:00:00Z');
  expect(mails.map(({ subject }) => subject)).toEqual(['Reminder: pickup on Tuesday, March 2']);

  // A property added that evening gets a reminder of its own, and the first gets no second one.
  const { email, areaId, address } = customer;
  const added = await stack.newSubscription({ email, areaId, startDate: march(2) });
  const [later, ...earlier] = await remindersAt('2027-03-01T23:00:00Z');
  expect(earlier).toHaveLength(1);
  expect([later?.text.includes(added.address), later?.text.includes(address)]).toEqual([
    true,
    false,
  ]);

  const url = String(mails[0]?.headers['List-Unsubscribe']).slice(1, -1);
  const opened = await fetch(url, { redirect: 'manual' });
  expect(opened.headers.get('location')).toContain('/customer/unsubscribe#token=');
  expect((await customer.get('/api/customer/reminders')).body.byEmail).toBe(true);

  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
  expect(await remindersAt('2027-03-02T21:00:00Z')).toHaveLength(2);
});

test('a gate code is in no mail, feed or log, even when a note quotes it', async () => {
  const code = 'ZEBRA-9182';
  const customer = await customerOn([TUESDAY, 3, THURSDAY], { plans: ['premium'] });
  await stack.sql('update service_addresses set gate_code = $1 where subscription_id = $2', [
    code,
    customer.id,
  ]);
  expect(JSON.stringify((await driver.get('/api/driver/day')).body)).toContain(code);

  const note = `${code} did not work`;
  const taps = [tapOn(customer.id, march(2), 'not_collected', { reason: 'no_access', note })];
  await driver.post('/api/driver/taps', { taps });
  await close(customer.areaId, 4, 4);
  await stack.setClock('2027-03-02T21:30:00Z');
  await stack.runJobs();

  const mails = await mailTo(customer.email, /Reminder|No pickups|couldn't collect/);
  expect(mails).toHaveLength(3);
  const feed = await readFeed((await customer.get('/api/customer/reminders')).body.calendarUrl);
  const stored = [await stack.sql('table mail_outbox'), await stack.sql('table history')];
  const everything = [await stack.inbox(), feed.text, await stack.functionLog(), stored];
  expect(JSON.stringify(everything)).not.toContain(code);
});

test('with the jobs down for two weeks, later changes rewrite nothing and a credit is given once', async () => {
  const customer = await customerOn([THURSDAY]);
  const { areaId, id } = customer;
  const closure = await close(areaId, 11, 19, { creditCents: 1000 });
  await close(areaId, 11, 11, { creditCents: 500 });

  await stack.setClock('2027-03-16T14:00:00Z');
  await admin.delete(`/api/admin/closures/${closure.body.id}`);
  await admin.patch(`/api/admin/routes/${areaId}`, { pickupDays: [5] });
  const expected = ['03-04 missed', '03-11 skipped', '03-19'];
  expect(await pickupsOf(customer)).toEqual(expected);

  await Promise.all([stack.runJobs('pickups'), stack.runJobs('pickups')]);
  expect(await pickupsOf(customer)).toEqual(expected);
  const mine = 'where subscription_id = $1 order by 1';
  expect(await stack.sql(`select date, status from pickups ${mine}`, [id])).toEqual([
    { date: march(4), status: 'missed' },
    { date: march(11), status: 'skipped' },
  ]);
  expect(await stack.sql(`select amount_cents from charges ${mine}`, [id])).toEqual([
    { amount_cents: -1000 },
  ]);

  await driver.post('/api/driver/taps', { taps: [tapOn(id, march(4), 'done')] });
  await admin.patch(`/api/subscriptions/${id}`, { status: 'cancelled' });
  expect(await pickupsOf(customer)).toEqual(['03-04 collected', '03-11 skipped']);

  const since = async (daysBack: number) =>
    (await customer.get(`/api/customer/pickups?daysBack=${daysBack}`)).body.map(({ date }) => date);
  expect([await since(11), await since(12)]).toEqual([[march(11)], [march(4), march(11)]]);
});
