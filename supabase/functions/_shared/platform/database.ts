import { createClient, type PostgrestError, type SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { ApiError, sessionEnded, unavailable } from './api-error.ts';
import type { SupabaseConfig } from './config.ts';
import type { Database as Schema } from './database-types.ts';
import type { Deadline } from './deadline.ts';
import { pause } from './pause.ts';

export type Functions = Schema['public']['Functions'];

// The generator marks no argument as nullable, though in Postgres every one is.
export type Args<Declared> = [Declared] extends [never]
  ? Record<string, never>
  : { [Name in keyof Declared]: Declared[Name] | null };

export interface Database {
  /** Runs one SQL function, which is one transaction, and checks what it gives. */
  call<Name extends keyof Functions, Result>(
    name: Name,
    args: Args<Functions[Name]['Args']>,
    result: z.ZodType<Result>,
  ): Promise<Result>;
  readonly storage: SupabaseClient['storage'];
}

/** The result of a SQL function that is called for its effect. */
export const nothing = z.unknown().transform(() => undefined);

/** A value of an interface type as a `jsonb` argument, without its undefined fields. */
export function asJson(value: object): z.core.util.JSONType {
  return z.json().parse(JSON.parse(JSON.stringify(value)));
}

// PostgREST's clock can lag behind Auth's. It then refuses a fresh token, before running anything.
const TOKEN_TOO_NEW = 'PGRST303';
const CLOCK_LAG_MS = 1000;

// A write locks its accounts in one order, but a batch of bills or taps takes them as they come. Of two that
// wait for each other, Postgres undoes one whole. It starts again after a wait, or it could clash once more.
const DEADLOCK = '40P01';
const DEADLOCK_WAITS_MS = [200, 1000];

class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
  readonly code: string;

  constructor(call: string, error: PostgrestError) {
    // Past a colon, Postgres quotes the value at fault, which must stay out of the log.
    super(`${call} failed with ${error.code}: ${error.message.replace(/: ["'].*/s, '')}`);
    this.code = error.code;
  }
}

/** For `catch`: reports a clash with the named unique index as a 409 on a field. */
export function onDuplicate(index: string, field: string, message: string): (e: unknown) => never {
  return (error) => {
    const clashed =
      error instanceof DatabaseError && error.code === '23505' && error.message.includes(index);
    throw clashed ? new ApiError(409, 'duplicate', message, { [field]: message }) : error;
  };
}

// An expired token has the same code.
const isTooNew = (error: PostgrestError | null): boolean =>
  error?.code === TOKEN_TOO_NEW && !/expired/i.test(error.message);

function failure(call: string, error: PostgrestError, status: number, hasToken: boolean): Error {
  if (/^PT\d{3}$/.test(error.code)) {
    const fields = error.details ? { [error.details]: error.message } : undefined;
    return new ApiError(Number(error.code.slice(2)), error.hint, error.message, fields);
  }
  if (isTooNew(error)) return unavailable();
  if (status === 401 && hasToken) return sessionEnded();
  if (status === 0 || status > 501) return unavailable();
  return new DatabaseError(call, error);
}

function connect(
  url: string,
  key: string,
  deadline: Deadline,
  token?: string,
  actorId?: string,
): Database {
  // Each request is given two databases, and most use one.
  let made: SupabaseClient | undefined;
  const client = () =>
    (made ??= createClient(url, key, {
      accessToken: () => Promise.resolve(token ?? null),
      global: { headers: actorId ? { 'x-actor-id': actorId } : {}, fetch: deadline.fetchSupabase },
    }));
  return {
    async call(name, args, result) {
      let answer = await client().rpc<string, object>(name, args);
      if (isTooNew(answer.error)) {
        await pause(CLOCK_LAG_MS);
        answer = await client().rpc<string, object>(name, args);
      }
      for (const wait of DEADLOCK_WAITS_MS) {
        if (answer.error?.code !== DEADLOCK) break;
        await pause(wait);
        answer = await client().rpc<string, object>(name, args);
      }
      if (answer.error) throw failure(name, answer.error, answer.status, token !== undefined);
      return result.parse(answer.data);
    },
    get storage() {
      return client().storage;
    },
  };
}

/** The database as the holder of this token, or as a visitor, may see it. */
export function callerDatabase(
  config: SupabaseConfig,
  deadline: Deadline,
  token?: string,
): Database {
  return connect(config.url, config.publishableKey, deadline, token);
}

/** The database past row security. The history names `actorId` as the author of its writes. */
export function systemDatabase(
  config: SupabaseConfig,
  deadline: Deadline,
  actorId?: string,
): Database {
  return connect(config.url, config.secretKey, deadline, undefined, actorId);
}
