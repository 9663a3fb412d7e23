import { cp } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { pgtap } from '@electric-sql/pglite/pgtap';
import { citext } from '@electric-sql/pglite/contrib/citext';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PgliteConnection } from '@supabase/lite/pglite';
import pLimit from 'p-limit';
import manifest from '../../package.json' with { type: 'json' };
import { makeFolderOnce } from '../make-folder.ts';
import { inProject } from '../project.ts';
import { batchSettings } from './batch-settings.ts';
import { SESSION_SETTINGS, type Database, type Row } from './database.ts';

// Node 20 optimises WebAssembly after very few calls, and so spends a second of each start on code
// that Postgres runs only then.
setFlagsFromString('--wasm-tiering-budget=20000000');

/** Creating a database takes seconds and copying one does not, so an empty one is kept. */
async function copyEmptyDatabase(folder: string): Promise<void> {
  const empty = inProject(`.cache/pglite-${manifest.dependencies['@electric-sql/pglite']}`);
  await makeFolderOnce(empty, async (draft) => {
    const connection = new PgliteConnection({ url: draft });
    await connection.driver.waitReady;
    await connection.close();
  });
  await cp(empty, folder, { recursive: true });
}

export async function openPglite(folder: string, { withPgtap = false } = {}): Promise<Database> {
  await makeFolderOnce(folder, copyEmptyDatabase);
  const extensions = { citext, pg_trgm, ...(withPgtap && { pgtap }) };
  const connection = new PgliteConnection({ url: folder, pgliteOptions: { extensions } });
  const { driver } = connection;
  for (const setting of Object.entries(SESSION_SETTINGS)) {
    await driver.query('select set_config($1, $2, false)', setting);
  }
  Reflect.set(driver, 'query', batchSettings(driver.query.bind(driver), { rows: [], fields: [] }));

  // PGlite is one session: requests that overlap would share a transaction, and so a role.
  const inTurn = pLimit(1);
  return {
    connection,
    inTurn,
    query: (statement, parameters) =>
      inTurn(async () => (await driver.query<Row>(statement, parameters)).rows),
    run: (script) =>
      inTurn(async () => {
        await driver.exec(script);
      }),
    close: () => inTurn(() => connection.close()),
  };
}
