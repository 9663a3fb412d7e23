import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import Stripe from 'stripe';
import { describe, expect, it } from 'vitest';
import { testCards } from '../control-client.ts';
import { forEachTest, post, seconds, type Rig } from './rig.ts';

let rig: Rig;
let stripe: Stripe;
forEachTest((fresh) => {
  rig = fresh;
  stripe = rig.stripe;
  return stripe.products.create({ id: 'basic', name: 'Basic <Plan>' });
});

const april = seconds('2027-04-01T12:00Z');
const price = { currency: 'usd', product: 'basic', unit_amount: 4500 };
const monthly = {
  price_data: { ...price, recurring: { interval: 'month' as const } },
  quantity: 1,
};
const today = { price_data: { ...price, unit_amount: 2468 }, quantity: 1 };

function checkout(changes: object = {}) {
  return stripe.checkout.sessions.create({
    managed_payments: { enabled: false },
    mode: 'subscription',
    line_items: [monthly, today],
    subscription_data: { trial_end: april },
    success_url: 'https://example.com/done?id={CHECKOUT_SESSION_ID}',
    ...changes,
  });
}

const enter = (card: string, url?: string | null) => post(url, { card });

async function subscribe(card: string = testCards.pays) {
  const { id, url } = await checkout();
  await enter(card, url);
  const session = await stripe.checkout.sessions.retrieve(id);
  return { id: String(session.subscription), customer: String(session.customer) };
}

async function invoices(customer: string) {
  const { data } = await stripe.invoices.list({ customer });
  return data.reverse().map((invoice) => `${invoice.status} ${invoice.amount_due}`);
}

describe('Checkout in subscription mode', () => {
  it('charges one-time lines at once, after a declined card, and only once', async () => {
    const { id, url } = await checkout({ metadata: { signup: 'a' } });
    const declined = await (await enter(testCards.declines, url)).text();
    expect(declined).toContain('Your card was declined.');
    expect(declined).toContain('Basic &lt;Plan&gt;');
    expect((await stripe.checkout.sessions.retrieve(id)).payment_status).toBe('unpaid');

    const [paid] = await Promise.all([
      enter('4242 4242 4242 4242', url),
      enter(testCards.pays, url),
    ]);
    expect(paid.headers.get('location')).toBe(`https://example.com/done?id=${id}`);
    const session = await stripe.checkout.sessions.retrieve(id, { expand: ['subscription'] });
    expect(session).toMatchObject({ payment_status: 'paid', subscription: { status: 'trialing' } });
    expect(session.subscription).toHaveProperty('metadata', {});
    expect((await stripe.charges.list()).data).toMatchObject([{ amount: 2468 }]);
    expect(await rig.heard()).toContain('checkout.session.completed');
  });

  it.each([
    ['payment_method_types', { payment_method_types: ['card'] }],
    [
      'subscription_data[trial_end]',
      { subscription_data: { trial_end: seconds('2027-03-17T13:59Z') } },
    ],
    ['subscription_data[trial_end]', { subscription_data: { trial_end: seconds('2029-03-16') } }],
    [
      'subscription_data[billing_cycle_anchor]',
      { subscription_data: { trial_end: april, billing_cycle_anchor: april } },
    ],
    ['line_items', { line_items: Array(21).fill(monthly) }],
    [
      'line_items[0][price_data][unit_amount]',
      { line_items: [{ ...today, price_data: { ...price, unit_amount: 19.99 * 100 } }] },
    ],
    ['expires_at', { expires_at: seconds('2027-03-15T14:29Z') }],
    ['client_reference_id', { client_reference_id: 'x'.repeat(201) }],
    ['metadata[note]', { metadata: { note: 'x'.repeat(501) } }],
    ['customer', { customer: 'cus_1', customer_email: 'a@example.com' }],
    ['expand', { expand: ['status'] }],
  ])('refuses a bad %s', async (param, changes) => {
    await expect(checkout(changes)).rejects.toMatchObject({ statusCode: 400, param });
  });

  it('refuses a charge under 50 cents', async () => {
    const small = { ...today, price_data: { ...price, unit_amount: 49 } };
    await expect(checkout({ line_items: [monthly, small] })).rejects.toMatchObject({
      code: 'amount_too_small',
    });
  });

  it('expires, and then takes no payment', async () => {
    const { id, url } = await checkout({ expires_at: seconds('2027-03-15T15:00Z') });
    expect(rig.standIn.nextDue()).toEqual(new Date('2027-03-15T15:00Z'));
    await rig.moveTo('2027-03-15T15:00Z');
    expect((await enter(testCards.pays, url)).status).toBe(410);
    expect(await rig.heard()).toEqual(['checkout.session.expired']);
    await expect(stripe.checkout.sessions.expire(id)).rejects.toMatchObject({ statusCode: 400 });
  });
});

