import type { Database } from '../../local/database/database.ts';
import { applyMigrations } from '../../local/database/migrate.ts';
import type { Migration } from '../../local/database/migration-files.ts';
import { installPlatform } from '../../local/database/platform.ts';
import { openPostgres } from '../../local/database/postgres.ts';
import { createScratchDatabase } from '../postgres/scratch-database.ts';
import { loadSchemas } from './load.ts';
import type { Statement } from './statements.ts';

/** The addresses of two databases: one built by the migrations, and one from supabase/schemas. */
export interface Databases {
  migrated: string;
  declared: string;
}

export async function inDatabase<Result>(
  url: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openPostgres(url, { connections: 1 });
  return work(database).finally(database.close);
}

export async function withDatabases<Result>(
  serverUrl: string,
  { migrations, schemas }: { migrations: Migration[]; schemas: Statement[] },
  work: (databases: Databases) => Promise<Result>,
): Promise<Result> {
  const migrated = await createScratchDatabase(serverUrl);
  const declared = await createScratchDatabase(serverUrl);
  try {
    await inDatabase(declared.url, async (database) => {
      await installPlatform(database);
      await loadSchemas(database, schemas);
    });
    await inDatabase(migrated.url, (database) => applyMigrations(database, migrations));
    return await work({ migrated: migrated.url, declared: declared.url });
  } finally {
    await migrated.drop();
    await declared.drop();
  }
}
