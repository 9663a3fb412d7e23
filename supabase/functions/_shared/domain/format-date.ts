import { islandClock, islandInstant, type IslandDate, type Weekday } from './island-date.ts';

// Written without Intl, whose first use holds up a slow phone for a tenth of a second.
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

export function weekdayName(day: Weekday): string {
  return WEEKDAYS[day - 1] ?? '';
}

interface Parts {
  year: number;
  month: string;
  day: number;
  weekday: string;
  time: string;
}

function partsOf(clock: Date): Parts {
  const hour = clock.getUTCHours();
  const minute = String(clock.getUTCMinutes()).padStart(2, '0');
  return {
    year: clock.getUTCFullYear(),
    month: MONTHS[clock.getUTCMonth()] ?? '',
    day: clock.getUTCDate(),
    weekday: weekdayName(clock.getUTCDay() || 7),
    time: `${hour % 12 || 12}:${minute} ${hour < 12 ? 'AM' : 'PM'}`,
  };
}

const short = (name: string): string => name.slice(0, 3);

const STYLES = {
  /** March 15, 2027 */
  long: ({ month, day, year }) => `${month} ${day}, ${year}`,
  /** Mar 15, 2027 */
  short: ({ month, day, year }) => `${short(month)} ${day}, ${year}`,
  /** Monday, March 15 */
  day: ({ weekday, month, day }) => `${weekday}, ${month} ${day}`,
  /** Mon, Mar 15 */
  shortDay: ({ weekday, month, day }) => `${short(weekday)}, ${short(month)} ${day}`,
  /** March 2027 */
  month: ({ month, year }) => `${month} ${year}`,
  /** Mar */
  shortMonth: ({ month }) => short(month),
  /** 9:05 AM */
  time: ({ time }) => time,
  /** Mar 15, 2027, 9:05 AM */
  dateTime: ({ month, day, year, time }) => `${short(month)} ${day}, ${year}, ${time}`,
} satisfies Record<string, (parts: Parts) => string>;

export type DateStyle = keyof typeof STYLES;

/** An instant as the island's clocks show it, wherever the reader is. */
export function formatInstant(instant: Date | string, style: DateStyle = 'dateTime'): string {
  return STYLES[style](partsOf(islandClock(new Date(instant))));
}

export function formatDate(date: IslandDate, style: DateStyle = 'long'): string {
  return formatInstant(islandInstant(date), style);
}
