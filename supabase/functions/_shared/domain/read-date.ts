import type { IslandDate } from './island-date.ts';
import type { Reading } from './reading.ts';

export type DateOrder = 'month-first' | 'day-first';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const TIME_OF_DAY =
  /(?:t|,?\s+(?:at\s+)?)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|utc|ast|[+-]\d{2}:?\d{2})?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;

function partsOf(text: string): string[] {
  return text
    .trim()
    .toLowerCase()
    .replace(TIME_OF_DAY, '')
    .replace(WEEKDAY, '')
    .replace(/^(\d{4})(\d{2})(\d{2})$/, '$1-$2-$3')
    .replace(/(\d)(?:st|nd|rd|th)\b(?: of\b)?/, '$1')
    .split(/[\s,./-]+/)
    .filter(Boolean);
}

function monthNumber(part: string): number {
  if (/^\d{1,2}$/.test(part)) return Number(part);
  return part.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(part)) + 1;
}

function dateOf(year: string, month: string, day: string): IslandDate | undefined {
  if (!/^(?:19|20|21)?\d{2}$/.test(year) || !/^\d{1,2}$/.test(day)) return undefined;
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  const monthIndex = monthNumber(month) - 1;
  const date = new Date(Date.UTC(century + Number(year), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

function candidates(text: string): Record<DateOrder, IslandDate | undefined> {
  const [first = '', second = '', third = '', ...rest] = partsOf(text);
  if (rest.length > 0) return { 'month-first': undefined, 'day-first': undefined };
  if (/^\d{4}$/.test(first)) {
    const date = dateOf(first, second, third);
    return { 'month-first': date, 'day-first': date };
  }
  const monthFirst = dateOf(third, first, second);
  const dayFirst = dateOf(third, second, first);
  return /[a-z]/.test(first + second)
    ? { 'month-first': monthFirst ?? dayFirst, 'day-first': monthFirst ?? dayFirst }
    : { 'month-first': monthFirst, 'day-first': dayFirst };
}

/**
 * Whether month or day comes first, if the date shows it: 3/15/2027 does, and 3/4/2027 does not.
 */
export function provenDateOrder(text: string): DateOrder | undefined {
  const { 'month-first': monthFirst, 'day-first': dayFirst } = candidates(text);
  if (monthFirst && !dayFirst) return 'month-first';
  return dayFirst && !monthFirst ? 'day-first' : undefined;
}

/** Reads the usual spellings. Without `order`, 3/4/2027 is refused and never guessed. */
export function readDate(text: string, order?: DateOrder): Reading<IslandDate> {
  const found = candidates(text);
  const { 'month-first': monthFirst, 'day-first': dayFirst } = found;
  if (!order && monthFirst && dayFirst && monthFirst !== dayFirst) {
    return { problem: `Could be ${monthFirst} or ${dayFirst}. Write it in one of those ways` };
  }
  const value = (order && found[order]) ?? monthFirst ?? dayFirst;
  return value ? { value } : { problem: 'Not a date. Write it like 2027-03-15' };
}
