import { expect, test } from 'vitest';
import { tapTime } from './tap-time.ts';

const now = Date.parse('2027-03-01T12:00:00Z');

test.each([
  ['an earlier mark', '2027-03-01T11:00:00Z', '2027-03-01T12:00:00.000Z'],
  ['a mark that a slow clock has not reached', '2027-03-01T12:01:00Z', '2027-03-01T12:01:00.001Z'],
  ['a mark from a clock that is far out', '2027-03-02T12:00:00Z', '2027-03-01T12:00:00.000Z'],
])('a tap after %s', (_, seen, expected) => {
  expect(tapTime(now, [null, seen])).toBe(expected);
});
