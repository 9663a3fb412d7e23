import type Stripe from 'stripe';
import { describe, expect, it } from 'vitest';
import { testCards } from '../control-client.ts';
import { forEachTest, seconds, type Rig } from './rig.ts';

let rig: Rig;
let stripe: Stripe;
forEachTest((fresh) => {
  rig = fresh;
  stripe = rig.stripe;
});

const unexpected = { statusCode: 400, code: 'payment_intent_unexpected_state' };

describe('a PaymentIntent', () => {
  it('succeeds once, and has its fee only after the answer', async () => {
    const { customer, card } = await rig.payer();
    const { id, status } = await stripe.paymentIntents.create({
      amount: 10_000,
      currency: 'usd',
      customer,
      payment_method: card,
    });
    expect(status).toBe('requires_confirmation');
    const expand = ['latest_charge.balance_transaction', 'payment_method'];
    const confirm = () => stripe.paymentIntents.confirm(id, { off_session: true, expand });
    expect((await confirm()).latest_charge).toMatchObject({ balance_transaction: null });
    await expect(confirm()).rejects.toMatchObject({
      ...unexpected,
      payment_intent: { status: 'succeeded' },
    });
    await expect(stripe.paymentIntents.cancel(id)).rejects.toMatchObject(unexpected);
    expect((await stripe.paymentIntents.retrieve(id, { expand })).latest_charge).toMatchObject({
      balance_transaction: { amount: 10_000, fee: 320, net: 9680 },
    });
    expect((await stripe.charges.list({ payment_intent: id })).data).toHaveLength(1);
    expect(await rig.heard('charge')).toEqual(['charge.succeeded', 'charge.updated']);
  });

  it.each([
    ['failsLater', 'card_declined', 'generic_decline', 'try_again_later'],
    ['insufficientFunds', 'card_declined', 'insufficient_funds', 'try_again_later'],
    ['lost', 'card_declined', 'lost_card', 'do_not_try_again'],
    ['stolen', 'card_declined', 'stolen_card', 'do_not_try_again'],
    ['expired', 'expired_card', 'expired_card', 'confirm_card_data'],
    ['processingError', 'processing_error', 'processing_error', 'try_again_later'],
    ['alwaysAuthenticates', 'authentication_required', 'authentication_required', undefined],
  ] as const)('is declined on the card %s', async (name, code, decline, advice) => {
    const payer = await rig.payer(testCards[name]);
    const codes = { code, decline_code: decline, ...(advice && { advice_code: advice }) };
    const refusal = { type: 'StripeCardError', statusCode: 402, ...codes };
    await expect(rig.charge(payer)).rejects.toMatchObject(refusal);
    expect((await stripe.paymentIntents.list({ customer: payer.customer })).data).toMatchObject([
      { status: 'requires_payment_method', payment_method: null, last_payment_error: codes },
    ]);
    expect(await rig.heard()).toContain('payment_intent.payment_failed');
  });

  it('is blocked by Stripe after a hard decline, until the card works again', async () => {
    const payer = await rig.payer();
    await rig.control.declineCards(payer.customer, 'pickup_card');
    await expect(rig.charge(payer)).rejects.toMatchObject({ decline_code: 'pickup_card' });
    await expect(rig.charge(payer)).rejects.toMatchObject({ decline_code: 'generic_decline' });
    const { data } = await stripe.charges.list({ customer: payer.customer });
    expect(data[0]?.outcome?.reason).toBe('previously_declined_do_not_retry');
    await rig.control.declineCards(payer.customer, false);
    expect((await rig.charge(payer)).status).toBe('succeeded');
  });

  it('needs the customer for a card that authenticates once, unless it is off session', async () => {
    const payer = await rig.payer(testCards.authenticatesOnce);
    const present = await stripe.paymentIntents.create({
      amount: 500,
      currency: 'usd',
      customer: payer.customer,
      payment_method: payer.card,
      allowed_payment_method_types: ['card'],
      confirm: true,
    });
    expect(present.status).toBe('requires_action');
    expect((await stripe.paymentIntents.cancel(present.id)).status).toBe('canceled');
    expect((await rig.charge(payer)).status).toBe('succeeded');
  });

  it.each([
    ['off_session', { off_session: true }],
    ['amount', { amount: 49 }],
    ['payment_method_types', { payment_method_types: ['card'] }],
    ['statement_descriptor', { statement_descriptor: 'HAULING' }],
    ['payment_method', { customer: undefined }],
  ])('refuses a bad %s', async (param, changes) => {
    const { customer, card } = await rig.payer();
    const params = { amount: 500, currency: 'usd', customer, payment_method: card, ...changes };
    await expect(stripe.paymentIntents.create(params)).rejects.toMatchObject({
      statusCode: 400,
      param,
    });
  });

  it('uses neither the customer’s default nor another customer’s card', async () => {
    const { customer, card } = await rig.payer();
    await stripe.customers.update(customer, { invoice_settings: { default_payment_method: card } });
    const { id } = await stripe.paymentIntents.create({ amount: 500, currency: 'usd', customer });
    await expect(stripe.paymentIntents.confirm(id, { off_session: true })).rejects.toMatchObject(
      unexpected,
    );
    await expect(rig.charge({ ...(await rig.payer()), card })).rejects.toThrow(/not attached/);
  });

  it.each([
    [undefined, 'succeeded'],
    ['insufficient_funds', 'requires_payment_method'],
  ] as const)('stays processing, and with %s ends as %s', async (code, ending) => {
    const payer = await rig.payer();
    await rig.control.delayPayments(payer.customer);
    const { id, status } = await rig.charge(payer);
    expect(status).toBe('processing');
    await expect(stripe.paymentIntents.cancel(id)).rejects.toMatchObject(unexpected);
    await rig.control.finishPayment(id, code);
    expect((await stripe.paymentIntents.retrieve(id)).status).toBe(ending);
  });

  it('is listed by customer and time', async () => {
    const payer = await rig.payer();
    await rig.charge(payer);
    await rig.moveTo('2027-03-16T14:00Z');
    const { id } = await rig.charge(payer);
    await rig.charge(await rig.payer());
    const created = { gte: seconds('2027-03-16') };
    const { data } = await stripe.paymentIntents.list({ customer: payer.customer, created });
    expect(data).toMatchObject([{ id }]);
  });

  it('replays a decline under its key, though the card now works', async () => {
    const { customer, card } = await rig.payer(testCards.failsLater);
    const { id } = await stripe.paymentIntents.create({ amount: 500, currency: 'usd', customer });
    const confirm = (idempotencyKey: string) =>
      stripe.paymentIntents.confirm(
        id,
        { off_session: true, payment_method: card },
        { idempotencyKey },
      );
    await expect(confirm('a')).rejects.toMatchObject({ statusCode: 402 });
    await rig.control.declineCards(customer, false);
    await expect(confirm('a')).rejects.toMatchObject({ statusCode: 402 });
    expect((await confirm('b')).status).toBe('succeeded');
  });
});

describe('a test', () => {
  it('can wait until a charge is made while its answer is stalled', async () => {
    const payer = await rig.payer();
    const fault = await rig.control.fail({ kind: 'stall-answer', matching: ['/confirm'] });
    const charging = rig.charge(payer);
    expect(await fault.reached()).toContain(`payment_method=${payer.card}`);
    expect((await rig.control.dashboard.charges.list()).data).toMatchObject([{ paid: true }]);
    expect(await Promise.race([charging, rig.heard('payment_intent.succ')])).toEqual([
      'payment_intent.succeeded',
    ]);
    await fault.mend();
    await charging;
  });

  it('can count the calls for a crowd of customers', async () => {
    const payers = await rig.control.addCustomers(3);
    const calls = await rig.control.recordCalls();
    const confirmations = await rig.control.recordCalls(['/confirm']);
    for (const payer of payers) await rig.charge(payer);
    await rig.control.dashboard.charges.list();
    expect(await calls.count()).toBe(6);
    expect(await confirmations.list()).toEqual(
      payers.map(({ card }) => expect.stringContaining(card)),
    );
  });
});
