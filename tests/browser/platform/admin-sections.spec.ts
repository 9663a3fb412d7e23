import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  card,
  FAILED_ON_PURPOSE,
  failNext,
  fillIn,
  holdUntilBusy,
  press,
  toastOn,
} from '../../support/screen.ts';

// These change what every visitor sees, and the first starts from an empty business.
test.use({ ownStack: { scheduler: false, now: '2027-03-15T14:00:00Z' } });
test.beforeEach(({ allowErrors }) => allowErrors(FAILED_ON_PURPOSE));

test('an owner on a phone goes from an empty list to the first figures', async ({
  page,
  stack,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openAs(page, await stack.admin(), '/admin/subscriptions');
  await expect(page.getByText('No subscriptions found.')).toBeVisible();

  await stack.paidSignup({ plans: ['basic', 'standard'] });
  const figure = (name: string) => page.getByRole('group', { name });
  await page.route(
    '**/dashboard-stats',
    async (route) => {
      await expect(figure('Monthly Revenue')).toHaveAttribute('aria-busy', 'true');
      await route.continue();
    },
    { times: 1 },
  );
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Dashboard' }).click();

  await expect(figure('Active Subscriptions')).toContainText('Subscriptions1');
  await expect(figure('Monthly Revenue')).toContainText('$120.00');
  await expect(figure('New Signups')).toContainText('Signups1');
  await expect(figure('Service Areas')).toContainText('Areas6');
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('row', { name: 'March 2027' })).toHaveText('March 20271$69.40');
  await expect(page.getByText('Scheduled jobs have stopped')).toBeVisible();
  await expectAccessible(page);

  await stack.runJobs();
  await page.reload();
  await expect(figure('Monthly Revenue')).toContainText('$120.00');
  await expect(page.getByText('Scheduled jobs have stopped')).toBeHidden();
  await page.getByRole('link', { name: 'Edit Homepage Content' }).click();
  await expect(page).toHaveTitle('Edit Content');
});

test('one part of the dashboard fails to load and another crashes, and the rest stands', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/A broken formatter/);
  await page.addInitScript(() => {
    const format = Number.prototype.toLocaleString;
    Number.prototype.toLocaleString = function (
      this: number,
      locale?: string,
      options?: Intl.NumberFormatOptions,
    ) {
      if (options?.notation === 'compact') throw new Error('A broken formatter');
      return format.call(this, locale, options);
    };
  });
  await failNext(page, 'GET', /dashboard-stats/);
  await openAs(page, await stack.admin(), '/admin');

  await expect(card(page, 'Signups and Revenue by Month')).toContainText('Something went wrong');
  await expect(card(page, 'Quick Actions').getByRole('link')).toHaveCount(3);
  await press(page.getByRole('alert').filter({ hasText: 'could not be loaded' }), 'Try again');
  await expect(page.getByRole('group', { name: 'Monthly Revenue' })).toContainText('$');
});

test('an owner rewrites a section, and visitors read it', async ({ page, stack }) => {
  await openAs(page, await stack.admin(), '/admin/content');
  const section = page.getByRole('combobox', { name: 'Section' });
  await expect(section.getByRole('option')).toHaveText([
    'Hero Section',
    'Services Section',
    'About Section',
    'Contact Information',
  ]);
  await section.selectOption('About Section');
  const form = card(page, 'About Section');
  await expect(form.getByLabel('Section Content')).not.toBeEmpty();
  await press(form, 'Reset');
  await expect(form.getByLabel('Section Content')).toBeEmpty();

  await fillIn(form, { 'Section Title': 'Three trucks & <one> family' });
  await section.selectOption('Hero Section');
  await expect(form).toBeHidden();
  await section.selectOption('About Section');
  await expect(form.getByLabel('Section Title')).toHaveValue('Three trucks & <one> family');
  await failNext(page, 'POST', /site-content/);
  await press(form, 'Save Changes');
  await expect(toastOn(page)).toContainText(
    'Update FailedFailed to update the content. Please try again.',
  );
  await expectAccessible(page);
  await holdUntilBusy(page, /site-content$/, 'Saving...');
  await press(form, 'Save Changes');
  await expect(toastOn(page)).toContainText('Content Updated');
  await expect(card(page, 'Preview')).toContainText(
    /Last updated\w+ \d+, \d{4}.*TitleThree trucks & <one> familyDescriptionNot set/,
  );

  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Three trucks & <one> family' })).toBeVisible();
});

