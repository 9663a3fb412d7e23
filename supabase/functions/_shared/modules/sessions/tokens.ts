import type { AuthResponse } from '@supabase/supabase-js';
import type { Tokens } from '../../contract/sessions/sessions.ts';
import { sessionEnded, unavailable, type ApiError } from '../../platform/api-error.ts';
import { authFailure, isConflict } from '../../platform/auth.ts';
import type { RequestContext } from '../../platform/context.ts';
import { pause } from '../../platform/pause.ts';

const CONFLICT_PAUSE_MS = 500;

/** The tokens from a call to Auth, or `refusal` thrown if it turned the credentials down. */
export function tokensFrom({ data, error }: AuthResponse, refusal: ApiError): Tokens {
  if (error) throw authFailure(error, refusal);
  if (!data.session) throw refusal;
  return { sessionToken: data.session.access_token, refreshToken: data.session.refresh_token };
}

/** For someone whom we have proved. Auth opens a session only for a link of its own, so one is made and used at once. */
export async function openSessionOf(
  { auth }: RequestContext,
  email: string,
): Promise<{ userId: string; tokens: Tokens }> {
  const { data, error } = await auth().admin.generateLink({ type: 'magiclink', email });
  if (error) throw error;
  const proof = { type: 'email', token_hash: data.properties.hashed_token } as const;
  return { userId: data.user.id, tokens: tokensFrom(await auth().verifyOtp(proof), unavailable()) };
}

/** Of two refreshes at once, Auth can refuse one. Asked again, it gives it the other's new token. */
export async function refreshTokens(
  { auth }: RequestContext,
  refreshToken: string,
): Promise<Tokens> {
  let answer = await auth().refreshSession({ refresh_token: refreshToken });
  if (isConflict(answer.error)) {
    await pause(CONFLICT_PAUSE_MS);
    answer = await auth().refreshSession({ refresh_token: refreshToken });
  }
  return tokensFrom(answer, sessionEnded());
}
