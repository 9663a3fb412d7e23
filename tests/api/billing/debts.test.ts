import { afterEach, describe, expect, test } from 'vitest';
import { weekday } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { billingStack } from '../../support/billing.ts';
import { newRoute } from '../../support/routes.ts';

const { stack, admin, day, byInvoice, planId, ...clock } = await billingStack({ stripe: false });
const LADDER = { isOn: true, reminderDays: 10, warningDays: 20, noticeDays: 5, leastCents: 1000 };

async function goTo(monthDay: string, time?: string) {
  await clock.jumpTo(monthDay, time);
  for (const job of ['invoices', 'price-rises', 'debts']) await stack.runJobs(job);
}

async function send(method: string, path: string, body?: object) {
  const answer = await admin.send(method, path, body);
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  return answer.body;
}

const setLadder = (changes = {}) =>
  send('PUT', '/api/admin/reminder-ladder', { ...LADDER, ...changes });
const chaseOf = async ({ id }) => (await send('GET', `/api/admin/chases?subscriptionId=${id}`))[0];

async function tickOffWarning({ id }) {
  const calls = await send('GET', '/api/admin/calls');
  const [call, ...others] = calls.filter(
    (each) => each.subscriptionId === id && /overdue|stop/.test(each.subject),
  );
  expect([call.kind, others]).toEqual(['suspension-warning', []]);
  await send('POST', `/api/admin/calls/${call.id}`, { outcome: 'told' });
}

test('the ladder is off until the owner turns it on', async () => {
  const home = await byInvoice();
  await goTo('04-01');
  await goTo('07-01');
  expect((await send('GET', '/api/admin/reminder-ladder')).isOn).toBe(false);
  expect(await chaseOf(home)).toBeUndefined();
});

test('aging reads any past day, with checks recorded late, bounced and left on account', async () => {
  const { account } = await byInvoice();
  for (const first of ['04-01', '05-01', '06-01', '07-01']) await goTo(first);
  async function agedOn(on: string) {
    const { rows, totals } = await send('GET', `/api/admin/aging?on=${day(on)}`);
    expect(totals.balanceCents).toBe(rows.reduce((sum, row) => sum + row.balanceCents, 0));
    const row = rows.find(({ accountId }) => accountId === account.id);
    expect(row.balanceCents).toBe(await account.balance(on));
    return [
      row.currentCents,
      row.days30Cents,
      row.days60Cents,
      row.days90Cents,
      row.onAccountCents,
    ];
  }
  // From May on, each invoice carries a late fee.
  expect(await agedOn('07-01')).toEqual([7000, 7000, 7000, 4500, 0]);

  const check = await account.pay(5000, { receivedOn: day('06-20') });
  await goTo('07-03');
  await send('POST', `/api/admin/payments/${check.id}/reverse`, { reason: 'bounced' });
  await goTo('07-04');
  await account.pay(30000);

  expect(await agedOn('04-30')).toEqual([4500, 0, 0, 0, 0]);
  expect(await agedOn('05-01')).toEqual([7000, 4500, 0, 0, 0]);
  expect(await agedOn('06-19')).toEqual([7000, 7000, 4500, 0, 0]);
  expect(await agedOn('06-20')).toEqual([7000, 6500, 0, 0, 0]);
  expect(await agedOn('07-03')).toEqual([7000, 7000, 7000, 4500, 0]);
  expect(await agedOn('07-04')).toEqual([0, 0, 0, 0, -4500]);
  expect((await admin.get(`/api/admin/aging?on=${day('07-05')}`)).status).toBe(400);
});

