import { explain, runInAnyOrder } from './any-order.ts';
import { asWritten } from './as-written.ts';
import { inDatabase, type Databases } from './databases.ts';
import { diffWithCli } from './pg-delta.ts';
import type { Statement } from './statements.ts';

export interface Draft {
  script: string;
  /** Why some statements, which are then at the script's end, could not be run. */
  failures: string;
}

const FUNCTIONS = `select format('%s.%s()', pronamespace::regnamespace, proname) as name from pg_proc`;

/** Indexes, rights and comments are written line under line, and all else a blank line apart. */
function layOut(statements: Statement[]): string {
  const runOf = (statement?: Statement): string | undefined =>
    /^(grant|revoke|comment|create (unique )?index)/
      .exec(statement?.code ?? '')?.[0]
      .replace('revoke', 'grant');
  return statements
    .map((statement, index) => {
      const run = runOf(statement);
      return `${statement.text};\n${run && run === runOf(statements[index + 1]) ? '' : '\n'}`;
    })
    .join('')
    .replace(/\n$/, '');
}

/** Drafts the way from the migrated database to the declared one, and runs it there to order it. */
export async function draftScript(databases: Databases, schemas: Statement[]): Promise<Draft> {
  const difference = await diffWithCli(databases);
  return inDatabase(databases.migrated, async (database) => {
    const functions = (await database.query(FUNCTIONS)).map(({ name }) => String(name));
    const { ran, failed } = await runInAnyOrder(
      database,
      asWritten(difference, schemas, functions),
    );
    return { script: layOut([...ran, ...failed]), failures: explain(failed) };
  });
}
