import type { Page } from '@playwright/test';
import { expect, test } from '../../support/browser.ts';
import { openHome } from '../../support/public-site.ts';

const stateOf = (page: Page) => () =>
  page
    .locator('video')
    .evaluate(({ paused, muted, loop }: HTMLVideoElement) => ({ paused, muted, loop }));

const scrollTo = (page: Page, top: number) =>
  page.evaluate((top) => window.scrollTo({ top, behavior: 'instant' }), top);

test('the video has sound only while half of it shows, and stays paused when told', async ({
  page,
}) => {
  await openHome(page);
  await page.locator('video').click();
  await expect.poll(stateOf(page)).toEqual({ paused: false, muted: false, loop: true });
  await scrollTo(page, 480);
  await expect.poll(stateOf(page)).toMatchObject({ paused: false, muted: true });
  await scrollTo(page, 0);
  await expect.poll(stateOf(page)).toMatchObject({ paused: false, muted: false });

  await page.getByRole('button', { name: 'Pause video' }).click();
  await scrollTo(page, 2000);
  await expect.poll(stateOf(page)).toMatchObject({ paused: true, muted: true });
  await scrollTo(page, 0);
  await expect(page.getByRole('button', { name: 'Play video' })).toBeInViewport();
  await page.locator('video').click();
  await expect.poll(stateOf(page)).toMatchObject({ paused: false });
});

test('the video plays on in silence when the browser refuses sound', async ({ page }) => {
  // Playwright's own calls count as gestures, so a real browser under it never refuses.
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      if (this.muted) return play.call(this);
      return Promise.reject(new DOMException('No gesture yet', 'NotAllowedError'));
    };
  });
  await openHome(page);
  await expect.poll(stateOf(page)).toMatchObject({ paused: false, muted: true });
});

const STILLNESS = {
  'less motion': (page: Page) => page.emulateMedia({ reducedMotion: 'reduce' }),
  'less data': (page: Page) =>
    page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    ),
};

for (const [wish, askFor] of Object.entries(STILLNESS)) {
  test(`a visitor who wants ${wish} downloads no video until they ask`, async ({ page }) => {
    await askFor(page);
    const downloads: string[] = [];
    page.on(
      'request',
      (request) => request.resourceType() === 'media' && downloads.push(request.url()),
    );
    await openHome(page);
    // Observers are told in the order that they were made, so the page's own has had its turn.
    await page
      .locator('video')
      .evaluate(
        (video) =>
          new Promise<void>((resolve) => new IntersectionObserver(() => resolve()).observe(video)),
      );
    expect(await stateOf(page)()).toMatchObject({ paused: true });
    expect(downloads).toEqual([]);

    await page.getByRole('button', { name: 'Play video' }).click();
    await expect.poll(() => downloads.length).toBeGreaterThan(0);
  });
}
