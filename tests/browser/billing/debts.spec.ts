import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, fillIn, press } from '../../support/screen.ts';

// The test that moves the clock on from 15 March comes last.
test.use({ ownStack: { scheduler: false, now: '2027-03-15T14:00:00Z' } });

test('the owner raises every price within 10 clicks, and undoes it', async ({ page, stack }) => {
  await stack.newSubscription();
  await stack.newSubscription();
  await openAs(page, await stack.admin(), '/admin');
  const dialog = page.getByRole('dialog');
  await page.evaluate(() => {
    addEventListener('click', () => (sessionStorage.clicks = +(sessionStorage.clicks ?? 0) + 1));
  });

  await page
    .getByRole('navigation', { name: 'Admin' })
    .getByRole('link', { name: 'Pricing Plans' })
    .click();
  await page.getByRole('link', { name: 'Raise Prices' }).click();
  await page.getByLabel('Raise By').click();
  await page.keyboard.type('10%');
  await press(page, 'See Who Pays What');
  await expect(card(page, 'Who Pays What')).toContainText('$45.00 to $49.50');
  await expectAccessible(page);
  await press(page, 'Announce the Rise');
  await press(dialog, 'Mail the Notices');
  const rise = card(page, '10% from May 1, 2027');
  await expect(rise).toContainText('$9.00 more a month from 2 subscriptions');
  expect(await page.evaluate(() => +sessionStorage.clicks)).toBeLessThanOrEqual(10);

  await press(rise, 'Undo');
  await press(dialog, 'Undo the Rise');
  await expect(rise).toContainText('Undone on March 15, 2027');
});

test('the owner turns the ladder on, and a debtor is suspended until the debt is written off', async ({
  page,
  stack,
}) => {
  const { id, email } = await stack.newSubscription({ firstName: 'Dora', lastName: 'Debtor' });
  const admin = await stack.admin();
  const dialog = page.getByRole('dialog');
  await openAs(page, admin, '/admin/debts');
  await press(page, 'Edit Ladder');
  await dialog.getByLabel('Chase overdue accounts').check();
  await press(dialog, 'Save');
  await expect(card(page, 'Reminder Ladder')).toContainText('A debt of $10.00');

  for (const day of ['04-01', '04-11', '05-01', '05-11']) {
    await stack.setClock(`2027-${day}T14:00:00Z`);
    for (const job of ['invoices', 'debts', 'mail']) await stack.runJobs(job);
  }
  await openAs(page, await stack.signIn(email), '/customer/dashboard');
  await expect(page.getByText('Pickups are suspended', { exact: true })).toBeVisible();
  await openAs(page, admin, `/admin/subscriptions/${id}`);
  await expect(page.getByText('Suspended since May 11, 2027')).toBeVisible();

  await page.getByRole('link', { name: 'Debts' }).click();
  const row = page.getByRole('row', { name: /Dora Debtor/ });
  await expect(row).toContainText(/Suspended.*\$70\.00\$45\.00.*\$115\.00/);
  await expectAccessible(page);
  await press(row, 'Write Off');
  await fillIn(dialog, { Reason: 'Left the island' });
  await press(dialog, 'Write Off');
  await expect(row).toBeHidden();
  await page.getByLabel('As of').fill('2027-04-15');
  await expect(row).toContainText('$45.00');
});
