import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, press } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test('the office sorts, selects and exports in the table, and raises the prices of a selection', async ({
  page,
  stack,
}) => {
  const lastName = unique('Table');
  for (const [firstName, plan] of Object.entries({ Ada: 'basic', Bo: 'premium', Cy: 'standard' })) {
    await stack.newSubscription({ firstName, lastName, plans: [plan] });
  }
  await openAs(page, await stack.admin(), '/admin/subscriptions');
  await press(page, 'Table');
  await page.getByPlaceholder('Search subscribers...').fill(lastName);
  const names = page.getByRole('table').getByRole('link', { name: lastName });
  await expect(page.getByText(/^3 subscriptions · \$[\d.]+ a month · \$0.00 owed$/)).toBeVisible();
  await press(page, 'Monthly');
  await expect(names).toHaveText([/^Bo/, /^Cy/, /^Ada/]);

  await names.first().click();
  await page.goBack();
  await page.reload();
  await expect(names).toHaveText([/^Bo/, /^Cy/, /^Ada/]);
  const download = page.waitForEvent('download');
  await press(page, 'Export');
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(lines.map((line) => line.split(/[, ]/)[1])).toEqual(['Name', 'Bo', 'Cy', 'Ada']);

  await page.getByRole('checkbox', { name: 'Select Bo' }).check();
  await press(page, 'Select All 3');
  await expect(card(page, 'Selection')).toContainText('3 selected');
  await page.getByRole('checkbox', { name: 'Select Cy' }).uncheck();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Raise Prices' }).click();
  await page.getByLabel('Raise By').fill('10');
  await press(page, 'See Who Pays What');
  await expect(card(page, 'Who Pays What')).toContainText('from 2 subscriptions');

  await page.getByRole('link', { name: 'Subscriptions' }).click();
  await expect(page.getByRole('table')).toBeVisible();
});

test('the office finds a villa and a check from any page, by keyboard', async ({ page, stack }) => {
  const admin = await stack.admin();
  const villa = unique('Villa');
  const reference = String(Date.now()).slice(-8);
  const { id, accountId, lastName } = await stack.newSubscription();
  await stack.sql('update service_addresses set villa_name = $2 where subscription_id = $1', [
    id,
    villa,
  ]);
  await admin.post(`/api/admin/accounts/${accountId}/jobs`, {
    description: 'Sofa',
    address: 'Wharfside',
    amountCents: 9000,
  });
  await admin.post(`/api/admin/accounts/${accountId}/payments`, {
    amountCents: 2500,
    method: 'check',
    reference,
  });
  await openAs(page, admin, '/admin/billing');

  await page.getByLabel('Search invoices').fill(lastName);
  await expect(card(page, 'Invoices')).toContainText(
    '1 invoice · $90.00 billed · $65.00 still to pay',
  );
  await page.keyboard.press('Control+k');
  await page.keyboard.insertText(villa);
  await expect(page.getByRole('option', { selected: true, name: villa })).toContainText(lastName);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(card(page, 'Service Address')).toContainText(villa);

  await page.keyboard.press('/');
  await page.keyboard.insertText(reference);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`/admin/accounts/${accountId}$`));
});
