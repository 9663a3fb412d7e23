import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feeOn, formatFee, formatMoney, priceInCents, share } from './money.ts';

const FEE = { basisPoints: 500, fixedCents: 30 };

test.each([
  [4500, 255],
  [10, 31],
  [9, 30],
  [2470, 154],
])('the fee on %i cents is %i, rounded half up', (amount, fee) => {
  expect(feeOn(amount, FEE)).toBe(fee);
});

test('a share is the nearest cent, and the higher of two', () => {
  const days = fc.integer({ min: 28, max: 31 });
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 200_000_000 }),
      fc.nat(28),
      days,
      (amount, part, whole) => {
        const twiceTheError = 2 * (share(amount, part, whole) * whole - amount * part);
        expect(twiceTheError > -whole && twiceTheError <= whole).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test('a price whose product with 100 is no integer is still whole cents', () => {
  expect(['19.99', '1.15', '99999.99'].map(priceInCents)).toEqual([1999, 115, 9_999_999]);
});

test('amounts and fees read as people write them', () => {
  expect([120_000, -500, -0].map(formatMoney)).toEqual(['$1,200.00', '-$5.00', '$0.00']);
  expect(formatFee(FEE)).toBe('5% + $0.30');
  expect(formatFee({ basisPoints: 290, fixedCents: 0 })).toBe('2.9%');
});

test('any amount reads as Intl writes it', () => {
  const intl = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
  fc.assert(
    fc.property(fc.integer(), (amount) => {
      expect(formatMoney(amount)).toBe(intl.format(amount / 100));
    }),
    { seed: 1 },
  );
});
