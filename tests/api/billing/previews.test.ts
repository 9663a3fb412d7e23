import { describe, expect, test } from 'vitest';
import { previewPath } from '../../support/billing-office.ts';
import { billingStack } from '../../support/billing.ts';
import { fingerprint } from '../../support/fingerprint.ts';

const { stack, admin, day, goTo, jumpTo, byCard, byInvoice, planId, nextYear } =
  await billingStack();

const billsOf = ({ comingBills }) =>
  comingBills.map(({ date, totalCents }) => `${date.slice(5)} ${totalCents}`);

describe('a preview', () => {
  test('writes nothing, mails nothing and uses up no invoice number', async () => {
    const home = await byInvoice();
    await goTo('04-01');
    await home.addCharge(4000);
    const before = await fingerprint(stack);
    const { body } = await admin.post(previewPath(`${home.path}/invoice-charges`));
    expect(body).toMatchObject({ billedNow: { totalCents: 4000 }, balanceCents: 8500 });
    expect(await fingerprint(stack)).toEqual(before);

    await home.account.confirm('POST', `${home.path}/invoice-charges`);
    const [april, sofa] = await home.invoices();
    expect(sofa?.number).toBe(Number(april?.number) + 1);
  });

  test('counts the waiting charges, and says what the card pays now', async () => {
    const home = await byCard();
    await home.setStatus('paused');
    await goTo('04-16');
    await home.addCharge(4000);
    const preview = await home.account.confirm('PATCH', `/api/subscriptions/${home.id}`, {
      status: 'active',
    });
    expect(preview.billedNow?.totalCents).toBe(2393 + 4000);
    expect(await home.takenByStripe()).toEqual([2621, 6393]);
  });

  test('holds at 8:30 AM on the 1st, before any job has run', async () => {
    const home = await byCard();
    await jumpTo('04-01', '08:30');
    const plans = { planIds: [await planId('standard')] };
    const preview = await home.account.confirm('PUT', `${home.path}/plans`, plans);
    expect(preview.balanceBeforeCents).toBe(4755);
    expect(billsOf(preview)[0]).toBe('05-01 7905');
    await goTo('05-01');
    expect(await home.takenByStripe()).toEqual([2621, 4755, 7905]);
  });

  test('that was left open overnight does nothing, and gives the new figures', async () => {
    const home = await byInvoice();
    const path = `${home.path}/notice`;
    await jumpTo('03-15', '23:55');
    const { body: stale } = await admin.post(previewPath(path));
    expect(billsOf(stale)).toEqual(['04-01 2100']);
    await jumpTo('03-16', '00:05');
    const { status, body } = await admin.post(`${path}?shown=${stale.shown}`);
    expect([status, body.code]).toEqual([409, 'figures_changed']);
    expect(billsOf(body.preview)).toEqual(['04-01 2250']);
    expect((await home.record()).endDate).toBeNull();

    const confirm = () => admin.post(`${path}?shown=${body.preview.shown}`);
    expect((await confirm()).body.endDate).toBe(day('04-15'));
    // As when the answer was lost.
    expect((await confirm()).status).toBe(200);
  });

  test('that a colleague has overtaken does nothing', async () => {
    const { account } = await byInvoice();
    await goTo('04-01');
    const [path, form] = [`${account.path}/credits`, { amountCents: 4500, description: 'Storm' }];
    const { body: stale } = await admin.post(previewPath(path), form);
    await account.pay(4500);
    expect(await admin.post(`${path}?shown=${stale.shown}`, form)).toMatchObject({
      status: 409,
      body: { preview: { balanceCents: -4500 } },
    });
    expect(await account.balance()).toBe(0);
  });

  test('of a notice shows the full month that comes before the last part month', async () => {
    nextYear();
    await jumpTo('01-31');
    const home = await byInvoice();
    const customer = await stack.signIn(home.email);
    const preview = await home.account.confirm('POST', '/api/customer/notice', {}, customer);
    // 30 days on is 2 March or, in a leap year, the 1st.
    const lastPart = preview.answer.endDate === day('03-02') ? 290 : 145;
    expect(billsOf(preview)).toEqual(['02-01 4500', `03-01 ${lastPart}`]);
  });

  test('of Withdraw Notice and of End Hold shows what is charged', async () => {
    const home = await byCard();
    await admin.post(`${home.path}/notice`);
    await goTo('04-05');
    const withdrawn = await home.account.confirm('DELETE', `${home.path}/notice`);
    expect(withdrawn.notes).toContain('The card ending in 4242 is charged $25.50 today.');

    const { answer: hold } = await home.hold('04-20', '06-10');
    await goTo('05-10');
    const ended = await home.account.confirm('DELETE', `/api/admin/holds/${hold.id}`);
    expect(ended.billedNow?.totalCents).toBe(3384);
    expect(await home.takenByStripe()).toEqual([2621, 2235, 2550, 3384]);
  });

  test('of a hold gives the bills as they will be', async () => {
    const home = await byInvoice();
    await home.addCharge(4000);
    const partly = await home.hold('03-20', '04-10');
    expect(partly.notes[0]).toMatch(/^No whole month is held/);
    expect(billsOf(partly)).toEqual(['04-01 8500', '05-01 4500', '06-01 4500']);
    const wholly = await home.hold('04-11', '05-30');
    expect(wholly.notes[0]).toMatch(/^Nothing is billed at .* for April \d+\.$/);
    expect(billsOf(wholly)).toEqual(['05-01 8500', '06-01 4500', '07-01 4500']);
  });
});

