import { id } from '../../contract/fields.ts';
import { staffUser, type StaffUser, type Tokens } from '../../contract/sessions/sessions.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import { setOwnPassword } from '../../platform/auth.ts';
import type { RequestContext } from '../../platform/context.ts';
import { callerDatabase, nothing, systemDatabase } from '../../platform/database.ts';
import { resetAllowance, takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { tokensFrom } from './tokens.ts';

const LOGINS: Limit = {
  name: 'staff-login',
  times: 10,
  minutes: 15,
  refusal: 'Too many failed logins',
};

/** The random address under which Auth knows a staff member. */
export async function authEmailOf({ auth }: RequestContext, staffId: string): Promise<string> {
  const { data, error } = await auth().admin.getUserById(staffId);
  if (error) throw error;
  return data.user.email ?? '';
}

export async function openStaffSession(
  context: RequestContext,
  staffId: string,
  password: string,
  refusal: ApiError,
): Promise<Tokens> {
  const email = await authEmailOf(context, staffId);
  return tokensFrom(await context.auth().signInWithPassword({ email, password }), refusal);
}

export async function withStaffUser(
  { config, deadline }: RequestContext,
  tokens: Tokens,
): Promise<Tokens & { user: StaffUser }> {
  const db = callerDatabase(config.supabase, deadline, tokens.sessionToken);
  return { ...tokens, user: await db.call('get_own_staff', {}, staffUser) };
}

/** Ends every session but the token's own, and voids any link to reset the password. */
export async function finishPasswordChange(
  { auth, config, deadline }: RequestContext,
  staffId: string,
  token: string,
): Promise<void> {
  const { error } = await auth().admin.signOut(token, 'others');
  if (error) throw error;
  const asStaff = systemDatabase(config.supabase, deadline, staffId);
  await asStaff.call('note_password_change', { p_staff_id: staffId }, nothing);
}

/** Counted before it is tried, so that guesses sent all at once cannot pass the limit. */
async function tryPassword(
  context: RequestContext,
  username: string,
  password: string,
  refusal: ApiError,
): Promise<Tokens> {
  const who = `${username} ${context.clientAddress}`;
  await takeAllowance(context, LOGINS, who);
  const staffId = await context.system.call(
    'find_staff_for_sign_in',
    { p_username: username },
    id.nullable(),
  );
  if (!staffId) throw refusal;
  const tokens = await openStaffSession(context, staffId, password, refusal);
  await resetAllowance(context, LOGINS, who);
  return tokens;
}

export async function signInStaff(
  context: RequestContext,
  username: string,
  password: string,
): Promise<Tokens & { user: StaffUser }> {
  const refusal = new ApiError(401, 'invalid_credentials', 'Invalid username or password');
  return withStaffUser(context, await tryPassword(context, username, password, refusal));
}

export async function changeOwnPassword(
  context: RequestContext,
  current: string,
  password: string,
): Promise<void> {
  const staff = await context.db.call('get_own_staff', {}, staffUser);
  const refusal = fieldError('currentPassword', 'Current password is incorrect', 'wrong_password');
  await tryPassword(context, staff.username, current, refusal);
  await setOwnPassword(context, current, password);
  await finishPasswordChange(context, staff.id, context.token);
}
