import { z } from 'zod';
import { SEGMENT_LENGTH } from '../../domain/one-segment.ts';
import { WEEK } from '../../domain/week.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  done,
  flag,
  id,
  instant,
  integer,
  optionalText,
  paging,
  requiredOr,
  text,
  weekday,
} from '../fields.ts';

const ids = z.array(id, { error: requiredOr('Must be a list') });

export const wording = z.object({
  subject: text({ max: 150 }),
  body: text({ max: 5000, multiline: true }),
  /** For those who get it as a text. Left out, it is as much of the subject and body as fits. */
  brief: optionalText({ max: SEGMENT_LENGTH }),
  /** News goes by mail alone, with an unsubscribe link. Otherwise it is a service notice. */
  isNews: flag.optional(),
});

/** With no areas, weekday or subscriptions, it is for every active customer. */
const draft = wording.extend({
  areaIds: ids.max(200, 'Too many areas').nullish(),
  weekday: blankable(weekday),
  subscriptionIds: ids.min(1, 'Choose someone').max(10_000, 'Too many').nullish(),
  sendAt: blankable(z.iso.datetime({ offset: true, error: 'Not a time' })),
  /** Whoever has not been reached by the end of this day is not told. */
  lastDay: blankable(calendarDate),
});

const people = integer(0, 1_000_000);
const shown = z.object({ byMail: people, byText: people, byCall: people });

export const mailingCounts = z.object({
  byMail: z.int(),
  byText: z.int(),
  byCall: z.int(),
  /** Of news: those who unsubscribed, or get no mail. */
  leftOut: z.int(),
  /** What the allowance has room for, on the day and each day after. Null with no limit. */
  mailsLeft: z.int().nullable(),
  mailsPerDay: z.int().nullable(),
});

const mailingPreview = mailingCounts.extend({ text: z.string() });
export type MailingPreview = z.infer<typeof mailingPreview>;

export const mailing = z.object({
  id,
  subject: z.string(),
  body: z.string(),
  isNews: z.boolean(),
  areaNames: z.array(z.string()),
  weekday: z.literal(WEEK).nullable(),
  chosenProperties: z.int().nullable(),
  sendAt: instant,
  writtenBy: z.string(),
  status: z.enum(['scheduled', 'sent', 'stopped']),
  mailed: z.int(),
  texted: z.int(),
  called: z.int(),
  waiting: z.int(),
  toCall: z.int(),
  notReached: z.int(),
});
export type Mailing = z.infer<typeof mailing>;

const MANY_IDS_BYTES = 512 * 1024;

export const previewMailing = defineEndpoint({
  method: 'POST',
  path: '/api/admin/messages/preview',
  access: 'messages',
  summary: 'How many a message would reach each way, and whether its mail fits in the day',
  body: draft,
  maxBytes: MANY_IDS_BYTES,
  response: mailingPreview,
  repeatable: true,
});

export const writeMailing = defineEndpoint({
  method: 'POST',
  path: '/api/admin/messages',
  access: 'messages',
  summary: 'Write to active customers, now or later. Each person gets it once',
  body: draft.extend({ onceKey: id.optional(), shown: shown.optional() }),
  maxBytes: MANY_IDS_BYTES,
  response: mailing,
  status: 201,
});

export const testMailing = defineEndpoint({
  method: 'POST',
  path: '/api/admin/messages/test',
  access: 'messages',
  summary: 'Mail a message to oneself',
  body: wording,
  response: z.object({ to: z.string(), mailError: z.string().nullable() }),
});

export const listMailings = defineEndpoint({
  method: 'GET',
  path: '/api/admin/messages',
  access: 'messages',
  summary: 'What the office has written, newest first, with how far each has got',
  query: z.object(paging),
  response: z.array(mailing),
  total: true,
});

export const stopMailing = defineEndpoint({
  method: 'POST',
  path: '/api/admin/messages/:id/stop',
  access: 'messages',
  summary: 'Send a message to nobody who does not have it yet',
  params: byId,
  response: mailing,
  repeatable: true,
});

const byToken = z.object({
  token: text({ max: 100 }).regex(/^[0-9a-f]{32}$/, 'This link is not complete'),
});

export const stopNews = defineEndpoint({
  method: 'POST',
  path: '/api/news/unsubscribe/:token',
  access: 'visitor',
  summary: "Stop news, with no sign-in. A mail program's Unsubscribe button posts here",
  params: byToken,
  response: done,
});

export const openStopNews = defineEndpoint({
  method: 'GET',
  path: stopNews.path,
  access: 'visitor',
  summary: 'Changes nothing, since mail scanners open links. Leads to a page with a button',
  params: byToken,
  response: 'bytes',
  status: 303,
});
