import {
  addDays,
  firstOfMonth,
  weekday,
} from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import {
  expectSignupKept,
  expectToast,
  fillSignup,
  holdRequests,
  openHome,
  planBox,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';

test.use({ reducedMotion: 'reduce' });

const OF_CUSTOMER = `select s.* from public.subscriptions s
  join public.customers c on c.id = s.customer_id where c.email = $1`;

test('a visitor is told what is missing or wrong, beside each field', async ({ page, stack }) => {
  await openHome(page);
  const form = signupOf(page);
  const today = await stack.today();
  await expect(form.getByLabel('Start Date')).toHaveAttribute('min', today);
  await subscribeButton(page).click();
  await expect(form.getByRole('alert')).toHaveText([
    'You must select at least one plan',
    ...Array(6).fill('Required'),
    'You must agree to the terms and conditions',
  ]);
  await expect(form.getByRole('checkbox').first()).toBeFocused();
  await expectAccessible(page);

  await fillSignup(
    page,
    await stack.signupForm({ email: 'marva@', phone: '12', startDate: addDays(today, -1) }),
  );
  await expect(form.getByRole('alert')).toHaveCount(0);
  await subscribeButton(page).click();
  await expect(form.getByLabel('Email')).toBeFocused();
  await expect(form.getByLabel('Email')).toHaveAccessibleDescription('Invalid email');
  await expect(form.getByLabel('Phone')).toHaveAccessibleDescription(/Not a phone number/);
  await expect(form.getByLabel('Start Date')).toHaveAccessibleDescription(/cannot be in the past/);
});

test('a visitor chooses a plan, and sees its price and the first pickup', async ({
  page,
  stack,
}) => {
  await openHome(page);
  await page.getByRole('link', { name: 'Choose Premium Plan' }).click();
  await page.getByRole('link', { name: 'Choose Basic Plan' }).click();
  await expect(planBox(page, 'Basic Plan')).toBeChecked();
  await expect(planBox(page, 'Basic Plan')).toBeInViewport();
  await expect(planBox(page, 'Premium Plan')).toBeChecked();
  await planBox(page, 'Premium Plan').uncheck();

  const first = firstOfMonth(await stack.today(), 10);
  const price = page.getByRole('group', { name: 'Your price' });
  await signupOf(page).getByLabel('Start Date').fill(first);
  await expect(price).toContainText('Due today$47.55');
  await expect(price).toContainText('renews automatically');
  await planBox(page, 'Premium Plan').check();
  await expect(price).toContainText(/Monthly from .*\$205\.05/);

  await signupOf(page)
    .getByLabel('Start Date')
    .fill(addDays(first, 7 - weekday(first)));
  await expect(signupOf(page)).toContainText(/first pickup will be on Monday, .* doesn't run/);
  await expectAccessible(page);
});

test('a visitor signs up and pays by keyboard alone', async ({ page, stack }) => {
  const entries = await stack.signupForm({ startDate: addDays(await stack.today(), 3) });
  const [year, month, day] = entries.startDate.split('-');
  const form = signupOf(page);
  const { keyboard } = page;
  async function tabTo(target: ReturnType<typeof form.getByLabel>) {
    const isThere = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 20 && !(await isThere()); presses++)
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
  }

  await openHome(page);
  await tabTo(page.getByRole('link', { name: 'Start Your Subscription' }));
  await keyboard.press('Enter');
  await tabTo(form.getByLabel('Estate'));
  await keyboard.type('Emmaus');
  await tabTo(planBox(page, 'Standard Plan'));
  await keyboard.press('Space');
  for (const [label, text] of Object.entries({
    'First Name': entries.firstName,
    'Last Name': entries.lastName,
    Email: entries.email,
    Phone: '5550142',
    'Service Address': entries.address,
    'Start Date': `${month}${day}${year}`,
  })) {
    await tabTo(form.getByLabel(label));
    await keyboard.type(text);
  }
  await tabTo(form.getByRole('checkbox', { name: 'I agree' }));
  await keyboard.press('Space');
  await tabTo(subscribeButton(page));
  await keyboard.press('Enter');
  await tabTo(page.getByRole('button', { name: /^Pay / }));
  await keyboard.press('Enter');

  await expect(page.getByText('You paid')).toBeVisible();
  const [coralBay] = await stack.sql(
    `select id from public.service_areas where name = 'Coral Bay'`,
  );
  expect(await stack.sql(OF_CUSTOMER, [entries.email])).toMatchObject([
    {
      status: 'active',
      phone: '340-555-0142',
      area_id: coralBay.id,
      start_date: entries.startDate,
    },
  ]);
});

test('a double click sends one signup, and Back finds the form as it was', async ({
  page,
  stack,
}) => {
  const entries = await stack.signupForm();
  let sent = 0;
  page.on('request', (request) => request.url().endsWith('/create-checkout') && sent++);
  const release = await holdRequests(page, '**/api/create-checkout');
  await openHome(page);
  await fillSignup(page, entries);
  await expect(page.getByText('Due today')).toBeVisible();
  await subscribeButton(page).dblclick();
  await expect(page.getByRole('button', { name: 'Processing...' })).toBeVisible();
  await signupOf(page).getByLabel('Email').press('Enter');
  release();

  await expect(page.getByRole('heading', { name: 'Test payment' })).toBeVisible();
  expect(sent).toBe(1);
  expect(await stack.sql(OF_CUSTOMER, [entries.email])).toHaveLength(1);
  await page.goBack();
  await expectSignupKept(page, entries);
  await expect(subscribeButton(page)).toBeEnabled();
});

test('with no signal, then with Stripe down, a visitor is told and keeps what they typed', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/create-checkout/);
  const entries = await stack.signupForm({
    instructions: 'Two bins by the blue gate.\nThe dog is friendly.',
  });
  await openHome(page);
  await fillSignup(page, entries);

  await page.route('**/api/create-checkout', (route) => route.abort(), { times: 1 });
  await subscribeButton(page).click();
  await expectToast(page, 'Checkout Failed', 'Please check your information and try again.');

  const outage = await stack.stripe.fail({
    kind: 'down',
    matching: [entries.email.split('@')[0]!],
  });
  const answer = page.waitForResponse('**/api/create-checkout', { timeout: 30_000 });
  await subscribeButton(page).click();
  await expectToast(page, 'Checkout Failed', (await (await answer).json()).message);
  await expectSignupKept(page, entries);

  await outage.mend();
  await subscribeButton(page).click();
  await expect(page.getByRole('heading', { name: 'Test payment' })).toBeVisible();
});

test('a link to the signup heading is not taken for a plan', async ({ page }) => {
  await openHome(page, '/?plan=basic#signup-title');
  await expect(planBox(page, 'Basic Plan')).toBeChecked();
});

test('what a visitor chooses and types before the script arrives is kept', async ({
  page,
  stack,
}) => {
  const entries = await stack.signupForm({
    plans: ['premium'],
    instructions: 'Up the second drive.',
  });
  const release = await holdRequests(page, /assets\/start-.*\.js/);
  await page.goto('/');
  await fillSignup(page, { ...entries, plans: [] });
  await page.getByRole('link', { name: 'Choose Premium Plan' }).click();
  await expect(page.getByRole('heading', { name: 'Start your subscription' })).toBeInViewport();
  await expect(subscribeButton(page)).toBeDisabled();
  release();

  await expect(page.getByText('Due today')).toBeVisible();
  await expectSignupKept(page, entries);
  await expect(page).toHaveURL('/#signup');
});
