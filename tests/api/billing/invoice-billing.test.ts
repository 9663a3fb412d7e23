import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, day, goTo, jumpTo, byInvoice, subscriptionOf, planId } = await billingStack({
  stripe: false,
});

/** On the Basic plan, with April's invoice open. */
async function invoicedForApril() {
  const home = await byInvoice();
  await goTo('04-01', '00:00');
  const [invoice] = await home.invoices();
  const invoicePath = `/api/admin/invoices/${invoice?.id}`;
  const pay = (payment: object) =>
    admin.post(`${invoicePath}/payments`, { method: 'check', ...payment });
  return { ...home, invoicePath, pay };
}

test('with no Stripe key a signup waits for the office, and is then invoiced with no fee', async () => {
  const { body: quote } = await stack
    .visitor()
    .get(`/api/quote?plans=basic&startDate=${day('03-15')}`);
  expect(quote).toMatchObject({ dueTodayCents: 2468, monthlyCents: 4500 });

  const home = await subscriptionOf(await stack.signUp({ startDate: day('03-20') }));
  expect(home.checkoutUrl).toBe(`${stack.siteUrl}/checkout/received`);
  await goTo('03-18');
  expect(await home.record()).toMatchObject({ status: 'pending', paymentStatus: 'pending' });

  await home.setStatus('active');
  expect(await home.history()).toEqual(['03-18 1742 open']);
  expect(await home.mail(/^Welcome|^Invoice/)).toHaveLength(2);
  const customer = await stack.signIn(home.email);
  expect((await customer.get('/api/customer/billing')).body).toMatchObject({
    manage: null,
    balanceCents: 1742,
    nextCharge: { date: day('04-01'), totalCents: 4500 },
  });
  expect((await customer.post('/api/customer/create-portal-session')).status).toBe(409);
});

test('jobs that were down for months catch up, and twice at once bill nothing twice', async () => {
  const home = await byInvoice();
  await jumpTo('06-10');
  await Promise.all([stack.runJobs('invoices'), stack.runJobs('invoices')]);
  expect(await home.history()).toEqual(['06-10 4500 open', '06-10 4500 open', '06-10 4500 open']);
  expect((await home.billing()).charges).toEqual([]);
});

test('a month that fell due before a pause is billed, though no job had run', async () => {
  const home = await byInvoice();
  await jumpTo('04-10');
  await home.setStatus('paused');
  expect(await home.history()).toEqual(['04-10 4500 open']);
});

