import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, done, id, instant, integer, oneOf, optionalText, paging, text } from '../fields.ts';

export const review = z.object({
  id,
  name: z.string(),
  rating: z.int(),
  comment: z.string(),
  location: z.string().nullable(),
  isApproved: z.boolean(),
  createdAt: instant,
});
export type Review = z.infer<typeof review>;

export const reviewForm = z.object({
  name: text({ min: 2, max: 100 }),
  rating: integer(1, 5),
  comment: text({ min: 10, max: 500, multiline: true }),
  location: optionalText({ max: 100 }),
});

export const listReviews = defineEndpoint({
  method: 'GET',
  path: '/api/reviews',
  access: 'visitor',
  summary: 'The newest approved reviews, at most six',
  query: z.object({ status: oneOf(['approved']).optional(), limit: paging.limit }),
  response: z.array(review),
});

export const submitReview = defineEndpoint({
  method: 'POST',
  path: '/api/reviews',
  access: 'visitor',
  summary: 'Write a review, which is published once approved',
  body: reviewForm,
  response: review,
  status: 201,
});

export const listAllReviews = defineEndpoint({
  method: 'GET',
  path: '/api/admin/reviews',
  access: 'website',
  summary: 'Every review, newest first',
  response: z.array(review),
});

export const approveReview = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/reviews/:id',
  access: 'website',
  summary: 'Approve a review',
  params: byId,
  body: z.object({
    isApproved: z.literal(true, 'Must be true. To withdraw an approved review, delete it'),
  }),
  response: review,
});

export const deleteReview = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/reviews/:id',
  access: 'website',
  summary: 'Delete a review for good',
  params: byId,
  response: done,
});
