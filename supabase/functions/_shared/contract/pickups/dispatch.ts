import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, done, optionalText } from '../fields.ts';
import { someStops } from '../routes/routes.ts';

export const sendBack = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/send-back',
  access: 'dispatch',
  summary: "Put a stop that was marked today back on its driver's list",
  params: byId,
  body: z.object({ note: optionalText({ max: 300 }) }),
  response: done,
});

export const callOffReturn = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/subscriptions/:id/send-back',
  access: 'dispatch',
  summary: 'The truck need not go back after all. The first mark stands',
  params: byId,
  response: done,
  repeatable: true,
});

export const markCollected = defineEndpoint({
  method: 'POST',
  path: '/api/admin/routes/:id/collected',
  access: 'dispatch',
  summary: "Mark a day's unmarked stops collected, or those of them that are named",
  params: byId,
  body: z.strictObject({ date: calendarDate, subscriptionIds: someStops.optional() }),
  maxBytes: 500_000,
  response: z.object({ marked: z.int() }),
  repeatable: true,
});
