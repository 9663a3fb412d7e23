import {
  customer,
  logout,
  refreshSession,
  staffUser,
  tokens as tokensSchema,
  type Tokens,
} from '@contract/sessions/sessions.ts';
import { z } from 'zod';
import { ApiError, hasStatus } from './api-error.ts';
import { exclusively } from './exclusively.ts';
import { hasRunOut } from './has-run-out.ts';
import { request } from './request.ts';
import { stored } from './stored.ts';

export interface Session<Person> {
  /** Who is signed in, or null. */
  person: () => Person | null;
  /**
   * Who is signed in or, if their session ended while this tab was at work, who was. Their pages
   * wait behind the login with all that was typed.
   */
  holder: () => Person | null;
  /** Takes a new name or role of whoever is signed in. */
  update: (person: Person) => void;
  subscribe: (listener: () => void) => () => void;
  start: (person: Person, tokens: Tokens) => void;
  /** Runs `attempt` with a token in date, and once more with a new one if the server disagrees. */
  authorise: <Result>(attempt: (token: string) => Promise<Result>) => Promise<Result>;
  /** Forgets the session here at once, then ends it at the server if that can be reached. */
  signOut: () => Promise<void>;
  /** The server ended the last session, rather than its owner signing out. */
  wasEnded: () => boolean;
}

/** Either session, for a call that customers and staff both make. */
export type Authoriser = Pick<Session<unknown>, 'authorise'>;

function noToken(message = 'No authentication token'): ApiError {
  const body = JSON.stringify({ message, code: 'signed_out' });
  return new ApiError({ status: 401, statusText: '' }, body);
}

function trade({ refreshToken }: Tokens): Promise<Tokens> {
  return request(refreshSession, { body: { refreshToken } });
}

const LAPSED = 'Your session ran out before this was done. Please try again.';

function createSession<Person extends { id: string }>(
  keys: { person: string; tokens: string; ended: string },
  schema: z.ZodType<Person>,
): Session<Person> {
  const person = stored(keys.person, schema);
  const tokens = stored(keys.tokens, tokensSchema);
  // Stored, so that other tabs can tell this from a logout.
  const ended = stored(keys.ended, z.literal(true));
  let atWork: Person | null = null;
  const signedIn = (): Person | null => tokens.read() && person.read();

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
          ended.write(true);
          forget();
        }
      }
      const current = tokens.read();
      if (!current) throw noToken(atWork ? LAPSED : undefined);
      return current;
    });
  }

  let renewing: Promise<Tokens> | undefined;
  let isClockWrong = false;

  // Sending a token that has plainly run out would cost a round trip. A clock by which even a new
  // one has run out is not asked again.
  async function inDate(held: Tokens): Promise<Tokens> {
    if (isClockWrong || !hasRunOut(held.sessionToken)) return held;
    renewing ??= renew(held).finally(() => (renewing = undefined));
    const renewed = await renewing;
    isClockWrong = hasRunOut(renewed.sessionToken);
    return renewed;
  }

  return {
    person: signedIn,
    holder: () => signedIn() ?? (ended.read() && atWork),
    update(who) {
      if (signedIn()?.id === who.id) person.write(who);
    },
    subscribe: person.subscribe,
    wasEnded: () => ended.read() === true,
    start(who, { sessionToken, refreshToken }) {
      tokens.write({ sessionToken, refreshToken });
      person.write(who);
      ended.write(null);
    },
    async authorise(attempt) {
      const kept = tokens.read();
      if (!kept) throw noToken();
      const held = await inDate(kept);
      const result = await attempt(held.sessionToken).catch(async (error: unknown) => {
        if (!hasStatus(error, 401)) throw error;
        return attempt((await renew(held)).sessionToken);
      });
      atWork = signedIn() ?? atWork;
      return result;
    },
    async signOut() {
      const held = tokens.read();
      ended.write(null);
      forget();
      if (!held) return;
      await request(logout, {}, held.sessionToken)
        .catch(async () => request(logout, {}, (await trade(held)).sessionToken))
        .catch(() => undefined);
    },
  };
}

export const customerSession = createSession(
  { person: 'customer-data', tokens: 'customer-token', ended: 'customer-ended' },
  customer,
);

export const staffSession = createSession(
  { person: 'admin-user', tokens: 'admin-token', ended: 'admin-ended' },
  staffUser,
);
