import { expect, test } from 'vitest';
import { moveStops } from '../../../supabase/functions/_shared/contract/routes/moves.ts';
import { billingStack } from '../../support/billing.ts';
import { newRoute, tapOn } from '../../support/routes.ts';

const { stack, admin, day, jumpTo, byInvoice, byCard } = await billingStack();
const [MONDAY, TUESDAY, THURSDAY] = [1, 2, 4];

async function send(method: string, path: string, body?: object) {
  const answer = await admin.send(method, `/api/admin${path}`, body);
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  return answer.body;
}

/** As a dialog does. */
async function confirm(path: string, body?: object) {
  const preview = await send('POST', `${path}/preview`, body);
  return { ...preview, answer: await send('POST', `${path}?shown=${preview.shown}`, body) };
}

async function goTo(monthDay: string, time = '09:00') {
  await jumpTo(monthDay, time);
  for (const job of ['pickups', 'invoices', 'cards', 'debts']) {
    await stack.runJobs(job);
  }
}

const banner = async () => (await stack.visitor().get('/api/closures')).body;

const lateFeesSince = async (monthDay: string) =>
  (
    await stack.sql(
      `select subscription_id from charges
       where kind = 'late-fee' and not is_waived and created_at >= private.island_instant($1)`,
      [day(monthDay)],
    )
  ).map(({ subscription_id: id }) => id);

const suspended = async () =>
  (await stack.sql('select subscription_id from suspensions where ends_on is null')).map(
    ({ subscription_id: id }) => id,
  );

