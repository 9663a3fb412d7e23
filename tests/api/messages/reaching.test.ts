import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { addDays, weekday } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { reachingOn } from '../../support/reaching.ts';
import { newRoute } from '../../support/routes.ts';

const stack = await ownStack({ now: '2027-05-03T14:00:00Z', scheduler: false, stripe: false });
const { admin, send, flush, person, waysOf, write, later } = await reachingOn(stack);

const SPENT = { status: 429, name: 'daily_quota_exceeded', times: 1000 };
const at = async (days: number, islandTime: string) =>
  stack.setClock(`${addDays(await stack.today(), days)}T${islandTime}:00-04:00`);
const correctEmail = async ({ id }, email: string) => {
  const { version } = await send('GET', `/api/subscriptions/${id}`);
  await send('PATCH', `/api/admin/subscriptions/${id}/contact`, { version, email });
};

beforeEach(() => at(1, '10:00'));
afterEach(async () => {
  await stack.mendMail();
  await stack.mendTexts();
  await later(300);
});

describe('the owner writes', () => {
  test('to a route: each person once, their own way, as the preview counted', async () => {
    const areaId = await newRoute(admin, [2, 5]);
    const mailed = await person({ areaId });
    await stack.newSubscription({ areaId, email: mailed.email });
    const texted = await person({ areaId, texts: true, firstWay: 'text' });
    const called = await person({ areaId, email: null, plans: ['standard'] });
    const [gone, elsewhere] = [await person({ areaId, status: 'cancelled' }), await person()];

    const message = {
      areaIds: [areaId],
      subject: 'Road works',
      body: 'We’ll be late.\n\n<b>Sorry</b>',
    };
    const preview = (more = {}) =>
      send('POST', '/api/admin/messages/preview', { ...message, ...more });
    const shown = { byMail: 1, byText: 1, byCall: 1 };
    const text = "Love City Hauling: Road works. We'll be late. <b>Sorry</b> Reply STOP to end.";
    expect(await preview()).toMatchObject({ ...shown, text });
    expect(await preview({ weekday: 5 })).toMatchObject({ byMail: 0, byText: 0, byCall: 1 });

    const stale = await admin.post('/api/admin/messages', {
      ...message,
      shown: { ...shown, byMail: 2 },
    });
    expect(stale.body.code).toBe('figures_changed');
    const once = { ...message, shown, onceKey: crypto.randomUUID() };
    await send('POST', '/api/admin/messages', once);
    await send('POST', '/api/admin/messages', once);
    await flush();

    const everyone = [mailed, texted, called, gone, elsewhere];
    expect(await Promise.all(everyone.map((each) => each.reachedBy('Road works')))).toEqual([
      ['mail'],
      ['text'],
      ['call'],
      [],
      [],
    ]);
    expect((await stack.texts(texted.phone))[0]).toEqual({ to: texted.number, body: text });
    expect((await stack.inbox(mailed.email))[0]).toMatchObject({
      headers: {},
      html: expect.not.stringContaining('<b>'),
    });

    const [call] = await send('GET', '/api/admin/calls');
    expect(call).toMatchObject({ phone: called.phone, script: ['We’ll be late.', '<b>Sorry</b>'] });
    const record = (outcome: string) => send('POST', `/api/admin/calls/${call.id}`, { outcome });
    await record('no-answer');
    expect(await called.reachedBy('Road works')).toEqual(['call']);
    expect(await record('told')).toMatchObject({ isTold: true, calledBy: admin.user.name });
    expect(await called.reachedBy('Road works')).toEqual([]);
    expect((await send('GET', '/api/admin/messages'))[0]).toMatchObject({
      mailed: 1,
      texted: 1,
      called: 1,
      toCall: 0,
    });
    await record('undo');
    expect(await called.reachedBy('Road works')).toEqual(['call']);
  });

  test('news, which one click ends, while service notices go on', async () => {
    const [reader, noMail] = [await person(), await person({ email: null, texts: true })];
    await write('News one', [reader, noMail], { isNews: true });
    await flush();
    const [{ headers }] = (await stack.inbox(reader.email)) as any;
    await write('News two', [reader], { isNews: true });
    expect((await fetch(headers['List-Unsubscribe'].slice(1, -1), { method: 'POST' })).ok).toBe(
      true,
    );
    await write('Holiday hours', [reader]);
    await flush();
    expect((await stack.inbox(reader.email)).map(({ subject }) => subject)).toEqual([
      'Holiday hours',
      'News one',
    ]);
    expect(await noMail.reachedBy('News')).toEqual([]);
  });

  test('for later, unless it is stopped', async () => {
    const reader = await person();
    const sendAt = new Date((await stack.now()).getTime() + 3600_000).toISOString();
    await write('Kept', [reader], { sendAt });
    await send(
      'POST',
      `/api/admin/messages/${(await write('Dropped', [reader], { sendAt })).id}/stop`,
    );
    for (const [minutes, subjects] of [
      [59, []],
      [2, ['Kept']],
    ] as const) {
      await later(minutes);
      await stack.runJobs('mailings');
      await flush();
      expect((await stack.inbox(reader.email)).map(({ subject }) => subject)).toEqual(subjects);
    }
  });

  test('within the allowance, of which a part is kept for signing in', async () => {
    await at(2, '10:00');
    const people = await Promise.all(Array.from({ length: 9 }, () => person()));
    await send('PUT', '/api/admin/mail-allowance', { perDay: 10, keptForSignIn: 4 });
    const draft = { subject: 'Long', body: 'List', subscriptionIds: people.map(({ id }) => id) };
    expect(await send('POST', '/api/admin/messages/preview', draft)).toMatchObject({
      byMail: 9,
      mailsLeft: 6,
      mailsPerDay: 6,
    });
    await send('POST', '/api/admin/messages', draft);
    await later(120);
    const progress = async () => (await send('GET', '/api/admin/messages'))[0];
    expect(await progress()).toMatchObject({ mailed: 6, waiting: 3 });
    expect((await stack.signIn(people[0]!.email)).sessionToken).toBeDefined();
    await later(24 * 60 + 1);
    expect(await progress()).toMatchObject({ mailed: 9, waiting: 0 });
    await send('PUT', '/api/admin/mail-allowance', { perDay: null, keptForSignIn: 20 });
  });
});

