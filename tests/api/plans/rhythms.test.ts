import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { islandInstant } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, readFeed, tapOn } from '../../support/routes.ts';

// Monday. 2026 has 53 weeks, so counting by week number would go wrong at New Year.
const stack = await ownStack({ now: '2026-12-07T14:00:00Z', scheduler: false });
const admin = await stack.admin();
const visitor = stack.visitor();
const driver = await stack.newStaff('driver');
const areaId = await newRoute(admin, [2, 5], driver);
await admin.patch(`/api/admin/service-areas/${areaId}`, { isActive: true });

const addPlan = (name: string, fields: object) =>
  admin.post('/api/pricing-plans', { name, price: '30', features: ['Bins'], ...fields });
const fortnight = (await addPlan('Fortnight', { everyWeeks: 2 })).body;
await addPlan('Call', { price: 0, pickupsPerWeek: 0, pickupPrice: '$20' });

const pickupsOf = async (id: string) =>
  (await admin.get(`/api/admin/subscriptions/${id}/pickups`)).body;
const daysOf = async (id: string) => (await pickupsOf(id)).map(({ date }) => date.slice(5));
const statementsOf = async (id: string) => {
  const { accountId } = (await admin.get(`/api/admin/subscriptions/${id}/billing`)).body;
  return (await admin.get(`/api/admin/accounts/${accountId}/statements`)).body;
};

async function goTo(date: string) {
  await stack.setClock(islandInstant(date, 10));
  await stack.runJobs();
}

test.each([
  [{ price: 0 }, 'price'],
  [{ everyWeeks: 3 }, 'everyWeeks'],
  [{ everyWeeks: 2, pickupsPerWeek: 2 }, 'everyWeeks'],
  [{ pickupPrice: '20' }, 'pickupPrice'],
])('a plan with %j is refused on its field', async (fields, field) => {
  const { status, body } = await addPlan('Odd', fields);
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
});

test('only the office sees and gives an office-only plan, which its customer may then keep', async () => {
  const { body: hidden } = await addPlan('Neighborly', { isOfficeOnly: true });
  const customer = await stack.newCustomer();
  const choose = async (planIds: string[]) =>
    (await customer.put('/api/customer/plans', { planIds })).status;

  for (const caller of [visitor, customer]) {
    expect((await caller.get('/api/pricing-plans')).body).not.toContainEqual(hidden);
  }
  expect((await visitor.get('/api/quote?plans=neighborly&startDate=2026-12-10')).status).toBe(400);
  expect(await choose([hidden.id])).toBe(400);

  const path = `/api/admin/subscriptions/${customer.subscription.id}/plans`;
  expect((await admin.put(path, { planIds: [hidden.id] })).status).toBe(200);
  expect(await choose([hidden.id, fortnight.id])).toBe(200);
});

test("an import reads other haulers' words for a rhythm", async () => {
  const csv =
    'name,address,plan,start date,price\nAl Eow,1 Pastory,EOW,2026-01-05,\nBo Call,2 Pastory,Will call,2026-01-05,0';
  expect((await admin.send('POST', '/api/admin/import', new Blob([csv]))).status).toBeLessThan(300);
  expect(
    await stack.sql(
      `select price_cents, every_weeks, pickup_price_cents from subscription_items i
       join subscriptions s on s.id = i.subscription_id where source = 'import' order by address`,
    ),
  ).toEqual([
    { price_cents: 3000, every_weeks: 2, pickup_price_cents: null },
    { price_cents: 0, every_weeks: 1, pickup_price_cents: 2000 },
  ]);
});

test('the week that is served and the agreed price of a pickup go out, and come back in', async () => {
  await stack.sql(`update route_stops set counts_from = '2026-12-14' where subscription_id in (
    select id from subscriptions where last_name = 'Eow')`);
  await stack.sql(`update subscription_items set pickup_price_cents = 1750 where subscription_id in (
    select id from subscriptions where last_name = 'Call')`);
  const { csv } = (await admin.get('/api/admin/business-files/customers.csv')).body;
  const rows = Papa.parse<Record<string, string>>(csv, { header: true }).data;
  expect(rows.filter(({ Address }) => /^\d Pastory$/.test(Address))).toMatchObject([
    { 'Last name': 'Eow', 'Pickup week': '2026-12-14', 'Price per pickup': '' },
    { 'Last name': 'Call', 'Pickup week': '', 'Price per pickup': '17.50' },
  ]);

  const copies = rows
    .filter(({ Address }) => /^\d Pastory$/.test(Address))
    .map((row, n) => ({
      Name: `Sample Copy${n}`,
      Address: `${n} Susannaberg`,
      ...Object.fromEntries(['Plan', 'Start date', 'Pickup week'].map((name) => [name, row[name]])),
      'Price per pickup': '$17.5',
    }));
  const { body } = await admin.post('/api/admin/import', new Blob([Papa.unparse(copies)]));
  expect(body.notices).toEqual([{ row: 2, message: expect.stringContaining('not on call') }]);
  expect(
    await stack.sql(`
      select counts_from::text, pickup_price_cents
      from subscriptions s join route_stops r on r.subscription_id = s.id join subscription_items i on i.subscription_id = s.id
      where last_name like 'Copy%' order by last_name`),
  ).toEqual([
    { counts_from: '2026-12-14', pickup_price_cents: null },
    { counts_from: null, pickup_price_cents: 1750 },
  ]);
});

