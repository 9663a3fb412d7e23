import type Stripe from 'stripe';
import { describe, expect, it } from 'vitest';
import { testCards } from '../control-client.ts';
import { forEachTest, post, type Rig } from './rig.ts';

let rig: Rig;
let stripe: Stripe;
forEachTest((fresh) => {
  rig = fresh;
  stripe = rig.stripe;
});

const saving = {
  customer_creation: 'always',
  customer_email: 'ann@example.com',
  payment_intent_data: { setup_future_usage: 'off_session', metadata: { attempt: 'a' } },
};
const expand = ['customer', 'payment_intent.payment_method', 'payment_intent.latest_charge'];

describe('the account’s defaults', () => {
  const managed = { managed_payments: undefined, allowed_payment_method_types: undefined };

  it.each([
    ['allowed_payment_method_types', { managed_payments: undefined }],
    ['custom_text', { ...managed, custom_text: { submit: { message: 'Thanks' } } }],
    ['line_items', managed],
    ['mode', { ...managed, mode: 'setup', currency: 'usd', line_items: undefined }],
  ])('refuse %s under Managed Payments', async (param, changes) => {
    const refusal = { param, message: expect.stringContaining('Managed Payments') };
    await expect(rig.checkout(changes)).rejects.toMatchObject(refusal);
  });

  it('turn adaptive pricing on unless it is turned off', async () => {
    const left = await rig.checkout({ adaptive_pricing: undefined });
    expect(left.adaptive_pricing).toEqual({ enabled: true });
    expect((await rig.checkout()).adaptive_pricing).toEqual({ enabled: false });
  });
});

describe('payment mode', () => {
  it('keeps one intent through a decline, and saves the card without making it the default', async () => {
    const { id, url, payment_intent: none } = await rig.checkout(saving);
    expect(none).toBeNull();
    const declined = await post(url, { card: testCards.insufficientFunds });
    expect(await declined.text()).toContain('insufficient funds');
    const open = await stripe.checkout.sessions.retrieve(id);
    expect(open).toMatchObject({ status: 'open', customer: null });
    await expect(stripe.paymentIntents.cancel(String(open.payment_intent))).rejects.toThrow(
      /Expire/,
    );

    await post(url, { card: testCards.mastercard, expiry: '7 / 29' });
    expect(await stripe.checkout.sessions.retrieve(id, { expand })).toMatchObject({
      payment_status: 'paid',
      customer: { email: 'ann@example.com', invoice_settings: { default_payment_method: null } },
      payment_intent: {
        id: open.payment_intent,
        metadata: { attempt: 'a' },
        latest_charge: { amount: 2468, paid: true },
        payment_method: {
          customer: expect.stringMatching(/^cus_/),
          card: { brand: 'mastercard', last4: '4444', exp_month: 7, exp_year: 2029 },
        },
      },
    });
  });

  it.each([
    ['a customer', { ...saving, customer_creation: undefined }],
    ['setup_future_usage', { ...saving, payment_intent_data: undefined }],
  ])('saves no card without %s', async (_, changes) => {
    const { id, url } = await rig.checkout(changes);
    await post(url, { card: testCards.pays });
    const session = await stripe.checkout.sessions.retrieve(id, { expand });
    expect(session.payment_intent).toMatchObject({ payment_method: { customer: null } });
  });

  it.each([
    ['02/27', 'in the past'],
    ['soon', 'as MM / YY'],
  ])('refuses the expiry %s', async (expiry, problem) => {
    const { url } = await rig.checkout();
    expect(await (await post(url, { card: testCards.pays, expiry })).text()).toContain(problem);
  });

  it('asks a person to authenticate, and lets a bare post through', async () => {
    const card = testCards.alwaysAuthenticates;
    const { url } = await rig.checkout();
    const answer = async (authentication: string) => post(url, { card, authentication });
    expect(await (await answer('ask')).text()).toContain('Complete authentication');
    expect(await (await answer('fail')).text()).toContain('could not confirm');
    expect((await answer('pass')).status).toBe(303);
    expect((await post((await rig.checkout()).url, { card })).status).toBe(303);
  });

  it('shows a named customer’s saved card, and charges it', async () => {
    const { customer, card } = await rig.payer();
    const { id, url } = await rig.checkout({ customer });
    expect(await (await fetch(url ?? '')).text()).toContain('Visa ending in 4242');
    await post(url, { saved: card });
    const session = await stripe.checkout.sessions.retrieve(id, { expand });
    expect(session.payment_intent).toMatchObject({
      status: 'succeeded',
      payment_method: { id: card },
    });
  });

  it('cancels its intent when it expires', async () => {
    const { id, url } = await rig.checkout();
    await post(url, { card: testCards.declines });
    const expired = await stripe.checkout.sessions.expire(id, { expand });
    expect(expired.payment_intent).toMatchObject({ status: 'canceled' });
  });

  it('can be complete before it is paid', async () => {
    const { id } = await rig.checkout(saving);
    await rig.control.completeUnpaid(id);
    const session = await stripe.checkout.sessions.retrieve(id);
    expect(session).toMatchObject({ status: 'complete', payment_status: 'unpaid' });
    await rig.control.finishPayment(String(session.payment_intent));
    expect((await stripe.checkout.sessions.retrieve(id)).payment_status).toBe('paid');
    expect(await rig.heard()).toContain('checkout.session.async_payment_succeeded');
  });
});

it('saves a card in setup mode through a SetupIntent, and charges nothing', async () => {
  const { id: customer } = await stripe.customers.create();
  const session = await rig.checkout({ mode: 'setup', line_items: undefined, customer });
  await post(session.url, { card: testCards.declines });
  expect(await stripe.setupIntents.retrieve(String(session.setup_intent))).toMatchObject({
    status: 'requires_payment_method',
    last_setup_error: { code: 'card_declined' },
  });
  await post(session.url, { card: testCards.pays });
  const done = await stripe.checkout.sessions.retrieve(session.id, {
    expand: ['setup_intent.payment_method'],
  });
  expect(done.setup_intent).toMatchObject({ status: 'succeeded', payment_method: { customer } });
  expect((await stripe.charges.list()).data).toEqual([]);
});
