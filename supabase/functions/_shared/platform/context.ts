import type Stripe from 'stripe';
import { instant } from '../contract/fields.ts';
import type { Auth } from './auth.ts';
import type { Config } from './config.ts';
import { systemDatabase, type Database } from './database.ts';
import type { Deadline } from './deadline.ts';
import type { Log } from './log.ts';
import { createMailer, type Mailer } from './mailer.ts';
import { createStripe } from './stripe.ts';

/** What each request is given as it arrives. */
export interface RequestScope {
  log: Log;
  deadline: Deadline;
}

/** What every use case is given, whether a request, a webhook or a job runs it. */
export interface Context extends RequestScope {
  config: Config;
  mailer: Mailer;
  /** Null when no key is set. */
  stripe: Stripe | null;
  /** The database past row security. */
  system: Database;
  /** Business time, by the database's clock. */
  now: () => Promise<Date>;
}

export interface RequestContext extends Context {
  /** The database with the caller's own token. */
  db: Database;
  /** A new Auth client each time. */
  auth: () => Auth;
  /** The caller's bearer token, or an empty string. */
  token: string;
  /** The caller's network address, for rate limits. */
  clientAddress: string;
  headers: Headers;
}

export function createContext(
  config: Config,
  { log, deadline }: RequestScope,
  actorId?: string,
): Context {
  const system = systemDatabase(config.supabase, deadline, actorId);
  let stripe: Stripe | undefined;
  return {
    config,
    log,
    deadline,
    mailer: createMailer(config.mail, deadline.fetchProvider),
    // Building the client takes longer than a small read, and few requests need it.
    get stripe() {
      return config.stripe && (stripe ??= createStripe(config.stripe, deadline.fetchProvider));
    },
    system,
    now: async () => new Date(await system.call('get_now', {}, instant)),
  };
}
