import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, day, goTo, jumpTo, accountOf, planId } = await billingStack({
  stripe: false,
});

/** On the Basic plan, with April's invoice open. */
async function invoicedForApril() {
  const account = accountOf(await stack.newSubscription());
  await goTo('04-01', '04:00');
  const [invoice] = await account.invoices();
  const invoicePath = `/api/admin/invoices/${invoice?.id}`;
  const pay = (payment: object) =>
    admin.post(`${invoicePath}/payments`, { method: 'check', ...payment });
  return { ...account, invoicePath, pay };
}

test('with no Stripe key a signup waits for the office, and is then invoiced with no fee', async () => {
  const { body: quote } = await stack
    .visitor()
    .get(`/api/quote?plans=basic&startDate=${day('03-15')}`);
  expect(quote).toMatchObject({ dueTodayCents: 2468, monthlyCents: 4500 });

  const account = accountOf(await stack.signUp({ startDate: day('03-20') }));
  expect(account.checkoutUrl).toBe(`${stack.siteUrl}/checkout/received`);
  await goTo('03-18');
  expect(await account.record()).toMatchObject({ status: 'pending', paymentStatus: 'pending' });

  await account.setStatus('active');
  expect(await account.history()).toEqual(['03-18 1742 open']);
  expect(await account.mail(/^Welcome|^Invoice/)).toHaveLength(2);
  const customer = await stack.signIn(account.email);
  expect((await customer.get('/api/customer/billing')).body).toMatchObject({
    manage: null,
    balanceCents: 1742,
    nextCharge: { date: day('04-01'), totalCents: 4500 },
  });
  expect((await customer.post('/api/customer/create-portal-session')).status).toBe(409);
});

test('jobs that were down for months catch up, and twice at once bill nothing twice', async () => {
  const account = accountOf(await stack.newSubscription());
  await jumpTo('06-10');
  await Promise.all([stack.runJobs(), stack.runJobs()]);
  expect(await account.history()).toEqual([
    '06-10 4500 open',
    '06-10 4500 open',
    '06-10 4500 open',
  ]);
  expect((await account.billing()).charges).toEqual([]);
});

test('a month that fell due before a pause is billed, though no job had run', async () => {
  const account = accountOf(await stack.newSubscription());
  await jumpTo('04-10');
  await account.setStatus('paused');
  expect(await account.history()).toEqual(['04-10 4500 open']);
});

test('payments in part add up, each once, and never to more than the invoice', async () => {
  const account = await invoicedForApril();
  const part = { amountCents: 2000, onceKey: crypto.randomUUID() };
  await Promise.all([account.pay(part), account.pay(part)]);
  await goTo('04-02');
  expect((await admin.get('/api/admin/overdue')).body).toMatchObject([{ overdueCents: 2500 }]);
  expect((await account.record()).paymentStatus).toBe('overdue');

  expect((await account.pay({ amountCents: 2501 })).body.fields.amountCents).toContain('$25.00');
  expect((await account.pay({ amountCents: 1, receivedOn: day('04-03') })).status).toBe(400);
  expect((await admin.post(`${account.invoicePath}/void`)).status).toBe(409);

  const { body: paid } = await account.pay({ amountCents: 2500 });
  expect(paid).toMatchObject({ status: 'paid', balanceCents: 0 });
  expect((await account.record()).paymentStatus).toBe('paid');
  expect(await account.mail(/^Receipt/)).toHaveLength(2);

  await admin.delete(`/api/admin/payments/${paid.payments[0].id}`);
  expect((await admin.get(account.invoicePath)).body).toMatchObject({
    status: 'open',
    balanceCents: 2000,
  });
});

test.each([
  ['04-06', 4500, true],
  ['04-07', 7000, false],
])(
  'money received on %s and recorded later makes the next invoice %i',
  async (received, total, isInTime) => {
    const account = await invoicedForApril();
    await goTo('04-09');
    await account.pay({ amountCents: 4500, receivedOn: day(received) });
    await goTo('05-01');
    expect(await account.history()).toEqual(['04-01 4500 paid', `05-01 ${total} open`]);
    const [receipt] = await account.mail(/^Receipt/);
    expect(receipt?.text.includes('taken back the late fee of $25.00')).toBe(isInTime);
  },
);

