import type { IslandDate, Weekday } from '../island-date.ts';
import type { Cents } from '../money.ts';
import type { Closure } from '../schedule/closure.ts';
import { dueDays } from '../schedule/due-days.ts';
import { bookedDay, schedule, type Stop } from '../schedule/schedule.ts';
import type { Booking, Service } from '../schedule/service.ts';

export interface Checkout {
  date: IslandDate;
  priceCents: Cents;
  isSkipped: boolean;
}

export const NO_PICKUP_REASONS = [
  'skipped',
  'hold',
  'closure',
  'suspension',
  'no_service',
] as const;

export interface CheckoutPickup {
  date: IslandDate;
  /** Later than the checkout where the truck does not run that day. Null if it does not come. */
  pickupDate: IslandDate | null;
  whyNone: (typeof NO_PICKUP_REASONS)[number] | null;
  priceCents: Cents;
}

const bookingOn = ({ bookings }: Service, day: IslandDate): Booking | undefined =>
  bookings.find(({ kind, date }) => kind === 'checkout' && date === day);

function pickupDayOf({ date }: Checkout, service: Service, closures: Closure[]): IslandDate {
  const booking = bookingOn(service, date);
  return booking ? bookedDay(booking, service, closures) : date;
}

/**
 * What one stop costs for the checkouts that it serves: one price at most, and none where the plan
 * pays for the stop, or the checkout fell on a regular day.
 */
export function priceOfStop(
  stop: Pick<Stop, 'date' | 'kinds'>,
  checkouts: readonly Checkout[],
  service: Service,
  closures: Closure[],
): Cents {
  const { date, kinds } = stop;
  if (!kinds.includes('checkout') || kinds.includes('regular') || kinds.includes('first')) return 0;
  const { isRegular } = dueDays(service, closures);
  const served = checkouts.filter(
    (each) => !each.isSkipped && each.date <= date && pickupDayOf(each, service, closures) === date,
  );
  return Math.max(0, ...served.map((each) => (isRegular(each.date) ? 0 : each.priceCents)));
}

interface Known {
  now: string;
  workingDays: Weekday[];
  closures: Closure[];
}

/** What the schedule makes of each checkout, in order, whether or not it is booked yet. */
export function foreseePickups(
  checkouts: readonly Checkout[],
  stored: Service,
  known: Known,
): CheckoutPickup[] {
  const { closures, workingDays, now: bookedAt } = known;
  const unbooked = checkouts
    .filter(({ date, isSkipped }) => !isSkipped && !bookingOn(stored, date))
    .map(({ date }): Booking => ({ kind: 'checkout', date, note: null, bookedAt, workingDays }));
  const service = { ...stored, bookings: [...stored.bookings, ...unbooked] };
  const days = checkouts.map((checkout) => pickupDayOf(checkout, service, closures));
  const [from, to] = [days.toSorted()[0], days.toSorted().at(-1)];
  const stops = from && to ? schedule({ from, to }, closures)(service) : [];

  return checkouts.map(({ date, isSkipped }, place) => {
    const stop = stops.find((each) => each.date === days[place]);
    const whyNone = isSkipped ? 'skipped' : stop ? stop.skippedFor : 'no_service';
    if (whyNone || !stop) return { date, pickupDate: null, whyNone, priceCents: 0 };
    const sharing = checkouts.filter((each, other) => days[other] === stop.date && !each.isSkipped);
    const priceCents =
      sharing[0]?.date === date ? priceOfStop(stop, sharing, service, closures) : 0;
    return { date, pickupDate: stop.date, whyNone: null, priceCents };
  });
}
