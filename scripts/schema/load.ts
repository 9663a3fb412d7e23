import type { Database } from '../../local/database/database.ts';
import { hasCode, messageOf, Refusal } from '../../local/refusal.ts';
import type { Statement } from './statements.ts';

// Postgres's codes for a schema, table, column, function, type or unique key that is not there.
const NOT_THERE_YET = ['3F000', '42P01', '42703', '42883', '42704', '42830'];

interface Waiting extends Statement {
  cause: string;
}

/** Default rights come before any object, and grants last, so that each stays after its revoke. */
function stageOf({ code }: Statement): 'first' | 'middle' | 'last' {
  if (/^(create (schema|extension)|alter default privileges)/i.test(code)) return 'first';
  return /^(grant|revoke)/i.test(code) ? 'last' : 'middle';
}

/** One misspelt name holds up all that builds on it. Those are left out, to show the misspelling. */
function explain(waiting: Waiting[]): string {
  const unmade = waiting.flatMap(
    ({ code }) => /^create (?:function|table|view|type) ([\w.]+)/i.exec(code)?.[1] ?? [],
  );
  const causes = waiting.filter(({ cause }) =>
    cause.split(/[^\w.]+/).every((word) => !unmade.includes(word)),
  );
  return (causes.length > 0 ? causes : waiting)
    .map(({ place, cause }) => `supabase/schemas/${place}: ${cause}`)
    .join('\n');
}

async function runWhenReady(database: Database, statements: Statement[]): Promise<void> {
  const waiting: Waiting[] = [];
  for (const statement of statements) {
    try {
      await database.run(statement.code);
    } catch (error) {
      const failed = { ...statement, cause: messageOf(error) };
      if (!NOT_THERE_YET.some((code) => hasCode(error, code))) throw new Refusal(explain([failed]));
      waiting.push(failed);
    }
  }
  if (waiting.length === 0) return;
  if (waiting.length === statements.length) throw new Refusal(explain(waiting));
  await runWhenReady(database, waiting);
}

/**
 * Builds the schema in a single session. Files and statements may come in any order: one that needs
 * something that is not there yet is tried again after the others.
 */
export async function loadSchemas(database: Database, statements: Statement[]): Promise<void> {
  await database.run('set check_function_bodies = off');
  for (const stage of ['first', 'middle', 'last']) {
    await runWhenReady(
      database,
      statements.filter((statement) => stageOf(statement) === stage),
    );
  }
}
