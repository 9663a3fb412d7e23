import { firstOfMonth } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, FAILED_ON_PURPOSE, failNext, figures, press } from '../../support/screen.ts';
import type { TestStack } from '../../support/stack.ts';
import { uniqueEmail } from '../../support/unique.ts';

// On the 1st a new property is billed a whole month at once. The tests that move the clock are last.
test.use({ ownStack: { scheduler: false, now: '2027-03-01T14:00:00Z' } });

/** Billed by invoice, with $40 a month for each address, and this month not yet paid. */
async function newAccount(stack: TestStack, addresses: string[], email = uniqueEmail()) {
  const admin = await stack.admin();
  const [plan] = await stack.sql(`select id from pricing_plans where key = 'basic'`);
  const villas = [];
  for (const address of addresses) {
    const { body } = await admin.post('/api/admin/subscriptions', {
      firstName: 'Nadia',
      lastName: 'Sample',
      email,
      address,
      planIds: [plan.id],
      monthlyPrice: '40',
      startDate: await stack.today(),
      accountId: villas[0]?.accountId,
    });
    villas.push(body);
  }
  return { admin, email, villas, id: villas[0].accountId, number: villas[0].accountNumber };
}

async function goToNextFirst(stack: TestStack) {
  const first = firstOfMonth(await stack.today(), 1);
  await stack.advanceClock(`${first}T18:00:00Z`);
  await stack.runJobs();
}

test('a customer changes plans, gives notice and withdraws it', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE);
  const { email, address } = await stack.paidSignup();
  await openAs(page, await stack.signIn(email), '/customer/billing');
  const summary = card(page, 'Billing & Payments');
  const notice = card(page, 'Ending Service');
  const dialog = page.getByRole('dialog');
  await expect(card(page, 'Your Balance')).toContainText('$0.00Nothing to pay');
  await expect(page.getByRole('button', { name: 'Pay Now' })).toBeHidden();
  await expect(summary).toContainText(/Visa ending in 4242.*Next statement, Apr 1, 2027\$47\.55/s);
  await expectAccessible(page);

  await press(page, 'Give Notice');
  await expect(dialog).toHaveAccessibleDescription(address);
  await expect(figures(page)).toContainText('March 31, 2027');
  await failNext(page, 'POST', /api\/customer\/notice/, 'The server did not answer.');
  await press(dialog, 'Give Notice');
  await expect(dialog.getByRole('alert')).toHaveText('The server did not answer.');
  await expectAccessible(page);
  await press(dialog, 'Give Notice');
  await expect(notice).toContainText(/Notice given.*March 31, 2027.*Nothing more will be billed/);
  await expect(summary).not.toContainText('Next statement');
  await press(notice, 'Withdraw Notice');
  await expect(figures(page)).toContainText('$47.55');
  await press(dialog, 'Withdraw Notice');
  await expect(summary).toContainText('Apr 1, 2027$47.55');

  await press(page, 'Change Plans');
  await dialog.getByLabel('Basic Plan').uncheck();
  await press(dialog, 'Save Plans');
  await expect(dialog.getByRole('alert')).toHaveText('You must select at least one plan');
  await dialog.getByLabel('Standard Plan').check();
  await expect(figures(page)).toContainText('$79.05');
  await expectAccessible(page);
  await press(dialog, 'Save Plans');
  await expect(card(page, 'Plans')).toContainText(
    'Basic Plan$45.00From April 1, 2027Standard Plan$75.00',
  );
  await expect(summary).toContainText('Apr 1, 2027$79.05');
});

