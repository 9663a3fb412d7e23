import { expect, test } from 'vitest';
import { auditMonth, readJournal } from '../../support/books.ts';
import { ownStack } from '../../support/own-stack.ts';

// One business, followed from March to May: each test goes on from the one before.
const stack = await ownStack({ now: '2027-02-26T14:00:00Z', scheduler: false });
const admin = await stack.admin();
const bookkeeper = await stack.newStaff('bookkeeper', 'Bea Keeper');

async function goTo(day: string) {
  await stack.setClock(`2027-${day}T14:00:00Z`);
  await stack.stripe.dashboard.products.list();
  await stack.stripe.flushWebhooks();
  await stack.runJobs();
}

async function post(path: string, body?: object) {
  const answer = await admin.post(path, body);
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  return answer.body;
}

const pay = ({ accountId }, amountCents: number, method: string, more = {}) =>
  post(`/api/admin/accounts/${accountId}/payments`, { amountCents, method, ...more });

async function audited(month: string) {
  const { faults, ...books } = await auditMonth(bookkeeper, `2027-${month}-01`);
  expect(faults).toEqual([]);
  return books;
}

const linesOf = (journal, number: string) =>
  journal
    .filter((row) => row['Journal No.'] === number)
    .map((row) => `${row['Account Name']} ${row.Debits || `(${row.Credits})`}`);

// Each is billed $45 by invoice from March 1.
const prepayer = await stack.newSubscription({ lastName: 'Prepayer' });
const bouncer = await stack.newSubscription();
const slow = await stack.newSubscription();
const leaver = await stack.newSubscription();

test("a month's packet and journal give its billing, takings, fees and payouts", async () => {
  await goTo('03-01');
  await stack.paidSignup();
  await goTo('03-03');
  await pay(prepayer, 10000, 'cash');
  const check = await pay(bouncer, 4500, 'check', { reference: '101' });
  await post(`/api/admin/accounts/${leaver.accountId}/credits`, {
    amountCents: 1000,
    description: 'Sorry',
  });
  await pay(leaver, 3500, 'other');
  await goTo('03-04');
  await post(`/api/admin/payments/${check.id}/reverse`, { reason: 'bounced' });
  await goTo('04-02');

  const { packet, journal } = await audited('03');
  expect(packet.receivables).toMatchObject({
    openingCents: 0,
    billedCents: 4 * 4500 + 4755,
    creditsCents: 1000,
    paymentsCents: 10000 + 4500 + 3500 + 4755,
    reversalsCents: 4500,
    closingCents: 3500,
    owedCents: 9000,
    onAccount: [{ name: 'Marva Prepayer', amountCents: 5500 }],
  });
  expect(packet.takings).toEqual([{ date: '2027-03-03', cashCents: 10000, checkCents: 4500 }]);
  expect(packet.stripe).toMatchObject({
    isReadToEnd: true,
    matchedCount: 1,
    differences: [],
    feesCents: 168,
    payouts: [{ amountCents: 4587, carried: { count: 1, paymentsCents: 4755, feesCents: 168 } }],
  });
  expect(packet.tax.cash).toMatchObject({ receiptsCents: 18255, taxCents: 913 });
  expect(packet.tax.accrual).toMatchObject({ receiptsCents: 21755, taxCents: 1088 });

  expect(linesOf(journal, '20270301-INV')).toEqual([
    'Accounts Receivable 227.55',
    'Services (225.00)',
    'Card Fee Income (2.55)',
  ]);
  expect(linesOf(journal, '20270304-PAY')).toEqual([
    'Accounts Receivable 45.00',
    'Checking (45.00)',
  ]);
  expect(journal.find((row) => row['Account Name'] === 'Accounts Receivable')).toMatchObject({
    'Journal Date': '03/01/2027',
    Name: 'Subscription customers',
  });
  expect([
    ...(await readJournal(admin, '2027-03-01', '2027-03-03')),
    ...(await readJournal(admin, '2027-03-04')),
  ]).toEqual(journal);
});

