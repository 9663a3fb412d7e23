import { readFileSync } from 'node:fs';
import type Stripe from 'stripe';
import { describe, expect, it } from 'vitest';
import { testCards } from '../control-client.ts';
import { forEachTest, post, type Rig } from './rig.ts';

// Written by the stand-in of release 0.1.0: two subscribers since January, one of them on a card
// that fails, and an open session in setup mode.
const state = readFileSync(new URL('release-0.1.0.jsonl', import.meta.url), 'utf8');

let rig: Rig;
let stripe: Stripe;
forEachTest((fresh) => {
  rig = fresh;
  stripe = rig.stripe;
}, state);

async function subscriber(status: 'active' | 'past_due') {
  const [found] = (await stripe.subscriptions.list({ status })).data;
  return {
    customer: String(found?.customer),
    card: String(found?.default_payment_method),
    invoice: String(found?.latest_invoice),
  };
}

describe('the state of release 0.1.0', () => {
  it('has a payment behind each paid invoice, which can be refunded and disputed', async () => {
    const { invoice, customer } = await subscriber('active');
    await rig.standIn.close();
    rig.standIn = rig.open();
    const { payments } = await stripe.invoices.retrieve(invoice, { expand: ['payments'] });
    expect(payments?.data).toMatchObject([{ status: 'paid', amount_paid: 4500 }]);
    const intent = String(payments?.data[0]?.payment.payment_intent);
    const payment = { type: 'payment_intent', payment_intent: intent } as const;
    expect((await stripe.invoicePayments.list({ payment })).data).toMatchObject([{ invoice }]);
    await stripe.refunds.create({ payment_intent: intent, amount: 500 });
    await rig.control.openDispute(intent);
    const charges = await stripe.charges.list({ customer, expand: ['data.balance_transaction'] });
    expect(charges.data).toMatchObject([
      { amount: 4500, amount_refunded: 500, disputed: true, balance_transaction: { fee: 161 } },
      { amount: 2468, amount_refunded: 0, disputed: false },
    ]);
  });

  it('keeps its cards as they were, and goes on renewing', async () => {
    const good = await subscriber('active');
    expect((await rig.charge(good)).status).toBe('succeeded');
    await expect(rig.charge(await subscriber('past_due'))).rejects.toMatchObject({
      decline_code: 'generic_decline',
    });
    await rig.moveTo('2027-04-02');
    const paid = await stripe.invoices.list({ customer: good.customer, status: 'paid' });
    expect(paid.data.map(({ total }) => total)).toEqual([4500, 4500, 2468]);
  });

  it('completes a session that was left open', async () => {
    const id = (await stripe.checkout.sessions.list({ status: 'open' })).data[0]?.id ?? '';
    await post(`${rig.url}/_local/stripe/pay/${id}`, { card: testCards.pays });
    const session = await stripe.checkout.sessions.retrieve(id, { expand: ['setup_intent'] });
    expect(session.setup_intent).toMatchObject({ status: 'succeeded' });
  });
});
