import { z } from 'zod';
import { nothing } from '../../platform/database.ts';
import { defineJob, type Job } from '../../platform/job.ts';
import { LARGEST_BATCH } from '../../platform/mailer.ts';
import { pause } from '../../platform/pause.ts';
import { isSettled } from './attempts.ts';
import { readSender } from './compose.ts';
import type { Mail, Sender } from './define-mail.ts';
import { deliver, mailBatch } from './deliver.ts';

// For the function's processor time, and its deadline.
const MOST_PER_RUN = 500;
const SEND_FOR_MS = 15_000;

export const sendDueMailings = defineJob({
  name: 'mailings',
  async run({ system }) {
    const sentOne = await system.call('send_due_mailing', {}, z.boolean());
    return { done: Number(sentOne), more: sentOne };
  },
});

export function sendQueuedMail(mails: readonly Mail[]): Job {
  return defineJob({
    name: 'mail',
    async run(context) {
      const { system } = context;
      const stopAt = performance.now() + SEND_FOR_MS;
      let sender: Sender | undefined;
      let restUntil = 0;
      let done = 0;
      while (done < MOST_PER_RUN && performance.now() < stopAt) {
        const limit = { p_limit: LARGEST_BATCH };
        const batch = await system.call('claim_mail', limit, mailBatch.nullable());
        if (!batch) return { done, more: false };
        sender ??= await readSender(context);
        await pause(Math.max(0, restUntil - performance.now()));
        const { attempts, restSeconds } = await deliver(context, mails, batch, sender);
        restUntil = performance.now() + restSeconds * 1000;
        done += attempts.filter(isSettled).length;
        if (!attempts.every(isSettled)) {
          await system.call('pass_on_urgent_mail', {}, nothing);
          // While some mail is getting through, the schedule is asked to come back soon.
          return { done, more: done > 0 };
        }
      }
      return { done, more: true };
    },
  });
}
