import { closureEndpoints } from './endpoints.ts';
import { closureMail, closureUndoneMail } from './mails.ts';
import { stormEndpoints } from './storms/endpoints.ts';
import { stormMails } from './storms/mails.ts';

export { postStormCredits } from './storms/credits.ts';

export const endpoints = [...closureEndpoints, ...stormEndpoints];
export const mails = [closureMail, closureUndoneMail, ...stormMails];