test('a month closes once it is over, for those who may, and only as it was shown', async () => {
  const close = (who, month: string, shown = '') =>
    who.post(`/api/admin/months/${month}/close?shown=${shown}`);
  const stale = (await audited('03')).packet.shown;
  await pay(bouncer, 500, 'cash', { receivedOn: '2027-03-30' });

  expect((await close(bookkeeper, '2027-04')).body.message).toBe('April 2027 is not over yet.');
  expect((await close(await stack.newStaff('clerk'), '2027-03')).status).toBe(403);
  expect((await close(bookkeeper, '2027-03', stale)).body.code).toBe('figures_changed');
  expect((await admin.get('/api/admin/today')).body.monthToClose).toBe('2027-03-01');

  const { packet } = await audited('03');
  const { body: closed } = await close(bookkeeper, '2027-03', packet.shown);
  expect(closed).toEqual({
    ...packet,
    status: 'closed',
    closedBy: 'Bea Keeper',
    closedAt: expect.stringMatching(/^2027-04-02/),
  });
  expect((await close(admin, '2027-03', packet.shown)).body).toEqual(closed);
  expect((await admin.get('/api/admin/today')).body.monthToClose).toBeNull();
});

test('a payment dated in it, a merge and a void leave a closed month as it was', async () => {
  const before = await audited('03');
  const path = `/admin/accounts/${slow.accountId}/payments`;
  const form = { amountCents: 4500, method: 'cash', receivedOn: '2027-03-02' };
  const lateFees = async () =>
    (
      await stack.sql(
        `select count(*)::int from charges where account_id = $1 and kind = 'late-fee' and not is_waived`,
        [slow.accountId],
      )
    )[0].count;

  expect(await lateFees()).toBe(1);
  expect((await post(`/api/preview${path}`, form)).notes[0]).toMatch(
    'March 2027 is closed, so it is booked on April 1, 2027.',
  );
  expect((await post(`/api${path}`, form)).receivedOn).toBe('2027-03-02');
  expect(await lateFees()).toBe(0);

  const [unpaid] = await stack.sql(
    `select id from invoices where account_id = $1 and issued_on >= '2027-04-01'`,
    [leaver.accountId],
  );
  await post(`/api/admin/invoices/${unpaid.id}/void`);
  await post(`/api/admin/accounts/${bouncer.accountId}/merge`, {
    accountIds: [prepayer.accountId],
  });

  expect(await audited('03')).toEqual(before);
  const { packet: april } = await audited('04');
  expect(april.receivables.openingCents).toBe(before.packet.receivables.closingCents);
  expect(april.takings).toEqual([{ date: '2027-04-01', cashCents: 4500, checkCents: 0 }]);
  expect(april.tax.cash.yearCents).toBe(18755 + april.tax.cash.receiptsCents);
});

test("a dispute, a failed payout and a charge that is not ours are told from Stripe's records", async () => {
  const { dashboard } = stack.stripe;
  const [charge] = (await dashboard.paymentIntents.list()).data;
  const [payout] = (await dashboard.payouts.list()).data;
  await stack.stripe.openDispute(charge.id);
  await stack.stripe.failPayout(payout.id);
  const foreign = await dashboard.paymentIntents.create({
    amount: 2000,
    currency: 'usd',
    customer: String(charge.customer),
    payment_method: String(charge.payment_method),
    allowed_payment_method_types: ['card'],
    confirm: true,
    off_session: true,
  });
  await stack.stripe.flushWebhooks();
  await goTo('04-20');

  const calls = await stack.stripe.recordCalls([]);
  const { stripe } = (await audited('04')).packet;
  expect(await calls.count()).toBe(0);
  expect(stripe).toMatchObject({
    isReadToEnd: false,
    feesCents: 168 + 1500 + 88,
    matchedCount: 1,
    differences: [{ intentId: foreign.id, ourCents: 0, stripeCents: 2000, isTiming: false }],
  });
  expect(stripe.payouts[0]).toMatchObject({ id: payout.id, amountCents: -4587, arrivesOn: null });
  expect(stripe.paymentsCents - stripe.feesCents - stripe.paidOutCents).toBe(0);
});

