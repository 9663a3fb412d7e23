import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { inProject } from '../local/project.ts';
import { Refusal, runCommand } from '../local/refusal.ts';
import { withPostgres } from './postgres/server.ts';
import { readStatements } from './schema/statements.ts';
import { writeMigration } from './schema/write-migration.ts';

await runCommand(async () => {
  const words = process.argv.slice(2).join(' ');
  if (!/^[a-z\d][\w -]*$/i.test(words)) {
    throw new Refusal('Usage: npm run migration -- <name>, in letters and digits');
  }
  const name = words.toLowerCase().replace(/[ -]+/g, '_');
  const schemas = await readStatements(inProject('supabase/schemas'));
  const folder = inProject('supabase/migrations');
  const path = await withPostgres((url) => writeMigration(url, { folder, name, schemas }));
  if (!path) {
    console.log('No migration is needed.');
    return;
  }

  console.log(`Wrote ${relative(inProject(), path)}. Read it, then run: npm run types`);
  const losses = (await readFile(path, 'utf8')).match(/\bdrop (table|column) [^;]*/g) ?? [];
  for (const loss of losses) console.log(`This loses data, unless you move it first: ${loss}`);
});
