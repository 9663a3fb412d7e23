import { execFileSync } from 'node:child_process';
import { postgresProgram } from '../../../scripts/postgres/server.ts';
import type { TestStack } from '../../support/stack.ts';

const TABLES = ['public.*', 'private.*', 'auth.*', 'storage.*', 'supabase_migrations.seed_files'];

// Sessions and password links expire by the real clock, not the business's. Their times move on by
// the age of the recording, or they would all run out within days of it.
const KEEP_ALIVE = `
  select format(
    'UPDATE %I.%I SET %s;', table_schema, table_name,
    string_agg(format('%1$I = %1$I + (now() - %2$L)', column_name, now()), ', ')
  ) as statement
  from information_schema.columns
  where data_type = 'timestamp with time zone' and is_generated = 'NEVER'
    and (table_schema = 'auth' or table_name = 'password_links')
  group by table_schema, table_name`;

/** Every row as plain SQL, which PGlite can run too. */
export async function dumpRows(stack: TestStack, databaseUrl: string): Promise<string> {
  const options = ['--data-only', '--column-inserts', '--rows-per-insert=10000'];
  const dump = execFileSync(
    postgresProgram('pg_dump'),
    [...options, ...TABLES.map((table) => `--table=${table}`), `--dbname=${databaseUrl}`],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  // Comments, psql's own commands and settings, which differ between versions of Postgres.
  const rows = dump.replace(/^(--|\\(un)?restrict |SET |SELECT pg_catalog.set_config).*\n+/gm, '');
  const keepAlive = (await stack.sql(KEEP_ALIVE)).map(({ statement }) => `${statement}\n`);
  return rows + keepAlive.join('');
}
