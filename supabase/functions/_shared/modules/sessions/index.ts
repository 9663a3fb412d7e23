import { signInMail } from './mails.ts';

export { sessionEndpoints as endpoints } from './endpoints.ts';
export { finishPasswordChange, openStaffSession, withStaffUser } from './staff-sign-in.ts';
export { withoutTelling } from './without-telling.ts';

export const mails = [signInMail];
