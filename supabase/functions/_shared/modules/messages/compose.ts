import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { business } from '../../contract/site/site.ts';
import { oneSegment } from '../../domain/one-segment.ts';
import type { Context } from '../../platform/context.ts';
import type { Mail, MailContent, Sender } from './define-mail.ts';

export const queuedNotice = z.object({
  id,
  kind: z.string(),
  to: z.string(),
  payload: z.unknown(),
});
export type QueuedNotice = z.infer<typeof queuedNotice>;

export function senderOf(site: Sender['business'], { config }: Context): Sender {
  return { business: site, siteUrl: config.siteUrl, takesCards: Boolean(config.stripe) };
}

export async function readSender(context: Context): Promise<Sender> {
  return senderOf(await context.system.call('get_site', {}, business), context);
}

export type Compose = (notice: Omit<QueuedNotice, 'to'>) => MailContent | undefined;

/** A notice that cannot be written is logged, and does not hold up the others. */
export function composer(mails: readonly Mail[], sender: Sender, { log }: Context): Compose {
  return ({ id: mailId, kind, payload }) => {
    try {
      const mail = mails.find((each) => each.kind === kind);
      if (!mail) throw new Error(`No mail is defined for the kind ${kind}`);
      const content = mail.compose(mail.payload.parse(payload), sender);
      return { ...content, subject: content.subject.replace(/\s+/g, ' ') };
    } catch (error) {
      log.error('mail_not_written', error, { mailId, kind });
      return undefined;
    }
  };
}

/** A text from someone's own phone cannot be stopped by a reply, and does not say so. */
export function textOf(
  { brief, briefUrl, subject }: MailContent,
  sender: Sender,
  { canStop = true } = {},
): string {
  const words = brief ?? `${subject}. Questions? Call ${sender.business.primaryPhone}.`;
  return oneSegment(sender.business.businessName, words, { link: briefUrl, canStop });
}
