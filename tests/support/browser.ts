import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { newTestAddress, TEST_ADDRESS_HEADER } from '../../local/test-address.ts';
import type { SignedInCustomer, SignedInStaff } from './people.ts';
import { sharedStack, startStack, type StackOptions, type TestStack } from './stack.ts';

export { expect };

/** Collects what no page may do: log an error, throw, or ask a third party for anything. */
async function watch(context: BrowserContext, siteUrl: string, problems: string[]) {
  await context.setExtraHTTPHeaders({ [TEST_ADDRESS_HEADER]: newTestAddress() });
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (thrown) => problems.push(`Uncaught ${thrown.error().stack}`));
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    const isOutside = protocol.startsWith('http') && origin !== siteUrl;
    if (isOutside) problems.push(`A request went to a third party: ${request.url()}`);
  });
}

interface Fixtures {
  guard: { problems: string[]; allowed: RegExp[] };
  /** The browser logs each failed request as an error: name those that the test brings about. */
  allowErrors: (...patterns: RegExp[]) => void;
  /** A second person's browser, with storage of its own. */
  newPage: () => Promise<Page>;
}

interface WorkerFixtures {
  /** `test.use({ ownStack: {} })` at the top of a file gives it a stack of its own. */
  ownStack: StackOptions | null;
  stack: TestStack;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  ownStack: [null, { option: true, scope: 'worker' }],
  stack: [
    async ({ ownStack }, use) => {
      if (!ownStack) return use(await sharedStack());
      const stack = await startStack({ pages: true, ...ownStack });
      await use(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ stack }, use) => use(stack.siteUrl),
  guard: [
    async ({ context, stack }, use) => {
      const problems: string[] = [];
      const allowed: RegExp[] = [];
      await watch(context, stack.siteUrl, problems);
      await use({ problems, allowed });
      const unexpected = problems.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'console errors and third-party requests').toEqual([]);
    },
    { auto: true },
  ],
  allowErrors: ({ guard }, use) => use((...patterns) => void guard.allowed.push(...patterns)),
  async newPage({ browser, stack, guard }, use) {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await watch(context, stack.siteUrl, guard.problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** The entries that a finished sign-in leaves in `localStorage`. */
export function storageOf(person: SignedInStaff | SignedInCustomer) {
  const tokens = { sessionToken: person.sessionToken, refreshToken: person.refreshToken };
  const entries =
    'user' in person
      ? { 'admin-user': person.user, 'admin-token': tokens }
      : { 'customer-data': person.customer, 'customer-token': tokens };
  return Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]);
}

/** Leaves the browser as a finished sign-in would, and opens `path`. */
export async function openAs(page: Page, person: SignedInStaff | SignedInCustomer, path: string) {
  await page.goto('/_local/blank');
  await page.evaluate((stored) => {
    for (const [key, value] of stored) localStorage.setItem(key, value);
  }, storageOf(person));
  await page.goto(path);
}