describe('a subscription', () => {
  it('renews as a draft for an hour, with pending items, and then takes no more', async () => {
    const { id, customer } = await subscribe();
    await stripe.invoiceItems.create({ customer, subscription: id, amount: 2500 });
    await rig.moveTo('2027-04-01T12:59Z');
    expect(await invoices(customer)).toEqual(['paid 2468', 'draft 7000']);
    await rig.moveTo('2027-05-01T13:00Z');
    expect(await invoices(customer)).toEqual(['paid 2468', 'paid 7000', 'paid 4500']);
    const invoice = String((await stripe.subscriptions.retrieve(id)).latest_invoice);
    await expect(
      stripe.invoices.addLines(invoice, { lines: [{ amount: 1 }] }),
    ).rejects.toMatchObject({ code: 'invoice_not_editable' });
  });

  it('keeps a credit, or a sum too small to charge, for the next invoice', async () => {
    const { customer } = await subscribe();
    await stripe.invoiceItems.create({ customer, amount: -8970 });
    await rig.moveTo('2027-06-02');
    expect(await invoices(customer)).toEqual(['paid 2468', 'paid 0', 'paid 0', 'paid 4530']);
  });

  it('voids invoices, items and all, while collection is paused', async () => {
    const { id, customer } = await subscribe();
    await stripe.invoiceItems.create({ customer, amount: 500 });
    await stripe.subscriptions.update(id, { pause_collection: { behavior: 'void' } });
    await stripe.subscriptions.update(id, { pause_collection: undefined });
    await rig.moveTo('2027-04-10');
    expect((await stripe.subscriptions.retrieve(id)).status).toBe('active');
    await stripe.subscriptions.update(id, { pause_collection: '' });
    await rig.moveTo('2027-05-02');
    expect(await invoices(customer)).toEqual(['paid 2468', 'void 5000', 'paid 4500']);
  });

  it('is prorated when it is set to end in a later period, and cannot come back', async () => {
    const { id, customer } = await subscribe();
    const ending = { cancel_at: seconds('2027-04-16T12:00Z'), proration_behavior: 'none' as const };
    await stripe.subscriptions.update(id, ending);
    await rig.moveTo('2027-06-02');
    expect(await invoices(customer)).toEqual(['paid 2468', 'paid 2250']);
    await expect(stripe.subscriptions.update(id, { cancel_at: '' })).rejects.toThrow(/canceled/);
  });

  it('prorates an added item unless told not to', async () => {
    const { id, customer } = await subscribe();
    await rig.moveTo('2027-04-16T12:00Z');
    await stripe.subscriptions.update(id, { items: [monthly] });
    await stripe.subscriptions.update(id, { items: [monthly], proration_behavior: 'none' });
    await rig.moveTo('2027-05-02');
    expect((await invoices(customer)).at(-1)).toBe(`paid ${3 * 4500 + 2250}`);
  });

  it('is past due on a failing card, until a retry finds the card saved in the portal', async () => {
    const { id, customer } = await subscribe(testCards.failsLater);
    await rig.moveTo('2027-04-05');
    expect((await stripe.subscriptions.retrieve(id)).status).toBe('past_due');
    expect(await rig.heard('invoice.payment_failed')).toHaveLength(2);
    const configuration = rig.standIn.settings.STRIPE_PORTAL_CONFIGURATION;
    const portal = await stripe.billingPortal.sessions.create({ customer, configuration });
    await enter(testCards.pays, portal.url);
    await rig.moveTo('2027-04-10');
    expect((await stripe.subscriptions.retrieve(id)).status).toBe('active');
  });

  it('leaves an unpaid invoice to its own page once cancelled', async () => {
    const { id, customer } = await subscribe(testCards.failsLater);
    await rig.moveTo('2027-04-02');
    await stripe.subscriptions.cancel(id);
    await rig.control.declineCards(customer, false);
    await rig.moveTo('2027-05-02');
    expect(await invoices(customer)).toEqual(['paid 2468', 'open 4500']);
    const { data } = await stripe.invoices.list({ customer, status: 'open' });
    await enter(testCards.pays, data[0]?.hosted_invoice_url);
    expect(await invoices(customer)).toEqual(['paid 2468', 'paid 4500']);
  });

  it('drops waiting prorations when cancelled, and keeps other items', async () => {
    const { id, customer } = await subscribe();
    await rig.moveTo('2027-04-16T12:00Z');
    await stripe.subscriptions.update(id, { items: [monthly] });
    await stripe.invoiceItems.create({ customer, subscription: id, amount: 700 });
    const ended = await stripe.subscriptions.cancel(id, { prorate: false, invoice_now: false });
    expect(ended.cancellation_details?.reason).toBe('cancellation_requested');
    const pending = await stripe.invoiceItems.list({ customer, pending: true });
    expect(pending.data).toMatchObject([{ amount: 700 }]);
  });

  it('is cancelled after its last retry, if the dashboard says so', async () => {
    const { id, customer } = await subscribe(testCards.failsLater);
    await rig.control.cancelAfterRetries();
    await rig.moveTo('2027-04-16T12:59Z');
    expect((await stripe.subscriptions.retrieve(id)).status).toBe('past_due');
    await rig.moveTo('2027-05-02');
    expect(await stripe.subscriptions.retrieve(id)).toMatchObject({
      status: 'canceled',
      cancellation_details: { reason: 'payment_failed' },
    });
    expect(await invoices(customer)).toEqual(['paid 2468', 'open 4500']);
  });

  it('has a PaymentIntent behind an invoice, which only the invoice can end', async () => {
    const { id } = await subscribe(testCards.failsLater);
    await rig.moveTo('2027-04-02');
    const invoice = String((await stripe.subscriptions.retrieve(id)).latest_invoice);
    const { data } = await stripe.invoicePayments.list({ invoice });
    const intent = String(data[0]?.payment.payment_intent);
    await expect(stripe.paymentIntents.cancel(intent)).rejects.toThrow(/void the invoice/);
    await stripe.invoices.voidInvoice(invoice);
    expect((await stripe.paymentIntents.retrieve(intent)).status).toBe('canceled');
  });
});

