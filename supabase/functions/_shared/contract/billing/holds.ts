import { z } from 'zod';
import { daysBetween } from '../../domain/island-date.ts';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, done, id, isoDate } from '../fields.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';
import { asShown, defineChange } from './preview.ts';

const MAX_HOLD_DAYS = 366;

export const hold = z.object({
  id,
  subscriptionId: id,
  /** The first and the last day without pickups. */
  from: isoDate,
  to: isoDate,
});
export type Hold = z.infer<typeof hold>;

const comingHold = hold.extend({
  /** The first pickup after it. Null when none is scheduled. */
  resumesOn: isoDate.nullable(),
});
export type ComingHold = z.infer<typeof comingHold>;

export const holdForm = z
  .object({ from: calendarDate, to: calendarDate })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'Cannot be before the first day' })
  .refine(({ from, to }) => daysBetween(from, to) < MAX_HOLD_DAYS, {
    path: ['to'],
    error: 'A hold lasts at most a year',
  });

export const listOwnHolds = defineEndpoint({
  method: 'GET',
  path: '/api/customer/holds',
  access: 'customer',
  summary: "A subscription's holds that are on or to come",
  query: whichSubscription,
  response: z.array(comingHold),
});

export const placeOwnHold = defineChange({
  method: 'POST',
  path: '/api/customer/holds',
  access: 'customer',
  summary: 'Stop pickups between two days. A month wholly inside a hold is not billed',
  query: asShown,
  body: holdForm.safeExtend(whichSubscription.shape),
  response: hold,
  status: 201,
});

export const endOwnHold = defineChange({
  method: 'DELETE',
  path: '/api/customer/holds/:id',
  access: 'customer',
  summary: 'Withdraw a hold, or end one that has begun. Pickups are back from today',
  params: byId,
  query: asShown,
  response: done,
});

export const listHolds = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/holds',
  access: 'read-service',
  summary: "A subscription's holds that are on or to come",
  params: byId,
  response: z.array(comingHold),
});

export const placeHold = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/holds',
  access: 'customers',
  summary: 'Place a hold for a customer',
  params: byId,
  query: asShown,
  body: holdForm,
  response: hold,
  status: 201,
});

export const endHold = defineChange({
  method: 'DELETE',
  path: '/api/admin/holds/:id',
  access: 'customers',
  summary: 'Withdraw or end a hold for a customer',
  params: byId,
  query: asShown,
  response: done,
});
