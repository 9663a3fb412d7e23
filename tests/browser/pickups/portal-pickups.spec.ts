import { sendPhoto } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { updateReminderSettings } from '../../../supabase/functions/_shared/contract/reminders/reminders.ts';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import {
  addDays,
  firstOfMonth,
  lastOfMonth,
} from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, comeBackLater, figures, fillIn, press, toastOn } from '../../support/screen.ts';
import { cameraPicture, newTruckDay } from '../../support/truck.ts';

test("a customer sees the next pickup first on a phone, then today's photo, and reports a miss", async ({
  page,
  stack,
}) => {
  const {
    stops: [stop],
    today,
    driver,
    tap,
  } = await newTruckDay(stack, 1);
  await page.setViewportSize({ width: 390, height: 664 });
  await openAs(page, await stack.signIn(stop.email), '/customer/dashboard');
  await expect(card(page, 'Next Pickup')).toContainText(`${formatDate(today, 'day')} Today`);
  await expect(card(page, 'Next Pickup')).toBeInViewport({ ratio: 1 });

  await tap(stop, 'done');
  await driver.call(sendPhoto, {
    params: { subscriptionId: stop.id, date: today, photoId: crypto.randomUUID() },
    query: { at: (await stack.now()).toISOString() },
    body: new Blob([(await cameraPicture(page, 640, 480)).buffer]),
  });
  await page.goto('/customer/pickups');
  await expect(card(page, 'Next Pickup')).toContainText(
    `${formatDate(addDays(today, 1), 'day')} Tomorrow`,
  );
  await expect(card(page, 'Next Pickup')).toContainText('Collected today');
  await expect(card(page, 'Past Pickups')).toContainText('Collected');
  await expectAccessible(page);
  await press(card(page, 'Past Pickups'), 'Photo');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 640);
  await expectAccessible(page);
  await press(page, 'Close');

  await press(page, 'Report a Miss');
  await expect(page.getByLabel('Day that was missed')).toHaveValue(today);
  await expectAccessible(page);
  await press(page, 'Send Request');
  await expect(toastOn(page)).toContainText('Request Sent');
  await openAs(page, await stack.admin(), `/admin/subscriptions/${stop.id}`);
  await expect(card(page, 'Requests')).toContainText(/The driver marked\s*Collected/);
});

test('a customer is told what a hold does to the bill, places it and ends it', async ({
  page,
  stack,
}) => {
  const {
    stops: [stop],
    today,
  } = await newTruckDay(stack, 1);
  const month = firstOfMonth(today, 1);
  await openAs(page, await stack.signIn(stop.email), '/customer/pickups');
  await press(page, 'Place a Hold');
  await fillIn(page, { 'First day': today, 'Last day': addDays(month, 5) });
  await expect(figures(page)).toContainText(`Coming bills${formatDate(month)}$75.00`);
  await fillIn(page, { 'Last day': lastOfMonth(month) });
  await expect(figures(page)).toContainText(`Coming bills${formatDate(firstOfMonth(month, 1))}`);
  await expectAccessible(page);
  await press(page, 'Place Hold');
  await expect(card(page, 'Coming Pickups')).toContainText('On hold');
  await expect(card(page, 'Next Pickup')).not.toContainText('Today');

  await press(page, 'End Hold');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'End Hold');
  await expect(card(page, 'Next Pickup')).toContainText('Today');
});

test('a customer copies the calendar link, and resetting it stops the old one', async ({
  page,
  context,
  stack,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openAs(page, await stack.newCustomer(), '/customer/pickups');
  await press(page, 'Copy Link');
  await expect(toastOn(page)).toContainText('Link Copied');
  const oldLink = await page.evaluate(() => navigator.clipboard.readText());
  expect(await (await fetch(oldLink)).text()).toContain('BEGIN:VCALENDAR');

  await press(page, 'Reset Link');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Reset Link');
  const link = page.getByLabel('Your private calendar link');
  await expect(link).not.toHaveValue(oldLink);
  expect((await fetch(oldLink)).status).toBe(404);
  expect((await fetch(await link.inputValue())).status).toBe(200);
});

test('a customer stops reminders without signing in, and turns them on again in the portal', async ({
  page,
  stack,
}) => {
  const customer = await stack.newCustomer();
  const stored = async () =>
    (
      await stack.sql('select * from reminder_settings where customer_id = $1', [
        customer.subscription.customerId,
      ])
    )[0];
  await page.goto(
    `/api/reminders/unsubscribe/${(await stored()).unsubscribe_token.replaceAll('-', '')}`,
  );
  await expect(page.getByRole('button', { name: 'Stop Reminders' })).toBeVisible();
  await expectAccessible(page);
  expect((await stored()).by_email).toBe(true);
  await press(page, 'Stop Reminders');
  await expect(page.getByText('Reminders are off')).toBeVisible();

  await openAs(page, customer, '/customer/pickups');
  const reminders = page.getByRole('checkbox', { name: 'Email me the evening before' });
  await expect(reminders).not.toBeChecked();
  await reminders.click();
  await expect(toastOn(page)).toContainText('Reminders On');
  expect((await stored()).by_email).toBe(true);

  await customer.call(updateReminderSettings, { body: { byEmail: false } });
  await comeBackLater(page);
  await expect(reminders, 'turned off from another device').not.toBeChecked();
});

test('a customer adds a second property while signed in, pays, and switches to it', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const customer = await stack.newCustomer();
  await openAs(page, customer, '/customer/dashboard');
  await page.getByRole('link', { name: 'Add a property' }).click();
  await expect(page.getByLabel('First Name')).toHaveValue('Marva');
  await page.getByRole('checkbox', { name: 'Basic Plan' }).check();
  await fillIn(page, {
    'Service Address': customer.subscription.address,
    'Start Date': await stack.today(),
  });
  await page.getByRole('checkbox', { name: 'I agree' }).check();
  await expect(page.getByText('Due today')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Subscribe and Pay');
  await expect(page.getByLabel('Service Address')).toHaveAccessibleDescription(
    /You already have a subscription at this address/,
  );
  await fillIn(page, { 'Service Address': '3-B Fish Bay' });
  await press(page, 'Subscribe and Pay');
  await page.getByRole('link', { name: 'Cancel and go back' }).click();
  await expect(page).toHaveURL('/customer/add-property/cancel');
  await press(page, 'Subscribe and Pay');
  await page.getByRole('button', { name: /^Pay / }).click();
  await expect(page.getByRole('main')).toContainText('It adds $45.00 a month to your statements');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'See Your Properties' }).click();
  await page.getByRole('combobox', { name: 'Property' }).selectOption('3-B Fish Bay');
  await expect(card(page, 'Service Address')).toContainText('3-B Fish Bay');
  await expect(card(page, 'Next Pickup')).toContainText('First pickup');

  const draft = () => page.evaluate(() => sessionStorage.getItem('signup-draft'));
  await page.getByRole('link', { name: 'Add a property' }).click();
  await expect.poll(draft).toContain('Marva');
  await press(page, 'Sign Out');
  await expect.poll(draft).toBe('');
});
