import { expect, test } from 'vitest';
import { howToPay } from './how-to-pay.ts';

test.each([
  [null, 'Payment on or after September 7, 2027 adds a late fee of $25.00.'],
  [{ lateFrom: null }, 'No late fee falls while the storm keeps our truck away'],
  [{ lateFrom: '2027-09-19' }, 'payment on or after September 19, 2027 adds a late fee'],
])('a bill names the late day that holds (%j)', (stormGrace, words) => {
  const bill = { byCard: false, lateFrom: '2027-09-07', lateFeeCents: 2500, stormGrace };
  expect(howToPay(bill, 'Hauling', 'account 101')).toContain(words);
});