test("a paused customer's extra shows in the portal and on the dashboard", async () => {
  const home = await byInvoice();
  await home.setStatus('paused');
  await home.addCharge(4000);
  const sofa = [{ description: 'Sofa', waitingCents: 4000 }];
  expect((await home.account.alerts()).strandedCharges).toMatchObject(sofa);
  const customer = await stack.signIn(home.email);
  expect((await customer.get('/api/customer/account')).body.waitingCharges).toMatchObject(sofa);
});

test('a plan change or a hold after the last day of service is refused', async () => {
  const home = await byInvoice();
  await admin.post(`${home.path}/notice`);
  await goTo('04-02');
  for (const answer of [
    await admin.put(`${home.path}/plans`, { planIds: [await planId('standard')] }),
    await admin.post(`${home.path}/holds`, { from: day('04-15'), to: day('04-20') }),
  ]) {
    expect(answer).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Service ends before then, on April 14') },
    });
  }
});

test('a hold over a whole month, entered on its 1st, settles that invoice and earns no late fee', async () => {
  const home = await byInvoice();
  await goTo('04-01');
  expect((await home.hold('04-01', '04-30')).creditedNow).toMatchObject([{ amountCents: -4500 }]);
  await goTo('05-01');
  expect(await home.history()).toEqual(['04-01 4500 paid', '05-01 4500 open']);
  expect(await home.mail(/for a month without service/)).toHaveLength(1);
});

test('a price that changed while the signup form was open is shown before it is stored', async () => {
  const plan = { name: 'Moving Plan', price: 31, features: ['Sample'] };
  const { body: created } = await admin.post('/api/pricing-plans', plan);
  const form = await stack.signupForm({ plans: ['moving'] });
  const quoted = await stack.visitor().get(`/api/quote?plans=moving&startDate=${form.startDate}`);
  expect(quoted.body).toMatchObject({ dueTodayCents: 1815, monthlyCents: 3285 });
  await admin.patch(`/api/pricing-plans/${created.id}`, { price: 62 });

  const send = (shown) => stack.visitor().post('/api/create-checkout', { ...form, shown });
  const refused = await send(quoted.body);
  expect(refused).toMatchObject({
    status: 409,
    body: { code: 'figures_changed', quote: { dueTodayCents: 3600, monthlyCents: 6540 } },
  });
  expect((await admin.get(`/api/subscriptions?q=${form.email}`)).body).toEqual([]);
  expect((await send(refused.body.quote)).status).toBe(200);
});
