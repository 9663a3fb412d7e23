import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  card,
  choose,
  comeBackLater,
  FAILED_ON_PURPOSE,
  failNext,
  fillIn,
  press,
} from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test('an edit outlasts the end of the session, and a clash must be chosen between', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 4(01|09)/);
  const [clerk, colleague] = [await stack.newStaff('clerk'), await stack.admin()];
  const { id, email } = await stack.newSubscription();
  const address = `/api/subscriptions/${id}/address`;
  const dialog = page.getByRole('dialog');
  await page.setViewportSize({ width: 390, height: 700 });
  await openAs(page, clerk, `/admin/subscriptions/${id}`);
  await press(page, 'Edit Address');
  await dialog.getByLabel('Gate code').fill('1111');
  await dialog.getByLabel('Directions').fill('Past the tamarind');

  await clerk.post('/api/session/logout');
  await press(dialog, 'Save');
  await expect(page.getByText('Your session has ended')).toBeVisible();
  await expect(page.getByText(email).first()).toBeHidden();
  const { version } = (await colleague.get(address)).body;
  await colleague.patch(address, { version, gateCode: '2222', villaName: 'Sea Glass' });
  await fillIn(page, { Username: clerk.user.username, Password: clerk.password });
  await press(page, 'Login');
  await expect(dialog.getByLabel('Directions')).toHaveValue('Past the tamarind');

  await press(dialog, 'Save');
  const notice = dialog.getByRole('alert');
  await expect(notice).toContainText(/Sea Glass.*Theirs: 2222Yours: 1111/);
  await expect(notice).toBeInViewport({ ratio: 1 });
  await press(dialog, 'Save');
  await expectAccessible(page);
  expect((await colleague.get(address)).body).toMatchObject({ gateCode: '2222', directions: null });
  await dialog.getByRole('radio', { name: 'Theirs: 2222' }).check();
  await press(dialog, 'Save');
  await expect(dialog).toBeHidden();
  expect((await colleague.get(address)).body).toMatchObject({
    gateCode: '2222',
    villaName: 'Sea Glass',
    directions: 'Past the tamarind',
  });

  await press(page, 'Edit Contact');
  await dialog.getByLabel('Email').fill(`new.${email}`);
  await press(dialog, 'Save');
  await expect(card(page, 'History')).toContainText(`Email: ${email} → new.${email}`);
});

test('a clash is seen in a form whose record has no version', async ({ page, stack }) => {
  const admin = await stack.admin();
  const { user } = await stack.newStaff('driver', unique('Driver'));
  const dialog = page.getByRole('dialog');
  await openAs(page, admin, '/admin/staff');
  await choose(page, `Actions for ${user.name}`, 'Edit');
  await dialog.getByRole('radio', { name: /^Clerk/ }).check();
  await admin.patch(`/api/admin/staff/${user.id}`, { role: 'bookkeeper' });
  await press(dialog, 'Save');
  await expect(dialog.getByRole('alert')).toContainText(
    /both changed Role.*Theirs: Bookkeeper.*Yours: Clerk/,
  );
  await dialog.getByRole('radio', { name: /^Yours/ }).check();
  await press(dialog, 'Save');
  await expect(page.getByRole('listitem').filter({ hasText: user.name })).toContainText(/Clerk$/);
});

test("a customer's notes outlast the end of their session", async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 401/);
  const customer = await stack.newCustomer();
  const { email } = customer.subscription;
  const dialog = page.getByRole('dialog');
  await openAs(page, customer, '/customer/dashboard');
  await press(page, 'Edit Notes');
  await dialog.getByLabel('Directions').fill('Past the tamarind');
  await customer.post('/api/session/logout');
  await press(dialog, 'Save');

  const { length: mailsBefore } = await stack.inbox(email);
  await fillIn(page, { 'Email Address': email });
  await press(page, 'Access My Account');
  await expect.poll(async () => (await stack.inbox(email)).length).toBeGreaterThan(mailsBefore);
  const [{ text }] = await stack.inbox(email);
  await fillIn(page, { '10-digit code': /^\d{10}$/m.exec(text)?.[0] ?? '' });
  await press(page, 'Sign In');
  await press(dialog, 'Save');
  await expect(card(page, 'Service Address')).toContainText('Past the tamarind');
});

test('a new customer outlasts a refresh that fails', async ({ page, stack, allowErrors }) => {
  allowErrors(FAILED_ON_PURPOSE);
  await openAs(page, await stack.admin(), '/admin/accounts');
  await press(page, 'Add Customer');
  await fillIn(page, { 'First Name': 'Odile' });
  await failNext(page, 'GET', /api\/site$/);
  const failed = page.waitForResponse((response) => response.status() === 503);
  await comeBackLater(page);
  await (await failed).finished();
  await fillIn(page, { 'Last Name': 'Sample' });
  await expect(page.getByLabel('First Name')).toHaveValue('Odile');
});

test('the next check can be entered after one whose answer was lost', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/, FAILED_ON_PURPOSE);
  const admin = await stack.admin();
  const { lastName } = await stack.newSubscription();
  const deposit = (await admin.post('/api/admin/deposits', {})).body;
  await openAs(page, admin, `/admin/deposits/${deposit.id}`);
  await page.route(
    /deposits\/.*\/payments/,
    (route) => route.fetch().then(() => route.fulfill({ status: 503 })),
    { times: 1 },
  );
  await fillIn(page, { From: lastName, 'Amount ($)': '11', 'Check Number': '701' });
  await press(page, 'Add');
  await expect(page.getByRole('alert')).toContainText('could not reach the server');

  await fillIn(page, { 'Amount ($)': '12', 'Check Number': '702' });
  await press(page, 'Add');
  await expect(page.getByRole('alert')).toContainText('already recorded, with other figures');
  await expect(card(page, 'Payments')).toContainText('701');
  await press(page, 'Add');
  await expect(card(page, 'Payments')).toContainText('Total$23.00');
});
