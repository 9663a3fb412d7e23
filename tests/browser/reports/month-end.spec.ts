import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';

test.use({ ownStack: { now: '2027-02-26T14:00:00Z', scheduler: false } });
test.describe.configure({ mode: 'serial' });

test.beforeAll(async ({ stack }) => {
  const admin = await stack.admin();
  const payer = await stack.newSubscription({ lastName: 'Prepayer' });
  await stack.newSubscription({ lastName: 'Debtor' });
  await stack.setClock('2027-03-01T14:00:00Z');
  await stack.paidSignup();
  await stack.runJobs();
  await admin.post(`/api/admin/accounts/${payer.accountId}/payments`, {
    amountCents: 10000,
    method: 'cash',
  });
  await stack.setClock('2027-04-02T14:00:00Z');
  await stack.runJobs();
});

test('a bookkeeper closes a month and takes its journal, in five clicks at most', async ({
  page,
  stack,
}) => {
  await openAs(page, await stack.newStaff('bookkeeper', 'Bea Keeper'), '/admin');
  await expect(page.getByRole('group', { name: 'Overdue' })).toContainText('$45.00');
  await expect(page.getByRole('region', { name: "Today's Trucks" })).toBeHidden();
  await expect(page.getByRole('region', { name: 'Quick Actions' })).toBeHidden();
  await page.evaluate(() =>
    addEventListener(
      'pointerdown',
      () => (sessionStorage.clicks = +(sessionStorage.clicks ?? 0) + 1),
    ),
  );

  await page.getByRole('link', { name: 'Close March 2027' }).click();
  await expect(page.getByRole('row', { name: 'Closing receivables' })).toContainText('-$10.00');
  await expect(page.getByRole('row', { name: 'Marva Prepayer' })).toContainText('$55.00');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close Month' }).click();
  await page.getByRole('button', { name: 'Close for Good' }).click();
  await expect(page.getByText('Closed on April 2, 2027 by Bea Keeper')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Close Month' })).toBeHidden();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Journal' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    '20270301-INV,03/01/2027,Accounts Receivable,Invoices,137.55,,Subscription customers',
  );
  expect(Number(await page.evaluate(() => sessionStorage.clicks))).toBeLessThanOrEqual(5);

  await page.pdf({ path: test.info().outputPath('packet.pdf') });
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'For Your Accountant to Confirm' })).toBeVisible();
});

test('the owner renames an account of the journal', async ({ page, stack }) => {
  await openAs(page, await stack.admin(), '/admin/months');
  await page.getByRole('button', { name: 'Edit Names' }).click();
  await page.getByRole('textbox', { name: 'Bank' }).fill('FirstBank:Operating');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('definition').filter({ hasText: 'FirstBank' })).toBeVisible();
  await expectAccessible(page);
});

test('the owner goes from the day to a list, cancels with a reason, and finds it in the charts', async ({
  page,
  stack,
}) => {
  await openAs(page, await stack.admin(), '/admin');
  await expect(page.getByRole('region', { name: "Today's Trucks" })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Money In Today' })).toContainText('$47.55');
  await page.getByRole('link', { name: 'Active Subscriptions' }).click();
  await expect(page).toHaveURL(/subscriptions\?status=active/);

  await page.getByRole('link', { name: 'Marva Debtor' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Marva Debtor' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Status' }).selectOption('cancelled');
  await page.getByRole('combobox', { name: 'Reason' }).selectOption('Did not pay');
  await page.getByRole('button', { name: 'Cancel Subscription' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/admin/charts');
  await expect(page.getByRole('region', { name: 'Why Customers Left' })).toContainText(
    'Did not pay1',
  );
  await page.getByRole('button', { name: 'Month before' }).click();
  await expect(page.getByRole('region', { name: 'Billed in March 2027' })).toContainText(
    'Basic Plan$135.00',
  );
  await expectAccessible(page);
});
