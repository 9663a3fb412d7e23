import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { NO_SUBSCRIPTION } from '../../../supabase/functions/_shared/domain/billing/terms.ts';
import { ownStack } from '../../support/own-stack.ts';
import { EVERY_DAY, newRoute, tapOn } from '../../support/routes.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

// The tests follow one clock, from March 1 into June.
const stack = await ownStack({ now: '2027-03-01T14:00:00Z', scheduler: false });
const admin = await stack.admin();
const [plan] = await stack.sql(`select id from pricing_plans where key = 'basic'`);

async function ok(answer) {
  const { status, body } = await answer;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}
const read = (path: string) => ok(admin.get(`/api/admin/${path}`));

async function goTo(day: string) {
  await stack.setClock(`2027-${day}T14:00:00Z`);
  await stack.runJobs();
}

/** Billed $40 a month by invoice, from today. */
async function newAccount(details = {}, terms?: object) {
  const form = {
    firstName: 'Nadia',
    lastName: unique('Sample'),
    email: uniqueEmail(),
    address: unique('Villa'),
    planIds: [plan.id],
    monthlyPrice: '40',
    startDate: await stack.today(),
    ...details,
  };
  const { id, accountId } = await ok(admin.post('/api/admin/subscriptions', form));
  const path = `accounts/${accountId}`;
  async function edit(changes: object) {
    const { version } = await read(path);
    await ok(admin.patch(`/api/admin/${path}`, { version, ...changes }));
  }
  if (terms) await edit(terms);
  return {
    ...form,
    id,
    accountId,
    path,
    edit,
    balance: async () => (await read(path)).balanceCents,
  };
}

async function statementMails(email: string) {
  await stack.runJobs('mail');
  return (await stack.inbox(email)).filter(({ subject }) => /^(Invoice|Statement)/.test(subject));
}

