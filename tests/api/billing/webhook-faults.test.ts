import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, it } from 'vitest';
import {
  deleteSubscription,
  getBilling,
  updateStatus,
  type SettableStatus,
} from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import { createCheckout } from '../../../supabase/functions/_shared/contract/billing/checkout.ts';
import { listInvoices } from '../../../supabase/functions/_shared/contract/billing/invoices.ts';
import { createPlan } from '../../../supabase/functions/_shared/contract/plans/plans.ts';
import {
  getSubscription,
  listSubscriptions,
} from '../../../supabase/functions/_shared/contract/subscriptions/subscriptions.ts';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-03-15T14:00:00Z', scheduler: false });
const admin = await stack.admin();
const { dashboard, deliver } = stack.stripe;
const pause = { pause_collection: { behavior: 'void' } } as const;

// Nothing reaches the product unless a test delivers it.
await stack.stripe.holdWebhooks('');
const takeEvents = () => stack.stripe.takeWebhooks('');
beforeEach(async () => void (await takeEvents()));

const stored = (id: string) => admin.call(getSubscription, { params: { id } });
const statusOf = async (id: string) => (await stored(id)).status;
const setStatus = (id: string, status: SettableStatus) =>
  admin.call(updateStatus, { params: { id }, body: { status } });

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
  const signup = await stack.paidSignup(changes);
  const session = await dashboard.checkout.sessions.retrieve(signup.sessionId);
  return { ...signup, customer: String(session.customer), atStripe: String(session.subscription) };
}

async function subscriber(changes = {}) {
  const signup = await paidUnheard(changes);
  await deliverAll();
  return signup;
}

async function invoicesOf(subscriptionId: string) {
  const { rows: invoices } = await admin.call(listInvoices, { query: { subscriptionId } });
  return invoices.map(({ status, totalCents, payments }) => [status, totalCents, payments.length]);
}

async function chargesOf(customer: string) {
  return (await dashboard.charges.list({ customer })).data.map(({ amount }) => amount).reverse();
}

async function liveAtStripe(customer: string) {
  return (await dashboard.subscriptions.list({ customer })).data;
}

async function subjectsSentTo(email: string) {
  await stack.runJobs('mail');
  return (await stack.inbox(email)).map(({ subject }) => subject);
}

describe('events out of order', () => {
  it('keeps the update when `updated` comes before `created`', async () => {
    const { id, atStripe } = await paidUnheard();
    const earlier = await takeEvents();
    await dashboard.subscriptions.update(atStripe, pause);
    await deliverAll([await takeEvent('customer.subscription.updated')]);
    expect(await stored(id)).toMatchObject({ status: 'paused', paymentStatus: 'paid' });

    await deliverAll(earlier);
    expect(await statusOf(id)).toBe('paused');
    expect(await invoicesOf(id)).toEqual([['paid', 2621, 1]]);
  });

  it('stays cancelled when a stale `active` follows `deleted`', async () => {
    const { id, atStripe, customer } = await subscriber();
    await dashboard.subscriptions.update(atStripe, { description: 'Edited' });
    const stale = await takeEvent('customer.subscription.updated');
    await dashboard.subscriptions.cancel(atStripe);
    await deliverAll([await takeEvent('customer.subscription.deleted'), stale]);
    expect(await statusOf(id)).toBe('cancelled');
    expect(await liveAtStripe(customer)).toEqual([]);
  });

  it("keeps a successor when the old subscription's `deleted` comes late", async () => {
    const { id, customer } = await subscriber();
    await setStatus(id, 'cancelled');
    const late = await takeEvent('customer.subscription.deleted');
    await setStatus(id, 'active');
    await deliverAll([...(await takeEvents()), late]);
    expect(await statusOf(id)).toBe('active');
    expect(await liveAtStripe(customer)).toHaveLength(1);
    expect(await chargesOf(customer)).toEqual([2621]);
  });
});

