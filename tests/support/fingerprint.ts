import type { TestStack } from './stack.ts';

// Hashing is slow, so it is done again only for a table whose rows are not the same row versions.
const HASH_EACH_TABLE = `
  select relname as name, stamp, case when stamp <> all (string_to_array($1, ' ')) then
    md5(query_to_xml(format('select t::text from %s t order by 1', oid::regclass), true, false, '')::text)
  end as hash
  from pg_class, md5(
    relname || query_to_xml(format('select count(*), sum(xmin::text::bigint) from %s', oid::regclass), true, false, '')::text
  ) as stamp
  where relnamespace = 'public'::regnamespace and relkind = 'r'`;

const lastHashes = new WeakMap<TestStack, Map<string, string>>();

/** A hash of each table. Two equal fingerprints mean that nothing was written between them. */
export async function fingerprint(stack: TestStack): Promise<Record<string, string>> {
  const known = lastHashes.get(stack) ?? new Map();
  const rows = await stack.sql(HASH_EACH_TABLE, [[...known.keys()].join(' ')]);
  const tables = rows.map((table) => ({ ...table, hash: table.hash ?? known.get(table.stamp) }));
  lastHashes.set(stack, new Map(tables.map(({ stamp, hash }) => [stamp, hash])));
  return Object.fromEntries(tables.map(({ name, hash }) => [name, hash]));
}
