import { formatDate } from './format-date.ts';
import {
  daysBetween,
  daysInMonth,
  firstOfMonth,
  lastOfMonth,
  type IslandDate,
} from './island-date.ts';
import { feeOn, share, totalOf, type CardFee, type Cents } from './money.ts';

export const LINE_KINDS = ['plan', 'fee', 'extra', 'credit', 'late-fee', 'other'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

export interface Line {
  kind: LineKind;
  description: string;
  amountCents: Cents;
  chargeId?: string;
}

export interface PricedPlan {
  planId: string;
  name: string;
  priceCents: Cents;
}

/** Plans that are on call may have no monthly price. */
export function costNothing(plans: readonly PricedPlan[]): boolean {
  return plans.every(({ priceCents }) => priceCents === 0);
}

/** The days that a bill covers, both ends included. */
export interface BillingPeriod {
  from: IslandDate;
  through: IslandDate;
}

export function includesDay({ from, through }: BillingPeriod, day: IslandDate): boolean {
  return from <= day && day <= through;
}

export function formatDays({ from, through }: BillingPeriod): string {
  if (from === firstOfMonth(from) && through === lastOfMonth(from))
    return formatDate(from, 'month');
  if (from === through) return formatDate(from, 'short');
  return `${formatDate(from, 'short')} to ${formatDate(through, 'short')}`;
}

function prorate(monthly: Cents, { from, through }: BillingPeriod): Cents {
  const monthEnd = lastOfMonth(from);
  if (through > monthEnd) {
    const later = { from: firstOfMonth(from, 1), through };
    return prorate(monthly, { from, through: monthEnd }) + prorate(monthly, later);
  }
  return share(monthly, daysBetween(from, through) + 1, daysInMonth(from));
}

export function feeLines(planCents: Cents, fee: CardFee): Line[] {
  const amountCents = planCents === 0 ? 0 : feeOn(planCents, fee);
  return amountCents === 0
    ? []
    : [{ kind: 'fee', description: 'Card processing fee', amountCents }];
}

/**
 * What the plans cost for those days, and the fee on it. The terms round the plans' sum and not
 * each plan, so a plan's line is what it adds to the rounded running total.
 */
export function planLines(plans: readonly PricedPlan[], days: BillingPeriod, fee: CardFee): Line[] {
  let monthly = 0;
  const lines = plans.map(({ name, priceCents }): Line => {
    const before = prorate(monthly, days);
    monthly += priceCents;
    const amountCents = prorate(monthly, days) - before;
    return { kind: 'plan', description: `${name}, ${formatDays(days)}`, amountCents };
  });
  return [...lines, ...feeLines(totalOf(lines), fee)];
}
