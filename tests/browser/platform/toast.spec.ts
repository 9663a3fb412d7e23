import { expect, test } from '../../support/browser.ts';
import { fillIn, press, toastOn } from '../../support/screen.ts';

test.beforeEach(async ({ page, allowErrors }) => {
  allowErrors(/status of (401|400)/);
  await page.clock.install();
  await page.goto('/customer/login#token_hash=spent');
  await expect(page.getByRole('button', { name: 'Access My Account' })).toBeVisible();
});

test('a message replaces the last, and leaves after five seconds', async ({ page }) => {
  const messages = toastOn(page).getByRole('listitem');
  await press(page, 'Access My Account');
  await expect(messages).toContainText('Login Failed');

  await press(page, 'Get a new link');
  await fillIn(page, { 'Email Address': `nobody-${Date.now()}@example.com` });
  await press(page, 'Access My Account');
  await expect(page.getByText('Check your email')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, 'Send it again');
  await expect(async () => {
    await page.clock.runFor(1);
    await expect(messages).toHaveText([/Sent again/], { timeout: 200 });
  }).toPass();

  await page.clock.runFor(4800);
  await expect(messages).toHaveCount(1);
  await page.clock.runFor(300);
  await expect(messages).toHaveCount(0);
});

test('a person reaches a message with F8, and swipes it away to the right', async ({ page }) => {
  const message = toastOn(page).getByRole('listitem');
  await press(page, 'Access My Account');
  await message.hover({ position: { x: 40, y: 20 } });
  await page.keyboard.press('F8');
  await expect(toastOn(page).getByRole('list')).toBeFocused();

  const { x, y } = (await message.boundingBox()) ?? { x: 0, y: 0 };
  async function swipe(distance: number) {
    await page.mouse.move(x + 40, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 40 + distance, y + 20, { steps: 3 });
    await page.mouse.up();
  }
  await swipe(45);
  await expect(message).toHaveAttribute('data-swipe', 'cancel');
  await swipe(55);
  await expect(message).toHaveCount(0);
});

test('a message shows and leaves even when its script does not arrive', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/assets\/toast-view-/, /ERR_FAILED/);
  await page.route(/assets\/toast-view-/, (route) => route.abort());
  await page.reload();
  await press(page, 'Access My Account');
  const message = page.getByRole('alert').filter({ hasText: 'Login Failed' });
  await expect(message).toBeVisible();
  await expect(message).toBeHidden();
});
