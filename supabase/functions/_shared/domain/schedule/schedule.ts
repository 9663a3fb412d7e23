import { eachDay, weekday, type IslandDate } from '../island-date.ts';
import {
  closureOn,
  dayInstead,
  includes,
  nextOpenDay,
  reschedules,
  spanOf,
  type Closure,
  type DateRange,
} from './closure.ts';
import { dueDays } from './due-days.ts';
import { isSuspendedOn, periodOn, type Booking, type PickupKind, type Service } from './service.ts';
import { slideBefore, type Progress } from './slide.ts';

/** One visit to one address. Pickups that fall on the same day share it. */
export interface Stop {
  date: IslandDate;
  areaId: string | null;
  driverId: string | null;
  kinds: PickupKind[];
  notes: string[];
  bookingIds: string[];
  /** The closed days whose pickups were moved to this stop. */
  movedFrom: IslandDate[];
  skippedFor: 'hold' | 'closure' | 'suspension' | null;
  /** The closure that skipped it. */
  closureId: string | null;
}

interface Due {
  date: IslandDate;
  kind: PickupKind;
  booking?: Booking;
}

type Landing = Pick<Stop, 'date' | 'skippedFor' | 'closureId'>;

/** Follows one pickup from closure to closure, until it is made or skipped. */
function land(due: Due, service: Service, closures: Closure[]): Landing {
  const tried: IslandDate[] = [];
  const progress: Progress = { slidFor: '', promisedAt: due.booking?.bookedAt ?? null };
  for (let date = due.date; ;) {
    const made = { date, skippedFor: null, closureId: null };
    const areaId = periodOn(service, date)?.areaId ?? null;
    const slide = slideBefore(closures, date, areaId, progress);
    // In a week that slides, the truck that came that day came for the pickup of the day before.
    if (!slide && service.collectedOn.includes(date)) return made;
    if (service.holds.some((hold) => includes(hold, date))) return { ...made, skippedFor: 'hold' };
    if (isSuspendedOn(service, date)) return { ...made, skippedFor: 'suspension' };

    if (slide) {
      progress.slidFor = slide.closedDay;
      // A customer's last pickup stays on its day, rather than be lost.
      if (periodOn(service, slide.to)) date = slide.to;
      continue;
    }

    const closure = closureOn(closures, date, areaId);
    if (!closure) return made;

    tried.push(date);
    if (closure.slideDays) progress.slidFor = date;
    else progress.promisedAt = closure.createdAt;
    let next = dayInstead(closure, date);
    if (due.booking && (next === null || next < date)) {
      next = nextOpenDay({ closures, workingDays: due.booking.workingDays }, date, areaId);
    }
    if (next === null || tried.includes(next) || !periodOn(service, next)) {
      return { date, skippedFor: 'closure', closureId: closure.id };
    }
    date = next;
  }
}

/** The day to which closures have put a booked pickup off, or else its own. */
export function bookedDay(booking: Booking, service: Service, closures: Closure[]): IslandDate {
  const date = dueDays(service, closures).dateOf(booking);
  return land({ date, kind: booking.kind, booking }, service, closures).date;
}

function addTo(stops: Map<IslandDate, Stop>, due: Due, landing: Landing, service: Service): void {
  const period = periodOn(service, landing.date);
  if (!period) return;
  const { areaId } = period;
  const cover = service.covers?.findLast(({ date }) => date === landing.date);
  const driverId = cover?.driverId ?? period.driverId;
  const stop = stops.get(landing.date) ?? {
    date: landing.date,
    skippedFor: landing.skippedFor,
    closureId: landing.closureId,
    areaId,
    driverId,
    kinds: [],
    notes: [],
    bookingIds: [],
    movedFrom: [],
  };
  stops.set(stop.date, stop);
  if (!stop.kinds.includes(due.kind)) stop.kinds.push(due.kind);
  if (due.booking?.id) stop.bookingIds.push(due.booking.id);
  if (due.booking?.note) stop.notes.push(due.booking.note);
  if (due.date !== stop.date && !stop.movedFrom.includes(due.date)) stop.movedFrom.push(due.date);
}

/**
 * The one rule behind every page, mail and feed: a subscription's stops within `range`, in order.
 * It takes its arguments in two steps, so that thousands of subscriptions share the date arithmetic.
 */
export function schedule(range: DateRange, closures: Closure[]): (service: Service) => Stop[] {
  // A pickup can be moved into the range from outside it.
  const spans = [
    range,
    ...closures
      .filter(reschedules)
      .map((closure) => (closure.slideDays ? spanOf(closure) : closure)),
  ];
  const days = [...new Set(spans.flatMap(({ from, to }) => eachDay(from, to)))]
    .sort()
    .map((date) => ({ date, weekday: weekday(date) }));

  return (service) => {
    const { bookings, dateOf, isRegular } = dueDays(service, closures);
    const booked = bookings.map((booking): Due => {
      return { date: dateOf(booking), kind: booking.kind, booking };
    });
    const regular = days
      .filter((day) => isRegular(day.date, day.weekday))
      .map(({ date }): Due => ({ date, kind: 'regular' }));

    const stops = new Map<IslandDate, Stop>();
    for (const due of [...regular, ...booked]) {
      const landing = land(due, service, closures);
      if (includes(range, landing.date)) addTo(stops, due, landing, service);
    }
    return [...stops.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
  };
}
