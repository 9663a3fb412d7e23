import { review } from '../../contract/reviews/reviews.ts';
import { defineMail } from '../messages/index.ts';

export const newReviewMail = defineMail({
  kind: 'new-review',
  payload: review.pick({ name: true, rating: true, comment: true, location: true }),
  compose: ({ name, rating, comment, location }, { siteUrl }) => ({
    subject: `New review from ${name}: ${rating} out of 5`,
    heading: 'A review is waiting',
    blocks: [
      `${name}${location ? ` (${location})` : ''} gave ${rating} out of 5, and wrote:`,
      { quote: comment },
      { button: 'Approve or delete it', url: `${siteUrl}/admin/reviews` },
    ],
  }),
});
