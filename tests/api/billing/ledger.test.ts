import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { previewPath } from '../../support/billing-office.ts';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, day, goTo, byInvoice, planId, subscriptionOf, beforeEachEntry } =
  await billingStack({
    stripe: false,
  });

/** With $45 open for April, on 1 April. */
async function owingApril() {
  const home = await byInvoice();
  await goTo('04-01');
  const invoicePath = `/api/admin/invoices/${(await home.invoices())[0]?.id}`;
  return { ...home, invoicePath, payments: `${home.account.path}/payments` };
}

const receivedIn = async (month: string) =>
  (await admin.get(`/api/admin/receipts?month=${day(month)}`)).body.received;

describe('a payment', () => {
  test('of $480 on a $40 invoice pays the year', async () => {
    const home = await byInvoice();
    await stack.sql('update subscription_items set price_cents = 4000 where subscription_id = $1', [
      home.id,
    ]);
    await goTo('04-01');
    const { account } = home;
    const check = { amountCents: 48000, method: 'check', reference: '1042' };
    const { notes, answer } = await account.confirm('POST', `${account.path}/payments`, check);
    expect(notes).toEqual(['$440.00 stays on account, and pays the next invoices.']);
    expect(answer).toMatchObject({ ...check, onAccountCents: 44000 });
    expect((await receivedIn('04')).checkCents).toBe(48000);

    await goTo('05-01');
    await goTo('05-08');
    expect(await home.history()).toEqual(['04-01 4000 paid', '05-01 4000 paid']);
    expect((await account.statements())[1]).toMatchObject({
      previousBalanceCents: -44000,
      newChargesCents: 4000,
      totalDueCents: -40000,
    });
    expect((await home.mail(/^Invoice/))[1]?.text).toContain('You have $400.00 on account');
    expect(await account.waiting()).toEqual([]);
  });

  test('goes to the oldest invoice, unless the office chooses', async () => {
    const { account, payments } = await owingApril();
    await account.setTerms({ chargesLateFees: false });
    await goTo('06-01');
    const june = (await account.invoices())[2]?.id;
    await account.confirm('POST', payments, {
      amountCents: 5000,
      method: 'cash',
      invoiceIds: [june],
    });
    expect(await account.open()).toEqual([4000, 4500, 0]);
    await account.confirm('POST', payments, { amountCents: 6000, method: 'cash' });
    expect(await account.open()).toEqual([0, 2500, 0]);

    const stranger = await byInvoice();
    await expect(stranger.account.pay(100, { invoiceIds: [june] })).rejects.toThrow(
      'not on this account',
    );
  });

  test('that is sent again with another amount is refused, and says what is stored', async () => {
    const { account, payments } = await owingApril();
    const form = { amountCents: 4000, method: 'cash', onceKey: crypto.randomUUID() };
    await stack.failSupabase({ answer: 'out-of-cpu', path: payments, afterWork: true });
    expect((await admin.post(payments, form)).status).toBeGreaterThanOrEqual(500);
    expect(await admin.post(payments, { ...form, amountCents: 4500 })).toMatchObject({
      status: 409,
      body: { code: 'already_recorded', message: expect.stringContaining('$40.00') },
    });
    expect((await admin.post(payments, form)).status).toBe(201);
    expect(await account.balance()).toBe(500);
  });

  test("is refused with a half-typed date, and questioned with last year's", async () => {
    const { payments } = await owingApril();
    const preview = (receivedOn: string) =>
      admin.post(previewPath(payments), { amountCents: 4500, method: 'cash', receivedOn });
    for (const halfTyped of ['0002-04-01', '0202-04-01', day('04'), '4/1/2']) {
      expect((await preview(halfTyped)).body.fields, halfTyped).toHaveProperty('receivedOn');
    }
    const lastYear = `${Number(day('').slice(0, 4)) - 1}-04-01`;
    expect((await preview(lastYear)).body.questions).toEqual([
      expect.stringMatching(/is 36\d days ago/),
    ]);
    expect((await preview(day('03-30'))).body.questions).toEqual([]);
  });

  test('that two people record at once counts once, unless it is said to be another', async () => {
    const { account, payments } = await owingApril();
    // Each has looked for the check before either has stored it, unless the lock keeps them apart.
    const mend = await beforeEachEntry(account.id, 'perform pg_sleep(0.5)');
    const check = (reference: string) => ({ amountCents: 4500, method: 'check', reference });
    const answers = await Promise.all(
      ['1042', '#01042'].map((typed) => admin.post(payments, check(typed))),
    );
    await mend();
    expect(answers.map(({ body }) => body.code ?? 'recorded').sort()).toEqual([
      'recorded',
      'same_check',
    ]);
    expect(await account.balance()).toBe(0);

    const unnumbered = await admin.post(previewPath(payments), check(''));
    expect(unnumbered.body.questions).toEqual([
      expect.stringContaining('Is this another payment?'),
    ]);
    await account.pay(4500, { reference: '1042', isAnotherCheck: true });
    expect(await account.balance()).toBe(-4500);
  });
});

