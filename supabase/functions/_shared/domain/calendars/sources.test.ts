import { expect, test } from 'vitest';
import { readSource } from './sources.ts';

const OTHERS = ['https://calendars.example/feeds/'];

test.each([
  [
    'https://www.airbnb.com/calendar/ical/1.ics?s=a',
    'Airbnb',
    'https://www.airbnb.com/calendar/ical/1.ics?s=a',
  ],
  ['webcal://WWW.Airbnb.co.uk/1.ics#top', 'Airbnb', 'https://www.airbnb.co.uk/1.ics'],
  [
    'http://www.vrbo.com/icalendar/a.ics?nonTentative',
    'Vrbo',
    'https://www.vrbo.com/icalendar/a.ics?nonTentative',
  ],
  ['<ical.booking.com/v1/export?t=a>', 'Booking.com', 'https://ical.booking.com/v1/export?t=a'],
  ['https://calendars.example/feeds/a', 'calendars.example', 'https://calendars.example/feeds/a'],
])('%s is read', (typed, name, url) => {
  expect(readSource(typed, OTHERS)).toEqual({ value: { name, url } });
});

test.each([
  'https://www.airbnb.com.elsewhere.example/1.ics',
  'https://notairbnb.com/1.ics',
  'https://www.airbnb.example/1.ics',
  'https://www.airbnb.com:8443/1.ics',
  'https://elsewhere.example/www.airbnb.com',
  'https://192.0.2.1/1.ics',
  'https://calendars.example/feeds/../other',
  'https://calendars.example.elsewhere.example/feeds/a',
])('%s is on no list', (typed) => {
  expect(readSource(typed, OTHERS).problem).toMatch(/^We do not read calendars from/);
});

test.each([
  'Villa Serenity',
  'ftp://www.airbnb.com/1.ics',
  'https://www.airbnb.com@elsewhere.example/',
])('%s is no address', (typed) => {
  expect(readSource(typed, OTHERS).problem).toMatch(/^That is not a web address/);
});
