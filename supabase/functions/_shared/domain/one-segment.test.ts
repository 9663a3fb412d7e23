import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneSegment } from './one-segment.ts';

test('a text keeps its sense in plain letters, and says how to stop', () => {
  expect(oneSegment('José’s Hauling', 'No pickups — “Irma”… 🌀\nsorry.')).toBe(
    `Jose's Hauling: No pickups - "Irma"... sorry. Reply STOP to end.`,
  );
});

test('a long one is cut between words, and a link is never cut', () => {
  expect(oneSegment('Us', 'pickup '.repeat(40))).toMatch(/^Us: (pickup )+pickup\.\.\.$/);
  expect(oneSegment('Us', 'x'.repeat(150), { link: 'https://example.com' })).not.toContain('http');
});

test('whatever is written fits one segment', () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });
  const anyWords = fc.oneof(anyText, fc.string({ maxLength: 400, size: 'max' }));
  fc.assert(
    fc.property(anyWords, anyWords, (sender, words) => {
      expect(oneSegment(sender, words)).toMatch(/^[ -Z_a-z£¥ØøÆæß¡¿]{1,160}$/);
    }),
    { seed: 160 },
  );
});
