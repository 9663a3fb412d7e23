import { addDays, islandDate, type IslandDate } from '../island-date.ts';
import { includes, type Closure, type DateRange } from './closure.ts';
import { schedule, type Stop } from './schedule.ts';
import type { Service } from './service.ts';
import type { MissReason } from './wording.ts';

/** What the driver or the office recorded at a stop. */
interface Marks {
  outcome: 'collected' | 'missed' | null;
  reason: MissReason | null;
  note: string | null;
  extraBags: number;
  photoId: string | null;
  recordedAt: string | null;
  /** The office has sent the truck back today, and it has not been yet. */
  sentBack?: { at: string; note: string | null } | null;
}

/**
 * A row of `pickups`. A tap creates it with no `kinds`, which a job fills in once the day is over.
 */
export type StoredPickup = Omit<Stop, 'notes' | 'bookingIds' | 'closureId'> & Marks;

export interface StoredService extends Service {
  id: string;
  /** Up to this day, stops are read from `records`. Later ones are computed by `schedule()`. */
  storedThrough: IslandDate;
  records: StoredPickup[];
}

export interface Facts {
  now: string;
  closures: Closure[];
  services: StoredService[];
}

export interface Visit extends Stop, Marks {
  subscriptionId: string;
  status: 'scheduled' | 'collected' | 'missed' | 'skipped';
}

const UNMARKED: Marks = {
  outcome: null,
  reason: null,
  note: null,
  extraBags: 0,
  photoId: null,
  recordedAt: null,
};

export function todayOf({ now }: Pick<Facts, 'now'>): IslandDate {
  return islandDate(new Date(now));
}

function statusOf(stop: Stop & Marks, today: IslandDate): Visit['status'] {
  if (stop.sentBack) return 'scheduled';
  if (stop.outcome) return stop.outcome;
  if (stop.skippedFor) return 'skipped';
  return stop.date < today ? 'missed' : 'scheduled';
}

// Adds what was recorded to the planned stops. Here and in `timeline`, stops are changed in place:
// a board can have thousands, copying is several times slower, and nothing else holds them yet.
function overlay(planned: Stop[], records: StoredPickup[]): (Stop & Marks)[] {
  const stops = new Map(planned.map((stop) => [stop.date, Object.assign(stop, UNMARKED)]));
  for (const record of records) {
    const plan = stops.get(record.date);
    const stored = { ...record, notes: [], bookingIds: [], closureId: null };
    if (plan) stops.set(record.date, { ...plan, ...marksOf(record) });
    else if (record.kinds.length > 0) stops.set(record.date, stored);
    // The truck came although the stop had just been taken off its list.
    else if (record.outcome) stops.set(record.date, { ...stored, kinds: ['regular'] });
  }
  return [...stops.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}

function marksOf(record: Marks): Marks {
  const { outcome, reason, note, extraBags, photoId, recordedAt, sentBack } = record;
  return { outcome, reason, note, extraBags, photoId, recordedAt, sentBack };
}

/**
 * Each subscription's pickups in `range`, by date: stored ones for the past, and computed ones
 * after.
 */
export function timeline(facts: Facts, range: DateRange): Visit[] {
  const today = todayOf(facts);
  const stored = facts.services.reduce(
    (earliest, { storedThrough }) => (storedThrough < earliest ? storedThrough : earliest),
    today,
  );
  const from = range.from > stored ? range.from : addDays(stored, 1);
  const stopsOf = schedule({ from, to: range.to }, facts.closures);

  return facts.services.flatMap((service) =>
    overlay(
      stopsOf(service).filter(({ date }) => date > service.storedThrough),
      service.records.filter(({ date }) => includes(range, date)),
    ).map((stop) =>
      Object.assign(stop, {
        subscriptionId: service.id,
        status: statusOf(stop, today),
        skippedFor: stop.outcome ? null : stop.skippedFor,
      }),
    ),
  );
}
