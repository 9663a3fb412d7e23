import type { VerifyOtpParams } from '@supabase/supabase-js';
import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { customer, type Customer, type Tokens } from '../../contract/sessions/sessions.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { callerDatabase, nothing } from '../../platform/database.ts';
import { resetAllowance, takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { sendSecretMail } from '../messages/index.ts';
import { LINK_MINUTES, signInMail } from './mails.ts';
import { tokensFrom } from './tokens.ts';
import { withoutTelling } from './without-telling.ts';

type CustomerSession = Tokens & { customer: Customer };

const MAILS: Limit = {
  name: 'sign-in-mail',
  times: 5,
  minutes: 60,
  refusal: 'Too many sign-in emails',
};
const CODES: Limit = {
  name: 'sign-in-code',
  times: 5,
  minutes: LINK_MINUTES,
  refusal: 'Too many wrong codes',
};

const knownCustomer = z.object({ id, userId: id.nullable() }).nullable();

async function mailLink(context: RequestContext, email: string): Promise<void> {
  // Auth would create a user for any address at all, so the customer is looked for first.
  const known = await context.system.call(
    'find_customer_for_sign_in',
    { p_email: email },
    knownCustomer,
  );
  if (!known) return;

  const { admin } = context.auth();
  if (known.userId === null) {
    const { error } = await admin.createUser({ email, email_confirm: true });
    if (error && error.code !== 'email_exists') throw error;
  }
  const { data, error } = await admin.generateLink({ type: 'magiclink', email });
  if (error) throw error;
  if (data.user.id !== known.userId) {
    await context.system.call(
      'link_customer',
      { p_customer_id: known.id, p_user_id: data.user.id },
      nothing,
    );
  }
  await sendSecretMail(context, signInMail, {
    to: email,
    payload: { tokenHash: data.properties.hashed_token, code: data.properties.email_otp },
    minutes: LINK_MINUTES,
  });
}

/** The limits count strangers' addresses too, so that a 429 gives no customer away. */
export async function requestSignInMail(context: RequestContext, email: string): Promise<void> {
  await takeAllowance(context, MAILS, email);
  await resetAllowance(context, CODES, email);
  await withoutTelling(context, mailLink(context, email));
}

async function signIn(
  context: RequestContext,
  proof: VerifyOtpParams,
  refusal: ApiError,
): Promise<CustomerSession> {
  const tokens = tokensFrom(await context.auth().verifyOtp(proof), refusal);
  const db = callerDatabase(context.config.supabase, context.deadline, tokens.sessionToken);
  return { ...tokens, customer: await db.call('get_own_customer', {}, customer) };
}

export function signInByLink(context: RequestContext, tokenHash: string): Promise<CustomerSession> {
  const message = 'That link has expired or was already used. Please ask for a new one.';
  const refusal = new ApiError(401, 'invalid_link', message, { tokenHash: message });
  return signIn(context, { type: 'email', token_hash: tokenHash }, refusal);
}

export async function signInByCode(
  context: RequestContext,
  email: string,
  code: string,
): Promise<CustomerSession> {
  await takeAllowance(context, CODES, email);
  const message = 'That code is wrong or has expired. Check the newest email, or ask for another.';
  const refusal = new ApiError(401, 'invalid_code', message, { code: message });
  return signIn(context, { type: 'email', email, token: code }, refusal);
}
