import type { Browser, Page, ViewportSize } from '@playwright/test';
import { SAMPLE_CUSTOMER } from '../../local/demo/customers.ts';
import { DESK, layOut, PHONE, takePicture } from './camera.ts';
import { pictureTheOffice } from './office.ts';

async function signInAsCustomer(page: Page): Promise<void> {
  await page.getByRole('textbox').fill(SAMPLE_CUSTOMER);
  await Promise.all([page.waitForResponse('**/customer/login'), page.keyboard.press('Enter')]);
  const inbox = await page.request.get(`/_local/mail.json?to=${SAMPLE_CUSTOMER}`);
  const [link = ''] = /http[^"\s]+#token_hash=[\w-]+/.exec(await inbox.text()) ?? [];
  await page.goto('/_local/blank');
  await page.goto(link);
  await page.getByRole('button', { name: 'Access My Account' }).click();
  await page.getByRole('region', { name: 'Next Pickup' }).waitFor();
}

/** Takes all of `docs/images` from a stack with the samples. `banner` has its logins. */
export async function takePictures(
  browser: Browser,
  baseURL: string,
  banner: string,
): Promise<void> {
  async function visit(path: string, viewport: ViewportSize): Promise<Page> {
    const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
    await page.goto(path);
    return page;
  }
  async function logIn(page: Page, username: string): Promise<Page> {
    const [, password = ''] =
      new RegExp(`username ${username}, password (\\S+)`).exec(banner) ?? [];
    await page.getByLabel('Username').fill(username);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
    await page.getByLabel('Username').waitFor({ state: 'detached' });
    return page;
  }

  await takePicture(await visit('/', DESK), 'home');

  const portal = await visit('/customer/login', PHONE);
  await signInAsCustomer(portal);
  const driver = await logIn(await visit('/driver', PHONE), 'driver');
  const table = await browser.newPage();
  await layOut(table, [portal, driver]);
  await takePicture(table, 'phones');

  await pictureTheOffice(await logIn(await visit('/admin', DESK), 'admin'));
}
