import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { connect } from '../postgres/connect.ts';
import { postgresProgram } from '../postgres/server.ts';
import type { Databases } from './databases.ts';

/** The lines that define each object, by its kind and name. */
type Definitions = Map<string, string[]>;

const HEADING = /^--\n-- Name: (.*); Type: (.*); Schema: (.*); Owner: .*\n--\n/m;

const unordered = (lines: string[]): string[] => lines.map((line) => line.replace(/,$/, '')).sort();

/** A migration can only add a column or a grant at the end, so their order is no difference. */
function linesOf(kind: string, definition: string): string[] {
  const lines = definition.trim().split('\n');
  return kind === 'TABLE' || kind.endsWith('ACL') ? unordered(lines) : lines;
}

async function readDefinitions(url: string): Promise<Definitions> {
  const { stdout } = await promisify(execFile)(
    postgresProgram('pg_dump'),
    ['--schema-only', '--exclude-schema=supabase_migrations', `--dbname=${url}`],
    { maxBuffer: 2 ** 26 },
  );
  const [objects = ''] = stdout.split('--\n-- PostgreSQL database dump complete');
  const parts = objects.replace(/^SET default_table.*\n/gm, '').split(HEADING);
  const definitions: Definitions = new Map();
  for (let index = 1; index < parts.length; index += 4) {
    const [name = '', kind = '', schema = '', definition = ''] = parts.slice(index, index + 4);
    definitions.set(`${kind} ${name} in ${schema}`, linesOf(kind, definition));
  }

  // A bucket is a row, but its limits are as much a part of the schema as a table's checks.
  const { query, close } = connect(url);
  const buckets = await query(
    'select id, public, file_size_limit, allowed_mime_types from storage.buckets',
  ).finally(close);
  for (const bucket of buckets) {
    definitions.set(`BUCKET ${String(bucket.id)}`, [JSON.stringify(bucket)]);
  }
  return definitions;
}

function describe(object: string, migrated?: string[], declared?: string[]): string[] {
  if (!migrated) return [`${object}: only in schemas`];
  if (!declared) return [`${object}: only in migrations`];
  if (migrated.join('\n') === declared.join('\n')) return [];
  if (object.startsWith('VIEW') && unordered(migrated).join() === unordered(declared).join()) {
    return [`${object}: another order of columns. Under select *, put a table's new column last.`];
  }

  const only = (side: string, lines: string[], others: string[]): string[] =>
    lines.filter((line) => !others.includes(line)).map((line) => `  ${side} ${line.trim()}`);
  const lines = [
    ...only('migrations:', migrated, declared),
    ...only('schemas:   ', declared, migrated),
  ];
  return [[`${object}:`, ...(lines.length > 0 ? lines : ['  lines moved or repeated'])].join('\n')];
}

/** One text for each object that differs, by Postgres's own dump of both databases. */
export async function findDifferences(databases: Databases): Promise<string[]> {
  const [migrated, declared] = await Promise.all([
    readDefinitions(databases.migrated),
    readDefinitions(databases.declared),
  ]);
  return [...new Set([...declared.keys(), ...migrated.keys()])].flatMap((object) =>
    describe(object, migrated.get(object), declared.get(object)),
  );
}
