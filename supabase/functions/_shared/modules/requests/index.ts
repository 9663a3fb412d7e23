import { requestEndpoints } from './endpoints.ts';
import { onCallEndpoints } from './on-call.ts';

export { requestMails as mails } from './mails.ts';

export const endpoints = [...requestEndpoints, ...onCallEndpoints];
