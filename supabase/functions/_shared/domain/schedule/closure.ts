import { addDays, weekday, type IslandDate, type Weekday } from '../island-date.ts';

/** Both ends included. */
export interface DateRange {
  from: IslandDate;
  to: IslandDate;
}

export interface Closure extends DateRange {
  id: string;
  /** The day to which the closed days' pickups move. Null skips them. */
  moveTo: IslandDate | null;
  /** Null closes every area. */
  areaIds: string[] | null;
  /** The credit for each skipped pickup. */
  creditCents: number;
  createdAt: string;
}

export function includes(range: DateRange, date: IslandDate): boolean {
  return range.from <= date && date <= range.to;
}

/** The shortest range that holds both the closed days and the day that their pickups move to. */
export function spanOf({ from, to, moveTo }: Closure): DateRange {
  return { from: moveTo && moveTo < from ? moveTo : from, to: moveTo && moveTo > to ? moveTo : to };
}

// Where closures overlap, the customer gets the better one: a move before a skip, then the larger
// credit. Between equals, the closure made last wins.
function byPrecedence(a: Closure, b: Closure): number {
  return (
    Number(a.moveTo === null) - Number(b.moveTo === null) ||
    b.creditCents - a.creditCents ||
    Date.parse(b.createdAt) - Date.parse(a.createdAt)
  );
}

/** The closure that decides what becomes of that day's pickups in that area. */
export function closureOn(
  closures: Closure[],
  date: IslandDate,
  areaId: string | null,
): Closure | undefined {
  return closures
    .filter((closure) => includes(closure, date))
    .filter(({ areaIds }) => areaIds === null || (areaId !== null && areaIds.includes(areaId)))
    .sort(byPrecedence)[0];
}

export interface Calendar {
  closures: Closure[];
  /** Never empty. */
  workingDays: Weekday[];
}

/** The first working day from `date` on that is not closed in that area. */
export function nextOpenDay(
  { closures, workingDays }: Calendar,
  date: IslandDate,
  areaId: string | null,
): IslandDate {
  let day = date;
  while (!workingDays.includes(weekday(day)) || closureOn(closures, day, areaId)) {
    day = addDays(day, 1);
  }
  return day;
}
