/**
 * The browser keeps the office's and the portal's HTML, so that a return visit waits only for its
 * data. This asks beside that data whether the site has been deployed since, which also renews the
 * kept copy. If it has, the page starts again with the new code, unless someone is already at work.
 */
export async function replaceOldShell(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation');
  if (!(visit instanceof PerformanceNavigationTiming)) return;
  // The driver's worker keeps its own copy, and updates it only when the driver chooses.
  const wasKept = visit.transferSize === 0 && visit.workerStart === 0 && visit.type !== 'reload';
  const entry = document.querySelector('script[type=module]')?.getAttribute('src');
  if (!wasKept || !entry) return;

  const opened = window.location.href;
  const visitor = { isAtWork: false };
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, () => (visitor.isAtWork = true), { once: true });
  }
  const newest = await fetch(opened, { cache: 'no-cache' });
  if (!newest.ok || (await newest.text()).includes(entry) || visitor.isAtWork) return;
  // The page may have taken a token or a mark out of its address.
  window.history.replaceState(window.history.state, '', opened);
  window.location.reload();
}
