import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { staffUser, type StaffUser, type Tokens } from '../../contract/sessions/sessions.ts';
import { ApiError } from '../../platform/api-error.ts';
import { weakPassword } from '../../platform/auth.ts';
import type { Context, RequestContext } from '../../platform/context.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { sendSecretMail, type Mail } from '../messages/index.ts';
import {
  INVITATION_DAYS,
  passwordResetMail,
  RESET_MINUTES,
  staffInvitationMail,
  type passwordLink,
} from './password-mails.ts';
import { finishPasswordChange, openStaffSession, withStaffUser } from './staff-sign-in.ts';
import { withoutTelling } from './without-telling.ts';

const RESETS: Limit = {
  name: 'password-reset',
  times: 5,
  minutes: 60,
  refusal: 'Too many reset emails',
};

// The token is our own, because Auth has one lifetime for all its links, and that is 15 minutes.
async function mailLink(
  context: Context,
  mail: Mail<z.infer<typeof passwordLink>>,
  staffId: string,
  minutes: number,
): Promise<string | null> {
  const token = crypto.randomUUID() + crypto.randomUUID();
  const { email, name, username } = await context.system.call(
    'add_password_link',
    { p_staff_id: staffId, p_token: token, p_minutes: minutes },
    staffUser,
  );
  return sendSecretMail(context, mail, { to: email, payload: { token, name, username }, minutes });
}

/** Gives why the mail has not left, or null. */
export function mailInvitation(context: Context, staffId: string): Promise<string | null> {
  return mailLink(context, staffInvitationMail, staffId, INVITATION_DAYS * 24 * 60);
}

async function mailResetLinks(context: Context, username: string): Promise<void> {
  const ids = await context.system.call(
    'find_staff_for_reset',
    { p_username: username },
    z.array(id),
  );
  for (const staffId of ids) await mailLink(context, passwordResetMail, staffId, RESET_MINUTES);
}

export async function requestReset(context: Context, username: string): Promise<void> {
  await takeAllowance(context, RESETS, username);
  await withoutTelling(context, mailResetLinks(context, username));
}

/** The link is spent last, so that a password which Auth refuses does not cost it. */
export async function spendPasswordLink(
  context: RequestContext,
  token: string,
  password: string,
): Promise<Tokens & { user: StaffUser }> {
  const message = 'That link has expired or was already used. Please ask for a new one.';
  const refusal = new ApiError(401, 'invalid_link', message, { token: message });
  const staffId = await context.system.call(
    'find_password_link',
    { p_token: token },
    id.nullable(),
  );
  if (!staffId) throw refusal;

  const { error } = await context.auth().admin.updateUserById(staffId, { password });
  if (error) throw error.status === 422 ? weakPassword() : error;
  const tokens = await openStaffSession(context, staffId, password, refusal);
  await finishPasswordChange(context, staffId, tokens.sessionToken);
  return withStaffUser(context, tokens);
}