test('closing a month closes those before it, and the download has its tables', async () => {
  await goTo('06-02');
  expect((await audited('05')).packet.earlierOpenMonths).toEqual(['2027-04-01']);
  await post('/api/admin/months/2027-05-17/close');
  const { body: months } = await bookkeeper.get('/api/admin/months');
  expect(months.map(({ status }) => status)).toEqual(['running', 'closed', 'closed', 'closed']);

  const { body: file } = await bookkeeper.get('/api/admin/months/2027-03/packet.csv');
  expect(file).toContain('March 2027,"Closed on April 2, 2027 by Bea Keeper"');
  expect(file).toContain('"Closing receivables, Mar 31, 2027",30.00');
  expect((await bookkeeper.get('/api/admin/months/2027-07')).status).toBe(404);
});

test('the charts agree with the packet, and count cancellations by reason', async () => {
  const setStatus = ({ id }, status: string, reason?: string) =>
    admin.patch(`/api/subscriptions/${id}`, { status, reason });
  await post(`/api/admin/subscriptions/${leaver.id}/notice`, { reason: 'moved' });
  await setStatus(bouncer, 'cancelled');
  await setStatus(slow, 'cancelled', 'price');
  await setStatus(slow, 'active');
  await goTo('07-10');
  await setStatus(slow, 'cancelled', 'Unpaid');

  const { body: trends } = await bookkeeper.get('/api/admin/trends');
  expect(trends.reasons).toEqual([
    { reason: 'moved', count: 1 },
    { reason: 'unpaid', count: 1 },
    { reason: null, count: 1 },
  ]);
  expect(trends.months.slice(-2).map(({ cancellations }) => cancellations)).toEqual([1, 2]);
  expect(trends.months.at(-5)).toMatchObject({ month: '2027-03-01', revenueCents: 21755 });
  expect((await bookkeeper.get('/api/admin/revenue?month=2027-03')).body).toEqual({
    month: '2027-03-01',
    byPlan: [
      { kind: 'plan', name: 'Basic Plan', amountCents: 22500 },
      { kind: 'fee', name: null, amountCents: 255 },
    ],
    byRoute: [{ name: null, amountCents: 22755 }],
    creditsCents: 1000,
  });
});

test('a deposit goes to the bank in the journal, and a mistake comes out of it', async () => {
  const { id, number } = await post('/api/admin/deposits', {});
  const into = { accountId: slow.accountId, method: 'cash' };
  await post(`/api/admin/deposits/${id}/payments`, { ...into, amountCents: 4000 });
  await post(`/api/admin/deposits/${id}/payments`, { ...into, amountCents: 777 });
  await pay(leaver, 500, 'cash');
  await stack.setClock('2027-07-11T14:00:00Z');
  const [mistake] = await stack.sql('select id from entries where amount_cents = -777');
  await post(`/api/admin/payments/${mistake.id}/reverse`, { reason: 'slip' });

  const { packet, journal } = await audited('07');
  expect(packet.deposits).toEqual([{ number, date: '2027-07-10', amountCents: 4000 }]);
  expect(linesOf(journal, `20270710-DEP${number}`)).toEqual([
    'Checking 47.77',
    'Undeposited Funds (47.77)',
  ]);
  expect(linesOf(journal, `20270711-DEP${number}`)).toEqual([
    'Undeposited Funds 7.77',
    'Checking (7.77)',
  ]);
});

test("the journal's names are settings, and stay text in a spreadsheet", async () => {
  const names = { bank: ' Banco Popular:Operating ', customer: '=Customers' };
  expect((await bookkeeper.patch('/api/admin/journal-names', names)).status).toBe(403);
  expect((await admin.patch('/api/admin/journal-names', { bank: ' ' })).status).toBe(400);
  await admin.patch('/api/admin/journal-names', names);

  const journal = await readJournal(bookkeeper, '2027-03-04', '2027-03-04');
  expect(linesOf(journal, '20270304-PAY')).toContain('Banco Popular:Operating (45.00)');
  expect(journal[0].Name).toBe("'=Customers");
});
