import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from '../../support/browser.ts';
import { logIn, markDone, stopAt, untilStocked } from '../../support/driver-screen.ts';
import { press } from '../../support/screen.ts';
import { newTruckDay } from '../../support/truck.ts';

test("the page can be installed, and its worker keeps only the driver's files", async ({
  page,
  context,
}) => {
  await page.goto('/driver');
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const browser = await context.newCDPSession(page);
  const { errors, data = '' } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ start_url: '/driver', display: 'standalone' });
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url).join(' ');
  });
  expect(kept).toContain('driver-routes');
  expect(kept).not.toMatch(/\/api\/|admin-routes|customer-routes|home-page|\.mp4/);
  expect((await page.goto('/terms-of-service'))?.fromServiceWorker()).toBe(false);
});

test('a new version waits for the driver, and takes over without losing a tap', async ({
  browser,
  stack,
}) => {
  // A worker's update passes no route of the browser's, so a host in between makes the release.
  let release = 1;
  const host = createServer(async (request, response) => {
    if (request.url === '/api/driver/taps') return response.writeHead(503).end();
    const answer = await fetch(stack.siteUrl + request.url, {
      method: request.method,
      headers: {
        authorization: request.headers.authorization ?? '',
        'content-type': 'application/json',
      },
      body: (await text(request)) || undefined,
    });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? '' });
    response.write(await answer.bytes());
    response.end(request.url === '/driver-worker.js' ? `\n// ${release}` : '');
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();

  try {
    const { driver, stops } = await newTruckDay(stack, 1);
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/driver`);
    await logIn(page, driver);
    await untilStocked(page);
    await markDone(page, stops[0].address);

    release = 2;
    await page.reload();
    await expect(page.getByRole('button', { name: 'New version ready' })).toBeVisible();
    await Promise.all([page.waitForEvent('load'), press(page, 'New version ready. Update')]);
    await expect(stopAt(page, stops[0].address)).toContainText('Done · Unsent');
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
  } finally {
    await page.close();
    host.close();
  }
});
