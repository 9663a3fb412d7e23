import type { Locator, Page } from '@playwright/test';

type Scope = Page | Locator;

export const toastOn = (page: Page) => page.getByRole('region', { name: 'Notifications (F8)' });

export const card = (scope: Scope, name: string) =>
  scope.getByRole('region', { name, exact: true });

export const press = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true }).click();

export async function fillIn(scope: Scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

/** The console's line for a request that `failNext` failed. */
export const FAILED_ON_PURPOSE = /status of 503/;

/** Fails one request: with the product's kind of error if `message` is given, or else as a proxy would. */
export async function failNext(page: Page, method: string, path: RegExp, message?: string) {
  let failed = false;
  await page.route(path, (route) => {
    if (failed || route.request().method() !== method) return route.fallback();
    failed = true;
    const body = message ? JSON.stringify({ message, code: 'unavailable' }) : 'Service Unavailable';
    return route.fulfill({ status: 503, body });
  });
}

/** Holds one request back until a button says `label`, as it should while it waits. */
export function holdUntilBusy(page: Page, path: RegExp, label: string) {
  const busy = page.getByRole('button', { name: label, exact: true });
  return page.route(path, (route) => busy.waitFor().then(() => route.fallback()), { times: 1 });
}

/** The server's preview in the open dialog. */
export const figures = (page: Page) => card(page.getByRole('dialog'), 'What will happen');

/** Picks an item of the first "…" menu of that name. */
export async function choose(page: Page, menu: string | RegExp, item: string) {
  await page.getByRole('button', { name: menu }).first().click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** As a tab that is looked at again once what it has read is no longer fresh. */
export async function comeBackLater(page: Page) {
  await page.clock.setSystemTime(Date.now() + 16 * 60_000);
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
}
