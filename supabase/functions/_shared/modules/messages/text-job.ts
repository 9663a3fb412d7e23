import { z } from 'zod';
import { urlOf } from '../../contract/endpoint-url.ts';
import { takeTextStatus } from '../../contract/messages/webhooks.ts';
import type { TwilioConfig } from '../../platform/config.ts';
import type { Context } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/job.ts';
import { sendText } from '../../platform/twilio.ts';
import { isSettled, recordAttempts, unwritten, type Attempt } from './attempts.ts';
import { composer, queuedNotice, readSender, textOf } from './compose.ts';
import type { Mail, Sender } from './define-mail.ts';

// Those in flight when a run is cut short end up on the call list, so they are few.
const AT_ONCE = 10;
const MOST_PER_RUN = 200;
const SEND_FOR_MS = 15_000;

const claimedTexts = z.array(queuedNotice.extend({ goodForSeconds: z.number() }));

export function callbackUrl(siteUrl: string, id: string): string {
  return siteUrl + urlOf(takeTextStatus, { params: { id } });
}

function sendAll(
  context: Context,
  twilio: TwilioConfig,
  claimed: z.infer<typeof claimedTexts>,
  { mails, sender }: { mails: readonly Mail[]; sender: Sender },
): Promise<Attempt[]> {
  const compose = composer(mails, sender, context);
  return Promise.all(
    claimed.map(async ({ goodForSeconds, to, ...notice }) => {
      const { id, kind } = notice;
      const content = compose(notice);
      if (!content) return unwritten(id);
      const body = textOf(content, sender);
      const text = { to, body, goodForSeconds, callbackUrl: callbackUrl(sender.siteUrl, id) };
      const delivery = await sendText(twilio, text, context.deadline.fetchProvider);
      context.log.info('text', { mailId: id, kind, outcome: delivery.outcome });
      return { id, subject: content.subject, ...delivery };
    }),
  );
}

export function sendQueuedTexts(mails: readonly Mail[]): Job {
  return defineJob({
    name: 'texts',
    async run(context) {
      const { twilio } = context.config;
      const args = { p_limit: AT_ONCE, p_has_provider: Boolean(twilio) };
      const stopAt = performance.now() + SEND_FOR_MS;
      let sender: Sender | undefined;
      let done = 0;
      while (done < MOST_PER_RUN && performance.now() < stopAt) {
        const claimed = await context.system.call('claim_texts', args, claimedTexts);
        if (!twilio || claimed.length === 0) return { done, more: false };
        sender ??= await readSender(context);
        const attempts = await sendAll(context, twilio, claimed, { mails, sender });
        await recordAttempts(context, attempts);
        done += attempts.filter(isSettled).length;
        if (!attempts.some(isSettled)) return { done, more: false };
      }
      return { done, more: true };
    },
  });
}
