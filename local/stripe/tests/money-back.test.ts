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

const paidWith = async (number?: string) => (await rig.charge(await rig.payer(number))).id;

async function balance() {
  const { data } = await stripe.balanceTransactions.list({ limit: 100 });
  return data.filter(({ type }) => type !== 'payout').reduce((sum, { net }) => sum + net, 0);
}

describe('a refund', () => {
  it('can be partial, never exceeds the charge, and leaves Stripe its fee', async () => {
    const payment = { payment_intent: await paidWith() };
    const part = await stripe.refunds.create({ ...payment, amount: 3000, metadata: { ours: 'r' } });
    expect(part).toMatchObject({ status: 'succeeded', metadata: { ours: 'r' } });
    await expect(stripe.refunds.create({ ...payment, amount: 7001 })).rejects.toMatchObject({
      param: 'amount',
    });
    await stripe.refunds.create(payment);
    await expect(stripe.refunds.create(payment)).rejects.toMatchObject({
      code: 'charge_already_refunded',
    });
    expect((await stripe.refunds.list(payment)).data).toMatchObject([
      { amount: 7000 },
      { amount: 3000 },
    ]);
    expect(await rig.heard('charge.refunded')).toHaveLength(2);
    expect(await balance()).toBe(-320);
  });

  it.each([
    ['refundPending', 'pending', 'succeeded', 10_000, ['refund.created', 'refund.updated']],
    [
      'refundFails',
      'succeeded',
      'failed',
      0,
      ['refund.created', 'refund.updated', 'refund.failed'],
    ],
  ] as const)(
    'to the card %s is %s, and a day later %s',
    async (name, first, then, kept, events) => {
      const { id, status } = await stripe.refunds.create({
        payment_intent: await paidWith(testCards[name]),
      });
      expect(status).toBe(first);
      await rig.moveTo('2027-03-16T04:00Z');
      const refund = await stripe.refunds.retrieve(id, { expand: ['charge'] });
      expect(refund).toMatchObject({ status: then, charge: { amount_refunded: kept } });
      expect(await rig.heard('refund')).toEqual(events);
      expect(await balance()).toBe(9680 - kept);
    },
  );

  it('moves no money while the balance is short', async () => {
    const payer = await rig.payer();
    const { id: intent } = await rig.charge(payer);
    await rig.control.delayPayments(payer.customer);
    const refund = await stripe.refunds.create({ payment_intent: intent });
    expect(refund).toMatchObject({ status: 'pending', pending_reason: 'insufficient_funds' });
    expect(await balance()).toBe(9680);
    await rig.control.finishRefund(refund.id, 'succeeded');
    expect(await balance()).toBe(-320);
  });
});

describe('a dispute', () => {
  async function disputeOn(number: string) {
    const intent = await paidWith(number);
    const { data } = await stripe.disputes.list({ payment_intent: intent });
    return { intent, id: data[0]?.id ?? '' };
  }

  it.each([
    ['winning_evidence', 'won', [-11_500, 10_000], 8180],
    ['losing_evidence', 'lost', [-11_500], -3320],
  ])('with %s is %s', async (text, status, nets, left) => {
    const { id, intent } = await disputeOn(testCards.disputedAsFraud);
    await expect(stripe.refunds.create({ payment_intent: intent })).rejects.toMatchObject({
      code: 'charge_disputed',
    });
    const decided = await stripe.disputes.update(id, { evidence: { uncategorized_text: text } });
    expect(decided).toMatchObject({ status, balance_transactions: nets.map((net) => ({ net })) });
    expect(await balance()).toBe(left);
    await expect(stripe.disputes.close(id)).rejects.toThrow(/already closed/);
    const steps = ['created', 'funds_withdrawn', 'updated', 'closed', 'funds_reinstated'];
    expect(await rig.heard('charge.dispute')).toEqual(
      steps.slice(0, 3 + nets.length).map((step) => `charge.dispute.${step}`),
    );
  });

  it('is lost when nobody answers', async () => {
    const { id } = await disputeOn(testCards.disputedAsNotReceived);
    await rig.moveTo('2027-04-05T04:00Z');
    expect(await stripe.disputes.retrieve(id)).toMatchObject({
      reason: 'product_not_received',
      status: 'lost',
    });
  });

  it('moves no money as an inquiry, which escalates or closes after 120 days', async () => {
    const [quiet, pursued] = [
      await disputeOn(testCards.inquiry),
      await disputeOn(testCards.inquiry),
    ];
    expect(await balance()).toBe(2 * 9680);
    await rig.control.moveDispute(pursued.id, 'needs_response');
    expect(await balance()).toBe(2 * 9680 - 11_500);
    await rig.moveTo('2027-07-12T04:00Z');
    expect((await stripe.disputes.retrieve(quiet.id)).status).toBe('warning_needs_response');
    await rig.moveTo('2027-07-13T04:00Z');
    expect((await stripe.disputes.retrieve(quiet.id)).status).toBe('warning_closed');
  });

  it('can be one of several on a charge', async () => {
    const intent = await paidWith();
    await stripe.disputes.close(await rig.control.openDispute(intent, { amount: 4000 }));
    await rig.control.openDispute(intent, { amount: 6000 });
    expect((await stripe.disputes.list({ payment_intent: intent })).data).toMatchObject([
      { amount: 6000, status: 'needs_response' },
      { amount: 4000, status: 'lost' },
    ]);
  });
});

describe('a payout', () => {
  it('carries charges less fees and refunds, and lists them once reconciled', async () => {
    const intent = await paidWith();
    await paidWith();
    expect(rig.standIn.nextDue()).toBeNull();
    await rig.moveTo('2027-03-16T14:00Z');
    await stripe.refunds.create({ payment_intent: intent, amount: 1000 });
    await rig.moveTo('2027-03-17T04:00Z');
    const { data } = await stripe.payouts.list();
    expect(data).toMatchObject([
      { amount: 18_360, status: 'in_transit', arrival_date: seconds('2027-03-18') },
    ]);
    const carried = () =>
      stripe.balanceTransactions.list({ payout: data[0]?.id, expand: ['data.source'] });
    await expect(carried()).rejects.toMatchObject({ param: 'payout' });
    await rig.moveTo('2027-03-18T04:00Z');
    expect((await carried()).data).toMatchObject([
      { type: 'payout', net: -18_360 },
      { type: 'refund', net: -1000, source: { payment_intent: intent } },
      { type: 'charge', net: 9680 },
      { type: 'charge', net: 9680, source: { payment_intent: intent } },
    ]);
    expect(await rig.heard('payout')).toEqual([
      'payout.created',
      'payout.paid',
      'payout.reconciliation_completed',
    ]);
  });

  it('waits out a weekend, and is sent again after it fails', async () => {
    await rig.moveTo('2027-03-19T14:00Z');
    await paidWith();
    await rig.moveTo('2027-03-24T14:00Z');
    await rig.control.failPayout((await stripe.payouts.list()).data[0]?.id ?? '');
    await rig.moveTo('2027-04-01');
    expect((await stripe.payouts.list()).data).toMatchObject([
      { amount: 9680, status: 'paid', arrival_date: seconds('2027-03-26') },
      { amount: 9680, status: 'failed', arrival_date: seconds('2027-03-24') },
    ]);
  });
});
