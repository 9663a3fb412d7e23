import { z } from 'zod';
import { readAmount } from '../../domain/read-amount.ts';
import { EVERY_WEEKS } from '../../domain/schedule/rhythm.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  flag,
  id,
  integer,
  optionalText,
  readWith,
  requiredOr,
  text,
} from '../fields.ts';

export const plan = z.object({
  id,
  name: z.string(),
  /** What a signup sends: the name in lower case, without " plan". */
  key: z.string(),
  tagline: z.string().nullable(),
  /** Dollars a month, such as "45.00". */
  price: z.string(),
  features: z.array(z.string()),
  /** None is on call. */
  pickupsPerWeek: z.int(),
  /** 2 or 4 leaves weeks out, counted from the week of the first pickup. */
  everyWeeks: z.int(),
  /** Dollars for each pickup on call. Null where the office names a price each time. */
  pickupPrice: z.string().nullable(),
  /** Only the office can give it. */
  isOfficeOnly: z.boolean(),
  isPopular: z.boolean(),
  isActive: z.boolean(),
});
export type Plan = z.infer<typeof plan>;

/** Dollars as text or a number, given back as "45.00". Only a plan that is on call takes none. */
export const monthlyPrice = z
  .union([text({ max: 30 }), z.number()], { error: requiredOr('Must be an amount like 45.00') })
  .transform(String)
  .transform(readWith(readAmount))
  .refine(
    (cents) => cents === 0 || (cents >= 100 && cents <= 9_999_999),
    'Must be from 1.00 to 99,999.99',
  )
  .transform((cents) => (cents / 100).toFixed(2));

export const everyWeeks = integer(1, 4).refine(
  (weeks) => EVERY_WEEKS.some((each) => each === weeks),
  'Must be 1, 2 or 4',
);

export const planForm = z.object({
  // `GET /api/quote` takes plan keys separated by commas, and a key is made from the name.
  name: text({ max: 80 }).refine((name) => !name.includes(','), 'Cannot contain a comma'),
  tagline: optionalText({ max: 120 }),
  price: monthlyPrice,
  features: z
    .array(text({ min: 0, max: 200 }), { error: requiredOr('Must be a list') })
    .transform((lines) => lines.filter(Boolean))
    .refine((features) => features.length > 0, 'Required')
    .refine((features) => features.length <= 30, 'At most 30 features'),
  pickupsPerWeek: integer(0, 7).optional(),
  everyWeeks: everyWeeks.optional(),
  pickupPrice: blankable(monthlyPrice),
  isOfficeOnly: flag.optional(),
  isPopular: flag.optional(),
  isActive: flag.optional(),
});

export const listPlans = defineEndpoint({
  method: 'GET',
  path: '/api/pricing-plans',
  access: 'visitor',
  summary: "The plans on offer, in the owner's order. With the office's token, all of them",
  response: z.array(plan),
});

export const listAllPlans = defineEndpoint({
  method: 'GET',
  path: '/api/admin/pricing-plans',
  access: 'read-books',
  summary: 'Every plan, also inactive ones',
  response: z.array(plan),
});

export const createPlan = defineEndpoint({
  method: 'POST',
  path: '/api/pricing-plans',
  access: 'prices',
  summary: 'Add a plan',
  body: planForm,
  response: plan,
  status: 201,
});

export const updatePlan = defineEndpoint({
  method: 'PATCH',
  path: '/api/pricing-plans/:id',
  access: 'prices',
  summary: 'Edit a plan. Existing subscriptions keep the name and price that they agreed to',
  params: byId,
  body: planForm.partial(),
  response: plan,
});

export const orderPlans = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/pricing-plans/order',
  access: 'prices',
  summary:
    'Put these plans first, in this order. The others follow, cheapest first and on call last',
  body: z.object({ planIds: z.array(id, { error: requiredOr('Must be a list') }).max(1000) }),
  response: z.array(plan),
  repeatable: true,
});
