import { getRouteDay } from '../../../supabase/functions/_shared/contract/pickups/board.ts';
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
  untilStocked,
} from '../../support/driver-screen.ts';
import { fillIn, press, toastOn } from '../../support/screen.ts';
import { newTruckDay } from '../../support/truck.ts';

test.use(PHONE);

const SET_ACCESS = `
  update public.service_addresses
  set gate_code = '4417#', bin_location = 'Behind the cistern', directions = 'Second left <uphill>'
  where subscription_id = $1`;

test('a driver counts bags, saves a pin, gives a reason and undoes a slip', async ({
  page,
  context,
  stack,
}) => {
  const { admin, driver, area, stops } = await newTruckDay(stack, 3);
  await stack.sql(SET_ACCESS, [stops[0].id]);
  await openAs(page, driver, '/driver');
  await expect(openStop(page).getByRole('definition')).toContainText([
    '4417#',
    'Behind the cistern',
    'Second left <uphill>',
  ]);

  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 18.3, longitude: -64.7, accuracy: 900 });
  await press(page, 'Save this pin');
  await expect(toastOn(page)).toContainText('only knows roughly');
  await press(page, 'Dismiss');
  await context.setGeolocation({ latitude: 18.3481, longitude: -64.7142, accuracy: 8 });
  await press(page, 'Save this pin');
  await expect(page.getByRole('link', { name: 'Open in maps' })).toHaveAttribute(
    'href',
    /18\.3481,-64\.7142$/,
  );
  await press(page, 'Pin saved');
  await expect(page.getByRole('dialog', { name: 'Move the pin here?' })).toBeVisible();
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Cancel');
  await page.getByRole('button', { name: 'One bag more' }).evaluate((button: HTMLElement) => {
    for (let press = 0; press < 4; press++) button.click();
  });
  for (const bags of [4, 3, 2]) {
    await expect(stopAt(page, stops[0].address)).toContainText(`${bags} extra bags`);
    await press(page, 'One bag fewer');
  }
  await expect(stopAt(page, stops[0].address)).toContainText('1 extra bag');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Done', exact: true }).dblclick({ delay: 100 });
  await expect(openStop(page)).toContainText(stops[1].address);
  await press(page, 'Not collected');
  await fillIn(page, { 'Note (optional)': 'Chain on the gate' });
  await expectAccessible(page);
  await press(page, 'Gate locked or way blocked');

  await markDone(page, stops[2].address);
  await expect(page.getByText('That was the last stop')).toBeVisible();
  await press(page, `Undo ${stops[2].address}`);
  await expect(openStop(page)).toContainText(stops[2].address);
  await expect(syncBar(page)).toHaveText('All sent');

  expect((await admin.call(getRouteDay, { params: area, query: {} })).stops).toMatchObject([
    { status: 'collected', extraBags: 1, latitude: 18.3481, longitude: -64.7142 },
    { status: 'missed', reason: 'no_access', note: 'Chain on the gate' },
    { status: 'scheduled' },
  ]);
});

test('the list refreshes itself, and prints with or without gate codes', async ({
  page,
  stack,
}) => {
  const { driver, stops } = await newTruckDay(stack, 2);
  await page.clock.install();
  await openAs(page, driver, '/driver');
  await untilStocked(page);
  await stack.sql(SET_ACCESS, [stops[0].id]);
  await expect(async () => {
    await page.clock.fastForward('01:01');
    await expect(openStop(page)).toContainText('4417#', { timeout: 3000 });
  }).toPass();

  await press(page, 'Menu');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Printable sheet' }).click();
  const sheet = page.getByRole('list', { name: 'Stops' });
  await expect(sheet.getByRole('listitem')).toContainText([/Parcel 1-A.*4417#/, /Parcel 2-A/]);
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Show gate codes' }).uncheck();
  await page.emulateMedia({ media: 'print' });
  await expect(sheet).not.toContainText('4417#');
  await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();
});

test('logging out warns of unsent taps, wipes gate codes, and leaves the taps to their driver', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(NO_SIGNAL);
  const { driver, stops, recordedTaps } = await newTruckDay(stack, 1);
  await stack.sql(SET_ACCESS, [stops[0].id]);
  await openAs(page, driver, '/driver');
  await untilStocked(page);
  expect(await keptOnPhone(page)).toContain('4417#');
  await context.setOffline(true);
  await markDone(page, stops[0].address);

  async function logOut(warning: string) {
    await press(page, 'Menu');
    await press(page, 'Log out');
    await expect(page.getByRole('dialog')).toContainText(warning);
    await expectAccessible(page);
    await press(page, 'Log Out');
  }
  await logOut('1 tap not sent yet');
  await expect.poll(() => keptOnPhone(page)).not.toContain('4417#');

  await context.setOffline(false);
  await logIn(page, await stack.newStaff('driver'));
  await expect(page.getByText('No stops today')).toBeVisible();
  await logOut('wiped from this phone');
  expect(await recordedTaps()).toEqual([]);

  await expect(page.getByText(`once ${driver.user.name} has logged in`)).toBeVisible();
  await logIn(page, driver);
  await expect.poll(recordedTaps).toHaveLength(1);
});
