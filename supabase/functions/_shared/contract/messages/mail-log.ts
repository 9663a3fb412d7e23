import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, done, id, instant, oneOf, paging } from '../fields.ts';

const MAIL_STATUSES = ['queued', 'sent', 'failed'] as const;
export const WAYS = ['mail', 'text', 'call'] as const;
const FATES = [
  'delivered',
  'bounced',
  'refused',
  'unconfirmed',
  'unreachable',
  'expired',
  'overtaken',
] as const;

export const loggedMail = z.object({
  id,
  kind: z.string(),
  way: z.enum(WAYS),
  /** An address or a number. Blank for a call. */
  to: z.string(),
  /** Null until the first attempt to send it. */
  subject: z.string().nullable(),
  subscriptionId: id.nullable(),
  status: z.enum(MAIL_STATUSES),
  /** That a sent one arrived, or why a failed one did not. */
  fate: z.enum(FATES).nullable(),
  /** It failed, and went on to the next way. */
  isPassedOn: z.boolean(),
  calledBy: z.string().nullable(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  canRetry: z.boolean(),
  createdAt: instant,
  sentAt: instant.nullable(),
});
export type LoggedMail = z.infer<typeof loggedMail>;

export const listMail = defineEndpoint({
  method: 'GET',
  path: '/api/admin/mail',
  access: 'messages',
  summary: 'The delivery log, newest first, 50 at a time unless `limit` is given',
  query: z.object({
    subscriptionId: blankable(id),
    accountId: blankable(id),
    status: blankable(oneOf(MAIL_STATUSES)),
    ...paging,
  }),
  response: z.array(loggedMail),
  total: true,
});

export const retryMail = defineEndpoint({
  method: 'POST',
  path: '/api/admin/mail/:id/retry',
  access: 'messages',
  summary: 'Queue again a mail or a text that was given up on, to the present address',
  params: byId,
  response: done,
});
