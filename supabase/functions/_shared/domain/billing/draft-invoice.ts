import { feeLines, planLines, type BillingPeriod, type Line } from '../bill.ts';
import { firstOfMonth, lastOfMonth } from '../island-date.ts';
import { feeOn, NO_FEE, totalOf, type CardFee, type Cents } from '../money.ts';
import type { Bill } from './next-bill.ts';

export interface PricedPeriod extends BillingPeriod {
  /** With its share of the card fee. This is what is credited should the days become free. */
  amountCents: Cents;
}

export interface InvoiceContent {
  lines: Line[];
  periods: PricedPeriod[];
}

export interface DraftInvoice extends InvoiceContent {
  subscriptionId: string;
}

function byMonth({ from, through }: BillingPeriod): BillingPeriod[] {
  const monthEnd = lastOfMonth(from);
  if (through <= monthEnd) return [{ from, through }];
  return [{ from, through: monthEnd }, ...byMonth({ from: firstOfMonth(from, 1), through })];
}

/** One invoice for these bills, with one card fee on their sum. */
export function priceBills(bills: readonly Omit<Bill, 'date'>[], fee: CardFee): InvoiceContent {
  const lines = bills.flatMap(({ plans, period }) => planLines(plans, period, NO_FEE));

  let plansSoFar = 0;
  let totalSoFar = 0;
  const periods = bills.flatMap(({ plans, period }) =>
    byMonth(period).map((month) => {
      plansSoFar += totalOf(planLines(plans, month, NO_FEE));
      const amountCents = plansSoFar + feeOn(plansSoFar, fee) - totalSoFar;
      totalSoFar += amountCents;
      return { ...month, amountCents };
    }),
  );
  return { lines: [...lines, ...feeLines(totalOf(lines), fee)], periods };
}
