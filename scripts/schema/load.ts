import type { Database } from '../../local/database/database.ts';
import { Refusal } from '../../local/refusal.ts';
import { explain, runInAnyOrder } from './any-order.ts';
import type { Statement } from './statements.ts';

/** Default rights come before any object, and grants last, so that each stays after its revoke. */
function stageOf({ code }: Statement): 'first' | 'middle' | 'last' {
  if (/^(create (schema|extension)|alter default privileges)/i.test(code)) return 'first';
  return /^(grant|revoke)/i.test(code) ? 'last' : 'middle';
}

/** Builds the schema, whatever the order of its files. `database` must be a single session. */
export async function loadSchemas(database: Database, statements: Statement[]): Promise<void> {
  await database.run('set check_function_bodies = off');
  for (const stage of ['first', 'middle', 'last']) {
    const { failed } = await runInAnyOrder(
      database,
      statements.filter((statement) => stageOf(statement) === stage),
    );
    if (failed.length > 0) throw new Refusal(explain(failed));
  }
}