describe('a reversal', () => {
  test("reopens what was paid, and leaves past days and that month's receipts as they were", async () => {
    const home = await owingApril();
    const { account } = home;
    const { id } = await account.pay(10000);
    await goTo('05-01');
    await goTo('05-03');
    const path = `/api/admin/payments/${id}/reverse`;
    const { notes } = await account.confirm('POST', path, { reason: 'bounced' });
    expect(notes).toEqual(['Late fees of $25.00 go on the next statement.']);
    await admin.post(path, { reason: 'bounced' });

    expect(await account.ledger()).toEqual([
      '04-01 invoice 4500',
      '04-01 payment -10000',
      '05-01 invoice 4500',
      '05-03 reversal bounced 10000',
    ]);
    expect(await account.open()).toEqual([4500, 4500]);
    const days = ['03-31', '04-01', '04-30', '05-02', '05-03'];
    expect(await Promise.all(days.map(account.balance))).toEqual([0, -5500, -5500, -1000, 9000]);
    expect((await receivedIn('04')).checkCents).toBe(10000);
    expect((await receivedIn('05')).checkCents).toBe(-10000);
    expect(await home.mail(/^Your payment of \$100.00 was returned unpaid/)).toHaveLength(1);
  });

  test('of a slip is on the next statement, whose figures add up', async () => {
    const { account, mail } = await owingApril();
    const { id } = await account.pay(5400);
    await account.confirm('DELETE', `/api/admin/payments/${id}`);
    await account.pay(4000);
    await goTo('05-01');
    const statement = await admin.get(
      `/api/admin/statements/${(await account.statements())[1]?.id}`,
    );
    expect(statement.body).toMatchObject({
      lastStatementCents: 4500,
      activity: [{ amountCents: -5400 }, { amountCents: 5400 }, { amountCents: -4000 }],
      previousBalanceCents: 500,
      newChargesCents: 7000,
      totalDueCents: 7500,
    });
    expect(await mail(/^A correction of \$54.00/)).toHaveLength(1);
  });
});

describe('a credit', () => {
  test('counts at once, is no money received, and can be taken back', async () => {
    const { account, mail } = await owingApril();
    const form = { amountCents: 6000, description: 'Storm' };
    const { answer } = await account.confirm('POST', `${account.path}/credits`, form);
    expect([await account.open(), await account.balance()]).toEqual([[0], -1500]);
    expect((await receivedIn('04')).totalCents).toBe(0);
    await account.confirm('POST', `/api/admin/credits/${answer.id}/reverse`);
    expect(await account.open()).toEqual([4500]);
    expect(await mail(/^A (credit|correction) of \$60.00/)).toHaveLength(2);
  });

  test('that writes off is no more than is owed', async () => {
    const { account, mail } = await owingApril();
    await account.pay(1500);
    const [path, description] = [`${account.path}/write-offs`, 'Moved away'];
    const tooMuch = await admin.post(path, { amountCents: 3001, description });
    expect(tooMuch.body.fields.amountCents).toContain('$30.00');
    await account.confirm('POST', path, { amountCents: 3000, description });
    await goTo('04-08');
    expect(await account.read()).toMatchObject({ balanceCents: 0, waitingCharges: [] });
    expect(await mail(/^\$30.00 is no longer owed/)).toHaveLength(1);
  });
});

describe('voiding', () => {
  test('takes the late fee along, tells the customer, and counts for nothing in the export', async () => {
    const { account, mail, invoicePath } = await owingApril();
    await goTo('04-08');
    await account.confirm('POST', `${invoicePath}/void`);
    expect(await account.read()).toMatchObject({ balanceCents: 0, waitingCharges: [] });
    expect(await account.balance('04-07')).toBe(4500);
    expect(await mail(/^We have voided an invoice/)).toHaveLength(1);
    const { body } = await admin.get(`/api/admin/export/invoices.csv?from=${day('04-01')}`);
    const [, ...rows] = Papa.parse<string[]>(body, { skipEmptyLines: true }).data;
    expect(rows.map((row) => row.slice(5, 8))).toEqual([['0.00', '0.00', 'void']]);
  });

  test('gives a credit back to the customer, but not what was written off or refunded', async () => {
    const { account, invoicePath } = await owingApril();
    await admin.post(`${account.path}/credits`, { amountCents: 500, description: 'Storm' });
    await admin.post(`${account.path}/write-offs`, { amountCents: 1000, description: 'Sample' });
    const { id } = await account.pay(2000);
    await account.confirm('POST', `/api/admin/payments/${id}/refund`, { amountCents: 2000 });
    await account.confirm('POST', `${invoicePath}/void`);
    expect([await account.history(), await account.balance()]).toEqual([['04-01 4500 void'], -500]);
  });

  test('does not credit a freed month a second time', async () => {
    const home = await owingApril();
    const { account } = home;
    await account.setTerms({ cycleMonths: 3, chargesLateFees: false });
    const { id } = await account.pay(18000);
    await goTo('05-01');
    await home.hold('07-01', '07-31');
    await admin.delete(`/api/admin/payments/${id}`);
    await account.confirm('POST', `/api/admin/invoices/${(await home.invoices())[1]?.id}/void`);
    expect([await account.open(), await account.balance()]).toEqual([[4500, 0], 4500]);
  });
});