test('an owner creates a plan, edits it and retires it', async ({ page, stack }) => {
  await openAs(page, await stack.admin(), '/admin/plans');
  const creating = card(page, 'Create New Plan');
  const editing = card(page, 'Edit Plan');
  const plan = card(page, 'Villa Plan');
  await expect(card(page, 'Standard Plan')).toContainText('Most Popular');

  await press(creating, 'Create Plan');
  await expect(creating.getByRole('alert')).toHaveText(['Required', 'Required', 'Required']);
  await expect(creating.getByLabel('Plan Name')).toBeFocused();
  await expect(creating.getByRole('button', { name: 'Cancel' })).toBeHidden();
  await expectAccessible(page);

  await fillIn(creating, {
    'Plan Name': 'Villa Plan',
    Tagline: 'For changeover days',
    'Monthly Price ($)': '119.9',
    'Pickups per Week': '4',
    'Features (one per line)': 'Bins rinsed\n\n  \nGate opened\n',
  });
  await failNext(page, 'POST', /pricing-plans/);
  await press(creating, 'Create Plan');
  await expect(toastOn(page)).toContainText(
    'Creation FailedFailed to create the pricing plan. Please try again.',
  );
  await press(creating, 'Create Plan');
  await expect(toastOn(page)).toContainText('Plan Created');
  await expect(plan).toContainText('For changeover days$119.90/month · 4 pickups a week');
  await expect(plan.getByRole('listitem')).toHaveText(['Bins rinsed', 'Gate opened']);

  await press(card(page, 'Basic Plan'), 'Edit');
  await expect(editing.getByLabel('Plan Name')).toBeFocused();
  await press(editing, 'Cancel');
  await expect(creating.getByLabel('Plan Name')).toBeEmpty();

  await press(plan, 'Edit');
  await editing.getByLabel('Active (visible to customers)').uncheck();
  await failNext(page, 'PATCH', /pricing-plans/);
  await press(editing, 'Update Plan');
  await expect(toastOn(page)).toContainText(
    'Update FailedFailed to update the pricing plan. Please try again.',
  );
  await press(editing, 'Update Plan');
  await expect(toastOn(page)).toContainText('Plan Updated');
  await expect(plan).toContainText('Inactive');
  await expect(creating.getByLabel('Plan Name')).toBeEmpty();
});

