import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  done,
  id,
  isCorrection,
  isoDate,
  paging,
  requiredOr,
  weekday,
} from '../fields.ts';
import { pin } from '../subscriptions/service-address.ts';

export const weekdays = z
  .array(weekday, { error: requiredOr('Must be a list of weekdays') })
  .max(7, 'At most seven days')
  .refine((days) => days.length > 0, 'Choose at least one day')
  .transform((days) => [...new Set(days)]);

export const someStops = z
  .array(id, { error: requiredOr('Must be a list') })
  .min(1, 'Choose at least one')
  .transform((ids) => [...new Set(ids)]);

/** The truck's route through one service area. It shares the area's `id`. */
export const route = z.object({
  id,
  name: z.string(),
  isActive: z.boolean(),
  driverId: id.nullable(),
  /** Weekdays in order of preference: a plan with two pickups a week gets the first two. */
  pickupDays: z.array(z.int()),
  stopCount: z.int(),
});
export type Route = z.infer<typeof route>;

/** A subscription's place on its route. */
export const routeStop = z.object({
  subscriptionId: id,
  name: z.string(),
  address: z.string(),
  estate: z.string().nullable(),
  villaName: z.string().nullable(),
  status: z.enum(['pending', 'active', 'paused', 'cancelled']),
  startDate: isoDate,
  areaId: id.nullable(),
  /** None is on call. */
  pickupsPerWeek: z.int(),
  everyWeeks: z.int(),
  /** The days in force, Monday first. Fewer than `pickupsPerWeek` when the area has too few. */
  pickupDays: z.array(z.int()),
  /** The office set these days in place of the area's. */
  hasOwnDays: z.boolean(),
  /**
   * False until the office has given the stop a place in the driving order. Such stops come last.
   */
  isPlaced: z.boolean(),
  pin: pin.nullable(),
  /** The `version` to send with an edit of its address. */
  addressVersion: z.int(),
});
export type RouteStop = z.infer<typeof routeStop>;

export const listRoutes = defineEndpoint({
  method: 'GET',
  path: '/api/admin/routes',
  access: 'read-service',
  summary: 'Every route, the drivers to choose from, and how many signups wait for an area',
  response: z.object({
    routes: z.array(route),
    drivers: z.array(z.object({ id, name: z.string(), isDisabled: z.boolean() })),
    waiting: z.int(),
  }),
});

export const updateRoute = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/routes/:id',
  access: 'dispatch',
  summary: "Set an area's driver or days, from today on",
  params: byId,
  body: z.object({ driverId: blankable(id), pickupDays: weekdays.optional(), isCorrection }),
  response: route,
});

export const listRouteStops = defineEndpoint({
  method: 'GET',
  path: '/api/admin/routes/:id/stops',
  access: 'read-service',
  summary: "A route's active and paused subscriptions, in the order in which they are driven",
  params: byId,
  response: z.array(routeStop),
});

export const orderRouteStops = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/routes/:id/order',
  access: 'dispatch',
  summary: 'Put the stops in order. Any that are not named follow, as they were',
  params: byId,
  body: z.object({
    subscriptionIds: z
      .array(id, { error: requiredOr('Must be a list') })
      .refine((ids) => new Set(ids).size === ids.length, 'Names a stop twice'),
  }),
  maxBytes: 500_000,
  response: done,
});

export const listUnrouted = defineEndpoint({
  method: 'GET',
  path: '/api/admin/unrouted',
  access: 'read-service',
  summary: 'Signups that wait for an area, the earliest start first. Unpaid checkouts are left out',
  query: z.object(paging),
  response: z.array(routeStop),
  total: true,
});

export const getRouteStop = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/route',
  access: 'read-service',
  summary: "A subscription's area and days",
  params: byId,
  response: routeStop,
});

export const updateRouteStop = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/subscriptions/:id/route',
  access: 'dispatch',
  summary: "Give a subscription an area, or days of its own. Null days go back to the area's",
  params: byId,
  body: z.object({
    areaId: id.optional(),
    pickupDays: weekdays.nullish(),
    isCorrection,
  }),
  response: routeStop,
});
