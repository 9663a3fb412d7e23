import type { Page } from '@playwright/test';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  card,
  FAILED_ON_PURPOSE,
  failNext,
  fillIn,
  holdUntilBusy,
  press,
  toastOn,
} from '../../support/screen.ts';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).click();

async function logIn(page: Page, Username: string, Password: string) {
  await fillIn(page, { Username, Password });
  await press(page, 'Login');
}

const spoilToken = (page: Page) =>
  page.evaluate(() => {
    const tokens = JSON.parse(localStorage['admin-token']);
    localStorage['admin-token'] = JSON.stringify({ ...tokens, sessionToken: 'no.longer.good' });
  });

test('an admin logs in by keyboard, moves about, reloads and logs out', async ({ page, stack }) => {
  const { user, password } = await stack.newStaff('admin', 'Ione Sample');
  await page.goto('/admin');
  await expect(heading(page)).toHaveText('Admin Login');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Username')).toHaveAccessibleDescription('Required');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription('Required');
  await expectAccessible(page);
  await page.keyboard.type(` ${user.username.toUpperCase()}`);
  await page.keyboard.press('Tab');
  await holdUntilBusy(page, /admin\/login/, 'Logging in...');
  await page.keyboard.type(`${password}\n`);
  await expect(toastOn(page)).toContainText('Login successful');
  await expect(page.getByRole('banner')).toContainText('Welcome, Ione Sample');

  await goTo(page, 'Pricing Plans');
  await goTo(page, 'Reviews');
  await page.reload();
  await expect(page).toHaveTitle('Reviews');
  await page.goBack();
  await expect(heading(page)).toHaveText('Pricing Plans');

  await press(page, 'Logout');
  await expect(toastOn(page)).toContainText('Logged out');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await logIn(page, user.username, password);
  await expect(heading(page)).toHaveText('Dashboard');
});

test('someone guessing passwords is refused, and then told to wait', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of (401|429)/);
  const { user } = await stack.newStaff('admin');
  await page.goto('/admin');
  await logIn(page, user.username, 'not it');
  await expect(toastOn(page)).toContainText('Login failedInvalid username or password');

  await page.evaluate(async (username) => {
    const body = JSON.stringify({ username, password: 'not it' });
    const headers = { 'Content-Type': 'application/json' };
    for (let tries = 1; tries < 10; tries++)
      await fetch('/api/admin/login', { method: 'POST', headers, body });
  }, user.username);
  await press(page, 'Login');
  await expect(toastOn(page)).toContainText(/Login failedToo many/);
});

test('a driver who logs in at the office door is taken to the route', async ({ page, stack }) => {
  const { user, password } = await stack.newStaff('driver');
  await page.goto('/admin/subscriptions');
  await logIn(page, user.username, password);
  await expect(page).toHaveURL(/\/driver\/?$/);
});

test('two tabs with an expired token renew it once between them', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 401/);
  await openAs(page, await stack.newStaff('admin'), '/admin/plans');
  const other = await context.newPage();
  await other.goto('/admin/plans');
  for (const tab of [page, other]) await expect(card(tab, 'Basic Plan')).toBeVisible();

  // The renewal is held back until both tabs have been refused.
  const refused = Promise.all(
    [page, other].map((tab) => tab.waitForResponse((answer) => answer.status() === 401)),
  );
  let renewals = 0;
  await context.route('**/api/session/refresh', async (route) => {
    renewals++;
    await refused;
    await route.continue();
  });
  await spoilToken(page);
  await expect
    .poll(() => other.evaluate(() => localStorage['admin-token']))
    .toContain('no.longer.good');
  for (const tab of [page, other]) await goTo(tab, 'Dashboard');

  for (const tab of [page, other]) {
    await expect(tab.getByRole('group', { name: 'Monthly Revenue' })).toContainText('$');
  }
  expect(renewals).toBe(1);

  await press(other, 'Logout');
  await expect(heading(page)).toHaveText('Admin Login');
});

test('a renewal that finds no signal keeps the session, and a retry carries on', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 401/, /ERR_INTERNET_DISCONNECTED/);
  await openAs(page, await stack.newStaff('admin'), '/admin/plans');
  await expect(card(page, 'Basic Plan')).toBeVisible();
  await spoilToken(page);
  await page.route('**/api/session/refresh', (route) => route.abort('internetdisconnected'), {
    times: 1,
  });

  await goTo(page, 'Reviews');
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await press(page, 'Try again');
  await expect(page.getByRole('tablist')).toBeVisible();
});

test('an admin whose session ended logs in and is back where they were', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 401/);
  const admin = await stack.newStaff('admin');
  await admin.post('/api/session/logout');
  await openAs(page, admin, '/admin/reviews?tab=approved');

  await expect(page.getByText('Your session has ended')).toBeVisible();
  await logIn(page, admin.user.username, admin.password);
  await expect(page.getByRole('tabpanel', { name: 'Approved Reviews' })).toBeVisible();
});

test('an admin changes their password, after each way of getting it wrong', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 4(00|22)/, FAILED_ON_PURPOSE);
  const admin = await stack.newStaff('admin');
  const elsewhere = await stack.logIn(admin.user.username, admin.password);
  await openAs(page, admin, '/admin/settings');
  const form = card(page, 'Change Password');
  const good = 'Frangipani-Hill-77';
  async function change(current: string, next: string, confirmation = next) {
    await fillIn(form, {
      'Current Password': current,
      'New Password': next,
      'Confirm New Password': confirmation,
    });
    await press(form, 'Change Password');
  }

  await change('', good);
  await expect(form.getByRole('alert')).toHaveText('Current password is required');
  await change(admin.password, good, 'something else');
  await expect(toastOn(page)).toContainText(
    'Password mismatchNew password and confirm password do not match.',
  );
  await change(admin.password, 'Short-1');
  await expect(toastOn(page)).toContainText(
    'Password too weakPassword must be at least 12 characters long and include uppercase, lowercase, digit, and special character.',
  );
  await change(admin.password, good.toUpperCase());
  await expect(toastOn(page)).toContainText(
    /Password change failed.*at least one lowercase letter/,
  );
  await expect(form.getByLabel('New Password', { exact: true })).toBeFocused();
  await change('not my own', good);
  await expect(form.getByLabel('Current Password')).toHaveAttribute('aria-invalid', 'true');
  await failNext(page, 'PATCH', /change-password/);
  await change(admin.password, good);
  await expect(toastOn(page)).toContainText(
    'Password change failedFailed to change password. Please try again.',
  );

  await press(form, 'Change Password');
  await expect(toastOn(page)).toContainText(
    'Password changed successfullyAll other sessions have been logged out.',
  );
  await expect(form.getByLabel('Current Password')).toBeEmpty();
  expect((await elsewhere.get('/api/admin/reviews')).status).toBe(401);
  await goTo(page, 'Pricing Plans');
  await expect(card(page, 'Basic Plan')).toBeVisible();
});
