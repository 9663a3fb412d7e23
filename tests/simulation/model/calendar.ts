/** Days since 1970 on the island, which is four hours behind UTC all year. */
export type Day = number;

export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export const dayAt = (ms: number): Day => Math.floor((ms - 4 * HOUR_MS) / DAY_MS);
export const dayOf = (date: string): Day => Date.parse(date) / DAY_MS;
export const dateOf = (day: Day) => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const atUtcHour = (day: Day, hour: number) => day * DAY_MS + hour * HOUR_MS;

export const dayOfMonth = (day: Day) => new Date(day * DAY_MS).getUTCDate();
export const firstOf = (day: Day): Day => day - dayOfMonth(day) + 1;
export const nextFirst = (day: Day): Day => firstOf(firstOf(day) + 31);
export const monthLength = (day: Day) => nextFirst(day) - firstOf(day);

/** From `from` up to, but not including, `until`. */
export const daysUntil = (from: Day, until: Day): Day[] =>
  Array.from({ length: Math.max(0, until - from) }, (_, index) => from + index);
