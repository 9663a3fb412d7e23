import { reminderMail } from './mails.ts';

export { reminderEndpoints as endpoints } from './endpoints.ts';
export { queueReminders } from './jobs.ts';

export const mails = [reminderMail];
