import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';

const {
  stack,
  admin,
  day,
  goTo,
  jumpTo,
  catchUp,
  byCard,
  byInvoice,
  subscriptionOf,
  planId,
  failStripe,
  loseEvents,
  changeFees,
} = await billingStack({ printsErrors: false });

test('a pause stops the charges, and resuming charges the rest of an unbilled month once', async () => {
  const home = await byCard();
  await home.setStatus('paused');
  await home.setStatus('active');
  await home.setStatus('paused');
  await goTo('04-16');

  const { body: preview } = await admin.get(`${home.path}/status-preview?status=active`);
  expect(preview.chargeNowCents).toBe(2393);
  await home.setStatus('active');
  await home.setStatus('paused');
  await home.setStatus('active');
  await goTo('05-01');

  expect(await home.history()).toEqual(['03-15 2621 paid', '04-16 2393 paid', '05-01 4755 paid']);
  expect(await home.takenByStripe()).toEqual([2621, 2393, 4755]);
  expect(await home.mail(/^Receipt/)).toHaveLength(3);
});

test('cancelled to active uses the saved card, and never charges a paid day twice', async () => {
  const home = await byCard();
  await home.setStatus('cancelled');
  await home.setStatus('active');
  await home.setStatus('cancelled');
  await home.setStatus('paused');
  await goTo('04-21');
  await home.setStatus('active');
  await goTo('05-01');
  expect(await home.takenByStripe()).toEqual([2621, 1605, 4755]);
});

test('someone who was told that service had ended is told when it starts again', async () => {
  const home = await byCard();
  await jumpTo('03-17');
  await home.setStatus('cancelled');
  expect(await home.mail(/has ended/)).toHaveLength(1);
  await home.setStatus('active');
  expect(await home.mail(/^Your pickups start again/)).toHaveLength(1);
  expect(await home.mail(/^Welcome/)).toMatchObject([
    {
      text: expect.stringContaining(
        'Charged to your card: $26.21\nMonthly, before any card fee: $45.00',
      ),
    },
  ]);
});

test('notice ends service after 30 days, with a prorated last month, though no job runs', async () => {
  const home = await byCard();
  const customer = await stack.signIn(home.email);
  expect((await customer.get('/api/customer/notice')).body).toMatchObject({
    endDate: day('04-14'),
    lastCharge: { date: day('04-01'), totalCents: 2235 },
  });
  await customer.post('/api/customer/notice');
  await customer.post('/api/customer/notice');
  expect(await home.mail(/your notice/)).toMatchObject([
    { text: expect.stringContaining('$22.35') },
  ]);

  await goTo('06-02');
  expect(await home.takenByStripe()).toEqual([2621, 2235]);
  expect(await home.record()).toMatchObject({ status: 'cancelled', endDate: day('04-14') });
  expect(await home.mail(/has ended/)).toHaveLength(1);
});

test('a notice withdrawn in its last month bills the rest of that month', async () => {
  const home = await byCard();
  await admin.post(`${home.path}/notice`);
  await goTo('04-05');
  await admin.delete(`${home.path}/notice`);
  await goTo('05-01');
  expect(await home.takenByStripe()).toEqual([2621, 2235, 2550, 4755]);
});

test('a plan change, a charge and a credit reach the next 1st, and only the plans bear a fee', async () => {
  const home = await byCard();
  await admin.put(`${home.path}/plans`, { planIds: [await planId('standard')] });
  const sofa = { description: 'Sofa', amountCents: 4000, onceKey: crypto.randomUUID() };
  await admin.post(`${home.path}/charges`, sofa);
  await admin.post(`${home.path}/charges`, sofa);
  await admin.post(`${home.path}/charges`, { description: 'Storm', amountCents: -15000 });
  expect((await home.record()).plans).toEqual(['Basic Plan']);
  expect((await home.billing()).nextCharge).toMatchObject({ date: day('04-01'), totalCents: 0 });

  await goTo('04-01');
  await goTo('05-01');
  expect((await home.record()).plans).toEqual(['Standard Plan']);
  expect(await home.history()).toEqual(['03-15 2621 paid', '04-01 0 paid', '05-01 4810 paid']);
  expect(await home.takenByStripe()).toEqual([2621, 4810]);
});

test('a month wholly inside a hold is free, and a hold cut short restarts billing', async () => {
  const home = await byCard();
  const { answer: hold } = await home.hold('03-20', '06-10');
  await goTo('04-02');
  await goTo('05-10');
  expect((await home.record()).status).toBe('active');
  expect(await home.takenByStripe()).toEqual([2621]);
  await jumpTo('05-21');
  await admin.delete(`/api/admin/holds/${hold.id}`);
  await goTo('06-01');
  expect(await home.takenByStripe()).toEqual([2621, 1707, 4755]);
});

