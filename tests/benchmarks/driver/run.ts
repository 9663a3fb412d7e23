import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/testing/chromium.ts';
import { openAs } from '../../support/browser.ts';
import { PHONE, untilStocked } from '../../support/driver-screen.ts';
import { startStack } from '../../support/stack.ts';
import { newTruckDay } from '../../support/truck.ts';
import { finish, percentile, printTable, timed, within } from '../api/report.ts';
import { framesWhileScrolling, pressUntilPainted } from './in-the-page.ts';

const STOPS = 200;
const SLOWDOWN = 4;
const PRESSES = 30;

/** The limit of a good Interaction to Next Paint. */
const PRESS_MS = 200;
/** A frame longer than this is a long task. */
const FRAME_MS = 50;
const OPEN_MS = 2500;

console.log(`${cpus().length} × ${cpus()[0].model}. Making a route of ${STOPS} stops...`);
const stack = await startStack({ pages: true, scheduler: false });
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
try {
  const { driver } = await newTruckDay(stack, STOPS);
  const context = await browser.newContext({ ...PHONE, baseURL: stack.siteUrl });
  const page = await context.newPage();
  // tsx names inner functions through a helper, which the page does not have.
  await page.addInitScript('globalThis.__name = (named) => named');
  await openAs(page, driver, '/driver');
  await untilStocked(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  async function repeat(times: number, measure: () => Promise<number>) {
    const figures = [];
    while (figures.length < times) {
      figures.push(await measure());
      await page.waitForTimeout(500);
    }
    return figures;
  }
  const pressing = (label: string) =>
    repeat(PRESSES, () => page.evaluate(pressUntilPainted, label));
  const opening = () =>
    timed(async () => {
      await page.reload();
      await page.locator(`ol > li:nth-child(${STOPS})`).waitFor();
    });

  const rows: [string, number[], number][] = [
    ['Done, with signal', await pressing('Done'), PRESS_MS],
  ];
  await context.setOffline(true);
  rows.push(
    ['Done, without', await pressing('Done'), PRESS_MS],
    ['One bag more', await pressing('One bag more'), PRESS_MS],
    ['A frame, scrolling', await page.evaluate(framesWhileScrolling), FRAME_MS],
    ['Opening, without signal', await repeat(5, opening), OPEN_MS],
  );
  printTable(
    [`${STOPS} stops, CPU slowed ${SLOWDOWN} times`, 'p50 ms', 'p95 ms', 'Target for p95'],
    rows.map(([name, times, limit]) => [
      name,
      percentile(times, 0.5).toFixed(0),
      within(limit, percentile(times, 0.95), name, 0),
      limit,
    ]),
  );
} finally {
  await browser.close();
  await stack.stop();
}
finish();
