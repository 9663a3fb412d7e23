import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { newRoute } from '../../support/routes.ts';
import { card, fillIn, press } from '../../support/screen.ts';

// New plans would show on the other tests' home page.
test.use({ ownStack: { scheduler: false, now: '2027-03-01T14:00:00Z' } });

test('the owner offers every other week and on call, and customers take each', async ({
  page,
  stack,
}) => {
  test.slow();
  const admin = await stack.admin();
  const areaId = await newRoute(admin, [2, 5]);
  await admin.patch(`/api/admin/service-areas/${areaId}`, { isActive: true });
  const dialog = page.getByRole('dialog');

  await openAs(page, admin, '/admin/plans');
  for (const [name, rhythm, prices] of [
    ['Light', 'Every 2 weeks', { 'Monthly Price ($)': '30' }],
    ['When Needed', 'On call', { 'Monthly Price ($)': '0', 'Each Pickup ($)': '20' }],
  ] as const) {
    await page.getByLabel('Rhythm').selectOption(rhythm);
    await fillIn(page, { 'Plan Name': name, 'Features (one per line)': 'Two bins', ...prices });
    await press(page, 'Create Plan');
    await expect(card(page, name)).toBeVisible();
  }
  await expect(card(page, 'Light')).toContainText('$30.00/month · 1 pickup every 2 weeks');
  await expect(card(page, 'When Needed')).toContainText('$20.00/pickup');

  const neighbor = await stack.newSubscription({
    plans: ['light'],
    areaId,
    startDate: '2027-02-16',
  });
  await page.goto(`/admin/subscriptions/${neighbor.id}`);
  await expect(card(page, 'Pickups')).toContainText('Tuesday, every 2 weeks');
  await press(page, 'Change Week');
  await dialog.getByRole('radio', { name: 'Tue, Mar 9 · Tue, Mar 23' }).check();
  await expectAccessible(page);
  await press(dialog, 'Save');
  await expect(card(page, 'Pickups')).toContainText('Tuesday, March 9');

  await page.goto('/?plan=light');
  const form = page.getByRole('form', { name: 'Sign up' });
  await expect(form.getByRole('checkbox', { name: 'Light' })).toBeChecked();
  await form.getByRole('combobox').selectOption(`${areaId}/`);
  await fillIn(form, { 'Start Date': '2027-03-03' });
  await press(form, 'Start on Tue, Mar 9');
  await expect(form).toContainText('Your first pickup will be on Tuesday, March 9.');
  await form.getByRole('checkbox', { name: 'Light' }).uncheck();
  await form.getByRole('checkbox', { name: 'When Needed' }).check();
  await expect(form).toContainText(/Due today\$0.00Each pickup you book\$20.00/);

  const caller = await stack.newCustomer({ plans: ['when needed'], areaId });
  await openAs(page, caller, '/customer/dashboard');
  await expect(card(page, 'Next Pickup')).toContainText('We come when you call.');
  await press(page, 'Book a Pickup');
  await dialog.getByLabel('Day').selectOption('Friday, March 5: $20.00');
  await expectAccessible(page);
  await press(dialog, 'Book Pickup');
  await expect(card(page, 'Next Pickup')).toContainText('Friday, March 5');
});
