import { expect, test } from 'vitest';
import { addDays, firstOfMonth } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const today = await stack.today();
const { body: plans } = await admin.get('/api/pricing-plans');
const [basic, standard] = ['basic', 'standard'].map(
  (key) => plans.find((plan) => plan.key === key).id,
);
const inMonths = (months: number, day = 1) => addDays(firstOfMonth(today, months), day - 1);

const pathOf = ({ id }) => `/api/admin/subscriptions/${id}`;
const billingOf = async (subscription) => (await admin.get(`${pathOf(subscription)}/billing`)).body;
const move = (subscription, startDate: string, previousStartDate = subscription.startDate) =>
  admin.put(`${pathOf(subscription)}/start-date`, { startDate, previousStartDate });

async function add(startDate: string, billFromNextMonth = false) {
  const form = { ...(await stack.signupForm()), planIds: [basic], startDate, billFromNextMonth };
  return (await admin.post('/api/admin/subscriptions', form)).body;
}

async function scheduleOf({ id }) {
  const [row] = await stack.sql(
    `select
       (select date::text from bookings where subscription_id = $1 and kind = 'first') as first,
       (select min(starts_on)::text from route_periods where subscription_id = $1) as "from"`,
    [id],
  );
  return row;
}

async function expectRefusal(subscription, startDate: string, reason: RegExp) {
  expect(await move(subscription, startDate)).toMatchObject({
    status: 409,
    body: { code: 'start_date_fixed', message: expect.stringMatching(reason) },
  });
}

test('a new agreed price is shared among the plans from the next 1st, and can be undone', async () => {
  const subscription = await stack.newSubscription({ plans: ['basic', 'standard'] });
  const agree = (monthlyPrice: string, planIds = [basic, standard]) =>
    admin.put(`${pathOf(subscription)}/plans`, { planIds, monthlyPrice });

  expect((await agree('$100.00')).body).toMatchObject({
    plans: [{ priceCents: 4500 }, { priceCents: 7500 }],
    planChange: { startsOn: inMonths(1), plans: [{ priceCents: 3750 }, { priceCents: 6250 }] },
    nextCharge: { date: inMonths(1), totalCents: 10000 },
  });
  expect((await agree('')).body.nextCharge.totalCents).toBe(10000);
  expect((await agree('1.50')).body.fields).toHaveProperty('monthlyPrice');
  expect((await agree('50', [basic, crypto.randomUUID()])).body.code).toBe('unknown_plan');
  expect((await agree('120')).body).toMatchObject({
    planChange: null,
    nextCharge: { totalCents: 12000 },
  });
});

test('a customer can neither set a price nor shed the one that the office set', async () => {
  const customer = await stack.newCustomer();
  const choose = async (plan: string, more = {}) =>
    (await customer.put('/api/customer/plans', { planIds: [plan], ...more })).body;
  await admin.put(`${pathOf(customer.subscription)}/plans`, { planIds: [basic], monthlyPrice: 60 });

  expect((await choose(basic, { monthlyPrice: 1 })).nextCharge.totalCents).toBe(6000);
  expect((await choose(standard)).plans).toMatchObject([
    { priceCents: 4500, nextPriceCents: 6000 },
  ]);
  expect((await choose(basic)).nextCharge.totalCents).toBe(6000);
});

test('the card fee falls on the new price', async () => {
  const signup = await stack.paidSignup();
  const change = { planIds: [basic], monthlyPrice: '40' };
  const { body } = await admin.put(`${pathOf(signup)}/plans`, change);
  expect(body.nextCharge.lines.map(({ amountCents }) => amountCents)).toEqual([4000, 230]);
});

test('a start that is still ahead moves, and the first pickup and invoice follow', async () => {
  const subscription = await add(inMonths(2));
  expect((await move(subscription, inMonths(3))).body.startDate).toBe(inMonths(3));
  expect(await scheduleOf(subscription)).toEqual({ first: inMonths(3), from: inMonths(3) });
  expect((await billingOf(subscription)).nextCharge).toMatchObject({
    date: inMonths(3),
    totalCents: 4500,
  });

  await move(subscription, today, inMonths(3));
  expect(await scheduleOf(subscription)).toEqual({ first: today, from: today });
  expect(
    await stack.sql('select starts_on::text from billed_periods where subscription_id = $1', [
      subscription.id,
    ]),
  ).toEqual([{ starts_on: today }]);
});

test('an imported start that is brought forward to today keeps its first pickup', async () => {
  const subscription = await stack.newSubscription({ startDate: inMonths(2) });
  await stack.sql("update subscriptions set source = 'import' where id = $1", [subscription.id]);
  await move(subscription, today);
  expect(await scheduleOf(subscription)).toEqual({ first: today, from: today });
  expect(await billingOf(subscription)).toMatchObject({
    balanceCents: 0,
    nextCharge: { date: inMonths(1) },
  });
});

test('a signup that is brought forward is billed from its new start', async () => {
  const signup = await stack.signUp({ startDate: inMonths(4) });
  await expectRefusal(signup, inMonths(2), /billed by card.*hold/);
  await admin.patch(`/api/subscriptions/${signup.id}`, { status: 'active' });
  await move(signup, inMonths(2));
  expect((await billingOf(signup)).nextCharge).toMatchObject({
    date: inMonths(2),
    totalCents: 4500,
  });
});

test('a past start is corrected without touching invoices or pickups, and by one editor only', async () => {
  const subscription = await add('2020-01-01');
  expect((await move(subscription, '2019-06-15')).body.startDate).toBe('2019-06-15');
  expect((await move(subscription, '2019-06-15')).status).toBe(200);
  expect((await move(subscription, '2021-01-01')).body.code).toBe('edited_meanwhile');
  expect(await scheduleOf(subscription)).toEqual({ first: null, from: today });
  expect((await billingOf(subscription)).balanceCents).toBe(4500);
});

test('a start that would rewrite what has happened is refused, with what to do instead', async () => {
  await expectRefusal(await add('2020-01-01'), inMonths(1), /already begun.*hold/);
  await expectRefusal(await add(today, true), '2020-01-01', /Pickups are on record.*credit/);

  const ahead = await add(inMonths(2));
  await expectRefusal(ahead, addDays(today, -1), /cannot start in the past/);
  expect((await move(ahead, addDays(today, 366))).body.fields).toHaveProperty('startDate');
  await stack.sql("select private.book_pickup(gen_random_uuid(), $1, 'extra', $2, null)", [
    ahead.id,
    inMonths(2, 3),
  ]);
  await expectRefusal(ahead, inMonths(3), /A pickup is booked/);
  await admin.post(`${pathOf(ahead)}/notice`, {});
  await expectRefusal(ahead, inMonths(3), /Withdraw the notice/);
  await admin.patch(`/api/subscriptions/${ahead.id}`, { status: 'cancelled' });
  await expectRefusal(ahead, inMonths(3), /has ended/);
});
