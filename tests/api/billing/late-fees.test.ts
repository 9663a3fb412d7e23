import { expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

const { stack, admin, day, goTo, byInvoice, subscriptionOf, planId, changeFees } =
  await billingStack({ stripe: false });

async function added(more: object = {}) {
  const form = {
    ...(await stack.signupForm()),
    planIds: [await planId('basic')],
    billFromNextMonth: true,
  };
  return subscriptionOf((await admin.post('/api/admin/subscriptions', { ...form, ...more })).body);
}

async function imported() {
  const email = uniqueEmail();
  const file = `Name,Email,Address,Plan,Start date\nIda Sample,${email},${unique('1 Contant')},Basic,2020-01-01`;
  await admin.post('/api/admin/import', new Blob([file]));
  return subscriptionOf((await admin.get(`/api/subscriptions?q=${email}`)).body[0]);
}

test.each([
  ['waived and then the plan is paid', true],
  ['waived after the plan is paid', false],
])("May is paid late, and its fee on June's invoice is %s: all square", async (_, waivesFirst) => {
  await goTo('04-15');
  const home = await byInvoice();
  const { account } = home;
  await goTo('05-01');
  await goTo('05-10');
  await account.pay(4500);
  await goTo('06-01');
  expect(await account.open()).toEqual([0, 7000]);
  const [fee] = (await home.billing()).charges;
  const waive = () => account.confirm('POST', `/api/admin/charges/${fee?.id}/waive`);

  if (waivesFirst) await waive();
  await account.pay(4500);
  await goTo('06-08');
  // An unpaid late fee earns none of its own.
  expect(await account.waiting()).toEqual([]);
  if (!waivesFirst) await waive();

  await goTo('07-01');
  expect(await home.history()).toEqual(['05-01 4500 paid', '06-01 7000 paid', '07-01 4500 open']);
  expect(await home.mail(/^We have taken back a charge of \$25.00/)).toHaveLength(1);
});

test('a higher fee reaches only accounts opened since, however the others were opened', async () => {
  const signup = await subscriptionOf(await stack.signUp({ startDate: day('04-01') }));
  await signup.setStatus('active');
  const earlier = [signup, await added(), await imported()];
  await admin.post(`${earlier[2]?.account.path}/printed`);
  await changeFees({ lateFeeCents: 4000 });
  const homes = [...earlier, await added()];
  await goTo('04-01');
  await changeFees({ lateFeeCents: 5000 });
  await goTo('04-07');

  const printed = await Promise.all(homes.map((home) => home.invoices()));
  expect(printed.flat().map(({ lateFeeCents }) => lateFeeCents)).toEqual([2500, 2500, 2500, 4000]);
  const charged = await Promise.all(homes.map(({ account }) => account.waiting()));
  expect(charged).toEqual([[2500], [2500], [2500], [4000]]);
});

test('a lower fee reaches everyone, and an invoice keeps the one that it printed', async () => {
  const home = await byInvoice();
  await goTo('04-01');
  await changeFees({ lateFeeCents: 1000 });
  await goTo('05-01');
  expect(await home.invoices()).toMatchObject([
    { lateFeeCents: 2500, lateFrom: day('04-07') },
    { lateFeeCents: 1000, totalCents: 5500 },
  ]);
  expect((await home.mail(/^Invoice/))[1]?.text).toContain('a late fee of $10.00');
});

test('no fee falls before service has begun, and its days of grace are over', async () => {
  const { account } = await byInvoice({ startDate: day('04-20') });
  await goTo('04-01');
  await goTo('04-25');
  expect(await account.read()).toMatchObject({
    balanceCents: 1650,
    pastGraceCents: 0,
    waitingCharges: [],
  });
  await goTo('04-26');
  expect(await account.waiting()).toEqual([2500]);
});

test('an imported account earns no fee until it is invited', async () => {
  const home = await imported();
  await goTo('04-01');
  await goTo('04-08');
  await admin.post('/api/admin/invitations', { subscriptionId: home.id });
  await goTo('05-01');
  await goTo('05-08');
  expect([await home.open(), await home.account.waiting()]).toEqual([[4500, 4500], [2500]]);
});

test('a manager with 14 villas gets one statement, one mail and one late fee', async () => {
  const first = await added();
  const { account, email } = first;
  for (let count = 1; count < 14; count += 1) await added({ accountId: account.id, email });
  await goTo('04-01');
  expect(await account.statements()).toMatchObject([{ totalDueCents: 63000 }]);
  expect(await first.mail(/^Statement|^Invoice/)).toHaveLength(1);

  await goTo('04-09');
  await account.pay(63000);
  expect(await account.open()).toEqual(Array(14).fill(0));
  expect(await account.waiting()).toEqual([2500]);
  expect(await first.mail(/^A late fee|^Receipt/)).toHaveLength(2);
});

test('with 30 days to pay, an invoice is due on 1 May and overdue from the 7th', async () => {
  const home = await byInvoice();
  await home.account.setTerms({ dueDays: 30 });
  await goTo('04-01');
  const april = async () => (await home.invoices())[0];
  await goTo('05-01');
  expect(await april()).toMatchObject({ dueDate: day('05-01'), isOverdue: false });
  await goTo('05-06');
  expect(await april()).toMatchObject({ isOverdue: true, isPastGrace: false });
  expect(await home.account.waiting()).toEqual([]);
  await goTo('05-07');
  expect(await home.account.read()).toMatchObject({ pastGraceCents: 4500 });
  expect(await home.account.waiting()).toEqual([2500]);
});
