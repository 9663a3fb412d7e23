import { addDays, eachDay, weekday, type IslandDate, type Weekday } from '../island-date.ts';
import { covers, includes, workingDayAfter, type Closure } from './closure.ts';
import { mondayOf } from './rhythm.ts';

/** What a pickup has been through so far. */
export interface Progress {
  /** The last closed day that it has slid for. It slides once for each. */
  slidFor: IslandDate;
  /** When its day was promised, by a booking or a move. A slide known by then leaves it alone. */
  promisedAt: string | null;
}

/**
 * The next closed day, earlier in the same week, for which a pickup on `date` has yet to slide, and
 * the day to which that takes it. A week runs from Monday to Sunday.
 */
export function slideBefore(
  closures: Closure[],
  date: IslandDate,
  areaId: string | null,
  { slidFor, promisedAt }: Progress,
): { closedDay: IslandDate; to: IslandDate } | undefined {
  const slides = closures.filter(
    (closure): closure is Closure & { slideDays: Weekday[] } =>
      Boolean(closure.slideDays) &&
      closure.from < date &&
      covers(closure, areaId) &&
      (promisedAt === null || Date.parse(promisedAt) <= Date.parse(closure.createdAt)),
  );
  if (slides.length === 0) return undefined;

  const monday = mondayOf(date);
  if (slides.every(({ to }) => to < monday)) return undefined;
  for (const day of eachDay(monday, addDays(date, -1)).filter((each) => each > slidFor)) {
    const slide = slides.find(
      (each) => includes(each, day) && each.slideDays.includes(weekday(day)),
    );
    if (slide) return { closedDay: day, to: workingDayAfter(date, slide.slideDays) };
  }
  return undefined;
}
