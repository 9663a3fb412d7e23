import { weekday, type IslandDate, type Weekday } from '../island-date.ts';
import { nextOpenDay, type Closure } from './closure.ts';
import { firstPickup } from './first-pickup.ts';
import { isServedWeek, type Rhythm } from './rhythm.ts';
import { periodOn, type Booking, type Service } from './service.ts';

/** The day that the customer was told at signup, when later closures were not yet known. */
function firstDate(booking: Booking, service: Service, closures: Closure[]): IslandDate {
  const at = new Date(booking.bookedAt);
  const period = periodOn(service, booking.date) ?? service.periods[0];
  const known = closures.filter(({ createdAt }) => new Date(createdAt) <= at);
  return firstPickup(
    { startDate: booking.date, areaId: period?.areaId ?? null, at },
    { closures: known, workingDays: booking.workingDays },
  ).date;
}

/** Until the first pickup is stored, a rhythm names the start date in place of that pickup's day. */
export function rhythmOf(stored: Rhythm, service: Service, closures: Closure[]): Rhythm {
  const first = service.bookings.find(({ kind }) => kind === 'first');
  if (first?.date !== stored.countsFrom) return stored;
  return { ...stored, countsFrom: firstDate(first, service, closures) };
}

/** When a subscription's pickups are due, before holds and closures have their say. */
export interface DueDays {
  isRegular: (date: IslandDate, day?: Weekday) => boolean;
  dateOf: (booking: Booking) => IslandDate;
  bookings: Booking[];
}

export function dueDays(service: Service, closures: Closure[]): DueDays {
  const first = service.bookings.find(({ kind }) => kind === 'first');
  const firstDay = first ? firstDate(first, service, closures) : '';

  function isRegular(date: IslandDate, day = weekday(date)): boolean {
    const period = date > firstDay ? periodOn(service, date) : undefined;
    if (!period?.weekdays.includes(day)) return false;
    return !period.rhythm || isServedWeek(rhythmOf(period.rhythm, service, closures), date);
  }

  function dateOf({ kind, date, workingDays }: Booking): IslandDate {
    if (kind === 'first') return firstDay;
    // Guests leave on days when no truck runs, too.
    if (kind !== 'checkout' || isRegular(date)) return date;
    return nextOpenDay({ closures: [], workingDays }, date, null);
  }

  const hasNoFirst = first && periodOn(service, firstDay)?.isOnCall;
  const bookings = service.bookings.filter((booking) => !(hasNoFirst && booking === first));
  return { isRegular, dateOf, bookings };
}
