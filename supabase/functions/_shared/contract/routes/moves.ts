import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, id, isCorrection, isoDate, optionalText, text } from '../fields.ts';
import { someStops, weekdays } from './routes.ts';

const MOST_STOPS = 500;

export const newRoute = z.object({
  name: text({ max: 60 }),
  driverId: blankable(id),
  pickupDays: weekdays,
});

const routeMove = z.strictObject({
  subscriptionIds: someStops.refine(
    (ids) => ids.length <= MOST_STOPS,
    `Move at most ${MOST_STOPS} at a time`,
  ),
  /** With neither this nor `newRoute`, they stay on their routes. */
  areaId: id.optional(),
  /** Splits them off their route, in the order that they have there. It goes before `areaId`. */
  newRoute: newRoute.optional(),
  /** In order of preference: each gets as many as its plan has. Null is the route's days. */
  pickupDays: weekdays.nullish(),
  isCorrection,
});
export type RouteMove = z.input<typeof routeMove>;

const standing = z.object({
  routeName: z.string().nullable(),
  pickupDays: z.array(z.int()),
  nextPickup: isoDate.nullable(),
});

const movePreview = z.object({
  /** Stands for the rest. Sent back as `?shown=`, it holds the move to it. */
  shown: z.string(),
  /** Those for whom the same changes, counted together. */
  groups: z.array(
    z.object({
      count: z.int(),
      /** Of the first few. */
      addresses: z.array(z.string()),
      before: standing,
      after: standing,
      /** They would have fewer days than their plan has pickups. */
      isShort: z.boolean(),
    }),
  ),
  /** Those who are cancelled, or as asked already. */
  unchanged: z.int(),
});
export type MovePreview = z.infer<typeof movePreview>;

export const previewRouteMove = defineEndpoint({
  method: 'POST',
  path: '/api/admin/route-moves/preview',
  access: 'dispatch',
  summary: 'Whose route, days and next pickup a move would change, and to what',
  body: routeMove,
  maxBytes: 500_000,
  response: movePreview,
  repeatable: true,
});

export const moveStops = defineEndpoint({
  method: 'POST',
  path: '/api/admin/route-moves',
  access: 'dispatch',
  summary: 'Move customers to a route, a new route or other days from today on, and tell them',
  query: z.object({ shown: optionalText({ max: 100 }) }),
  body: routeMove,
  maxBytes: 500_000,
  response: z.object({ moved: z.int() }),
});