test('a customer is told that a card is saved only once it is, and warned before it expires', async ({
  page,
  stack,
}) => {
  const { email, admin, id } = await newAccount(stack, ['Villa Rosa']);
  await openAs(page, await stack.signIn(email), '/customer/dashboard?card=saved');
  await expect(page.getByText('We have no card for this account yet')).toBeVisible();
  await expect(page).toHaveURL('/customer/dashboard');
  const summary = card(page, 'Billing & Payments');
  await expect(summary).toContainText('A card fee of 5% + $0.30 is added to each.');
  await press(summary, 'Manage Billing');
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByText('Your card is saved')).toBeVisible();
  await expect(summary).toContainText(/Visa ending in 4242.*\$42\.30/s);
  await page.reload();
  await expect(summary).toContainText('Visa ending in 4242');
  await expect(page.getByText('Your card is saved')).toBeHidden();

  const { body: account } = await admin.get(`/api/admin/accounts/${id}`);
  const cards = await stack.stripe.dashboard.customers.listPaymentMethods(account.stripeCustomerId);
  await stack.stripe.reissueCard(cards.data[0]!.id, { exp_month: 3, exp_year: 2027 });
  await stack.stripe.flushWebhooks();
  await page.reload();
  await expect(page.getByText('Your card ending in 4242 expires on March 31, 2027')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Change Card');
  await expect(page).toHaveURL(/_local\/stripe\/portal/);

  await openAs(page, admin, `/admin/accounts/${id}`);
  await press(page, 'Bill by Invoice');
  await press(page.getByRole('dialog'), 'Bill by Invoice');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('/customer/dashboard');
  await expect(summary).toContainText(/Invoice, in cash or by check.*\$40\.00/);
  await expect(page.getByText('Your card ending')).toBeHidden();
});

test('a former owner still sees their account, and can pay it', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  const { email, admin, villas } = await newAccount(stack, ['Villa Vendida']);
  const seller = await stack.signIn(email);
  const moved = await admin.post(`/api/admin/subscriptions/${villas[0].id}/move`, {
    from: await stack.today(),
    owner: { firstName: 'Omar', lastName: 'Sample', email: uniqueEmail() },
  });
  expect(moved.status).toBe(200);
  await openAs(page, seller, '/customer/dashboard');
  await expect(page.getByText('No property is on this account')).toBeVisible();
  await expect(card(page, 'Your Balance')).toContainText(/\$40\.00.*Pay Now/);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Overview', 'Billing']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Statements' }).click();
  await expect(card(page, 'Statements').getByRole('listitem')).toHaveCount(1);
  await expect(card(page, 'Plans')).toBeHidden();
});

test('a tenant sees their pickups, and no money or button that would be refused', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 403/);
  const { admin, id } = await newAccount(stack, ['Main House']);
  const [plan] = await stack.sql(`select id from pricing_plans where key = 'basic'`);
  const tenant = {
    firstName: 'Tess',
    lastName: 'Sample',
    email: uniqueEmail(),
    address: 'Cottage',
  };
  await admin.post('/api/admin/subscriptions', {
    ...tenant,
    planIds: [plan.id],
    startDate: await stack.today(),
    accountId: id,
  });
  await openAs(page, await stack.signIn(tenant.email), '/customer/dashboard');
  await expect(card(page, 'Service Address')).toContainText('Cottage');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Overview',
    'Pickups',
    'Requests',
  ]);
  await expect(page.getByRole('main')).not.toContainText(/\$|Billing|Main House/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Pickups', exact: true }).click();
  await expect(card(page, 'Going Away?')).toContainText('ask whoever pays');
  await expect(card(page, 'Going Away?').getByRole('button')).toHaveCount(0);
  await page.goto('/customer/billing');
  await expect(page.getByRole('main')).toContainText('There are no bills of yours');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a manager of three villas gets one statement, keeps their place, and pays it all', async ({
  page,
  stack,
}) => {
  const { email, villas, number } = await newAccount(stack, [
    'Villa Rosa',
    'Villa Azul',
    'Villa Verde',
  ]);
  const home = await newAccount(stack, ['9 Contant'], email);
  await goToNextFirst(stack);
  const azul = `subscriptionId=${villas[1].id}`;
  const balance = card(page, 'Your Balance');
  await page.setViewportSize({ width: 390, height: 750 });
  await openAs(page, await stack.signIn(email), `/customer/dashboard?${azul}`);
  // Two months of three villas, and one late fee between them.
  await expect(balance).toContainText(/\$265\.00\$120\.00 overdue, for the whole account/);
  await expect(page.getByText('$40.00 is overdue on another account')).toBeVisible();
  await expect(card(page, 'Properties').getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Billing', exact: true }).click();
  await expect(page).toHaveURL(`/customer/billing?${azul}`);
  await expect(card(page, 'Invoices and Payments').getByRole('listitem')).toHaveCount(6);
  await expectAccessible(page);
  await card(page, 'Statements').getByRole('link', { name: 'April 1, 2027' }).click();
  await expect(page.getByRole('article').getByRole('heading', { name: /^Villa/ })).toHaveCount(3);
  await expect(page.getByRole('article')).toContainText('Total due$265.00');
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button').or(page.getByRole('link'))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('link', { name: 'Back to Billing' }).click();
  await expect(page).toHaveURL(`/customer/billing?${azul}`);

  await press(balance, 'Pay Now');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toHaveAccessibleDescription(`Account ${number}, Nadia Sample`);
  await expect(dialog).toContainText('Balance$265.00Card processing fee$12.30Total by card$277.30');
  await expectAccessible(page);
  await press(dialog, 'Pay $277.30 by Card');
  await press(page, 'Pay $277.30');
  await expect(page.getByText('Your payment has arrived')).toBeVisible();
  await expect(balance).toContainText('$0.00Nothing to pay');
  await expect(page).toHaveURL(`/customer/billing?${azul}`);

  await page.getByRole('combobox', { name: 'Account' }).selectOption(home.id);
  await expect(balance).toContainText('$105.00');
  await expect(page.getByText('Service at 9 Contant')).toBeVisible();
  await expect(page.getByText('Your payment has arrived')).toBeHidden();
});

