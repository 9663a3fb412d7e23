import { expect, test } from 'vitest';
import { putCalendar, rentalCalendar, type SampleStay } from '../../../local/rental-calendar.ts';
import { islandInstant } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, tapOn } from '../../support/routes.ts';
import { uniqueEmail } from '../../support/unique.ts';

// Monday. The villa's regular day is Tuesday, and no truck runs on Sunday.
const stack = await ownStack({ now: '2027-03-01T14:00:00Z', stripe: false, scheduler: false });
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const areaId = await newRoute(admin, [2], driver);
const manager = await stack.newCustomer({ areaId, startDate: '2027-02-01' });
const { id, accountId, email } = manager.subscription;
const villa = `/api/admin/subscriptions/${id}`;

const march = (day: number) => `2027-03-${String(day).padStart(2, '0')}`;
const stay = (from: number, to: number, summary?: string): SampleStay => [
  march(from),
  march(to),
  summary,
];
const publish = (name: string, ...stays: SampleStay[]) =>
  putCalendar(stack.siteUrl, name, rentalCalendar(stays));

const booked = async () =>
  (await admin.get(`${villa}/pickups`)).body
    .filter(({ kinds, status }) => kinds.includes('checkout') && status === 'scheduled')
    .map(({ date }) => Number(date.slice(8)));
const owed = async () =>
  (await admin.get(`${villa}/billing`)).body.charges
    .filter(({ isWaived }) => !isWaived)
    .map(({ description, amountCents }) => `${description} ${amountCents}`)
    .sort();

async function goTo(day: number, hour: number) {
  await stack.setClock(islandInstant(march(day), hour));
  await stack.runJobs();
}

async function tap(day: number, type: string, details = {}) {
  const at = (await stack.now()).toISOString();
  await driver.post('/api/driver/taps', {
    taps: [tapOn(id, march(day), type, { at, ...details })],
  });
  await stack.runJobs('checkout-pickups');
}

