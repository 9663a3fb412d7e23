import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInstant } from './format-date.ts';

test.each([
  ['long', { month: 'long', day: 'numeric', year: 'numeric' }],
  ['short', { month: 'short', day: 'numeric', year: 'numeric' }],
  ['day', { weekday: 'long', month: 'long', day: 'numeric' }],
  ['shortDay', { weekday: 'short', month: 'short', day: 'numeric' }],
  ['month', { month: 'long', year: 'numeric' }],
  ['shortMonth', { month: 'short' }],
  ['time', { hour: 'numeric', minute: '2-digit' }],
  ['dateTime', { dateStyle: 'medium', timeStyle: 'short' }],
] as const)('the style "%s" reads as Intl writes the island’s time', (style, options) => {
  const intl = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'America/St_Thomas' });
  const instants = fc.date({ min: new Date('1990'), max: new Date('2100'), noInvalidDate: true });
  fc.assert(
    fc.property(instants, (instant) => {
      expect(formatInstant(instant, style)).toBe(intl.format(instant).replace(/\s/g, ' '));
    }),
    { seed: 1, examples: [[new Date('2027-01-01T04:00Z')], [new Date('2027-01-01T16:00Z')]] },
  );
});
