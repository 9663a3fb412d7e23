/** A day on the island's calendar, `YYYY-MM-DD`. Such strings sort and compare as days do. */
export type IslandDate = string;

/** ISO weekday: 1 is Monday, 7 is Sunday. */
export type Weekday = number;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
// America/St_Thomas keeps UTC−4 all year.
const OFFSET_MS = -4 * HOUR_MS;

const utcMidnight = (date: IslandDate): Date => new Date(`${date}T00:00:00Z`);
const utcDate = (ms: number): IslandDate => new Date(ms).toISOString().slice(0, 10);

/** A Date whose UTC fields read as the island's clocks do at that instant. */
export function islandClock(instant: Date): Date {
  return new Date(instant.getTime() + OFFSET_MS);
}

export function islandDate(instant: Date): IslandDate {
  return utcDate(islandClock(instant).getTime());
}

/** The instant at which the island's clocks show that hour of that day. */
export function islandInstant(date: IslandDate, hour = 0): Date {
  return new Date(utcMidnight(date).getTime() + hour * HOUR_MS - OFFSET_MS);
}

export function addDays(date: IslandDate, days: number): IslandDate {
  return utcDate(utcMidnight(date).getTime() + days * DAY_MS);
}

/** Negative when `to` comes first. */
export function daysBetween(from: IslandDate, to: IslandDate): number {
  return (utcMidnight(to).getTime() - utcMidnight(from).getTime()) / DAY_MS;
}

/** Both ends included. */
export function eachDay(from: IslandDate, to: IslandDate): IslandDate[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, days) => addDays(from, days));
}

export function latest(one: IslandDate, other: IslandDate): IslandDate {
  return other > one ? other : one;
}

/** No day counts as later than any. */
export function earliest(one: IslandDate, other: IslandDate | null | undefined): IslandDate {
  return other && other < one ? other : one;
}

export function weekday(date: IslandDate): Weekday {
  return utcMidnight(date).getUTCDay() || 7;
}

export function dayOfMonth(date: IslandDate): number {
  return utcMidnight(date).getUTCDate();
}

/** The 1st of the date's month, or of the month that many later. */
export function firstOfMonth(date: IslandDate, monthsLater = 0): IslandDate {
  const day = utcMidnight(date);
  return utcDate(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + monthsLater, 1));
}

export function lastOfMonth(date: IslandDate): IslandDate {
  return addDays(firstOfMonth(date, 1), -1);
}

export function daysInMonth(date: IslandDate): number {
  return dayOfMonth(lastOfMonth(date));
}
