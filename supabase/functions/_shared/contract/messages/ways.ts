import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, done, flag, id, instant, oneOf, text } from '../fields.ts';
import { phone } from '../phone.ts';
import { WAYS } from './mail-log.ts';

const deadEnd = z.object({
  reason: z.enum(['bounced', 'complained', 'stopped', 'no-texts']),
  detail: z.string().nullable(),
  since: instant,
});
export type DeadEnd = z.infer<typeof deadEnd>;

export const storedWays = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** Tried first. The others follow in the order mail, text, call. */
  firstWay: z.enum(WAYS),
  /** Where they agreed to texts, as +13405550101. */
  textPhone: z.string().nullable(),
  agreedAt: instant.nullable(),
  agreedBy: z.string().nullable(),
  /** What giving a `textPhone` agrees to. */
  consentWords: z.string(),
  wantsNews: z.boolean(),
  mailProblem: deadEnd.nullable(),
  textProblem: deadEnd.nullable(),
});

const ways = storedWays.extend({
  /** False with no text provider. */
  canText: z.boolean(),
});
export type Ways = z.infer<typeof ways>;

export const textPhone = phone
  .refine((number) => /^[\d-]{12}$/.test(number), 'Texts go only to US and island mobile numbers')
  .transform((number) => `+1${number.replaceAll('-', '')}`);

const waysForm = z
  .object({ firstWay: oneOf(WAYS), textPhone: blankable(textPhone), wantsNews: flag })
  .partial();

export const getOwnWays = defineEndpoint({
  method: 'GET',
  path: '/api/customer/ways',
  access: 'customer',
  summary: 'How the customer is reached',
  response: ways,
});

export const updateOwnWays = defineEndpoint({
  method: 'PATCH',
  path: '/api/customer/ways',
  access: 'customer',
  summary: 'Choose how to be reached. A `textPhone` records consent to texts, and null ends it',
  body: waysForm,
  response: ways,
  repeatable: true,
});

export const listWays = defineEndpoint({
  method: 'GET',
  path: '/api/admin/ways',
  access: 'read-books',
  summary: 'How each contact of an account, or of one property, is reached',
  query: z.object({ accountId: blankable(id), subscriptionId: blankable(id) }),
  response: z.array(ways),
});

export const updateWays = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/ways/:id',
  access: 'customers',
  summary: 'Record how a contact wants to be reached, and their consent to texts',
  params: byId,
  body: waysForm,
  response: ways,
  repeatable: true,
});

export const listBounces = defineEndpoint({
  method: 'GET',
  path: '/api/admin/bounces',
  access: 'read-books',
  summary: "Customers' addresses that take no mail, newest first",
  response: z.array(
    deadEnd.omit({ detail: true }).extend({ email: z.string(), name: z.string(), accountId: id }),
  ),
});

export const tryAddressAgain = defineEndpoint({
  method: 'POST',
  path: '/api/admin/bounces/clear',
  access: 'messages',
  summary: 'Send again to an address or a number that bounced. A STOP cannot be cleared',
  body: z.object({ address: text({ max: 254 }).toLowerCase() }),
  response: done,
  repeatable: true,
});
