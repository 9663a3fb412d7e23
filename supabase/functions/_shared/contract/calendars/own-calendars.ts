import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, done } from '../fields.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';
import {
  asPreviewed,
  calendarAddress,
  calendarPreview,
  checkouts,
  readingOptions,
  rentalCalendar,
  skipping,
} from './calendars.ts';

export const listOwnCalendars = defineEndpoint({
  method: 'GET',
  path: '/api/customer/calendars',
  access: 'customer',
  summary: 'The rental calendars of all the properties that the customer pays for',
  response: z.array(rentalCalendar),
});

export const previewOwnCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/customer/calendar-preview',
  access: 'customer',
  summary:
    'Read a rental calendar, and give the pickups that it would book and their price. Saves nothing',
  body: calendarAddress.extend(whichSubscription.shape),
  response: calendarPreview,
  repeatable: true,
});

export const addOwnCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/customer/calendars',
  access: 'customer',
  summary:
    'Add a rental calendar, at the price agreed for the property or else the one in Settings',
  body: calendarAddress.extend(whichSubscription.shape).extend(asPreviewed),
  response: rentalCalendar,
  status: 201,
  repeatable: true,
});

export const readOwnCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/customer/calendars/:id/read',
  access: 'customer',
  summary: 'Read a calendar now. An empty one cancels its pickups only with `isReallyEmpty`',
  params: byId,
  body: readingOptions,
  response: rentalCalendar,
  repeatable: true,
});

export const removeOwnCalendar = defineEndpoint({
  method: 'DELETE',
  path: '/api/customer/calendars/:id',
  access: 'customer',
  summary: 'Remove a calendar, with the coming pickups that no other calendar shows',
  params: byId,
  response: done,
});

export const listOwnCheckouts = defineEndpoint({
  method: 'GET',
  path: '/api/customer/checkouts',
  access: 'customer',
  summary: "A property's checkouts of the coming year, each with its pickup's day and price",
  query: whichSubscription,
  response: checkouts,
});

export const skipOwnCheckout = defineEndpoint({
  method: 'PATCH',
  path: '/api/customer/checkouts',
  access: 'customer',
  summary: 'Say that one checkout needs no pickup, or that it does after all',
  body: skipping.extend(whichSubscription.shape),
  response: done,
  repeatable: true,
});
