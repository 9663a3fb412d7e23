import { beforeEach, describe, expect, test } from 'vitest';
import { createCheckout } from '../../../supabase/functions/_shared/contract/billing/checkout.ts';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, goTo, subscriptionOf, failStripe, beforeEachEntry } = await billingStack({
  printsErrors: false,
});
const { dashboard, deliver } = stack.stripe;

// Nothing reaches the product unless a test delivers it.
await stack.stripe.holdWebhooks('');
const takeEvents = () => stack.stripe.takeWebhooks('');
beforeEach(async () => void (await takeEvents()));

async function takeEvent(type: string) {
  const event = (await takeEvents()).find((candidate) => candidate.type === type);
  if (!event) throw new Error(`Stripe sent no ${type}.`);
  return event;
}

async function deliverAll(events?: object[]) {
  for (const event of events ?? (await takeEvents())) expect(await deliver(event)).toBe(200);
}

/** Paid at Stripe, and the product has not been told. */
async function paidUnheard(changes = {}) {
  const home = await subscriptionOf(await stack.paidSignup(changes));
  const { customer } = await dashboard.checkout.sessions.retrieve(home.sessionId);
  return { ...home, customer: String(customer) };
}

const chargesOf = async (customer: string) =>
  (await dashboard.charges.list({ customer })).data.map(({ amount }) => amount).reverse();

const SIGNED_UP = ['03-15 invoice 2621', '03-15 payment -2621'];

describe('a paid signup is stored once, and welcomed once, when its events come', () => {
  test.each([
    ['in reverse', (events) => deliverAll(events.toReversed())],
    [
      'twice, all at once',
      async (events) => {
        const answers = await Promise.all([...events, ...events].map((event) => deliver(event)));
        expect(new Set(answers)).toEqual(new Set([200]));
      },
    ],
    ['never', () => goTo('03-15', '11:05')],
  ])('%s', async (_, arrive) => {
    const home = await paidUnheard();
    await arrive(await takeEvents());
    expect(await home.record()).toMatchObject({ status: 'active', paymentStatus: 'paid' });
    expect(await home.account.ledger()).toEqual(SIGNED_UP);
    expect(await home.mail(/^Welcome/)).toHaveLength(1);
    expect(await home.mail(/^Receipt/)).toHaveLength(1);
  });
});

test('a late event neither revives a cancelled subscription nor charges it', async () => {
  const home = await paidUnheard();
  const events = await takeEvents();
  await deliverAll(events);
  await home.setStatus('cancelled');
  await deliverAll(events);
  await goTo('04-01');
  expect((await home.record()).status).toBe('cancelled');
  expect(await chargesOf(home.customer)).toEqual([2621]);
});

test('a subscription deleted before we heard of its payment is never charged again', async () => {
  const kept = await paidUnheard();
  await deliverAll();
  const deleted = await paidUnheard();
  const late = await takeEvents();
  expect((await admin.delete(`/api/subscriptions/${deleted.id}`)).status).toBe(200);
  await deliverAll([...(await takeEvents()), ...late]);
  await goTo('04-01');
  expect(await chargesOf(kept.customer)).toEqual([2621, 4755]);
  expect(await chargesOf(deleted.customer)).toEqual([2621]);
  expect(await deleted.account.ledger()).toEqual(SIGNED_UP);
});

describe('the answer to Stripe', () => {
  test('is 5xx when the write fails, and the retry then stores it all', async () => {
    const home = await paidUnheard();
    const event = await takeEvent('checkout.session.completed');
    const mend = await beforeEachEntry(home.account.id, "raise 'Broken'");
    expect(await deliver(event)).toBeGreaterThanOrEqual(500);
    await mend();
    await deliverAll([event]);
    expect((await home.record()).status).toBe('active');
    expect(await home.account.ledger()).toEqual(SIGNED_UP);
  });

  test('is 5xx when Stripe cannot be read', async () => {
    const home = await paidUnheard();
    const event = await takeEvent('checkout.session.completed');
    await failStripe('down');
    expect(await deliver(event)).toBeGreaterThanOrEqual(500);
    expect((await home.record()).status).toBe('pending');
  });

  test("is 200 for an unknown type and for another business's object", async () => {
    const { id } = await dashboard.customers.create({ name: 'Someone else' });
    await dashboard.customers.del(id);
    const foreign = await takeEvent('customer.deleted');
    expect(await deliver(foreign)).toBe(200);
    expect(await deliver({ ...foreign, type: 'climate.order.created' })).toBe(200);
  });

  test('is 400 for a bad signature, without the library’s explanation', async () => {
    const home = await paidUnheard();
    const response = await fetch(`${stack.supabaseUrl}/functions/v1/stripe-webhook`, {
      method: 'POST',
      headers: { 'stripe-signature': `t=${Math.floor(Date.now() / 1000)},v1=${'0'.repeat(64)}` },
      body: JSON.stringify(await takeEvent('checkout.session.completed')),
    });
    expect(response.status).toBe(400);
    expect(await response.text()).not.toMatch(/secret|whsec|raw request body/i);
    expect((await home.record()).status).toBe('pending');
  });
});

test('a session that is complete but unpaid gives no service', async () => {
  const home = await subscriptionOf(await stack.signUp());
  await stack.stripe.completeUnpaid(home.sessionId);
  await deliverAll();
  expect((await home.record()).status).toBe('pending');
  const lookup = await stack.visitor().get(`/api/checkout-session/${home.sessionId}`);
  expect(lookup.body.payment_status).toBe('unpaid');
  expect(await home.mail(/^Welcome/)).toEqual([]);
});

test("a customer deleted in Stripe's dashboard loses the card, and keeps the service", async () => {
  const home = await paidUnheard();
  await deliverAll();
  await dashboard.customers.del(home.customer);
  await deliverAll([await takeEvent('customer.deleted')]);
  expect(await home.record()).toMatchObject({ status: 'active', stripeCustomerId: null });
  expect(await home.billing()).toMatchObject({ card: null, manage: 'add-card' });
  await goTo('04-01');
  expect((await home.mail(/failed/))[0]?.text).toContain('there is no card on your account');
});

test('a double click on the signup makes one subscription', async () => {
  const body = await stack.signupForm();
  const click = () => stack.visitor().call(createCheckout, { body });
  const [first, second] = await Promise.all([click(), click()]);
  expect(second).toEqual(first);
  await Promise.all([stack.pay(first.checkoutUrl), stack.pay(second.checkoutUrl)]);
  await deliverAll();
  const { body: found } = await admin.get(`/api/subscriptions?q=${body.email}`);
  expect(found).toMatchObject([{ status: 'active' }]);
  expect(await chargesOf(found[0].stripeCustomerId)).toEqual([2621]);
});

test('a price whose hundredfold is no integer is charged to the cent', async () => {
  await admin.post('/api/pricing-plans', { name: 'Odd Plan', price: 19.99, features: ['Odd'] });
  const home = await paidUnheard({ plans: ['odd'] });
  await deliverAll();
  await goTo('04-01');
  expect(await chargesOf(home.customer)).toEqual([1181, 1999 + 130]);
});
