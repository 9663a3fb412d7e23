import { day, type Person, type Story } from './person.ts';

async function* joins(me: Person, changes = {}) {
  yield '04-12';
  await me.paysByCard(changes);
}

async function* failsInJune(me: Person) {
  yield* joins(me);
  yield '05-20';
  await me.cardDeclines();
}

export const byCard: Record<string, Story> = {
  cardPlain: (me) => joins(me),
  cardTwoPlans: (me) => joins(me, { plans: ['basic', 'standard'] }),
  async *cardOldFees(me) {
    yield '04-05';
    await me.paysByCard();
  },
  async *cardFutureStart(me) {
    yield '06-16';
    await me.paysByCard({ startDate: day('08-10') });
  },
  async *cardPrepaid(me) {
    yield '06-30';
    await me.paysByCard();
  },
  async *cardPaused(me) {
    yield* joins(me);
    yield '05-20';
    await me.becomes('paused');
  },
  async *cardResumedAndDeclined(me) {
    yield* failsInJune(me);
    await me.becomes('paused');
    yield '06-30';
    await me.becomes('active');
  },
  async *cardHeldNextMonth(me) {
    yield* joins(me);
    yield '06-16';
    await me.holds('06-28', '08-03');
  },
  async *cardNoticeNextMonth(me) {
    yield* joins(me);
    yield '06-16';
    await me.portal('POST /api/customer/notice');
  },
  async *cardNoticeThisMonth(me) {
    yield* joins(me);
    yield '05-31';
    await me.portal('POST /api/customer/notice');
  },
  async *cardPlanChange(me) {
    yield* joins(me);
    await me.signsIn();
    yield '06-30';
    await me.portal('PUT /api/customer/plans', { planIds: await me.planIds(['standard']) });
  },
  async *cardPendingItems(me) {
    yield* joins(me);
    yield '06-16';
    await me.charged(3000, 'Extra bags');
    await me.charged(-1000, 'Lid left open');
  },
  async *cardLargeCredit(me) {
    yield* joins(me);
    yield '06-16';
    await me.charged(-12_000, 'Damaged bin');
  },
  cardFailed: failsInJune,
  async *cardFailedThenPaid(me) {
    yield* joins(me);
    await me.cardDeclines();
    yield '05-07';
    await me.cardDeclines(false);
  },
  async *cardFailedThenCancelled(me) {
    yield* failsInJune(me);
    yield '06-09';
    await me.becomes('cancelled');
  },
  async *cardFailedThenRestarted(me) {
    yield* failsInJune(me);
    yield '06-09';
    await me.becomes('cancelled');
    yield '06-30';
    await me.cardDeclines(false);
    await me.becomes('active');
  },
  async *cardPaidInCash(me) {
    yield* failsInJune(me);
    yield '06-04';
    await me.pays({ method: 'cash', reference: null });
    await me.cardDeclines(false);
  },
  async *cardVoided(me) {
    yield* failsInJune(me);
    yield '06-04';
    await me.hasInvoiceVoided();
    await me.cardDeclines(false);
  },
  /** The first card declines from now on, so only the new one can pay. */
  async *cardChanged(me, { stack }) {
    yield* joins(me);
    yield '06-16';
    await me.cardDeclines();
    await stack.pay(await me.managesBilling());
  },
  async *cardFromInvoice(me, { stack }) {
    yield '05-20';
    await me.isAdded();
    await me.pays();
    yield '06-04';
    await me.pays();
    yield '06-16';
    await stack.pay(await me.managesBilling());
  },
  async *cardRefunded(me, { stack }) {
    yield* joins(me);
    yield '06-09';
    const { charges, refunds } = stack.stripe.dashboard;
    const { data } = await charges.list({ customer: await me.stripeCustomer() });
    await refunds.create({ charge: data[0]!.id, amount: 1000 });
  },
  async *cardToInvoice(me) {
    yield* joins(me);
    yield '06-30';
    await me.office('POST /api/admin/subscriptions/:id/bill-by-invoice');
  },
  /** Pays again for a property that is already served, and is refunded. */
  async *cardSignedUpTwice(me) {
    yield* joins(me);
    yield '06-30';
    const { id } = me;
    await me.paysByCard();
    me.id = id;
  },
  async *cardCancelled(me) {
    yield* joins(me);
    yield '06-30';
    await me.becomes('cancelled');
  },
  async *cardDeleted(me) {
    yield* joins(me);
    yield '05-20';
    await me.office('DELETE /api/subscriptions/:id');
  },
  async *checkoutExpired(me) {
    yield '06-24';
    await me.signsUp();
  },
  async *checkoutOpen(me) {
    yield '06-30 17:05';
    await me.signsUp();
  },
};
