import type { Line } from '../bill.ts';
import { formatMoney, totalOf, type Cents } from '../money.ts';

export interface BilledProperty {
  subscriptionId: string;
  address: string;
  lines: readonly Line[];
}

export interface Difference {
  description: string;
  amountCents: Cents;
}

const linesOf = (invoices: readonly BilledProperty[]): Line[] =>
  invoices.flatMap(({ lines }) => lines);

const sumOf = (kind: Line['kind'], invoices: readonly BilledProperty[]): Cents =>
  totalOf(linesOf(invoices).filter((line) => line.kind === kind));

const oneOffs = (invoices: readonly BilledProperty[]): Line[] =>
  linesOf(invoices).filter(({ kind }) => kind !== 'plan' && kind !== 'fee');

/** How a coming statement differs from the last. The amounts add up to the change in the total. */
export function differences(
  last: readonly BilledProperty[],
  coming: readonly BilledProperty[],
  whyNotBilled: (subscriptionId: string) => string,
): Difference[] {
  const addresses = new Map([...last, ...coming].map((one) => [one.subscriptionId, one.address]));
  const plans = [...addresses].map(([id, address]) => {
    const isOwn = ({ subscriptionId }: BilledProperty): boolean => subscriptionId === id;
    const before = sumOf('plan', last.filter(isOwn));
    const after = sumOf('plan', coming.filter(isOwn));
    let what = `from ${formatMoney(before)} to ${formatMoney(after)}`;
    if (before === 0) what = 'not billed on the last 1st';
    if (after === 0) what = whyNotBilled(id);
    return { description: `${address}: ${what}`, amountCents: after - before };
  });
  return [
    ...plans,
    { description: 'Card fee', amountCents: sumOf('fee', coming) - sumOf('fee', last) },
    ...oneOffs(coming).map(({ description, amountCents }) => ({ description, amountCents })),
    ...oneOffs(last).map(({ description, amountCents }) => ({
      description: `Last month only: ${description}`,
      amountCents: -amountCents,
    })),
  ].filter(({ amountCents }) => amountCents !== 0);
}
