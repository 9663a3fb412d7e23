import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { customer, type Customer, type Tokens } from '../../contract/sessions/sessions.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { callerDatabase, nothing } from '../../platform/database.ts';
import { resetAllowance, takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { LINK_MINUTES } from './mails.ts';
import { openSessionOf, tokensFrom } from './tokens.ts';

type CustomerSession = Tokens & { customer: Customer };
type Proof = { token_hash: string } | { email: string; token: string };

const CODES_BY_CLIENT: Limit = {
  name: 'sign-in-code',
  times: 10,
  minutes: LINK_MINUTES,
  refusal: 'Too many wrong codes',
  advice: 'Please open the link in the email instead',
};
// Keeps a code out of reach of someone with many network addresses. No limit ever stops a link.
const CODES_IN_ALL: Limit = { ...CODES_BY_CLIENT, name: 'sign-in-codes', times: 100 };

const knownCustomer = z.object({
  id,
  email: z.string(),
  userId: id.nullable(),
  signupId: id.nullable(),
});
const liveLink = knownCustomer.extend({ linkId: id }).nullable();

async function openSession(
  context: RequestContext,
  { id: customerId, email, userId }: z.infer<typeof knownCustomer>,
): Promise<Tokens> {
  if (userId === null) {
    const { error } = await context.auth().admin.createUser({ email, email_confirm: true });
    if (error && error.code !== 'email_exists') throw error;
  }
  const opened = await openSessionOf(context, email);
  if (opened.userId !== userId) {
    const args = { p_customer_id: customerId, p_user_id: opened.userId };
    await context.system.call('link_customer', args, nothing);
  }
  return opened.tokens;
}

/** Release 0.1.0 mailed Auth's own links and codes, and one may be in an inbox during an upgrade. */
async function spendAuthLink(
  { auth, system }: RequestContext,
  proof: Proof,
  refusal: ApiError,
): Promise<Tokens> {
  const args = 'email' in proof ? { p_email: proof.email } : { p_token: proof.token_hash };
  if (!(await system.call('has_auth_link', args, z.boolean()))) throw refusal;
  const answer = await auth().verifyOtp({ type: 'email', ...proof });
  const tokens = tokensFrom(answer, refusal);
  const known = await system.call(
    'find_customer_for_sign_in',
    { p_email: answer.data.user?.email ?? null },
    knownCustomer.nullable(),
  );
  if (!known) throw refusal;
  await system.call('confirm_signup', { p_id: known.signupId }, nothing);
  return tokens;
}

/** The link is spent last, so that an outage or a request that is cut short does not cost it. */
async function spendLink(
  context: RequestContext,
  proof: Proof,
  refusal: ApiError,
): Promise<Tokens> {
  const { system } = context;
  const args =
    'email' in proof
      ? { p_email: proof.email, p_code: proof.token }
      : { p_token: proof.token_hash };
  const link = await system.call('find_sign_in_link', args, liveLink);
  if (!link) return spendAuthLink(context, proof, refusal);
  const tokens = await openSession(context, link);
  if (!(await system.call('spend_sign_in_link', { p_id: link.linkId }, z.boolean()))) throw refusal;
  return tokens;
}

async function signIn(
  context: RequestContext,
  proof: Proof,
  refusal: ApiError,
): Promise<CustomerSession> {
  const tokens = await spendLink(context, proof, refusal);
  const db = callerDatabase(context.config.supabase, context.deadline, tokens.sessionToken);
  return { ...tokens, customer: await db.call('get_own_customer', {}, customer) };
}

export function signInByLink(context: RequestContext, tokenHash: string): Promise<CustomerSession> {
  const message = 'That link has expired or was already used. Please ask for a new one.';
  const refusal = new ApiError(401, 'invalid_link', message, { tokenHash: message });
  return signIn(context, { token_hash: tokenHash }, refusal);
}

/** Counted before it is tried, so that guesses sent all at once cannot pass the limit. */
export async function signInByCode(
  context: RequestContext,
  email: string,
  code: string,
): Promise<CustomerSession> {
  const who = `${email} ${context.clientAddress}`;
  await takeAllowance(context, CODES_BY_CLIENT, who);
  await takeAllowance(context, CODES_IN_ALL, email);
  const message = 'That code is wrong or has expired. Check the newest email, or ask for another.';
  const refusal = new ApiError(401, 'invalid_code', message, { code: message });
  const session = await signIn(context, { email, token: code }, refusal);
  await resetAllowance(context, CODES_BY_CLIENT, who);
  return session;
}
