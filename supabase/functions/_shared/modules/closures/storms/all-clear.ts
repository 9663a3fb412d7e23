import { z } from 'zod';
import { storm, type Reopening } from '../../../contract/closures/storms.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays, type IslandDate } from '../../../domain/island-date.ts';
import { movesFor, type Move } from '../../../domain/schedule/changes.ts';
import type { Closure } from '../../../domain/schedule/closure.ts';
import { schedule } from '../../../domain/schedule/schedule.ts';
import { todayOf } from '../../../domain/schedule/timeline.ts';
import { ApiError, fieldError } from '../../../platform/api-error.ts';
import { facts } from '../../pickups/index.ts';

const FURTHEST_AHEAD_DAYS = 31;
// Most have a pickup within the first. Only the few others cost a look as far as the last.
const LOOKS_AHEAD_DAYS = [7, 35, 180];

export const stormFacts = facts.extend({
  revision: z.string(),
  storm,
  properties: z.array(
    z.object({ subscriptionId: z.string(), address: z.string(), areaId: z.string().nullable() }),
  ),
});
type StormFacts = z.infer<typeof stormFacts>;

export type ToldProperty = {
  subscriptionId: string;
  address: string;
  /** It is in one of the areas that reopen now. */
  isNews: boolean;
  isClosed: boolean;
  nextPickup: IslandDate | null;
};

export interface AllClear {
  date: IslandDate;
  /** Booked pickups and the clocks wait for this day: `date`, or today if that has passed. */
  clearOn: IslandDate;
  /** Those that do not already reopen on that day. */
  areaIds: string[];
  /** Of all the storm's areas. */
  properties: ToldProperty[];
  moves: Move[];
}

function check(
  { storm: { areas, from }, now }: StormFacts,
  areaIds: string[],
  date: IslandDate,
): void {
  const today = todayOf({ now });
  if (date > addDays(today, FURTHEST_AHEAD_DAYS)) {
    throw fieldError('date', 'Choose a day no more than a month ahead.');
  }
  if (date < today && date <= from) {
    throw fieldError('date', `Choose a day after the storm's first, ${formatDate(from, 'day')}.`);
  }
  for (const id of areaIds) {
    const area = areas.find((each) => each.id === id);
    if (!area) throw fieldError('areaIds', 'One of those areas is not part of this storm.');
    if (area.reopensOn && area.reopensOn < today) {
      throw new ApiError(409, 'already_open', `${area.name} is already open again.`);
    }
  }
}

export function planAllClear(known: StormFacts, asked: Reopening): AllClear {
  const { id, from, areas, createdAt, firstDayToReopen } = known.storm;
  const date = asked.date ?? firstDayToReopen;
  check(known, asked.areaIds, date);
  const today = todayOf(known);
  const clearOn = date < today ? today : date;

  const areaIds = areas
    .filter(
      (area) => asked.areaIds.includes(area.id) && (area.resumedOn ?? area.reopensOn) !== date,
    )
    .map((area) => area.id);
  const reopensOn = new Map(
    areas.map((area) => [area.id, areaIds.includes(area.id) ? clearOn : area.reopensOn]),
  );
  const openEnd = known.closures.find(({ isOpenEnded }) => isOpenEnded)?.to ?? clearOn;
  const closures: Closure[] = [
    ...known.closures.filter(({ stormId }) => stormId !== id),
    ...[...reopensOn].map(([areaId, day]) => {
      const days = { from, to: day ? addDays(day, -1) : openEnd, isOpenEnded: !day };
      return {
        id,
        stormId: id,
        createdAt,
        areaIds: [areaId],
        moveTo: null,
        creditCents: 0,
        ...days,
      };
    }),
  ];

  const looks = LOOKS_AHEAD_DAYS.map((days) =>
    schedule({ from: today, to: addDays(clearOn, days) }, closures),
  );
  const services = new Map(known.services.map((service) => [service.id, service]));

  function nextPickupOf(subscriptionId: string): IslandDate | null {
    const service = services.get(subscriptionId);
    if (!service) return null;
    const isMarked = service.records.some(({ outcome }) => outcome);
    const soonest = isMarked
      ? addDays(today, 1)
      : date < firstDayToReopen
        ? clearOn
        : firstDayToReopen;
    for (const look of looks) {
      const stop = look(service).find((each) => !each.skippedFor && each.date >= soonest);
      if (stop) return stop.date;
    }
    return null;
  }

  const properties = known.properties.map(({ subscriptionId, address, areaId }) => {
    const isClosed = reopensOn.get(areaId ?? '') === null;
    const isNews = areaIds.includes(areaId ?? '');
    return {
      subscriptionId,
      address,
      isNews,
      isClosed,
      nextPickup: isClosed ? null : nextPickupOf(subscriptionId),
    };
  });
  return { date, clearOn, areaIds, properties, moves: movesFor(known, closures) };
}

/** How many of the reopened properties have their next pickup on each day. */
export function nextPickupsOf({
  properties,
}: AllClear): { date: IslandDate | null; properties: number }[] {
  const days = properties.filter(({ isNews }) => isNews).map(({ nextPickup }) => nextPickup);
  return [...new Set(days)]
    .map((date) => ({ date, properties: days.filter((day) => day === date).length }))
    .sort((a, b) => (a.date ?? 'never').localeCompare(b.date ?? 'never'));
}
