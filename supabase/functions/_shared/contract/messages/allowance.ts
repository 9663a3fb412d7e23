import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, done, integer } from '../fields.ts';

const mailAllowance = z.object({
  /** Null with no limit. */
  perDay: z.int().nullable(),
  keptForSignIn: z.int(),
  /** How many notices may still be mailed now. */
  left: z.int().nullable(),
});
export type MailAllowance = z.infer<typeof mailAllowance>;

export const getMailAllowance = defineEndpoint({
  method: 'GET',
  path: '/api/admin/mail-allowance',
  access: 'messages',
  summary: "The mail provider's daily limit, and how much of it is kept for links to sign in",
  response: mailAllowance,
});

export const setMailAllowance = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/mail-allowance',
  access: 'settings',
  summary: 'Set the daily limit, or none',
  body: z.object({ perDay: blankable(integer(10, 1_000_000)), keptForSignIn: integer(0, 10_000) }),
  response: done,
  repeatable: true,
});
