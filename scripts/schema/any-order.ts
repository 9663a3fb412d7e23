import type { Database } from '../../local/database/database.ts';
import { messageOf } from '../../local/refusal.ts';
import type { Statement } from './statements.ts';

export interface Failed extends Statement {
  cause: string;
}

/**
 * Lets Postgres find the order: a statement that fails is tried again after the others, for as long
 * as any gets through. Gives those that ran, in the order that worked, and those that never did.
 */
export async function runInAnyOrder(
  database: Database,
  statements: Statement[],
): Promise<{ ran: Statement[]; failed: Failed[] }> {
  const ran: Statement[] = [];
  const failed: Failed[] = [];
  for (const statement of statements) {
    await database.run(statement.text).then(
      () => ran.push(statement),
      (error: unknown) => failed.push({ ...statement, cause: messageOf(error) }),
    );
  }
  if (ran.length === 0) return { ran, failed };
  const rest = await runInAnyOrder(database, failed);
  return { ran: [...ran, ...rest.ran], failed: rest.failed };
}

/** One mistake holds up all that builds on it. Those are left out, so that the mistake shows. */
export function explain(failed: Failed[]): string {
  const unmade = failed.flatMap(
    ({ code }) => /^create (?:function|table|view|type) ([\w.]+)/i.exec(code)?.[1] ?? [],
  );
  const mistakes = failed.filter(({ cause }) =>
    cause.split(/[^\w.]+/).every((word) => !unmade.includes(word)),
  );
  return (mistakes.length > 0 ? mistakes : failed)
    .map(({ place, cause }) => `${place}: ${cause}`)
    .join('\n');
}
