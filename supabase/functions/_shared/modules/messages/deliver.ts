import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import type { Answer, Message } from '../../platform/mailer.ts';
import { pause } from '../../platform/pause.ts';
import { recordAttempts, unwritten, type Attempt } from './attempts.ts';
import { composer, queuedNotice, type QueuedNotice } from './compose.ts';
import type { Mail, MailContent, Sender } from './define-mail.ts';
import { htmlLayout } from './html-layout.ts';
import { textLayout } from './text-layout.ts';

/** The key is the idempotency key, so a repeat after a lost answer sends nothing. */
export const mailBatch = z.object({ key: id, mails: z.array(queuedNotice) });
type Batch = z.infer<typeof mailBatch>;

const LONGEST_WAIT_SECONDS = 2;
const MOST_WAITS = 3;

async function write(queued: QueuedNotice, content: MailContent, sender: Sender): Promise<Message> {
  return {
    id: queued.id,
    fromName: sender.business.businessName,
    to: queued.to,
    replyTo: sender.business.email,
    subject: content.subject,
    text: textLayout(content, sender),
    html: await htmlLayout(content, sender),
    headers: content.unsubscribe && {
      'List-Unsubscribe': `<${content.unsubscribe.postUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

/** Sits out the short waits that the provider's rate limit asks for. */
async function send(context: Context, messages: Message[], key: string): Promise<Answer> {
  const alone = messages.find((message) => message.id === key);
  for (let waits = 0; ; waits += 1) {
    const answer = await (alone
      ? context.mailer.send(alone, key)
      : context.mailer.sendBatch(messages, key));
    const wait = answer.delivery.outcome === 'deferred' ? answer.delivery.waitSeconds : Infinity;
    if (wait > LONGEST_WAIT_SECONDS || waits === MOST_WAITS) return answer;
    await pause(wait * 1000);
  }
}

function attemptAt({ id: mailId, subject }: Message, index: number, answer: Answer): Attempt {
  const refusal = answer.refusals.find((each) => each.index === index);
  const { delivery } = answer;
  if (refusal) return { id: mailId, subject, outcome: 'refused', error: refusal.message };
  const error = delivery.outcome === 'sent' ? undefined : delivery.error;
  return { id: mailId, subject, outcome: delivery.outcome, error };
}

/** Writes a batch, hands it to the provider in one call, and records what became of each mail. */
export async function deliver(
  context: Context,
  mails: readonly Mail[],
  batch: Batch,
  sender: Sender,
): Promise<{ attempts: Attempt[]; restSeconds: number }> {
  const compose = composer(mails, sender, context);
  const messages: Message[] = [];
  const attempts: Attempt[] = [];
  for (const queued of batch.mails) {
    const content = compose(queued);
    if (content) messages.push(await write(queued, content, sender));
    else attempts.push(unwritten(queued.id));
  }

  const answer = messages.length > 0 ? await send(context, messages, batch.key) : undefined;
  if (answer) {
    attempts.push(...messages.map((message, index) => attemptAt(message, index, answer)));
    const { outcome } = answer.delivery;
    context.log.info('mail', { key: batch.key, count: messages.length, outcome });
  }
  await recordAttempts(context, attempts);
  return { attempts, restSeconds: answer?.restSeconds ?? 0 };
}
