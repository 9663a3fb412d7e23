import { blankable, integer } from '@contract/fields.ts';
import { expect, test } from 'vitest';
import { hundredthsField } from './typed-fields.ts';

const price = hundredthsField(blankable(integer(50, 100_000)));

test.for([
  ['0.49', 'Must be at least 0.50'],
  ['1000.01', 'Must be at most 1,000.00'],
  ['99999999999999999999', 'Must be at most 1,000.00'],
  ['ten', 'Not an amount in dollars and cents. Write it like 45.00'],
])('%s is refused in dollars, not in cents', ([typed, message]) => {
  expect(price.safeParse(typed).error?.issues.map((issue) => issue.message)).toEqual([message]);
});

test('an amount at the bound is read as cents', () => {
  expect(price.parse('$1,000')).toBe(100_000);
});