describe('a deposit', () => {
  async function newDeposit(body = {}) {
    const { id } = await ok(admin.post('/api/admin/deposits', body));
    const path = `/api/admin/deposits/${id}`;
    const add = ({ accountId }, amountCents: number, reference: string, more = {}) =>
      admin.post(`${path}/payments`, {
        accountId,
        amountCents,
        method: 'check',
        reference,
        ...more,
      });
    return { id, path, add };
  }

  test('warns of a check number entered twice, and takes a repeated request once', async () => {
    const [one, other] = [await newAccount(), await newAccount()];
    const { add } = await newDeposit();
    const onceKey = randomUUID();
    await ok(add(one, 4000, '0412', { onceKey }));
    expect(await ok(add(one, 4000, '0412', { onceKey }))).toMatchObject({
      count: 1,
      totalCents: 4000,
    });

    expect((await add(other, 4000, '#412')).body.code).toBe('same_check');
    expect((await (await newDeposit()).add(one, 1500, '412')).body.code).toBe('same_check');
    expect(await ok(add(other, 4000, '412', { isAnotherCheck: true }))).toMatchObject({ count: 2 });
    expect([await one.balance(), await other.balance()]).toEqual([0, 0]);
  });

  test('is finished only when it agrees with its slip. A slip leaves it, and a bounced check stays', async () => {
    const account = await newAccount();
    const { path, add } = await newDeposit({ slipCents: 4000 });
    const [typo] = (await ok(add(account, 40_000, '7'))).payments;
    expect((await admin.patch(path, { isFinished: true })).body.code).toBe('differs_from_slip');

    await ok(admin.post(`/api/admin/payments/${typo.id}/reverse`, { reason: 'slip' }));
    const [check] = (await ok(add(account, 4000, '7'))).payments;
    await ok(admin.patch(path, { isFinished: true }));
    expect((await add(account, 100, '8')).body.code).toBe('deposit_finished');

    await ok(admin.post(`/api/admin/payments/${check.id}/reverse`, { reason: 'bounced' }));
    expect(await ok(admin.get(path))).toMatchObject({ isFinished: true, totalCents: 4000 });
  });

  test('finds who paid by name, address, account or invoice number', async () => {
    const { accountId, lastName, address, path } = await newAccount();
    const { number, openInvoices } = await read(path);
    for (const q of [lastName, address, `#${number}`, openInvoices[0].number]) {
      const [first] = await read(`payers?q=${encodeURIComponent(q)}`);
      expect(first, String(q)).toMatchObject({ accountId, balanceCents: 4000 });
    }
    const [byInvoice] = await read(`payers?q=${openInvoices[0].number}`);
    expect(byInvoice).toMatchObject({ invoiceId: openInvoices[0].id, isExact: true });
  });

  test("takes a driver's cash, which counts from the day it was taken", async () => {
    const [driver, colleague] = [
      await stack.newStaff('driver', 'Elroy'),
      await stack.newStaff('driver'),
    ];
    const account = await newAccount({
      areaId: await newRoute(admin, EVERY_DAY, driver),
      startDate: '2027-03-01',
    });
    const take = (who, amountCents: number) =>
      ok(
        who.post('/api/driver/taps', {
          taps: [tapOn(account.id, '2027-03-01', 'cash', { amountCents })],
        }),
      );
    await take(driver, 400);
    const [typo] = await read('driver-cash');
    await take(driver, 4000);
    expect(await take(colleague, 100)).toMatchObject([{ result: 'refused' }]);
    expect((await driver.get('/api/admin/driver-cash')).status).toBe(403);
    const seenBy = async ({ token }) =>
      (await stack.supabase('/rest/v1/driver_cash', { token })).body;
    expect(await seenBy(driver)).toHaveLength(2);
    expect(await seenBy(colleague)).toEqual([]);

    await goTo('03-09');
    expect((await read(account.path)).waitingCharges).toMatchObject([{ kind: 'late-fee' }]);
    const held = await read('driver-cash');
    expect(held).toMatchObject([{ amountCents: 4000, driverName: 'Elroy', takenOn: '2027-03-01' }]);
    const confirm = ({ id }, body = {}) => admin.post(`/api/admin/driver-cash/${id}/confirm`, body);
    expect((await confirm(typo)).body.code).toBe('not_held');

    const deposit = await newDeposit();
    await ok(confirm(held[0], { depositId: deposit.id }));
    await ok(confirm(held[0], { depositId: deposit.id }));
    expect(await read(account.path)).toMatchObject({ balanceCents: 0, waitingCharges: [] });
    expect((await ok(admin.get(deposit.path))).payments).toMatchObject([
      { method: 'cash', amountCents: 4000 },
    ]);

    await take(driver, 4500);
    const [more] = await read('driver-cash');
    expect(more.amountCents).toBe(500);
    await ok(admin.delete(`/api/admin/driver-cash/${more.id}`));
    expect(await read('driver-cash')).toEqual([]);
  });
});

describe('bills out', () => {
  test('the preview is what the 1st then bills, and says what differs', async () => {
    await goTo('04-01');
    const [steady, charged, seller, buyer] = [
      await newAccount(),
      await newAccount(),
      await newAccount(),
      await newAccount(),
    ];
    await ok(
      admin.post(`/api/admin/subscriptions/${charged.id}/charges`, {
        description: 'Old fridge',
        amountCents: 3500,
      }),
    );
    await stack.sql(
      `insert into moves (subscription_id, account_id, starts_on) values ($1, $2, '2027-05-01')`,
      [seller.id, buyer.accountId],
    );

    const { date, rows, next } = await read('coming-statements');
    const rowOf = ({ accountId }) => rows.find((row) => row.accountId === accountId);
    expect({ date, next }).toEqual({ date: '2027-05-01', next: null });
    expect(rowOf(steady)).toMatchObject({ totalCents: 4000, lastCents: 4000, differences: [] });
    expect(rowOf(charged).differences).toEqual([{ description: 'Old fridge', amountCents: 3500 }]);
    expect(rowOf(seller).differences).toEqual([
      { description: `${seller.address}: moves to another account`, amountCents: -4000 },
    ]);
    expect(rowOf(buyer).totalCents).toBe(8000);

    // Else late fees, which no preview can know of, would join the statements.
    await stack.sql('update accounts set charges_late_fees = false');
    await goTo('05-01');
    await stack.runJobs();
    const issued = await stack.sql(
      `select account_id, sum(new_charges_cents)::int as cents from statements where issued_on = '2027-05-01' group by 1`,
    );
    expect(Object.fromEntries(issued.map((row) => [row.account_id, row.cents]))).toEqual(
      Object.fromEntries(
        rows.filter((row) => row.isBilled).map((row) => [row.accountId, row.totalCents]),
      ),
    );
  });

  test('each account gets mail, paper or both, under the PO number of that day', async () => {
    const mail = await newAccount();
    const paper = await newAccount({}, { delivery: 'paper' });
    const both = await newAccount({}, { delivery: 'both', poNumber: 'PO-77' });
    const noEmail = await newAccount({ email: null });
    await stack.sql('update accounts set knows_our_bills = false where id = $1', [paper.accountId]);
    await goTo('06-01');
    await both.edit({ poNumber: 'PO-78' });

    // One of each is May's, which went out before the account had chosen.
    const mailed = [];
    for (const { email } of [mail, paper, both]) mailed.push((await statementMails(email)).length);
    expect(mailed).toEqual([2, 1, 2]);
    const sheets = await read('paper-statements');
    expect(Object.fromEntries(sheets.map((each) => [each.accountId, each.poNumber]))).toEqual({
      [paper.accountId]: null,
      [both.accountId]: 'PO-77',
      [noEmail.accountId]: null,
    });
    expect(await read(`paper-statements?after=${sheets[1].id}`)).toEqual([sheets[2]]);

    await ok(
      admin.post('/api/admin/paper-statements/printed', {
        statementIds: sheets.map(({ id }) => id),
      }),
    );
    expect(await read('paper-statements/count')).toMatchObject({
      count: 3,
      unprintedCount: 0,
      unaddressedCount: 3,
    });
    expect(await read('paper-statements')).toEqual([]);
    expect(await read('paper-statements?which=all')).toHaveLength(3);
    expect(await stack.sql('select from accounts where not knows_our_bills')).toEqual([]);
  });
});

