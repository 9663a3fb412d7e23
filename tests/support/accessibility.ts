import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Text that is still fading in would fail on contrast. */
async function resize(page: Page, width: number) {
  await page.setViewportSize({ width, height: 850 });
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => Number.isFinite(effect?.getComputedTiming().endTime));
    await Promise.allSettled(ending.map(({ finished }) => finished));
    // Until a long dialog is scrolled to its end, its bar of buttons half covers whatever is under it.
    for (const part of document.querySelectorAll('dialog:modal, dialog:modal *')) {
      part.scrollTop = part.scrollHeight;
    }
  });
}

async function findViolations(page: Page) {
  // Loaded once for each document: compiling it takes as long as a check does.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (tags) => {
    // Behind a modal dialog the page is inert, and checking it again is most of the time taken.
    const scope = document.querySelector('dialog:modal') ?? document;
    const { violations } = await (window as any).axe.run(scope, {
      runOnly: tags,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  }, WCAG_22_AA);
}

/** Holds the page as it stands to WCAG 2.2 AA at these widths, and to fitting in 320 px. */
export async function expectAccessible(page: Page, widths = [390]) {
  const before = page.viewportSize();
  for (const width of widths) {
    await resize(page, width);
    expect(await findViolations(page), `axe at ${width} px`).toEqual([]);
  }
  await resize(page, 320);
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(pageWidth, 'the width of the page in a 320 px window').toBeLessThanOrEqual(320);
  if (before) await page.setViewportSize(before);
}
