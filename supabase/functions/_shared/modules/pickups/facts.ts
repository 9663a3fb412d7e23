import { z } from 'zod';
import { PICKUP_KINDS } from '../../domain/schedule/service.ts';
import { MISS_REASONS } from '../../domain/schedule/wording.ts';

// Ids, dates and times come from typed columns, thousands in one answer. Checking their format
// would only cost CPU.
const value = z.string();
const orNull = value.nullable();
const weekdays = z.array(z.number());
const kind = z.enum(PICKUP_KINDS);
const route = { areaId: orNull, driverId: orNull };

const rhythm = z.object({ everyWeeks: z.number(), countsFrom: value });

/** As `private.area_rhythms` gives them. */
export const neighbours = z.array(rhythm.extend({ count: z.number() }));

export const dateRange = z.object({ from: value, to: value });

const service = z.object({
  id: value,
  storedThrough: value,
  periods: z.array(
    z.object({
      from: value,
      to: orNull,
      weekdays,
      ...route,
      rhythm: rhythm.optional(),
      isOnCall: z.boolean().optional(),
    }),
  ),
  holds: z.array(dateRange),
  suspensions: z.array(z.object({ from: value, to: orNull })).optional(),
  bookings: z.array(
    z.object({
      id: value.optional(),
      kind: kind.exclude(['regular']),
      date: value,
      note: orNull,
      bookedAt: value,
      workingDays: weekdays,
    }),
  ),
  covers: z.array(z.object({ date: value, driverId: orNull })).optional(),
  collectedOn: z.array(value),
  records: z.array(
    z.object({
      date: value,
      ...route,
      kinds: z.array(kind),
      movedFrom: z.array(value),
      skippedFor: z.enum(['hold', 'closure', 'suspension']).nullable(),
      outcome: z.enum(['collected', 'missed']).nullable(),
      reason: z.enum(MISS_REASONS).nullable(),
      note: orNull,
      extraBags: z.number(),
      photoId: orNull,
      recordedAt: orNull,
      sentBack: z.object({ at: value, note: orNull }).nullish(),
    }),
  ),
});

/** As `private.closure_terms` gives it. A welcome mail of release 0.1.0 holds fewer fields. */
export const announcement = z.object({
  id: value,
  from: value,
  to: value,
  moveTo: orNull,
  slideDays: weekdays.nullish(),
  areaIds: z.array(value).nullable(),
  areas: z.array(z.object({ id: value, name: value })).default([]),
  message: value,
  creditCents: z.number(),
  createdAt: value,
  stormId: value.nullish(),
  resumedOn: value.nullish(),
  isOpenEnded: z.boolean().optional(),
});

const closures = z.array(announcement);

/** As `public.get_calendar` gives it. */
export const calendar = z.object({ now: value, workingDays: weekdays, closures });

/** "Facts" are all that `schedule()` needs to know, as `private.schedule_facts` reads them. */
export const facts = z.object({ now: value, closures, services: z.array(service) });

const contact = z.object({
  subscriptionId: value,
  hasEmail: z.boolean(),
  name: value,
  address: value,
  phone: orNull,
});
export type Contact = z.infer<typeof contact>;

export const factsWithContacts = facts.extend({ contacts: z.array(contact) });

interface OfSubscription {
  subscriptionId: string;
}

/** Each row with its subscription's details, in the rows' order. */
export function joined<Row extends OfSubscription, Details extends OfSubscription>(
  rows: Row[],
  details: Details[],
): (Row & Details)[] {
  const byId = new Map(details.map((each) => [each.subscriptionId, each]));
  return rows.flatMap((row) => {
    const found = byId.get(row.subscriptionId);
    return found ? [Object.assign({}, row, found)] : [];
  });
}
