import { z } from 'zod';
import { REVIEW_REQUESTS_A_DAY } from '../../contract/reviews/review-requests.ts';
import { defineJob } from '../../platform/job.ts';

export const askForReviews = defineJob({
  name: 'review-requests',
  run: async ({ system }) => ({
    done: await system.call('ask_for_reviews', { p_limit: REVIEW_REQUESTS_A_DAY }, z.int()),
    more: false,
  }),
});
