import { z } from 'zod';
import { MISS_REASONS } from '../../domain/schedule/wording.ts';
import { closureNotice } from '../closures/closures.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  calendarDate,
  cents,
  id,
  instant,
  integer,
  isoDate,
  oneOf,
  optionalText,
  requiredOr,
} from '../fields.ts';
import { MAX_PHOTO_BYTES, pickup, whichPhoto } from '../pickups/pickups.ts';

/** A pickup as the office and the driver see it. */
export const dispatchedPickup = pickup.extend({
  areaId: id.nullable(),
  /** Its bookings, for a Done to list. A day that a phone kept from release 0.1.0 has none. */
  bookingIds: z.array(id).optional(),
  /** The office has sent the truck back. The stop is `scheduled` again until it is marked. */
  sentBack: z.object({ at: instant, note: z.string().nullable() }).nullish(),
});
export type DispatchedPickup = z.infer<typeof dispatchedPickup>;

export const stop = dispatchedPickup.extend({
  /** Who has the stop that day. */
  driverName: z.string().nullable(),
  name: z.string(),
  phone: z.string().nullable(),
  address: z.string(),
  instructions: z.string().nullable(),
  estate: z.string().nullable(),
  villaName: z.string().nullable(),
  directions: z.string().nullable(),
  binLocation: z.string().nullable(),
  /** The photo of where the bins are. Like the gate code, for today and tomorrow. */
  binPhotoId: id.nullish(),
  /** A driver gets it for today's and tomorrow's stops only. */
  gateCode: z.string().nullable(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  /** What an extra or bulk pickup is for. */
  bookingNotes: z.array(z.string()),
  /** The cash that the calling driver has taken here that day, if any. */
  cashCents: cents.optional(),
});
export type DayStop = z.infer<typeof stop>;

/** What it takes to find a stop and get in, whatever the day. */
export const stopDirections = stop.pick({
  subscriptionId: true,
  name: true,
  phone: true,
  address: true,
  instructions: true,
  estate: true,
  villaName: true,
  directions: true,
  binLocation: true,
  gateCode: true,
});

export const day = z.object({
  date: isoDate,
  today: isoDate,
  now: instant,
  /** In the order in which they are driven. */
  areas: z.array(z.object({ id, name: z.string() })),
  closures: z.array(closureNotice),
  /** For the office, up to today: those that a closure skipped, which the truck may yet have made. */
  closedStops: z.array(stop).optional(),
  /**
   * Area by area, in the order that the office set. Stops skipped for a hold or a closure are left
   * out.
   */
  stops: z.array(stop),
});
export type Day = z.infer<typeof day>;

/** Left out, it means today. */
export const whichDay = z.object({ date: blankable(calendarDate) });

export const getDriverDay = defineEndpoint({
  method: 'GET',
  path: '/api/driver/day',
  access: 'drive',
  summary: "The caller's own stops on a day within a week of today. An admin may drive a route too",
  query: whichDay.extend({
    /** In place of `date`, for a phone that has yet to learn which day it is. */
    daysAhead: integer(0, 7).optional(),
  }),
  response: day,
});

/** The phone's own time, passed on in UTC, since Postgres takes no offset beyond 15:59. */
const tappedAt = instant
  .refine((at) => /^(19|20)/.test(at), 'Not a believable time')
  .overwrite((at) => (Number.isNaN(Date.parse(at)) ? at : new Date(at).toISOString()));

const degrees = (limit: number): z.ZodNumber => {
  const error = requiredOr(`Must be a number from -${limit} to ${limit}`);
  return z.number({ error }).min(-limit, { error }).max(limit, { error });
};

export const cashAmount = integer(0, 999_999);
export const MOST_BAGS = 99;
export const LONGEST_NOTE = 300;

/**
 * A tap is one press of a button on the driver's phone. The phone makes its `id`, so a tap that is
 * sent twice counts once.
 */
const anyTap = z.object({ id, subscriptionId: id, date: calendarDate, at: tappedAt });

export const tap = z.discriminatedUnion('type', [
  // It finishes the bookings that it lists. With no list, those that stood when it was made.
  anyTap.extend({ type: z.literal('done'), bookingIds: z.array(id).max(50).optional() }),
  anyTap.extend({
    type: z.literal('not_collected'),
    reason: oneOf(MISS_REASONS),
    note: optionalText({ max: LONGEST_NOTE }),
  }),
  // The number of extra bags at the stop, which replaces any number sent before.
  anyTap.extend({ type: z.literal('extra_bags'), bags: integer(0, MOST_BAGS) }),
  // Takes back the outcome, the bags and the photo. A saved pin stays, and so does cash.
  anyTap.extend({ type: z.literal('undo') }),
  anyTap.extend({ type: z.literal('pin'), latitude: degrees(90), longitude: degrees(180) }),
  // All the cash taken at the stop that day, which replaces any amount sent before.
  anyTap.extend({ type: z.literal('cash'), amountCents: cashAmount }),
]);
export type Tap = z.infer<typeof tap>;

/**
 * The server's last word on a tap, after which the phone need not send it again. A refused tap does
 * not hold up later ones.
 */
export const tapResult = z.object({
  id,
  result: z.enum(['recorded', 'duplicate', 'refused']),
  /** Why it was refused. */
  message: z.string().nullable(),
});
export type TapResult = z.infer<typeof tapResult>;

export const MAX_TAPS = 50;

export const sendTaps = defineEndpoint({
  method: 'POST',
  path: '/api/driver/taps',
  access: 'drive',
  summary: 'Record taps, each once. Of two at one stop, the one made later stands',
  body: z.object({
    taps: z
      .array(tap, { error: requiredOr('Must be a list') })
      .max(MAX_TAPS, `At most ${MAX_TAPS} taps at a time`),
  }),
  maxBytes: 128_000,
  response: z.array(tapResult),
  repeatable: true,
});

export const sendPhoto = defineEndpoint({
  method: 'PUT',
  path: '/api/pickup-photos/:subscriptionId/:date/:photoId',
  access: 'drive',
  summary: 'Give a stop its photo, a JPEG. It counts as a tap whose id is `photoId`',
  params: whichPhoto,
  query: z.object({ at: tappedAt }),
  body: 'bytes',
  maxBytes: MAX_PHOTO_BYTES,
  response: tapResult,
  repeatable: true,
});
