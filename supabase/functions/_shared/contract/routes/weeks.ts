import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, done, isCorrection, isoDate } from '../fields.ts';

const weekChoice = z.object({
  monday: isoDate,
  isPresent: z.boolean(),
  /** The pickups that it would give, from today on. */
  nextPickups: z.array(isoDate),
  /** Other stops on the route that are served only in some weeks, and in these. */
  neighbours: z.int(),
});
export type WeekChoice = z.infer<typeof weekChoice>;

export const listWeeks = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/weeks',
  access: 'read-service',
  summary: 'The weeks that a subscription for every 2 or 4 weeks could have. None for any other',
  params: byId,
  response: z.array(weekChoice),
});

export const setWeek = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/subscriptions/:id/week',
  access: 'dispatch',
  summary: "From today on, count a subscription's weeks from the one that holds this day",
  params: byId,
  body: z.object({ date: calendarDate, isCorrection }),
  response: done,
  repeatable: true,
});
