import { beforeAll, describe, expect, test } from 'vitest';
import { moneyOf, only, without } from '../releases/money.ts';
import { ask } from '../releases/recording/person.ts';
import { readRelease } from '../releases/release.ts';
import { startStack, type OwnStack, type StackOptions } from '../support/stack.ts';

const release = '0.1.0';
const { cast, links } = readRelease(release);
const DECLINING = ['cardFailed', 'cardResumedAndDeclined'];

let stack: OwnStack;
let money: ReturnType<typeof moneyOf>;

async function upgrade(options: StackOptions) {
  stack = await startStack({ release, scheduler: false, printsErrors: false, ...options });
  money = moneyOf(stack, release);
  return stack.stop;
}

/** The office's call about one member of the cast, whose subscription and account share `:id`. */
const office = async (name: string, call: string, body?: unknown) =>
  ask(await stack.admin(), call.replace(':id', cast[name]!.id), body);
const becomes = (name: string, status: string) =>
  office(name, 'PATCH /api/subscriptions/:id', { status });
const statusOf = async (name: string) => (await office(name, 'GET /api/subscriptions/:id')).status;
async function alertsOf(name: string): Promise<string> {
  const { disagreements } = await office(name, 'GET /api/admin/billing-alerts');
  const own = disagreements.filter(({ accountId }: any) => accountId === cast[name]!.id);
  return own.map(({ message }: any) => message).join('\n');
}

const customerOf = (name: string) => ({ customer: cast[name]!.stripeCustomerId! });
const atStripe = async (name: string) =>
  (await stack.stripe.dashboard.subscriptions.list(customerOf(name))).data[0]!.id;
const waiting = async () => (await stack.sql('select from private.hand_overs')).length;

// The tests of each upgrade share a stack, and run in order.
describe('an upgrade at 8:30 AM on the 1st, while Stripe’s renewals are drafts', () => {
  beforeAll(() => upgrade({ now: '2027-07-01T12:30:00Z' }));

  test('loses the answer to each step for someone, which holds up no other', async () => {
    const { dashboard, fail } = stack.stripe;
    const draftOf = async (name: string) =>
      (await dashboard.invoices.list({ ...customerOf(name), status: 'draft' })).data[0]!.id;
    const steps = [
      `POST /v1/subscriptions/${await atStripe('cardPlain')}`,
      `POST /v1/invoices/${await draftOf('cardPendingItems')}/finalize`,
      `POST /v1/invoices/${await draftOf('cardPlanChange')}/void`,
      `POST /v1/customers/${cast.cardOldFees!.stripeCustomerId}`,
    ];
    const faults = await Promise.all([
      ...steps.map((step) => fail({ retry: false, kind: 'lose-answer', matching: [step] })),
      fail({
        retry: false,
        kind: 'down',
        matching: [`DELETE /v1/subscriptions/${await atStripe('cardTwoPlans')}`],
      }),
    ]);
    await Promise.all([stack.runJobs('hand-over'), stack.runJobs('hand-over')]);
    await money.workAt('07-01 08:35');

    for (const fault of faults) expect(await fault.hits()).toBeGreaterThan(0);
    expect(await alertsOf('cardTwoPlans')).toContain('still being taken over');
    expect(await money.charged()).toMatchObject({ cardChanged: 4755, cardTwoPlans: 12_630 });
    for (const fault of faults) await fault.mend();
  });

  test('bills and charges July once, though Stripe’s hour passes before the next try', async () => {
    await money.workAt('07-01 09:40');
    const july = money.promisedFor('2027-07-01');
    expect(await money.billed('2027-07-01')).toEqual(july);
    expect(await money.charged()).toEqual({
      ...without(only(july, /^card/), ...DECLINING),
      cardFailedThenRestarted: 4755 + 6255,
    });
    await money.expectHandedOver();
    expect(await alertsOf('cardTwoPlans')).toBe('');
    expect(await statusOf('cardPlain')).toBe('active');
  });

  test('then asks Stripe nothing', async () => {
    await money.workAt('07-02 07:00');
    expect(await waiting()).toBe(0);
    const calls = await stack.stripe.recordCalls();
    await money.workAt('07-02 07:30');
    expect(await calls.list()).toEqual([]);
  });
});

