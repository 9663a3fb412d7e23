import { expect, openAs, test } from '../../support/browser.ts';
import { moneyRowsOf } from '../../support/money-rows.ts';
import { card, choose, press } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

// A page that asked for what its role may not have would log the 403, and so fail these.
test('a clerk who is made the bookkeeper loses the gate codes and every button that changes something', async ({
  page,
  newPage,
  stack,
  allowErrors,
}) => {
  test.slow();
  const admin = await stack.admin();
  const name = unique('Clerk');
  const { id } = await stack.newSubscription({ instructions: 'The gate is 4471' });
  const rows = await moneyRowsOf(stack, admin, id);
  const main = page.getByRole('main');
  const menu = page.getByRole('navigation', { name: 'Admin' });
  const settled = async () => {
    await expect(main.getByRole('link').or(main.getByRole('heading')).first()).toBeVisible();
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  };

  await openAs(page, await stack.newStaff('clerk', name), `/admin/accounts/${rows.accounts}`);
  await expect(page.getByRole('button', { name: 'Record Payment' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Write Off' })).toBeHidden();
  await page.goto('/admin/staff');
  await expect(main).toContainText('A clerk cannot open this page');
  for (const link of await menu.getByRole('link').all()) {
    await link.click();
    await settled();
  }
  await page.goto(`/admin/subscriptions/${id}`);
  await expect(card(page, 'Service Address')).toContainText('4471');
  await press(page, 'Change Plans');
  await expect(page.getByRole('dialog')).not.toContainText('Agreed Price');
  await press(page, 'Cancel');

  const owner = await newPage();
  await openAs(owner, admin, '/admin/staff');
  await choose(owner, `Actions for ${name}`, 'Edit');
  await owner.getByRole('radio', { name: /^Bookkeeper/ }).check();
  await press(owner, 'Save');
  await expect(owner.getByRole('dialog')).toBeHidden();

  // Requests refresh themselves as the tab returns, before it has heard of the new role.
  allowErrors(/403.*\/api\/admin\/requests\?/);
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Your role is now bookkeeper').first()).toBeVisible();
  await settled();
  await expect(main).not.toContainText('4471');
  await expect(main.getByRole('button')).toHaveCount(0);

  const changing = main
    .getByRole('button')
    .filter({ hasNotText: /Cards|Table|Print|Copy|Download|Previous|Next|Show|Change Password/ });
  for (const link of await menu.getByRole('link').all()) {
    await link.click();
    await settled();
    await expect(changing.and(page.locator(':not([aria-label^=Month])'))).toHaveCount(0);
  }
  for (const path of [
    `accounts/${rows.accounts}`,
    `billing/invoices/${rows.invoices}`,
    `deposits/${rows.deposits}`,
  ]) {
    await page.goto(`/admin/${path}`);
    await settled();
    await expect(changing).toHaveCount(0);
  }
});