test('a check that bounces earns the late fee after all', async () => {
  const account = await invoicedForApril();
  await goTo('04-09');
  const { body: paid } = await account.pay({ amountCents: 4500, receivedOn: day('04-03') });
  await admin.delete(`/api/admin/payments/${paid.payments[0].id}`);
  expect((await account.billing()).nextCharge?.totalCents).toBe(7000);
  expect(await account.mail(/^A late fee/)).toHaveLength(2);
});

test('a late fee waived after it was invoiced comes back as a credit, once', async () => {
  const account = await invoicedForApril();
  await goTo('05-01');
  const [fee] = (await account.billing()).charges;
  await admin.post(`/api/admin/charges/${fee?.id}/waive`);
  await admin.post(`/api/admin/charges/${fee?.id}/waive`);
  expect(await account.history()).toEqual(['04-01 4500 open', '05-01 7000 open']);
  expect((await account.billing()).nextCharge?.totalCents).toBe(2000);
});

test('a voided month is forgiven, but not the days after a restart', async () => {
  const account = await invoicedForApril();
  await admin.post(`${account.invoicePath}/void`);
  await goTo('04-10');
  await account.setStatus('cancelled');
  await goTo('04-21');
  const { body: preview } = await admin.get(`${account.path}/status-preview?status=active`);
  expect(preview.message).toMatch(/\$15\.00 is invoiced now, for Apr 21, \d+ to Apr 30, \d+\.$/);
  const sofa = await admin.post(`${account.path}/charges`, {
    description: 'Sofa',
    amountCents: 500,
  });
  expect((await admin.get(`${account.path}/status-preview?status=active`)).body.message).toMatch(
    /\$20\.00 is invoiced now, .*, with the charges and credits that were waiting/,
  );
  await admin.post(`/api/admin/charges/${sofa.body.id}/waive`);
  await account.setStatus('active');
  expect(await account.history()).toEqual(['04-01 4500 void', '04-21 1500 open']);
});

test('what no later invoice will carry is shown to the office, to invoice or to settle', async () => {
  const account = accountOf(await stack.newSubscription());
  const add = (amountCents: number) =>
    admin.post(`${account.path}/charges`, { description: 'Sofa', amountCents });
  await add(4000);
  expect((await account.alerts()).strandedCharges).toEqual([]);
  await account.setStatus('cancelled');
  expect((await account.alerts()).strandedCharges).toMatchObject([{ waitingCents: 4000 }]);

  await admin.post(`${account.path}/invoice-charges`);
  expect((await admin.post(`${account.path}/invoice-charges`)).status).toBe(409);
  const { body: credit } = await add(-500);
  await admin.post(`/api/admin/charges/${credit.id}/settle`);
  expect((await account.alerts()).strandedCharges).toEqual([]);
  expect(await account.history()).toEqual(['03-15 4000 open']);
});

test('a fee waived after the last invoice is deducted from what is unpaid, once', async () => {
  const account = await invoicedForApril();
  await goTo('05-01');
  await account.setStatus('cancelled');
  const [fee] = (await account.billing()).charges;
  const deduct = (id) => admin.post(`/api/admin/charges/${id}/deduct`);
  await admin.post(`/api/admin/charges/${fee?.id}/waive`);
  expect((await account.alerts()).strandedCharges).toMatchObject([
    { waitingCents: -2500, balanceCents: 11500, canDeduct: true },
  ]);

  await Promise.all([deduct(fee?.id), deduct(fee?.id)]);
  expect(await account.history()).toEqual(['04-01 4500 open', '05-01 4500 open']);
  expect((await account.invoices())[1]?.lines.at(-1)).toMatchObject({
    description: expect.stringMatching(/^Taken back: Late fee/),
    amountCents: -2500,
  });
  expect((await account.alerts()).strandedCharges).toEqual([]);

  const add = async (amountCents: number) =>
    (await admin.post(`${account.path}/charges`, { description: 'Sample', amountCents })).body;
  expect((await deduct((await add(500)).id)).body.code).toBe('nothing_to_deduct');
  const credit = await add(-10000);
  expect((await deduct(credit.id)).body.waitingCents).toBe(-1000);
  expect(await account.history()).toEqual(['04-01 0 paid', '05-01 0 paid']);
  expect((await deduct(credit.id)).body.code).toBe('nothing_to_deduct');
});

