import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, choose, figures, fillIn, press, toastOn } from '../../support/screen.ts';
import type { TestStack } from '../../support/stack.ts';
import { unique } from '../../support/unique.ts';

// On the 1st a new property is billed a whole month at once. The test that moves the clock is last.
test.use({ ownStack: { scheduler: false, now: '2027-03-01T14:00:00Z' } });

/** Billed by invoice, with $40 a month for each address, and March not yet paid. */
async function newAccount(stack: TestStack, addresses = ['Villa Rosa']) {
  const admin = await stack.admin();
  const [plan] = await stack.sql(`select id from pricing_plans where key = 'basic'`);
  const lastName = unique('Sample');
  let accountId;
  for (const address of addresses) {
    const { body } = await admin.post('/api/admin/subscriptions', {
      firstName: 'Nadia',
      lastName,
      address,
      planIds: [plan.id],
      monthlyPrice: '40',
      startDate: '2027-03-01',
      accountId,
    });
    accountId = body.accountId;
  }
  const page = `/admin/accounts/${accountId}`;
  return { admin, name: `Nadia ${lastName}`, lastName, page, api: `/api${page}` };
}

test('a $480 check on a $40 invoice leaves money on account, until it bounces', async ({
  page,
  stack,
}) => {
  const account = await newAccount(stack);
  await openAs(page, account.admin, '/admin/accounts');
  await page.getByLabel('Search accounts').fill(account.lastName);
  await expect(page.getByText('1 account', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: account.name }).click();
  const dialog = page.getByRole('dialog');

  await press(page, 'Record Payment');
  await fillIn(dialog, { 'Amount ($)': '480', 'Reference (optional)': '1043' });
  await expect(figures(page)).toContainText(/Balance\$40\.00 →becomes \$440\.00 on account/);
  await expectAccessible(page);
  await press(dialog, 'Record Payment');
  await expect(card(page, 'Balance')).toContainText('Money on account$440.00');
  await expectAccessible(page);

  await choose(page, /^Correct .*1043/, 'Reverse');
  await dialog.getByLabel('The check bounced').check();
  await expect(figures(page)).toContainText('$440.00 on account →becomes $40.00');
  await expectAccessible(page);
  await press(dialog, 'Reverse Payment');
  await expect(card(page, 'Ledger').getByRole('listitem')).toHaveText([
    /\$480\.00Balance \$40\.00/,
    /1043.*-\$480\.00\$440\.00 on account/,
    /Invoice.*\$40\.00 left to pay/,
  ]);
});

test('figures that change under an open dialog are shown again, and nothing is done', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const account = await newAccount(stack);
  await openAs(page, account.admin, account.page);
  const dialog = page.getByRole('dialog');
  await press(page, 'Write Off');
  await fillIn(dialog, { 'Amount ($)': '10', Reason: 'Left the island' });
  await expect(figures(page)).toContainText('Balance$40.00 →becomes $30.00');

  await account.admin.post(`${account.api}/payments`, { amountCents: 2500, method: 'cash' });
  await press(dialog, 'Write Off');
  await expect(dialog.getByRole('alert')).toContainText('Nothing was done');
  await expect(figures(page)).toContainText('Balance$15.00 →becomes $5.00');
  expect((await account.admin.get(account.api)).body.balanceCents).toBe(1500);
  await expectAccessible(page);
  await press(dialog, 'Write Off');
  await expect(card(page, 'Balance')).toContainText('Owes$5.00');

  await choose(page, /^Correct .*Left the island/, 'Take Back');
  await press(dialog, 'Take Back');
  await expect(card(page, 'Balance')).toContainText('Owes$15.00');
});

test('Enter does not confirm an amount whose figures are not yet shown', async ({
  page,
  stack,
}) => {
  const account = await newAccount(stack);
  await openAs(page, account.admin, account.page);
  await press(page, 'Record Payment');
  await expect(figures(page)).toContainText('becomes $0.00');

  const amount = page.getByLabel('Amount ($)');
  const pressEnterFirst = (route) => amount.press('Enter').then(() => route.fallback());
  await page.route('**/api/preview/**', pressEnterFirst, { times: 1 });
  await amount.fill('15');
  await expect(figures(page)).toContainText('Balance$40.00 →becomes $25.00');
  expect((await account.admin.get(account.api)).body.balanceCents).toBe(4000);
});

