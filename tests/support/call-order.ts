import type { Page } from '@playwright/test';

export interface NotedCall {
  url: string;
  /** It was sent only after the page's own code had drawn something. */
  isLate: boolean;
  /** It was sent after an answer had been let through, so it may have waited for it. */
  isSerial: boolean;
}

declare const noted: { calls: NotedCall[]; unanswered: number; release: () => void };

/** Runs in the page: notes each call as it is sent, and keeps all answers back until told. */
function noteCalls() {
  const send = window.fetch;
  let isReleased = false;
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const calls: NotedCall[] = [];
  const state = { calls, unanswered: 0, release };
  void released.then(() => (isReleased = true));
  Object.assign(window, { noted: state });

  window.fetch = async (url, init) => {
    if (!String(url).startsWith('/api/')) return send(url, init);
    const isLate = document.documentElement.hasAttribute('data-scripted');
    const isPrerendered = document.getElementById('snapshot') !== null;
    calls.push({ url: String(url), isLate: isLate && !isPrerendered, isSerial: isReleased });
    state.unanswered += 1;
    try {
      const response = await send(url, init);
      await Promise.all([released, response.clone().arrayBuffer()]);
      return response;
    } finally {
      state.unanswered -= 1;
    }
  };
}

/** Runs in the page: waits until it has nothing left to do, several times in a row. */
async function untilIdle() {
  for (let turn = 0; turn < 3; turn++) {
    await new Promise((resolve) =>
      setTimeout(() => requestIdleCallback(resolve, { timeout: 500 })),
    );
  }
}

/** Gives the way to open an address and learn the order of its calls and their answers. */
export async function watchCallOrder(page: Page) {
  await page.addInitScript(noteCalls);

  return async (address: string): Promise<NotedCall[]> => {
    await page.goto(address);
    await page.locator('html[data-scripted] #root > *').first().waitFor({ state: 'attached' });
    await page.waitForFunction(() => noted.calls.length > 0);
    await page.evaluate(untilIdle);
    await page.evaluate(() => noted.release());
    do {
      await page.waitForFunction(() => noted.unanswered === 0);
      await page.evaluate(untilIdle);
    } while (await page.evaluate(() => noted.unanswered > 0));
    return page.evaluate(() => noted.calls);
  };
}
