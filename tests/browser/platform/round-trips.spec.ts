import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, openAs, test } from '../../support/browser.ts';
import { watchCallOrder } from '../../support/call-order.ts';
import { routerPages } from '../../support/router-pages.ts';
import type { TestStack } from '../../support/stack.ts';

// The sample business has something for every card that shows only sometimes.
test.use({ ownStack: { demo: true, scheduler: false } });

const PAGES = routerPages();
const MANAGER = 'marva.sample@example.com';

/** A photo is named by an answer, as a picture is by a page. */
const PHOTO = /^\/api\/.*photos?\//;
/** The driver's lists wait for their turn among the phone's tabs, which can outlast the drawing. */
const IN_TURN = /^\/api\/driver\/day/;

async function samples(stack: TestStack) {
  const [row] = await stack.sql(
    `select s.id as subscriptions, s.account_id as accounts, s.area_id as routes, s.area_id as board,
       (select id from invoices where subscription_id = s.id limit 1) as invoices,
       (select id from statements where account_id = s.account_id limit 1) as statements,
       (select id from deposits limit 1) as deposits,
       (select pay_token from accounts where id = s.account_id) as pay,
       to_char(private.today() - interval '1 month', 'YYYY-MM-01') as months
     from subscriptions s join rental_calendars c on c.subscription_id = s.id limit 1`,
  );
  return row;
}

/** Fills each `:param` with the sample that the word before it names. */
function addressOf(pattern: string, sample: Record<string, string>) {
  return pattern.replace('*', 'nowhere').replace(/([\w-]+)\/:\w+/g, (_, subject) => {
    if (!sample[subject]) throw new Error(`${pattern} needs a sample of "${subject}".`);
    return `${subject}/${sample[subject]}`;
  });
}

async function expectOneRoundTrip(page: Page, stack: TestStack, patterns: string[]) {
  const sample = await samples(stack);
  const open = await watchCallOrder(page);
  const faults: string[] = [];
  for (const pattern of patterns) {
    const calls = (await open(addressOf(pattern, sample))).filter(({ url }) => !PHOTO.test(url));
    // Asking the same again is a refresh, with the first answer on the page.
    const firsts = calls.filter((call) => call === calls.find(({ url }) => url === call.url));
    for (const { url, isSerial, isLate } of firsts) {
      if (isSerial) faults.push(`${pattern} waited for another call before it sent ${url}`);
      else if (isLate && !IN_TURN.test(url)) faults.push(`${pattern} sent ${url} only once drawn`);
    }
  }
  expect(faults, "List each in its page's reads: see docs/architecture.md").toEqual([]);
}

test('the router is read whole', () => {
  expect(Object.keys(PAGES).sort()).toEqual(['admin', 'customer', 'driver', 'public']);
  expect(Object.values(PAGES).flat()).toEqual(
    expect.arrayContaining(['/', '/pay/:token', '/admin', '/admin/accounts/:id', '/driver/map']),
  );
});

test("each of the office's pages sends all its calls before it is drawn", async ({
  page,
  stack,
}) => {
  const { months } = await samples(stack);
  await openAs(page, await stack.admin(), '/_local/blank');
  await expectOneRoundTrip(page, stack, [
    ...PAGES.admin,
    '/admin/subscriptions?view=table&status=active',
    '/admin/accounts?q=sample',
    `/admin/billing?month=${months}&status=paid`,
  ]);
});

test('a bookkeeper is asked for nothing that their role may not read', async ({ page, stack }) => {
  await openAs(page, await stack.newStaff('bookkeeper'), '/_local/blank');
  const shared = ['/admin', '/admin/subscriptions/:id', '/admin/accounts/:id', '/admin/board'];
  await expectOneRoundTrip(page, stack, shared);
});

test("so does each of the portal's, whether or not its property is named", async ({
  page,
  stack,
}) => {
  const { subscriptions, accounts } = await samples(stack);
  await openAs(page, await stack.signIn(MANAGER), '/_local/blank');
  await expectOneRoundTrip(page, stack, [
    // Signed in, it leads on to the dashboard.
    ...PAGES.customer.filter((pattern) => pattern !== '/customer/login'),
    `/customer/pickups?subscriptionId=${subscriptions}`,
    `/customer/billing?accountId=${accounts}`,
  ]);
});

test("so does an on-call customer's first screen", async ({ page, stack }) => {
  await openAs(page, await stack.signIn('otis.sample@example.com'), '/_local/blank');
  await expectOneRoundTrip(page, stack, ['/customer/dashboard']);
  await expect(page.getByRole('button', { name: 'Book a Pickup' })).toBeEnabled();
});

test("so does each of the driver's", async ({ page, stack }) => {
  await openAs(page, await stack.newStaff('driver'), '/_local/blank');
  await expectOneRoundTrip(page, stack, PAGES.driver);
});

test("so does each of a visitor's", async ({ page, stack, allowErrors }) => {
  allowErrors(/status of 404.*nowhere/);
  const { sessionId } = await stack.signUp();
  await expectOneRoundTrip(page, stack, [
    ...PAGES.public,
    `/checkout/success?session_id=${sessionId}`,
    '/customer/login',
    '/admin',
    '/driver',
  ]);
});

test('a return visit waits for no HTML, and starts again if the site has been deployed since', async ({
  page,
  stack,
}) => {
  const heading = page.getByRole('heading', { name: 'Customer Portal' });
  const navigation = () =>
    page.evaluate(() => performance.getEntriesByType('navigation')[0].toJSON());
  await page.goto('/customer/login');
  await page.goto('/_local/blank');
  const asked = page.waitForResponse((response) => {
    return response.request().resourceType() === 'fetch' && response.url().endsWith('/login');
  });
  await page.goto('/customer/login');
  await asked;
  await expect(heading).toBeVisible();
  expect(await navigation()).toMatchObject({ type: 'navigate', transferSize: 0 });

  // A deploy gives the entry script a new name.
  const shell = join(stack.dataDir, 'site/shells/customer.html');
  const html = await readFile(shell, 'utf8');
  await writeFile(shell, html.replaceAll('/assets/index-', '/assets/./index-'));
  await page.goto('/_local/blank');
  await page.goto('/customer/login', { waitUntil: 'commit' });
  await expect(async () => expect((await navigation()).type).toBe('reload')).toPass();
  await expect(heading).toBeVisible();
});