// August 2027 has five Mondays and Tuesdays and four Thursdays. September has four, four and five.
test('three weeks over a 1st: nobody is late, and each credit is its share of the price', async () => {
  await jumpTo('06-15');
  const cruz = await newRoute(admin, [MONDAY, THURSDAY]);
  const coral = await newRoute(admin, [TUESDAY]);
  const spared = await newRoute(admin, [TUESDAY]);
  const setItem = (id: string, change: string) =>
    stack.sql(`update subscription_items set ${change} where subscription_id = $1`, [id]);
  const inCruz = (more = {}) => byInvoice({ areaId: cruz, startDate: day('01-01'), ...more });
  const inCoral = (more = {}) => inCruz({ areaId: coral, ...more });

  const [plain, onPaper, slow] = [await inCruz(), await inCruz(), await inCruz()];
  const agreed = await inCruz({ plans: ['standard'] });
  const [quarterly, away, debtor] = [await inCoral(), await inCoral(), await inCoral()];
  const [cutOff, fortnightly, onCall] = [await inCoral(), await inCoral(), await inCoral()];
  const elsewhere = await inCruz({ areaId: spared });
  const carded = await byCard();
  await stack.sql('update subscriptions set area_id = $1 where id = $2', [coral, carded.id]);
  await setItem(agreed.id, 'price_cents = 7000');
  await setItem(fortnightly.id, 'price_cents = 3000, every_weeks = 2');
  await stack.sql('update route_stops set counts_from = $1 where subscription_id = $2', [
    day('08-03'),
    fortnightly.id,
  ]);
  await setItem(onCall.id, 'price_cents = 1000, pickups_per_week = 0, pickup_price_cents = 2000');
  await quarterly.account.setTerms({ cycleMonths: 3 });
  await slow.account.setTerms({ dueDays: 17 });
  await away.hold('08-20', '08-28');
  const ladder = { reminderDays: 10, warningDays: 40, noticeDays: 15, leastCents: 1000 };
  await send('PUT', '/reminder-ladder', { isOn: true, ...ladder });

  const punctual = [
    plain,
    onPaper,
    agreed,
    quarterly,
    away,
    cutOff,
    fortnightly,
    onCall,
    elsewhere,
  ];
  async function pay(homes: typeof punctual) {
    for (const { account } of homes) {
      const owed = await account.balance();
      if (owed > 0) await account.pay(owed);
    }
  }
  await goTo('07-01');
  await pay([...punctual, slow]);
  await goTo('07-11');
  await goTo('08-01');
  await pay(punctual);
  await goTo('08-10');
  await stack.runJobs('mail');
  await stack.sql('insert into suspensions (subscription_id) values ($1)', [cutOff.id]);
  await stack.sql(
    `insert into bookings (subscription_id, kind, date, working_days) values ($1, 'bulk', $2, '{1,2,3,4,5}')`,
    [onCall.id, day('08-27')],
  );

  // The storm strikes on Monday the 23rd, and the owner has no signal until Wednesday.
  await goTo('08-25');
  expect(await lateFeesSince('08-23')).toEqual([slow.id]);
  expect(await suspended()).toContain(debtor.id);
  const form = {
    from: day('08-23'),
    areaIds: [cruz, coral],
    message: 'Stay <b>safe',
    holdsCards: true,
  };
  const started = await confirm('/storms', form);
  const path = `/storms/${started.answer.id}`;
  expect(started).toMatchObject({
    properties: 11,
    ways: { mail: 11 },
    lateFees: 1,
    suspensions: 1,
  });
  expect((await admin.post('/api/admin/storms', form)).body.code).toBe('storm_is_on');
  expect(await banner()).toMatchObject([{ isOpenEnded: true, message: 'Stay <b>safe' }]);
  expect((await away.mail(/^Storm/))[0]?.text).toContain(
    'no late fee falls and we charge no saved card',
  );
  expect(await elsewhere.mail(/^Storm/)).toEqual([]);
  expect((await send('GET', `/board?date=${day('08-23')}`)).routes).toMatchObject([
    { missed: 0, skipped: 4 },
  ]);
  const newcomer = await stack
    .visitor()
    .get(`/api/first-pickup?startDate=${day('08-30')}&areaId=${cruz}`);
  expect(newcomer.body.movedBecause).toBe('storm');

  await goTo('09-01');
  const [statement] = (await plain.mail(/^Invoice/)).slice(-1);
  expect(statement?.text).toContain('No late fee falls while the storm');
  const graceOnPaper = async () => {
    const [{ id }] = await send('GET', `/accounts/${plain.accountId}/statements`);
    const { lateFrom, stormGrace, invoices } = await send('GET', `/statements/${id}`);
    expect([lateFrom, invoices[0].stormGrace]).toEqual([day('09-07'), stormGrace]);
    return stormGrace;
  };
  expect(await graceOnPaper()).toEqual({ lateFrom: null });
  expect((await carded.account.read()).isCardHeld).toBe(true);
  await goTo('09-07');
  const first = await confirm(`${path}/all-clear`, { areaIds: [cruz] });
  expect(first.nextPickups).toEqual([
    { date: day('09-09'), properties: 1 },
    { date: day('09-13'), properties: 3 },
  ]);
  expect((await agreed.mail(/^All clear/)).map(({ subject }) => subject)).toEqual([
    'All clear. Your next pickup is on Thursday, September 9',
  ]);
  expect(await away.mail(/^All clear/)).toEqual([]);
  expect(await banner()).toMatchObject([{ areaIds: [coral] }]);

  await goTo('09-12');
  expect(await graceOnPaper()).toEqual({ lateFrom: day('09-13') });
  expect(await lateFeesSince('08-23')).toEqual([elsewhere.id]);
  await pay([plain, onPaper, agreed]);
  await goTo('09-13');
  // Cruz Bay's five days of grace are over, and Coral Bay's have yet to begin.
  expect((await lateFeesSince('08-23')).filter((id) => id !== elsewhere.id)).toEqual([slow.id]);
  await confirm(`${path}/all-clear`, { areaIds: [coral] });
  expect((await onCall.mail(/^All clear/))[0]?.subject).toContain('Monday, September 13');
  expect(await banner()).toEqual([]);

  const august = await send('GET', `/months/${day('08')}`);
  await send('POST', `/months/${day('08')}/close`, {});
  expect((await admin.post(`/api/admin${path}/credits?shown=stale`)).body.code).toBe(
    'figures_changed',
  );
  const credited = await confirm(`${path}/credits`);
  await send('POST', `${path}/credits?shown=${credited.shown}`);
  await Promise.all([stack.runJobs('storm-credits'), stack.runJobs('storm-credits')]);

  const creditsOf = async ({ account }: typeof plain) =>
    (await account.entries())
      .filter(({ reason }) => reason === 'storm')
      .map(({ amountCents }) => -amountCents);
  const byHand: [typeof plain, number[]][] = [
    [plain, [1800, 1125]], // $45 × 2/5, and × 1/4
    [onPaper, [1800, 1125]],
    [slow, [1800, 1125]],
    [agreed, [2333, 1556]], // $70 × 3/9, and × 2/9
    [quarterly, [1800, 1125]],
    [away, [900, 1125]], // August 24 was on hold
    [debtor, [1800, 1125]],
    [carded, [1800, 1125]], // without the card fee
    [fortnightly, [1000]], // $30 × 1/3: August 3, 17 and 31. September 7 was not its week
    [cutOff, []],
    [onCall, []],
    [elsewhere, []],
  ];
  for (const [home, cents] of byHand) expect(await creditsOf(home), home.address).toEqual(cents);
  expect(credited.totalCents).toBe(byHand.flatMap(([, cents]) => cents).reduce((a, b) => a + b));
  expect((await send('POST', `${path}/credits/preview`)).totalCents).toBe(0);
  expect((await agreed.mail(/lost to the storm/)).map(({ subject }) => subject)).toEqual([
    'A credit of $38.89 for pickups lost to the storm',
  ]);
  expect((await send('GET', `/months/${day('08')}`)).receivables).toEqual(august.receivables);

  // A sheet of paper turns up: the truck did reach one house on the first morning.
  const mark = (type: string) =>
    admin.post('/api/driver/taps', {
      taps: [
        tapOn(onPaper.id, day('08-23'), type, { at: `${day('09-13')}T13:00:0${type.length}Z` }),
      ],
    });
  await mark('done');
  expect(await onPaper.account.waiting()).toEqual([900]);

  // September's $47.55 waited, and is charged less the credits.
  expect((await carded.takenByStripe()).slice(1)).toEqual([4755, 4755]);
  await goTo('09-14');
  expect((await carded.takenByStripe()).slice(1)).toEqual([4755, 4755, 4755 - 2925]);

  await goTo('09-18');
  expect(await lateFeesSince('09-14')).toEqual([]);
  await goTo('09-19');
  expect(await lateFeesSince('09-14')).toContain(debtor.id);
  await goTo('09-27');
  expect(await suspended()).toEqual([cutOff.id]);
  await goTo('09-28');
  expect(await suspended()).toContain(debtor.id);
}, 300_000);