describe('events at once', () => {
  it('stores one payment and sends each mail once when an event is delivered twice', async () => {
    const { id, email } = await paidUnheard();
    const event = await takeEvent('checkout.session.completed');
    expect(await Promise.all([deliver(event), deliver(event)])).toEqual([200, 200]);
    expect(await invoicesOf(id)).toEqual([['paid', 2621, 1]]);
    const subjects = await subjectsSentTo(email);
    expect(subjects.filter((subject) => /welcome/i.test(subject))).toHaveLength(1);
    expect(subjects).toEqual([...new Set(subjects)]);
  });

  it('does not let a slow reader overwrite what a later one stored', async () => {
    const { id, atStripe, customer } = await subscriber();
    await dashboard.subscriptions.update(atStripe, pause);
    const paused = await takeEvent('customer.subscription.updated');
    const matching = ['GET /v1/subscriptions', customer];
    const stall = await stack.stripe.fail({ kind: 'stall-answer', matching, times: 1 });
    const slow = deliver(paused);
    await expect.poll(stall.hits).toBe(1);

    await dashboard.subscriptions.cancel(atStripe);
    const later = deliver(await takeEvent('customer.subscription.deleted'));
    // A chance to overtake, which a guarded writer never takes, however long it is given.
    await Promise.race([later, sleep(2000)]);
    await stall.mend();
    expect(await Promise.all([slow, later])).toEqual([200, 200]);
    expect(await statusOf(id)).toBe('cancelled');
  });
});

describe('the answer to Stripe', () => {
  it('is 5xx when the write fails, and the retry then stores it all', async () => {
    const { id } = await paidUnheard();
    const event = await takeEvent('checkout.session.completed');
    await stack.sql('alter table public.payments add constraint broken check (false) not valid');
    const status = await deliver(event);
    await stack.sql('alter table public.payments drop constraint broken');
    expect(status).toBeGreaterThanOrEqual(500);

    await deliverAll([event]);
    expect(await statusOf(id)).toBe('active');
    expect(await invoicesOf(id)).toEqual([['paid', 2621, 1]]);
  });

  it('is 5xx when Stripe cannot be read', async () => {
    const { id } = await paidUnheard();
    const event = await takeEvent('checkout.session.completed');
    const outage = await stack.stripe.fail({ kind: 'down', retry: false });
    const status = await deliver(event);
    await outage.mend();
    expect(status).toBeGreaterThanOrEqual(500);
    expect(await statusOf(id)).toBe('pending');
  });

  it("is 200 for an unknown type and for another business's object", async () => {
    const { id } = await dashboard.customers.create({ name: 'Someone else' });
    await dashboard.customers.del(id);
    const foreign = await takeEvent('customer.deleted');
    expect(await deliver(foreign)).toBe(200);
    expect(await deliver({ ...foreign, type: 'climate.order.created' })).toBe(200);
  });

  it('is 400 for a bad signature, without the library’s explanation', async () => {
    const { id } = await paidUnheard();
    const response = await fetch(`${stack.supabaseUrl}/functions/v1/stripe-webhook`, {
      method: 'POST',
      headers: { 'stripe-signature': `t=${Math.floor(Date.now() / 1000)},v1=${'0'.repeat(64)}` },
      body: JSON.stringify(await takeEvent('checkout.session.completed')),
    });
    expect(response.status).toBe(400);
    expect(await response.text()).not.toMatch(/secret|whsec|raw request body/i);
    expect(await statusOf(id)).toBe('pending');
  });
});

describe('what Stripe says', () => {
  it('shows paused collection as paused, though Stripe keeps its status', async () => {
    const { id, atStripe } = await subscriber();
    expect((await dashboard.subscriptions.update(atStripe, pause)).status).toBe('trialing');
    await deliverAll();
    expect(await statusOf(id)).toBe('paused');
    await dashboard.subscriptions.update(atStripe, { pause_collection: '' });
    await deliverAll();
    expect(await statusOf(id)).toBe('active');
  });

  it('gives no service on a session that is complete but unpaid', async () => {
    const { id, sessionId, email } = await stack.signUp();
    await stack.stripe.completeUnpaid(sessionId);
    await deliverAll();
    expect(await statusOf(id)).toBe('pending');
    const lookup = await stack.visitor().get(`/api/checkout-session/${sessionId}`);
    expect(lookup.body.payment_status).toBe('unpaid');
    expect((await subjectsSentTo(email)).join()).not.toMatch(/welcome/i);
  });

  it('cancels when the customer is deleted in the dashboard', async () => {
    const { id, customer } = await subscriber();
    await dashboard.customers.del(customer);
    await deliverAll([await takeEvent('customer.deleted')]);
    expect(await statusOf(id)).toBe('cancelled');
  });

  it('charges a price whose hundredfold is no integer', async () => {
    await admin.call(createPlan, { body: { name: 'Odd Plan', price: 19.99, features: ['Odd'] } });
    const { id, customer } = await subscriber({ plans: ['odd'] });
    const [subscription] = await liveAtStripe(customer);
    const amounts = subscription?.items.data.map(({ price }) => price.unit_amount);
    expect(amounts).toEqual(expect.arrayContaining([1999, 130]));
    expect(await invoicesOf(id)).toEqual([['paid', 1181, 1]]);
  });
});

