import { newReviewMail, reviewRequestMail } from './mails.ts';

export { reviewEndpoints as endpoints } from './endpoints.ts';
export { askForReviews } from './jobs.ts';

export const mails = [newReviewMail, reviewRequestMail];
