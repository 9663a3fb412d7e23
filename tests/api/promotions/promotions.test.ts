import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';
import { auditMonth } from '../../support/books.ts';

const { stack, admin, day, goTo, byInvoice, subscriptionOf } = await billingStack();

async function newCode(code: string, terms: object = {}) {
  const { status, body } = await admin.post('/api/admin/promotions', {
    code,
    amountCents: 2000,
    ...terms,
  });
  expect(status, JSON.stringify(body)).toBe(201);
  const read = async () =>
    (await admin.get('/api/admin/promotions')).body.find(({ id }) => id === body.id);
  return { id: body.id, read };
}

const quoteWith = async (code: string) =>
  (
    await stack
      .visitor()
      .get(
        `/api/quote?plans=basic&startDate=${await stack.today()}&promoCode=${encodeURIComponent(code)}`,
      )
  ).body;

const tryCode = async (promoCode: string, changes: object = {}) =>
  stack.visitor().post('/api/create-checkout', await stack.signupForm({ promoCode, ...changes }));

const refusalOf = async (promoCode: string, changes: object = {}) =>
  (await tryCode(promoCode, changes)).body.fields?.promoCode;

const NOT_FOR_THIS_SIGNUP = 'That code cannot be used for this signup. Please go on without it.';

const collect = (id: string, monthDay: string) =>
  stack.sql(
    `insert into pickups (subscription_id, date, outcome) values ($1, $2, 'collected')
     on conflict (subscription_id, date) do update set outcome = 'collected'`,
    [id, day(monthDay)],
  );

test('the quote, the card, the statement, the packet and the journal agree on a code', async () => {
  const spring = await newCode('spring-20');
  expect(await quoteWith(' Spring 20 ')).toMatchObject({
    dueTodayCents: 621,
    monthlyCents: 4755,
    credit: { code: 'SPRING20', todayCents: 2000, laterCents: 0 },
  });

  const home = await subscriptionOf(await stack.paidSignup({ promoCode: 'spring20' }));
  expect(await home.account.ledger()).toEqual([
    '03-15 credit promotion -2000',
    '03-15 invoice 2621',
    '03-15 payment -621',
  ]);
  expect(await home.account.statements()).toMatchObject([
    { newChargesCents: 2621, totalDueCents: 621 },
  ]);
  expect(await home.history()).toEqual(['03-15 2621 paid']);
  const [welcome] = await home.mail(/^Welcome/);
  expect(welcome.text).toMatch(/Credit for your code\W+\$20\.00\s+Charged to your card\W+\$6\.21/);
  expect(await spring.read()).toMatchObject({ uses: 1, held: 0, givenCents: 2000 });

  await goTo('04-01');
  const { packet, journal, faults } = await auditMonth(admin, day('03-01'));
  expect(faults).toEqual([]);
  expect(packet.receivables).toMatchObject({
    billedCents: 2621,
    creditsCents: 2000,
    paymentsCents: 621,
    closingCents: 0,
  });
  expect(journal).toContainEqual(
    expect.objectContaining({ 'Account Name': 'Discounts Given', Debits: '20.00' }),
  );
  expect(await home.history()).toEqual(['03-15 2621 paid', '04-01 4755 paid']);

  expect(await refusalOf('SPRING20', { address: home.address })).toBe(NOT_FOR_THIS_SIGNUP);
  // A refusal would tell whoever typed the e-mail address that it is a customer's.
  expect((await tryCode('SPRING20', { email: home.email })).status).toBe(200);
});

test('a free month only saves the card, and its rest pays the next statement', async () => {
  await newCode('FREEMONTH', { amountCents: 10_000, percent: 100 });
  const home = await subscriptionOf(await stack.paidSignup({ promoCode: 'FREEMONTH' }));
  expect(await home.record()).toMatchObject({ status: 'active' });
  expect(await home.history()).toEqual(['03-15 2621 paid']);
  expect(await home.account.balance()).toBe(2621 - 4500);

  await goTo('04-01');
  expect((await home.account.ledger()).slice(2)).toEqual([
    '04-01 invoice 4755',
    '04-01 payment -2876',
  ]);
});

test('racing signups cannot pass a limit, and an abandoned one uses nothing up', async () => {
  const two = await newCode('ONLYTWO', { mostUses: 2 });
  const forms = await Promise.all(
    [1, 2, 3, 4, 5, 6].map(() => stack.signupForm({ promoCode: 'ONLYTWO' })),
  );
  const answers = await Promise.all(
    forms.map((form) => stack.visitor().post('/api/create-checkout', form)),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    200, 200, 409, 409, 409, 409,
  ]);
  const [payer, leaver] = forms.filter((_, index) => answers[index].status === 200);

  // Back from the payment page, with another plan: their own hold is not in the way.
  const again = await stack
    .visitor()
    .post('/api/create-checkout', { ...payer, plans: ['standard'] });
  await stack.pay(again.body.checkoutUrl);
  expect(await two.read()).toMatchObject({ uses: 1, held: 1 });

  await goTo('03-15', '11:05');
  expect(await two.read()).toMatchObject({ uses: 1, held: 0, status: 'running' });
  await stack.paidSignup({ promoCode: 'ONLYTWO' });
  expect(await quoteWith('ONLYTWO')).toMatchObject({
    dueTodayCents: 2621,
    codeProblem: 'That code has been used up.',
  });

  const [{ id }] = await stack.sql('select id from subscriptions where address = $1', [
    leaver.address,
  ]);
  const late = await subscriptionOf({ id, email: leaver.email });
  await late.setStatus('active');
  expect(await late.account.ledger()).toEqual(['03-15 invoice 2468']);
  expect(await two.read()).toMatchObject({ uses: 2, givenCents: 4000, status: 'used-up' });
});

