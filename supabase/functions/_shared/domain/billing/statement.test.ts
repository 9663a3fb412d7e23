import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, islandInstant } from '../island-date.ts';
import { totalOf } from '../money.ts';
import { nextStatements } from './outlook.ts';
import {
  afterStatement,
  draftStatement,
  freedMonths,
  type AccountTerms,
  type Property,
} from './statement.ts';

const villa = (changes: Partial<Property> = {}, priceCents = 4500): Property => ({
  id: 'villa',
  address: '1 Contant',
  status: 'active',
  items: [{ planId: 'basic', name: 'Basic', priceCents, startsOn: null, endsOn: null }],
  startDate: '2027-01-01',
  endDate: null,
  movesOn: null,
  holds: [],
  billed: [],
  billedThrough: '2027-03-31',
  isFirstBill: false,
  ...changes,
});

const onAprilFirst = (changes: Partial<AccountTerms> = {}): AccountTerms => ({
  now: islandInstant('2027-04-01'),
  billingMethod: 'card',
  cardFee: { basisPoints: 500, fixedCents: 30 },
  cycleMonths: 1,
  cycleStartsOn: '2027-04-01',
  subscriptions: [villa()],
  waitingCharges: [],
  ...changes,
});

const may = { from: '2027-05-01', through: '2027-05-31' };

test.each<[string, Partial<AccountTerms>, number[]]>([
  ['the fixed fee falls once', { subscriptions: [villa(), villa({ id: 'house' })] }, [4755, 4725]],
  ['a paused property is left out', { subscriptions: [villa({ status: 'paused' })] }, []],
  ['a quarter is one invoice', { cycleMonths: 3 }, [14205]],
  [
    'a held month is left out of a quarter',
    { cycleMonths: 3, subscriptions: [villa({ holds: [may] })] },
    [9480],
  ],
  [
    'a quarter that is under way is billed to its end',
    { cycleMonths: 3, cycleStartsOn: '2027-03-01' },
    [9480],
  ],
  [
    'a move ends the bill on the day before',
    { subscriptions: [villa({ movesOn: '2027-04-11' })] },
    [1605],
  ],
])('%s', (_, changes, totals) => {
  expect(draftStatement(onAprilFirst(changes)).map(({ lines }) => totalOf(lines))).toEqual(totals);
});

test.each([
  ['extra', '2027-04-20', '2027-05-01 4000'],
  ['extra', '2027-05-01', '2027-06-01 4000'],
  ['late-fee', '2027-04-20', '2028-04-01 60730'],
] as const)(
  'billed a year ahead, the %s of %s comes on the statement of %s',
  (kind, date, bill) => {
    const year = onAprilFirst({ cycleMonths: 12 });
    const charge = {
      id: 'sofa',
      subscriptionId: 'villa',
      description: 'Sofa',
      amountCents: 4000,
      waitingCents: 4000,
    };
    const [next, following] = nextStatements(
      {
        ...afterStatement(year, draftStatement(year)),
        now: islandInstant(date),
        waitingCharges: [{ ...charge, kind, date }],
      },
      2,
    );
    expect(`${next?.date} ${next?.totalCents}`).toBe(bill);
    expect(following?.totalCents).toBe(56_730);
  },
);

test('a notice frees only the whole months after it', () => {
  const account = onAprilFirst({ cycleMonths: 3 });
  const billed = afterStatement(account, draftStatement(account)).subscriptions[0]?.billed;
  expect(freedMonths(account, villa({ billed, endDate: '2027-05-01' }))).toMatchObject([
    { from: '2027-06-01', amountCents: 4725 },
  ]);
});

test("an invoice's months add up to it, and nothing is due again once it is issued", () => {
  const property = fc.tuple(fc.integer({ min: 100, max: 99_999 }), fc.nat(29), fc.nat(400));
  fc.assert(
    fc.property(
      fc.array(property, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(1, 3, 12),
      (given, cycleMonths) => {
        const subscriptions = given.map(([price, start, length], index) => {
          const startDate = addDays('2027-04-01', start);
          return villa(
            { id: String(index), startDate, endDate: addDays(startDate, length) },
            price,
          );
        });
        const account = onAprilFirst({ cycleMonths, subscriptions });
        const invoices = draftStatement(account);
        for (const { lines, periods } of invoices) expect(totalOf(periods)).toBe(totalOf(lines));
        const after = afterStatement(account, invoices);
        expect(draftStatement(after)).toEqual([]);
        expect(nextStatements(after, 1).filter(({ date }) => date <= '2027-04-01')).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
