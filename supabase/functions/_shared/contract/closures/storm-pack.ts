import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { stopDirections } from '../driver/driver.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, calendarDate, cents, id, instant, isoDate } from '../fields.ts';

const packedStop = stopDirections.extend({
  /** The days on which it is due. One that is on call, on hold or between weeks has none. */
  dates: z.array(isoDate),
  /** The pickups that were booked one by one, in words. */
  booked: z.array(z.string()),
});

export const stormPack = z.object({
  madeAt: instant,
  days: z.array(isoDate),
  /** Each with its properties in driving order. */
  routes: z.array(
    z.object({
      id: id.nullable(),
      name: z.string(),
      driverName: z.string().nullable(),
      stops: z.array(packedStop),
    }),
  ),
  /** Each that is served or owes, by name. */
  accounts: z.array(
    z.object({
      number: z.int(),
      name: z.string(),
      phone: z.string().nullable(),
      billingMethod: z.enum(BILLING_METHODS),
      balanceCents: cents,
    }),
  ),
});
export type StormPack = z.infer<typeof stormPack>;

export const getStormPack = defineEndpoint({
  method: 'GET',
  path: '/api/admin/storm-pack',
  access: 'dispatch',
  summary: 'All that the office needs on paper for a week, as it would run with no storm',
  query: z.object({ from: blankable(calendarDate) }),
  response: stormPack,
});