test('an owner approves one review, deletes another, and later removes the first', async ({
  page,
  stack,
}) => {
  const comment = 'A sample review, written for a test.';
  await stack
    .visitor()
    .post('/api/reviews', { name: 'Kind Sample', rating: 4, comment, location: 'Coral Bay' });
  await stack.visitor().post('/api/reviews', { name: 'Rude Sample', rating: 1, comment });
  await openAs(page, await stack.admin(), '/admin/reviews');
  const [kind, rude] = [card(page, 'Kind Sample'), card(page, 'Rude Sample')];
  const average = page.getByRole('group', { name: 'Average Rating' });
  await expect(kind).toContainText('PendingCoral Bay');
  await expect(kind.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
  await expect(average).toContainText('0.0/5');
  await expectAccessible(page);

  await failNext(page, 'PATCH', /admin\/reviews/, 'The database is resting.');
  await press(kind, 'Approve');
  await expect(toastOn(page)).toContainText('Error approving reviewThe database is resting.');
  await press(kind, 'Approve');
  await expect(toastOn(page)).toContainText(/Review approved.*now visible to customers/);
  await failNext(page, 'DELETE', /admin\/reviews/, 'The database is resting.');
  await press(rude, 'Delete');
  await expect(toastOn(page)).toContainText('Error deleting reviewThe database is resting.');
  await press(rude, 'Delete');
  await expect(toastOn(page)).toContainText(/Review deleted.*permanently/);
  await expect(page.getByRole('tabpanel', { name: 'Pending Reviews (0)' })).toHaveText(
    'No pending reviews to moderate',
  );
  await expect(average).toContainText('4.0/5');

  await page.getByRole('tab', { name: 'Approved Reviews (1)' }).click();
  await press(kind, 'More actions');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('cannot be brought back');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Delete');
  await expect(page.getByRole('tabpanel')).toHaveText('No approved reviews yet');
});

test('an owner sets the business details, fees and areas, and the site follows', async ({
  page,
  stack,
}) => {
  await openAs(page, await stack.admin(), '/admin/settings');
  await fillIn(page, {
    'Business Name': 'Ram Head Hauling',
    'Main Phone': '555 0177',
    'Second Phone (optional)': '',
  });
  await page.getByLabel('Saturday').uncheck();
  await press(page, 'Save Details');
  await expect(toastOn(page)).toContainText('Settings Updated');
  await expect(page.getByRole('complementary')).toContainText('Ram Head Hauling');

  await fillIn(page, { 'Card Fee (%)': '29', 'Plus ($)': '0', 'Late Fee ($)': '$17,50' });
  await press(page, 'Save Fees');
  await expect(page.getByLabel('Card Fee (%)')).toHaveAccessibleDescription('Must be from 0 to 20');
  await expectAccessible(page);
  await fillIn(page, { 'Card Fee (%)': '2.9 %' });
  await press(page, 'Save Fees');
  await expect
    .poll(async () => (await stack.visitor().get('/api/site')).body)
    .toMatchObject({
      primaryPhone: '340-555-0177',
      secondaryPhone: null,
      workingDays: [1, 2, 3, 4, 5],
      feeBasisPoints: 290,
      feeFixedCents: 0,
      lateFeeCents: 1750,
    });

  await press(page, 'Add Area');
  const dialog = page.getByRole('dialog');
  await fillIn(dialog, {
    Name: 'Lameshur',
    Estates: 'Mandahl;  Salt Pond,',
    Latitude: '18,32',
    Longitude: '−64.72',
  });
  await expectAccessible(page);
  await press(dialog, 'Save Area');
  const area = card(page, 'Service Areas').getByRole('listitem').filter({ hasText: 'Lameshur' });
  await expect(area).toContainText('Mandahl, Salt Pond');
  await press(area, 'Edit Lameshur');
  await expect(dialog.getByLabel('Longitude')).toHaveValue('-64.72');
  await dialog.getByLabel('Active').uncheck();
  await press(dialog, 'Save Area');
  await expect(area).toContainText('Inactive');

  await page.goto('/terms-of-service');
  await expect(page.getByRole('main')).toContainText('$17.50');
});

test('an owner is warned of stuck mail, and sends it again from the log', async ({
  page,
  stack,
}) => {
  const { email } = await stack.paidSignup();
  await stack.sql(
    `update public.mail_outbox set status = 'failed', attempts = 8, last_error = 'Mailbox is full'
     where recipient = $1 and kind = 'welcome'`,
    [email],
  );
  await openAs(page, await stack.admin(), '/admin');
  await expect(page.getByText('1 message has not gone out.')).toBeVisible();
  await page.getByRole('link', { name: 'See the mail' }).click();
  await page.getByLabel('Filter by status').selectOption('Failed');
  await expect(card(page, 'Mail').getByRole('listitem')).toHaveText([
    /After 8 tries: Mailbox is full/,
  ]);
  await expectAccessible(page);

  await press(page, 'Send Again');
  await expect(page.getByText('No mail to show.')).toBeVisible();
  await stack.runJobs('mail');
  expect(await stack.inbox(email)).toContainEqual(
    expect.objectContaining({ subject: expect.stringMatching(/welcome/i) }),
  );
});

test('the owner orders the plans and turns referrals on, and a customer finds their link', async ({
  page,
  newPage,
  stack,
}) => {
  await openAs(page, await stack.admin(), '/admin/plans');
  await press(page, 'Change Order');
  await page.getByLabel('Position of Premium Plan').fill('1');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await press(page, 'Save Order');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText(
    'Premium Plan',
  );

  await page.getByRole('link', { name: 'Promotions' }).click();
  await fillIn(page, { 'For the Customer ($)': '15', 'For Their Friend ($)': '10' });
  await press(page, 'Save Referrals');
  await expect(toastOn(page)).toContainText('Referrals Are On');

  const portal = await newPage();
  await openAs(portal, await stack.newCustomer(), '/customer/billing');
  await expect(card(portal, 'Refer a Friend')).toContainText('gets $10.00 off');
  await page.goto(await portal.getByLabel('Your referral link').inputValue());
  await expect(page.getByLabel('referral code')).toHaveValue(/^R\w+$/);
});
