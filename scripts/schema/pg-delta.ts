import { connect } from '../postgres/connect.ts';
import { supabaseCli } from '../supabase-cli.ts';
import type { Databases } from './databases.ts';
import { splitStatements, type Statement } from './statements.ts';

const TOKEN = /'[^']*'|(\$\w*\$)[^]*?\1|"[^"]*"|\w+/g;

/** Lower case, and quotes only where a name needs them. */
function inHouseStyle(script: string, reserved: unknown[]): string {
  return script.replace(TOKEN, (token) => {
    if (/^\w/.test(token)) return token.toLowerCase();
    const name = /^"([a-z_][a-z\d_]*)"$/.exec(token)?.[1];
    return name && !reserved.includes(name) ? name : token;
  });
}

/** What the Supabase CLI would run to make the migrated database like the declared one. */
export async function diffWithCli({ migrated, declared }: Databases): Promise<Statement[]> {
  const script = await supabaseCli([
    ...['db', 'diff', '--use-pg-delta'],
    ...[`--from=${migrated}`, `--to=${declared}`],
  ]);
  const { query, close } = connect(migrated);
  const keywords = await query(
    `select word from pg_get_keywords() where catcode in ('R', 'T')`,
  ).finally(close);
  const reserved = keywords.map(({ word }) => word);
  return splitStatements('the draft', inHouseStyle(script, reserved))
    .filter(({ code }) => !code.startsWith('set '))
    .map((statement) => ({
      ...statement,
      place: statement.code.replace(/\s+/g, ' ').slice(0, 80),
    }));
}
