import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { NO_SIGNAL, openStop, syncBar } from '../../support/driver-screen.ts';
import { card, figures, fillIn, press } from '../../support/screen.ts';
import type { TestStack } from '../../support/stack.ts';
import { newTruckDay } from '../../support/truck.ts';

test.use({ ownStack: { scheduler: false, now: '2027-03-01T14:00:00Z' } });

async function billMarch(stack: TestStack) {
  await stack.sql(`update subscriptions set billed_through = '2027-02-28'`);
  await stack.runJobs('invoices');
}

/** Accounts that have been billed for March, each with its invoice's number and total. */
async function billed(stack: TestStack, count: number, lastName: string) {
  for (let n = 1; n <= count; n++) {
    await stack.newSubscription({
      lastName: `${lastName}${n}x`,
      address: `Parcel ${n}x ${lastName}ville`,
    });
  }
  await billMarch(stack);
  return stack.sql(
    `select a.id, a.number, a.name, i.address, i.number as invoice, i.total_cents as cents
     from accounts a join invoices i on i.account_id = a.id where a.name like $1 order by a.number`,
    [`% ${lastName}%`],
  );
}

/** Counts the presses of the mouse, across reloads. Printing tells the page, as a browser does. */
async function countClicks(page: Page) {
  const counted = { clicks: 0, prints: 0 };
  await page.exposeFunction('count', (what: 'clicks' | 'prints') => counted[what]++);
  await page.addInitScript(() => {
    addEventListener('pointerdown', () => (window as any).count('clicks'), true);
    window.print = () => {
      dispatchEvent(new Event('beforeprint'));
      (window as any).count('prints');
    };
  });
  return counted;
}

test('the office prints all 70 paper bills in two clicks, and downloads one', async ({
  page,
  stack,
}) => {
  test.slow();
  await stack.sql(`update settings set mailing_address = e'PO Box 1\\nSt. John, VI 00831'`);
  const first = await stack.newSubscription({ firstName: 'Łucja', lastName: 'Villas 🌴' });
  for (let n = 1; n <= 24; n++) {
    const { id } = await stack.newSubscription({ address: `Villa ${n}, Chocolate Hole` });
    await stack.sql('update subscriptions set account_id = $1 where id = $2', [
      first.accountId,
      id,
    ]);
  }
  for (let n = 1; n <= 69; n++) await stack.newSubscription();
  await stack.sql(`update accounts set delivery = 'paper', po_number = 'PO-' || number,
    mailing_address = e'5000 Estate Enighed\\nPMB ' || number || e'\\nSt. John, VI 00830'`);
  await billMarch(stack);
  const counted = await countClicks(page);
  await openAs(page, await stack.admin(), '/admin');

  await page.getByRole('link', { name: 'Bills Out' }).click();
  await expect(card(page, 'The run of April 1, 2027')).toContainText('70 statements');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Print 70 Statements' }).click();
  await expect(page.getByText('70 statements, noted as printed')).toBeVisible();
  expect(counted).toEqual({ clicks: 2, prints: 1 });

  // The villa manager's 25 properties take three pages.
  const paper = await PDFDocument.load(await page.pdf({ preferCSSPageSize: true }));
  expect(paper.getPageCount()).toBe(72);
  await page.getByRole('link', { name: 'Bills Out' }).last().click();
  await expect(card(page, 'Paper Statements')).toContainText('70 statements, all printed.');

  const [{ id }] = await stack.sql('select id from statements where account_id = $1', [
    first.accountId,
  ]);
  await openAs(page, await stack.signIn(first.email), `/customer/statements/${id}`);
  const download = page.waitForEvent('download');
  await press(page, 'Download PDF');
  const pdf = await PDFDocument.load(await readFile(await (await download).path()));
  expect(pdf.getPageCount()).toBe(3);
});

