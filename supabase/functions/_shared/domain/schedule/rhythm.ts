import { addDays, daysBetween, weekday, type IslandDate } from '../island-date.ts';

export const EVERY_WEEKS = [1, 2, 4] as const;

/** Pickups in one week of every few. Weeks are counted, since their numbers restart each year. */
export interface Rhythm {
  everyWeeks: number;
  /** Any day of a week that is served. */
  countsFrom: IslandDate;
}

/** Stops of one area that share a rhythm. */
export interface Neighbours extends Rhythm {
  count: number;
}

export function mondayOf(date: IslandDate): IslandDate {
  return addDays(date, 1 - weekday(date));
}

export function isServedWeek({ everyWeeks, countsFrom }: Rhythm, date: IslandDate): boolean {
  return Math.floor(daysBetween(mondayOf(countsFrom), date) / 7) % everyWeeks === 0;
}

/** How many of those stops the truck makes in some week that this rhythm would be served in. */
export function neighboursOf(rhythm: Rhythm, neighbours: readonly Neighbours[]): number {
  return neighbours
    .filter(({ everyWeeks, countsFrom }) =>
      isServedWeek({ ...rhythm, everyWeeks: Math.min(everyWeeks, rhythm.everyWeeks) }, countsFrom),
    )
    .reduce((sum, { count }) => sum + count, 0);
}

/** The Monday of each week that a rhythm could count from, starting with that day's. */
export function weeksFrom(date: IslandDate, everyWeeks: number): IslandDate[] {
  return Array.from({ length: everyWeeks }, (_, weeks) => addDays(mondayOf(date), 7 * weeks));
}
