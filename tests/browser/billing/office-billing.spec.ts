import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, figures, fillIn, press, toastOn } from '../../support/screen.ts';

// The test that moves the clock on from 15 March comes last.
test.use({ ownStack: { scheduler: false, now: '2027-03-15T14:00:00Z' } });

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
  await page.route('**/charges?shown=*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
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
  await expect(figures(page)).toContainText(/April 10, 2027.*April 1, 2027\$47\.50/);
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
  await expect(card(page, 'Invoices').getByRole('listitem').first()).toContainText(
    '$25.00 left to pay',
  );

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
  await page.getByRole('link', { name: 'Overdue' }).click();
  const overdue = card(page, 'Overdue').getByRole('listitem').filter({ hasText: name });
  await expect(overdue).toContainText(/due Apr 1, 2027.*\$45\.00/);
  await expectAccessible(page);
  await overdue.getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await card(page, 'Properties').getByRole('link').click();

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
  await portal
    .getByRole('link', { name: /^Invoice \d/ })
    .first()
    .click();
  await expect(portal.getByRole('article')).toContainText(
    'Total$45.00Paid Apr 8, 2027 (check 1043)-$20.00Left to pay$25.00',
  );
  await expectAccessible(portal);
  await portal.emulateMedia({ media: 'print' });
  await expect(portal.getByRole('button').or(portal.getByRole('link'))).toHaveCount(0);

  await card(page, 'Invoices').getByRole('link').click();
  await press(page, 'Reverse Payment');
  await press(dialog, 'Reverse Payment');
  await expect(page.getByRole('article')).toContainText('Left to pay$45.00');
  await expectAccessible(page);
});