test('payments in part add up, each once, and never to more than the invoice', async () => {
  const home = await invoicedForApril();
  const part = { amountCents: 2000, onceKey: crypto.randomUUID() };
  await Promise.all([home.pay(part), home.pay(part)]);
  await goTo('04-02');
  expect((await admin.get('/api/admin/overdue')).body).toMatchObject([{ overdueCents: 2500 }]);
  expect((await home.record()).paymentStatus).toBe('overdue');

  expect((await home.pay({ amountCents: 2501 })).body.fields.amountCents).toContain('$25.00');
  expect((await home.pay({ amountCents: 1, receivedOn: day('04-03') })).status).toBe(400);
  expect((await admin.post(`${home.invoicePath}/void`)).status).toBe(409);

  const { body: paid } = await home.pay({ amountCents: 2500 });
  expect(paid).toMatchObject({ status: 'paid', balanceCents: 0 });
  expect((await home.record()).paymentStatus).toBe('paid');
  expect(await home.mail(/^Receipt/)).toHaveLength(2);

  await admin.delete(`/api/admin/payments/${paid.payments[0].id}`);
  expect((await admin.get(home.invoicePath)).body).toMatchObject({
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
    const home = await invoicedForApril();
    await goTo('04-09');
    await home.pay({ amountCents: 4500, receivedOn: day(received) });
    await goTo('05-01');
    expect(await home.history()).toEqual(['04-01 4500 paid', `05-01 ${total} open`]);
    const [receipt] = await home.mail(/^Receipt/);
    expect(receipt?.text.includes('taken back the late fee of $25.00')).toBe(isInTime);
  },
);

test('a check that bounces earns the late fee after all', async () => {
  const home = await invoicedForApril();
  await goTo('04-09');
  const { body: paid } = await home.pay({ amountCents: 4500, receivedOn: day('04-03') });
  await admin.delete(`/api/admin/payments/${paid.payments[0].id}`);
  expect((await home.billing()).nextCharge?.totalCents).toBe(7000);
  expect(await home.mail(/^A late fee of \$25.00 .*: \$70.00 is owed in all/)).toHaveLength(2);
});

test('a late fee waived after it was paid comes back as a credit, once', async () => {
  const home = await invoicedForApril();
  await goTo('05-01');
  await home.account.pay(11500);
  const [fee] = (await home.billing()).charges;
  await home.account.confirm('POST', `/api/admin/charges/${fee?.id}/waive`);
  await admin.post(`/api/admin/charges/${fee?.id}/waive`);
  expect(await home.history()).toEqual(['04-01 4500 paid', '05-01 7000 paid']);
  expect((await home.billing()).nextCharge?.totalCents).toBe(2000);
});

test('a voided month is not billed again, but the days after a restart are', async () => {
  const home = await invoicedForApril();
  await admin.post(`${home.invoicePath}/void`);
  await goTo('04-10');
  await home.setStatus('cancelled');
  await goTo('04-21');
  const { body: preview } = await admin.get(`${home.path}/status-preview?status=active`);
  expect(preview.message).toMatch(/\$15\.00 is invoiced now, for Apr 21, \d+ to Apr 30, \d+\.$/);
  const sofa = await admin.post(`${home.path}/charges`, {
    description: 'Sofa',
    amountCents: 500,
  });
  expect((await admin.get(`${home.path}/status-preview?status=active`)).body.message).toMatch(
    /\$20\.00 is invoiced now, .*, with the charges and credits that were waiting/,
  );
  await admin.post(`/api/admin/charges/${sofa.body.id}/waive`);
  await home.setStatus('active');
  expect(await home.history()).toEqual(['04-01 4500 void', '04-21 1500 open']);
});

test('what no later invoice will carry is shown to the office, to invoice or to settle', async () => {
  const home = await byInvoice();
  const add = (amountCents: number) =>
    admin.post(`${home.path}/charges`, { description: 'Sofa', amountCents });
  await add(4000);
  expect((await home.account.alerts()).strandedCharges).toEqual([]);
  await home.setStatus('cancelled');
  expect((await home.account.alerts()).strandedCharges).toMatchObject([{ waitingCents: 4000 }]);

  await admin.post(`${home.path}/invoice-charges`);
  expect((await admin.post(`${home.path}/invoice-charges`)).status).toBe(409);
  const { body: credit } = await add(-500);
  await admin.post(`/api/admin/charges/${credit.id}/settle`);
  expect((await home.account.alerts()).strandedCharges).toEqual([]);
  expect(await home.history()).toEqual(['03-15 4000 open']);
});

test('a credit that no invoice will carry is deducted from what is unpaid, once', async () => {
  const home = await invoicedForApril();
  await goTo('05-01');
  await home.setStatus('cancelled');
  const deduct = ({ id }) => admin.post(`/api/admin/charges/${id}/deduct`);
  const storm = await home.addCharge(-2500, 'Storm');
  expect((await home.account.alerts()).strandedCharges).toMatchObject([
    { waitingCents: -2500, balanceCents: 11500, canDeduct: true },
  ]);

  await Promise.all([deduct(storm), deduct(storm)]);
  expect(await home.open()).toEqual([4500, 4500]);
  expect((await home.invoices())[1]).toMatchObject({
    totalCents: 7000,
    credits: [{ description: 'Storm', amountCents: 2500 }],
  });
  expect((await home.account.alerts()).strandedCharges).toEqual([]);

  expect((await deduct(await home.addCharge(500))).body.code).toBe('nothing_to_deduct');
  const credit = await home.addCharge(-10000);
  expect((await deduct(credit)).body.waitingCents).toBe(-1000);
  expect(await home.history()).toEqual(['04-01 4500 paid', '05-01 7000 paid']);
  expect((await deduct(credit)).body.code).toBe('nothing_to_deduct');
});

test('the office records a notice from the day it came', async () => {
  const home = await byInvoice();
  for (const givenOn of [day('03-16'), day('02-01')]) {
    expect((await admin.post(`${home.path}/notice`, { givenOn })).status).toBe(400);
  }
  await admin.post(`${home.path}/notice`, { givenOn: day('03-10') });
  await goTo('04-01');
  await goTo('04-09', '23:59');
  expect((await home.record()).status).toBe('active');
  await goTo('04-10', '00:00');
  expect((await home.record()).status).toBe('cancelled');
  expect(await home.history()).toEqual(['04-01 1350 open']);
  expect((await admin.delete(`${home.path}/notice`)).status).toBe(409);
});

test('a plan that is kept keeps its agreed price, and a change can be undone', async () => {
  const home = await byInvoice();
  const customer = await stack.signIn(home.email);
  const [basic, standard] = [await planId('basic'), await planId('standard')];
  const choose = async (...planIds: string[]) =>
    (await customer.put('/api/customer/plans', { planIds })).body;
  await stack.sql('update subscription_items set price_cents = 4000 where subscription_id = $1', [
    home.id,
  ]);

  expect(await choose(standard)).toMatchObject({ planChange: { startsOn: day('04-01') } });
  expect((await choose(basic, standard)).nextCharge.totalCents).toBe(11500);
  expect((await choose(crypto.randomUUID())).code).toBe('unknown_plan');
  expect(await choose(basic)).toMatchObject({ planChange: null, nextCharge: { totalCents: 4000 } });
});

test('a start date that an invoice was priced by stays, before that day and after it', async () => {
  const home = await byInvoice({ startDate: day('04-20') });
  const move = async (to: string) =>
    (
      await admin.put(`${home.path}/start-date`, {
        startDate: day(to),
        previousStartDate: day('04-20'),
      })
    ).body.message;

  await jumpTo('04-02');
  expect(await move('04-25')).toMatch(/already invoiced from April 20.*credit/);
  await jumpTo('04-28');
  expect(await move('04-10')).toMatch(/already invoiced from April 20/);
  expect(await home.history()).toEqual(['04-02 1650 open']);
});