test('the office enters 40 checks with no mouse', async ({ page, stack, allowErrors }) => {
  test.slow();
  allowErrors(/status of 409/);
  const accounts = await billed(stack, 40, 'Payer');
  const dollars = (accounts[0].cents / 100).toFixed(2);
  const counted = await countClicks(page);
  await openAs(page, await stack.admin(), '/admin/deposits');
  const { keyboard } = page;
  const from = page.getByRole('combobox', { name: 'From' });

  async function tabTo(target) {
    await expect(target).toBeVisible();
    while (!(await target.evaluate((element) => element === document.activeElement)))
      await keyboard.press('Tab');
  }
  async function enter(...fields: string[]) {
    for (const text of fields) {
      await keyboard.insertText(text);
      await keyboard.press('Enter');
    }
  }

  await tabTo(page.getByLabel('Slip Total ($)'));
  await enter(String((accounts[0].cents * 40) / 100));
  await expect(from).toBeFocused();
  for (const [index, { name, address, number, invoice }] of accounts.slice(0, 38).entries()) {
    await enter(String([name, address, number, invoice][index % 4]), dollars, String(500 + index));
    await expect(page.getByText(`from ${name}.`)).toBeVisible();
  }

  await keyboard.insertText('Payer39');
  await page.reload();
  await expect(from).toHaveValue('Payer39');
  await expect(from).toBeFocused();
  await enter('', dollars, '500');
  await expect(page.getByRole('alert')).toContainText(
    `Check 500 for $${dollars} is already recorded`,
  );
  await tabTo(page.getByRole('button', { name: 'It Is Another Check' }));
  await keyboard.press('Enter');
  await expect(from).toBeFocused();

  await keyboard.insertText('Payer4');
  await expect(page.getByRole('option')).toHaveCount(2);
  await keyboard.press('Enter');
  await expect(from).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { selected: true })).toContainText('Payer40x');
  await expectAccessible(page);
  await enter('', dollars, '900');
  await expect(page.getByRole('group', { name: 'Slip' })).toContainText('Agrees');

  await keyboard.press('Shift+Tab');
  await keyboard.press('Shift+Tab');
  await expect(page.getByRole('button', { name: 'Finish Deposit' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeFocused();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect.poll(() => counted).toEqual({ clicks: 0, prints: 1 });
  const owing = `select from accounts where name like '% Payer%' and private.balance(id) <> 0`;
  expect(await stack.sql(owing)).toEqual([]);
});

test('a driver takes cash offline, and the office confirms it', async ({
  page,
  context,
  stack,
  newPage,
  allowErrors,
}) => {
  allowErrors(NO_SIGNAL);
  const { admin, driver, stops } = await newTruckDay(stack, 1);
  await openAs(page, driver, '/driver');
  await expect(openStop(page)).toContainText(stops[0].address);
  await context.setOffline(true);
  await press(page, 'Take cash');
  await fillIn(page, { 'Amount ($)': '$40' });
  await expectAccessible(page);
  await press(page, 'Save cash');
  await expect(syncBar(page)).toContainText('1 unsent');
  await context.setOffline(false);
  await expect(syncBar(page)).toContainText('All sent');
  const { body: day } = await driver.get('/api/driver/day');
  expect(day.stops).toMatchObject([{ cashCents: 4000 }]);

  const office = await newPage();
  await openAs(office, admin, '/admin/deposits');
  await expect(card(office, 'Cash with Drivers')).toContainText('$40.00');
  await expectAccessible(office);
  await press(office, 'Handed In');
  await expect(figures(office)).toContainText('Balance');
  await press(office, 'Confirm Cash');
  await expect(card(office, 'Cash with Drivers')).toBeHidden();
});

test('the office invoices a job straight from an inquiry', async ({ page, stack }) => {
  await stack.visitor().post('/api/inquiries', {
    name: 'Ivo Sample',
    company: 'Sample Grill',
    email: 'grill@example.com',
    details: 'Please clear our yard.',
  });
  await openAs(page, await stack.admin(), '/admin/requests');
  await press(page, 'Invoice a Job');
  await expect(page.getByLabel('Name on the Invoice')).toHaveValue('Sample Grill');
  await expectAccessible(page);
  await press(page, 'Continue');
  await fillIn(page, { Description: 'Clear the yard', Where: 'Wharfside', 'Amount ($)': '450' });
  await expect(figures(page)).toContainText('It is due on March 31, 2027.');
  await press(page, 'Issue Invoice');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sample Grill');
  await expect(card(page, 'Statements')).toContainText('$450.00');
});
