import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { inProject } from '../project.ts';
import { messageOf, Refusal } from '../refusal.ts';
import { sqlText, type Database } from './database.ts';
import { listMigrations, type Migration } from './migration-files.ts';
import { installPlatform } from './platform.ts';

const SEED = 'supabase/seed.sql';

// The Supabase CLI's own tables, so that either tool can carry on where the other stopped.
const HISTORY = `
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations
    (version text primary key, statements text[], name text);
  create table if not exists supabase_migrations.seed_files
    (path text primary key, hash text not null);`;

function lineOf(error: unknown, script: string): string {
  const position = error instanceof Error && 'position' in error ? Number(error.position) : 0;
  return position ? `:${script.slice(0, position).split('\n').length}` : '';
}

async function applyFile(
  database: Database,
  path: string,
  record: (script: string) => string,
): Promise<void> {
  const script = await readFile(path, 'utf8');
  try {
    await database.run(`${script}\n;${record(script)}`);
  } catch (error) {
    const place = basename(path) + lineOf(error, script);
    throw new Refusal(`${place} failed and changed nothing: ${messageOf(error)}`);
  }
}

async function findPending(database: Database, migrations: Migration[]): Promise<Migration[]> {
  const rows = await database.query('select version from supabase_migrations.schema_migrations');
  const applied = rows.map(({ version }) => String(version));
  const unknown = applied.find((version) => !migrations.some((known) => known.version === version));
  if (unknown) {
    throw new Refusal(
      `This data is from a newer version (it has migration ${unknown}). Upgrade, or choose another DATA_DIR.`,
    );
  }
  return migrations.filter(({ version }) => !applied.includes(version));
}

async function seedOnce(database: Database): Promise<boolean> {
  if ((await database.query('select from supabase_migrations.seed_files')).length > 0) return false;
  await applyFile(database, inProject(SEED), (script) => {
    const hash = createHash('sha256').update(script).digest('hex');
    return `insert into supabase_migrations.seed_files (path, hash) values ('${SEED}', '${hash}')`;
  });
  return true;
}

/** Applies those that are pending, each wholly or not at all, and gives them. */
export async function applyMigrations(
  database: Database,
  migrations: Migration[],
): Promise<Migration[]> {
  await installPlatform(database);
  await database.run(HISTORY);
  const pending = await findPending(database, migrations);
  for (const { path, version, name } of pending) {
    await applyFile(
      database,
      path,
      (script) => `
        insert into supabase_migrations.schema_migrations (version, name, statements)
        values ('${version}', ${sqlText(name)}, array[${sqlText(script)}])`,
    );
  }
  return pending;
}

/** Applies what is pending, and the first time the seed. */
export async function migrate(
  database: Database,
  migrations?: Migration[],
): Promise<{ applied: Migration[]; isNew: boolean }> {
  const applied = await applyMigrations(database, migrations ?? (await listMigrations()));
  return { applied, isNew: await seedOnce(database) };
}
