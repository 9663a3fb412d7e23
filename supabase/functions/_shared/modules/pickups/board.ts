import { z } from 'zod';
import {
  clash,
  type Board,
  type Exception,
  type RouteProgress,
} from '../../contract/pickups/board.ts';
import { timeline, todayOf, type Visit } from '../../domain/schedule/timeline.ts';
import { closuresOfDay, dayFacts, driverNameOf } from './route-day.ts';
import { joined } from './facts.ts';

const text = z.string();

export const boardFacts = dayFacts.extend({
  contacts: z.array(
    z.object({ subscriptionId: text, name: text, address: text, phone: text.nullable() }),
  ),
  clashes: z.record(text, clash),
  unseenBookings: z.array(text),
  bagsCharged: z.record(text, z.int()),
});
type BoardFacts = z.infer<typeof boardFacts>;

function problemWith(visit: Visit, known: BoardFacts): Exception['problem'] | null {
  const { subscriptionId, status, outcome, areaId, extraBags, skippedFor } = visit;
  if (visit.sentBack) return 'sent_back';
  if (subscriptionId in known.clashes) return 'clash';
  if (known.unseenBookings.includes(subscriptionId)) return 'unseen_booking';
  if (skippedFor === 'suspension') return 'suspended';
  if (outcome === 'missed') return 'not_collected';
  if (areaId === null && !outcome && status !== 'skipped') return 'no_area';
  if (status === 'missed') return 'unrecorded';
  return extraBags > 0 || subscriptionId in known.bagsCharged ? 'extra_bags' : null;
}

function progressOf(known: BoardFacts, visits: Visit[]): RouteProgress[] {
  return known.areas.flatMap((area) => {
    const own = visits.filter(({ areaId }) => areaId === area.id);
    const [first] = own;
    if (!first) return [];
    const count = (wanted: Visit['status']): number =>
      own.filter(({ status }) => status === wanted).length;
    const times = own.flatMap(({ recordedAt }) => recordedAt ?? []);
    return {
      areaId: area.id,
      name: area.name,
      driverName: driverNameOf(known, first),
      driverNames: [...new Set(own.map((visit) => driverNameOf(known, visit)))],
      scheduled: count('scheduled'),
      collected: count('collected'),
      missed: count('missed'),
      skipped: count('skipped'),
      lastRecordedAt: times.sort().at(-1) ?? null,
    };
  });
}

export function boardOf(known: BoardFacts): Board {
  const visits = timeline(known, { from: known.date, to: known.date });
  const exceptions = visits.flatMap((visit) => {
    const problem = problemWith(visit, known);
    if (!problem) return [];
    const bagsCharged = known.bagsCharged[visit.subscriptionId] ?? 0;
    return { ...visit, problem, bagsCharged, clash: known.clashes[visit.subscriptionId] };
  });
  return {
    date: known.date,
    today: todayOf(known),
    routes: progressOf(known, visits),
    exceptions: joined(exceptions, known.contacts),
    closures: closuresOfDay(known),
  };
}
