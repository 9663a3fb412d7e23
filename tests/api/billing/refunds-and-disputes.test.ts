import { describe, expect, test } from 'vitest';
import { testCards } from '../../../local/stripe/control-client.ts';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, goTo, catchUp, byCard, failStripe, loseEvents } = await billingStack({
  printsErrors: false,
});
const { dashboard } = stack.stripe;

/** With $47.55 paid for April, on 1 April. */
async function paidForApril(card?: string) {
  const home = await byCard(card);
  await goTo('04-01');
  const payment_intent = String((await home.charges())[1]?.payment_intent);
  const path = `/api/admin/payments/${(await home.account.entries()).at(-1)?.id}`;
  return {
    ...home,
    intent: payment_intent,
    paymentPath: path,
    refund: (amountCents: number, more = {}) =>
      admin.post(`${path}/refund`, { amountCents, ...more }),
    refundAtStripe: (amount?: number) => dashboard.refunds.create({ payment_intent, amount }),
    refunds: async () => (await dashboard.refunds.list({ payment_intent })).data.toReversed(),
    since: async () => (await home.account.ledger()).slice(4),
    alerts: async () => (await home.account.alerts()).disagreements.map(({ message }) => message),
  };
}

/** Ways in which the events that a test has held back can arrive. */
const ARRIVALS = [
  ['on time', (events) => events],
  ['twice and in reverse', (events) => [...events, ...events].toReversed()],
  ['never', () => []],
] as const;

async function deliverAll(events: object[]) {
  for (const event of events) expect(await stack.stripe.deliver(event)).toBe(200);
}

describe('a refund', () => {
  test('goes to the card once, is credited, and is never more than was paid', async () => {
    const home = await paidForApril();
    const form = { amountCents: 1000, onceKey: crypto.randomUUID() };
    const { notes } = await home.account.confirm('POST', `${home.paymentPath}/refund`, form);
    expect(notes).toEqual([
      '$10.00 goes back to the card.',
      '$10.00 is credited, so that it is not owed again.',
    ]);
    expect((await home.refund(1000, form)).status).toBe(200);
    expect((await home.refund(3756)).body.fields.amountCents).toContain('$37.55');
    expect((await admin.delete(home.paymentPath)).body.code).toBe('paid_at_stripe');

    await goTo('05-01');
    expect(await home.refunds()).toMatchObject([{ amount: 1000 }]);
    expect((await home.since()).slice(0, 3)).toEqual([
      '04-01 credit refund -1000',
      '04-01 reversal refund 1000',
      '05-01 invoice 4755',
    ]);
    expect(await home.takenByStripe()).toEqual([2621, 4755, 4755]);
    expect(await home.mail(/^A refund of \$10.00/)).toHaveLength(1);
  });

  test('uses up money on account before anything is credited', async () => {
    const home = await paidForApril();
    await home.account.pay(4000);
    await home.account.confirm('POST', `${home.paymentPath}/refund`, { amountCents: 4755 });
    expect(await home.since()).toEqual([
      '04-01 payment -4000',
      '04-01 credit refund -755',
      '04-01 reversal refund 4755',
    ]);
    expect(await home.open()).toEqual([0, 0]);
  });

  test.each(['lose-answer', 'down'] as const)('is made once after %s, days later', async (kind) => {
    const home = await paidForApril();
    await loseEvents();
    const fault = await failStripe(kind, 'POST /v1/refunds');
    expect((await home.refund(1000)).status).toBe(200);
    expect(await home.alerts()).toEqual([expect.stringContaining('has not reached Stripe')]);
    await fault.mend();
    await goTo('04-04');
    expect(await home.refunds()).toMatchObject([{ amount: 1000 }]);
    expect(await home.since()).toHaveLength(2);
    expect(await home.alerts()).toEqual([]);
  });

  test.each(ARRIVALS)(
    "made in Stripe's dashboard is posted once, with events %s",
    async (_, arrive) => {
      const home = await paidForApril();
      const takeEvents = await loseEvents();
      await home.refundAtStripe(1000);
      await deliverAll(arrive(await takeEvents()));
      await goTo('04-02');
      await goTo('04-03');
      expect((await home.since()).map((line) => line.slice(6))).toEqual([
        'credit refund -1000',
        'reversal refund 1000',
      ]);
      expect(await home.takenByStripe()).toEqual([2621, 4755]);
    },
  );

  test('is refused here if the dashboard made it a moment ago', async () => {
    const home = await paidForApril();
    await loseEvents();
    await home.refundAtStripe();
    expect((await home.refund(4755)).status).toBe(400);
    expect(await home.refunds()).toHaveLength(1);
  });

  test('that is pending counts at once, and not again when it succeeds', async () => {
    const home = await paidForApril(testCards.refundPending);
    await home.refund(1000);
    expect(await home.refunds()).toMatchObject([{ status: 'pending' }]);
    await goTo('04-02');
    expect(await home.refunds()).toMatchObject([{ status: 'succeeded' }]);
    expect(await home.since()).toEqual(['04-01 credit refund -1000', '04-01 reversal refund 1000']);
  });

  test('that fails comes back as money on account, which a later refund takes to the cent', async () => {
    const home = await paidForApril();
    await home.refund(1000);
    await stack.stripe.finishRefund(String((await home.refunds())[0]?.id), 'failed');
    await goTo('04-02');
    expect(await home.account.balance()).toBe(-1000);
    expect(await home.alerts()).toEqual([expect.stringContaining('did not reach the card')]);

    const whole = await home.refundAtStripe(4755);
    await goTo('04-03');
    const cardMoney = async () =>
      (await home.account.entries())
        .filter(({ method }) => method === 'card')
        .reduce((sum, { amountCents }) => sum - amountCents, 0);
    expect([await cardMoney(), await home.account.balance()]).toEqual([2621, 0]);

    await stack.stripe.finishRefund(whole.id, 'failed');
    await goTo('04-04');
    expect([await cardMoney(), await home.account.balance()]).toEqual([2621 + 4755, -4755]);
  });
});

