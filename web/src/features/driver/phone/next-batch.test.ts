import { expect, test } from 'vitest';
import type { KeptTap } from './database.ts';
import { nextBatch, withoutPhotos } from './next-batch.ts';

/** Written as "done@a photo@b": a tap's type and its stop. */
const line = (taps: string) =>
  taps.split(' ').map((each) => {
    const [type, subscriptionId] = each.split('@');
    return { tap: { type, subscriptionId, date: '2027-03-23' } } as KeptTap;
  });

test('taps go together up to a photo, which goes alone', () => {
  expect(nextBatch(line('done@a pin@b photo@b done@b'))).toEqual(line('done@a pin@b'));
  expect(nextBatch(line('photo@b done@b'))).toEqual(line('photo@b'));
  expect(nextBatch([])).toEqual([]);
});

test('a long line is cut at what the API takes', () => {
  expect(nextBatch(line('done@a '.repeat(70).trim()))).toHaveLength(50);
});

test('an undo never overtakes the photo that it takes back', () => {
  expect(withoutPhotos(line('photo@a done@a undo@a done@b undo@b not_collected@a'))).toEqual(
    line('done@a done@b undo@b'),
  );
});