test("a villa's month, from two calendars", { timeout: 180_000 }, async () => {
  const stays = [
    stay(1, 4, 'Reserved - Ann Guestname'),
    stay(4, 9),
    stay(10, 12, 'Airbnb (Not available)'),
    stay(12, 14),
    stay(20, 25),
  ];
  const url = await publish('first', ...stays);
  await admin.post(`${villa}/holds`, { from: march(25), to: march(26) });

  const { body: preview } = await manager.post('/api/customer/calendar-preview', { url });
  expect(preview.checkouts).toEqual([
    { date: march(4), pickupDate: march(4), whyNone: null, priceCents: 2500 },
    { date: march(9), pickupDate: march(9), whyNone: null, priceCents: 0 },
    { date: march(14), pickupDate: march(15), whyNone: null, priceCents: 2500 },
    { date: march(25), pickupDate: null, whyNone: 'hold', priceCents: 0 },
  ]);
  expect(await booked()).toEqual([]);
  await admin.patch('/api/admin/settings', { checkoutPriceCents: 3000 });
  expect(
    (await manager.post('/api/customer/calendars', { url, shown: preview.shown })).body.code,
  ).toBe('figures_changed');
  const { body: first } = await manager.post('/api/customer/calendars', { url, priceCents: 1 });
  expect(first).toMatchObject({ priceCents: 3000, comingCheckouts: 4 });

  const other = { url: await publish('second', stay(1, 4), stay(16, 18)), priceCents: 3500 };
  expect((await (await stack.newStaff('clerk')).post(`${villa}/calendars`, other)).status).toBe(
    403,
  );
  const { body: second } = await admin.post(`${villa}/calendars`, other);
  expect((await admin.post(`${villa}/calendars`, other)).body.id).toBe(second.id);
  expect(await booked()).toEqual([4, 9, 15, 18]);
  const page = await putCalendar(stack.siteUrl, 'page', '<html>');
  expect(
    (await admin.post(`${villa}/calendars`, { ...other, url: page })).body.fields.url,
  ).toContain('web page');

  // Neither a housekeeper nor a stranger sees or changes any of it.
  const housekeeper = {
    firstName: 'Ina',
    lastName: 'Sample',
    email: uniqueEmail(),
    role: 'site',
    subscriptionIds: [id],
  };
  expect((await admin.post(`/api/admin/accounts/${accountId}/contacts`, housekeeper)).status).toBe(
    201,
  );
  for (const [outsider, status] of [
    [await stack.signIn(housekeeper.email), 403],
    [await stack.newCustomer(), 404],
  ] as const) {
    expect((await outsider.get('/api/customer/calendars')).body).toEqual([]);
    expect(
      (await outsider.post('/api/customer/calendars', { url, subscriptionId: id })).status,
    ).toBe(status);
    expect((await outsider.delete(`/api/customer/calendars/${first.id}`)).status).toBe(404);
  }

  // Charged when collected, once, and taken back with an undo.
  await goTo(4, 11);
  expect(await owed()).toEqual([]);
  // A Done from a list that lacked it charges nothing, until one follows that had it.
  await tap(4, 'done', { bookingIds: [] });
  expect(await owed()).toEqual([]);
  await tap(4, 'done');
  expect(await owed()).toEqual(['Checkout pickup, March 4 3000']);
  await tap(4, 'undo');
  expect(await owed()).toEqual([]);
  await tap(4, 'done');
  await tap(4, 'done');
  await goTo(9, 11);
  await tap(9, 'done');
  expect(await owed()).toEqual(['Checkout pickup, March 4 3000']);

  // A stay is made longer, and then both calendars go wrong.
  await publish('first', stay(12, 17));
  await goTo(9, 13);
  expect(await booked()).toEqual([17, 18]);
  await publish('first');
  await putCalendar(stack.siteUrl, 'second', 'BEGIN:VCALENDAR\r\nBEGIN:VEV');
  const warnings = async () =>
    (await stack.inbox(email)).filter(({ subject }) => subject.includes('cannot read'));
  const alerts = () => stack.sql(`select message from billing_alerts`);
  await goTo(9, 15);
  expect([await booked(), await warnings()]).toEqual([[17, 18], []]);
  await goTo(9, 22);
  await goTo(10, 9);
  expect([await booked(), (await warnings()).length, (await alerts()).length]).toEqual([
    [17, 18],
    2,
    2,
  ]);

  await manager.post(`/api/customer/calendars/${first.id}/read`, { isReallyEmpty: true });
  await publish('second', stay(16, 18), stay(18, 19), stay(19, 22));
  await admin.post(`/api/admin/calendars/${second.id}/read`);
  await manager.patch('/api/customer/checkouts', { date: march(19), isSkipped: true });
  await goTo(10, 11);
  expect([await booked(), await alerts()]).toEqual([[18, 22], []]);

  // A closure delays it, and the tap comes in a day late.
  await admin.post('/api/admin/closures', {
    from: march(18),
    to: march(19),
    action: 'skip',
    message: 'Storm',
  });
  expect(await booked()).toEqual([20, 22]);
  await goTo(21, 9);
  await tap(20, 'done');
  expect(await owed()).toEqual(['Checkout pickup, March 20 3500', 'Checkout pickup, March 4 3000']);

  await manager.delete(`/api/customer/calendars/${second.id}`);
  expect(await booked()).toEqual([]);

  await stack.setClock(islandInstant('2027-04-01', 13));
  await stack.runJobs();
  await stack.runJobs();
  const [statement] = (await admin.get(`/api/admin/accounts/${accountId}/statements`)).body;
  expect(statement.newChargesCents).toBe(4500 + 3000 + 3500);
  const records = (await stack.inbox(email)).filter(({ subject }) =>
    subject.includes('pickup records'),
  );
  expect(records.map(({ text }) => text)).toEqual([expect.stringContaining('3 collected')]);

  const [{ stored }] = await stack.sql(
    `select concat((select json_agg(c) from rental_calendars c), (select json_agg(b) from bookings b),
       (select json_agg(h) from history h), (select json_agg(m) from mail_outbox m)) as stored`,
  );
  expect(stored + (await stack.functionLog())).not.toContain('Guestname');

  // A new owner has agreed to none of it.
  await putCalendar(stack.siteUrl, 'first', rentalCalendar([['2027-05-03', '2027-05-06']]));
  await admin.post(`/api/admin/calendars/${first.id}/read`);
  expect(await booked()).toEqual([6]);
  const move = { accountId: (await stack.newSubscription()).accountId, from: '2027-05-01' };
  expect((await admin.post(`${villa}/move`, move)).status).toBeLessThan(300);
  await stack.setClock(islandInstant('2027-05-01', 9));
  await stack.runJobs();
  expect([await booked(), (await admin.get(`${villa}/calendars`)).body]).toEqual([[], []]);
});
