import { id } from '../../contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { readSender } from './compose.ts';
import type { Mail } from './define-mail.ts';
import { deliver } from './deliver.ts';

/**
 * For mail that someone is waiting for, as one with a link to sign in: sent at once, and retried
 * only while the link lives. Gives why it has not left, or null.
 */
export async function sendSecretMail<Payload extends Record<string, string | null | undefined>>(
  context: Context,
  mail: Mail<Payload>,
  { to, payload, minutes }: { to: string; payload: NoInfer<Payload>; minutes: number },
): Promise<string | null> {
  const [key, sender] = await Promise.all([
    context.system.call(
      'queue_secret_mail',
      { p_kind: mail.kind, p_recipient: to, p_payload: payload, p_minutes: minutes },
      id,
    ),
    readSender(context),
  ]);
  const batch = { key, mails: [{ id: key, kind: mail.kind, to, payload }] };
  const { attempts } = await deliver(context, [mail], batch, sender);
  return attempts[0]?.error ?? null;
}
