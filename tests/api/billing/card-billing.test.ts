import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, day, goTo, jumpTo, catchUp, byCard, accountOf, planId } =
  await billingStack();
const { dashboard } = stack.stripe;

test('a pause stops the charges, and resuming charges the rest of an unbilled month once', async () => {
  const account = await byCard();
  await account.setStatus('paused');
  await account.setStatus('active');
  await account.setStatus('paused');
  await goTo('04-16');

  const { body: preview } = await admin.get(`${account.path}/status-preview?status=active`);
  expect(preview.chargeNowCents).toBe(2393);
  await account.setStatus('active');
  await account.setStatus('paused');
  await account.setStatus('active');
  await goTo('05-01');

  expect(await account.history()).toEqual([
    '03-15 2621 paid',
    '04-16 2393 paid',
    '05-01 4755 paid',
  ]);
  expect(await account.takenByStripe()).toEqual([2621, 2393, 4755]);
  expect(await account.mail(/^Receipt/)).toHaveLength(3);
});

test('resuming on a 1st before Stripe has billed leaves the month to Stripe', async () => {
  const account = await byCard();
  await account.setStatus('paused');
  await goTo('04-01', '06:00');
  await account.setStatus('active');
  await goTo('04-01', '12:30');
  await goTo('04-02');
  expect(await account.takenByStripe()).toEqual([2621, 4755]);
});

test('cancelled to active uses the saved card, and never charges a paid day twice', async () => {
  const account = await byCard();
  await account.setStatus('cancelled');
  expect(await account.running()).toEqual([]);
  await account.setStatus('active');
  await account.setStatus('cancelled');
  await account.setStatus('paused');
  await goTo('04-21');
  await account.setStatus('active');
  await goTo('05-01');
  expect(await account.takenByStripe()).toEqual([2621, 1605, 4755]);
  expect(await account.running()).toHaveLength(1);
});

test('someone who was told that service had ended is told when it starts again', async () => {
  const account = await byCard();
  await jumpTo('03-17');
  await account.setStatus('cancelled');
  await account.setStatus('active');
  expect(await account.mail(/^Your pickups start again/)).toHaveLength(1);
  expect(await account.mail(/^Welcome/)).toHaveLength(1);
});

test('cancelling and deleting change nothing here if Stripe fails', async () => {
  const account = await byCard();
  const fault = await stack.stripe.fail({ kind: 'down', matching: ['DELETE'], retry: false });
  const path = `/api/subscriptions/${account.id}`;
  expect((await admin.patch(path, { status: 'cancelled' })).status).toBe(503);
  expect((await admin.delete(path)).status).toBe(503);
  expect((await account.record()).status).toBe('active');
  expect((await account.alerts()).disagreements).toHaveLength(1);

  await fault.mend();
  expect((await admin.delete(path)).status).toBe(200);
  expect((await admin.get(path)).status).toBe(404);
  expect((await admin.patch(path, { status: 'active' })).status).toBe(404);
  expect(await account.running()).toEqual([]);
  expect(await account.history()).toEqual(['03-15 2621 paid']);
  expect((await account.alerts()).disagreements).toEqual([]);
});

test.each(['POST /v1/invoices ', '/add_lines', '/finalize', '/pay'])(
  'a restart is charged once when the answer to %s is lost for days',
  async (call) => {
    const account = await byCard();
    await account.setStatus('paused');
    await goTo('04-16');
    await stack.stripe.holdWebhooks('');
    const fault = await stack.stripe.fail({ kind: 'lose-answer', matching: [call], retry: false });
    await account.setStatus('active');
    expect(await fault.hits()).toBe(1);
    await fault.mend();

    await goTo('04-19');
    await stack.stripe.releaseWebhooks('');
    expect(await account.takenByStripe()).toEqual([2621, 2393]);
    expect(await account.history()).toEqual(['03-15 2621 paid', '04-16 2393 paid']);
  },
);

