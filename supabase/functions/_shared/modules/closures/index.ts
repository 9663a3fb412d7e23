import { closureMail, closureUndoneMail } from './mails.ts';

export { closureEndpoints as endpoints } from './endpoints.ts';

export const mails = [closureMail, closureUndoneMail];
