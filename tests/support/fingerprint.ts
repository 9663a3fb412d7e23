import type { TestStack } from './stack.ts';

const HASH_EACH_TABLE = `
  select relname as name,
    md5(query_to_xml(format('select t::text from %s t order by 1', oid::regclass), true, false, '')::text) as hash
  from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'`;

/** A hash of each table. Two equal fingerprints mean that nothing was written between them. */
export async function fingerprint(stack: TestStack): Promise<Record<string, string>> {
  const tables = await stack.sql(HASH_EACH_TABLE);
  return Object.fromEntries(tables.map(({ name, hash }) => [name, hash]));
}
