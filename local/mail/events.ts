import { createHash, createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { takeMailEvent } from '../../supabase/functions/_shared/contract/messages/webhooks.ts';
import type { ReceivedMail } from './mailbox.ts';

export const mailEvent = z.object({
  to: z.string(),
  type: z.enum(['delivered', 'bounced', 'complained']),
  /** A bounce for now, as from a full mailbox. */
  isTransient: z.boolean().default(false),
  /** The same id again is the same event, sent twice. */
  id: z.string().optional(),
});
type MailEvent = Omit<z.input<typeof mailEvent>, 'to'>;

export interface MailEvents {
  secret: string;
  report: (mail: ReceivedMail, event: MailEvent) => Promise<void>;
  /** As at Resend, mail to bounced@resend.dev bounces, and so on. A +label may follow. */
  reportTestAddress: (mail: ReceivedMail) => Promise<void>;
}

const keyOf = (apiKey: string): Buffer => createHash('sha256').update(apiKey).digest();

export const signingSecret = (apiKey: string): string =>
  `whsec_${keyOf(apiKey).toString('base64')}`;

/** Resend's webhook, posted to the site and signed as Svix signs. */
export function createMailEvents(siteUrl: string, apiKey: string): MailEvents {
  const key = keyOf(apiKey);

  async function report(mail: ReceivedMail, event: MailEvent): Promise<void> {
    const { type, isTransient, id = `msg_${randomUUID()}` } = event;
    const bounce = isTransient
      ? { type: 'Transient', subType: 'MailboxFull', message: 'The mailbox is full.' }
      : { type: 'Permanent', subType: 'General', message: 'There is no such mailbox.' };
    const { from, subject, tags } = mail;
    const data = { email_id: mail.id, from, to: [mail.to], subject, tags };
    const body = JSON.stringify({
      type: `email.${type}`,
      created_at: new Date().toISOString(),
      data: type === 'bounced' ? { ...data, bounce } : data,
    });
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = createHmac('sha256', key)
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64');
    const headers = {
      'svix-id': id,
      'svix-timestamp': timestamp,
      'svix-signature': `v1,${signature}`,
    };
    const response = await fetch(siteUrl + takeMailEvent.path, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(`The webhook answered: ${await response.text()}`);
  }

  return {
    secret: signingSecret(apiKey),
    report,
    async reportTestAddress(mail) {
      const type = mailEvent.shape.type.safeParse(/^(\w+)(\+.*)?@resend\.dev$/.exec(mail.to)?.[1]);
      if (type.data) await report(mail, { type: type.data });
    },
  };
}
