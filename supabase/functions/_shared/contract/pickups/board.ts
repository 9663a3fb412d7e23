import { z } from 'zod';
import { closureNotice } from '../closures/closures.ts';
import { day, dispatchedPickup, whichDay } from '../driver/driver.ts';
import { defineEndpoint } from '../endpoint.ts';
import { byId, id, instant, isoDate } from '../fields.ts';

const routeProgress = z.object({
  areaId: id,
  name: z.string(),
  driverName: z.string().nullable(),
  /** Everyone who has some of its stops that day. Null stands for stops that nobody has. */
  driverNames: z.array(z.string().nullable()),
  /** This and the next three count the route's stops by status. */
  scheduled: z.int(),
  collected: z.int(),
  missed: z.int(),
  skipped: z.int(),
  lastRecordedAt: instant.nullable(),
});
export type RouteProgress = z.infer<typeof routeProgress>;

/**
 * `unrecorded`: the day ended without a tap. `no_area`: it is on no driver's list. `unseen_booking`:
 * it was marked done from a list that lacked one of its bookings.
 */
const PROBLEMS = [
  'not_collected',
  'unrecorded',
  'no_area',
  'extra_bags',
  'suspended',
  'clash',
  'unseen_booking',
  'sent_back',
] as const;

const mark = z.object({
  by: z.string(),
  type: z.enum(['done', 'not_collected', 'undo']),
  at: instant,
});

/** Two people marked the stop differently. The office settles it by marking it again. */
export const clash = z.object({ stands: mark, overruled: mark });
export type Clash = z.infer<typeof clash>;

const exception = dispatchedPickup.extend({
  problem: z.enum(PROBLEMS),
  clash: clash.optional(),
  /** How many of its extra bags have been charged. */
  bagsCharged: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  address: z.string(),
});
export type Exception = z.infer<typeof exception>;

const board = z.object({
  date: isoDate,
  today: isoDate,
  /** The routes with a stop that day. */
  routes: z.array(routeProgress),
  exceptions: z.array(exception),
  closures: z.array(closureNotice),
});
export type Board = z.infer<typeof board>;

export const getBoard = defineEndpoint({
  method: 'GET',
  path: '/api/admin/board',
  access: 'read-service',
  summary: "Each route's progress on a day, and every exception",
  query: whichDay,
  response: board,
});

export const getRouteDay = defineEndpoint({
  method: 'GET',
  path: '/api/admin/routes/:id/day',
  access: 'read-service',
  summary: "One route's stops on a day, as its driver sees them",
  params: byId,
  query: whichDay,
  response: day,
});
