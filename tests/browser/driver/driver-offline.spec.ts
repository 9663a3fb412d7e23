import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  keptOnPhone,
  logIn,
  markDone,
  NO_SIGNAL,
  openStop,
  PHONE,
  stopAt,
  syncBar,
  takePhoto,
  untilStocked,
} from '../../support/driver-screen.ts';
import { FAILED_ON_PURPOSE, press } from '../../support/screen.ts';
import { cameraPicture, newTruckDay } from '../../support/truck.ts';

test.use(PHONE);

test('a driver marks 20 stops with photos offline, and each is recorded once though answers are lost', async ({
  page,
  context,
  stack,
  newPage,
  allowErrors,
}) => {
  test.slow();
  allowErrors(NO_SIGNAL, /ERR_CONNECTION_RESET/);
  const { driver, stops, today, recordedTaps } = await newTruckDay(stack, 20);
  await page.goto('/driver');
  await logIn(page, driver);
  await expect(page.getByText('0 of 20')).toBeVisible();
  await untilStocked(page);
  const picture = await cameraPicture(page, 1600, 1200);

  await context.setOffline(true);
  for (const { address } of stops) {
    await expect(openStop(page)).toContainText(address);
    await takePhoto(page, picture);
    await markDone(page, address);
  }
  expect((await page.reload())?.fromServiceWorker()).toBe(true);
  await expect(page.getByText('20 of 20')).toBeVisible();
  await expect(syncBar(page)).toHaveText('40 unsent · No signal');
  expect(await recordedTaps()).toEqual([]);

  const answers: string[] = [];
  const lost = new Set([1, 3, 12, 23]);
  await context.route(/\/api\/(driver\/taps|pickup-photos)/, async (route) => {
    const response = await route.fetch();
    answers.push([await response.json()].flat()[0].result);
    await (lost.has(answers.length) ? route.abort('connectionreset') : route.fulfill({ response }));
  });
  const signalReturned = await stack.now();
  await context.setOffline(false);
  await expect(syncBar(page)).toHaveText('All sent', { timeout: 180_000 });

  expect(answers.filter((result) => result === 'duplicate')).toHaveLength(lost.size);
  const taps = await recordedTaps();
  expect(taps.map(({ type, address }) => `${type} ${address}`)).toEqual(
    stops.flatMap(({ address }) => [`photo ${address}`, `done ${address}`]),
  );
  expect(Math.max(...taps.map(({ at }) => at))).toBeLessThan(signalReturned.getTime());

  const [customer, neighbour] = await Promise.all(
    stops.slice(0, 2).map(({ email }) => stack.signIn(email)),
  );
  const portal = await newPage();
  await openAs(portal, customer, '/customer/pickups');
  await portal.getByRole('button', { name: 'Photo' }).first().click();
  await expect(portal.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 1280);

  const pickups = await customer.call(listOwnPickups, { query: {} });
  const photo = `/api/pickup-photos/${stops[0].id}/${today}/${pickups.find(({ date }) => date === today)?.photoId}`;
  expect((await customer.get(photo)).status).toBe(200);
  expect((await neighbour.get(photo)).status).toBe(404);
  expect((await stack.visitor().get(photo)).status).toBe(401);
});

test('taps and a half-typed note outlast an expired token, and a session that the office ended', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(NO_SIGNAL, /status of 401/);
  const { driver, stops, recordedTaps } = await newTruckDay(stack, 3);
  await stack.sql(
    `update public.service_addresses set gate_code = '7731#' where subscription_id = $1`,
    [stops[1].id],
  );
  await openAs(page, driver, '/driver');
  await untilStocked(page);

  await context.setOffline(true);
  await markDone(page, stops[0].address);
  await page.evaluate(() => {
    const tokens = JSON.parse(localStorage['admin-token']);
    localStorage['admin-token'] = JSON.stringify({ ...tokens, sessionToken: 'expired' });
  });
  await context.setOffline(false);
  await expect(syncBar(page)).toHaveText('All sent');
  expect(await recordedTaps()).toHaveLength(1);

  await context.setOffline(true);
  await markDone(page, stops[1].address);
  await press(page, 'Not collected');
  await page.getByLabel('Note (optional)').fill('A tree is acr');
  expect(await keptOnPhone(page)).toContain('7731#');
  await stack.sql('delete from auth.sessions where user_id = $1', [driver.user.id]);
  await context.setOffline(false);
  await expect(page.getByText('Your session has ended')).toBeVisible();
  await expect(page.getByText('1 tap not sent yet')).toBeVisible();
  await expect.poll(() => keptOnPhone(page)).not.toContain('7731#');
  await expectAccessible(page);

  await logIn(page, driver);
  await expect(page.getByLabel('Note (optional)')).toHaveValue('A tree is acr');
  await press(page, 'Close');
  await expect(syncBar(page)).toHaveText('All sent');
  await expect(page.getByText('2 of 3')).toBeVisible();
  expect(await recordedTaps()).toHaveLength(2);
});

test('a refused tap is shown and a photo that cannot be stored waits, while the rest is sent', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(NO_SIGNAL, FAILED_ON_PURPOSE);
  const { driver, stops, recordedTaps } = await newTruckDay(stack, 3);
  await openAs(page, driver, '/driver');
  await untilStocked(page);
  await context.setOffline(true);
  await markDone(page, stops[0].address);
  await expect(openStop(page)).toContainText(stops[1].address);
  await takePhoto(page, await cameraPicture(page, 400, 300));
  await markDone(page, stops[1].address);
  await markDone(page, stops[2].address);

  await stack.sql('update public.route_periods set driver_id = null where subscription_id = $1', [
    stops[0].id,
  ]);
  await context.route(/pickup-photos/, (route) => route.fulfill({ status: 503 }));
  await context.setOffline(false);
  await expect(syncBar(page)).toHaveText('1 unsent · Server trouble');
  expect(await recordedTaps()).toMatchObject(stops.slice(1).map(({ address }) => ({ address })));

  await context.unrouteAll();
  await syncBar(page).click();
  await expect(page.getByRole('list', { name: 'Unsent taps' })).toContainText('Photo');
  await expectAccessible(page);
  await press(page, 'Send and refresh now');
  await press(page, 'Close');
  await expect(syncBar(page)).toHaveText('All sent');
  expect(await recordedTaps()).toHaveLength(3);

  await page.reload();
  await press(page, '1 tap not accepted');
  await expect(page.getByRole('dialog')).toContainText(stops[0].address);
  await expectAccessible(page);
  await press(page, 'Clear this list');
  await expect(page.getByRole('button', { name: /not accepted/ })).toBeHidden();
});

test("a phone that wakes without signal has the new day's list", async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(NO_SIGNAL);
  const { driver, stops, today } = await newTruckDay(stack, 1);
  await openAs(page, driver, '/driver');
  await untilStocked(page);
  await markDone(page, stops[0].address);
  await context.setOffline(true);

  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    formatDate(addDays(today, 1), 'shortDay'),
  );
  await expect(stopAt(page, stops[0].address)).not.toContainText('Done');

  await page.clock.setSystemTime(Date.now() + 2 * 86_400_000);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText("Today's list is not on this phone yet");
});