describe('a double click', () => {
  it('on the signup makes one subscription', async () => {
    const body = await stack.signupForm();
    const click = () => stack.visitor().call(createCheckout, { body });
    const [first, second] = await Promise.all([click(), click()]);
    expect(second).toEqual(first);
    await Promise.all([stack.pay(first.checkoutUrl), stack.pay(second.checkoutUrl)]);
    await deliverAll();
    const { rows: found } = await admin.call(listSubscriptions, { query: { q: body.email } });
    expect(found).toMatchObject([{ status: 'active' }]);
    expect(await chargesOf(found[0]?.stripeCustomerId ?? '')).toEqual([2621]);
  });

  it('on Active starts one subscription at Stripe', async () => {
    const { id, customer } = await subscriber();
    await setStatus(id, 'cancelled');
    await Promise.all([setStatus(id, 'active'), setStatus(id, 'active')]);
    await deliverAll();
    expect(await liveAtStripe(customer)).toHaveLength(1);
  });

  it('on Active starts one, though the first request reaches Stripe after the second', async () => {
    const { id, customer } = await subscriber();
    await setStatus(id, 'cancelled');
    const matching = ['POST /v1/subscriptions ', customer];
    const delay = await stack.stripe.fail({ kind: 'act-late', matching, times: 1 });
    await expect(setStatus(id, 'active')).rejects.toThrow(/503/);
    await setStatus(id, 'active');
    await delay.mend();
    await deliverAll();
    expect(await liveAtStripe(customer)).toHaveLength(1);
  });

  it("by the SDK, retrying after Stripe's answer was lost, starts one too", async () => {
    const { id, customer } = await subscriber();
    await setStatus(id, 'cancelled');
    const matching = ['POST /v1/subscriptions ', customer];
    const loss = await stack.stripe.fail({ kind: 'lose-answer', matching, times: 1 });
    await setStatus(id, 'active');
    await deliverAll();
    expect(await loss.hits()).toBe(1);
    expect(await liveAtStripe(customer)).toHaveLength(1);
  });
});

it('never charges a deleted subscription again, whatever event comes late', async () => {
  const kept = await subscriber();
  const { id, customer } = await paidUnheard();
  const late = await takeEvents();
  await admin.call(deleteSubscription, { params: { id } });
  await deliverAll([...(await takeEvents()), ...late]);
  await stack.advanceClock('2027-04-01T14:00:00Z');
  expect(await chargesOf(kept.customer)).toEqual([2621, 4755]);
  expect(await chargesOf(customer)).toEqual([2621]);
});

it('charges no late fee for an invoice that an outage left as a draft', async () => {
  await stack.setClock('2027-04-20T14:00:00Z');
  const { id, customer } = await subscriber();
  await setStatus(id, 'paused');
  await stack.setClock('2027-05-10T14:00:00Z');
  const outage = await stack.stripe.fail({ kind: 'down', matching: ['/finalize'], retry: false });
  await setStatus(id, 'active');
  await outage.mend();
  await stack.setClock('2027-05-20T14:00:00Z');
  await stack.runJobs('reconciliation');
  await stack.setClock('2027-05-27T14:00:00Z');
  await stack.runJobs('reconciliation');
  expect(await chargesOf(customer)).toEqual([1763, 3384]);
  expect((await admin.call(getBilling, { params: { id } })).charges).toEqual([]);
});
