import { addDays, type IslandDate } from '../../domain/island-date.ts';
import { MOST_DAYS_AHEAD } from '../../domain/quote.ts';
import type { Reading } from '../../domain/reading.ts';

/** Unlike a visitor, the office may give a start date in the past. */
export function checkStartDate(date: IslandDate, today: IslandDate): Reading<IslandDate> {
  return date > addDays(today, MOST_DAYS_AHEAD)
    ? { problem: 'Must be no more than a year ahead' }
    : { value: date };
}
