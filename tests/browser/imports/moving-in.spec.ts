import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { workbook } from '../../support/workbook.ts';

// A Sunday. Cruz Bay's truck goes on Monday.
test.use({ ownStack: { now: '2027-03-14T14:00:00Z' } });

const QUICKBOOKS = [
  ['Customer Contact List'],
  [],
  [
    'Customer full name',
    'Phone numbers',
    'Email',
    'Full name',
    'Bill address',
    'Ship address',
    'Open balance',
    'Type',
  ],
  [
    'Vera Sample',
    'Phone: (340) 555-0181',
    'vera@example.com',
    'Vera Sample',
    'PO Box 4\nSt John VI 00831',
    '14 Pastory\nSt John VI 00830',
    135.5,
    'Home',
  ],
  ['Sample Cafe', null, 'cafe@example.com', 'Abe Sample', '2 Enighed', null, 45, 'Shop'],
  ['Moe Sample', 'Mobile: (340) 555-0182', null, 'Moe Sample', '9-1 Contant', null, -20, 'Home'],
  ['TOTAL', null, null, null, null, null, 160.5],
  ['Sunday, March 14, 2027 09:15 AM GMT-04:00'],
];

test('an owner goes from an empty install and a QuickBooks list to the route sheet and the first statements', async ({
  page,
  stack,
}) => {
  test.slow();
  const admin = await stack.admin();
  await openAs(page, admin, '/admin');
  const steps = page.getByRole('region', { name: 'First Steps' });
  await expect(steps).toContainText('0 of 5 done');
  await expectAccessible(page);
  await steps.getByRole('link', { name: 'Bring in your customers' }).click();

  const buffer = Buffer.from(await workbook({ Sheet1: QUICKBOOKS }));
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'contacts.xlsx', mimeType: 'application/zip', buffer });
  await page.getByRole('combobox', { name: 'Plan', exact: true }).selectOption('Basic Plan');
  await page.getByRole('button', { name: 'Keep as Private Notes' }).click();
  await expect(page.getByRole('region', { name: 'Totals' }).getByRole('definition')).toHaveText([
    '3',
    '3',
    '$135.00',
    '$180.50',
    '$20.00',
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 3 Customers' }).click();
  await expect(page.getByText('3 customers imported')).toBeVisible();

  const [cruzBay] = (await admin.get('/api/service-areas')).body;
  await page.goto(`/admin/routes/${cruzBay.id}/sheet?date=2027-03-15`);
  await expect(page.getByRole('main')).toContainText(/14 Pastory.*2 Enighed.*9-1 Contant/s);

  await page.goto('/admin');
  await expect(steps).toContainText('2 of 5 done');
  const driver = await stack.newStaff('driver');
  await admin.patch(`/api/admin/routes/${cruzBay.id}`, { driverId: driver.user.id });
  await stack.sql(`update settings set business_name = 'Sample Hauling'`);
  await page.reload();
  await expect(steps).toContainText('4 of 5 done');
  await page.getByRole('button', { name: 'Invite All' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Invite All' }).click();
  await expect(steps).toHaveCount(0);

  await stack.setClock('2027-04-01T13:00:00Z');
  await stack.runJobs();
  const previous = [];
  for (const { id } of (await admin.get('/api/admin/accounts')).body) {
    const [statement] = (await admin.get(`/api/admin/accounts/${id}/statements`)).body;
    previous.push(statement.previousBalanceCents);
    await page.goto(`/admin/statements/${statement.id}`);
    const dollars = (Math.abs(statement.previousBalanceCents) / 100).toFixed(2).replace('.', '\\.');
    await expect(page.getByRole('main')).toContainText(
      new RegExp(`Previous balance\\D*${dollars}`, 'i'),
    );
  }
  expect(previous).toEqual([-2000, 4500, 13550]);

  await page.goto('/admin/reports');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save Everything' }).click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  expect(strFromU8(files['customers.csv'])).toContain('Type: Shop');
  expect(strFromU8(files['table-entries.csv'])).toContain('Opening balance');
});