test('days that were held stay free when the hold is ended while Stripe and the jobs are down', async () => {
  const home = await byCard();
  await home.hold('03-20', '06-10');
  await jumpTo('05-10');
  const [hold] = (await admin.get(`${home.path}/holds`)).body;
  const fault = await failStripe('down');
  await admin.delete(`/api/admin/holds/${hold.id}`);
  await fault.mend();
  await goTo('05-11');

  expect(await home.takenByStripe()).toEqual([2621, 3384]);
});

test('the office takes cash for one declined invoice, and voids another, whose extra moves on', async () => {
  const home = await byCard();
  await stack.stripe.declineCards(home.customer);
  await goTo('04-01');
  const payments = `/api/admin/invoices/${(await home.invoices())[1]?.id}/payments`;
  expect((await admin.post(payments, { amountCents: 4756, method: 'cash' })).status).toBe(400);
  await admin.post(payments, { amountCents: 4755, method: 'cash' });
  await admin.post(`${home.path}/charges`, { description: 'Sofa', amountCents: 4000 });
  await goTo('05-01');
  await admin.post(`/api/admin/invoices/${(await home.invoices())[2]?.id}/void`);
  await stack.stripe.declineCards(home.customer, false);
  await goTo('06-01');

  expect(await home.history()).toEqual([
    '03-15 2621 paid',
    '04-01 4755 paid',
    '05-01 8755 void',
    '06-01 8755 paid',
  ]);
  expect((await home.invoices())[1]?.payments).toMatchObject([{ method: 'cash' }]);
});

test('someone billed by invoice moves to a card from the next 1st, and back', async () => {
  const home = await byInvoice();
  await goTo('04-30');
  const customer = await stack.signIn(home.email);
  const { body: page } = await customer.post('/api/customer/create-portal-session');
  await stack.pay(page.url);
  expect(await home.billing()).toMatchObject({ billingMethod: 'card', card: { last4: '4242' } });
  await goTo('05-01');
  await admin.post(`${home.path}/bill-by-invoice`);
  await goTo('06-01');

  expect((await home.invoices()).map(({ totalCents, byCard }) => [totalCents, byCard])).toEqual([
    [4500, false],
    [4755, true],
    [4500 + 2500, false],
  ]);
});

test('an abandoned checkout expires after an hour', async () => {
  const home = await subscriptionOf(await stack.signUp());
  await loseEvents();
  await goTo('03-15', '11:05');
  expect(await home.record()).toMatchObject({ status: 'pending', paymentStatus: 'expired' });
});

test('a card is charged from 8 AM on the 1st, in three calls, and a quiet day makes none for it', async () => {
  const home = await byCard();
  await goTo('04-01', '07:59');
  expect(await home.history()).toEqual(['03-15 2621 paid', '04-01 4755 open']);
  expect((await home.mail(/^Invoice/))[0]?.text).toContain(
    'We charge $47.55 to your card ending in 4242',
  );

  const calls = await stack.stripe.recordCalls();
  const paths = async () => (await calls.list()).map((call) => /^\w+ [\w/]+/.exec(call)?.[0]);
  await goTo('04-01', '08:00');
  await catchUp();
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
  expect(await paths()).toEqual([
    `GET /v1/customers/${home.customer}`,
    'POST /v1/payment_intents',
    expect.stringMatching(/\/confirm$/),
  ]);

  await goTo('04-02');
  expect((await paths()).slice(3).sort()).toEqual(['GET /v1/disputes', 'GET /v1/refunds']);
  await calls.stop();
});

test('resuming on a 1st before 8 AM charges the month once, at 8', async () => {
  const home = await byCard();
  await home.setStatus('paused');
  await goTo('04-01', '02:00');
  await home.setStatus('active');
  expect(await home.takenByStripe()).toEqual([2621]);
  await goTo('04-01', '08:30');
  await goTo('04-02');
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
});

test('notice, a change of plan and deleting need no word with Stripe', async () => {
  const [kept, deleted] = [await byCard(), await byCard()];
  const outage = await failStripe('down');
  await admin.put(`${kept.path}/plans`, { planIds: [await planId('standard')] });
  await admin.post(`${kept.path}/notice`);
  const path = `/api/subscriptions/${deleted.id}`;
  expect((await admin.delete(path)).status).toBe(200);
  expect((await admin.get(path)).status).toBe(404);
  expect((await admin.patch(path, { status: 'active' })).status).toBe(404);
  expect(await outage.hits()).toBe(0);

  await outage.mend();
  await goTo('04-01');
  // 14 of April's 30 days at $75 is $35.00, and the fee is $1.75 + $0.30.
  expect(await kept.takenByStripe()).toEqual([2621, 3705]);
  expect(await deleted.history()).toEqual(['03-15 2621 paid']);
});

