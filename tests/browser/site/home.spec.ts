import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import { openHome, region } from '../../support/public-site.ts';

test.use({ reducedMotion: 'reduce' });

test('a visitor reads the services, plans, areas and contact details', async ({ page }) => {
  await openHome(page);
  await expect(page).toHaveTitle('Trash Pickup on St. John, USVI | Love City Hauling');
  await expect(region(page, 'services').getByRole('heading', { level: 3 })).toHaveText([
    'Residential Garbage Pickup',
    'Commercial Waste Service',
    'Eco-Friendly Disposal',
  ]);

  const plan = (name: string) => page.getByRole('article', { name });
  await expect(plan('Basic Plan')).toContainText('Perfect for small households$45/month');
  await expect(plan('Basic Plan')).not.toContainText('Most Popular');
  await expect(plan('Standard Plan')).toContainText('Most Popular');
  await expect(plan('Premium Plan')).toContainText('$150/month');
  await expect(region(page, 'pricing')).toContainText('A processing fee of 5% + $0.30');

  await expect(page.getByRole('img', { name: 'Map of St. John' })).toContainText('Coral Bay');
  await expect(region(page, 'service-area').getByRole('list')).toContainText('Calabash Boom');

  const contact = region(page, 'contact');
  await expect(contact.getByRole('link', { name: '340-555-0101' })).toHaveAttribute(
    'href',
    'tel:+13405550101',
  );
  await expect(contact.getByRole('link', { name: '340-555-0102' })).toBeVisible();
  await expect(contact.getByRole('link', { name: 'hello@example.com' })).toBeVisible();
  await expect(contact).toContainText('8AM-5PM AST');
  await expect(contact).toContainText('within 24 hours');
  await expectAccessible(page);
});

test('a visitor finds each section from the header, the hero, the cards and the footer', async ({
  page,
}) => {
  await openHome(page);
  const header = page.getByRole('banner');
  const footer = page.getByRole('contentinfo');
  for (const [from, name, section] of [
    [page, 'Start Your Subscription', 'signup'],
    [page, 'Learn More', 'services'],
    [page, 'View pricing', 'pricing'],
    [page, 'Ask for a quote', 'contact'],
    [header, 'Home', 'home'],
    [header, 'Sign Up', 'signup'],
    [header, 'Services', 'services'],
    [header, 'Contact', 'contact'],
    [header, 'Pricing', 'pricing'],
    [footer, 'Services', 'services'],
    [footer, 'Pricing', 'pricing'],
    [footer, 'Sign Up', 'signup'],
    [footer, 'Contact', 'contact'],
  ] as const) {
    await from.getByRole('link', { name }).click();
    await expect(page).toHaveURL(`/#${section}`);
    await expect(region(page, section).getByRole('heading').first()).toBeInViewport();
  }
  await header.getByRole('link', { name: 'Customer Portal' }).click();
  await expect(page).toHaveURL('/customer/login');
});

test('a visitor on a phone uses the menu', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/privacy');
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(menu.getByRole('link')).toHaveText([
    'Home',
    'Services',
    'Pricing',
    'Contact',
    'Customer Portal',
    'Sign Up',
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();

  await openHome(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await menu.getByRole('link', { name: 'Pricing' }).click();
  await expect(menu).toBeHidden();
  await expect(page.getByRole('heading', { name: 'One price, once a month' })).toBeInViewport();
});

test('a visitor retries a failed load, and a crashed section leaves the rest', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/pricing-plans/, /TypeError/);
  await page.route('**/api/pricing-plans', (route) => route.abort(), { times: 1 });
  await page.route('**/api/reviews?*', (route) => route.fulfill({ json: [null] }));
  await openHome(page);

  await expect(page.getByText('Something went wrong in this part of the page.')).toBeVisible();
  const retry = region(page, 'pricing').getByRole('button', { name: 'Try again' });
  await retry.click();
  await expect(retry).toBeHidden();
  await expect(page.getByRole('article', { name: 'Basic Plan' })).toBeVisible();
});

test('a visitor whose signal drops before the script arrives can read on, and reload', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/assets\/start-/, /Uncaught/);
  await page.route(/assets\/start-[\w-]{8}\.js/, (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await expect(page.getByRole('article', { name: 'Basic Plan' })).toBeVisible();
  await page.getByRole('button', { name: 'Part of this page did not load' }).click();
  await expect(page.getByRole('button', { name: 'Write a Review' })).toBeEnabled();
});
