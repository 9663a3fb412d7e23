import { expect, type Page } from '@playwright/test';

/** Runs in the page. Notes the controls, and strikes off what the focus then reaches. */
function watchFocus() {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex]';
  const main = document.querySelector('main')!;
  const shown = [...main.querySelectorAll<HTMLElement>('*')].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('[inert], :disabled'),
  );
  const name = (element: Element) => element.outerHTML.slice(0, 160);
  const problems: string[] = [];

  // Tab stops once in each of these, and the arrow keys do the rest.
  const stopOf = (element: Element) =>
    element.closest('[role=tablist], [role=radiogroup]') ??
    (element instanceof HTMLInputElement && element.type === 'radio'
      ? main.querySelector(`input[name="${element.name}"]`)!
      : element);
  const controls = shown.filter((element) => element.matches(CONTROLS) && element.tabIndex >= 0);
  const unreached = new Set(controls.map(stopOf));

  const hasRing = (element: Element | null) => {
    const style = element && getComputedStyle(element);
    return style && style.outlineStyle !== 'none' && style.outlineWidth !== '0px';
  };
  main.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || target === main) return;
    // A list of tabs hands the focus straight on to its chosen one.
    if (target.role === 'tablist') return;
    unreached.delete(stopOf(target));
    const around = [
      target,
      target.parentElement,
      target.closest('label'),
      target.nextElementSibling,
    ];
    if (!around.some(hasRing)) problems.push(`The focus does not show on ${name(target)}`);
  });
  main.tabIndex = -1;
  main.focus();

  return {
    left: () => (main.contains(document.activeElement) ? unreached.size : 0),
    problems: () => [...problems, ...[...unreached].map((each) => `Tab misses ${name(each)}`)],
  };
}

/** Tabs through the page's content. Every control must be reached, and show the focus. */
export async function expectKeyboardReach(page: Page) {
  const watch = await page.evaluateHandle(watchFocus);
  // A date field takes several presses, so the count of what is left is only a least.
  for (let round = 0; round < 40; round++) {
    const left = await watch.evaluate((each) => each.left());
    if (left === 0) break;
    for (let press = 0; press < left; press++) await page.keyboard.press('Tab');
  }
  expect(await watch.evaluate((each) => each.problems()), 'by keyboard').toEqual([]);
}
