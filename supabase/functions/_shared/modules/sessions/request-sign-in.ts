import { z } from 'zod';
import type { RequestContext } from '../../platform/context.ts';
import { countUse, overLimit, type Limit } from '../../platform/limits/allowance.ts';
import { sendSecretMail } from '../messages/index.ts';
import { LINK_MINUTES, signInMail, signupToConfirm } from './mails.ts';
import { withoutTelling } from './without-telling.ts';

const BY_MAILBOX: Limit = {
  name: 'sign-in-mail',
  times: 5,
  minutes: 60,
  refusal: 'Too many sign-in emails',
  advice: 'Please use the newest one in your inbox',
};
const BY_CLIENT: Limit = { ...BY_MAILBOX, name: 'sign-in-client', times: 20 };

/** `ann+bins@example.com` is delivered to `ann@example.com`. */
const mailboxOf = (email: string): string => email.replace(/\+.*@/, '@');

function newCode(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return String(random % 10n ** 10n).padStart(10, '0');
}

async function mailLink(
  context: RequestContext,
  email: string,
  isOverLimit: { client: boolean; mailbox: boolean },
): Promise<void> {
  const tokenHash = crypto.randomUUID() + crypto.randomUUID();
  const code = newCode();
  const link = await context.system.call(
    'add_sign_in_link',
    {
      p_email: email,
      p_token: tokenHash,
      p_code: code,
      p_minutes: LINK_MINUTES,
      p_client: context.clientAddress,
      p_client_is_over_limit: isOverLimit.client,
      p_mailbox_is_over_limit: isOverLimit.mailbox,
    },
    z.object(signupToConfirm).nullable(),
  );
  if (!link) return;
  const payload = { tokenHash, code, ...link };
  await sendSecretMail(context, signInMail, { to: email, payload, minutes: LINK_MINUTES });
}

/**
 * The limits count strangers' addresses too, so that a 429 gives no customer away. Past a limit,
 * the database still allows a mail to a customer who holds no link that works.
 */
export async function requestSignInMail(context: RequestContext, email: string): Promise<void> {
  const clientWait = await countUse(context, BY_CLIENT, context.clientAddress);
  const mailboxWait = await countUse(context, BY_MAILBOX, mailboxOf(email));
  const isOverLimit = { client: clientWait > 0, mailbox: mailboxWait > 0 };
  await withoutTelling(context, mailLink(context, email, isOverLimit));
  const waitSeconds = Math.max(clientWait, mailboxWait);
  if (waitSeconds > 0) throw overLimit(BY_MAILBOX, waitSeconds);
}
