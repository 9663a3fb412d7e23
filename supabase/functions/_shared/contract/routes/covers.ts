import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, done, id } from '../fields.ts';
import { someStops } from './routes.ts';

export const coverStops = defineEndpoint({
  method: 'POST',
  path: '/api/admin/routes/:id/covers',
  access: 'dispatch',
  summary: "Give a day's stops, or those named, to another driver. A null driver gives them back",
  params: byId,
  body: z.strictObject({
    date: calendarDate,
    driverId: id.nullable(),
    subscriptionIds: someStops.optional(),
  }),
  maxBytes: 500_000,
  response: done,
  repeatable: true,
});