test(
  'every other week and on call, from signup across New Year',
  { timeout: 180_000 },
  async () => {
    // A Sunday start has its first pickup on Monday, and that is the week which counts.
    const ann = await stack.paidSignup({ plans: ['fortnight'], areaId, startDate: '2026-12-13' });
    expect(await daysOf(ann.id)).toEqual(['12-14', '12-15', '12-29', '01-12', '01-26']);
    const early = await admin.post('/api/admin/requests', {
      subscriptionId: ann.id,
      kind: 'missed',
      date: '2026-12-07',
    });
    expect(early.body.fields).toEqual({
      date: 'No pickup was due before the first day of service, December 13, 2026.',
    });

    const quote = (await visitor.get('/api/quote?plans=call&startDate=2026-12-07')).body;
    expect(quote).toMatchObject({
      dueTodayCents: 0,
      monthlyCents: 0,
      pickupPriceCents: 2000,
      nextChargeDate: '2027-01-01',
    });
    const bob = await stack.paidSignup({ plans: ['call'], areaId });
    const customer = await stack.signIn(bob.email);
    expect((await customer.get('/api/customer/subscription')).body).toMatchObject({
      status: 'active',
      billingMethod: 'card',
      isOnCall: true,
    });
    expect([await daysOf(bob.id), await statementsOf(bob.id)]).toEqual([[], []]);

    const book = (date: string, priceCents = 2000) =>
      customer.post('/api/customer/on-call', { date, priceCents });
    expect((await customer.get('/api/customer/on-call')).body.slice(0, 2)).toEqual([
      { date: '2026-12-08', priceCents: 2000 },
      { date: '2026-12-11', priceCents: 2000 },
    ]);
    expect((await book('2026-12-09')).body.code).toBe('no_pickup_that_day');
    expect((await book('2026-12-08', 1500)).body.code).toBe('figures_changed');
    expect((await book('2026-12-08')).body.id).toBe((await book('2026-12-08')).body.id);
    await customer.post(`/api/customer/requests/${(await book('2026-12-11')).body.id}/withdraw`);
    await admin.put(`/api/admin/subscriptions/${bob.id}/pickup-price`, { priceCents: 2500 });
    const { body: asked } = await customer.post('/api/customer/requests', {
      kind: 'extra',
      date: '2026-12-09',
    });
    const answer = { version: 1, date: '2026-12-09', priceCents: 2500 };
    expect((await admin.post(`/api/admin/requests/${asked.id}/answer`, answer)).body.status).toBe(
      'booked',
    );
    expect(await daysOf(bob.id)).toEqual(['12-08', '12-09']);
    expect((await customer.get('/api/customer/billing')).body.nextCharge).toMatchObject({
      date: '2027-01-01',
      totalCents: 4500,
    });

    await goTo('2026-12-08');
    await driver.post('/api/driver/taps', { taps: [tapOn(bob.id, '2026-12-08', 'done')] });
    await goTo('2026-12-16');
    const offered = async (startDate: string) =>
      (await visitor.get(`/api/first-pickup?startDate=${startDate}&areaId=${areaId}&everyWeeks=2`))
        .body.nearerStart;
    expect([await offered('2026-12-22'), await offered('2026-12-30')]).toEqual([
      '2026-12-29',
      null,
    ]);
    expect(await statementsOf(bob.id)).toEqual([]);

    await goTo('2027-01-01');
    expect(await statementsOf(bob.id)).toMatchObject([
      { date: '2027-01-01', newChargesCents: 4500 },
    ]);
    expect((await customer.get('/api/customer/billing')).body).toMatchObject({
      balanceCents: 0,
      nextCharge: null,
    });

    // Long after the first booking is forgotten, the weeks are the same. A quiet month bills nothing.
    await goTo('2027-05-03');
    expect(await statementsOf(bob.id)).toHaveLength(1);
    const feed = await readFeed(
      (await (await stack.signIn(ann.email)).get('/api/customer/reminders')).body.calendarUrl,
    );
    expect(feed.events.map(({ date }) => date.slice(5))).toEqual([
      '04-06',
      '04-20',
      '05-04',
      '05-18',
      '06-01',
      '06-15',
    ]);

    const { body: weeks } = await admin.get(`/api/admin/subscriptions/${ann.id}/weeks`);
    expect(weeks).toMatchObject([
      { isPresent: true, nextPickups: ['2027-05-04', '2027-05-18', '2027-06-01'] },
      { isPresent: false, nextPickups: ['2027-05-11', '2027-05-25', '2027-06-08'] },
    ]);
    await admin.put(`/api/admin/subscriptions/${ann.id}/week`, { date: weeks[1].monday });
    expect((await daysOf(ann.id)).slice(-5)).toEqual(['04-20', '05-11', '05-25', '06-08', '06-22']);
    await stack.runJobs('mail');
    expect((await stack.inbox(ann.email)).map(({ text }) => text).join()).toContain(
      'Next pickups: Tue, May 11; Tue, May 25; Tue, Jun 8',
    );

    // From on call to a monthly plan, with a pickup still to be billed.
    await book('2027-05-04', 2500);
    await customer.put('/api/customer/plans', { planIds: [fortnight.id] });
    await goTo('2027-06-01');
    expect((await statementsOf(bob.id))[0].newChargesCents).toBe(3000 + 180 + 2500);
  },
);
