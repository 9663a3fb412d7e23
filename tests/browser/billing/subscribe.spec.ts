import { testCards } from '../../../local/stripe/control-client.ts';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import { firstOfMonth } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import {
  expectSignupKept,
  fillSignup,
  openHome,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';
import { ADMIN_PASSWORD } from '../../support/stack-process.ts';

test.use({ reducedMotion: 'reduce' });

test('a visitor takes two plans, pays, signs in and opens billing, and the office sees it', async ({
  page,
  newPage,
  stack,
}) => {
  const today = await stack.today();
  const entries = await stack.signupForm({
    plans: ['basic', 'standard'],
    startDate: firstOfMonth(today, 2),
  });

  await test.step('sees the quote and pays it', async () => {
    await openHome(page);
    await fillSignup(page, entries);
    await signupOf(page).getByLabel('Estate').selectOption('Enighed');
    await expect(page.getByRole('group', { name: 'Your price' })).toContainText('Due today$126.30');
    await subscribeButton(page).click();
    await page.getByRole('button', { name: 'Pay $126.30' }).click();

    await expect(page.getByRole('heading', { name: 'Payment Successful!' })).toBeVisible();
    await expect(page.getByRole('main')).toContainText(
      `You paid $126.30. Your next charge is $126.30 on ${formatDate(firstOfMonth(today, 3))}.`,
    );
    await expect(page.getByRole('main')).toContainText(/Your first pickup is on \w+day, /);
    await expectAccessible(page);
  });

  const subjects = async () => (await stack.inbox(entries.email)).map(({ subject }) => subject);
  await expect.poll(subjects).toContainEqual(expect.stringMatching(/welcome/i));

  await test.step('finds the form empty for a next signup', async () => {
    await page.getByRole('link', { name: 'Return to Homepage' }).click();
    await expect(subscribeButton(page)).toBeEnabled();
    await expect(signupOf(page).getByLabel('Email')).toBeEmpty();
  });

  await test.step('signs in by the mailed link and opens the billing portal', async () => {
    await page.getByRole('banner').getByRole('link', { name: 'Customer Portal' }).click();
    await page.getByRole('textbox', { name: 'Email' }).fill(entries.email);
    await page.getByRole('button', { name: 'Access My Account' }).click();
    const link = async () =>
      JSON.stringify(await stack.inbox(entries.email)).match(
        /http[^\s"\\]+#token_hash=[\w-]+/,
      )?.[0];
    await expect.poll(link).toBeDefined();
    await page.goto((await link())!);
    await page.getByRole('button', { name: 'Access My Account' }).click();

    await expect(page.getByRole('heading', { level: 1 })).toContainText(entries.firstName);
    await expect(page.getByText('Basic Plan, Standard Plan')).toBeVisible();
    await page.getByRole('button', { name: 'Manage Billing' }).click();
    await expect(page).toHaveURL(/_local\/stripe\/portal/);
    await expect(page.getByRole('main')).toContainText('4242');
  });

  await test.step('the office finds it active and paid', async () => {
    const office = await newPage();
    await office.goto('/admin');
    await office.getByLabel('Username').fill('admin');
    await office.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD);
    await office.getByRole('button', { name: 'Login' }).click();
    await office.getByRole('link', { name: 'Subscriptions', exact: true }).click();
    await office.getByPlaceholder('Search subscribers...').fill(entries.email);
    const card = office.getByRole('article').filter({ hasText: entries.email });
    await expect(card.getByRole('combobox')).toHaveValue('active');
    await expect(card.getByText('Paid', { exact: true })).toBeVisible();
  });
});

test('a declined card and an abandoned checkout give no service, and lose nothing typed', async ({
  page,
  stack,
}) => {
  const entries = await stack.signupForm({ instructions: 'Bins are behind the cistern.' });
  await openHome(page);
  await fillSignup(page, entries);
  await subscribeButton(page).click();
  await page.getByLabel('Card number').fill(testCards.declines);
  await page.getByRole('button', { name: /^Pay / }).click();
  await expect(page.getByRole('alert')).toContainText('declined');

  await page.getByRole('link', { name: 'Cancel and go back' }).click();
  await expect(page.getByRole('heading', { name: 'Payment Cancelled' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('No charge was made');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Try Again' }).click();
  await expect(page.getByRole('heading', { name: 'Start your subscription' })).toBeInViewport();
  await expectSignupKept(page, entries);

  const stored = () =>
    stack.sql(
      'select * from public.subscriptions join private.payment_statuses using (id) where address = $1',
      [entries.address],
    );
  const [{ stripe_session_id: sessionId }] = await stored();
  await page.goto(`/checkout/success?session_id=${sessionId}`);
  await expect(page.getByRole('alert')).toContainText('We have not received your payment');
  await expect(page.getByRole('main')).not.toContainText('first pickup');
  await expectAccessible(page);
  expect(await stored()).toMatchObject([{ status: 'pending', payment_status: 'pending' }]);

  await stack.stripe.dashboard.checkout.sessions.expire(sessionId);
  await stack.stripe.flushWebhooks();
  expect(await stored()).toMatchObject([{ status: 'pending', payment_status: 'expired' }]);
  // The signup has lapsed, so it earns not even a sign-in mail, and it is on no route.
  await stack.visitor().post('/api/customer/login', { email: entries.email });
  expect(await stack.inbox(entries.email)).toEqual([]);
  const [{ id }] = await stored();
  expect(await stack.sql('select from route_periods where subscription_id = $1', [id])).toEqual([]);
});