describe('the API', () => {
  it('replays a key for a day, and only with the same parameters', async () => {
    const create = (name: string) => stripe.customers.create({ name }, { idempotencyKey: 'k' });
    const { id } = await create('Ann');
    expect((await create('Ann')).id).toBe(id);
    await expect(create('Bo')).rejects.toBeInstanceOf(Stripe.errors.StripeIdempotencyError);
    await rig.moveTo('2027-03-16T14:00Z');
    expect((await create('Ann')).id).not.toBe(id);
  });

  it('replays a 500', async () => {
    await rig.control.fail({ kind: 'crash', times: 1 });
    const create = () => stripe.customers.create({}, { idempotencyKey: 'k' });
    await expect(create()).rejects.toMatchObject({ statusCode: 500 });
    await expect(create()).rejects.toMatchObject({ statusCode: 500 });
  });

  it.each(['lose-answer', 'stall-answer'] as const)('has acted despite a %s', async (kind) => {
    await rig.control.fail({ kind, matching: ['POST /v1/products', 'id=bulk'] });
    const options = { timeout: 500, maxNetworkRetries: 0 };
    await expect(stripe.products.create({ id: 'bulk', name: 'Bulk' }, options)).rejects.toThrow();
    await expect.poll(() => stripe.products.retrieve('bulk')).toMatchObject({ name: 'Bulk' });
  });

  it('lists ten at a time, newest first', async () => {
    for (let n = 1; n <= 11; n += 1) await stripe.products.create({ name: String(n) });
    const first = await stripe.products.list();
    expect([first.data.length, first.has_more, first.data[0]?.name]).toEqual([10, true, '11']);
    expect(await stripe.products.list().autoPagingToArray({ limit: 99 })).toHaveLength(12);
  });

  it('keeps its state and unsent webhooks through a kill in mid-write', async () => {
    rig.webhookStatus = 500;
    const { customer } = await subscribe();
    await rig.standIn.close();
    appendFileSync(join(rig.dataDir, 'stripe.jsonl'), '[["customer","cus_');
    rig.standIn = rig.open();
    rig.webhookStatus = 200;
    await rig.moveTo('2027-03-15T14:01Z');
    expect(await invoices(customer)).toEqual(['paid 2468']);
    expect(await rig.heard()).toContain('checkout.session.completed');
  });
});
