import {
  answerRequest,
  makeRequest,
} from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, fillIn, press, toastOn } from '../../support/screen.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';
import { truckDay } from '../../support/routes.ts';

test('a customer asks for a bulk pickup, the office prices it, and accepting makes it a stop', async ({
  page,
  newPage,
  stack,
}) => {
  const customer = await stack.newCustomer();
  await openAs(page, customer, '/customer/requests');
  await press(page, 'Ask for a Bulk Pickup');
  await press(page, 'Send Request');
  await expect(page.getByLabel('What are the items?')).toBeFocused();
  await expectAccessible(page);
  await fillIn(page, { 'What are the items?': 'A sofa and two chairs' });
  await press(page, 'Send Request');
  await expect(card(page, 'Your Requests')).toContainText('With the office');

  const office = await newPage();
  await openAs(office, await stack.admin(), '/admin');
  await office.getByRole('link', { name: /^Requests \d+ to answer/ }).click();
  const row = office.getByRole('listitem', { name: customer.subscription.lastName });
  await expect(row).toContainText('A sofa and two chairs');
  await expectAccessible(office);
  await press(row, 'Answer');
  await fillIn(office, { 'Pickup day': truckDay(await stack.today(), 9), 'Price ($)': '$80' });
  await expectAccessible(office);
  await press(office, 'Send Offer');
  await expect(toastOn(office)).toContainText('Offer Sent');

  await page.goto('/customer/dashboard');
  await page.getByRole('link', { name: 'See the Offer' }).click();
  await expect(card(page, 'Your Requests')).toContainText('Your answer needed');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Accept for $80.00' }).click();
  await expect(card(page, 'Your Requests')).toContainText('Booked');
  await page.getByRole('link', { name: 'Pickups', exact: true }).click();
  await expect(card(page, 'Coming Pickups')).toContainText('Bulk pickup');

  await page.goBack();
  await press(page, 'Cancel Pickup');
  await expect(page.getByRole('dialog')).toContainText('The $80.00 is dropped');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Cancel Pickup');
  await expect(card(page, 'Your Requests')).toContainText('Withdrawn');
});

test('a customer who accepts a price that has changed is shown the new one, and declines', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const [customer, admin] = await Promise.all([stack.newCustomer(), stack.admin()]);
  const params = { id: (await customer.call(makeRequest, { body: { kind: 'extra' } })).id };
  const date = truckDay(await stack.today(), 9);
  await admin.call(answerRequest, { params, body: { version: 1, date, priceCents: 2000 } });
  await openAs(page, customer, '/customer/requests');
  await expect(page.getByRole('button', { name: 'Accept for $20.00' })).toBeVisible();

  await admin.call(answerRequest, { params, body: { version: 2, date, priceCents: 3500 } });
  await press(page, 'Accept for $20.00');
  await expect(toastOn(page)).toContainText('The day or the price has changed');
  await expect(page.getByRole('button', { name: 'Accept for $35.00' })).toBeVisible();

  await press(page, 'Decline Offer');
  await press(page.getByRole('dialog'), 'Decline Offer');
  await expect(card(page, 'Your Requests')).toContainText('Declined');
});

test('the office takes a missed pickup by phone, and answers again after a colleague', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const [{ id }, admin, today] = await Promise.all([
    stack.newSubscription(),
    stack.admin(),
    stack.today(),
  ]);
  await openAs(page, admin, `/admin/subscriptions/${id}`);
  await press(page, 'Add Request');
  await page.getByLabel('Kind').selectOption('Missed pickup');
  await fillIn(page, { 'Day that was missed': today });
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Add Request');

  await press(card(page, 'Requests'), 'Close Request');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Close');

  await press(card(page, 'Requests'), 'Answer');
  await fillIn(page, {
    'Pickup day': truckDay(today, 9),
    'Message (optional)': 'Sorry about that.',
  });
  await stack.sql("update requests set reply = 'Looking into it.' where subscription_id = $1", [
    id,
  ]);
  await press(page, 'Book Pickup');
  await expect(page.getByRole('dialog')).toContainText('acted on this request first');
  await press(page, 'Book Pickup');
  await expect(card(page, 'Requests')).toContainText('Booked');
  await expect(card(page, 'Requests')).toContainText('Sorry about that.');
  await expect(card(page, 'Pickups')).toContainText('Make-up pickup');
});

test('a visitor asks about commercial service and gets the reply by mail', async ({
  page,
  stack,
}) => {
  const [name, email] = [unique('Sample cook'), uniqueEmail()];
  await page.goto('/');
  await press(page, 'Ask About Commercial Service');
  await fillIn(page.getByRole('dialog'), {
    'Your name': name,
    Email: email,
    'What do you need?': 'Daily pickup',
  });
  await expectAccessible(page);
  await press(page, 'Send Inquiry');
  await expect(toastOn(page)).toContainText('Inquiry Sent');

  await openAs(page, await stack.admin(), '/admin/requests');
  await press(page.getByRole('listitem', { name }), 'Reply');
  await fillIn(page, { 'Message (optional)': 'We can start Monday.' });
  await expectAccessible(page);
  await press(page, 'Send and Close');
  await expect(toastOn(page)).toContainText('Request Closed');
  await page.getByRole('tab', { name: 'Finished' }).click();
  await expect(page.getByRole('listitem', { name })).toContainText('Closed');
  expect((await stack.inbox(email))[0]?.text).toContain('We can start Monday.');
});

test('a customer whose service has ended can only report a miss', async ({ page, stack }) => {
  const customer = await stack.newCustomer();
  await (
    await stack.admin()
  ).patch(`/api/subscriptions/${customer.subscription.id}`, { status: 'cancelled' });
  await openAs(page, customer, '/customer/requests');
  await expect(card(page, 'Need Something?').getByRole('button')).toHaveText([
    'Report a Missed Pickup',
  ]);
});