test('14 villas on one card get one statement and one charge, with the fixed fee once', async () => {
  const { account, ...first } = await byCard();
  const villa = {
    planIds: [await planId('basic')],
    billFromNextMonth: true,
    accountId: account.id,
  };
  for (let count = 1; count < 14; count += 1) {
    await admin.post('/api/admin/subscriptions', { ...(await stack.signupForm()), ...villa });
  }
  await goTo('04-01');

  // 14 × ($45.00 + $2.25) + $0.30
  expect(await first.takenByStripe()).toEqual([2621, 66180]);
  expect((await account.statements()).slice(1)).toMatchObject([{ totalDueCents: 66180 }]);
  expect(await account.history()).toHaveLength(15);
  expect(await first.mail(/^Statement|^Invoice/)).toHaveLength(1);
  expect(await first.mail(/^Receipt for \$661.80/)).toHaveLength(1);
});

test('money on account pays before the card does, and under 50 cents waits for the next month', async () => {
  const home = await byCard();
  await home.account.pay(4725);
  await goTo('04-01');
  await goTo('04-08');
  expect(await home.account.balance()).toBe(30);
  await goTo('05-01');
  expect(await home.takenByStripe()).toEqual([2621, 4785]);
  expect(await home.account.balance()).toBe(0);
});

test('a check that crosses a card charge becomes money on account', async () => {
  const home = await byCard();
  await goTo('04-01', '07:00');
  await jumpTo('04-01', '08:00');
  const stall = await failStripe('stall-answer', '/confirm');
  const charging = stack.runJobs('cards');
  await stall.reached();
  await home.account.pay(4755);
  await stall.mend();
  await charging;
  expect(await home.account.balance()).toBe(-4755);

  await goTo('05-01');
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
  expect(await home.account.balance()).toBe(0);
});

test('a check on a card invoice can be taken back, and the preview says that the card then pays', async () => {
  const home = await byCard();
  await goTo('04-01', '07:00');
  const payments = `/api/admin/invoices/${(await home.invoices())[1]?.id}/payments`;
  const { body: paid } = await admin.post(payments, { amountCents: 4755, method: 'check' });
  await goTo('04-09');
  expect(await home.takenByStripe()).toEqual([2621]);

  const { notes } = await home.account.confirm(
    'DELETE',
    `/api/admin/payments/${paid.payments[0].id}`,
  );
  expect(notes).toEqual(['The card ending in 4242 is charged $47.55 today.']);
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
  expect(await home.account.waiting()).toEqual([]);
});

test('with terms, the card is charged on the due day', async () => {
  const home = await byCard();
  await home.account.setTerms({ dueDays: 15 });
  await goTo('04-01');
  await goTo('04-16', '07:59');
  expect(await home.takenByStripe()).toEqual([2621]);
  await goTo('04-16', '08:00');
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
});

test('a higher card fee reaches only new accounts, and a lower one everyone', async () => {
  const old = await byCard();
  await changeFees({ feeBasisPoints: 1000, feeFixedCents: 0 });
  const young = await byCard();
  await goTo('04-01');
  expect(await old.takenByStripe()).toEqual([2621, 4725]);
  expect(await young.takenByStripe()).toEqual([2715, 4950]);
});

test('a merged account is charged on the card of the one that it joined', async () => {
  const [kept, joining] = [await byCard(), await byCard()];
  await kept.account.confirm('POST', `${kept.account.path}/merge`, {
    accountIds: [joining.account.id],
  });
  await goTo('04-01');
  expect(await kept.takenByStripe()).toEqual([2621, 9480]);
  expect(await joining.takenByStripe()).toEqual([2621]);
});

test('the consent that is recorded is the one that the payment page showed', async () => {
  const home = await byCard();
  const { consent } = await home.account.read();
  const session = await stack.stripe.dashboard.checkout.sessions.retrieve(home.sessionId);
  expect(session.custom_text.submit?.message).toContain(consent?.text);
  expect(consent?.text).toMatch(
    /from April 1, .* 1st of each month.* 5% \+ \$0.30.* 30 days' notice/,
  );
  expect(consent?.givenAt).toContain(day('03-15'));
});
