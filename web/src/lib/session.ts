import {
  customer,
  logout,
  refreshSession,
  staffUser,
  tokens as tokensSchema,
  type Tokens,
} from '@contract/sessions/sessions.ts';
import type { z } from 'zod';
import { ApiError, hasStatus } from './api-error.ts';
import { exclusively } from './exclusively.ts';
import { request } from './request.ts';
import { stored } from './stored.ts';

export interface Session<Person> {
  /** Who is signed in, or null. */
  person: () => Person | null;
  subscribe: (listener: () => void) => () => void;
  start: (person: Person, tokens: Tokens) => void;
  /** Runs `attempt` with the token, and once more with a new one if that had expired. */
  authorise: <Result>(attempt: (token: string) => Promise<Result>) => Promise<Result>;
  /** Forgets the session here at once, then ends it at the server if that can be reached. */
  signOut: () => Promise<void>;
  /** The server ended the last session, rather than its owner signing out. */
  wasEnded: () => boolean;
}

function noToken(): ApiError {
  const body = JSON.stringify({ message: 'No authentication token', code: 'signed_out' });
  return new ApiError({ status: 401, statusText: '' }, body);
}

function trade({ refreshToken }: Tokens): Promise<Tokens> {
  return request(refreshSession, { body: { refreshToken } });
}

function createSession<Person>(
  keys: { person: string; tokens: string },
  schema: z.ZodType<Person>,
): Session<Person> {
  const person = stored(keys.person, schema);
  const tokens = stored(keys.tokens, tokensSchema);
  let ended = false;

  function forget(): void {
    tokens.write(null);
    person.write(null);
  }

  // A refresh token is good once, so whoever waited for the lock takes the tokens of whoever held it.
  function renew(expired: Tokens): Promise<Tokens> {
    const unchanged = (): boolean => tokens.read()?.sessionToken === expired.sessionToken;
    return exclusively(keys.tokens, async () => {
      try {
        const renewed = unchanged() ? await trade(expired) : null;
        if (renewed && unchanged()) tokens.write(renewed);
      } catch (error) {
        if (!hasStatus(error, 401)) throw error;
        if (unchanged()) {
          ended = true;
          forget();
        }
      }
      const current = tokens.read();
      if (!current) throw noToken();
      return current;
    });
  }

  return {
    person: () => tokens.read() && person.read(),
    subscribe: person.subscribe,
    wasEnded: () => ended,
    start(who, { sessionToken, refreshToken }) {
      ended = false;
      tokens.write({ sessionToken, refreshToken });
      person.write(who);
    },
    async authorise(attempt) {
      const held = tokens.read();
      if (!held) throw noToken();
      try {
        return await attempt(held.sessionToken);
      } catch (error) {
        if (!hasStatus(error, 401)) throw error;
        return attempt((await renew(held)).sessionToken);
      }
    },
    async signOut() {
      const held = tokens.read();
      forget();
      if (!held) return;
      await request(logout, {}, held.sessionToken)
        .catch(async () => request(logout, {}, (await trade(held)).sessionToken))
        .catch(() => undefined);
    },
  };
}

export const customerSession = createSession(
  { person: 'customer-data', tokens: 'customer-token' },
  customer,
);

export const staffSession = createSession(
  { person: 'admin-user', tokens: 'admin-token' },
  staffUser,
);