test('"Mark Settled" is in the receipts, as money in or out', async () => {
  const home = await byInvoice();
  await home.setStatus('cancelled');
  for (const [cents, method] of [
    [4000, 'cash'],
    [-1500, 'check'],
  ] as const) {
    const { id } = await home.addCharge(cents);
    await home.account.confirm('POST', `/api/admin/charges/${id}/settle`, { method });
  }
  expect(await receivedIn('03')).toMatchObject({ cashCents: 4000, checkCents: -1500 });
  expect(await home.account.read()).toMatchObject({ balanceCents: 0, waitingCharges: [] });
  expect(await home.mail(/^A (charge|credit) of .* for your next statement/)).toHaveLength(2);
});

test("a change of the contact's name leaves old invoices and statements as they were addressed", async () => {
  const home = await owingApril();
  const { version } = await home.record();
  await admin.patch(`${home.path}/contact`, { firstName: 'Buyer', lastName: 'Sample', version });
  await goTo('05-01');
  const names = [`Marva ${home.lastName}`, 'Buyer Sample'];
  expect((await home.invoices()).map(({ billTo }) => billTo.name)).toEqual(names);
  const [april] = await home.account.statements();
  expect((await admin.get(`/api/admin/statements/${april?.id}`)).body.billTo.name).toBe(names[0]);
});

test('a check that bounces after part of it was handed back is owed whole', async () => {
  const { account } = await owingApril();
  const check = await account.pay(48000);
  const path = `/api/admin/payments/${check.id}`;
  await account.confirm('POST', `${path}/refund`, { amountCents: 43500 });
  await account.confirm('POST', `${path}/reverse`, { reason: 'bounced' });
  expect(await account.balance()).toBe(48000);
  expect((await receivedIn('04')).checkCents).toBe(-43500);

  await account.pay(48000);
  expect((await account.entries()).map(({ openCents }) => openCents)).toEqual([0, 0, 0, 0, 0]);
});

test.each([
  ['written off', 54000, 0],
  ['written off in part', 9000, 9000],
])(
  'months that were %s are not credited again when a notice frees them',
  async (_, cents, owed) => {
    const home = await byInvoice();
    const { account } = home;
    await account.setTerms({ cycleMonths: 12 });
    await goTo('04-01');
    await goTo('04-03');
    await account.confirm('POST', `${account.path}/write-offs`, {
      amountCents: cents,
      description: 'Gone',
    });
    await account.confirm('POST', `${home.path}/notice`, {});
    expect(await account.balance()).toBe(owed);
  },
);

test('the three months that docs/billing.md follows', async () => {
  const { account } = await byInvoice({ address: 'Hill House' });
  const { body: added } = await admin.post('/api/admin/subscriptions', {
    ...(await stack.signupForm({ address: 'Beach Villa' })),
    planIds: [await planId('standard')],
    billFromNextMonth: true,
    accountId: account.id,
  });
  const villa = await subscriptionOf(added);

  await goTo('04-01');
  await goTo('04-04');
  await account.pay(10000);
  await goTo('04-18');
  await villa.addCharge(4000);
  const fee = (await account.read()).waitingCharges.find(({ kind }) => kind === 'late-fee');
  await goTo('05-01');
  await goTo('05-02');
  await admin.post(`/api/admin/charges/${fee?.id}/waive`);
  await goTo('05-05');
  const check = await account.pay(30000);
  await goTo('05-20');
  await villa.hold('06-01', '06-30');
  await goTo('06-01');
  await goTo('06-03');
  await admin.post(`/api/admin/payments/${check.id}/reverse`, { reason: 'bounced' });
  await goTo('06-05');
  await account.pay(22500);
  await goTo('06-08');

  expect((await account.entries()).map(({ balanceCents }) => balanceCents / 100)).toEqual([
    45, 120, 20, 90, 205, 180, -120, -75, 225, 0,
  ]);
  expect((await account.read()).nextStatement?.totalCents).toBe(14500);
  expect((await receivedIn('05')).totalCents).toBe(30000);
  expect((await receivedIn('06')).totalCents).toBe(-7500);
});
