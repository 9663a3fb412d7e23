import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  keptOnPhone,
  markDone,
  NO_SIGNAL,
  openStop,
  stopAt,
  syncBar,
  untilStocked,
} from '../../support/driver-screen.ts';
import { card, choose, fillIn, press, toastOn } from '../../support/screen.ts';
import { cameraPicture, newTruckDay } from '../../support/truck.ts';

// Settings are changed.
test.use({ ownStack: { now: '2027-03-23T14:00:00Z' } });

const SET_PIN =
  'update service_addresses set latitude = 18.345, longitude = $2 where subscription_id = $1';

test('a driver with no e-mail takes over for a sick one, and the office finishes the day', async ({
  page,
  newPage,
  stack,
}) => {
  const { admin, area, stops } = await newTruckDay(stack, 3);
  const [first, second, third] = stops;
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });

  await openAs(page, admin, '/admin/settings');
  await fillIn(page, { 'Extra Bag ($)': '$4.50' });
  await press(page, 'Save Pickups and Maps');
  await expect(toastOn(page)).toContainText('Settings Updated');

  await page.goto('/admin/staff');
  await press(page, 'Invite Staff');
  await fillIn(page, { Name: 'Relief Rudy', Username: 'rudy' });
  await press(page, 'Add Driver');
  await choose(page, 'Actions for Relief Rudy', 'Show a sign-in code');
  const link = await page.getByLabel('Or send them this link').inputValue();
  await expectAccessible(page);

  await page.goto(`/admin/board/${area.id}`);
  await press(page, 'Give to Another Driver');
  await page.getByLabel('Driver', { exact: true }).selectOption({ label: 'Relief Rudy' });
  await page.getByRole('checkbox', { name: third.address }).uncheck();
  await expectAccessible(page);
  await press(page, 'Hand Over');
  await expect(row(first.address)).toContainText('Driver: Relief Rudy');

  const phone = await newPage();
  await phone.goto(link);
  await expect(phone.getByLabel('Code from the office')).not.toBeEmpty();
  await expectAccessible(phone);
  await press(phone, 'Open My Stops');
  await expect(phone.getByRole('heading', { level: 2 })).toHaveCount(2);
  await press(phone, 'One bag more');
  await markDone(phone, first.address);
  await expect(syncBar(phone)).toHaveText('All sent');

  await page.goto('/admin/board');
  await press(row(first.lastName), 'Charge 1 Bag');
  await expect(page.getByRole('dialog')).toContainText('1 extra bag at $4.50');
  await press(page.getByRole('dialog'), 'Charge 1 Bag');
  await expect(row(first.lastName)).toContainText('1 bag charged');
  await press(page, `Send Back to ${first.address}`);
  await fillIn(page, { 'Note for the driver': 'One more behind the cistern' });
  await press(page.getByRole('dialog'), 'Send Back');
  await expect(row(first.lastName)).toContainText('Sent back');
  await expectAccessible(page);

  await phone.goto('/driver');
  await expect(stopAt(phone, first.address)).toContainText('Go back');
  await expect(openStop(phone)).toContainText('One more behind the cistern');
  await markDone(phone, first.address);
  await expect(syncBar(phone)).toHaveText('All sent');

  await page.goto(`/admin/board/${area.id}`);
  await press(page, 'Mark the Rest Collected');
  await press(page, 'Mark 2 Stops');
  await expect(row(second.address)).toContainText('Collected');

  await page.goto(`/admin/routes/${area.id}`);
  await press(page, 'Split Route');
  await page.getByRole('checkbox', { name: third.address }).check();
  await fillIn(page, { 'Name of the new route': 'Upper Bordeaux' });
  await expectAccessible(page);
  await press(page, 'Preview');
  await expect(page.getByRole('dialog')).toContainText('1 stop: Upper Bordeaux');
  await press(page, 'Move and Tell Them');
  await expect(row(third.address)).toHaveCount(0);

  await press(page, 'Move Stops');
  await page.getByRole('checkbox', { name: 'All', exact: true }).check();
  await page.getByLabel('Days', { exact: true }).selectOption('Other days');
  await page.getByLabel('First day').selectOption('Friday');
  await press(page, 'Preview');
  await expect(page.getByRole('dialog')).toContainText(/Friday · next on Fri.*Too few days/);
  await expectAccessible(page);
  await press(page, 'Move and Tell Them');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(row(first.address)).toContainText('Friday');
});