describe('the ladder', () => {
  afterEach(() => setLadder({ isOn: false }));

  /** April's $45 is unpaid, and the warning is queued on the 21st. */
  async function debtor(changes = {}) {
    const home = await byInvoice(changes);
    await setLadder();
    for (const date of ['04-01', '04-10']) await goTo(date);
    expect(await chaseOf(home)).toBeUndefined();
    await goTo('04-11');
    await stack.runJobs('mail');
    await goTo('04-21');
    return home;
  }

  test('reminds, warns and takes the stops off the route, and paying puts them back', async () => {
    const route = await newRoute(admin, [weekday(day('04-26'))]);
    const home = await debtor({ areaId: route });
    const stops = async () => (await send('GET', `/api/admin/routes/${route}/day`)).stops.length;
    expect(await home.mail(/A reminder: \$45\.00|Pickups will stop on April 26/)).toHaveLength(2);

    await clock.jumpTo('04-26');
    expect(await stops()).toBe(1);
    await goTo('04-26');
    expect(await stops()).toBe(0);
    expect((await send('GET', '/api/admin/board')).exceptions).toMatchObject([
      { subscriptionId: home.id, problem: 'suspended', skippedFor: 'suspension' },
    ]);
    const customer = await stack.signIn(home.email);
    expect((await customer.get('/api/customer/chases')).body).toMatchObject([
      { suspendedOn: day('04-26'), overdueCents: 4500 },
    ]);

    expect(await home.mail(/are suspended/)).toHaveLength(1);

    await goTo('05-03');
    await home.account.pay(2000);
    expect(await stops()).toBe(0);
    await home.account.pay(2500);
    expect(await stops()).toBe(1);
    expect(await home.open()).toEqual([0, 7000]);
    expect(await chaseOf(home)).toBeUndefined();
    expect(await home.mail(/are suspended|back on/)).toHaveLength(2);
    expect((await send('GET', `/api/admin/board?date=${day('04-26')}`)).exceptions).toMatchObject([
      { problem: 'suspended' },
    ]);
  });

  test('waits for a warning that was not sent, and counts the notice from the tick', async () => {
    const home = await debtor({ email: null });
    await goTo('04-28');
    expect(await chaseOf(home)).toMatchObject({ warnedOn: null, suspendedOn: null });
    await tickOffWarning(home);
    await goTo('05-02');
    expect(await chaseOf(home)).toMatchObject({ suspendsOn: day('05-03'), suspendedOn: null });
    await goTo('05-03');
    expect((await chaseOf(home)).suspendedOn).toBe(day('05-03'));

    await setLadder({ isOn: false });
    expect(await chaseOf(home)).toBeUndefined();
    expect(await stack.sql('select from suspensions where ends_on is null')).toEqual([]);
  });

  test('a warning that bounces is no warning, and goes on the call list', async () => {
    const home = await debtor();
    await stack.runJobs('mail');
    expect((await chaseOf(home)).warnedOn).toBe(day('04-21'));
    await stack.reportMail({ to: home.email, type: 'bounced' });
    await goTo('04-28');
    expect(await chaseOf(home)).toMatchObject({ warnedOn: null, suspendedOn: null });
    await tickOffWarning(home);
    expect((await chaseOf(home)).suspendsOn).toBe(day('05-03'));
  });

  test('a promise holds it through its day, and a write-off ends it', async () => {
    const home = await debtor({ email: null });
    await tickOffWarning(home);
    await send('PUT', `${home.account.path}/promise`, { date: day('04-28') });
    await goTo('04-28');
    expect(await chaseOf(home)).toMatchObject({ suspendsOn: day('04-29'), suspendedOn: null });
    await goTo('04-29');
    expect((await chaseOf(home)).suspendedOn).toBe(day('04-29'));

    await send('PUT', `${home.account.path}/promise`, { date: day('04-29') });
    expect(await stack.sql('select from suspensions where ends_on is null')).toEqual([]);
    await goTo('04-30');
    expect((await chaseOf(home)).suspendedOn).toBe(day('04-30'));

    await send('POST', `${home.account.path}/write-offs`, {
      amountCents: 4500,
      description: 'Ill',
    });
    expect(await chaseOf(home)).toBeUndefined();
  });
});

