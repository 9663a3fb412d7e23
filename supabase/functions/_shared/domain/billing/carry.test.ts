import fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalOf } from '../money.ts';
import { carryCharges, type WaitingCharge } from './carry.ts';
import type { DraftInvoice } from './draft-invoice.ts';

const april = (subscriptionId: string): DraftInvoice => ({
  subscriptionId,
  lines: [{ kind: 'plan', description: 'April', amountCents: 4500 }],
  periods: [],
});
const charge = (amountCents: number, subscriptionId = 'villa', id = 'one'): WaitingCharge => ({
  id,
  subscriptionId,
  kind: amountCents < 0 ? 'credit' : 'extra',
  description: 'Sofa',
  amountCents,
  waitingCents: amountCents,
});
const statement = [april('house'), april('villa')];

test.each([
  ['a charge goes on its own invoice', charge(4000), [4500, 8500]],
  [
    'a charge of a property that is not billed gets an invoice',
    charge(4000, 'shop'),
    [4500, 4500, 4000],
  ],
  ['a credit goes on its own invoice first', charge(-5000), [4000, 0]],
  ['a credit goes no further than the statement', charge(-20000), [0, 0]],
])('%s', (_, waiting, totals) => {
  expect(carryCharges(statement, [waiting]).map(({ lines }) => totalOf(lines))).toEqual(totals);
});

test('a charge waived after it was paid comes back as a credit', () => {
  const [invoice] = carryCharges([april('villa')], [{ ...charge(2500), waitingCents: -2500 }]);
  expect(invoice?.lines.at(-1)).toMatchObject({
    kind: 'credit',
    description: 'Taken back: Sofa',
    amountCents: -2500,
  });
});

test('every charge is carried whole, and credit as far as there is something to pay', () => {
  const waiting = fc.tuple(
    fc.integer({ min: -9000, max: 3000 }),
    fc.constantFrom('house', 'villa', 'shop'),
  );
  fc.assert(
    fc.property(fc.array(waiting, { maxLength: 6 }), (given) => {
      const charges = given.map(([cents, whose], index) => charge(cents, whose, String(index)));
      const invoices = carryCharges(statement, charges);
      const lines = invoices.flatMap((invoice) => invoice.lines);
      expect(totalOf(lines)).toBe(Math.max(9000 + totalOf(charges), 0));
      expect(invoices.filter((invoice) => totalOf(invoice.lines) < 0)).toEqual([]);
      for (const { id, amountCents } of charges) {
        const carried = totalOf(lines.filter(({ chargeId }) => chargeId === id));
        expect(carried).toBeGreaterThanOrEqual(amountCents);
        expect(carried).toBeLessThanOrEqual(Math.max(amountCents, 0));
      }
    }),
    { seed: 1 },
  );
});