describe('a one-off job', () => {
  const job = { description: 'Clear the yard', address: 'Wharfside', amountCents: 45_000 };

  test('is invoiced to someone with no subscription, and is chased like any bill', async () => {
    const email = uniqueEmail();
    const form = {
      name: 'Sample Grill',
      firstName: 'Ivo',
      email,
      dueDays: 0,
      onceKey: randomUUID(),
    };
    const { id } = await ok(admin.post('/api/admin/accounts', { ...form, name: 'Sampel' }));
    expect(await ok(admin.post('/api/admin/accounts', form))).toEqual({ id });

    const [path, body] = [`/admin/accounts/${id}/jobs`, { ...job, onceKey: randomUUID() }];
    const { shown, balanceCents } = await ok(admin.post(`/api/preview${path}`, body));
    const invoice = await ok(admin.post(`/api${path}?shown=${shown}`, body));
    expect(invoice).toMatchObject({
      subscriptionId: NO_SUBSCRIPTION,
      totalCents: balanceCents,
      billTo: { name: 'Sample Grill', address: 'Wharfside' },
    });
    expect((await ok(admin.post(`/api${path}?shown=${shown}`, body))).id).toBe(invoice.id);
    expect(await statementMails(email)).toMatchObject([
      { subject: `Invoice ${invoice.number}: $450.00` },
    ]);

    const client = await stack.signIn(email);
    const own = await ok(client.get(`/api/customer/statements/${invoice.statementId}`));
    expect(own.totalDueCents).toBe(45_000);

    await goTo('06-08');
    expect(await read('past-grace')).toContainEqual(
      expect.objectContaining({ accountId: id, overdueCents: 45_000, address: 'Wharfside' }),
    );
    expect((await read('billing-alerts')).strandedCharges).toContainEqual(
      expect.objectContaining({ accountId: id, kind: 'late-fee' }),
    );
    await ok(admin.post(`/api/admin/accounts/${id}/invoice-charges`));
    expect((await read(`accounts/${id}`)).balanceCents).toBe(47_500);
  });

  test("is charged to a card account's card", async () => {
    const { id } = await stack.paidSignup();
    const [{ account_id: accountId }] = await stack.sql(
      'select account_id from subscriptions where id = $1',
      [id],
    );
    const invoice = await ok(admin.post(`/api/admin/accounts/${accountId}/jobs`, job));
    await stack.runJobs();
    expect(await read(`invoices/${invoice.id}`)).toMatchObject({
      status: 'paid',
      payments: [{ method: 'card', amountCents: 45_000 }],
    });
  });
});