test('a code holds between its days and until it is ended, and an open checkout keeps it', async () => {
  const week = await newCode('WEEK', { startsOn: day('03-16'), endsOn: day('03-17') });
  expect((await admin.post('/api/admin/promotions', { code: 'week', amountCents: 5 })).status).toBe(
    409,
  );
  expect(await refusalOf('WEEK')).toMatch(/^That offer begins on March 16/);
  expect(await refusalOf('WEAK')).toMatch(/^We don't know that code/);
  await goTo('03-17', '23:30');
  const open = await stack.signUp({ promoCode: 'WEEK' });
  await goTo('03-18', '00:05');
  expect(await refusalOf('WEEK')).toMatch(/^That offer ended on March 17/);
  await admin.post(`/api/admin/promotions/${week.id}/end`);
  expect(await refusalOf('WEEK')).toBe('That offer has ended.');
  await stack.pay(open.checkoutUrl);
  expect(await week.read()).toMatchObject({ status: 'ended', uses: 1 });
  await newCode('WEEK', { amountCents: 500 });
  expect((await quoteWith('WEEK')).credit.todayCents).toBe(500);
});

test('a second property takes a code once, for its own invoice, and the office can take it back', async () => {
  await newCode('SECOND');
  const home = await byInvoice();
  await goTo('04-02');
  const customer = await stack.signIn(home.email);
  const add = async () =>
    customer.post('/api/customer/create-checkout', await stack.signupForm({ promoCode: 'SECOND' }));
  await stack.pay((await add()).body.checkoutUrl);
  expect(await home.account.open()).toEqual([4500, 0]);
  expect((await add()).body.fields).toEqual({ promoCode: 'That code is good once a customer.' });

  const credit = (await home.account.entries()).find(({ reason }) => reason === 'promotion');
  await home.account.confirm('POST', `/api/admin/credits/${credit.id}/reverse`);
  expect(await home.account.open()).toEqual([4500, 2000]);
});

test('a signup that the office accepts is credited as its preview said', async () => {
  await newCode('BYHAND');
  const home = await subscriptionOf(await stack.signUp({ promoCode: 'BYHAND' }));
  await home.setStatus('active');
  expect(await home.account.statements()).toMatchObject([
    { newChargesCents: 2468, totalDueCents: 468 },
  ]);
  expect(await home.open()).toEqual([468]);
});

test('a referral is off until it has an amount, and is earned once by a new friend who is served', async () => {
  const home = await byInvoice();
  const referrer = await stack.signIn(home.email);
  const own = async () => (await referrer.get('/api/customer/referrals')).body;
  expect(await own()).toEqual({ offer: null, waiting: 0, earnedCents: 0 });

  const terms = { rewardCents: 1500, friendCents: 1000, mostAYear: 2 };
  await admin.send('PUT', '/api/admin/referrals', terms);
  const { code } = (await own()).offer;
  expect(await refusalOf(code, { address: home.address })).toBe(NOT_FOR_THIS_SIGNUP);

  const friend = await subscriptionOf(
    await stack.paidSignup({ promoCode: `${stack.siteUrl}/?promo=${code}#signup` }),
  );
  expect(await friend.account.ledger()).toContain('03-15 credit referral -1000');
  // Not even the referrer's own e-mail address is refused. Like any customer's, it earns no reward.
  const old = await stack.paidSignup({ promoCode: code, email: home.email });
  expect(await refusalOf(code)).toBe('That code has been used up.');

  await stack.runJobs('referrals');
  expect(await own()).toMatchObject({ waiting: 1, earnedCents: 0 });
  await admin.send('PUT', '/api/admin/referrals', { ...terms, rewardCents: null });
  expect(await refusalOf(code)).toBe('That referral code is no longer good.');

  await Promise.all([collect(friend.id, '03-15'), collect(old.id, '03-15')]);
  await goTo('03-16');
  await Promise.all([stack.runJobs('referrals'), stack.runJobs('referrals')]);
  expect(await home.account.ledger()).toEqual(['03-16 credit referral -1500']);
  expect(await own()).toMatchObject({ waiting: 0, earnedCents: 1500 });
  expect(await home.mail(/credit of \$15\.00 for your referral/)).toHaveLength(1);
  await goTo('04-01');
  expect(await home.open()).toEqual([3000]);
});

test('after the fourth pickup a customer is asked for a review, and never again', async () => {
  const home = await byInvoice();
  async function askedAfter(pickup: string, next: string) {
    await collect(home.id, pickup);
    await goTo(next, '11:00');
    await stack.runJobs('review-requests');
    return home.mail(/How is .* doing\?/);
  }
  await Promise.all([collect(home.id, '03-15'), collect(home.id, '03-16')]);
  expect(await askedAfter('03-17', '03-18')).toEqual([]);
  const [mail] = await askedAfter('03-18', '03-19');
  expect(mail.text).toContain(`${stack.siteUrl}/?review#reviews`);
  expect(await askedAfter('03-19', '03-20')).toHaveLength(1);
});
