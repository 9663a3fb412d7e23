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

function portal(customer: string, changes: object = {}) {
  const configuration = rig.standIn.settings.STRIPE_PORTAL_CONFIGURATION;
  return stripe.billingPortal.sessions.create({ customer, configuration, ...changes });
}

async function defaultOf(customer: string) {
  const found = await stripe.customers.retrieve(customer, {
    expand: ['invoice_settings.default_payment_method'],
  });
  return found.deleted ? undefined : found.invoice_settings.default_payment_method;
}

describe('the portal', () => {
  it('makes a new card the default in its flow, and sends the customer back', async () => {
    const { customer } = await rig.payer();
    const back = 'https://example.com/billing';
    const after = { type: 'redirect', redirect: { return_url: back } };
    const flow = { type: 'payment_method_update', after_completion: after };
    const { url } = await portal(customer, { flow_data: flow });
    expect(await (await post(url, { card: testCards.lost })).text()).toContain('declined');
    expect((await post(url, { card: testCards.mastercard })).headers.get('location')).toBe(back);
    expect(await defaultOf(customer)).toMatchObject({ card: { last4: '4444' } });
    expect((await stripe.customers.listPaymentMethods(customer)).data).toHaveLength(2);
    expect(await rig.heard('customer.updated')).toHaveLength(1);
  });

  it('lets the last card go, and names its owner only among the previous attributes', async () => {
    const { customer, card } = await rig.payer();
    await stripe.customers.update(customer, { invoice_settings: { default_payment_method: card } });
    await post((await portal(customer)).url, { remove: card });
    expect(await defaultOf(customer)).toBeNull();
    expect((await stripe.paymentMethods.list({ customer, type: 'card' })).data).toEqual([]);
    await expect(stripe.paymentMethods.detach(card)).rejects.toThrow(/not attached/);
    await expect(rig.charge({ customer, card })).rejects.toThrow(/not attached/);
    await rig.heard();
    expect(rig.events.find(({ type }) => type === 'payment_method.detached')?.data).toMatchObject({
      object: { customer: null },
      previous_attributes: { customer },
    });
  });

  it('offers a bank account, which no card charge can use, unless it is limited to cards', async () => {
    const { customer } = await rig.payer();
    const { id: configuration } = await stripe.billingPortal.configurations.create({
      features: { payment_method_update: { enabled: true } },
    });
    const { url } = await portal(customer, { configuration });
    const offers = async () => (await (await fetch(url)).text()).match(/Use .* instead/g);
    expect(await offers()).toContain('Use a bank account instead');
    await post(url, { type: 'us_bank_account' });
    const { data } = await stripe.paymentMethods.list({ customer, type: 'us_bank_account' });
    await expect(rig.charge({ customer, card: data[0]?.id ?? '' })).rejects.toThrow(/not allowed/);

    const { id } = await stripe.paymentMethodConfigurations.create({ name: 'Cards' });
    await stripe.billingPortal.configurations.update(configuration, {
      features: { payment_method_update: { enabled: true, payment_method_configuration: id } },
    });
    expect(await offers()).toEqual(['Use Link instead']);
    await stripe.paymentMethodConfigurations.update(id, {
      link: { display_preference: { preference: 'off' } },
    });
    expect(await offers()).toBeNull();
    expect((await post(url, { type: 'link' })).status).toBe(400);
  });
});

it('declines a card after its month, until the bank reissues it', async () => {
  const payer = await rig.payer();
  await rig.control.reissueCard(payer.card, { exp_month: 3, exp_year: 2027 });
  await rig.moveTo('2027-03-31T23:00Z');
  expect((await rig.charge(payer)).status).toBe('succeeded');
  await rig.moveTo('2027-04-01T12:00Z');
  await expect(rig.charge(payer)).rejects.toMatchObject({ code: 'expired_card' });
  await rig.control.reissueCard(payer.card, { brand: 'mastercard', exp_year: 2031 });
  expect((await rig.charge(payer)).status).toBe('succeeded');
  await rig.heard();
  const update = rig.events.findLast(({ type }) => type === 'payment_method.automatically_updated');
  expect(update?.data.previous_attributes).toEqual({ card: { brand: 'visa', exp_year: 2027 } });
});