test('a half-typed date, an old one, a lost answer and a check entered twice are all caught', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/, /status of 409/);
  const account = await newAccount(stack);
  await openAs(page, account.admin, account.page);
  const dialog = page.getByRole('dialog');
  const receivedOn = dialog.getByLabel('Received On');

  await press(page, 'Record Payment');
  await fillIn(dialog, { 'Reference (optional)': '77' });
  await receivedOn.pressSequentially('02');
  await press(dialog, 'Record Payment');
  await expect(dialog.getByRole('alert')).toHaveText('Finish the date, or clear it for today');

  await receivedOn.fill('2026-03-01');
  await press(dialog, 'Record Payment');
  await expect(dialog.getByRole('alert')).toHaveText('Answer this first');
  await expectAccessible(page);

  await receivedOn.fill('2027-03-01');
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route('**/payments?shown=*', lose, { times: 1 });
  await press(dialog, 'Record Payment');
  await expect(dialog.getByRole('alert')).toContainText('Check your connection');
  await fillIn(dialog, { 'Amount ($)': '45' });
  await expect(dialog.getByRole('alert')).toContainText('$40.00');
  await press(dialog, 'Cancel');
  await expect(card(page, 'Balance')).toContainText('Owes$0.00');

  await press(page, 'Record Payment');
  await fillIn(dialog, { 'Amount ($)': '40', 'Reference (optional)': '77' });
  await expect(dialog).toContainText(/check 77/i);
  await dialog.getByRole('checkbox').check();
  await press(dialog, 'Record Payment');
  await expect(card(page, 'Balance')).toContainText('Money on account$40.00');

  await choose(page, /^Correct .*77/, 'Refund');
  await expect(figures(page)).toContainText('$40.00 on account →becomes $0.00');
  await expectAccessible(page);
  await press(dialog, 'Record Refund');
  await expect(card(page, 'Balance')).toContainText('Owes$0.00');
});

test('two accounts are merged, and the old address leads to the one that is left', async ({
  page,
  stack,
}) => {
  const kept = await newAccount(stack);
  const other = await newAccount(stack, ['Sea Grape Cottage']);
  await openAs(page, kept.admin, kept.page);
  const dialog = page.getByRole('dialog');

  await press(page, 'Merge Accounts');
  await press(dialog, 'Merge');
  await expect(dialog.getByRole('alert')).toHaveText('Choose at least one account');
  await dialog.getByLabel('Search accounts').fill(other.lastName);
  await dialog.getByLabel(other.name).check();
  await expect(figures(page)).toContainText(/becomes \$80\.00.*April 1, 2027\$80\.00/);
  await expectAccessible(page);
  await press(dialog, 'Merge');
  await expect(card(page, 'Properties').getByRole('listitem')).toHaveCount(2);

  await page.goto(other.page);
  await expect(page).toHaveURL(kept.page);
  await expect(card(page, 'Balance')).toContainText('Owes$80.00');
});

test('a property moves to its buyer from a date, and the move can be withdrawn', async ({
  page,
  stack,
}) => {
  const account = await newAccount(stack, ['Villa Rosa', 'Villa Azul']);
  await openAs(page, account.admin, account.page);
  const dialog = page.getByRole('dialog');

  await choose(page, 'More for Villa Azul', 'Move to a New Owner');
  await fillIn(dialog, { From: '2027-04-01', 'First Name': 'Omar', 'Last Name': 'Sample' });
  await expect(figures(page)).toContainText('April 1, 2027$40.00');
  await expectAccessible(page);
  await press(dialog, 'Move Property');
  await expect(card(page, 'Properties')).toContainText('New owner from Apr 1, 2027');
  await expect(card(page, 'Balance')).toContainText('Next statement$40.00');

  await choose(page, 'More for Villa Azul', 'Withdraw the Move');
  await press(dialog, 'Withdraw Move');
  await expect(card(page, 'Balance')).toContainText('Next statement$80.00');

  const buyer = await newAccount(stack);
  await choose(page, 'More for Villa Azul', 'Move to a New Owner');
  await fillIn(dialog, { From: '2027-03-01' });
  await dialog.getByLabel('Has an account').check();
  await press(dialog, 'Move Property');
  await expect(dialog.getByRole('alert')).toHaveText('Choose an account');
  await dialog.getByLabel('Search accounts').fill(buyer.lastName);
  await dialog.getByLabel(buyer.name).check();
  await press(dialog, 'Move Property');
  await expect(card(page, 'Properties').getByRole('listitem')).toHaveCount(1);
  await expect(card(page, 'Balance')).toContainText(/Owes\$80\.00.*Next statement\$40\.00/);
});

test('a customer who is added by hand can join an account', async ({ page, stack }) => {
  const account = await newAccount(stack);
  await openAs(page, account.admin, '/admin/accounts');
  const dialog = page.getByRole('dialog');
  await press(page, 'Add Customer');
  await dialog.getByText('Put it on an existing account').click();
  await dialog.getByLabel('Search accounts').fill(account.lastName);
  await dialog.getByLabel(account.name).check();
  await fillIn(dialog, { 'First Name': 'Ivan', Address: 'Villa Lima' });
  await dialog.getByLabel('Basic Plan').check();
  await expectAccessible(page);
  await press(dialog, 'Add Customer');
  await expect(card(page, 'Billing')).toContainText(account.name);
});

