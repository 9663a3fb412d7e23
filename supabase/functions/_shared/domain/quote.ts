import { costNothing, planLines, type BillingPeriod, type Line, type PricedPlan } from './bill.ts';
import { addDays, firstOfMonth, islandDate, lastOfMonth, type IslandDate } from './island-date.ts';
import { SMALLEST_CHARGE, totalOf, type CardFee, type Cents } from './money.ts';

export const MOST_DAYS_AHEAD = 365;

// This spares someone who signs up at the end of a month two charges in two days.
const SHORTEST_FIRST_PERIOD_MS = 50 * 3_600_000;

export interface Order {
  plans: readonly PricedPlan[];
  startDate: IslandDate;
  fee: CardFee;
  now: Date;
}

export interface Quote {
  dueTodayCents: Cents;
  monthlyCents: Cents;
  nextChargeDate: IslandDate;
  todayLines: Line[];
  monthlyLines: Line[];
  pickupPriceCents?: Cents | null;
  credit?: { code: string; todayCents: Cents; laterCents: Cents };
}

/** When cards are charged on a 1st: 8 AM on the island. */
export function chargingTime(first: IslandDate): Date {
  return new Date(`${first}T12:00:00Z`);
}

export function startDateProblem(startDate: IslandDate, now: Date): string | null {
  const today = islandDate(now);
  if (startDate < today) return 'The start date cannot be in the past';
  if (startDate > addDays(today, MOST_DAYS_AHEAD)) return 'The start date must be within a year';
  return null;
}

/**
 * The days that a signup pays for: the rest of the starting month. The next month is added if its
 * 1st is very near, or the amount too small to charge.
 */
export function firstPeriod({ plans, startDate, fee, now }: Order): BillingPeriod {
  const rest = { from: startDate, through: lastOfMonth(startDate) };
  if (costNothing(plans)) return rest;
  const nextFirst = firstOfMonth(startDate, 1);
  const tooNear = chargingTime(nextFirst).getTime() - now.getTime() < SHORTEST_FIRST_PERIOD_MS;
  const tooLittle = totalOf(planLines(plans, rest, fee)) < SMALLEST_CHARGE;
  return tooNear || tooLittle ? { from: startDate, through: lastOfMonth(nextFirst) } : rest;
}

export function quoteFor(order: Order, monthlyFee = order.fee): Quote {
  const { plans, fee } = order;
  const period = firstPeriod(order);
  const nextChargeDate = addDays(period.through, 1);
  const todayLines = planLines(plans, period, fee);
  const month = { from: nextChargeDate, through: lastOfMonth(nextChargeDate) };
  const monthlyLines = planLines(plans, month, monthlyFee).map((line, index) => ({
    ...line,
    description: plans[index]?.name ?? line.description,
  }));
  return {
    dueTodayCents: totalOf(todayLines),
    monthlyCents: totalOf(monthlyLines),
    nextChargeDate,
    todayLines,
    monthlyLines,
  };
}