test('mistakes are undone: a wrong first day, a wrong all-clear, and a storm that never came', async () => {
  // Spares the job a walk through the months since the last test.
  await stack.sql('update route_stops set stored_through = private.today() - 1');
  const [here, there] = [
    await newRoute(admin, [1, 2, 3, 4, 5, 6, 7]),
    await newRoute(admin, [MONDAY]),
  ];
  const home = await byInvoice({ areaId: here, startDate: day('01-01') });
  await stack.sql(
    `update route_stops set own_days = '{1,2,3,4,5,6,7}' where subscription_id = $1`,
    [home.id],
  );
  await byInvoice({ areaId: there, email: home.email, startDate: day('01-01') });
  await goTo('03-18');
  const statuses = async () =>
    (
      await stack.sql('select status from pickups where subscription_id = $1 order by date', [
        home.id,
      ])
    ).map(({ status }) => status);

  const form = {
    from: day('03-15'),
    areaIds: [here, there],
    message: 'Storm',
    onceKey: crypto.randomUUID(),
  };
  const [{ id }, again] = await Promise.all([1, 2].map(() => send('POST', '/storms', form)));
  expect(again.id).toBe(id);
  expect(await statuses()).toEqual(['skipped', 'skipped', 'skipped']);
  await send('PATCH', `/storms/${id}`, { from: day('03-17') });
  expect(await statuses()).toEqual(['missed', 'missed', 'skipped']);
  expect(await home.mail(/^Storm/)).toHaveLength(1);

  await confirm(`/storms/${id}/all-clear`, { areaIds: [here] });
  expect((await home.mail(/^All clear/))[0]?.text).toContain('Still no pickups');
  await send('DELETE', `/storms/${id}/all-clear/${here}`);
  expect(await home.mail(/^Storm/)).toHaveLength(2);

  // The truck was back on the 17th, and the owner had no signal until today.
  await send('PATCH', `/storms/${id}`, { from: day('03-15') });
  const late = (date: string) => ({ areaIds: [here], date: day(date) });
  const tooEarly = await admin.post(`/api/admin/storms/${id}/all-clear`, late('03-15'));
  expect(tooEarly.body.fields.date).toContain("after the storm's first");
  const lost = async () =>
    (await send('POST', `/storms/${id}/credits/preview`)).rows.find(
      ({ subscriptionId }) => subscriptionId === home.id,
    ).lost;
  expect(await confirm(`/storms/${id}/all-clear`, late('03-17'))).toMatchObject({
    clearOn: day('03-18'),
    nextPickups: [{ date: day('03-18') }],
  });
  expect([await statuses(), await lost()]).toEqual([['skipped', 'skipped', 'missed'], 2]);
  const closedOn = async (date: string) =>
    (await send('GET', `/board?date=${day(date)}`)).closures.flatMap(({ areaIds }) => areaIds);
  expect(await closedOn('03-16')).toContain(here);
  expect(await closedOn('03-17')).not.toContain(here);
  await send('DELETE', `/storms/${id}/all-clear/${here}`);
  expect(await lost()).toBe(3);

  await send('PATCH', `/storms/${id}`, { from: day('03-18') });
  const { answer } = await confirm(`/storms/${id}/all-clear`, { areaIds: [here, there] });
  expect(answer.status).toBe('called-off');
  expect(await statuses()).toEqual(['missed', 'missed', 'missed']);
  expect(await stack.sql('select private.all_clear_on($1) as day', [home.accountId])).toEqual([
    { day: null },
  ]);
});

test('a route that is split in a storm stays closed, and each half reopens by itself', async () => {
  const areaId = await newRoute(admin, [MONDAY]);
  const home = await byInvoice({ areaId, startDate: day('01-01') });
  const { id } = await send('POST', '/storms', { areaIds: [areaId], message: 'Storm' });
  expect(await home.mail(/^Storm/)).toHaveLength(1);
  const half = { name: 'Upper Carolina', pickupDays: [MONDAY] };
  await admin.call(moveStops, { body: { subscriptionIds: [home.id], newRoute: half }, query: {} });
  expect((await banner()).flatMap(({ areaNames }) => areaNames)).toContain('Upper Carolina');

  await confirm(`/storms/${id}/all-clear`, { areaIds: [areaId] });
  const [{ areaIds, areaNames }] = await banner();
  expect(areaNames).toEqual(['Upper Carolina']);
  await confirm(`/storms/${id}/all-clear`, { areaIds });
  expect([await banner(), (await home.mail(/^All clear/)).length]).toEqual([[], 1]);
});
