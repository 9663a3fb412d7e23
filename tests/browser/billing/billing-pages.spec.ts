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
