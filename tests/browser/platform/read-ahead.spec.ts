import type { Page } from '@playwright/test';
import { expect, openAs, test } from '../../support/browser.ts';
import { holdRequests } from '../../support/public-site.ts';
import { card } from '../../support/screen.ts';
import { newTruckDay } from '../../support/truck.ts';

const REFRESHING = 'Bringing this page up to date';

function noteCalls(page: Page) {
  const calls: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/api/')) calls.push(pathname);
  });
  return calls;
}

test('a link is read while it is pointed at, Back waits for nothing, and old figures say so', async ({
  page,
  stack,
}) => {
  const { accountId, lastName } = await stack.newSubscription();
  const account = `/api/admin/accounts/${accountId}`;
  const calls = noteCalls(page);
  const timesRead = () => calls.filter((path) => path === account).length;
  const link = page.getByRole('main').getByRole('link', { name: lastName });
  await page.clock.install();
  await openAs(page, await stack.admin(), `/admin/accounts?q=${lastName}`);

  // What was read for a link that nobody followed is not kept to be shown later.
  let answered = page.waitForResponse(`**${account}`);
  await link.hover();
  await (await answered).finished();
  await page.mouse.move(0, 0);
  await page.clock.runFor(31_000);
  answered = page.waitForResponse(`**${account}`);
  await link.focus();
  await (await answered).finished();
  expect(timesRead()).toBe(2);

  const release = await holdRequests(page, '**/api/**');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Balance')).toContainText('$0.00');
  await page.goBack();
  await expect(link).toBeVisible();
  await expect(page.getByText(REFRESHING)).toBeHidden();
  expect(timesRead()).toBe(2);

  await page.clock.fastForward('16:00');
  await page.goForward();
  await expect(card(page, 'Balance')).toContainText('$0.00');
  await expect(page.getByText(REFRESHING)).toBeVisible();
  release();
  await expect(page.getByText(REFRESHING)).toBeHidden();
  expect(timesRead()).toBe(3);
});

test("the driver's day is asked for before the page's code has come", async ({ page, stack }) => {
  const { driver, stops } = await newTruckDay(stack, 1);
  const calls = noteCalls(page);
  const release = await holdRequests(page, '**/assets/driver-routes-*');
  await openAs(page, driver, '/_local/blank');
  await page.goto('/driver', { waitUntil: 'commit' });
  await expect.poll(() => calls.filter((path) => path === '/api/driver/day')).toHaveLength(2);
  release();
  await expect(page.getByText(stops[0].address).first()).toBeVisible();
});

test("read before the property is known, the portal shows only that property's pickups", async ({
  page,
  stack,
}) => {
  const { area, today } = await newTruckDay(stack, 0);
  const first = await stack.newSubscription();
  const address = { areaId: area.id, plans: ['standard'], startDate: today };
  await stack.newSubscription({ email: first.email, ...address });
  const customer = await stack.signIn(first.email);

  await openAs(page, customer, '/customer/pickups');
  await expect(page).toHaveURL(new RegExp(first.id));
  await expect(card(page, 'Next Pickup')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expect(card(page, 'Next Pickup')).not.toContainText('Today');
});

test('a session that has run out is renewed first, once, and no call is refused', async ({
  page,
  stack,
}) => {
  const calls = noteCalls(page);
  await page.clock.install({ time: Date.now() + 2 * 60 * 60_000 });
  await openAs(page, await stack.newCustomer(), '/customer/dashboard');
  await expect(card(page, 'Your Balance')).toContainText('$');
  await page.getByRole('link', { name: 'Billing', exact: true }).click();
  await expect(card(page, 'Statements')).toBeVisible();

  const signedIn = calls.filter((path) => /^\/api\/(customer|auth|session)/.test(path));
  expect(signedIn[0]).toMatch(/refresh/);
  expect(calls.filter((path) => path.includes('refresh'))).toHaveLength(1);
});
