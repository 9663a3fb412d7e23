import { newReviewMail } from './mails.ts';

export { reviewEndpoints as endpoints } from './endpoints.ts';

export const mails = [newReviewMail];
