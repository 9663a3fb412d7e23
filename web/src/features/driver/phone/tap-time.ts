import { TOLERANCE_MS } from './clock-offset.ts';

/**
 * Of two marks the later one stands, and a phone's clock may be a little slow. So a tap is dated
 * after what the driver had already seen or done.
 */
export function tapTime(now: number, seen: (string | null | undefined)[]): string {
  const justAfter = seen.flatMap((at) => (at ? Date.parse(at) + 1 : []));
  return new Date(
    Math.max(now, ...justAfter.filter((at) => at - now < TOLERANCE_MS)),
  ).toISOString();
}
