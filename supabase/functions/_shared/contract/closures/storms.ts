import { z } from 'zod';
import { asShown } from '../billing/preview.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  flag,
  id,
  instant,
  isoDate,
  paging,
} from '../fields.ts';
import { areaList, closureMessage } from './closures.ts';
import { waysOfTelling } from './ways.ts';

export const storm = z.object({
  id,
  from: isoDate,
  message: z.string(),
  holdsCards: z.boolean(),
  createdAt: instant,
  /** It is `on` until its last area has reopened, and `called-off` if it closed no day at all. */
  status: z.enum(['on', 'over', 'called-off']),
  /** Today until noon, and then tomorrow. */
  firstDayToReopen: isoDate,
  areas: z.array(
    z.object({
      id,
      name: z.string(),
      /** In service when the storm began. */
      properties: z.int(),
      /** Null until the area's all-clear. */
      reopensOn: isoDate.nullable(),
      /** The day the truck was back, if the all-clear was given only later. */
      resumedOn: isoDate.nullable(),
    }),
  ),
  creditedCents: cents,
  /** How many properties' credits are given, and not yet in the ledger. */
  creditsWaiting: z.int(),
});
export type Storm = z.infer<typeof storm>;

export const stormForm = z.object({
  /** Today, unless given. It may be a past day. */
  from: blankable(calendarDate),
  /** Left out or empty, it means the whole island. */
  areaIds: areaList.nullish(),
  message: closureMessage,
  holdsCards: flag.default(false),
});
export type StormForm = z.infer<typeof stormForm>;

export const previewStorm = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms/preview',
  access: 'dispatch',
  summary: 'What starting storm mode would do. Changes nothing',
  body: stormForm,
  response: z.object({
    shown: z.string(),
    from: isoDate,
    properties: z.int(),
    ways: waysOfTelling,
    /** Stops of past days that nobody marked, which become skipped. */
    pastPickups: z.int(),
    /** Those that have fallen since its first day, and are taken back. */
    lateFees: z.int(),
    suspensions: z.int(),
  }),
});
export type StormPreview = z.infer<typeof previewStorm.response>;

export const startStorm = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms',
  access: 'dispatch',
  summary: 'Stop pickups until further notice, tell everyone, and hold late fees and the ladder',
  query: asShown,
  body: stormForm.extend({ onceKey: id.optional() }),
  response: storm,
  status: 201,
});

export const stormChanges = z.object({
  from: calendarDate.optional(),
  message: closureMessage.optional(),
  holdsCards: flag.optional(),
  /** Sends the message to everyone whose area is still closed. */
  tellsAgain: flag.default(false),
});

export const editStorm = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/storms/:id',
  access: 'dispatch',
  summary: "Change a storm's first day, its message, or whether it holds card charges",
  params: byId,
  body: stormChanges,
  response: storm,
});

const reopening = z.object({
  areaIds: areaList.min(1, 'Choose at least one area'),
  /** The first day with pickups, which may have passed. Unless given, it is the storm's `firstDayToReopen`. */
  date: blankable(calendarDate),
});
export type Reopening = z.infer<typeof reopening>;

export const previewAllClear = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms/:id/all-clear/preview',
  access: 'dispatch',
  summary: 'Who an all-clear would reach, and when their pickups start again. Changes nothing',
  params: byId,
  body: reopening,
  response: z.object({
    shown: z.string(),
    date: isoDate,
    /** The clocks run from this day, which is never a past one. */
    clearOn: isoDate,
    properties: z.int(),
    ways: waysOfTelling,
    /** How many properties have their next pickup on each day. Null is for those with none in sight. */
    nextPickups: z.array(z.object({ date: isoDate.nullable(), properties: z.int() })),
  }),
});

export const giveAllClear = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms/:id/all-clear',
  access: 'dispatch',
  summary: 'Reopen areas from a day, tell each person their next pickup, and restart the clocks',
  params: byId,
  query: asShown,
  body: reopening,
  response: storm,
  repeatable: true,
});

export const closeAreaAgain = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/storms/:id/all-clear/:areaId',
  access: 'dispatch',
  summary:
    "Take an area's all-clear back, until its first open day is over, and tell its customers",
  params: byId.extend({ areaId: id }),
  response: storm,
  repeatable: true,
});

export const previewStormCredits = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms/:id/credits/preview',
  access: 'payments',
  summary: 'The credits for the pickups lost so far and not yet credited. Changes nothing',
  params: byId,
  query: z.object(paging),
  response: z.object({
    shown: z.string(),
    totalCents: cents,
    pickups: z.int(),
    properties: z.int(),
    /** How many rows there are in all. */
    total: z.int(),
    /** One for each property and month. */
    rows: z.array(
      z.object({
        subscriptionId: id,
        name: z.string(),
        address: z.string(),
        month: isoDate,
        /** For that month's days of service, without the card fee. */
        priceCents: cents,
        /** The month's regular pickups, of which `lost` are credited now. */
        pickups: z.int(),
        lost: z.int(),
        amountCents: cents,
      }),
    ),
  }),
});

export const creditStorm = defineEndpoint({
  method: 'POST',
  path: '/api/admin/storms/:id/credits',
  access: 'payments',
  summary: 'Credit each pickup lost so far, once, by its share of the price',
  params: byId,
  query: asShown,
  response: storm,
  repeatable: true,
});

export const listStorms = defineEndpoint({
  method: 'GET',
  path: '/api/admin/storms',
  access: 'read-service',
  summary: 'Every storm, the latest first',
  response: z.array(storm),
});