test("someone pays from a statement's mail without signing in, after a check has changed the amount", async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 40[49]/);
  const { email, admin, id, number } = await newAccount(stack, ['Villa Rosa']);
  await stack.runJobs();
  const link = /http[^\s"]+\/pay\/[\w-]+/.exec(
    (await stack.inbox(email)).map(({ text }) => text).join('\n'),
  )![0];
  expect((await page.goto(link))?.headers()['x-robots-tag']).toBe('noindex');
  await expect(card(page, `Account ${number}`)).toContainText('Card processing fee$2.30');
  await expect(page.getByRole('main')).not.toContainText(/Nadia|Rosa/);
  await expectAccessible(page);

  await admin.post(`/api/admin/accounts/${id}/payments`, { amountCents: 2000, method: 'check' });
  await press(page, 'Pay $42.30 by Card');
  await expect(page.getByRole('alert')).toContainText(
    'Nothing was charged: the amount has changed',
  );
  await press(page, 'Pay $21.30 by Card');
  await page.getByRole('link', { name: 'Cancel and go back' }).click();
  await press(page, 'Pay $21.30 by Card');
  await press(page, 'Pay $21.30');
  await expect(page.getByText('Your payment has arrived')).toBeVisible();
  await expectAccessible(page);
  expect((await admin.get(`/api/admin/accounts/${id}`)).body.balanceCents).toBe(0);

  await page.reload();
  await expect(page.getByText('There is nothing to pay')).toBeVisible();
  for (const broken of [link.slice(0, -3), `/pay/${crypto.randomUUID()}`]) {
    await page.goto(broken);
    await expect(page.getByRole('alert')).toContainText('This link does not work');
  }
});

test('a declined card is told at once, and called overdue only after the days of grace', async ({
  page,
  stack,
}) => {
  const { id, email } = await stack.paidSignup();
  const { body: subscription } = await (await stack.admin()).get(`/api/subscriptions/${id}`);
  await stack.stripe.declineCards(subscription.stripeCustomerId);
  await goToNextFirst(stack);
  await openAs(page, await stack.signIn(email), '/customer/dashboard');
  await expect(page.getByText('Your card ending in 4242 could not be charged')).toBeVisible();
  await expect(card(page, 'Your Balance')).toContainText('$47.55Due');
  await expect(page.getByRole('main')).not.toContainText(/overdue/i);
  await expectAccessible(page);

  await stack.stripe.declineCards(subscription.stripeCustomerId, 'stolen_card');
  await stack.advanceClock(`${(await stack.today()).slice(0, 8)}08T18:00:00Z`);
  await stack.runJobs();
  await page.reload();
  await expect(page.getByText('Your card ending in 4242 was refused')).toBeVisible();
  await expect(card(page, 'Your Balance')).toContainText('$47.55 overdue');
  await press(page, 'Pay Now');
  await expect(page.getByRole('dialog')).toContainText('Balance$47.55Total by card$47.55');
});
