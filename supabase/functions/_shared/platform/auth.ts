import { AuthClient, type AuthError } from '@supabase/supabase-js';
import { fieldError, RateLimitError, unavailable, type ApiError } from './api-error.ts';
import type { SupabaseConfig } from './config.ts';
import type { RequestContext } from './context.ts';

export type Auth = InstanceType<typeof AuthClient>;

/**
 * A client keeps the session of whoever last signed in through it, so each sign-in takes a new one.
 * Auth counts its own limits by `clientAddress`; without it, all visitors would share one allowance.
 */
export function createAuth(
  config: Pick<SupabaseConfig, 'url' | 'secretKey'>,
  clientAddress?: string,
  send = fetch,
): Auth {
  return new AuthClient({
    url: `${config.url}/auth/v1`,
    headers: {
      apikey: config.secretKey,
      Authorization: `Bearer ${config.secretKey}`,
      ...(clientAddress && { 'Sb-Forwarded-For': clientAddress }),
    },
    fetch: send,
    persistSession: false,
    autoRefreshToken: false,
    detectSessionInUrl: false,
  });
}

/** Auth was busy with another request for the same session, which says nothing against this one. */
export function isConflict(error: AuthError | null): boolean {
  return error?.status === 409;
}

/** `refusal` if Auth turned the credentials down. An outage must never pass for a wrong password. */
export function authFailure(error: AuthError, refusal: ApiError): Error {
  if (error.status === 429) {
    return new RateLimitError('Too many sign-ins just now. Please try again in 5 minutes.', 300);
  }
  if (isConflict(error)) return unavailable();
  return error.status && error.status >= 400 && error.status < 500 ? refusal : error;
}

/** Auth can hold a password against lists of leaked ones, beyond our own rules. */
export function weakPassword(): ApiError {
  const message = 'That password is too easy to guess. Please choose another.';
  return fieldError('newPassword', message, 'weak_password');
}

/** With the user's own token Auth keeps this session, where the admin API would end them all. */
export async function setOwnPassword(
  { config: { supabase }, deadline, token }: RequestContext,
  current: string,
  password: string,
): Promise<void> {
  const response = await deadline.fetchSupabase(`${supabase.url}/auth/v1/user`, {
    method: 'PUT',
    headers: {
      apikey: supabase.publishableKey,
      Authorization: `Bearer ${token}`,
      'Content-Type': 'application/json',
    },
    // A setting of the Supabase project can make Auth demand the current one.
    body: JSON.stringify({ password, current_password: current }),
  });
  await response.body?.cancel();
  if (response.status === 422) throw weakPassword();
  if (response.status >= 500) throw unavailable();
  if (!response.ok) throw new Error(`Auth answered a password change with ${response.status}`);
}
