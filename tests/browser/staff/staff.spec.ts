import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { unique } from '../../support/unique.ts';

const PASSWORD = 'Mahogany-Run-77';

async function choosePassword(page, stack, email: string) {
  const [{ text }] = await stack.inbox(email);
  await page.goto(/http\S+#token=\S+/.exec(text)?.[0]);
  await page.getByLabel('New Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm New Password').fill(PASSWORD);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and Log In' }).click();
}

test('an admin invites a colleague, and later disables them', async ({
  page,
  newPage,
  stack,
  allowErrors,
}) => {
  const name = unique('sample');
  await openAs(page, await stack.admin(), '/admin/staff');
  await page.getByRole('button', { name: 'Invite Staff' }).click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.getByRole('textbox', { name: 'Username' }).fill(name);
  await page.getByRole('textbox', { name: 'Email' }).fill(`${name}@example.com`);
  await page.getByRole('radio', { name: /^Admin/ }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send Invitation' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const row = page.getByRole('main').getByRole('listitem').filter({ hasText: name });
  await expect(row).toContainText('Invited');

  const theirs = await newPage();
  await choosePassword(theirs, stack, `${name}@example.com`);
  await expect(theirs.getByText(`Welcome, ${name}`)).toBeVisible();
  await page.reload();
  await expect(row).not.toContainText('Invited');

  allowErrors(/401/);
  await page.getByRole('button', { name: `Actions for ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Disable' }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Disable' }).click();
  await expect(row).toContainText('Disabled');
  await expectAccessible(page);

  await theirs.goto('/admin/history');
  await expect(theirs.getByText('Your session has ended')).toBeVisible();
  await page.goto('/admin/history?subject=staff');
  await expect(page.getByText(`Staff account changed: ${name}`).first()).toBeVisible();
  await expectAccessible(page);
});

test('someone who forgot their password gets back in by mail', async ({ page, stack }) => {
  const { user } = await stack.newStaff('admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.getByRole('textbox', { name: 'Username or email' }).fill(user.username);
  await page.getByRole('button', { name: 'Mail Me a Link' }).click();
  await expect(page.getByText('a reset link is on its way')).toBeVisible();
  await expectAccessible(page);

  await choosePassword(page, stack, user.email);
  await expect(page.getByText(`Welcome, ${user.name}`)).toBeVisible();
});
