import { expect, test } from 'vitest';
import { clockOffset } from './clock-offset.ts';

const HOUR = 3_600_000;

test('a clock that is hours out is corrected, either way', () => {
  expect(clockOffset(0, { askedAt: 0, answeredAt: 500, serverNow: 5 * HOUR })).toBe(5 * HOUR);
  expect(clockOffset(HOUR, { askedAt: 5 * HOUR, answeredAt: 5 * HOUR, serverNow: 0 })).toBe(
    -5 * HOUR,
  );
});

test('neither a slow answer nor a sleeping phone moves the clock', () => {
  expect(clockOffset(0, { askedAt: 0, answeredAt: 9000, serverNow: 30_000 })).toBe(0);
  expect(clockOffset(0, { askedAt: 0, answeredAt: 8 * HOUR, serverNow: 200 })).toBe(0);
});
