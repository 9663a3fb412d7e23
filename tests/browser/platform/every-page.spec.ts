import type { Page } from '@playwright/test';
import { readRelease } from '../../releases/release.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { expectKeyboardReach } from '../../support/keyboard.ts';
import { routerPages } from '../../support/router-pages.ts';

// The release's business fills the pages, and starts sooner than the samples do.
test.use({ ownStack: { release: '0.1.0', now: '2027-07-01T13:00:00Z', scheduler: false } });
const { cast, links } = readRelease('0.1.0');

async function checkPage(page: Page, address: string) {
  await page.goto(address);
  const heading = page.getByRole('heading', { level: 1 }).first();
  await expect(heading).toBeAttached();
  await expect(page.locator('[class*=animate-pulse], [aria-busy=true]')).toHaveCount(0);
  if (!address.endsWith('*')) await expect(heading).not.toHaveText(/not found|not for your/i);
  await expect(page).toHaveTitle(/\w/);
  await expectAccessible(page, [390, 1280]);
  await expectKeyboardReach(page);
}

/** Opens each page of the area. One whose path has a parameter needs an address in `examples`. */
async function checkEveryPage(page: Page, area: string, examples: Record<string, string> = {}) {
  test.slow();
  const paths = routerPages()[area];
  expect(paths, 'examples of pages that are gone').toEqual(
    expect.arrayContaining(Object.keys(examples)),
  );
  const addresses = paths.map((path) => examples[path] ?? path);
  expect(
    addresses.filter((address) => address.includes('/:')),
    'pages with no example',
  ).toEqual([]);

  const faults: string[] = [];
  for (const address of addresses) {
    await checkPage(page, address).catch(({ message }) => faults.push(`${address}: ${message}`));
  }
  expect(faults).toEqual([]);
}

test('the router has no area but those below', () => {
  expect(Object.keys(routerPages()).sort()).toEqual(['admin', 'customer', 'driver', 'public']);
});

test.beforeEach(async ({ page, stack }) => {
  await stack.runJobs('invoices');
  await page.addInitScript(() => (window.print = () => undefined));
});

test('every public page can be read and worked by keyboard', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 404.*\/\*\)/);
  const [{ token }] = await stack.sql(
    'select pay_token as token from accounts where private.balance(id) > 0 order by number limit 1',
  );
  await checkEveryPage(page, 'public', { '/pay/:token': `/pay/${token}` });
});

test('every page of the office can be read and worked by keyboard', async ({ page, stack }) => {
  const admin = await stack.newStaff('admin');
  const { id } = cast.photographed;
  const [{ account, area, invoice, statement }] = await stack.sql(
    `select s.account_id as account, s.area_id as area, i.id as invoice, i.statement_id as statement
     from subscriptions s join invoices i on i.subscription_id = s.id
     where s.id = $1 order by i.number desc limit 1`,
    [id],
  );
  const { body: deposit } = await admin.post('/api/admin/deposits', { slipCents: 4500 });
  await openAs(page, admin, '/_local/blank');
  await checkEveryPage(page, 'admin', {
    '/admin/reset-password': links.staffInvitation,
    '/admin/subscriptions/:id': `/admin/subscriptions/${id}`,
    '/admin/subscriptions/:id/record': `/admin/subscriptions/${id}/record?month=2027-06`,
    '/admin/accounts/:id': `/admin/accounts/${account}`,
    '/admin/statements/:id': `/admin/statements/${statement}`,
    '/admin/billing/invoices/:id': `/admin/billing/invoices/${invoice}`,
    '/admin/deposits/:id': `/admin/deposits/${deposit.id}`,
    '/admin/board/:id': `/admin/board/${area}`,
    '/admin/routes/:id': `/admin/routes/${area}`,
    '/admin/routes/:id/sheet': `/admin/routes/${area}/sheet`,
    '/admin/months/:month': '/admin/months/2027-06',
  });
});

test('every page of the portal can be read and worked by keyboard', async ({ page, stack }) => {
  const { id, email } = cast.invoiceSecondProperty;
  const [{ invoice, statement }] = await stack.sql(
    'select id as invoice, statement_id as statement from invoices where subscription_id = $1 order by number desc limit 1',
    [id],
  );
  await openAs(page, await stack.signIn(email), '/_local/blank');
  await checkEveryPage(page, 'customer', {
    // Signed in, it leads there. It is checked signed out below.
    '/customer/login': '/customer/dashboard',
    '/customer/unsubscribe': links.unsubscribe,
    '/customer/statements/:id': `/customer/statements/${statement}`,
    '/customer/billing/invoices/:id': `/customer/billing/invoices/${invoice}`,
  });
});

test('every page of the driver can be read and worked by keyboard', async ({ page, stack }) => {
  const driver = await stack.newStaff('driver');
  await stack.sql('update service_areas set driver_id = $1', [driver.user.id]);
  await openAs(page, driver, '/_local/blank');
  await checkEveryPage(page, 'driver');
});

test('the login pages can be read and worked by keyboard', async ({ page }) => {
  for (const address of ['/admin', '/admin/reset-password', '/customer/login', '/driver']) {
    await page.goto(address);
    await expect(page.getByRole('textbox').first()).toBeVisible();
    await expectAccessible(page);
    await expectKeyboardReach(page);
  }
});
