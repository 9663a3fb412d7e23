import type { Page } from '@playwright/test';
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
import type { TestStack } from '../../support/stack.ts';

async function askForMail(page: Page, email: string) {
  await fillIn(page, { 'Email Address': email });
  await press(page, 'Access My Account');
}

/** The newest sign-in mail, once the address has had `count` of them. */
async function signInMail(stack: TestStack, email: string, count = 1) {
  const mails = async () =>
    (await stack.inbox(email)).filter(({ text }) => text.includes('token_hash'));
  await expect.poll(mails).toHaveLength(count);
  const text = (await mails())[0]?.text ?? '';
  return {
    link: /http\S+token_hash=[\w-]+/.exec(text)?.[0] ?? '',
    code: /\b\d{5} ?\d{5}\b/.exec(text.replace(/http\S+/g, ''))?.[0] ?? '',
  };
}

test('a customer signs in by keyboard with the mailed code, reads the dashboard and signs out', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 40[01]/);
  const { email, address } = await stack.newSubscription({
    plans: ['basic', 'standard'],
    startDate: '2026-03-01',
    instructions: 'Bins are behind the cistern',
  });
  await page.goto('/customer/dashboard');
  await expect(page).toHaveURL('/customer/login');
  await expect(page.getByText('Use the email address you gave when you signed up')).toBeVisible();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Please enter a valid email address');
  await expectAccessible(page);
  await holdUntilBusy(page, /customer\/login/, 'Signing In...');
  await page.keyboard.type(`${email.toUpperCase()}\n`);
  await expect(page.getByLabel('10-digit code')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('10-digit code')).toBeFocused();
  await page.keyboard.type('0000000000\n');
  await expect(toastOn(page)).toContainText('Login Failed');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(`${(await signInMail(stack, email)).code}\n`);
  await expect(toastOn(page)).toContainText('Login Successful!Welcome back, Marva!');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome back, Marva!');
  await expect(card(page, 'Subscription Details')).toContainText(
    /Active.*Basic Plan, Standard Plan.*March 1, 2026.*Bins are behind the cistern/,
  );
  await expect(card(page, 'Service Address')).toContainText(address);
  await expect(card(page, 'Account Information')).toContainText(`${email}Phone340-555-0142`);
  await expect(card(page, 'Contact Us').getByRole('link', { name: /^340-/ })).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Manage Billing' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Homepage' })).toHaveAttribute('href', '/');
  await expect(page.getByLabel('Property', { exact: true })).toBeHidden();
  await expectAccessible(page);

  await press(page, 'Sign Out');
  await expect(page).toHaveURL('/customer/login');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(page.getByLabel('Email Address')).toBeVisible();
});

test('a customer whose session ended follows the mailed link back to their page', async ({
  page,
  context,
  stack,
  newPage,
  allowErrors,
}) => {
  allowErrors(/status of 40[01]/, FAILED_ON_PURPOSE);
  const customer = await stack.newCustomer();
  const { email } = customer.subscription;
  await customer.post('/api/session/logout');
  await openAs(page, customer, '/customer/billing');
  await expect(page.getByText('Your session has ended')).toBeVisible();

  await failNext(page, 'POST', /customer\/login/);
  await askForMail(page, email);
  await expect(toastOn(page)).toContainText(
    'Login FailedPlease check your email address and try again.',
  );
  await press(page, 'Access My Account');
  const { link } = await signInMail(stack, email, 2);

  const scanner = await newPage();
  await scanner.goto(link);
  await expect(scanner.getByRole('button', { name: 'Access My Account' })).toBeVisible();
  await expectAccessible(scanner);

  await page.close();
  const fromMail = await context.newPage();
  await fromMail.goto(link);
  await press(fromMail, 'Access My Account');
  await expect(fromMail).toHaveURL('/customer/billing');

  await press(scanner, 'Access My Account');
  await expect(toastOn(scanner)).toContainText('Login Failed');
  await press(scanner, 'Get a new link');
  await expect(scanner.getByLabel('Email Address')).toBeVisible();
});

test('a customer tries again when the dashboard or the billing portal fails', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(FAILED_ON_PURPOSE);
  const { email } = await stack.paidSignup();
  await failNext(page, 'GET', /customer\/subscriptions$/);
  await openAs(page, await stack.signIn(email), '/customer/dashboard');
  await expect(page.getByRole('alert')).toContainText(
    'Failed to fetch subscriptionFailed to load subscription details. Please try again.',
  );
  await press(page, 'Try again');
  await expect(card(page, 'Billing & Payments')).toContainText('Visa ending in 4242');

  await failNext(page, 'POST', /create-portal-session/);
  await press(page, 'Manage Billing');
  await expect(toastOn(page)).toContainText(
    'ErrorFailed to access billing portal. Please try again.',
  );

  const token = await page.evaluate(() => {
    const held = localStorage['customer-token'];
    localStorage.removeItem('customer-token');
    return held;
  });
  await press(page, 'Manage Billing');
  await expect(toastOn(page)).toContainText('ErrorNo authentication token');

  await page.evaluate((held) => localStorage.setItem('customer-token', held), token);
  await holdUntilBusy(page, /create-portal-session/, 'Loading...');
  await press(page, 'Manage Billing');
  await expect(page).toHaveURL(/_local\/stripe/);
});

test('a manager switches between properties, and every page follows', async ({
  page,
  context,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  const manager = await stack.newCustomer();
  const villa = await stack.newSubscription({
    email: manager.subscription.email,
    plans: ['premium'],
    status: 'paused',
  });
  const strangers = await stack.newSubscription();
  await openAs(page, manager, `/customer/dashboard?subscriptionId=${strangers.id}`);
  await expect(page.getByText('That property is not one of yours')).toBeVisible();
  await expect(card(page, 'Service Address')).toBeHidden();

  await page.getByRole('combobox', { name: 'Property' }).selectOption(`${villa.address} (paused)`);
  await expect(card(page, 'Subscription Details')).toContainText(/Paused.*Premium Plan/);
  await page.getByRole('link', { name: 'Billing', exact: true }).click();
  await expect(page).toHaveURL(`/customer/billing?subscriptionId=${villa.id}`);

  const otherTab = await context.newPage();
  await otherTab.goto('/customer/dashboard');
  await expect(otherTab).toHaveURL(`/customer/dashboard?subscriptionId=${manager.subscription.id}`);
  await press(otherTab, 'Edit Notes');
  await expect(otherTab.getByRole('dialog')).toHaveAccessibleDescription(
    manager.subscription.address,
  );
  await page.reload();
  await expect(card(page, 'Plans')).toContainText('Premium Plan$150.00');
});
