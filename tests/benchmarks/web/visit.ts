import type { BrowserContext } from '@playwright/test';
import type { Exchange, SlowLink } from './slow-link.ts';

export const SLOWDOWN = 4;

export interface Visit {
  /** From the start of the navigation to the frame that shows the data. */
  ms: number;
  roundTrips: number;
  bytes: number;
}

/** Runs in the page: notes the first frame with all of `texts` and no placeholder. */
function watchFor(texts: string[]) {
  const observer = new MutationObserver(() => {
    const text = document.getElementById('root')?.textContent ?? '';
    if (!texts.every((each) => text.includes(each))) return;
    if (document.querySelector('[role=status][aria-label=Loading]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('shown')));
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

const isNeeded = ({ purpose, path }: Exchange) =>
  ['document', 'script', 'style'].includes(purpose) || path.startsWith('/api/');

/** Tomorrow's list takes its share of the link, but the driver's page does not wait for it. */
const isAwaited = (exchange: Exchange) =>
  isNeeded(exchange) && !exchange.path.includes('daysAhead');

/** The longest chain of requests in which each set out after the one before it was answered. */
function longestChain(exchanges: Exchange[]) {
  const depths: number[] = [];
  for (const { askedAt } of exchanges) {
    const before = depths.filter((_, index) => exchanges[index].answeredAt <= askedAt);
    depths.push(Math.max(0, ...before) + 1);
  }
  return Math.max(0, ...depths);
}

/** Opens a new tab on `path`, and leaves it open. */
export async function visit(
  context: BrowserContext,
  link: SlowLink,
  path: string,
  texts: string[],
) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(watchFor, texts);
  link.exchanges.length = 0;

  await page.goto(link.url + path, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('shown').length > 0, null, {
    polling: 250,
  });
  const [origin, ms] = await page.evaluate(() => [
    performance.timeOrigin,
    performance.getEntriesByName('shown')[0].startTime,
  ]);

  const arrived = link.exchanges.filter(({ answeredAt }) => answeredAt <= origin + ms);
  const carried = arrived.filter((each) => isNeeded(each) || each.purpose === 'font');
  const figures: Visit = {
    ms,
    roundTrips: longestChain(arrived.filter(isAwaited)),
    bytes: carried.reduce((sum, { bytes }) => sum + bytes, 0),
  };
  return { page, figures };
}
