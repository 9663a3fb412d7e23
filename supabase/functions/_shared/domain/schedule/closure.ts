import { addDays, weekday, type IslandDate, type Weekday } from '../island-date.ts';

/** Both ends included. */
export interface DateRange {
  from: IslandDate;
  to: IslandDate;
}

export interface Closure extends DateRange {
  id: string;
  /** The day to which the closed days' pickups move. Null skips them, unless they slide. */
  moveTo: IslandDate | null;
  /**
   * Set for a slide, to the working days when it was made. Each closed day puts its own pickups, and
   * those of the rest of its week, one working day later.
   */
  slideDays?: Weekday[] | null;
  /** Set for the closures of storm mode. */
  stormId?: string | null;
  /** A storm with no end date yet. Its `to` is only further off than anything is shown. */
  isOpenEnded?: boolean;
  /** Null closes every area. */
  areaIds: string[] | null;
  /** The credit for each skipped pickup. */
  creditCents: number;
  createdAt: string;
}

export function includes(range: DateRange, date: IslandDate): boolean {
  return range.from <= date && date <= range.to;
}

export function covers({ areaIds }: Pick<Closure, 'areaIds'>, areaId: string | null): boolean {
  return areaIds === null || (areaId !== null && areaIds.includes(areaId));
}

/** Whether its pickups are made on other days, and not skipped. */
export function reschedules({ moveTo, slideDays }: Closure): boolean {
  return moveTo !== null || Boolean(slideDays);
}

export function workingDayAfter(date: IslandDate, workingDays: Weekday[]): IslandDate {
  const next = addDays(date, 1);
  return workingDays.includes(weekday(next)) ? next : workingDayAfter(next, workingDays);
}

/** The day to which a closure sends the pickups of one of its closed days. Null skips them. */
export function dayInstead({ moveTo, slideDays }: Closure, date: IslandDate): IslandDate | null {
  return slideDays ? workingDayAfter(date, slideDays) : moveTo;
}

/** The shortest range that holds both the closed days and the days that their pickups go to. */
export function spanOf({ from, to, moveTo, slideDays }: Closure): DateRange {
  if (slideDays) return { from, to: workingDayAfter(addDays(to, 7 - weekday(to)), slideDays) };
  return { from: moveTo && moveTo < from ? moveTo : from, to: moveTo && moveTo > to ? moveTo : to };
}

// Where closures overlap, the customer gets the better one: a move or a slide before a skip, then
// the larger credit. Between equals, the closure made last wins.
function byPrecedence(a: Closure, b: Closure): number {
  return (
    Number(reschedules(b)) - Number(reschedules(a)) ||
    b.creditCents - a.creditCents ||
    Date.parse(b.createdAt) - Date.parse(a.createdAt)
  );
}

/** The closure that decides what becomes of that day's pickups in that area. */
export function closureOn<Each extends Closure>(
  closures: Each[],
  date: IslandDate,
  areaId: string | null,
): Each | undefined {
  return closures
    .filter((closure) => includes(closure, date) && covers(closure, areaId))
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
  for (let day = date; ;) {
    const closure = closureOn(closures, day, areaId);
    if (!closure && workingDays.includes(weekday(day))) return day;
    day = addDays(closure?.to ?? day, 1);
  }
}
