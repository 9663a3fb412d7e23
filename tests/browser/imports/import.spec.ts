import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card } from '../../support/screen.ts';
import { workbook } from '../../support/workbook.ts';

test.use({ ownStack: { now: '2027-03-15T09:00:00Z' } });

const MESSY_FILE = {
  name: 'customers.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    [
      'Customer list;;;;;;',
      '',
      'CUSTOMER ;E-Mail;Tel.;Whereabouts;Package;Since;Route',
      ' Sample, Renée ;RENEE@example.com;555 0111;12 Contant;basic;3/15/24;cruz bay',
      ';;;;;;',
      'José Sample;;3.41E+09;Villa 6, Pastory;Standerd;March 2, 2025;Pastory',
    ].join('\r\n'),
    'latin1',
  ),
};

test('the office imports a messy file, mends a row, and the driver finds the customers', async ({
  page,
  newPage,
  stack,
}) => {
  const admin = await stack.admin();
  const driver = await stack.newStaff('driver');
  const [cruzBay] = (await admin.get('/api/service-areas')).body;
  await admin.patch(`/api/admin/routes/${cruzBay.id}`, { driverId: driver.user.id });

  await openAs(page, admin, '/admin/subscriptions');
  await page.getByRole('link', { name: 'Import' }).click();
  await page.getByLabel('Choose a file').setInputFiles(MESSY_FILE);
  await expect(page.getByText('No column was found for Address.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Whereabouts' }).selectOption('Address');

  const problem = page.getByRole('form', { name: 'Row 6' });
  await expect(problem).toContainText('A spreadsheet has rounded this number');
  await expect(page.getByRole('button', { name: 'Import 1 Customer' })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Plan “Standerd”' }).selectOption('Standard Plan');
  await problem.getByLabel('Tel.').fill('555 0122');
  await problem.getByRole('button', { name: 'Correct' }).click();
  const commit = page.getByRole('button', { name: 'Import 2 Customers' });
  await expect(commit).toBeEnabled();
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await commit.click();
  await expect(page.getByText('2 customers imported')).toBeVisible();
  await expect(card(page, 'Past Imports')).toBeVisible();
  expect(sent, 'the file is not previewed again').toHaveLength(1);

  const phone = await newPage();
  await openAs(phone, driver, '/driver');
  await expect(phone.getByText('12 Contant').first()).toBeVisible();
  await expect(phone.getByText('Villa 6, Pastory').first()).toBeVisible();

  await expect(page.getByRole('button', { name: 'Invite All' })).toBeVisible();
  await page.goto('/admin');
  await page.getByRole('button', { name: 'Invite All' }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Invite All' }).click();
  await expect(page.getByRole('button', { name: 'Invite All' })).toHaveCount(0);
  expect((await stack.inbox('renee@example.com'))[0].text).toContain('Hello, Renée');
});

test('the bookkeeper reads the receipts and downloads an export', async ({ page, stack }) => {
  const { lastName } = await stack.paidSignup();
  await openAs(page, await stack.admin(), '/admin/reports');
  await expect(page.getByRole('row', { name: /^Month/ })).toContainText('$26.21');
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Records' }).selectOption('Payments');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(lastName);

  await page.getByRole('button', { name: 'Month before' }).click();
  await expect(page.getByText('No money came in this month.')).toBeVisible();
});

test('the office chooses which of a workbook’s lists to read', async ({ page, stack }) => {
  const list = (name: string) => [
    ['Name', 'Address', 'Plan', 'Start date'],
    [name, '1 Sheet Road', 'Basic', '2025-03-15'],
  ];
  const buffer = Buffer.from(await workbook({ West: list('Ada Sample'), East: list('Bo Sample') }));
  await openAs(page, await stack.admin(), '/admin/import');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'areas.xlsx', mimeType: 'application/zip', buffer });
  await expect(page.getByText('Only the sheet “West” is read')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Read “East”' }).click();
  await expect(page.getByRole('list', { name: 'New customers' })).toContainText('Bo Sample');

  // Another file starts afresh, even under the same name.
  await page.getByRole('button', { name: 'Change Columns' }).click();
  await page.getByRole('combobox', { name: 'Address', exact: true }).selectOption('Private note');
  await page.locator('input[type=file]').setInputFiles({
    name: 'areas.xlsx',
    mimeType: 'text/csv',
    buffer: Buffer.from('Address,Name,Plan\n2 Sheet Road,Cy Sample,Basic'),
  });
  await page.getByRole('button', { name: 'Import 1 Customer' }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'areas.xlsx' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await page.getByRole('button', { name: 'Undo Import' }).click();
  await expect(page.getByText('Undone', { exact: true })).toBeVisible();
});
