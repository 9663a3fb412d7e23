import { z } from 'zod';
import { NO_PICKUP_REASONS } from '../../domain/calendars/checkouts.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  byId,
  calendarDate,
  cents,
  done,
  flag,
  id,
  instant,
  integer,
  isoDate,
  text,
} from '../fields.ts';

/** Its address is never given back: whoever has it can read the guests' names. */
export const rentalCalendar = z.object({
  id,
  subscriptionId: id,
  /** The booking site. */
  source: z.string(),
  /** For a checkout that is not on a regular day. */
  priceCents: cents,
  comingCheckouts: z.int(),
  /** The last read that was believed. */
  readAt: instant,
  /** Why the reads since then were not. Its pickups stay as they were. */
  problem: z.string().nullable(),
  /** That problem is a calendar with no events, which a read with `isReallyEmpty` settles. */
  isEmpty: z.boolean(),
  /** It has lasted six hours, and the office and the billing contacts were told. */
  isFailing: z.boolean(),
});
export type RentalCalendar = z.infer<typeof rentalCalendar>;

const checkout = z.object({
  date: isoDate,
  /** Later than the checkout where the truck does not run that day. Null if it does not come. */
  pickupDate: isoDate.nullable(),
  whyNone: z.enum(NO_PICKUP_REASONS).nullable(),
  /** What is charged once it is collected. */
  priceCents: cents,
});
export type Checkout = z.infer<typeof checkout>;

export const checkouts = z.array(checkout);

export const calendarPreview = z.object({
  source: z.string(),
  priceCents: cents,
  checkouts,
  /** To send back when adding it. */
  shown: z.string(),
});
export type CalendarPreview = z.infer<typeof calendarPreview>;

export const calendarAddress = z.object({ url: text({ max: 1000 }) });

export const checkoutPrice = z.object({ priceCents: integer(0, 9_999_999) });

/** Left out, it is the usual one, as for a customer. Any other needs the permission `prices`. */
const otherPrice = checkoutPrice.partial().shape;

/** From the preview. If the checkouts or the price are no longer those, the answer is 409. */
export const asPreviewed = { shown: text({ max: 100 }).optional() };

export const readingOptions = z.object({ isReallyEmpty: flag.optional() });

export const skipping = z.object({ date: calendarDate, isSkipped: flag });

export const listCalendars = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/calendars',
  access: 'read-service',
  summary: "A property's rental calendars",
  params: byId,
  response: z.array(rentalCalendar),
});

export const previewCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/calendar-preview',
  access: 'customers',
  summary: 'Read a rental calendar, and give the pickups that it would book. Saves nothing',
  params: byId,
  body: calendarAddress.extend(otherPrice),
  response: calendarPreview,
  repeatable: true,
});

export const addCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/calendars',
  access: 'customers',
  summary:
    'Add a rental calendar. It is read at once and then hourly, and books a pickup for each checkout',
  params: byId,
  body: calendarAddress.extend(otherPrice).extend(asPreviewed),
  response: rentalCalendar,
  status: 201,
  repeatable: true,
});

export const setCalendarPrice = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/calendars/:id',
  access: 'prices',
  summary: "Change the price of a calendar's checkouts to come",
  params: byId,
  body: checkoutPrice,
  response: rentalCalendar,
  repeatable: true,
});

export const readCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/admin/calendars/:id/read',
  access: 'customers',
  summary: 'Read a calendar now. An empty one cancels its pickups only with `isReallyEmpty`',
  params: byId,
  body: readingOptions,
  response: rentalCalendar,
  repeatable: true,
});

export const removeCalendar = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/calendars/:id',
  access: 'customers',
  summary: 'Remove a calendar, with the coming pickups that no other calendar shows',
  params: byId,
  response: done,
});

export const listCheckouts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/checkouts',
  access: 'read-service',
  summary: "The checkouts of the coming year, each with its pickup's day and price",
  params: byId,
  response: checkouts,
});

export const skipCheckout = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/subscriptions/:id/checkouts',
  access: 'customers',
  summary: 'Say that one checkout needs no pickup, or that it does after all',
  params: byId,
  body: skipping,
  response: done,
  repeatable: true,
});
