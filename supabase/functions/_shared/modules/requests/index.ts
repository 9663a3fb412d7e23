export { requestEndpoints as endpoints } from './endpoints.ts';
export { requestMails as mails } from './mails.ts';