test('pins and a photo lead the driver to the bins, and put the route in order', async ({
  page,
  newPage,
  stack,
  allowErrors,
}) => {
  const { admin, driver, area, stops, tap } = await newTruckDay(stack, 3);
  const [west, east, newcomer] = stops;
  await stack.sql(SET_PIN, [west.id, -64.76]);
  await stack.sql(SET_PIN, [east.id, -64.72]);
  await admin.put(`/api/admin/routes/${area.id}/order`, { subscriptionIds: [west.id, east.id] });
  const pin = (number: number, { address }: { address: string }) =>
    page.getByRole('button', { name: `${number}. ${address}` });

  const portal = await newPage();
  await openAs(portal, await stack.signIn(newcomer.email), '/customer/dashboard');
  const chooser = portal.waitForEvent('filechooser');
  await press(portal, 'Add a Photo of the Bins');
  await (await chooser).setFiles(await cameraPicture(portal, 640, 480));
  await expect(portal.getByRole('img', { name: 'Where the bins are' })).toBeVisible();
  await press(portal, 'Place the Pin');
  const typed = portal.getByLabel('Coordinates or a map link');
  await typed.fill('18.335, -64.947');
  await expect(portal.getByRole('alert')).toContainText('That point is not on St. John');
  await typed.fill('18.345, -64.75');
  await portal.getByRole('button', { name: newcomer.address }).press('ArrowLeft');
  await expect(typed).toHaveValue(/^18\.34\d*, -64\.75\d+$/);
  await expectAccessible(portal);
  await press(portal, 'Save Pin');
  await expect(card(portal, 'Service Address')).toContainText('Open in maps');

  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openAs(page, admin, `/admin/routes/${area.id}`);
  await press(page, `Put It There: ${newcomer.address}`);
  await expect(page.getByText('Order saved')).toBeVisible();
  expect(scripts.join()).not.toContain('leaflet');
  await press(page, 'Show Map');
  await expect(pin(2, newcomer)).toBeVisible();
  expect(scripts.join()).toContain('leaflet');

  await pin(3, east).hover();
  await page.mouse.down();
  await page
    .getByRole('group', { name: 'Map of the route' })
    .hover({ position: { x: 400, y: 100 } });
  await page.mouse.up();
  await press(page, 'Save Pin');
  await expect(toastOn(page)).toContainText('Pin Saved');
  expect(
    (await admin.get(`/api/subscriptions/${east.id}/address`)).body.pin.latitude,
  ).toBeGreaterThan(18.346);

  await tap(east, 'done', { at: '2027-03-23T11:00:00Z' });
  await tap(west, 'done', { at: '2027-03-23T11:30:00Z' });
  await page.reload();
  await expect(pin(3, east)).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Use the Order Driven');
  await press(page, 'Use This Order');
  await expect(pin(1, east)).toBeVisible();

  allowErrors(NO_SIGNAL);
  const phone = await newPage();
  await openAs(phone, driver, '/driver');
  const photo = phone.getByRole('img', { name: 'Where the bins are' });
  await expect(photo).toBeVisible();
  await untilStocked(phone);
  await phone.context().setOffline(true);
  await phone.reload();
  await expect(photo).toHaveJSProperty('naturalWidth', 640);

  const camera = phone.waitForEvent('filechooser');
  await press(phone, 'New bin photo');
  await (await camera).setFiles(await cameraPicture(phone, 800, 600));
  await expect(photo).toHaveJSProperty('naturalWidth', 800);
  await phone.context().setOffline(false);
  await expect(syncBar(phone)).toHaveText('All sent');
  await portal.reload();
  await expect(portal.getByRole('img', { name: 'Where the bins are' })).toHaveJSProperty(
    'naturalWidth',
    800,
  );

  await press(phone, 'Menu');
  await press(phone, 'Log out');
  await phone
    .getByRole('dialog')
    .getByRole('button', { name: /^Log out/i })
    .click();
  await expect.poll(() => keptOnPhone(phone)).toMatch(/^\[\[\[\],\[\],\[\]\]/);
});
