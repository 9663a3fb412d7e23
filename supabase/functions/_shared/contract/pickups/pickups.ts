import { z } from 'zod';
import { FIRST_PICKUP_DELAYS } from '../../domain/schedule/first-pickup.ts';
import { PICKUP_KINDS } from '../../domain/schedule/service.ts';
import { MISS_REASONS } from '../../domain/schedule/wording.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, calendarDate, id, instant, integer, isoDate } from '../fields.ts';
import { everyWeeks } from '../plans/plans.ts';

const PICKUP_STATUSES = ['scheduled', 'collected', 'missed', 'skipped'] as const;
export type PickupStatus = (typeof PICKUP_STATUSES)[number];

/** One visit to one address. `subscriptionId` and `date` together name it. */
export const pickup = z.object({
  subscriptionId: id,
  date: isoDate,
  /** A day that ended with nothing recorded is missed, with no reason. */
  status: z.enum(PICKUP_STATUSES),
  /** More than one when, say, a bulk pickup falls on a regular day. */
  kinds: z.array(z.enum(PICKUP_KINDS)),
  /** The closed days whose pickups were moved to this one. */
  movedFrom: z.array(isoDate),
  skippedFor: z.enum(['hold', 'closure', 'suspension']).nullable(),
  /** Why it was not collected. */
  reason: z.enum(MISS_REASONS).nullable(),
  /** The driver's words with that reason. The customer sees them. */
  note: z.string().nullable(),
  extraBags: z.int(),
  photoId: id.nullable(),
  /** When it was marked, by the phone's clock. */
  recordedAt: instant.nullable(),
});
export type Pickup = z.infer<typeof pickup>;

/** Leaves out the history before that day. */
const since = { from: blankable(calendarDate) };

export const listOwnPickups = defineEndpoint({
  method: 'GET',
  path: '/api/customer/pickups',
  access: 'customer',
  summary: 'Past pickups and the coming eight weeks, oldest first, of all subscriptions or of one',
  query: z.object({
    subscriptionId: blankable(id),
    ...since,
    /** In place of `from`, for a page that has yet to learn which day it is. */
    daysBack: integer(1, 366).optional(),
  }),
  response: z.array(pickup),
});

export const listSubscriptionPickups = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/pickups',
  access: 'read-service',
  summary: "A subscription's past pickups and the coming eight weeks, oldest first",
  params: byId,
  query: z.object(since),
  response: z.array(pickup),
});

export const MAX_PHOTO_BYTES = 1_000_000;

export const whichPhoto = z.object({ subscriptionId: id, date: isoDate, photoId: id });

export const getPickupPhoto = defineEndpoint({
  method: 'GET',
  path: '/api/pickup-photos/:subscriptionId/:date/:photoId',
  access: 'signed-in',
  summary: "A pickup's photo as a JPEG, for its customer, its driver and the office",
  params: whichPhoto,
  response: 'bytes',
});

const firstPickupAnswer = z.object({
  date: isoDate,
  movedBecause: z.enum(FIRST_PICKUP_DELAYS).nullable(),
  /** With `everyWeeks`: a later start date, in a week when the truck is already near. */
  nearerStart: isoDate.nullable().optional(),
});

export const getFirstPickup = defineEndpoint({
  method: 'GET',
  path: '/api/first-pickup',
  access: 'visitor',
  summary: 'The day of the first pickup for someone who signs up now',
  query: z.object({
    startDate: calendarDate,
    areaId: blankable(id),
    everyWeeks: blankable(everyWeeks),
  }),
  response: firstPickupAnswer,
});