test('notice ends service after 30 days, with a prorated last month, though no job runs', async () => {
  const account = await byCard();
  const customer = await stack.signIn(account.email);
  expect((await customer.get('/api/customer/notice')).body).toMatchObject({
    endDate: day('04-14'),
    lastCharge: { date: day('04-01'), totalCents: 2235 },
  });
  await customer.post('/api/customer/notice');
  await customer.post('/api/customer/notice');
  expect(await account.mail(/your notice/)).toMatchObject([
    { text: expect.stringContaining('$22.35') },
  ]);

  await goTo('06-02');
  expect(await account.takenByStripe()).toEqual([2621, 2235]);
  expect(await account.record()).toMatchObject({ status: 'cancelled', endDate: day('04-14') });
  expect(await account.mail(/has ended/)).toHaveLength(1);
});

test('a notice withdrawn in its last month bills the rest of that month', async () => {
  const account = await byCard();
  await admin.post(`${account.path}/notice`);
  await goTo('04-05');
  await admin.delete(`${account.path}/notice`);
  await goTo('05-01');
  expect(await account.takenByStripe()).toEqual([2621, 2235, 2550, 4755]);
});

test('a plan change, a charge and a credit reach the next 1st, and only the plans bear a fee', async () => {
  const account = await byCard();
  await admin.put(`${account.path}/plans`, { planIds: [await planId('standard')] });
  const sofa = { description: 'Sofa', amountCents: 4000, onceKey: crypto.randomUUID() };
  await admin.post(`${account.path}/charges`, sofa);
  await admin.post(`${account.path}/charges`, sofa);
  await admin.post(`${account.path}/charges`, { description: 'Storm', amountCents: -15000 });
  expect((await account.record()).plans).toEqual(['Basic Plan']);
  expect((await account.billing()).nextCharge).toMatchObject({ date: day('04-01'), totalCents: 0 });

  await goTo('04-01');
  await goTo('05-01');
  expect((await account.record()).plans).toEqual(['Standard Plan']);
  expect(await account.history()).toEqual(['03-15 2621 paid', '04-01 0 paid', '05-01 4810 paid']);
  expect(await account.takenByStripe()).toEqual([2621, 4810]);
});

test('a month wholly inside a hold is free, and a hold cut short restarts billing', async () => {
  const account = await byCard();
  await account.hold('03-20', '06-10');
  await goTo('04-02');
  await goTo('05-10');
  expect((await account.record()).status).toBe('active');
  await stack.sql('update holds set ends_on = $1 where subscription_id = $2', [
    day('05-20'),
    account.id,
  ]);
  await catchUp();
  expect(await account.takenByStripe()).toEqual([2621]);

  await goTo('05-21');
  await goTo('06-01');
  expect(await account.takenByStripe()).toEqual([2621, 1707, 4755]);
});

test('days that were held stay free when the hold is ended while Stripe and the jobs are down', async () => {
  const account = await byCard();
  await account.hold('03-20', '06-10');
  await jumpTo('05-10');
  const [hold] = (await admin.get(`${account.path}/holds`)).body;
  const fault = await stack.stripe.fail({ kind: 'down', retry: false });
  await admin.delete(`/api/admin/holds/${hold.id}`);
  await fault.mend();
  await goTo('05-11');

  expect(await account.takenByStripe()).toEqual([2621, 3384]);
});

test('a failed payment is mailed once, earns one late fee, and is retried on a new card', async () => {
  const account = await byCard();
  await stack.stripe.declineCards(account.customer);
  await goTo('04-01');
  expect((await account.record()).paymentStatus).toBe('overdue');
  await goTo('04-07', '03:59');
  expect((await account.billing()).charges).toEqual([]);
  await goTo('04-07', '04:00');

  const customer = await stack.signIn(account.email);
  const { body: portal } = await customer.post('/api/customer/create-portal-session');
  await stack.pay(portal.url);
  expect((await account.record()).paymentStatus).toBe('paid');
  await goTo('05-01');

  expect(await account.takenByStripe()).toEqual([2621, 4755, 7255]);
  expect(await account.mail(/failed/)).toHaveLength(1);
  expect(await account.mail(/late fee/)).toHaveLength(1);
});

