import { day, type Person, type Story } from './person.ts';

async function* paidThroughApril(me: Person, changes = {}) {
  yield '04-12';
  await me.isAdded(changes);
  await me.pays();
}

async function* paidThroughMay(me: Person, changes = {}) {
  yield* paidThroughApril(me, changes);
  yield '05-04';
  await me.pays();
}

export async function* paidUp(me: Person, changes = {}) {
  yield* paidThroughMay(me, changes);
  yield '06-04';
  await me.pays();
}

/** The late fee is on June's invoice. */
async function* paidMayLate(me: Person) {
  yield* paidThroughApril(me);
  yield '05-20';
  await me.pays();
}

const OWNER = 'twoproperties@example.com';

export const byInvoice: Record<string, Story> = {
  async *invoicePaidUp(me) {
    yield '05-20';
    await me.isAdded({
      firstName: 'Renée',
      email: 'renee.sample@example.com',
      address: '7-B Hansen Bay',
      area: 'East End',
      instructions: 'Mind the goats.',
      monthlyPrice: '40.00',
      billFromNextMonth: true,
    });
    const { version } = await me.portal('GET /api/customer/address');
    const notes = { gateCode: '4821#', binLocation: 'By the cistern', version };
    await me.portal('PATCH /api/customer/address', notes);
    yield '06-04';
    await me.pays();
  },
  /** Signed up on the site, so she has accepted the fees of that day. */
  async *invoiceOldFees(me) {
    yield '04-05';
    await me.signsUp();
    await me.becomes('active');
    await me.pays();
    yield '05-04';
    await me.pays();
  },
  async *invoicePartPaid(me) {
    yield* paidThroughMay(me);
    yield '06-04';
    await me.pays({ amountCents: 2000, method: 'cash', reference: null });
  },
  invoiceOverdue: (me) => paidThroughMay(me),
  async *invoiceLateToday(me) {
    yield '06-24';
    await me.isAdded();
  },
  invoiceFeeCarried: paidMayLate,
  async *invoiceFeeWaivedEarly(me) {
    yield* paidMayLate(me);
    await me.hasFeeWaived();
    yield '06-04';
    await me.pays();
  },
  /** Pays June's plan without the fee. */
  async *invoiceFeeWaivedLate(me) {
    yield* paidMayLate(me);
    yield '06-04';
    await me.hasFeeWaived();
    await me.pays({ amountCents: 4500 });
  },
  async *invoicePaymentRemoved(me) {
    yield* paidThroughMay(me);
    yield '06-04';
    const { payments } = await me.pays();
    yield '06-09';
    await me.office(`DELETE /api/admin/payments/${payments[0].id}`);
  },
  async *invoiceVoided(me) {
    yield* paidThroughMay(me);
    await me.charged(3500, 'Old mattress');
    yield '06-04';
    await me.hasInvoiceVoided();
  },
  async *invoiceCredit(me) {
    yield* paidUp(me);
    await me.charged(-1500, 'Missed pickup');
  },
  async *invoiceChargeAlone(me) {
    yield* paidUp(me);
    await me.becomes('paused');
    yield '06-30';
    await me.charged(6000, 'Yard waste');
    await me.office('POST /api/admin/subscriptions/:id/invoice-charges');
  },
  async *invoiceChargeSettled(me) {
    yield* paidUp(me);
    const { id } = await me.charged(2500, 'Extra bags');
    await me.becomes('cancelled');
    await me.office(`POST /api/admin/charges/${id}/settle`);
  },
  async *invoiceCreditDeducted(me) {
    yield* paidThroughMay(me);
    yield '06-04';
    const { id } = await me.charged(-3000, 'Left early');
    await me.becomes('cancelled');
    await me.office(`POST /api/admin/charges/${id}/deduct`);
  },
  async *invoiceNoticeWithdrawn(me) {
    yield* paidUp(me);
    yield '06-30';
    await me.office('POST /api/admin/subscriptions/:id/notice');
    await me.office('DELETE /api/admin/subscriptions/:id/notice');
  },
  /** Has Stripe's page for saving a card open. */
  async *invoiceSavingCard(me) {
    yield* paidUp(me);
    await me.signsIn();
    yield '06-30 17:05';
    await me.managesBilling();
  },
  invoiceNoEmail: (me) => paidUp(me, { email: null }),
  invoiceFirstProperty: (me) => paidUp(me, { firstName: 'Owner', email: OWNER }),
  async *invoiceSecondProperty(me) {
    yield* paidThroughMay(me, { firstName: 'Owner', email: OWNER, area: 'North Shore' });
    await me.signsIn();
  },
  async *invoiceMerged(me) {
    yield* paidUp(me);
    yield '06-30';
    const { accountId } = await me.office('GET /api/subscriptions/:id');
    await me.isAdded({ address: '1 Merged Lane' });
    const joining = await me.office('GET /api/subscriptions/:id');
    const accountIds = [joining.accountId];
    await me.office(`POST /api/admin/accounts/${accountId}/merge`, { accountIds });
  },
  async *invoiceSold(me) {
    yield* paidUp(me);
    yield '06-30';
    const owner = {
      firstName: 'Buyer',
      lastName: 'Sample',
      email: 'buyer@example.com',
      phone: '340-555-0199',
    };
    await me.office('POST /api/admin/subscriptions/:id/move', { from: day('06-30'), owner });
  },
  async *importedUninvited(me) {
    yield '05-20';
    await me.isImported();
    yield '06-04';
    await me.pays();
  },
  async *importedInvited(me) {
    yield '06-30';
    await me.isImported();
    await me.office('POST /api/admin/invitations', { subscriptionId: me.id });
  },
  async *invoiceFutureStart(me) {
    yield '06-16';
    await me.isAdded({ startDate: day('07-12') });
  },
};