describe('texts', () => {
  test('need consent, keep quiet hours, and end at STOP', async () => {
    const islander = await person();
    const mainlander = await person({ phone: '415-555-0199', texts: true, firstWay: 'text' });
    const portal = await stack.signIn(islander.email);
    expect((await portal.patch('/api/customer/ways', { firstWay: 'text' })).status).toBe(400);
    const chosen = await portal.patch('/api/customer/ways', {
      firstWay: 'text',
      textPhone: islander.phone.slice(4),
    });
    expect(chosen.body).toMatchObject({ textPhone: islander.number, agreedBy: 'Customer' });
    await flush();
    expect(await islander.reachedBy('reply STOP')).toEqual(['text']);

    await at(0, '21:00');
    await write('Late word', [islander, mainlander]);
    await write('Tonight only', [islander], { lastDay: await stack.today() });
    await flush();
    await flush();
    expect(await islander.reachedBy('Tonight only')).toEqual(['mail']);
    const both = async () => [
      await islander.reachedBy('Late word'),
      await mainlander.reachedBy('Late word'),
    ];
    expect(await both()).toEqual([[], []]);
    await later(11 * 60);
    expect(await both()).toEqual([['text'], []]);
    await later(4 * 60);
    expect(await both()).toEqual([['text'], ['text']]);

    await stack.replyByText(islander.number, 'Stop');
    await write('After stop', [islander]);
    await flush();
    expect(await islander.reachedBy('After stop')).toEqual(['mail']);
    expect(
      (await admin.post('/api/admin/bounces/clear', { address: islander.number })).status,
    ).toBe(409);
    await stack.replyByText(islander.number, 'START');
    await stack.replyByText(islander.number, 'Can you come Friday?');
    await write('After start', [islander]);
    await flush();
    expect(await islander.reachedBy('After start')).toEqual(['text']);
    expect((await stack.inbox('hello@example.com'))[0]?.text).toContain('Can you come Friday?');
  });

  test('and mail are reported on only by their providers', async () => {
    const paths = ['resend', 'twilio/replies', `twilio/texts/${crypto.randomUUID()}`];
    for (const path of paths) {
      expect((await stack.visitor().post(`/api/webhooks/${path}`, {})).status).toBe(401);
    }
  });
});

