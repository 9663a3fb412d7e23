import type { BillingPeriod, PricedPlan } from '../bill.ts';
import { NOTICE_DAYS } from '../deadlines.ts';
import { addDays, firstOfMonth, islandDate, type IslandDate } from '../island-date.ts';
import { NO_FEE, type CardFee } from '../money.ts';

export const MOST_DUE_DAYS = 60;
export const CYCLE_MONTHS = [1, 3, 12] as const;
export const BILLING_METHODS = ['card', 'invoice'] as const;

export interface Item extends PricedPlan {
  startsOn: IslandDate | null;
  endsOn: IslandDate | null;
}

/** All that decides what a subscription owes while it is active. */
export interface Terms {
  now: Date;
  billingMethod: 'card' | 'invoice';
  cardFee: CardFee;
  items: readonly Item[];
  startDate: IslandDate;
  endDate: IslandDate | null;
  holds: readonly BillingPeriod[];
  /** A voided invoice's days count as billed too: they were forgiven. */
  billed: readonly (BillingPeriod & { isVoid?: boolean })[];
  /** No day up to this one is billed any more. */
  passedThrough: IslandDate;
  /** A signup that has had no invoice yet. */
  isFirstBill: boolean;
}

export function feeOf({ billingMethod, cardFee }: Terms): CardFee {
  return billingMethod === 'card' ? cardFee : NO_FEE;
}

export function plansOn<T extends Item>({ items }: { items: readonly T[] }, day: IslandDate): T[] {
  return items.filter(({ startsOn, endsOn }) => (startsOn ?? day) <= day && day <= (endsOn ?? day));
}

export function latest(day: IslandDate, ...others: IslandDate[]): IslandDate {
  return others.reduce((last, other) => (other > last ? other : last), day);
}

/** The first 1st after today that has not been billed. */
export function nextOpenFirst({ now, passedThrough, billed }: Terms): IslandDate {
  const billedThrough = billed.map(({ through }) => through);
  return firstOfMonth(latest(islandDate(now), passedThrough, ...billedThrough), 1);
}

export function lastDayAfterNotice(givenOn: IslandDate): IslandDate {
  return addDays(givenOn, NOTICE_DAYS);
}
