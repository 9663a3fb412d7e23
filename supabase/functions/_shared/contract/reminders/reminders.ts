import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { done, flag, text } from '../fields.ts';

/** Reminder settings belong to the customer, and cover all of their properties. */
const reminderSettings = z.object({
  /** A mail the evening before each pickup. */
  byEmail: z.boolean(),
  /** Whoever has this address can read the pickup dates. */
  calendarUrl: z.string(),
});
export type ReminderSettings = z.infer<typeof reminderSettings>;

const token = text({ max: 100 }).regex(/^[0-9a-f]{32}$/, 'This link is not complete');

export const getReminderSettings = defineEndpoint({
  method: 'GET',
  path: '/api/customer/reminders',
  access: 'customer',
  summary: "Whether reminders are mailed, and the calendar feed's address",
  response: reminderSettings,
});

export const updateReminderSettings = defineEndpoint({
  method: 'PATCH',
  path: '/api/customer/reminders',
  access: 'customer',
  summary: 'Turn the mailed reminders on or off',
  body: z.object({ byEmail: flag }),
  response: reminderSettings,
});

export const resetCalendar = defineEndpoint({
  method: 'POST',
  path: '/api/customer/calendar/reset',
  access: 'customer',
  summary: 'Give the calendar feed a new address. The old one stops working',
  response: reminderSettings,
});

export const getCalendar = defineEndpoint({
  method: 'GET',
  path: '/api/calendar/:token/pickups.ics',
  access: 'visitor',
  summary: "A customer's pickups of the last four and the coming eight weeks, as iCalendar",
  params: z.object({ token }),
  response: 'bytes',
});

export const unsubscribe = defineEndpoint({
  method: 'POST',
  path: '/api/reminders/unsubscribe/:token',
  access: 'visitor',
  summary: "Stop reminders, with no sign-in. A mail program's Unsubscribe button posts here",
  params: z.object({ token }),
  response: done,
});

export const openUnsubscribe = defineEndpoint({
  method: 'GET',
  path: '/api/reminders/unsubscribe/:token',
  access: 'visitor',
  summary: 'Changes nothing, since mail scanners open links. Leads to /customer/unsubscribe#token=',
  params: z.object({ token }),
  response: 'bytes',
  status: 303,
});
