import { day, hour } from '../billing/periods.ts';

/**
 * Banks act at the island's midnight, 04:00 UTC. The local clock stops there anyway, so payouts,
 * refunds and disputes never make it stop more often.
 */
const islandOffset = 4 * hour;

export function midnightAfter(instant: number, days = 1): number {
  return (Math.floor((instant - islandOffset) / day) + days) * day + islandOffset;
}

function isWeekend(midnight: number): boolean {
  return [0, 6].includes(new Date(midnight * 1000).getUTCDay());
}

export function weekdayAfter(instant: number): number {
  const next = midnightAfter(instant);
  return isWeekend(next) ? weekdayAfter(next) : next;
}

/** Stripe writes a date as its midnight in UTC, which on the island is still the evening before. */
export function asStripeDate(midnight: number): number {
  return midnight - islandOffset;
}

export function fromStripeDate(date: number): number {
  return date + islandOffset;
}
