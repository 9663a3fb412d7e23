import { formatDate } from '../format-date.ts';
import { eachDay, weekday, type IslandDate } from '../island-date.ts';
import {
  closureOn,
  covers,
  dayInstead,
  includes,
  spanOf,
  type Closure,
  type DateRange,
} from './closure.ts';

interface Area {
  id: string;
  name: string;
}

/** A closure with what people are told of it. */
export interface Announcement extends Closure {
  message: string;
  /** Those of `areaIds`. */
  areas: Area[];
  /** Where a closure of every area gives way to another. */
  exceptAreas?: Area[];
}

type Told = Pick<Closure, 'from' | 'to' | 'moveTo' | 'slideDays' | 'isOpenEnded'> & {
  areas?: Area[];
  exceptAreas?: Area[];
};

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'];

const namesOf = (areas: Area[]): string =>
  new Intl.ListFormat('en-US').format(areas.map(({ name }) => name));

function whatInstead({ from, to, moveTo, slideDays }: Told): string {
  if (moveTo) return ` They move to ${formatDate(moveTo, 'day')}.`;
  if (!slideDays) return '';
  const lost = eachDay(from, to).filter((day) => slideDays.includes(weekday(day))).length;
  const later = lost > 1 ? `${NUMBERS[lost - 1] ?? lost} working days` : 'one working day';
  return ` They, and the rest of that week's, come ${later} later.`;
}

/** "No pickups on Friday, January 1 in Coral Bay. They move to Saturday, January 2." */
export function headlineOf(told: Told): string {
  const { from, to, isOpenEnded, areas = [], exceptAreas = [] } = told;
  const [first, last] = [formatDate(from, 'day'), formatDate(to, 'day')];
  const days = from === to ? `on ${first}` : `from ${first} to ${last}`;
  const when = isOpenEnded ? `from ${first} until further notice` : days;
  const where = areas.length > 0 ? ` in ${namesOf(areas)}` : '';
  const except = exceptAreas.length > 0 ? ` outside ${namesOf(exceptAreas)}` : '';
  return `No pickups ${when}${where}${except}.${whatInstead(told)}`;
}

/** The day on which pickups that were sent to `date` are made. Null if they are skipped. */
function madeOn(all: Closure[], date: IslandDate | null, areaId: string | null): IslandDate | null {
  const tried: IslandDate[] = [];
  let day = date;
  while (day !== null && !tried.includes(day)) {
    const closure = closureOn(all, day, areaId);
    if (!closure) return day;
    tried.push(day);
    day = dayInstead(closure, day);
  }
  return null;
}

type Terms = Pick<Closure, 'from' | 'to' | 'moveTo' | 'slideDays'>;

/** The stretches of days that the closure decides in an area, and what then comes of their pickups. */
function termsIn(closure: Closure, all: Closure[], areaId: string | null): Terms[] {
  const [storms, others] = [
    all.filter((each) => each.stormId),
    all.filter((each) => !each.stormId),
  ];
  const moveTo = madeOn(all, closure.moveTo, areaId);
  const slidesTo = closure.slideDays && dayInstead(closure, closure.to);
  const slideDays = slidesTo && !closureOn(storms, slidesTo, areaId) ? closure.slideDays : null;

  const stretches: Terms[] = [];
  let open: Terms | undefined;
  for (const day of eachDay(closure.from, closure.to)) {
    if (closureOn(others, day, areaId) !== closure) open = undefined;
    else if (open) open.to = day;
    else stretches.push((open = { from: day, to: day, moveTo, slideDays }));
  }
  return stretches;
}

function partsOf(closure: Announcement, all: Announcement[]): Announcement[] {
  const named = [
    ...new Map(all.flatMap(({ areas }) => areas).map((area) => [area.id, area])).values(),
  ];
  // Null stands for the areas that no closure names.
  const places = closure.areaIds ? closure.areas : [null, ...named];

  const alike = new Map<string, { terms: Terms; places: (Area | null)[] }>();
  for (const place of places) {
    for (const terms of termsIn(closure, all, place?.id ?? null)) {
      const key = JSON.stringify(terms);
      alike.set(key, { terms, places: [...(alike.get(key)?.places ?? []), place] });
    }
  }

  return [...alike.values()].map(({ terms, places: where }) => {
    const areas = where.filter((place) => place !== null);
    return where.includes(null)
      ? { ...closure, ...terms, exceptAreas: named.filter((area) => !areas.includes(area)) }
      : { ...closure, ...terms, areas, areaIds: areas.map(({ id }) => id) };
  });
}

/**
 * The closures as they work out together, so that no two say different things of one day: each keeps
 * only the days and areas that it decides, and names the day on which the truck really comes.
 */
export function reconciled(closures: Announcement[]): Announcement[] {
  return closures
    .flatMap((closure) => (closure.stormId ? [closure] : partsOf(closure, closures)))
    .sort((a, b) => a.from.localeCompare(b.from));
}

/** Whether it closes that day, or sends pickups to it. */
export function bearsOn(closure: Closure, date: IslandDate): boolean {
  const days: DateRange = closure.slideDays ? spanOf(closure) : closure;
  return includes(days, date) || closure.moveTo === date;
}

export function appliesTo(
  notice: Pick<Closure, 'areaIds'> & { exceptAreaIds: string[] },
  areaId: string,
): boolean {
  return covers(notice, areaId) && !notice.exceptAreaIds.includes(areaId);
}
