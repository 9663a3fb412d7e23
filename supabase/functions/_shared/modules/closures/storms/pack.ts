import type { z } from 'zod';
import { stormPack, type StormPack } from '../../../contract/closures/storm-pack.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays, eachDay } from '../../../domain/island-date.ts';
import { schedule, type Stop } from '../../../domain/schedule/schedule.ts';
import { periodOn } from '../../../domain/schedule/service.ts';
import { describeKinds } from '../../../domain/schedule/wording.ts';
import { joined, routeFacts } from '../../pickups/index.ts';

export const packFacts = routeFacts.extend({
  accounts: stormPack.shape.accounts,
});

function bookedIn({ date, kinds, notes }: Stop): string[] {
  const booked = kinds.filter((kind) => kind !== 'regular');
  if (booked.length === 0) return [];
  return [[`${formatDate(date, 'shortDay')}: ${describeKinds(booked)}`, ...notes].join(', ')];
}

/** Storms are left out, since the paper is for the days on which the truck does get through. */
export function packOf(known: z.infer<typeof packFacts>): StormPack {
  const week = { from: known.date, to: addDays(known.date, 6) };
  const stopsOf = schedule(
    week,
    known.closures.filter(({ stormId }) => !stormId),
  );
  const planned = known.services.map((service) => {
    const stops = stopsOf(service).filter(({ skippedFor }) => !skippedFor);
    const { areaId = null } = periodOn(service, week.from) ?? service.periods.at(-1) ?? {};
    return {
      subscriptionId: service.id,
      areaId,
      dates: stops.map(({ date }) => date),
      booked: stops.flatMap(bookedIn),
    };
  });
  const stops = joined(planned, known.directions);

  const routes = [...known.areas, { id: null, name: 'No area yet', driverId: null }].map(
    ({ id, name, driverId }) => ({
      id,
      name,
      driverName: known.drivers.find((member) => member.id === driverId)?.name ?? null,
      stops: stops.filter(({ areaId }) => areaId === id),
    }),
  );
  return {
    madeAt: known.now,
    days: eachDay(week.from, week.to),
    routes: routes.filter((route) => route.stops.length > 0),
    accounts: known.accounts,
  };
}
