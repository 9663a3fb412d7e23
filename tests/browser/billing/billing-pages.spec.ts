import { firstOfMonth } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, FAILED_ON_PURPOSE, failNext, fillIn, press, toastOn } from '../../support/screen.ts';

// The tests that move the clock on from 15 March come last.
test.use({ ownStack: { scheduler: false, now: '2027-03-15T14:00:00Z' } });

test('a customer changes plans, gives notice and withdraws it', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE);
  const { email } = await stack.paidSignup();
  await openAs(page, await stack.signIn(email), '/customer/billing');
  const summary = card(page, 'Billing & Payments');
  const notice = card(page, 'Ending Service');
  const dialog = page.getByRole('dialog');
  await expect(summary).toContainText('Balance$0.00Nothing to payNext charge$47.55Apr 1, 2027');
  await expect(card(page, 'Invoices').getByRole('listitem')).toHaveText([
    /PaidMar 15, 2027\$26\.21/,
  ]);
  await expectAccessible(page);

  await press(page, 'Give Notice');
  await expect(dialog).toContainText(
    'Last day of serviceApril 14, 2027Last charge$22.35 on April 1, 2027',
  );
  await failNext(page, 'POST', /customer\/notice/, 'Stripe did not answer.');
  await press(dialog, 'Give Notice');
  await expect(dialog.getByRole('alert')).toHaveText('Stripe did not answer.');
  await expectAccessible(page);
  await press(dialog, 'Give Notice');
  await expect(notice).toContainText('Notice given');
  await expect(summary).toContainText('Next charge$22.35');
  await press(notice, 'Withdraw Notice');
  await expectAccessible(page);
  await press(dialog, 'Withdraw Notice');
  await expect(summary).toContainText('Next charge$47.55');

  await press(page, 'Change Plans');
  await dialog.getByLabel('Basic Plan').uncheck();
  await press(dialog, 'Save Plans');
  await expect(dialog.getByRole('alert')).toHaveText('You must select at least one plan');
  await dialog.getByLabel('Standard Plan').check();
  await expect(dialog).toContainText('$75.00 a month from April 1, 2027');
  await expectAccessible(page);
  await press(dialog, 'Save Plans');
  await expect(card(page, 'Plans')).toContainText(
    'Basic Plan$45.00From April 1, 2027Standard Plan$75.00',
  );
  await expect(summary).toContainText('Next charge$79.05');
});

test('a customer billed by invoice moves to a card, and the office moves them back', async ({
  page,
  stack,
}) => {
  const customer = await stack.newCustomer();
  await stack.sql(
    `insert into invoices (subscription_id, due_on, total_cents) values ($1, '2027-03-13', 4500)`,
    [customer.subscription.id],
  );
  await openAs(page, customer, '/customer/dashboard');
  const summary = card(page, 'Billing & Payments');
  await expect(summary).toContainText('A card fee of 5% + $0.30 is added each month.');
  await press(summary, 'Manage Billing');
  await expect(page).toHaveURL(/_local\/stripe/);
  await stack.pay(page.url());
  await page.goto('/customer/dashboard?card=saved');
  await expect(summary).toContainText(
    /Your card is saved.*Next charge\$47\.55Apr 1, 2027.*Visa ending in 4242/,
  );
  await expect(summary).toContainText('$45.00 overdue');
  await expect(summary).not.toContainText('could not be charged');
  await stack.sql(`update invoices set status = 'void' where subscription_id = $1`, [
    customer.subscription.id,
  ]);

  await openAs(page, await stack.admin(), `/admin/subscriptions/${customer.subscription.id}`);
  await press(page, 'Bill by Invoice');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Bill by Invoice');
  await expect(card(page, 'Billing')).toContainText(/Next charge\$45\.00.*Pays byInvoice/);
});

test('the office adds a charge and a credit, and settles what cancelling leaves over', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  const { id } = await stack.newSubscription();
  const admin = await stack.admin();
  await openAs(page, admin, `/admin/subscriptions/${id}`);
  const dialog = page.getByRole('dialog');

  await press(page, 'Add a charge or credit');
  await fillIn(dialog, { Description: 'Old fridge', 'Amount ($)': '$40' });
  await page.route('**/charges', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(dialog, 'Add to Next Invoice');
  await expect(dialog.getByRole('alert')).toContainText('Check your connection');
  await expectAccessible(page);
  await press(dialog, 'Add to Next Invoice');
  await press(page, 'Add a charge or credit');
  await dialog.getByLabel('Credit', { exact: true }).check();
  await fillIn(dialog, { Description: 'Our mistake', 'Amount ($)': '7,50' });
  await press(dialog, 'Add to Next Invoice');
  await expect(card(page, 'Charges and Credits').getByRole('listitem')).toHaveCount(2);
  await expect(card(page, 'Billing')).toContainText('Next charge$77.50');

  await press(page, 'Record Notice');
  await fillIn(dialog, { 'Received On': '2027-03-11' });
  await expect(dialog).toContainText('April 10, 2027');
  await expectAccessible(page);
  await press(dialog, 'Record Notice');
  await expect(card(page, 'Ending Service')).toContainText('Notice given');

  await page.getByRole('combobox', { name: 'Status' }).selectOption('Cancelled');
  await press(dialog, 'Cancel Subscription');
  await expect(card(page, 'Billing')).toContainText('Next chargeNone');
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await page.getByRole('link', { name: 'See which' }).click();
  const stranded = card(page, 'Left Off Every Invoice');
  await press(stranded.getByRole('listitem').filter({ hasText: 'is owed $7.50' }), 'Mark Settled');
  await expectAccessible(page);
  await press(dialog, 'Mark Settled');
  await expect(stranded.getByRole('listitem')).toHaveCount(1);
  await press(stranded, 'Invoice Now');
  await expectAccessible(page);
  await press(dialog, 'Invoice Now');
  await expect(stranded).toBeHidden();
  await expect(card(page, 'Invoices').getByRole('listitem').first()).toContainText('$40.00');

  const goodwill = { description: 'Goodwill', amountCents: -1500 };
  await admin.post(`/api/admin/subscriptions/${id}/charges`, goodwill);
  await page.reload();
  await expect(stranded).toContainText('is owed $15.00 · has $40.00 unpaid');
  await press(stranded, 'Deduct');
  await expectAccessible(page);
  await press(dialog, 'Deduct');
  await expect(card(page, 'Invoices').getByRole('listitem').first()).toContainText('$25.00');

  await card(page, 'Invoices').getByRole('link').first().click();
  await press(page, 'Void Invoice');
  await expectAccessible(page);
  await press(dialog, 'Void Invoice');
  await expect(page.getByRole('article')).toContainText('This invoice was voided.');
});

