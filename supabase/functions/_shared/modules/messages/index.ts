import type { Handler } from '../../platform/http/handle.ts';
import { callEndpoints } from './call-endpoints.ts';
import type { Mail } from './define-mail.ts';
import { mailEndpoints } from './endpoints.ts';
import { mailingEndpoints } from './mailing-endpoints.ts';
import { waysEndpoints } from './ways-endpoints.ts';
import { webhookEndpoints } from './webhook-endpoints.ts';

export { defineMail, type Block, type Mail, type Sender } from './define-mail.ts';
export { sendDueMailings, sendQueuedMail } from './jobs.ts';
export { messageMails as mails, stopNewsUrls } from './mails.ts';
export { sendSecretMail } from './send-secret-mail.ts';
export { sendQueuedTexts } from './text-job.ts';

/** The call list puts every subject's notices into words. */
export function endpointsFor(mails: readonly Mail[]): Handler[] {
  return [
    mailEndpoints,
    callEndpoints(mails),
    mailingEndpoints,
    waysEndpoints,
    webhookEndpoints,
  ].flat();
}
