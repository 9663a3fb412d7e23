import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { inProject } from '../../local/project.ts';

export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 760 };

async function settle(page: Page): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(() => !document.querySelector('[class*=animate-pulse]'));
  await page.evaluate(() => document.fonts.ready);
  // A toast stays for as long as the pointer rests on it.
  await page.mouse.move(0, 0);
  await page.getByLabel('Dismiss', { exact: true }).waitFor({ state: 'detached' });
}

/** Saves what the window shows as `docs/images/<name>.webp`. */
export async function takePicture(page: Page, name: string): Promise<void> {
  await settle(page);
  // Playwright's own screenshots are PNG or JPEG.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  const file = `docs/images/${name}.webp`;
  await writeFile(inProject(file), data, 'base64');
  console.log(`${file}, ${Math.round(Buffer.byteLength(data, 'base64') / 1000)} kB`);
}

/** Shows the phones' screens side by side on `table`. */
export async function layOut(table: Page, phones: Page[]): Promise<void> {
  const screens = [];
  for (const phone of phones) {
    await settle(phone);
    const picture = (await phone.screenshot()).toString('base64');
    screens.push(
      `<img src="data:image/png;base64,${picture}" style="border:8px solid #12303a;border-radius:32px">`,
    );
  }
  await table.setViewportSize({ width: DESK.width, height: PHONE.height + 80 });
  await table.setContent(
    `<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly;background:#f3ead8">${screens.join('')}`,
  );
}