describe('a dispute', () => {
  test.each(ARRIVALS)('that is won leaves nothing owed, with events %s', async (_, arrive) => {
    const home = await paidForApril();
    const takeEvents = await loseEvents();
    const dispute = await stack.stripe.openDispute(home.intent);
    await stack.stripe.moveDispute(dispute, 'won');
    await deliverAll(arrive(await takeEvents()));
    await goTo('04-02');
    await goTo('04-03');
    expect((await home.since()).map((line) => line.slice(6))).toEqual([
      'reversal dispute 4755',
      'payment returned -4755',
    ]);
    expect(await home.account.read()).toMatchObject({ balanceCents: 0, areChargesStopped: true });
    expect(await home.alerts()).toHaveLength(2);
  });

  test('over a charge that was partly refunded takes all of it, and winning makes no money', async () => {
    const home = await paidForApril();
    await home.refund(2000);
    const dispute = await stack.stripe.openDispute(home.intent);
    await goTo('04-02');
    expect(await home.account.balance()).toBe(4755);
    await stack.stripe.moveDispute(dispute, 'won');
    await goTo('04-03');
    expect(await home.account.read()).toMatchObject({ balanceCents: 0, openInvoices: [] });
  });

  test('that is lost is owed again, and stops the card until the office decides', async () => {
    const home = await paidForApril();
    const dispute = await stack.stripe.openDispute(home.intent);
    await catchUp();
    expect(await home.since()).toEqual(['04-01 reversal dispute 4755']);
    expect(await home.mail(/^Your bank has taken back/)).toHaveLength(1);
    await stack.stripe.moveDispute(dispute, 'lost');
    await goTo('05-01');
    expect(await home.takenByStripe()).toEqual([2621, 4755]);

    const { notes } = await home.account.confirm('POST', `${home.account.path}/resume-charges`);
    expect(notes).toContain('The card ending in 4242 is charged $95.10 today.');
    expect(await home.takenByStripe()).toEqual([2621, 4755, 9510]);
  });

  test('whose event was lost still stops the next charge, though the jobs were down', async () => {
    const home = await paidForApril();
    await loseEvents();
    await stack.stripe.openDispute(home.intent, { amount: 2000 });
    await goTo('05-01');
    expect(await home.takenByStripe()).toEqual([2621, 4755]);
    expect(await home.account.balance()).toBe(2000 + 4755);
  });

  test('that is only an inquiry moves no money until it escalates', async () => {
    const home = await paidForApril();
    const inquiry = await stack.stripe.openDispute(home.intent, { inquiry: true });
    await goTo('04-02');
    expect(await home.account.read()).toMatchObject({ balanceCents: 0, areChargesStopped: false });
    const [alert, ...others] = (await home.account.alerts()).disagreements;
    expect([alert?.message, others]).toEqual([expect.stringContaining('No money has moved'), []]);
    await admin.delete(`/api/admin/disagreements/${alert?.id}`);
    await goTo('04-03');
    expect(await home.alerts()).toEqual([]);

    await stack.stripe.moveDispute(inquiry, 'needs_response');
    await catchUp();
    expect(await home.since()).toEqual(['04-03 reversal dispute 4755']);
  });
});
