import { expect, test } from 'vitest';
import { withCode } from './code-credit.ts';
import { totalOf } from './money.ts';
import { quoteFor } from './quote.ts';

const quoteAt = (priceCents: number) =>
  quoteFor({
    plans: [{ planId: 'basic', name: 'Basic Plan', priceCents }],
    startDate: '2027-03-15',
    fee: { basisPoints: 500, fixedCents: 30 },
    now: new Date('2027-03-15T14:00:00Z'),
  });
const terms = (amountCents: number, percent: number | null) => ({
  code: 'SPRING',
  name: 'Spring',
  amountCents,
  percent,
});

test.each([
  // Of $26.21: amount, percent, by card, due today, left for later
  [2000, null, true, 621, 0],
  [2571, null, true, 50, 0],
  [2600, null, true, 50, 29],
  [2600, null, false, 21, 0],
  [2621, null, true, 0, 0],
  [5000, null, true, 0, 2379],
  [0, null, true, 2621, 0],
  [5000, 50, true, 371, 0],
  [1000, 50, true, 1621, 0],
])(
  '%i cents at %s percent, by card: %s',
  (amountCents, percent, byCard, dueTodayCents, laterCents) => {
    const { quote } = withCode(quoteAt(4500), terms(amountCents, percent), byCard);
    expect(quote).toMatchObject({ dueTodayCents, monthlyCents: 4755, credit: { laterCents } });
    expect(totalOf(quote.todayLines)).toBe(dueTodayCents);
  },
);

test('with no monthly price an amount waits on account, and a percentage is refused', () => {
  expect(withCode(quoteAt(0), terms(2000, null), true).quote.credit).toMatchObject({
    todayCents: 0,
    laterCents: 2000,
  });
  expect(withCode(quoteAt(0), terms(2000, 50), true).codeProblem).toMatch(/monthly price/);
});
