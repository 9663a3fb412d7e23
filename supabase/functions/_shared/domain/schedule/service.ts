import type { IslandDate, Weekday } from '../island-date.ts';
import type { DateRange } from './closure.ts';
import type { Rhythm } from './rhythm.ts';

export const PICKUP_KINDS = ['regular', 'first', 'extra', 'bulk', 'makeup', 'checkout'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

/**
 * Days in which a subscription's area, driver and weekdays stay the same. Periods never overlap.
 */
export interface ServicePeriod {
  from: IslandDate;
  to: IslandDate | null;
  areaId: string | null;
  driverId: string | null;
  weekdays: Weekday[];
  /** Left out, every week is served. */
  rhythm?: Rhythm;
  /** It has only the pickups that are asked for, and so no first one. */
  isOnCall?: boolean;
}

/** A one-off pickup, promised for a certain day. A closure delays it and never skips it. */
export interface Booking {
  id?: string;
  kind: Exclude<PickupKind, 'regular'>;
  date: IslandDate;
  note: string | null;
  bookedAt: string;
  /**
   * The business's working days when it was booked, so that changing them moves no promised pickup.
   */
  workingDays: Weekday[];
}

/** All that the schedule needs to know of one subscription. */
export interface Service {
  periods: ServicePeriod[];
  holds: DateRange[];
  /** For a debt. One that still stands has no end. */
  suspensions?: { from: IslandDate; to: IslandDate | null }[];
  bookings: Booking[];
  /** Handovers to another driver for a day. The last one counts, and null gives the stop back. */
  covers?: { date: IslandDate; driverId: string | null }[];
  /** Closed days on which the truck had come all the same, as before a storm at noon. */
  collectedOn: IslandDate[];
}

export function periodOn({ periods }: Service, date: IslandDate): ServicePeriod | undefined {
  return periods.find(({ from, to }) => from <= date && (to === null || date <= to));
}

export function isSuspendedOn({ suspensions = [] }: Service, date: IslandDate): boolean {
  return suspensions.some(({ from, to }) => from <= date && (to === null || date <= to));
}
