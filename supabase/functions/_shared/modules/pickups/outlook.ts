import { addDays, type IslandDate } from '../../domain/island-date.ts';
import { timeline, todayOf, type Facts, type Visit } from '../../domain/schedule/timeline.ts';

const WEEKS_AHEAD = 8;

/** The pickups that a customer is shown, oldest first. Without `from`, the whole history. */
export function outlook(facts: Facts, from?: IslandDate | null): Visit[] {
  const to = addDays(todayOf(facts), WEEKS_AHEAD * 7);
  return timeline(facts, { from: from ?? '', to }).sort((a, b) => a.date.localeCompare(b.date));
}

/** The first pickup after a day, however far off the holds put it. For one subscription's facts. */
export function firstPickupAfter(facts: Facts, day: IslandDate): IslandDate | null {
  const holdEnds = facts.services.flatMap(({ holds }) => holds.map(({ to }) => to));
  const lastHeld = holdEnds.reduce((last, to) => (to > last ? to : last), day);
  const days = timeline(facts, { from: addDays(day, 1), to: addDays(lastHeld, WEEKS_AHEAD * 7) })
    .filter(({ status }) => status === 'scheduled')
    .map(({ date }) => date);
  return days.sort()[0] ?? null;
}