describe('a bounce', () => {
  test('marks the address, passes the notice on once, and is mended by a correction', async () => {
    const [texted, called] = [await person({ texts: true }), await person()];
    await write('Bins', [texted, called]);
    await flush();
    for (const { email: to } of [texted, texted, called])
      await stack.reportMail({ to, type: 'bounced', id: to });
    await write('Lids', [texted]);
    await flush();
    expect(await texted.reachedBy('Bins')).toEqual(['mail', 'text']);
    expect(await texted.reachedBy('Lids')).toEqual(['text']);
    expect(await called.reachedBy('Bins')).toEqual(['mail', 'call']);
    const bounced = async () => (await send('GET', '/api/admin/bounces')).map(({ email }) => email);
    expect(await bounced()).toEqual([called.email, texted.email]);

    const failed = (await called.log()).find(({ fate }) => fate === 'bounced');
    expect((await admin.post(`/api/admin/mail/${failed.id}/retry`)).body.code).toBe('dead_end');
    await correctEmail(called, 'mended@example.com');
    await send('POST', `/api/admin/mail/${failed.id}/retry`);
    await flush();
    expect(await stack.inbox('mended@example.com')).toMatchObject([{ subject: 'Bins' }]);
    expect(await called.reachedBy('Bins')).toEqual(['mail']);
    await send('POST', '/api/admin/bounces/clear', { address: texted.email });
    expect(await bounced()).toEqual([]);
  });
});

describe('a notice that waits', () => {
  test("goes to the corrected address, from the business's present name", async () => {
    const reader = await person();
    await stack.failMail(SPENT);
    await write('Waiting', [reader]);
    await flush();
    await correctEmail(reader, 'right@example.com');
    await send('PATCH', '/api/admin/settings', { businessName: 'Bins & Co., "Coral Bay"' });
    await stack.mendMail();
    await later(1);
    await send('PATCH', '/api/admin/settings', { businessName: 'Love City Hauling' });
    expect(await stack.inbox(reader.email)).toEqual([]);
    expect(await stack.inbox('right@example.com')).toMatchObject([
      { from: '"Bins & Co., Coral Bay" <hello@example.com>' },
    ]);
  });

  test('is dropped once it is undone or out of date, and goes another way before that', async () => {
    const day = addDays(await stack.today(), 3);
    const areaId = await newRoute(admin, [weekday(day)]);
    const [reader, called] = [await person({ areaId }), await person({ areaId, email: null })];
    const close = () =>
      send('POST', '/api/admin/closures', {
        from: day,
        to: day,
        action: 'skip',
        areaIds: [areaId],
        message: 'Carnival',
      });
    const told = async () => [await reader.reachedBy('ickups'), await called.reachedBy('ickups')];

    await stack.failMail(SPENT);
    const { id } = await close();
    await flush();
    expect(await told()).toEqual([[], ['call']]);
    await send('DELETE', `/api/admin/closures/${id}`);
    await stack.mendMail();
    await later(1);
    expect(await told()).toEqual([[], []]);

    await stack.failMail(SPENT);
    await close();
    await at(3, '00:05');
    await flush();
    expect(await told()).toEqual([['call'], ['call']]);
    await stack.mendMail();
    await at(1, '00:05');
    await flush();
    expect(await told()).toEqual([[], []]);
  });
});

test('a new pickup day or price is a notice, unless it is a correction', async () => {
  const areaId = await newRoute(admin, [1, 4]);
  const [weekly, twice] = [await person({ areaId }), await person({ areaId, plans: ['standard'] })];
  await send('PATCH', `/api/admin/routes/${areaId}`, { pickupDays: [1, 5] });
  await send('PATCH', `/api/admin/subscriptions/${weekly.id}/route`, {
    pickupDays: [3],
    isCorrection: true,
  });
  const plans = await send('GET', '/api/pricing-plans');
  const change = { planIds: [plans[0].id], monthlyPrice: '41.00', isCorrection: true };
  await send('PUT', `/api/admin/subscriptions/${weekly.id}/plans`, change);
  await flush();
  expect(await stack.inbox(weekly.email)).toEqual([]);
  expect((await stack.inbox(twice.email))[0]?.text).toContain(
    'From now on: Monday and Friday\nUntil now: Monday and Thursday',
  );
});

