import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import { holdRequests, openHome, signupOf } from '../../support/public-site.ts';

test.use({ reducedMotion: 'reduce' });

test('a visitor reads the terms in a new tab, with the fees of the settings', async ({
  page,
  context,
}) => {
  await context.route('**/api/site', async (route) => {
    const site = await (await route.fetch()).json();
    await route.fulfill({ json: { ...site, feeBasisPoints: 275, feeFixedCents: 0 } });
  });
  await openHome(page);
  const opened = context.waitForEvent('page');
  await signupOf(page).getByRole('link', { name: 'Terms of Service' }).click();
  const terms = await opened;

  await expect(terms.getByRole('heading', { level: 2 })).toContainText([
    'Services',
    'Term',
    'Payment',
    'Access Requirements',
    'Liability',
    'Governing Law',
    'Contact',
  ]);
  await expect(terms.getByRole('main')).toContainText('A processing fee of 2.75% is added');
  await expect(terms.getByRole('main')).toContainText('more than 5 days after its due date');
  await expect(terms.getByRole('main')).toContainText('30 days’ written notice');
  await expectAccessible(terms);
  // A page ahead in the tab's history is none to go back to.
  await terms.goto('/privacy');
  await terms.goBack();
  await terms.locator('html[data-scripted]').waitFor();
  await terms.getByRole('link', { name: 'Back' }).click();
  await expect(terms).toHaveURL('/');
});

test('a visitor takes a wrong turn and finds the way home', async ({ page, allowErrors }) => {
  allowErrors(/404.*no-such-page/);
  expect((await page.goto('/no-such-page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expect(page.getByText('Did you forget to add the page to the router?')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Return to Homepage' }).click();
  await expect(page).toHaveURL('/');
});

test('the success page shows with no session, and after a failed lookup', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/checkout-session\/cs_unknown/);
  const heading = page.getByRole('heading', { name: 'Payment Successful!' });
  await page.goto('/checkout/success');
  await expect(heading).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /within 24 hours/,
    /your chosen start date/,
    /confirmations and reminders/,
  ]);

  const release = await holdRequests(page, '**/api/checkout-session/*');
  await page.goto('/checkout/success?session_id=cs_unknown');
  await expect(page.getByRole('status')).toHaveText('Checking your payment...');
  await expect(heading).toBeHidden();
  release();
  await expect(heading).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