test('the office takes cash for one declined invoice, and voids another, whose extra moves on', async () => {
  const account = await byCard();
  await stack.stripe.declineCards(account.customer);
  await goTo('04-01');
  const payments = `/api/admin/invoices/${(await account.invoices())[1]?.id}/payments`;
  expect((await admin.post(payments, { amountCents: 1000, method: 'cash' })).status).toBe(400);
  await admin.post(payments, { amountCents: 4755, method: 'cash' });
  await admin.post(`${account.path}/charges`, { description: 'Sofa', amountCents: 4000 });
  await goTo('05-01');
  await admin.post(`/api/admin/invoices/${(await account.invoices())[2]?.id}/void`);
  await stack.stripe.declineCards(account.customer, false);
  await goTo('06-01');

  expect(await account.history()).toEqual([
    '03-15 2621 paid',
    '04-01 4755 paid',
    '05-01 8755 void',
    '06-01 8755 paid',
  ]);
  expect((await account.invoices())[1]?.payments).toMatchObject([{ method: 'cash' }]);
});

test("changes made in Stripe's dashboard arrive here", async () => {
  const account = await byCard();
  const id = String((await account.running())[0]?.id);
  const after = async (change: Promise<unknown>) => {
    await change;
    await catchUp();
    return account.record();
  };
  const update = (params: object) => after(dashboard.subscriptions.update(id, params));

  expect((await update({ pause_collection: { behavior: 'void' } })).status).toBe('paused');
  expect((await update({ pause_collection: '' })).status).toBe('active');
  expect((await update({ cancel_at_period_end: true })).endDate).toBe(day('03-31'));
  expect((await update({ cancel_at_period_end: false })).endDate).toBeNull();

  const item = (await account.running())[0]?.items.data[0]?.id;
  await update({ items: [{ id: item, quantity: 2 }], proration_behavior: 'none' });
  expect((await account.alerts()).disagreements).toMatchObject([
    { message: expect.stringContaining('put it back') },
  ]);
  await goTo('04-01');
  expect(await account.takenByStripe()).toEqual([2621, 4755]);
  expect((await after(dashboard.customers.del(account.customer))).status).toBe('cancelled');
});

test('when Stripe could not be told of a notice in time, what it overcharged is credited', async () => {
  const account = await byCard();
  const fault = await stack.stripe.fail({ kind: 'down', retry: false });
  expect((await admin.post(`${account.path}/notice`)).body.endDate).toBe(day('04-14'));
  await jumpTo('04-02');
  await fault.mend();
  await catchUp();

  expect(await account.alerts()).toMatchObject({
    disagreements: [{ message: expect.stringContaining('$25.20 too much') }],
    strandedCharges: [{ waitingCents: -2520 }],
  });
});

test('credit does not outrun a higher price that Stripe could not be told of', async () => {
  const account = await byCard();
  await admin.post(`${account.path}/charges`, { description: 'Storm', amountCents: -9000 });
  const matching = ['POST /v1/subscriptions/'];
  const fault = await stack.stripe.fail({ kind: 'down', matching, retry: false });
  await admin.put(`${account.path}/plans`, { planIds: [await planId('premium')] });
  await jumpTo('04-02');
  await fault.mend();
  await catchUp();

  const { charges } = await account.billing();
  expect(charges.map(({ waitingCents }) => waitingCents)).toEqual([15780 - 4755, 4755 - 9000]);
  expect(await account.history()).toEqual(['03-15 2621 paid', '04-01 0 paid']);
});

test('someone billed by invoice moves to a card from the next 1st, and back', async () => {
  const account = accountOf(await stack.newSubscription());
  await goTo('04-30');
  const customer = await stack.signIn(account.email);
  const { body: page } = await customer.post('/api/customer/create-portal-session');
  await stack.pay(page.url);
  expect(await account.billing()).toMatchObject({ billingMethod: 'card', card: { last4: '4242' } });
  await goTo('05-01');
  await admin.post(`${account.path}/bill-by-invoice`);
  await goTo('06-01');

  expect((await account.invoices()).map(({ totalCents, byCard }) => [totalCents, byCard])).toEqual([
    [4500, false],
    [4755, true],
    [4500 + 2500, false],
  ]);
});

test('an abandoned checkout expires after an hour', async () => {
  const account = accountOf(await stack.signUp());
  await stack.stripe.holdWebhooks('');
  await goTo('03-15', '15:05');
  await stack.stripe.releaseWebhooks('');
  expect(await account.record()).toMatchObject({ status: 'pending', paymentStatus: 'expired' });
});