test('an invitation that the provider refused is not called sent', async () => {
  const driver = { name: 'Elroy', username: 'elroy', email: 'elroy@example.com', role: 'driver' };
  await stack.failMail({ to: driver.email, status: 422, name: 'validation_error' });
  const { id, mailError } = await send('POST', '/api/admin/staff', driver);
  expect(mailError).toMatch(/^The mail provider answered 422/);
  const listed = async () => (await send('GET', '/api/admin/staff')).find((each) => each.id === id);
  expect(await listed()).toMatchObject({ hasInvitationFailed: true });
  expect(await send('POST', `/api/admin/staff/${id}/invitation`)).toEqual({
    ok: true,
    mailError: null,
  });
  expect(await listed()).toMatchObject({ hasInvitationFailed: false });
});

test('a signup with no Stripe key is answered, and its welcome gives the price', async () => {
  const form = await stack.signupForm();
  await stack.visitor().post('/api/create-checkout', form);
  const [{ id }] = await stack.sql('select id from subscriptions where address = $1', [
    form.address,
  ]);
  await send('PATCH', `/api/subscriptions/${id}`, { status: 'active' });
  await flush();
  const mails = (await stack.inbox(form.email)).filter(({ text }) =>
    text.includes('Monthly: $45.00'),
  );
  expect(mails.map(({ subject }) => subject)).toEqual([
    'Welcome to Love City Hauling',
    'We have your signup',
  ]);
});

test('with both providers failing, limiting and losing answers, each person is reached once or is on the call list', async () => {
  const kinds = [
    {},
    { texts: true },
    { texts: true, firstWay: 'text' },
    { texts: true, email: null },
    { email: null },
  ];
  const people = await Promise.all([...kinds, ...kinds, ...kinds].map(person));
  await flush();

  const mailFault = fc.constantFrom<object>(
    { status: 500 },
    { status: 500, afterSending: true },
    { status: 429, name: 'daily_quota_exceeded' },
    { status: 422, name: 'validation_error' },
  );
  const textFault = fc.constantFrom<object>(
    { status: 500 },
    { status: 500, afterSending: true },
    { status: 500, afterSending: true, losesCallback: true },
    { status: 429, code: 20429 },
    { status: 400, code: 21408 },
    { status: 201, code: 30003 },
  );
  const round = fc.tuple(
    fc.array(mailFault, { minLength: 1, maxLength: 3 }),
    fc.array(textFault, { minLength: 4, maxLength: 8 }),
  );
  const worst: [object[], object[]][] = [
    [
      [{ status: 429, name: 'rate_limit_exceeded', times: 2 }, { afterSending: true }],
      [{ status: 429, times: 20 }],
    ],
    [
      [{ afterSending: true, times: 1000 }],
      [{ afterSending: true, losesCallback: true, times: 1000 }],
    ],
    [[{ times: 1000 }], [{ times: 1000 }]],
  ];

  const seen = new Set<string>();
  for (const [index, [mailFaults, textFaults]] of [
    ...fc.sample(round, { seed: 16, numRuns: 5 }),
    ...worst,
  ].entries()) {
    await at(1, '09:00');
    for (const fault of mailFaults) await stack.failMail(fault);
    for (const fault of textFaults) await stack.failTexts(fault);
    const subject = `Round ${index}`;
    const { id } = await write(subject, people);
    const isWaiting = async () =>
      (await send('GET', '/api/admin/messages')).find((each) => each.id === id).waiting > 0;
    for (let tries = 0; await isWaiting(); tries += 1) {
      expect(tries).toBeLessThan(30);
      await later(tries < 6 ? 10 : 241);
    }
    await stack.mendMail();
    await stack.mendTexts();

    for (const ways of people.map(await waysOf(subject)).map(String)) {
      // What may have arrived is never sent again, and is called about.
      expect(['mail', 'text', 'call', 'mail,call', 'text,call'], subject).toContain(ways);
      seen.add(ways);
    }
  }
  expect(seen.size).toBe(5);
}, 120_000);
