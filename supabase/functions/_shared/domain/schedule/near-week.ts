import { addDays, type IslandDate, type Weekday } from '../island-date.ts';
import { nextOpenDay, type Calendar } from './closure.ts';
import { mondayOf, neighboursOf, weeksFrom, type Neighbours } from './rhythm.ts';

export interface AreaWeeks extends Calendar {
  neighbours: Neighbours[];
  /** The weekday that a plan with one pickup gets there. */
  routeDay: Weekday | null;
}

interface Newcomer {
  firstPickup: IslandDate;
  areaId: string | null;
  everyWeeks: number;
}

/** A later start date, in the week in which the truck is most often near. Null if none is better. */
export function nearerStart(newcomer: Newcomer, area: AreaWeeks): IslandDate | null {
  const { firstPickup, areaId, everyWeeks } = newcomer;
  const near = (countsFrom: IslandDate): number =>
    neighboursOf({ everyWeeks, countsFrom }, area.neighbours);
  const starts = weeksFrom(firstPickup, everyWeeks).flatMap((monday) => {
    const start = nextOpenDay(area, addDays(monday, (area.routeDay ?? 1) - 1), areaId);
    return mondayOf(start) === monday && near(monday) > near(firstPickup) ? start : [];
  });
  return starts.sort((a, b) => near(b) - near(a))[0] ?? null;
}
