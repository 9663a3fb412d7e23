import {
  approveReview,
  listAllReviews,
  submitReview,
} from '../../supabase/functions/_shared/contract/reviews/reviews.ts';
import type { Demo } from './demo.ts';

// Publishing an invented review is unlawful, so each says what it is.
const reviews = [
  {
    location: 'Coral Bay',
    rating: 5,
    comment: 'A sample, not a real review. Approved reviews appear here, newest first.',
  },
  {
    location: 'Cruz Bay',
    rating: 5,
    comment: 'A sample, not a real review. Customers write theirs with the button on this page.',
  },
  {
    location: 'Estate Fish Bay',
    rating: 4,
    comment: 'A sample, not a real review. Nothing is shown until the office has approved it.',
  },
];
const waiting = { rating: 4, comment: 'A sample, not a real review. Approve it or delete it.' };

export async function sampleReviews(demo: Demo): Promise<void> {
  const submit = (review: object): Promise<unknown> =>
    demo.call(submitReview, { body: { name: 'Sample review', ...review } });
  for (const review of reviews) await submit(review);
  for (const { id } of await demo.call(listAllReviews)) {
    await demo.call(approveReview, { params: { id }, body: { isApproved: true } });
  }
  await submit(waiting);
}
