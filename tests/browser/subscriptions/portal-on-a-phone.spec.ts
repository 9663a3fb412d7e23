import type { Page } from '@playwright/test';
import {
  addDays,
  islandDate,
  islandInstant,
} from '../../../supabase/functions/_shared/domain/island-date.ts';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, press } from '../../support/screen.ts';
import { newTruckDay } from '../../support/truck.ts';

test.use({ viewport: { width: 390, height: 664 } });

function noteCalls(page: Page) {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  return calls;
}

test('the first screen has the next pickup and the balance, and can go on the home screen', async ({
  page,
  stack,
}) => {
  const {
    stops: [stop],
  } = await newTruckDay(stack, 1);
  await openAs(page, await stack.signIn(stop.email), '/customer/dashboard');
  await expect(card(page, 'Your Balance')).toContainText('Nothing to pay');
  await expect(card(page, 'Next Pickup')).toContainText('Today');
  await expect(card(page, 'Your Balance')).toBeInViewport({ ratio: 1 });

  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ start_url: '/customer/dashboard', display: 'standalone' });
  for (const { src } of manifest.icons) expect((await page.request.get(src)).ok()).toBe(true);
});

test('a tab refreshes when it returns after 15 minutes or on another day, and not sooner', async ({
  page,
  stack,
}) => {
  const customer = await stack.newCustomer({ instructions: 'First' });
  const midnight = islandInstant(addDays(islandDate(await stack.now()), 1)).getTime();
  const details = card(page, 'Subscription Details');
  async function comeBack(minutesToMidnight: number, instructions: string) {
    await stack.sql('update service_addresses set instructions = $2 where subscription_id = $1', [
      customer.subscription.id,
      instructions,
    ]);
    await page.clock.setFixedTime(midnight - minutesToMidnight * 60_000);
    await page.evaluate(() =>
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
    );
  }

  await page.clock.setFixedTime(midnight - 20 * 60_000);
  await openAs(page, customer, '/customer/dashboard');
  await expect(details).toContainText('First');
  await page.waitForLoadState('networkidle');
  const calls = noteCalls(page);
  await comeBack(6, 'Second');
  await comeBack(4, 'Third');
  await expect(details).toContainText('Third');
  expect(calls.filter((url) => url.includes('/customer/subscription?'))).toHaveLength(1);
  await comeBack(-1, 'Fourth');
  await expect(details).toContainText('Fourth');
});

test('a long hold shows the day that pickups resume', async ({ page, stack }) => {
  const {
    stops: [stop],
    today,
  } = await newTruckDay(stack, 1);
  const customer = await stack.signIn(stop.email);
  await customer.post('/api/customer/holds', { from: today, to: addDays(today, 118) });
  const day = formatDate(addDays(today, 119), 'day');
  await openAs(page, customer, '/customer/pickups');
  await expect(card(page, 'Next Pickup')).toContainText(`${day} In 119 days`);
  await expect(card(page, 'Going Away?')).toContainText(`Pickups resume ${day}`);
  await expectAccessible(page);
});

test('signing out with no signal still signs out on that phone', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED/);
  await openAs(page, await stack.newCustomer(), '/customer/dashboard');
  await expect(card(page, 'Your Balance')).toContainText('$');
  await context.setOffline(true);
  await press(page, 'Sign Out');
  await expect(page.getByLabel('Email Address')).toBeVisible();
  await context.setOffline(false);
  await page.goto('/customer/dashboard');
  await expect(page).toHaveURL('/customer/login');
});
