import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../../support/browser.ts';
import { openHome } from '../../support/public-site.ts';

test('the home page loads at most 110 kB of script, and nothing of the signed-in areas', async ({
  page,
  stack,
}, { annotations }) => {
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  const refreshed = page.waitForResponse('**/api/site');
  await openHome(page);
  await refreshed;
  await page.getByRole('button', { name: 'Pause video' }).waitFor();

  const sources = await Promise.all(
    scripts.map(async (url) => (await page.request.get(url)).text()),
  );
  const bytes = sources.reduce((total, source) => total + gzipSync(source).length, 0);
  annotations.push({ type: 'gzipped script', description: `${bytes} bytes` });
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(110_000);
  expect(sources.join()).not.toMatch(/\/api\/(admin|customer|driver)\//);

  const video = await page.locator('video').getAttribute('src');
  expect((await readFile(join(stack.dataDir, 'site', video!))).length).toBeLessThan(600_000);
});
