import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import type { Database } from '../../local/database/database.ts';
import { migrate } from '../../local/database/migrate.ts';
import { openPglite } from '../../local/database/pglite.ts';
import { openPostgres } from '../../local/database/postgres.ts';
import { inProject } from '../../local/project.ts';
import { Refusal } from '../../local/refusal.ts';
import { createScratchDatabase } from '../postgres/scratch-database.ts';
import { runPgtapFile } from './pgtap.ts';
import type { Tally } from './tally.ts';

/** The set-up, and the lists of rights, which can only be checked all together. */
const runsAlways = (file: string): boolean => !file.endsWith('.test.sql');

/** A filter is a subject, or else any part of a file's path. */
async function chooseFiles(filters: string[]): Promise<string[]> {
  const entries = await readdir(inProject('supabase/tests'), { recursive: true });
  const files = entries
    .map((entry) => entry.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const chosen = filters.flatMap((filter) => {
    const matching = files.filter((file) =>
      entries.includes(filter) && !filter.endsWith('.sql')
        ? file.startsWith(`${filter}/`)
        : `supabase/tests/${file}`.includes(filter),
    );
    if (matching.length === 0) throw new Refusal(`No file in supabase/tests matches "${filter}".`);
    return matching;
  });
  return files.filter((file) => filters.length === 0 || runsAlways(file) || chosen.includes(file));
}

async function openEmpty(serverUrl?: string): Promise<[Database, () => Promise<void>]> {
  if (serverUrl) {
    const { url, drop } = await createScratchDatabase(serverUrl);
    return [await openPostgres(url, { connections: 1 }), drop];
  }
  const folder = await mkdtemp(join(tmpdir(), 'pgtap-'));
  const database = await openPglite(join(folder, 'database'), { withPgtap: true });
  return [database, () => rm(folder, { recursive: true })];
}

/** Runs the pgTAP files on a fresh database: on the given server, or else on PGlite. */
export async function runDatabaseSuite(filters: string[], serverUrl?: string): Promise<Tally> {
  const files = await chooseFiles(filters);
  const [database, discard] = await openEmpty(serverUrl);
  const tally = { passed: 0, failed: 0 };
  try {
    await database.run('create schema extensions; create extension pgtap with schema extensions');
    await migrate(database);
    for (const file of files) {
      const { passed, failures } = await runPgtapFile(
        database,
        inProject(`supabase/tests/${file}`),
      );
      console.log(`${failures.length > 0 ? 'FAIL' : 'ok  '} ${file} (${passed})`);
      for (const failure of failures) console.log(failure.replace(/^/gm, '     '));
      tally.passed += passed;
      tally.failed += failures.length;
    }
  } finally {
    await database.close();
    await discard();
  }
  return tally;
}
