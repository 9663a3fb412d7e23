import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, flag, integer, text } from '../fields.ts';

/** So that turning it on, or an import, never mails everyone at once. */
export const REVIEW_REQUESTS_A_DAY = 20;

export const reviewSettings = z.object({
  isOn: z.boolean(),
  /** How many pickups a property must have had. */
  afterPickups: z.int(),
  /** Where the mail's button leads. Null is the form on the home page. */
  reviewUrl: z.string().nullable(),
  /** How many people have been asked. */
  asked: z.int(),
});
export type ReviewSettings = z.infer<typeof reviewSettings>;

const webAddress = text({ max: 490 })
  .transform((typed) => `https://${typed.replace(/^https?:\/\//i, '')}`)
  .refine(
    (url) => /^https:\/\/[\w-]+(\.[\w-]+)+([/?#]\S*)?$/.test(url),
    'Must be a web address, such as https://g.page/r/example/review',
  );

export const getReviewSettings = defineEndpoint({
  method: 'GET',
  path: '/api/admin/review-requests',
  access: 'website',
  summary: 'Whether and when customers are asked for a review',
  response: reviewSettings,
});

export const setReviewSettings = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/review-requests',
  access: 'website',
  summary: `Ask each customer for a review once, ${REVIEW_REQUESTS_A_DAY} a day at most, or stop asking`,
  body: z.object({ isOn: flag, afterPickups: integer(1, 52), reviewUrl: blankable(webAddress) }),
  response: reviewSettings,
  repeatable: true,
});
