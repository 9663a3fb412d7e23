import {
  atUtcHour,
  dayAt,
  daysUntil,
  firstOf,
  HOUR_MS,
  monthLength,
  nextFirst,
  type Day,
} from './calendar.ts';
import type { Invoice } from './ledger.ts';
import { halfUp, SMALLEST_CHARGE, sum } from './money.ts';

/** The agreed price of each plan, by the plan's id. */
export type Prices = Map<string, number>;
export type Status = 'pending' | 'active' | 'paused' | 'cancelled';

/** Days of one month that an invoice covers, and what they added to it. */
export interface BilledMonth {
  days: Day[];
  cents: number;
  invoice?: Invoice;
}

let made = 0;

/** One subscription, as the set of days that have been billed. */
export class Property {
  readonly number = made++;
  id = '';
  status: Status = 'pending';
  isDeleted = false;
  /** A signup's first bill may take in the next month too. */
  isNewSignup = false;
  lastDay = Infinity;
  movesOn = Infinity;
  holds: { id: string; from: Day; to: Day }[] = [];
  billed: BilledMonth[] = [];
  /** Each earlier day was billed or is free for good. */
  openFrom = 0;
  readonly firstDay: Day;
  plans: { from: Day; prices: Prices }[];

  constructor(firstDay: Day, prices: Prices) {
    this.firstDay = firstDay;
    this.plans = [{ from: -Infinity, prices }];
  }

  get isInService() {
    return this.status === 'active' || this.status === 'paused';
  }

  setStatus(status: Status, today: Day) {
    this.status = status;
    if (status === 'cancelled') this.lastDay = this.movesOn = Infinity;
    if (status !== 'active') return;
    this.openFrom = today;
    // Service that starts again pays for its days, even if their first invoice was voided.
    for (const month of this.billed.filter(({ invoice }) => invoice?.isVoid)) {
      month.days = month.days.filter((day) => day < today);
    }
  }

  planChangeDay(today: Day) {
    return nextFirst(Math.max(today, ...this.billed.flatMap(({ days }) => days)));
  }

  changePlans(today: Day, listPrices: Prices) {
    const from = this.planChangeDay(today);
    const agreed = new Map([...this.pricesOn(from - 1), ...this.pricesOn(from)]);
    const prices = new Map([...listPrices].map(([plan, list]) => [plan, agreed.get(plan) ?? list]));
    this.plans = [...this.plans.filter((earlier) => earlier.from < from), { from, prices }];
  }

  /** Of days within one month. */
  costOf(days: Day[]) {
    return halfUp(sum(this.pricesOn(days[0]).values()) * days.length, monthLength(days[0]));
  }

  /** A list of days for each month of a first bill. */
  firstPeriod(from: Day, now: number, withFee: (cents: number) => number) {
    const first = nextFirst(from);
    const rest = daysUntil(from, first);
    const isTooSoon = atUtcHour(first, 12) - now < 50 * HOUR_MS;
    const isTooSmall = withFee(this.costOf(rest)) < SMALLEST_CHARGE;
    return isTooSoon || isTooSmall ? [rest, daysUntil(first, nextFirst(first))] : [rest];
  }

  /** The invoices that are due, each as its months' days. The caller must bill them. */
  takeDue(now: number, withFee: (cents: number) => number) {
    const today = dayAt(now);
    const due: Day[][][] = [];
    if (this.status !== 'active') return due;
    const billed = new Set(this.billed.flatMap(({ days }) => days));
    const end = Math.min(this.lastDay + 1, this.movesOn);

    for (const day of daysUntil(
      Math.max(this.openFrom, this.firstDay),
      Math.min(nextFirst(today), end),
    )) {
      // Billing that carries on pays for held days too. After a gap it waits for the next pickup.
      const carriesOn = day === firstOf(day) || day === this.firstDay || billed.has(day - 1);
      if (billed.has(day) || (!carriesOn && (day > today || this.isHeld(day)))) continue;

      const months = (
        this.isNewSignup ? this.firstPeriod(day, now, withFee) : [daysUntil(day, nextFirst(day))]
      )
        .map((days) => days.filter((each) => each < end))
        .filter((days) => days.length > 0);
      const cents = withFee(sum(months.map((days) => this.costOf(days))));
      if (cents < SMALLEST_CHARGE || months.flat().every((each) => this.isHeld(each))) continue;
      for (const each of months.flat()) billed.add(each);
      this.isNewSignup = false;
      due.push(months);
    }
    this.openFrom = Math.min(today, this.movesOn);
    return due;
  }

  /** Whole months that were billed ahead and now have no service. They are unbilled again. */
  takeFreed(today: Day) {
    const freed = this.billed.filter(
      ({ days, invoice }) =>
        this.isInService &&
        !invoice?.isVoid &&
        days[0] >= today &&
        days[0] === firstOf(days[0]) &&
        days.every((day) => day > this.lastDay || this.isHeld(day)),
    );
    this.billed = this.billed.filter((month) => !freed.includes(month));
    return freed;
  }

  isBilled(day: Day) {
    return this.billed.some(({ days }) => days.includes(day));
  }

  private isHeld(day: Day) {
    return this.holds.some(({ from, to }) => from <= day && day <= to);
  }

  private pricesOn(day: Day): Prices {
    return this.plans.findLast(({ from }) => from <= day)?.prices ?? new Map();
  }
}
