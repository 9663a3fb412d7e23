import { addDays, type IslandDate } from '../island-date.ts';
import { reschedules, spanOf, type Closure, type DateRange } from './closure.ts';
import { bookedDay, schedule, type Stop } from './schedule.ts';
import type { Service } from './service.ts';
import { todayOf, type Facts } from './timeline.ts';

/** What a closure, or undoing one, does to one subscription. */
export interface Change {
  subscriptionId: string;
  dropped: IslandDate[];
  added: IslandDate[];
  /** The first stop after those dropped, if it is near. */
  nextPickup: IslandDate | null;
  creditCents: number;
}

type Difference = Omit<Change, 'subscriptionId'>;

/**
 * The days from today on that the closure can change. A pickup may be moved into another closure,
 * and on again.
 */
function reachOf(closure: Closure, others: Closure[], today: IslandDate): DateRange {
  const spans = others.filter(reschedules).map(spanOf);
  let { from, to } = spanOf(closure);
  const widens = (span: DateRange): boolean =>
    span.from <= to && span.to >= from && (span.from < from || span.to > to);
  for (let span = spans.find(widens); span; span = spans.find(widens)) {
    from = span.from < from ? span.from : from;
    to = span.to > to ? span.to : to;
  }
  return { from: from < today ? today : from, to: addDays(to, 14) };
}

const driven = (stops: Stop[]): IslandDate[] =>
  stops.filter(({ skippedFor }) => !skippedFor).map(({ date }) => date);

const originOf = (stops: Stop[], date: IslandDate): string =>
  String(stops.find((stop) => stop.date === date)?.movedFrom);

function creditFor(stops: Stop[], closures: Closure[]): number {
  return stops
    .filter(({ closureId }) => closureId !== null)
    .map(({ closureId }) => closures.find(({ id }) => id === closureId)?.creditCents ?? 0)
    .reduce((sum, cents) => sum + cents, 0);
}

/**
 * A key that is equal for subscriptions with the same stops from that day on. Null for one with
 * dates of its own, such as a hold.
 */
function likeness(service: Service, since: IslandDate): string | null {
  const { holds, suspensions = [], bookings, collectedOn } = service;
  if (holds.length + suspensions.length + bookings.length + collectedOn.length > 0) return null;
  return service.periods
    .filter(({ to }) => to === null || to >= since)
    .map(({ from, to, areaId, weekdays, rhythm }) =>
      [from > since && from, to, areaId, weekdays, rhythm?.everyWeeks, rhythm?.countsFrom].join(),
    )
    .join(';');
}

/** Compares the schedule as it is with the schedule under `closures`, which differ in `closure`. */
export function changesFor(facts: Facts, closure: Closure, closures: Closure[]): Change[] {
  const range = reachOf(closure, facts.closures, todayOf(facts));
  const asItIs = schedule(range, facts.closures);
  const asItWouldBe = schedule(range, closures);

  function compare(service: Service): Difference {
    const [oldStops, newStops] = [asItIs(service), asItWouldBe(service)];
    const [before, after] = [driven(oldStops), driven(newStops)];
    const dropped = before.filter((date) => !after.includes(date));
    const isNew = (date: IslandDate): boolean => !before.includes(date);
    // In a slide, a day can lose its own pickup and gain another's. Left out, it would seem dropped.
    const isRefilled = (date: IslandDate): boolean =>
      originOf(oldStops, date) !== originOf(newStops, date);
    return {
      dropped,
      added: after.some(isNew) ? after.filter((date) => isNew(date) || isRefilled(date)) : [],
      nextPickup: after.find((date) => date > (dropped.at(-1) ?? '')) ?? null,
      creditCents: creditFor(newStops, closures) - creditFor(oldStops, facts.closures),
    };
  }

  // Most subscriptions in an area have the same stops. Working out the change once for each such
  // group keeps a closure of the whole island within an edge function's CPU limit.
  const since = [range, ...closures].map(({ from }) => from).sort()[0] ?? range.from;
  const compared = new Map<string, Difference>();

  return facts.services.flatMap(({ id, collectedOn, records, ...terms }) => {
    const today = records.filter(({ outcome }) => outcome === 'collected').map(({ date }) => date);
    const service = { ...terms, collectedOn: collectedOn.concat(today) };
    const key = likeness(service, since) ?? id;
    const difference = compared.get(key) ?? compare(service);
    compared.set(key, difference);

    const { dropped, added, creditCents } = difference;
    const isSame = dropped.length + added.length === 0 && creditCents === 0;
    return isSame ? [] : { subscriptionId: id, ...difference };
  });
}

/** A requested pickup that falls on another day under `closures`. */
export type Move = { subscriptionId: string; bookedFor: IslandDate; date: IslandDate };

export function movesFor(facts: Facts, closures: Closure[]): Move[] {
  return facts.services.flatMap((service) =>
    service.bookings.flatMap((booking) => {
      if (booking.kind === 'first' || booking.kind === 'checkout') return [];
      const date = bookedDay(booking, service, closures);
      const stays = date === bookedDay(booking, service, facts.closures);
      return stays ? [] : { subscriptionId: service.id, bookedFor: booking.date, date };
    }),
  );
}
