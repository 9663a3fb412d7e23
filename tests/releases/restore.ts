import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyMigrations } from '../../local/database/migrate.ts';
import { listMigrations } from '../../local/database/migration-files.ts';
import { openPglite } from '../../local/database/pglite.ts';
import { openPostgres } from '../../local/database/postgres.ts';
import { createClock } from '../../local/time/clock.ts';
import { readRelease, readReleaseFile } from './release.ts';

// Migrations insert rows of their own, which the recording has too.
const EMPTY_TABLES = `
  do $$ begin
    execute (
      select 'truncate ' || string_agg(format('%I.%I', schemaname, tablename), ', ')
      from pg_tables where schemaname in ('public', 'private', 'auth', 'storage')
    );
  end $$;`;

interface Destination {
  dataDir: string;
  /** Of an empty database. Without one, the data folder gets a PGlite. */
  databaseUrl?: string;
  /** Where the clock stands for the upgrade: by default, where the release stopped. */
  now?: string;
}

async function restoreDatabase(version: string, { dataDir, databaseUrl, now }: Destination) {
  const { lastMigration, stoppedAt } = readRelease(version);
  const released = (await listMigrations()).filter((each) => each.version <= lastMigration);
  const database = await (databaseUrl
    ? openPostgres(databaseUrl)
    : openPglite(join(dataDir, 'database')));
  try {
    await applyMigrations(database, released);
    // With triggers off, so that no history is written and no mail is queued again.
    await database.run(`
      set local session_replication_role = replica;
      ${EMPTY_TABLES}
      ${readReleaseFile(version, 'rows.sql')}`);
    const clock = createClock();
    await clock.attach(database);
    await clock.set(new Date(now ?? stoppedAt));
  } finally {
    await database.close();
  }
}

/** Leaves a data folder and its database as the release left them. Starting a stack upgrades them. */
export async function restoreRelease(version: string, destination: Destination): Promise<void> {
  const at = (...path: string[]) => join(destination.dataDir, ...path);
  for (const folder of ['stripe', 'storage']) await mkdir(at(folder), { recursive: true });
  await writeFile(at('secrets.json'), readReleaseFile(version, 'secrets.json'));
  await writeFile(at('stripe', 'stripe.jsonl'), readReleaseFile(version, 'stripe.jsonl'));
  const photos = JSON.parse(readReleaseFile(version, 'storage.json'));
  for (const name in photos) await writeFile(at('storage', name), photos[name], 'base64');
  await restoreDatabase(version, destination);
}
