import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate } from './format-date.ts';
import {
  addDays,
  daysBetween,
  daysInMonth,
  firstOfMonth,
  islandDate,
  islandInstant,
  weekday,
} from './island-date.ts';

const instants = fc.date({
  min: new Date('2020-01-01'),
  max: new Date('2040-01-01'),
  noInvalidDate: true,
});

test("the island's date agrees with the time zone database", () => {
  const zone = new Intl.DateTimeFormat('sv', { timeZone: 'America/St_Thomas' });
  fc.assert(
    fc.property(instants, (instant) => void expect(islandDate(instant)).toBe(zone.format(instant))),
    { seed: 1 },
  );
});

test('days add up across months, years and leap days', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(daysBetween('2027-12-31', '2027-01-01')).toBe(-364);
  expect([daysInMonth('2027-02-10'), daysInMonth('2028-02-10')]).toEqual([28, 29]);
  expect([firstOfMonth('2027-12-31', 1), firstOfMonth('2027-01-31', -1)]).toEqual([
    '2028-01-01',
    '2026-12-01',
  ]);
  expect([weekday('2027-03-14'), weekday('2027-03-15')]).toEqual([7, 1]);
});

test("a day starts, and is written, by the island's clocks", () => {
  expect(islandInstant('2027-03-15', 6).toISOString()).toBe('2027-03-15T10:00:00.000Z');
  expect(formatDate('2027-03-01', 'day')).toBe('Monday, March 1');
});
