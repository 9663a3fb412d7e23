import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { review } from '../../contract/reviews/reviews.ts';
import { defineMail, stopNewsUrls } from '../messages/index.ts';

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

export const reviewRequestMail = defineMail({
  kind: 'review-request',
  payload: z.object({ firstName: z.string(), url: z.string().nullable(), token: id }),
  compose: ({ firstName, url, token }, { business, siteUrl }) => ({
    subject: `How is ${business.businessName} doing?`,
    heading: 'How are we doing?',
    blocks: [
      `Hello ${firstName}, we have been collecting from you for a little while now. Would you tell your neighbors how it has gone? Good or bad, we would like to hear it.`,
      { button: 'Write a review', url: url ?? `${siteUrl}/?review#reviews` },
      { smallPrint: 'We ask every customer, and only this once.' },
    ],
    unsubscribe: stopNewsUrls(siteUrl, token),
  }),
});
