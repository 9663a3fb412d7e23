import { DONE } from '../../contract/fields.ts';
import {
  getReviewSettings,
  reviewSettings,
  setReviewSettings,
} from '../../contract/reviews/review-requests.ts';
import {
  approveReview,
  deleteReview,
  listAllReviews,
  listReviews,
  review,
  submitReview,
} from '../../contract/reviews/reviews.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';

const REVIEWS: Limit = { name: 'review', times: 10, minutes: 60, refusal: 'Too many reviews' };

export const reviewEndpoints = [
  handle(listReviews, ({ query }, { db }) =>
    db.call('list_reviews', { p_limit: query.limit }, listReviews.response),
  ),

  handle(submitReview, async ({ body }, context) => {
    await takeAllowance(context, REVIEWS, context.clientAddress);
    return context.system.call(
      'submit_review',
      {
        p_name: body.name,
        p_rating: body.rating,
        p_comment: body.comment,
        p_location: body.location,
      },
      review,
    );
  }),

  handle(listAllReviews, (_, { db }) => db.call('list_all_reviews', {}, listAllReviews.response)),

  handle(approveReview, ({ params }, { db }) =>
    db.call('approve_review', { p_id: params.id }, review),
  ),

  handle(deleteReview, async ({ params }, { db }) => {
    await db.call('delete_review', { p_id: params.id }, nothing);
    return DONE;
  }),

  handle(getReviewSettings, (_, { db }) => db.call('get_review_settings', {}, reviewSettings)),

  handle(setReviewSettings, ({ body: { isOn, afterPickups, reviewUrl = null } }, { db }) =>
    db.call(
      'set_review_settings',
      { p_is_on: isOn, p_after_pickups: afterPickups, p_url: reviewUrl },
      reviewSettings,
    ),
  ),
];
