import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { listMigrations, type Migration } from '../../local/database/migration-files.ts';
import { messageOf, Refusal } from '../../local/refusal.ts';
import { findDifferences } from './compare.ts';
import { inDatabase, withDatabases } from './databases.ts';
import { draftScript } from './draft.ts';
import { readReleased } from './released.ts';
import { splitStatements, type Statement } from './statements.ts';

const DIVIDER =
  '-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.';

/** The time in UTC, as the Supabase CLI numbers them, but never before another migration. */
function nextVersion(migrations: Migration[]): string {
  const now = Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  return String(Math.max(now, ...migrations.map(({ version }) => Number(version) + 1)));
}

async function readHandWritten({ path }: Migration): Promise<string> {
  const [above = '', below = ''] = (await readFile(path, 'utf8')).split(DIVIDER);
  const step = splitStatements(basename(path), below).find(({ code }) =>
    /^(insert|update|delete|merge|with|select|do)\b|^alter\b[^']*\brename\b/i.test(code),
  );
  if (step) {
    throw new Refusal(
      `A new draft of ${basename(path)} would lose this. Move it above the "Drafted" line, with what it needs:\n${step.code}`,
    );
  }
  return above.trim();
}

/**
 * Writes the migration that the schemas call for, and gives its path, or nothing if none is needed.
 * An unreleased one of that name is drafted again, and moves behind any that have come since.
 */
export async function writeMigration(
  serverUrl: string,
  { folder, name, schemas }: { folder: string; name: string; schemas: Statement[] },
): Promise<string | undefined> {
  const released = await readReleased();
  const all = await listMigrations(folder);
  const earlier = all.find((each) => each.name === name && !released.has(basename(each.path)));
  const others = all.filter((each) => each !== earlier);
  const handWritten = earlier ? await readHandWritten(earlier) : '';

  const draft = await withDatabases(
    serverUrl,
    { migrations: others, schemas },
    async (databases) => {
      await inDatabase(databases.migrated, (database) => database.run(handWritten)).catch(
        (error: unknown) => {
          throw new Refusal(`The hand-written part of ${name} failed: ${messageOf(error)}`);
        },
      );
      return draftScript(databases, schemas);
    },
  ).catch((error: unknown) => {
    if (!earlier || earlier === all.at(-1)) throw error;
    throw new Refusal(
      `${messageOf(error)}\nIf a later migration builds on ${name}, choose a new name.`,
    );
  });

  const version = earlier && earlier === all.at(-1) ? earlier.version : nextVersion(others);
  const path = join(folder, `${version}_${name}.sql`);
  const parts = [handWritten, draft.script && `${DIVIDER}\n\n${draft.script.trim()}`];
  const script = parts.filter(Boolean).join('\n\n');
  if (script) await writeFile(path, `${script}\n`);
  if (earlier && (!script || earlier.path !== path)) await rm(earlier.path);

  // The file runs as one transaction, which its statements, tried one by one, did not.
  const migrations = await listMigrations(folder);
  const left =
    draft.failures ||
    (await withDatabases(serverUrl, { migrations, schemas }, findDifferences)).join('\n');
  if (left) {
    throw new Refusal(
      `${left}\n\nThat could not be drafted. Write it by hand at the top of ${path}`,
    );
  }
  return script ? path : undefined;
}
