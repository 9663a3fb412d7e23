// A tab in the background is never painted, and a picture may never arrive.
const PATIENCE_MS = 2500;

/** Once the page has loaded and is on the screen, or has kept us waiting too long. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    const watchPaint = (): void => {
      const painted = new PerformanceObserver(() =>
        requestAnimationFrame(() => setTimeout(resolve)),
      );
      painted.observe({ type: 'paint', buffered: true });
    };
    if (document.readyState === 'complete') watchPaint();
    else window.addEventListener('load', watchPaint);
  });
}
