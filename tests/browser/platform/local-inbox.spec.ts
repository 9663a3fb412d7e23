import { expect, test } from '../../support/browser.ts';

test('a developer opens a sign-in link from the local inbox', async ({ page, stack }) => {
  const { email } = await stack.newSubscription();
  await stack.visitor().post('/api/customer/login', { email });
  await page.goto(`/_local/mail?to=${email}`);
  // In the evening, a reminder of tomorrow's pickup may be the newest message.
  await page.getByRole('link', { name: /^Sign in to/ }).click();
  await page.frameLocator('iframe').getByRole('link', { name: 'Sign in' }).click();
  await expect(page).toHaveURL(/\/customer\/login/);
});
