import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { FAILED_ON_PURPOSE, failNext, press, toastOn } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test('an admin searches, filters and turns pages, and a reload keeps the place', async ({
  page,
  stack,
}) => {
  const lastName = unique('Sprauve');
  const startDate = await stack.today();
  await stack.newSubscription({
    firstName: 'Renée',
    lastName,
    status: 'paused',
    instructions: '<b>Dog</b> in yard',
  });
  for (let count = 0; count < 20; count++) await stack.newSubscription({ lastName, startDate });
  await openAs(page, await stack.admin(), '/admin/subscriptions');
  const search = page.getByPlaceholder('Search subscribers...');
  const cards = page.getByRole('article');

  await search.fill(lastName.toUpperCase());
  await expect(page).toHaveURL(/q=SPRAUVE/);
  await expect(page.getByText('21 subscriptions')).toBeVisible();
  await expect(cards).toHaveCount(20);
  await press(page, 'Next');
  await expect(page.getByText('21–21 of 21')).toBeVisible();
  await page.reload();
  await expect(search).toHaveValue(lastName.toUpperCase());
  await expect(cards).toHaveCount(1);
  for (const fact of [
    `Renée ${lastName}`,
    '@example.com',
    '340-555-0142',
    'Calabash Boom',
    'Basic Plan',
    '<b>Dog</b> in yard',
  ]) {
    await expect(cards).toContainText(fact);
  }
  await expectAccessible(page);

  const filter = page.getByLabel('Filter by status');
  await expect(filter.getByRole('option')).toHaveText([
    'All Statuses',
    'Active',
    'Paused',
    'Cancelled',
    'Pending',
  ]);
  await filter.selectOption('Paused');
  await expect(page.getByText('1 subscription', { exact: true })).toBeVisible();
  await filter.selectOption('Cancelled');
  await expect(page.getByText('No subscriptions match your search criteria.')).toBeVisible();
});

test('an admin is told what pausing does to billing, and may back out', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE);
  const { id, lastName } = await stack.paidSignup();
  const admin = await stack.admin();
  const { body: preview } = await admin.get(
    `/api/admin/subscriptions/${id}/status-preview?status=paused`,
  );
  await openAs(page, admin, `/admin/subscriptions?q=${lastName}`);
  const status = page.getByRole('article').getByRole('combobox', { name: 'Status' });
  const dialog = page.getByRole('dialog', { name: 'Pause this subscription?' });

  await status.focus();
  await status.selectOption('Paused');
  await expect(dialog).toContainText(preview.message);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(status).toBeFocused();
  await expect(status).toHaveValue('active');

  await failNext(page, 'PATCH', /api\/subscriptions\//, 'Stripe did not answer.');
  await status.selectOption('Paused');
  await press(dialog, 'Pause');
  await expect(toastOn(page)).toContainText(
    'Update FailedFailed to update the subscription. Please try again. Stripe did not answer.',
  );
  await expect(status).toHaveValue('active');

  await status.selectOption('Paused');
  await press(dialog, 'Pause');
  await expect(toastOn(page)).toContainText('Subscription Updated');
  await expect(status).toHaveValue('paused');
});

test('an admin deletes a subscription from its own page, after being asked', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE, /status of 404/);
  const { id, lastName } = await stack.newSubscription();
  const admin = await stack.admin();
  await openAs(page, admin, `/admin/subscriptions?q=${lastName}`);
  await page.getByRole('link', { name: `Marva ${lastName}` }).click();
  await expect(page).toHaveTitle(`Marva ${lastName}`);
  const dialog = page.getByRole('dialog', {
    name: 'Are you sure you want to delete this subscription?',
  });

  await failNext(page, 'DELETE', /api\/subscriptions\//);
  await press(page, 'Delete');
  await expectAccessible(page);
  await press(dialog, 'Delete');
  await expect(toastOn(page)).toContainText(
    'Delete FailedFailed to delete the subscription. Please try again.',
  );

  await press(page, 'Delete');
  await press(dialog, 'Delete');
  await expect(toastOn(page)).toContainText('Subscription Deleted');
  await expect(page).toHaveURL('/admin/subscriptions');
  expect((await admin.get(`/api/subscriptions/${id}`)).status).toBe(404);

  await page.goto(`/admin/subscriptions/${id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This subscription was deleted');
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /was deleted/);
  await page.getByRole('link', { name: 'Go to Billing' }).click();
  await expect(page).toHaveTitle('Billing');
});
