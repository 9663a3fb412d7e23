import { z } from 'zod';
import type { ClosureNotice } from '../../contract/closures/closures.ts';
import { stop, stopDirections, type Day } from '../../contract/driver/driver.ts';
import { id, isoDate } from '../../contract/fields.ts';
import { appliesTo, bearsOn, reconciled } from '../../domain/schedule/notices.ts';
import { timeline, todayOf, type Visit } from '../../domain/schedule/timeline.ts';
import { facts, joined } from './facts.ts';
import { noticeOf } from './notices.ts';

/** As `private.day_facts` gives them. */
export const dayFacts = facts.extend({
  date: isoDate,
  areas: z.array(z.object({ id, name: z.string(), driverId: id.nullable() })),
  drivers: z.array(z.object({ id, name: z.string() })),
});

export const routeFacts = dayFacts.extend({
  directions: z.array(
    stopDirections.extend(stop.pick({ binPhotoId: true, latitude: true, longitude: true }).shape),
  ),
});

/** The closures that close the day, or move pickups to it. */
export function closuresOfDay({ closures, date }: z.infer<typeof dayFacts>): ClosureNotice[] {
  return reconciled(closures.filter(({ resumedOn }) => !resumedOn || date < resumedOn))
    .filter((closure) => bearsOn(closure, date))
    .map(noticeOf);
}

/** Null for a stop with no driver, or one who is disabled. */
export function driverNameOf({ drivers }: z.infer<typeof dayFacts>, visit: Visit): string | null {
  return drivers.find((driver) => driver.id === visit.driverId)?.name ?? null;
}

type IsOnRoute = (areaId: string | null, driverId: string | null) => boolean;

/** `withClosed` adds the stops that a closure skipped, which are for the office's eyes. */
export function dayOf(
  known: z.infer<typeof routeFacts>,
  isOnRoute: IsOnRoute,
  { withClosed = false } = {},
): Day {
  const { date, now } = known;
  const planned = timeline(known, { from: date, to: date })
    .filter(({ areaId, driverId }) => isOnRoute(areaId, driverId))
    .map((visit) => ({
      ...visit,
      bookingNotes: visit.notes,
      driverName: driverNameOf(known, visit),
    }));
  const visits = planned.filter(({ status }) => status !== 'skipped');
  const closed = planned.filter(({ skippedFor }) => skippedFor === 'closure');
  const areas = known.areas.filter(
    (area) => isOnRoute(area.id, area.driverId) || visits.some(({ areaId }) => areaId === area.id),
  );
  const closures = closuresOfDay(known).filter(
    (notice) =>
      (!notice.areaIds && notice.exceptAreaIds.length === 0) ||
      areas.some((area) => appliesTo(notice, area.id)),
  );
  return {
    date,
    today: todayOf(known),
    now,
    areas,
    closures,
    stops: joined(visits, known.directions),
    closedStops:
      withClosed && date <= todayOf(known) ? joined(closed, known.directions) : undefined,
  };
}
