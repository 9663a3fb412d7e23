import type { z } from 'zod';
import type { listHolidays } from '../../contract/closures/closures.ts';
import type { ResultOf } from '../../contract/endpoint.ts';
import { addDays, weekday, type IslandDate } from '../../domain/island-date.ts';
import { includes, nextOpenDay } from '../../domain/schedule/closure.ts';
import { holidays } from '../../domain/schedule/holidays.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import type { calendar } from '../pickups/index.ts';

export function comingHolidays(stored: z.infer<typeof calendar>): ResultOf<typeof listHolidays> {
  // A storm with no end yet says nothing of a holiday that is months away.
  const known = { ...stored, closures: stored.closures.filter(({ isOpenEnded }) => !isOpenEnded) };
  const today = todayOf(known);
  const dayAfter = (date: IslandDate): IslandDate => {
    const next = nextOpenDay(known, addDays(date, 1), null);
    return holidays({ from: next, to: next }).length > 0 ? dayAfter(next) : next;
  };
  return holidays({ from: today, to: addDays(today, 364) }).map(({ date, name }) => ({
    date,
    name,
    isWorkingDay: known.workingDays.includes(weekday(date)),
    isClosed: known.closures.some((closure) => !closure.areaIds && includes(closure, date)),
    suggestedMoveTo: dayAfter(date),
  }));
}
