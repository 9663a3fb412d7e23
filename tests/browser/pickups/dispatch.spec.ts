import type { Locator, Page } from '@playwright/test';
import {
  getDriverDay,
  sendPhoto,
} from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  card,
  comeBackLater,
  FAILED_ON_PURPOSE,
  failNext,
  fillIn,
  press,
  toastOn,
} from '../../support/screen.ts';
import { cameraPicture, newTruckDay } from '../../support/truck.ts';

// A closure shows to every visitor, and holidays need a known day: Tuesday, March 23.
test.use({ ownStack: { now: '2027-03-23T14:00:00Z' } });

const row = (page: Page | Locator, text: string) =>
  page.getByRole('listitem').filter({ hasText: text });

test("the office watches the day's board, sees a photo, and marks a stop from the sheet", async ({
  page,
  stack,
}) => {
  const { admin, driver, area, stops, today, tap } = await newTruckDay(stack, 3);
  await page.clock.install();
  await openAs(page, admin, '/admin/board');
  await expect(row(page, area.name)).toContainText('0 of 3 collected');

  await tap(stops[0], 'done');
  await tap(stops[0], 'extra_bags', { bags: 2 });
  await tap(stops[1], 'not_collected', { reason: 'animal', note: 'Two of them' });
  await driver.call(sendPhoto, {
    params: { subscriptionId: stops[1].id, date: today, photoId: crypto.randomUUID() },
    query: { at: (await stack.now()).toISOString() },
    body: new Blob([(await cameraPicture(page, 640, 480)).buffer]),
  });
  await page.clock.fastForward('00:21');
  await expect(row(page, area.name)).toContainText('1 of 3 collected');
  await expect(row(page, stops[0].lastName)).toContainText('2 extra bags');
  await expect(row(page, stops[1].lastName)).toContainText('Loose dog · “Two of them”');
  await expectAccessible(page);

  await press(row(page, stops[1].lastName), 'Photo');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 640);
  await expectAccessible(page);
  await press(page, 'Close');

  await page.getByRole('link', { name: area.name }).click();
  await press(page, `Mark ${stops[2].address}`);
  await fillIn(page, { 'Extra bags': '1' });
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(row(page, stops[2].lastName)).toContainText(/1 extra bag.*Collected/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Print Sheet' }).click();
  await press(page, 'Day after');
  await expect(page.getByText(`${area.name} · Wednesday, March 24 · 3 stops`)).toBeVisible();
  await expectAccessible(page);
});

test("the office sets a route's driver and days, and gives a waiting signup its area", async ({
  page,
  stack,
}) => {
  const { admin, area } = await newTruckDay(stack, 0);
  await admin.patch(`/api/admin/service-areas/${area.id}`, { isActive: true });
  const relief = await stack.newStaff('driver', 'Relief Driver');
  const signup = await stack.newSubscription({ startDate: '2027-03-01' });
  await openAs(page, admin, '/admin');
  await page.getByRole('link', { name: 'Choose areas' }).click();
  await expect(card(page, 'Waiting for an Area')).toContainText(signup.address);
  await expectAccessible(page);

  await press(page, `Edit ${area.name}`);
  await page.getByRole('combobox', { name: 'Driver' }).selectOption('Relief Driver');
  await page.getByRole('combobox', { name: 'First day' }).selectOption('Wednesday');
  await page.getByRole('combobox', { name: 'Third day' }).selectOption('Saturday');
  await expectAccessible(page);
  await press(page, 'Save Route');
  await expect(card(page, area.name)).toContainText(/Relief Driver.*Wednesday, Tuesday, Saturday/);

  await press(page, `Choose area for Marva ${signup.lastName}`);
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText('Required');
  await page.getByRole('combobox', { name: 'Area' }).selectOption(area.name);
  await press(page, 'Save');
  await expect(card(page, 'Waiting for an Area')).toBeHidden();
  const day = await relief.call(getDriverDay, { query: { date: '2027-03-24' } });
  expect(day.stops).toMatchObject([{ address: signup.address }]);
});

test('the office orders stops by keyboard, by dragging and by number', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE);
  const { admin, driver, area, stops } = await newTruckDay(stack, 4);
  const handle = (number: number) =>
    page.getByRole('button', { name: `Move ${stops[number - 1].address}` });
  async function driven() {
    const day = await driver.call(getDriverDay, { query: {} });
    return day.stops.map(({ address }) => address.replace(/\D/g, '')).join('');
  }
  await openAs(page, admin, `/admin/routes/${area.id}`);
  await expect(page.getByText('4 new stops')).toBeVisible();
  await expectAccessible(page);

  await handle(1).press('Space');
  await expect(page.getByText('is at position 1 of 4')).toBeAttached();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('is at position 2 of 4')).toBeAttached();
  await page.keyboard.press('Space');
  await expect.poll(driven).toBe('2134');
  await expect(handle(1)).toBeFocused();

  await handle(4).dragTo(handle(2), { steps: 8 });
  await expect.poll(driven).toBe('4213');

  await failNext(page, 'PUT', /order$/);
  await fillIn(page, { [`Position of ${stops[2].address}`]: '2' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('This order is not saved');
  await press(page, 'Try again');
  await expect(page.getByText('Order saved')).toBeVisible();
  expect(await driven()).toBe('4321');

  const subscriptionIds = stops.map(({ id }) => id);
  await admin.put(`/api/admin/routes/${area.id}/order`, { subscriptionIds });
  await comeBackLater(page);
  await expect(
    page.getByLabel(`Position of ${stops[0].address}`),
    "a colleague's order",
  ).toHaveValue('1');
});

