import { addDays, islandDate, islandInstant } from '@domain/island-date.ts';

const FRESH_MS = 15 * 60_000;

/** What was read stays fresh for 15 minutes or until the island's midnight. */
export function freshFor(readAt: number): number {
  const midnight = islandInstant(addDays(islandDate(new Date(readAt)), 1));
  return Math.min(FRESH_MS, midnight.getTime() - readAt);
}
