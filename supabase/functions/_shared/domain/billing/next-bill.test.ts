import fc from 'fast-check';
import { expect, test } from 'vitest';
import { includesDay } from '../bill.ts';
import { addDays, eachDay, firstOfMonth } from '../island-date.ts';
import { totalOf } from '../money.ts';
import { priceBills } from './draft-invoice.ts';
import { comingBills, nextBill } from './next-bill.ts';
import { feeOf, type Terms } from './terms.ts';

const basic = { planId: 'basic', name: 'Basic', priceCents: 4500, startsOn: null, endsOn: null };
const days = (from: string, through: string) => ({
  from: `2027-${from}`,
  through: `2027-${through}`,
});

const paidThroughMarch: Terms = {
  now: new Date('2027-03-15T14:00Z'),
  billingMethod: 'card',
  cardFee: { basisPoints: 500, fixedCents: 30 },
  items: [basic],
  startDate: '2027-03-15',
  endDate: null,
  holds: [],
  billed: [days('03-15', '03-31')],
  billedThrough: '2027-03-14',
  isFirstBill: false,
};

test.each<[string, Partial<Terms>, string | null]>([
  ['a plain month', {}, '04-01 4755'],
  ['an invoice has no fee', { billingMethod: 'invoice' }, '04-01 4500'],
  ['the last month', { endDate: '2027-04-14' }, '04-01 2235'],
  ['an end in a paid month', { endDate: '2027-03-31' }, null],
  ['no monthly price', { items: [{ ...basic, priceCents: 0 }] }, null],
  [
    'no monthly price until a change of plans',
    {
      items: [
        { ...basic, priceCents: 0, endsOn: '2027-05-31' },
        { ...basic, startsOn: '2027-06-01' },
      ],
    },
    '06-01 4755',
  ],
  ['a restart', { billedThrough: '2027-04-15' }, '04-16 2393'],
  [
    'a restart under 50 cents',
    { billedThrough: '2027-04-29', items: [{ ...basic, priceCents: 100 }] },
    '05-01 135',
  ],
  [
    'a restart inside a hold',
    { billedThrough: '2027-04-09', holds: [days('04-05', '04-20')] },
    '04-21 1605',
  ],
  ['a month partly held', { holds: [days('03-20', '04-29')] }, '04-01 4755'],
  ['a month wholly held', { holds: [days('04-01', '05-10')] }, '05-01 4755'],
  [
    'two holds that join',
    { holds: [days('04-01', '04-10'), days('04-11', '04-30')] },
    '05-01 4755',
  ],
  ['a last month wholly held', { endDate: '2027-04-14', holds: [days('04-01', '04-20')] }, null],
  ['a withdrawn notice', { billed: [days('03-15', '04-14')] }, '04-01 2550'],
  [
    'a plan change',
    {
      items: [
        { ...basic, endsOn: '2027-03-31' },
        { ...basic, priceCents: 7500, startsOn: '2027-04-01' },
      ],
    },
    '04-01 7905',
  ],
  [
    'a first invoice for a later month',
    { billingMethod: 'invoice', isFirstBill: true, billed: [], startDate: '2027-06-20' },
    '06-01 1650',
  ],
])('%s', (_, changes, expected) => {
  const terms = { ...paidThroughMarch, ...changes };
  const bill = nextBill(terms);
  const total = bill && totalOf(priceBills([bill], feeOf(terms)).lines);
  expect(bill && `${bill.date.slice(5)} ${total}`).toBe(expected);
});

test('a 1st owes nothing for a month that is billed already', () => {
  const prepaid = { ...paidThroughMarch, billed: [days('03-15', '04-30')] };
  expect(nextBill(prepaid)?.period).toEqual(days('05-01', '05-31'));
});

test('every served day is billed exactly once, and no month without one', () => {
  const day = (offset: number) => addDays('2027-03-15', offset);
  const hold = fc
    .tuple(fc.nat(200), fc.nat(70))
    .map(([from, length]) => ({ from: day(from), through: day(from + length) }));
  fc.assert(
    fc.property(
      fc.array(hold, { maxLength: 4 }),
      fc.nat(60),
      fc.nat(200),
      (holds, passed, length) => {
        const terms = { ...paidThroughMarch, billed: [], holds, billedThrough: day(passed - 1) };
        const end = day(passed + length);
        const open = eachDay(day(passed), end);
        const served = open.filter((each) => !holds.some((held) => includesDay(held, each)));
        const billed = [...comingBills({ ...terms, endDate: end })].flatMap(({ period }) =>
          eachDay(period.from, period.through),
        );
        const months = (list: string[]) => new Set(list.map((each) => firstOfMonth(each)));

        expect(billed).toEqual(open.filter((each) => billed.includes(each)));
        expect(served.filter((each) => !billed.includes(each))).toEqual([]);
        expect(months(billed)).toEqual(months(served));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
