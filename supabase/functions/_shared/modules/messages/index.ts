export { defineMail, type Block, type Mail, type Sender } from './define-mail.ts';
export { mailEndpoints as endpoints } from './endpoints.ts';
export { sendQueuedMail } from './jobs.ts';
export { sendSecretMail } from './send-secret-mail.ts';