test('the office gives a subscription its own days, and places and ends a hold', async ({
  page,
  stack,
}) => {
  const { admin, stops } = await newTruckDay(stack, 1);
  await openAs(page, admin, `/admin/subscriptions/${stops[0].id}`);
  const pickups = card(page, 'Pickups');
  const coming = pickups.getByRole('list', { name: 'coming pickups' }).getByRole('listitem');
  await expect(coming.first()).toContainText('Tuesday, March 23');

  await press(pickups, 'Change Days');
  await page.getByRole('checkbox', { name: 'Use other days' }).check();
  for (const name of ['Tuesday', 'Wednesday', 'Friday'])
    await page.getByRole('checkbox', { name }).click();
  await expectAccessible(page);
  const saving = page.waitForRequest((request) => request.method() === 'PATCH');
  await press(page.getByRole('dialog'), 'Save');
  expect((await saving).postDataJSON(), 'the area is left alone').toEqual({ pickupDays: [5] });
  await expect(coming.first()).toContainText('Friday, March 26');
  await expect(pickups).toContainText('Pays for 2 a week');

  await press(pickups, 'Place a Hold');
  await fillIn(page, { 'First day': '2027-03-25', 'Last day': '2027-03-30' });
  await expectAccessible(page);
  await press(page, 'Place Hold');
  await expect(coming.first()).toContainText('On hold');

  await press(pickups, 'End Hold');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'End Hold');
  await expect(coming.first()).toContainText('Scheduled');
});

test('the office closes an area for a storm, everyone is told, and it is undone', async ({
  page,
  stack,
  newPage,
}) => {
  const { admin, area, stops } = await newTruckDay(stack, 2);
  const notice = `No pickups on Wednesday, March 24 in ${area.name}.`;
  await openAs(page, admin, '/admin/closures');
  await fillIn(page, {
    'First day': '2027-03-24',
    'Credit for each skipped pickup ($)': '$7.50',
    Message: 'The road is <washed> out.',
  });
  await page.getByRole('checkbox', { name: 'Every area' }).uncheck();
  await press(page, 'Preview Closure');
  await expect(page.getByRole('alert')).toHaveText('Choose at least one area');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: area.name }).check();
  await press(page, 'Preview Closure');
  await expect(page.getByRole('dialog').getByRole('definition')).toHaveText(['2', '2', '$15.00']);
  await expect(row(page, stops[0].lastName)).toContainText('Loses Wed, Mar 24 · Next Tue, Mar 30');
  await expectAccessible(page);
  await press(page, 'Announce Closure');
  await expect(card(page, 'Announced')).toContainText(notice);
  const told = async () =>
    (await stack.inbox(stops[0].email)).filter(({ text }) => text.includes('<washed>'));
  await expect.poll(told).toHaveLength(1);

  const visitor = await newPage();
  await openAs(visitor, await stack.signIn(stops[0].email), '/customer/dashboard');
  await expect(card(visitor, 'Closures')).toContainText(notice);
  await visitor.goto('/');
  const banner = visitor.getByRole('complementary', { name: 'Closures' });
  await expect(banner).toHaveText(`${notice} The road is <washed> out.`);
  await expect(banner).toBeInViewport();
  await expectAccessible(visitor);
  await press(banner, 'Dismiss this notice');
  await expect(banner).toBeHidden();

  await press(row(page, notice), 'Edit');
  await page.getByRole('radio', { name: /^Slide/ }).check();
  await press(page, 'Preview Change');
  await expect(row(page, stops[0].lastName)).toContainText('Gains Thu, Mar 25');
  await press(page, 'Change Closure');
  await expect(card(page, 'Announced')).toContainText('come one working day later');

  await press(row(card(page, 'Announced'), notice), 'Undo');
  await expect(row(page.getByRole('dialog'), stops[0].lastName)).toContainText('Gains Wed, Mar 24');
  await expectAccessible(page);
  await press(page, 'Undo Closure');
  await expect(card(page, 'Announced')).toContainText('Undone');
  expect((await stack.visitor().get('/api/closures')).body).toEqual([]);
});

test('a holiday is offered, and closed only when the office says so', async ({ page, stack }) => {
  await openAs(page, await stack.admin(), '/admin/closures');
  const holiday = card(page, 'Coming Holidays')
    .getByRole('listitem')
    .filter({ hasText: 'Transfer Day' });
  await press(holiday, 'Close for Transfer Day');
  await expect(page.getByLabel('First day')).toBeFocused();
  await press(page, 'Preview Closure');
  await press(page, 'Announce Closure');
  await expect(toastOn(page)).toContainText(
    'No pickups on Wednesday, March 31. They move to Thursday, April 1.',
  );
  await expect(holiday).toContainText('Closed');
});