test('the office records a notice from the day it came', async () => {
  const account = accountOf(await stack.newSubscription());
  for (const givenOn of [day('03-16'), day('02-01')]) {
    expect((await admin.post(`${account.path}/notice`, { givenOn })).status).toBe(400);
  }
  await admin.post(`${account.path}/notice`, { givenOn: day('03-10') });
  await goTo('04-01');
  await goTo('04-10', '03:59');
  expect((await account.record()).status).toBe('active');
  await goTo('04-10', '04:00');
  expect((await account.record()).status).toBe('cancelled');
  expect(await account.history()).toEqual(['04-01 1350 open']);
  expect((await admin.delete(`${account.path}/notice`)).status).toBe(409);
});

test('a plan that is kept keeps its agreed price, and a change can be undone', async () => {
  const account = accountOf(await stack.newSubscription());
  const customer = await stack.signIn(account.email);
  const [basic, standard] = [await planId('basic'), await planId('standard')];
  const choose = async (...planIds: string[]) =>
    (await customer.put('/api/customer/plans', { planIds })).body;
  await stack.sql('update subscription_items set price_cents = 4000 where subscription_id = $1', [
    account.id,
  ]);

  expect(await choose(standard)).toMatchObject({ planChange: { startsOn: day('04-01') } });
  expect((await choose(basic, standard)).nextCharge.totalCents).toBe(11500);
  expect((await choose(crypto.randomUUID())).code).toBe('unknown_plan');
  expect(await choose(basic)).toMatchObject({ planChange: null, nextCharge: { totalCents: 4000 } });
});

test.each([
  { status: 'active', method: 'card', history: ['04-01 4500 open'] },
  { status: 'active', method: 'invoice', history: ['04-01 4500 open'] },
  { status: 'cancelled', method: 'card', history: [] },
])('with the key removed, the office frees one that is $status by $method', async (left) => {
  const account = accountOf(await stack.newSubscription());
  await stack.sql(
    `update subscriptions set status = $2, billing_method = $3, payment_status = 'paid',
      stripe_customer_id = 'cus_old', stripe_subscription_id = 'sub_old' where id = $1`,
    [account.id, left.status, left.method],
  );
  const path = `/api/subscriptions/${account.id}`;
  expect((await admin.delete(path)).status).toBe(503);
  expect((await account.alerts()).disagreements[0]?.message).toContain('Bill by Invoice');

  expect((await admin.post(`${account.path}/bill-by-invoice`)).status).toBe(200);
  expect((await account.alerts()).disagreements).toMatchObject([
    { message: expect.stringMatching(/cus_old at Stripe, or the card may still be charged\.$/) },
  ]);
  await goTo('04-01');
  expect(await account.history()).toEqual(left.history);
  expect((await admin.delete(path)).status).toBe(200);
});

test.each([
  { accepted: 1000, charged: 1000, text: '$10.00' },
  { accepted: 4000, charged: 2500, text: '$25.00' },
])('a late fee accepted at $accepted cents is $charged', async ({ accepted, charged, text }) => {
  const account = accountOf(await stack.newSubscription());
  await stack.sql(
    "update subscriptions set accepted_terms = jsonb_build_object('lateFeeCents', $2::int) where id = $1",
    [account.id, accepted],
  );
  await goTo('04-01');
  expect(await account.invoices()).toMatchObject([
    { lateFeeCents: charged, lateFrom: day('04-07') },
  ]);
  expect((await account.mail(/^Invoice/))[0]?.text).toContain(text);
  await goTo('04-07');
  expect((await account.billing()).charges).toMatchObject([{ amountCents: charged }]);
});

test('a start date that an invoice was priced by stays, before that day and after it', async () => {
  const account = accountOf(await stack.newSubscription({ startDate: day('04-20') }));
  const move = async (to: string) =>
    (
      await admin.put(`${account.path}/start-date`, {
        startDate: day(to),
        previousStartDate: day('04-20'),
      })
    ).body.message;

  await jumpTo('04-02');
  expect(await move('04-25')).toMatch(/already invoiced from April 20.*credit/);
  await jumpTo('04-28');
  expect(await move('04-10')).toMatch(/already invoiced from April 20/);
  expect(await account.history()).toEqual(['04-02 1650 open']);
});
