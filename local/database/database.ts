import type { Connection } from '@supabase/lite';

export type Row = Record<string, unknown>;

export interface Database {
  /** What Supabase Lite is built on. Use it only inside `inTurn`. */
  connection: Connection;
  /** Runs `work` once it has a session to itself. PGlite has only one, so there it may wait. */
  inTurn: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** Runs one statement as the database's owner. */
  query: (statement: string, parameters?: unknown[]) => Promise<Row[]>;
  /** Runs many statements, which Postgres treats as one transaction. */
  run: (script: string) => Promise<void>;
  /** How often the connection to a server has been lost. PGlite has none to lose. */
  countLosses?: () => number;
  close: () => Promise<void>;
}

/** As on hosted Supabase. */
export const SESSION_SETTINGS = { TimeZone: 'UTC', search_path: '"$user", public, extensions' };

export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
