import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  id,
  integer,
  isoDate,
  paging,
  text,
} from '../fields.ts';
import { tidyCode } from './code.ts';

export const LARGEST_CREDIT = 100_000;

export const promotion = z.object({
  id,
  code: z.string(),
  /** The credit or, with a percentage, the most that it gives. */
  amountCents: cents,
  /** Of one month of the chosen plans. */
  percent: z.int().nullable(),
  startsOn: isoDate,
  endsOn: isoDate.nullable(),
  mostUses: z.int().nullable(),
  uses: z.int(),
  /** Uses that are kept for signups not yet paid or accepted. */
  held: z.int(),
  /** Less what the office has taken back. */
  givenCents: cents,
  status: z.enum(['coming', 'running', 'used-up', 'expired', 'ended']),
});
export type Promotion = z.infer<typeof promotion>;

export const promotionForm = z.object({
  code: text({ max: 40 })
    .transform(tidyCode)
    .refine(
      (code) => /^[A-Z0-9]{3,20}$/.test(code),
      'Use 3 to 20 letters and digits, such as SPRING20',
    ),
  amountCents: integer(1, LARGEST_CREDIT),
  percent: blankable(integer(1, 100)),
  startsOn: blankable(calendarDate),
  endsOn: blankable(calendarDate),
  mostUses: blankable(integer(1, 100_000)),
});

export const listPromotions = defineEndpoint({
  method: 'GET',
  path: '/api/admin/promotions',
  access: 'read-books',
  summary: 'Every promotion code and how much it was used, ended ones last',
  response: z.array(promotion),
});

export const createPromotion = defineEndpoint({
  method: 'POST',
  path: '/api/admin/promotions',
  access: 'prices',
  summary: 'Make a code that gives a signup a credit, once a customer',
  body: promotionForm,
  response: promotion,
  status: 201,
});

export const endPromotion = defineEndpoint({
  method: 'POST',
  path: '/api/admin/promotions/:id/end',
  access: 'prices',
  summary: 'End a code for good. A signup that already holds it keeps its credit',
  params: byId,
  response: promotion,
  repeatable: true,
});

export const codeUse = z.object({
  subscriptionId: id,
  accountId: id,
  name: z.string(),
  code: z.string(),
  date: isoDate,
  amountCents: cents,
  /** The signup is not yet paid or accepted, so nothing is credited. */
  isHeld: z.boolean(),
  /** Whose referral code it was. There is no reward for a friend who was already a customer. */
  referral: z
    .object({
      accountId: id,
      name: z.string(),
      rewardCents: cents.nullable(),
      isRewarded: z.boolean(),
    })
    .nullable(),
});
export type CodeUse = z.infer<typeof codeUse>;

export const listCodeUses = defineEndpoint({
  method: 'GET',
  path: '/api/admin/code-uses',
  access: 'read-books',
  summary: 'Who signed up with a promotion or referral code, newest first',
  query: z.object({ promotionId: blankable(id), ...paging }),
  response: z.array(codeUse),
  total: true,
});