test('a refund made in Stripe is shown to the office until it is dismissed', async () => {
  const account = await byCard();
  const object = { id: 'ch_1', customer: account.customer, amount_refunded: 1000 };
  await stack.stripe.deliver({
    id: 'evt_1',
    object: 'event',
    type: 'charge.refunded',
    data: { object },
  });
  const [refund] = (await account.alerts()).disagreements;
  expect(refund?.message).toContain('$10.00 was refunded');
  await admin.delete(`/api/admin/disagreements/${refund?.id}`);
  expect((await account.alerts()).disagreements).toEqual([]);
});

test("a check keeps its day when Stripe's answer is lost and the form is sent again", async () => {
  const account = await byCard();
  await stack.stripe.declineCards(account.customer);
  await goTo('04-09');
  const payments = `/api/admin/invoices/${(await account.invoices())[1]?.id}/payments`;
  const check = { amountCents: 4755, method: 'check', receivedOn: day('04-05') };
  const form = { ...check, onceKey: crypto.randomUUID() };
  await stack.stripe.fail({ kind: 'lose-answer', matching: ['/pay'], times: 1, retry: false });
  expect((await admin.post(payments, form)).status).toBe(503);

  expect((await admin.post(payments, form)).body.payments).toMatchObject([check]);
  expect((await account.billing()).nextCharge?.totalCents).toBe(4755);
});

test("an invoice marked paid in Stripe's dashboard is not taken for a card payment", async () => {
  const account = await byCard();
  await stack.stripe.declineCards(account.customer);
  await goTo('04-02');
  const { data } = await dashboard.invoices.list({ customer: account.customer, status: 'open' });
  const paid = await dashboard.invoices.pay(String(data[0]?.id), { paid_out_of_band: true });
  expect(paid).not.toHaveProperty('amount_paid_off_stripe');
  await catchUp();
  const payments = (await account.invoices()).flatMap((invoice) => invoice.payments);
  expect(payments.map(({ method }) => method)).toEqual(['card', 'other']);
});

test('billing by invoice during an outage forgets nothing, and Stripe is told afterwards', async () => {
  const account = await byCard();
  const fault = await stack.stripe.fail({
    kind: 'down',
    matching: [account.customer],
    retry: false,
  });
  expect((await admin.post(`${account.path}/bill-by-invoice`)).status).toBe(200);
  expect((await account.record()).stripeCustomerId).toBe(account.customer);
  expect((await account.alerts()).disagreements).toMatchObject([
    { message: expect.stringMatching(/We keep trying\.$/) },
  ]);

  await fault.mend();
  await goTo('03-16');
  expect(await account.running()).toEqual([]);
  expect((await account.alerts()).disagreements).toEqual([]);
});

test('when Stripe no longer knows the customer, billing by invoice is the way out', async () => {
  const account = await byCard();
  await stack.stripe.declineCards(account.customer);
  await goTo('04-02');
  await stack.sql("update subscriptions set stripe_customer_id = 'cus_gone' where id = $1", [
    account.id,
  ]);
  await jumpTo('05-10');
  const path = `/api/subscriptions/${account.id}`;
  expect((await admin.patch(path, { status: 'paused' })).status).toBe(503);
  expect((await account.alerts()).disagreements[0]?.message).toContain('Bill by Invoice');

  expect((await admin.post(`${account.path}/bill-by-invoice`)).status).toBe(200);
  expect((await account.record()).stripeCustomerId).toBeNull();
  expect((await account.alerts()).disagreements).toMatchObject([
    {
      message: expect.stringMatching(
        /Cancel .* cus_gone .* already have charged for May.*\$45\.00/,
      ),
    },
  ]);
  const april = (await account.invoices())[1];
  expect(april).toMatchObject({ byCard: false, payUrl: null, dueDate: day('05-10') });
  const cash = { amountCents: 4755, method: 'cash' };
  expect((await admin.post(`/api/admin/invoices/${april?.id}/payments`, cash)).status).toBe(201);

  await dashboard.customers.del(account.customer);
  await goTo('06-01');
  expect(await account.history()).toEqual([
    '03-15 2621 paid',
    '04-01 4755 paid',
    '06-01 4500 open',
  ]);
  expect((await account.setStatus('cancelled')).status).toBe('cancelled');
});
