import { expect, test } from 'vitest';
import { readStays } from './stays.ts';

const TODAY = '2027-03-01';
const event = (...lines: string[]) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
const stay = (summary: string, from = '0302', to = '0306', ...more: string[]) =>
  event(
    `DTSTART;VALUE=DATE:2027${from}`,
    `DTEND;VALUE=DATE:2027${to}`,
    `SUMMARY:${summary}`,
    'UID:same',
    ...more,
  );
const calendar = (...events: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events, 'END:VCALENDAR'].join('\r\n');

test.each<[string, string, string[], string[]]>([
  [
    'Airbnb',
    'a stay and a block',
    [stay('Reserved'), stay('Airbnb (Not available)', '0306', '0309')],
    ['03-06'],
  ],
  [
    'Vrbo',
    'a guest whose name is a word for a block',
    [stay('Reserved - Ann Closed'), stay('Blocked', '0310', '0312')],
    ['03-06'],
  ],
  [
    'Vrbo',
    'requests',
    [stay('Tentative - Ann'), stay('Ann', '0302', '0307', 'STATUS:CANCELLED')],
    [],
  ],
  [
    'Booking.com',
    'two stays with one id, and a closed season',
    [
      stay('CLOSED - Not available'),
      stay('CLOSED - Not available', '0306', '0308'),
      stay('CLOSED - Not available', '0801', '1101'),
    ],
    ['03-06', '03-08'],
  ],
  [
    'Smoobu',
    'its markers',
    [stay('Ann'), stay('Check-in Ann', '0302', '0303'), stay('Check-out Ann', '0306', '0307')],
    ['03-06'],
  ],
  [
    'Guesty',
    'a time that is the day before here',
    [event('DTSTART:20270302T190000Z', 'DTEND:20270307T020000Z')],
    ['03-06'],
  ],
  [
    'Guesty',
    'a zone that is not defined',
    [event('DTSTART;TZID=Nowhere:20270302T150000', 'DTEND;TZID=Nowhere:20270306T010000')],
    ['03-06'],
  ],
  [
    'OwnerRez',
    'days not declared as days',
    [event('DTSTART:20270302', 'DTEND:20270306')],
    ['03-06'],
  ],
  [
    'Google',
    'days drawn by hand',
    [stay('Ann'), stay('Checkout', '0310', '0311')],
    ['03-05', '03-10'],
  ],
  [
    'Google',
    'a weekly let, with one week dropped and one changed',
    [
      stay('Let', '0302', '0306', 'RRULE:FREQ=WEEKLY;COUNT=3', 'EXDATE;VALUE=DATE:20270309'),
      stay('Let', '0316', '0322', 'RECURRENCE-ID;VALUE=DATE:20270316'),
    ],
    ['03-05', '03-21'],
  ],
  [
    'Airbnb',
    'a stay that is over',
    [stay('Reserved', '0220', '0228'), stay('Reserved', '0225', '0301')],
    ['03-01'],
  ],
])('%s: %s', (source, _, events, checkouts) => {
  const { value } = readStays(`\uFEFF${calendar(...events)}`, source, TODAY);
  expect(value?.map(({ to }) => to.slice(5))).toEqual(checkouts);
});

test('a repeat without end is followed for a year', () => {
  const { value } = readStays(
    calendar(stay('Let', '0302', '0306', 'RRULE:FREQ=WEEKLY')),
    'Google',
    TODAY,
  );
  expect(value).toHaveLength(52);
});

test('no events are told from no stays', () => {
  const read = (text: string) => readStays(text, 'Airbnb', TODAY).value;
  expect([read(''), read(calendar()), read(calendar(stay('Blocked')))]).toEqual([null, null, []]);
});

test.each([
  ['<!doctype html><p>Sign in', /web page/],
  [calendar(stay('Reserved - Ann')).slice(0, -30), /cut short/],
  [
    calendar(stay('Reserved', '0302', '0306', 'Ann Secret')),
    /^The calendar is cut short or garbled, so we could not read it.$/,
  ],
  [calendar(event('DTSTART:20270302T190000Z', 'RRULE:FREQ=MINUTELY')), /garbled/],
])('what is no calendar is a problem, and quotes nothing', (text, problem) => {
  expect(readStays(text, 'Airbnb', TODAY).problem).toMatch(problem);
});
