import type Stripe from 'stripe';
import type { Query } from '../postgres/connect.ts';
import type { DeploySettings } from './settings.ts';

/** Everything that a deploy reaches. */
export interface Services {
  query: Query;
  /** Null without a key. */
  stripe: Stripe | null;
  supabaseCli: (args: string[]) => Promise<string>;
  /** For the settings that `config.toml` has no key for. */
  patchAuthConfig: (changes: Record<string, boolean>) => Promise<void>;
  runHostCli: (command: string[], settings: NodeJS.ProcessEnv) => Promise<void>;
}

export interface Deployment extends Services {
  settings: DeploySettings;
  outDir: string;
  /** Private, and removed when the deploy ends. */
  workDir: string;
  say: (line: string) => void;
  /** Every write goes through here. A dry run only says what it would do, and gives undefined. */
  change: <Result>(what: string, work: () => Promise<Result>) => Promise<Result | undefined>;
}

/** Settings for the functions that a step has found or made. */
export type Secrets = Record<string, string | undefined>;