test('the office chases a late payer, records part of it, waives the fee and prints the invoice', async ({
  page,
  stack,
  newPage,
}) => {
  const customer = await stack.newCustomer();
  const name = `Marva ${customer.subscription.lastName}`;
  for (const day of ['2027-04-01', '2027-04-08']) {
    await stack.advanceClock(`${day}T14:00:00Z`);
    await stack.runJobs();
  }
  await openAs(page, await stack.admin(), '/admin');
  await page.getByRole('link', { name: 'See who' }).click();
  const overdue = card(page, 'Overdue').getByRole('listitem').filter({ hasText: name });
  await expect(overdue).toContainText(/due Apr 1, 2027.*\$45\.00/);
  await expectAccessible(page);
  await overdue.getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();

  const dialog = page.getByRole('dialog');
  await press(card(page, 'Invoices'), 'Record Payment');
  await expect(dialog.getByLabel('Amount ($)')).toHaveValue('45.00');
  await dialog.getByLabel('Method').selectOption('Check');
  await fillIn(dialog, { 'Amount ($)': '20', 'Reference (optional)': '1043' });
  await expectAccessible(page);
  await press(dialog, 'Record Payment');
  await expect(toastOn(page)).toContainText('Payment Recorded');
  await expect(card(page, 'Billing')).toContainText('Balance$25.00$25.00 overdueNext charge$70.00');
  await press(card(page, 'Charges and Credits'), 'Waive');
  await press(dialog, 'Waive');
  await expect(card(page, 'Billing')).toContainText('Next charge$45.00');
  await expectAccessible(page);

  const portal = await newPage();
  await openAs(portal, customer, `${stack.siteUrl}/customer/billing`);
  await portal.getByRole('link', { name: /^Invoice \d/ }).click();
  await expect(portal.getByRole('article')).toContainText(
    'Total$45.00Paid Apr 8, 2027 (check 1043)-$20.00Left to pay$25.00',
  );
  await expectAccessible(portal);
  await portal.emulateMedia({ media: 'print' });
  await expect(portal.getByRole('button').or(portal.getByRole('link'))).toHaveCount(0);

  await card(page, 'Invoices').getByRole('link').click();
  await press(page, 'Remove Payment');
  await press(dialog, 'Remove Payment');
  await expect(page.getByRole('article')).toContainText('Left to pay$45.00');
  await expectAccessible(page);
});

test('the office is shown where Stripe disagrees, and dismisses it', async ({ page, stack }) => {
  const { id } = await stack.newSubscription();
  await stack.sql(
    `insert into public.disagreements (subscription_id, once_key, message)
     values ($1, 'sample', 'Stripe billed $1.00 more.')`,
    [id],
  );
  await openAs(page, await stack.admin(), '/admin');
  await expect(page.getByText('Stripe and our records disagree')).toBeVisible();
  await page.getByRole('link', { name: 'See where' }).click();
  const differences = card(page, 'Differences with Stripe');
  await expect(differences).toContainText('Stripe billed $1.00 more.');
  await press(differences, 'Dismiss');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Dismiss');
  await expect(differences).toBeHidden();
});

test('a customer whose card was declined is told so, and pays the invoice with another', async ({
  page,
  stack,
}) => {
  const { id, email } = await stack.paidSignup();
  const { body: subscription } = await (await stack.admin()).get(`/api/subscriptions/${id}`);
  await stack.stripe.declineCards(subscription.stripeCustomerId);
  await stack.advanceClock(`${firstOfMonth(await stack.today(), 1)}T18:00:00Z`);
  await stack.stripe.flushWebhooks();
  await openAs(page, await stack.signIn(email), '/customer/billing');
  const summary = card(page, 'Billing & Payments');
  await expect(summary).toContainText(/Your card could not be charged.*\$47\.55 overdue/);

  await page.getByRole('link', { name: 'Pay Now' }).click();
  await expect(page).toHaveURL(/_local\/stripe/);
  await stack.pay(page.url());
  await page.goto('/customer/billing');
  await expect(summary).toContainText('Balance$0.00Nothing to pay');
});
