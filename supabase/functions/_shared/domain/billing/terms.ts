import type { BillingPeriod, PricedPlan } from '../bill.ts';
import { NOTICE_DAYS } from '../deadlines.ts';
import { addDays, type IslandDate } from '../island-date.ts';
import { NO_FEE, type CardFee } from '../money.ts';

export const MOST_DUE_DAYS = 60;
export const CYCLE_MONTHS = [1, 3, 12] as const;
export const BILLING_METHODS = ['card', 'invoice'] as const;

export const DELIVERIES = ['mail', 'paper', 'both'] as const;

/** Stands for the subscription of a one-off job, where the API has always given an id. */
export const NO_SUBSCRIPTION = '00000000-0000-0000-0000-000000000000';

export interface Item extends PricedPlan {
  startsOn: IslandDate | null;
  endsOn: IslandDate | null;
}

/** How an account pays, at one moment. */
export interface PaymentTerms {
  now: Date;
  billingMethod: (typeof BILLING_METHODS)[number];
  cardFee: CardFee;
}

export interface ServiceTerms {
  items: readonly Item[];
  startDate: IslandDate;
  endDate: IslandDate | null;
  holds: readonly BillingPeriod[];
  /** A voided invoice's days count as billed too: nobody owes them. */
  billed: readonly BillingPeriod[];
  /** No day up to this one is billed any more: each was invoiced, or was free. */
  billedThrough: IslandDate;
  /** A signup that has had no invoice yet. */
  isFirstBill: boolean;
}

/** All that decides what a subscription owes while it is active. */
export type Terms = PaymentTerms & ServiceTerms;

export function feeOf({ billingMethod, cardFee }: Omit<PaymentTerms, 'now'>): CardFee {
  return billingMethod === 'card' ? cardFee : NO_FEE;
}

export function plansOn<T extends Item>({ items }: { items: readonly T[] }, day: IslandDate): T[] {
  return items.filter(({ startsOn, endsOn }) => (startsOn ?? day) <= day && day <= (endsOn ?? day));
}

export function lastDayAfterNotice(givenOn: IslandDate): IslandDate {
  return addDays(givenOn, NOTICE_DAYS);
}