test('a card payment is refunded in part, and a dispute stops charges until they are resumed', async ({
  page,
  stack,
}) => {
  const admin = await stack.admin();
  const dialog = page.getByRole('dialog');
  const { id } = await stack.paidSignup();
  await openAs(page, admin, `/admin/subscriptions/${id}`);
  await card(page, 'Billing').getByRole('link').click();
  await expect(card(page, 'Way of Paying')).toContainText(
    /Visa ending in 4242Good through.*Agreed to card charges on Mar 1, 2027/,
  );
  await choose(page, /^Correct Card payment/, 'Refund');
  await fillIn(dialog, { 'Amount ($)': '10' });
  await expect(figures(page)).toContainText('$10.00 goes back to the card.');
  await press(dialog, 'Refund to Card');
  await expect(card(page, 'Ledger').getByRole('listitem').first()).toContainText(
    /Refunded.*\$10\.00Balance \$0\.00/,
  );

  const disputed = await stack.signUp();
  await stack.pay(disputed.checkoutUrl, '4000000000000259');
  await page.goto('/admin');
  const warning = page.getByRole('alert').filter({ hasText: 'Billing needs a look' });
  await expect(warning).toContainText('$47.55 is disputed');
  await expectAccessible(page);
  await warning.getByRole('link', { name: disputed.lastName }).click();
  await expect(card(page, 'Way of Paying')).toContainText('Automatic charges are stopped');
  await expectAccessible(page);
  await press(card(page, 'Needs a Look'), 'Dismiss');
  await press(dialog, 'Dismiss');
  await expect(card(page, 'Needs a Look')).toBeHidden();
  await press(page, 'Resume');
  await expect(figures(page)).toContainText('$47.55');
  await expectAccessible(page);
  await press(dialog, 'Resume Charges');
  await expect(toastOn(page)).toContainText('Charges Resumed');

  await page.goto('/admin/history');
  await expect(page.getByText('Card payment disputed').first()).toBeVisible();
  await expect(page.getByText('Card charges stopped: yes → no')).toBeVisible();
  await expectAccessible(page);
});

test("a manager's villas share one statement, one check and one late fee", async ({
  page,
  stack,
}) => {
  const account = await newAccount(stack, ['Villa Rosa', 'Villa Azul']);
  await openAs(page, account.admin, account.page);
  const dialog = page.getByRole('dialog');

  await press(page, 'Add Property');
  await expect(dialog.getByLabel('First Name')).toHaveValue('Nadia');
  await fillIn(dialog, { Address: 'Villa Verde' });
  await dialog.getByLabel('Basic Plan').check();
  await press(dialog, 'Add Property');
  await card(page, 'Billing').getByRole('link', { name: account.name }).click();

  await press(page, 'Edit Account');
  await fillIn(dialog, { Name: 'Sample Villas', 'Mailing Address (optional)': 'PO Box 12' });
  await expect(figures(page)).toContainText('April 1, 2027$125.00');
  await expectAccessible(page);
  await press(dialog, 'Save');
  await expect(toastOn(page)).toContainText('Account Updated');

  await press(page, 'Record Payment');
  await fillIn(dialog, { 'Amount ($)': '45' });
  await dialog.getByLabel('Invoices that I choose').check();
  await dialog.getByLabel('Villa Verde').check();
  await expect(figures(page)).toContainText(
    /Left to payInvoice \d+\$45\.00 →becomes \$0\.00Villa Verde/,
  );
  await fillIn(dialog, { 'Amount ($)': '125' });
  await press(dialog, 'Record Payment');
  await expect(card(page, 'Balance')).toContainText('Owes$0.00');

  for (const day of ['2027-04-01', '2027-04-03']) {
    await stack.advanceClock(`${day}T14:00:00Z`);
    await stack.runJobs();
  }
  await openAs(page, await stack.admin(), account.page);
  await expect(card(page, 'Balance')).toContainText('Owes$125.003 open invoices');
  await stack.advanceClock('2027-04-08T14:00:00Z');
  await stack.runJobs();
  await openAs(page, await stack.admin(), account.page);
  await expect(card(page, 'Balance')).toContainText('$125.00 overdue');
  await expect(card(page, 'Waiting Charges').getByRole('listitem')).toHaveText([/\$25\.00/]);
  await fillIn(page, { 'Balance on a past day': '2027-03-31' });
  await expect(card(page, 'Ledger')).toContainText('$0.00 at the end of Mar 31, 2027');
  await expectAccessible(page);

  await card(page, 'Statements').getByRole('link', { name: 'April 1, 2027' }).click();
  const paper = page.getByRole('article');
  await expect(paper).toContainText(/Sample Villas\sPO Box 12/);
  await expect(paper.getByRole('heading', { name: /^Villa/ })).toHaveCount(3);
  await expect(paper).toContainText('Previous balance$0.00New charges$125.00Total due$125.00');
  await expectAccessible(page);
  const noted = page.waitForResponse('**/printed');
  await page.pdf();
  expect((await noted).ok()).toBe(true);
});
