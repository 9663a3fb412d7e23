import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { business } from '../../contract/site/site.ts';
import type { Context } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import type { Delivery, Message } from '../../platform/mailer.ts';
import { pause } from '../../platform/pause.ts';
import type { Mail, Sender } from './define-mail.ts';
import { htmlLayout } from './html-layout.ts';
import { textLayout } from './text-layout.ts';

export const queuedMail = z.object({ id, kind: z.string(), to: z.string(), payload: z.unknown() });
export type QueuedMail = z.infer<typeof queuedMail>;

export interface Attempt {
  id: string;
  outcome: Delivery['outcome'];
  subject?: string;
  error?: string;
}

const LONGEST_WAIT_SECONDS = 2;

export async function readSender({ system, config }: Context): Promise<Sender> {
  return {
    business: await system.call('get_site', {}, business),
    siteUrl: config.siteUrl,
    takesCards: Boolean(config.stripe),
  };
}

async function write(mail: Mail | undefined, queued: QueuedMail, sender: Sender): Promise<Message> {
  if (!mail) throw new Error(`No mail is defined for the kind ${queued.kind}`);
  const content = mail.compose(mail.payload.parse(queued.payload), sender);
  return {
    to: queued.to,
    replyTo: sender.business.email,
    subject: content.subject.replace(/\s+/g, ' '),
    text: textLayout(content, sender),
    html: await htmlLayout(content, sender),
    headers: content.unsubscribe && {
      'List-Unsubscribe': `<${content.unsubscribe.postUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

/** If the provider's rate limit asks for a short wait, waits and tries once more. */
async function send({ mailer }: Context, message: Message, key: string): Promise<Delivery> {
  const delivery = await mailer.send(message, key);
  if (delivery.outcome !== 'deferred' || delivery.waitSeconds > LONGEST_WAIT_SECONDS) {
    return delivery;
  }
  await pause(delivery.waitSeconds * 1000);
  return mailer.send(message, key);
}

/** The row's id is the idempotency key, so a repeat after a lost answer sends nothing. */
export async function deliver(
  context: Context,
  mail: Mail | undefined,
  queued: QueuedMail,
  sender: Sender,
): Promise<Attempt> {
  try {
    const message = await write(mail, queued, sender);
    const delivery = await send(context, message, queued.id);
    context.log.info('mail', { mailId: queued.id, kind: queued.kind, outcome: delivery.outcome });
    const error = delivery.outcome === 'sent' ? undefined : delivery.error;
    return { id: queued.id, outcome: delivery.outcome, subject: message.subject, error };
  } catch (error) {
    context.log.error('mail_not_written', error, { mailId: queued.id, kind: queued.kind });
    return { id: queued.id, outcome: 'refused', error: 'The mail could not be written.' };
  }
}

export async function recordAttempts({ system }: Context, attempts: Attempt[]): Promise<void> {
  const rows = attempts.map((attempt) => ({ ...attempt }));
  await system.call('record_mail_attempts', { p_attempts: rows }, nothing);
}
