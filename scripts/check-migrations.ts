import { listMigrations } from '../local/database/migration-files.ts';
import { inProject } from '../local/project.ts';
import { Refusal, runCommand } from '../local/refusal.ts';
import { withPostgres } from './postgres/server.ts';
import { findDifferences } from './schema/compare.ts';
import { withDatabases } from './schema/databases.ts';
import { checkReleased } from './schema/released.ts';
import { readStatements } from './schema/statements.ts';

await runCommand(async () => {
  const migrations = await listMigrations();
  await checkReleased(migrations);
  const schemas = await readStatements(inProject('supabase/schemas'));
  const differences = await withPostgres((url) =>
    withDatabases(url, { migrations, schemas }, findDifferences),
  );
  if (differences.length > 0) {
    throw new Refusal(
      `${differences.join('\n')}\n\nsupabase/schemas and the migrations differ. If the schemas are right, run: npm run migration -- <name>`,
    );
  }
  console.log('The migrations build exactly what supabase/schemas says.');
});
