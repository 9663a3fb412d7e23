import { putCalendar, rentalCalendar } from '../../../local/rental-calendar.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  logIn,
  markDone,
  NO_SIGNAL,
  openStop,
  PHONE,
  syncBar,
  takePhoto,
  untilStocked,
} from '../../support/driver-screen.ts';
import { newRoute } from '../../support/routes.ts';
import { card, fillIn, press } from '../../support/screen.ts';
import { cameraPicture } from '../../support/truck.ts';

// Monday. The villa's regular day is Tuesday.
test.use({ ownStack: { scheduler: false, now: '2027-03-22T14:00:00Z' } });

test("a manager pastes a villa's calendar, a stay changes, and the pickup made offline reaches the statement", async ({
  page,
  stack,
  newPage,
  allowErrors,
}) => {
  test.slow();
  allowErrors(NO_SIGNAL);
  const [admin, driver] = await Promise.all([stack.admin(), stack.newStaff('driver')]);
  const served = { areaId: await newRoute(admin, [2], driver), startDate: '2027-03-01' };
  const villa = await stack.newSubscription({ ...served, address: 'Villa Tamarind, 7 Fish Bay' });
  await stack.newSubscription({
    ...served,
    email: villa.email,
    address: 'Sea Grape, 12 Rendezvous',
  });
  const publish = (checkout: string) =>
    putCalendar(
      stack.siteUrl,
      'tamarind',
      rentalCalendar([
        ['2027-03-20', checkout],
        ['2027-03-27', '2027-03-30'],
        ['2027-03-30', '2027-04-02', 'Airbnb (Not available)'],
        ['2027-04-05', '2027-04-11'],
      ]),
    );

  await openAs(
    page,
    await stack.signIn(villa.email),
    `/customer/pickups?subscriptionId=${villa.id}`,
  );
  const calendars = card(page, 'Rental Calendars');
  const dialog = page.getByRole('dialog');
  await press(calendars, 'Add Calendar');
  await fillIn(dialog, { 'Calendar address': await publish('2027-03-24') });
  await press(dialog, 'Find Checkouts');
  await expect(dialog.getByRole('listitem')).toHaveText([
    /Wednesday, March 24.*\$25.00/,
    /Tuesday, March 30.*Included/,
    /Sunday, April 11.*pickup on Mon, Apr 12.*\$25.00/,
  ]);
  await expectAccessible(page);
  await press(dialog, 'Save Calendar');
  await expect(dialog).toBeHidden();
  await expect(calendars).toContainText('Wednesday, March 24');

  await publish('2027-03-25');
  await stack.setClock('2027-03-22T16:00:00Z');
  await stack.runJobs();
  await page.reload();
  await expect(calendars).toContainText('Thursday, March 25');
  await expect(calendars).not.toContainText('March 24');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'All properties’ next pickups' }).click();
  const rows = page.getByRole('list', { name: 'Properties' }).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Tamarind' })).toContainText(/Tue, Mar 23.*Thu, Mar 25/);
  await expect(rows.filter({ hasText: 'Sea Grape' })).toContainText(/Tue, Mar 23.*Tue, Mar 30/);
  await expectAccessible(page);

  await stack.setClock('2027-03-25T15:30:00Z');
  const phone = await newPage();
  await phone.setViewportSize(PHONE.viewport);
  await phone.goto('/driver');
  await logIn(phone, driver);
  await expect(openStop(phone)).toContainText('Checkout pickup');
  await untilStocked(phone);
  await phone.context().setOffline(true);
  await takePhoto(phone, await cameraPicture(phone, 800, 600));
  await markDone(phone, villa.address);
  await expect(syncBar(phone)).toContainText('2 unsent');
  await phone.context().setOffline(false);
  await expect(syncBar(phone)).toHaveText('All sent', { timeout: 60_000 });

  await stack.setClock('2027-04-01T17:00:00Z');
  await stack.runJobs();
  const mail = (await stack.inbox(villa.email)).find(
    ({ subject }) => subject === 'Your pickup records for March 2027',
  );
  await page.goto(/http\S+properties\S+/.exec(mail?.text ?? '')?.[0] ?? '');
  await rows
    .filter({ hasText: 'Tamarind' })
    .getByRole('link', { name: 'Record for March 2027' })
    .click();
  const pickup = page.getByRole('listitem').filter({ hasText: 'Thursday, March 25' });
  await expect(pickup).toContainText(/Collected · Checkout pickup · 11:3\d AM/);
  await expect(pickup.getByRole('img')).toBeVisible();
  await expectAccessible(page);

  const [statement] = (await admin.get(`/api/admin/accounts/${villa.accountId}/statements`)).body;
  await page.goto(`/customer/statements/${statement.id}`);
  await expect(page.getByRole('article')).toContainText(/Checkout pickup, March 25\s*\$25.00/);
  expect(statement.newChargesCents).toBe(4500 + 2500);
});
