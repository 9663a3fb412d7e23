import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';

const {
  stack,
  admin,
  goTo,
  jumpTo,
  catchUp,
  byCard,
  byInvoice,
  failStripe,
  loseEvents,
  beforeEachEntry,
} = await billingStack({ printsErrors: false });

const READ_CARD = 'GET /v1/customers/';
const CREATE = 'POST /v1/payment_intents ';
const CONFIRM = '/confirm';
const LOOK_UP = 'GET /v1/payment_intents/';

async function expectAprilPaidOnce(home: Awaited<ReturnType<typeof byCard>>) {
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
  expect(await home.account.read()).toMatchObject({ balanceCents: 0, waitingCharges: [] });
  expect((await home.account.alerts()).disagreements).toEqual([]);
}

/** As the host does to one that is out of time. The next request starts it anew. */
async function killJobsFunction() {
  const starts = (await stack.functionLog()).matchAll(/"function":"jobs","pid":(\d+)/g);
  process.kill(Number([...starts].at(-1)?.[1]), 'SIGKILL');
}

test.each([
  ['lose-answer', READ_CARD],
  ['lose-answer', CREATE],
  ['lose-answer', CONFIRM],
  ['crash', CONFIRM],
  ['act-late', CREATE],
  ['act-late', CONFIRM],
] as const)('a month is charged once after %s at %s', async (kind, call) => {
  const home = await byCard();
  await loseEvents();
  const fault = await failStripe(kind, call);
  await goTo('04-01');
  expect(await fault.hits()).toBeGreaterThan(0);
  await fault.mend();
  // Stripe has forgotten its idempotency keys by then.
  await goTo('04-03');
  await expectAprilPaidOnce(home);
});

test('a charge whose outcome cannot be learned for days is looked up, and never repeated', async () => {
  const home = await byCard();
  await loseEvents();
  const lost = await failStripe('lose-answer', CONFIRM);
  const blind = await failStripe('down', LOOK_UP);
  await goTo('04-01');
  await lost.mend();
  await goTo('04-08');
  expect(await home.takenByStripe()).toEqual([2621, 4755]);
  expect(await home.account.balance()).toBe(4755);
  expect((await home.account.alerts()).disagreements).toHaveLength(1);

  await blind.mend();
  await goTo('04-09');
  await expectAprilPaidOnce(home);
  expect((await home.account.ledger()).at(-1)).toBe('04-01 payment -4755');
});

test.each([READ_CARD, CREATE, CONFIRM])(
  'a function killed at %s charges once, and does not hold up the office',
  async (call) => {
    const home = await byCard();
    await loseEvents();
    await goTo('04-01', '07:00');
    await jumpTo('04-01', '08:00');
    const stall = await failStripe('stall-answer', call);
    const run = stack.runJobs('cards').catch(() => 'killed');
    await stall.reached();
    await killJobsFunction();
    expect(await run).toBe('killed');
    await stall.mend();

    const sofa = { description: 'Sofa', amountCents: 4000 };
    const { body: added } = await admin.post(`${home.path}/charges`, sofa);
    expect((await admin.post(`/api/admin/charges/${added.id}/waive`)).status).toBe(200);
    await goTo('04-01', '08:05');
    await expectAprilPaidOnce(home);
  },
);

test('two runs at once, and a double click on Active, charge once', async () => {
  const home = await byCard();
  await goTo('04-01', '07:00');
  await jumpTo('04-01', '08:00');
  await Promise.all([stack.runJobs('cards'), stack.runJobs('cards')]);
  await expectAprilPaidOnce(home);

  await home.setStatus('cancelled');
  await jumpTo('05-10');
  await Promise.all([home.setStatus('active'), home.setStatus('active')]);
  await catchUp();
  expect(await home.takenByStripe()).toEqual([2621, 4755, 3384]);
});

test('an outage of ten days is shown to the office, and earns the customer no late fee', async () => {
  const home = await byCard();
  const outage = await failStripe('down');
  await goTo('04-01');
  await goTo('04-10');
  expect((await home.account.alerts()).disagreements).toMatchObject([
    { id: null, message: expect.stringMatching(/We keep trying\.$/) },
  ]);
  await outage.mend();
  await goTo('04-11');
  await expectAprilPaidOnce(home);
});

test('a payment that stays processing is waited for', async () => {
  const home = await byCard();
  await stack.stripe.delayPayments(home.customer);
  await goTo('04-01');
  await goTo('04-03');
  const { data } = await stack.stripe.dashboard.paymentIntents.list({ customer: home.customer });
  expect(data.map(({ status }) => status)).toEqual(['processing', 'succeeded']);
  await stack.stripe.finishPayment(String(data[0]?.id));
  await catchUp();
  await expectAprilPaidOnce(home);
});

test('an account whose bill or card fails holds up no other, and catches up when it is mended', async () => {
  const [unbilled, uncharged, sound] = [await byInvoice(), await byCard(), await byCard()];
  const mendLedger = await beforeEachEntry(unbilled.account.id, "raise 'Broken'");
  const fault = await failStripe('down', uncharged.customer);
  await goTo('04-01');
  await expectAprilPaidOnce(sound);
  expect(await unbilled.history()).toEqual([]);
  expect((await unbilled.account.alerts()).disagreements).toHaveLength(1);
  expect((await uncharged.account.alerts()).disagreements).toHaveLength(1);

  await mendLedger();
  await fault.mend();
  await goTo('04-01', '11:00');
  await expectAprilPaidOnce(uncharged);
  expect(await unbilled.history()).toEqual(['04-01 4500 open']);
  expect((await unbilled.account.alerts()).disagreements).toEqual([]);
});

test('when Stripe no longer knows the customer, billing by invoice is the way out', async () => {
  const home = await byCard();
  await stack.sql("update accounts set stripe_customer_id = 'cus_gone' where id = $1", [
    home.account.id,
  ]);
  await goTo('04-01');
  expect((await home.account.alerts()).disagreements[0]?.message).toContain('Bill by Invoice');
  await home.account.confirm('POST', `${home.path}/bill-by-invoice`);
  expect((await home.account.alerts()).disagreements).toEqual([]);
  await home.account.pay(4755);
  await goTo('05-01');
  expect(await home.history()).toEqual(['03-15 2621 paid', '04-01 4755 paid', '05-01 4500 open']);
  expect(await home.mail(/billed by invoice/)).toHaveLength(1);
});