describe('Stripe cannot be reached from the upgrade until July 18', () => {
  beforeAll(() => upgrade({}));

  test('the office goes on working, and is told that billing waits', async () => {
    const { dashboard, fail, declineCards, cancelAfterRetries } = stack.stripe;
    await becomes('checkoutOpen', 'active');
    const checkout = await dashboard.checkout.sessions.retrieve(links.checkout.split('/').at(-1)!);
    expect(checkout.status).toBe('expired');

    const outage = await fail({ retry: false, kind: 'down' });
    await stack.stripe.holdWebhooks('');
    await cancelAfterRetries();
    await declineCards(cast.cardOldFees!.stripeCustomerId!);
    await declineCards(cast.cardVoided!.stripeCustomerId!);
    await becomes('cardPlain', 'paused');
    await office('cardChanged', 'POST /api/admin/accounts/:id/merge', {
      accountIds: [cast.cardPaidInCash!.id, cast.invoiceNoEmail!.id],
    });
    await dashboard.subscriptions.cancel(await atStripe('cardFromInvoice'));
    await dashboard.subscriptions.update(await atStripe('cardFailedThenPaid'), {
      pause_collection: { behavior: 'void' },
    });
    const [june] = (await dashboard.charges.list(customerOf('cardRefunded'))).data;
    await dashboard.refunds.create({ charge: june!.id, amount: 1000 });
    await dashboard.invoiceItems.create({
      ...customerOf('cardPlanChange'),
      amount: 700,
      currency: 'usd',
      description: 'A second bin',
    });

    await stack.setClock('2027-07-03T14:00:00Z');
    await stack.runJobs('hand-over');
    await stack.runJobs('invoices');
    await becomes('cardTwoPlans', 'cancelled');
    await office('cardPendingItems', 'POST /api/admin/subscriptions/:id/bill-by-invoice');
    await office('cardFailed', 'POST /api/admin/accounts/:id/payments', {
      amountCents: 4755,
      method: 'cash',
    });
    const [failed] = (await dashboard.invoices.list(customerOf('cardVoided'))).data;
    await dashboard.invoices.voidInvoice(failed!.id);

    expect(only(await money.billed('2027-07-01', '2027-07-03'), /^card/)).toEqual({});
    const { disagreements } = await office('cardPlain', 'GET /api/admin/billing-alerts');
    expect(disagreements).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('still being taken over') }),
    );

    await stack.setClock('2027-07-18T14:00:00Z');
    await outage.mend();
    await declineCards(cast.cardOldFees!.stripeCustomerId!, false);
    const ended = await dashboard.subscriptions.list({
      ...customerOf('cardOldFees'),
      status: 'all',
    });
    expect(ended.data).toMatchObject([{ cancellation_details: { reason: 'payment_failed' } }]);
    for (const time of ['07-18 10:05', '07-18 10:20']) await money.workAt(time);
  });

  test('July is billed as our rule had it on the 1st', async () => {
    expect(only(await money.billed('2027-07-01', '2027-07-18'), /^card|NoEmail/)).toEqual({
      ...without(
        only(money.promisedFor('2027-07-01'), /^card/),
        // Paused here, paused there, cancelled there, and voided there.
        ...['cardPlain', 'cardFailedThenPaid', 'cardFromInvoice', 'cardVoided'],
      ),
      cardPlanChange: 7905 + 700,
      // One statement has the card fee's 30 cents once, on its first invoice.
      cardPaidInCash: 4755,
      cardChanged: 4725,
      invoiceNoEmail: 4725,
      // June's last day has been late since July 6.
      cardResumedAndDeclined: 4755 + 1500,
    });
  });

  test('what Stripe collected pays it, and the difference is on account or charged', async () => {
    expect(only(await money.owed(), /^card/)).toEqual({
      cardPlain: -4755,
      cardFailed: 6255,
      cardResumedAndDeclined: 188 + 4755 + 1500,
      cardFailedThenCancelled: 4755,
      cardFailedThenEndedAtStripe: 4755,
    });
    expect(await money.charged()).toMatchObject({
      cardTwoPlans: 12_630,
      cardPendingItems: 6755,
      cardOldFees: 4710,
      cardPaidInCash: 4755,
      cardChanged: 4725 + 4725,
    });
    expect(await alertsOf('cardPlain')).toContain('$47.55 is on account');
    await money.expectHandedOver();
    expect(await waiting()).toBe(0);
  });

  test('the dashboard’s pause and cancellation count, and Stripe’s own does not', async () => {
    const names = ['cardFailedThenPaid', 'cardFromInvoice', 'cardOldFees', 'checkoutOpen'];
    const statuses = await Promise.all(names.map(statusOf));
    expect(statuses).toEqual(['paused', 'cancelled', 'active', 'active']);
  });

  test('a refund of the release’s time is reversed and credited', async () => {
    const entries = await stack.sql(
      `select kind, amount_cents from entries where account_id = $1 and reason = 'refund' order by 2`,
      [cast.cardRefunded!.id],
    );
    expect(entries).toEqual([
      { kind: 'credit', amount_cents: -1000 },
      { kind: 'reversal', amount_cents: 1000 },
    ]);
  });
});

describe('Stripe is gone for good', () => {
  beforeAll(() => upgrade({ stripe: false, now: '2027-07-03T14:00:00Z' }));

  test('the dashboard names the way out, for those who have anything at stake', async () => {
    for (let run = 0; run < 3; run += 1) await money.workAt(`07-03 10:0${run + 1}`);
    expect(await alertsOf('cardFailed')).toContain('choose Bill by Invoice');
    expect(await alertsOf('cardCancelled')).toBe('');
  });

  test('Bill by Invoice leaves out the month that Stripe may have charged, and says so', async () => {
    for (const name of ['cardPlain', 'cardFailed', 'cardFailedThenCancelled']) {
      await office(name, 'POST /api/admin/subscriptions/:id/bill-by-invoice');
      expect(await alertsOf(name)).not.toContain('We keep trying');
    }
    await becomes('checkoutOpen', 'active');
    expect(await alertsOf('cardPlain')).toContain(
      'may already have charged for July 2027 ($47.55)',
    );
    expect(await office('cardPlain', 'GET /api/subscriptions/:id')).toMatchObject({
      billingMethod: 'invoice',
      stripeCustomerId: null,
    });

    await money.workAt('08-01 00:05');
    expect(only(await money.billed('2027-07-01', '2027-08-01'), /^card/)).toEqual({
      cardPlain: 4500,
      cardFailed: 4500 + 1500,
    });
    expect(await money.owed()).toMatchObject({ cardFailed: 4755 + 6000 });
    expect(await money.billed('2027-08-01')).toHaveProperty('checkoutOpen');
  });
});
