import { id } from '../../contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import type { Mail } from './define-mail.ts';
import { deliver, readSender, recordAttempts } from './deliver.ts';

/** For mail that holds a link to sign in with: sent at once, and retried only while the link lives. */
export async function sendSecretMail<Payload extends Record<string, string>>(
  context: Context,
  mail: Mail<Payload>,
  { to, payload, minutes }: { to: string; payload: Payload; minutes: number },
): Promise<void> {
  const [mailId, sender] = await Promise.all([
    context.system.call(
      'queue_secret_mail',
      { p_kind: mail.kind, p_recipient: to, p_payload: payload, p_minutes: minutes },
      id,
    ),
    readSender(context),
  ]);
  const attempt = await deliver(
    context,
    mail,
    { id: mailId, kind: mail.kind, to, payload },
    sender,
  );
  await recordAttempts(context, [attempt]);
}
