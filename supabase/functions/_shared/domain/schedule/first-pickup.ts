import { addDays, islandDate, islandInstant, weekday, type IslandDate } from '../island-date.ts';
import { closureOn, nextOpenDay, type Calendar } from './closure.ts';

/** After this hour the truck has left, and a new customer waits for the next day. */
const TRUCK_LEAVES_AT = 6;

export const FIRST_PICKUP_DELAYS = ['closed', 'no_working_day', 'truck_has_left', 'storm'] as const;

export interface FirstPickup {
  date: IslandDate;
  /**
   * Why the first pickup is later than the start date. Null when it is not. After a storm it is later
   * than `date` too, by however long that lasts.
   */
  movedBecause: (typeof FIRST_PICKUP_DELAYS)[number] | null;
}

export interface Signup {
  startDate: IslandDate;
  areaId: string | null;
  at: Date;
}

export function firstPickup({ startDate, areaId, at }: Signup, calendar: Calendar): FirstPickup {
  const today = islandDate(at);
  const soonest = at > islandInstant(today, TRUCK_LEAVES_AT) ? addDays(today, 1) : today;
  const closures = calendar.closures.filter(({ stormId }) => !stormId);
  const date = nextOpenDay(
    { ...calendar, closures },
    startDate > soonest ? startDate : soonest,
    areaId,
  );

  if (closureOn(calendar.closures, date, areaId)) return { date, movedBecause: 'storm' };
  if (date === startDate) return { date, movedBecause: null };
  if (closureOn(closures, startDate, areaId)) return { date, movedBecause: 'closed' };
  const isWorkingDay = calendar.workingDays.includes(weekday(startDate));
  return { date, movedBecause: isWorkingDay ? 'truck_has_left' : 'no_working_day' };
}
