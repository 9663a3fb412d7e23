import { firstOfMonth, type IslandDate } from '@domain/island-date.ts';
import { readDate } from '@domain/read-date.ts';

/** The 1st of the month that a page's address names, or else of this one. */
export function recordMonth(params: URLSearchParams, today: IslandDate): IslandDate {
  return firstOfMonth(readDate(params.get('month') ?? '').value ?? today);
}
