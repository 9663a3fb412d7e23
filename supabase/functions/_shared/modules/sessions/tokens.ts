import type { AuthResponse } from '@supabase/supabase-js';
import type { Tokens } from '../../contract/sessions/sessions.ts';
import type { ApiError } from '../../platform/api-error.ts';
import { authFailure } from '../../platform/auth.ts';

/** The tokens from a call to Auth, or `refusal` thrown if it turned the credentials down. */
export function tokensFrom({ data, error }: AuthResponse, refusal: ApiError): Tokens {
  if (error) throw authFailure(error, refusal);
  if (!data.session) throw refusal;
  return { sessionToken: data.session.access_token, refreshToken: data.session.refresh_token };
}