describe('a price rise', () => {
  const RISES = '/api/admin/price-rises';
  const preview = (rise: object) => send('POST', `${RISES}/preview`, rise);
  const announce = async (rise: object) =>
    send('POST', `${RISES}?shown=${(await preview(rise)).shown}`, rise);
  const pricesOf = async (home) =>
    (await home.invoices()).map(({ date, totalCents }) => `${date.slice(5, 7)} ${totalCents}`);

  const waitingCalls = async ({ id }, kind: string) =>
    (await send('GET', '/api/admin/calls'))
      .filter((call) => call.subscriptionId === id && call.kind === kind)
      .map((call) => call.text);

  async function punctual(terms = {}) {
    const home = await byInvoice();
    await home.account.setTerms({ chargesLateFees: false, ...terms });
    return home;
  }

  test('starts on its 1st, and meets exceptions, notice, holds and months billed ahead', async () => {
    const [plain, excepted, leaving, held] = [
      await punctual(),
      await punctual(),
      await punctual(),
      await punctual(),
    ];
    const quarterly = await punctual({ cycleMonths: 3 });
    await send('POST', `${leaving.path}/notice`, {});
    await held.hold('05-01', '05-31');
    const rise = { basisPoints: 1000, exceptIds: [excepted.id] };

    const tooSoon = await admin.post(RISES, { ...rise, startsOn: day('04-01') });
    expect(tooSoon.body.message).toMatch(/30 days/);
    const { rows, ...totals } = await preview(rise);
    const rowOf = ({ id }) => rows.find(({ subscriptionId }) => subscriptionId === id);
    expect(totals).toMatchObject({ startsOn: day('05-01'), properties: 3, monthlyCents: 1350 });
    expect([leaving, excepted].map((home) => rowOf(home).leftOutFor)).toEqual(['ends', 'excepted']);
    expect(rowOf(quarterly).startsOn).toBe(day('07-01'));

    const { id } = await announce(rise);
    expect((await admin.post(`${RISES}?shown=${totals.shown}`, rise)).status).toBe(409);
    expect((await plain.mail(/going up/))[0].text).toContain('$49.50 a month from May 1');
    expect(await excepted.mail(/going up/)).toEqual([]);

    for (const first of ['04-01', '05-01', '06-01', '07-01']) await goTo(first);
    expect(await pricesOf(plain)).toEqual(['04 4500', '05 4950', '06 4950', '07 4950']);
    expect(await pricesOf(excepted)).toEqual(['04 4500', '05 4500', '06 4500', '07 4500']);
    expect(await pricesOf(held)).toEqual(['04 4500', '06 4950', '07 4950']);
    expect(await pricesOf(quarterly)).toEqual(['04 13500', '07 14850']);
    expect((await admin.post(`${RISES}/${id}/undo`, {})).status).toBe(409);
  });

  test('says that prices for each pickup stay, and tells nobody of a rise of nothing', async () => {
    const [monthly, onCall] = [await punctual(), await punctual()];
    await stack.sql(
      'update subscription_items set price_cents = 0, pickups_per_week = 0, pickup_price_cents = 2000 where subscription_id = $1',
      [onCall.id],
    );
    const rise = { amountCents: 500, subscriptionIds: [monthly.id, onCall.id] };
    const { rows, ...totals } = await preview(rise);
    expect(totals).toMatchObject({ properties: 1, monthlyCents: 500, pricedByPickup: 1 });
    expect(rows.find((row) => row.subscriptionId === onCall.id).leftOutFor).toBe('unraised');
    await announce(rise);
    expect(await monthly.mail(/going up/)).toHaveLength(1);
    expect(await onCall.mail(/going up/)).toEqual([]);
  });

  test('is neither brought forward nor lost by a change of plans', async () => {
    const [basic, standard] = [await planId('basic'), await planId('standard')];
    const [before, after, away] = [await punctual(), await punctual(), await punctual()];
    const change = (home, planIds) => send('PUT', `${home.path}/plans`, { planIds });
    await change(before, [standard]);
    await announce({ amountCents: 500 });
    await change(after, [basic, standard]);
    await change(away, [standard]);

    for (const first of ['04-01', '05-01', '06-01']) await goTo(first);
    expect(await pricesOf(before)).toEqual(['04 7500', '05 8000', '06 8000']);
    expect(await pricesOf(after)).toEqual(['04 12000', '05 12500', '06 12500']);
    expect(await pricesOf(away)).toEqual(['04 7500', '05 7500', '06 7500']);
  });

  test("gives a property's buyer their own notice and their own 30 days", async () => {
    const [sold, buyer] = [await byInvoice({ email: null }), await punctual()];
    await announce({ amountCents: 500, subscriptionIds: [sold.id] });
    for (const date of ['04-01', '04-20']) await goTo(date);
    await send('POST', `${sold.path}/move`, { from: day('04-20'), accountId: buyer.account.id });

    expect((await buyer.mail(/going up/))[0].text).toContain('$50.00 a month from June 1');
    expect(await waitingCalls(sold, 'price-rise')).toEqual([]);
    for (const first of ['05-01', '06-01']) await goTo(first);
    expect(await pricesOf(sold)).toEqual(['04 4500', '05 4500', '06 5000']);
  });

  test('a correction mends the notices that still wait, and the rise with them', async () => {
    const [basic, standard] = [await planId('basic'), await planId('standard')];
    const home = await byInvoice({ email: null });
    const correct = (plans: object) =>
      send('PUT', `${home.path}/plans`, { ...plans, isCorrection: true });
    const expectCall = async (kind: string, words: string) =>
      expect(await waitingCalls(home, kind)).toEqual([expect.stringContaining(words)]);
    await send('PUT', `${home.path}/plans`, { planIds: [basic, standard] });
    const { id } = await announce({ amountCents: 500, subscriptionIds: [home.id] });
    await expectCall('price-rise', 'from $120.00 to $130.00');

    await correct({ planIds: [standard] });
    await expectCall('plans-changed', 'you pay $75.00');
    await expectCall('price-rise', 'from $75.00 to $80.00');
    await correct({ planIds: [basic, standard] });
    await expectCall('price-rise', 'from $120.00 to $125.00');

    await correct({ planIds: [standard], monthlyPrice: '70.00' });
    await expectCall('plans-changed', 'you pay $70.00');
    expect(await waitingCalls(home, 'price-rise')).toEqual([]);
    expect((await send('GET', `${RISES}/${id}`)).rows).toEqual([]);
  });

  test('is narrowed by plan, area or selection, and undone for one or all until it starts', async () => {
    const route = await newRoute(admin, [1]);
    const [one, other] = [await punctual(), await punctual()];
    await byInvoice({ areaId: route });
    const count = async (scope) => (await preview({ amountCents: 500, ...scope })).properties;
    expect(await count({ areaId: route })).toBe(1);
    expect(await count({ planId: await planId('basic') })).toBe(3);
    expect(await count({ planId: await planId('standard') })).toBe(0);
    expect(await count({ subscriptionIds: [] })).toBe(0);

    const { id } = await announce({ amountCents: 500, subscriptionIds: [one.id, other.id] });
    await stack.runJobs('mail');
    await send('POST', `${RISES}/${id}/undo`, { subscriptionId: one.id });
    expect((await send('GET', `${RISES}/${id}`)).rows).toMatchObject([
      { subscriptionId: other.id },
    ]);
    for (const date of ['04-01', '04-30']) await goTo(date);
    await send('POST', `${RISES}/${id}/undo`, {});
    await goTo('05-01');
    for (const home of [one, other]) {
      expect(await pricesOf(home)).toEqual(['04 4500', '05 4500']);
      expect(await home.mail(/after all/)).toHaveLength(1);
    }
  });

  test('is announced to 2,000 in one call', async () => {
    const { id } = await byInvoice();
    await stack.sql(
      `with added as (
         insert into subscriptions (customer_id, first_name, last_name, address, start_date, status, source)
         select customer_id, 'Sample', n, 'Parcel ' || n, start_date, 'paused', 'office'
         from subscriptions, generate_series(1, 1999) as n where id = $1 returning id
       )
       insert into subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
       select added.id, plan_id, plan_name, price_cents, 1 from added, subscription_items where subscription_id = $1`,
      [id],
    );
    await stack.sql('analyze');
    await announce({ amountCents: 100 });
    expect((await send('GET', RISES)).rises[0]).toMatchObject({ properties: 2000 });
  }, 150_000);
});
