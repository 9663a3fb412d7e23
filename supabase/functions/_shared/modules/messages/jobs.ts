import { z } from 'zod';
import type { Context } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/job.ts';
import type { Mail, Sender } from './define-mail.ts';
import {
  deliver,
  queuedMail,
  readSender,
  recordAttempts,
  type Attempt,
  type QueuedMail,
} from './deliver.ts';

const CLAIM = 20;
// For the function's processor time, and its deadline.
const MOST_PER_RUN = 100;
const SEND_FOR_MS = 15_000;
const claimedMail = z.array(queuedMail);

const providerIsUp = ({ outcome }: Attempt): boolean => outcome === 'sent' || outcome === 'refused';

/**
 * Sends one mail at a time. Once the provider fails or asks for a long wait, or time is short, the rest return to the
 * outbox untried.
 */
async function deliverInTurn(
  context: Context,
  mails: readonly Mail[],
  claimed: QueuedMail[],
  sender: Sender,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const queued of claimed) {
    const mail = mails.find(({ kind }) => kind === queued.kind);
    attempts.push(
      attempts.every(providerIsUp) && !context.deadline.isNear()
        ? await deliver(context, mail, queued, sender)
        : { id: queued.id, outcome: 'deferred' },
    );
  }
  return attempts;
}

export function sendQueuedMail(mails: readonly Mail[]): Job {
  return defineJob({
    name: 'mail',
    async run(context) {
      const stopAt = performance.now() + SEND_FOR_MS;
      let sender: Sender | undefined;
      let done = 0;
      while (done < MOST_PER_RUN && performance.now() < stopAt) {
        const claimed = await context.system.call('claim_mail', { p_limit: CLAIM }, claimedMail);
        if (claimed.length === 0) return { done, more: false };
        sender ??= await readSender(context);
        const attempts = await deliverInTurn(context, mails, claimed, sender);
        await recordAttempts(context, attempts);
        done += attempts.filter(providerIsUp).length;
        if (claimed.length < CLAIM || !attempts.every(providerIsUp)) return { done, more: false };
      }
      return { done, more: true };
    },
  });
}
