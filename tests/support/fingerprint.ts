import type { TestStack } from './stack.ts';

// Hashing every table instead would take most of the time of the tests that ask after each request.
const COUNT_WRITES = `
  do $$
  declare
    v_table regclass;
  begin
    create schema watching;
    create table watching.writes (name text);
    create function watching.note() returns trigger language plpgsql security definer as $note$
    begin
      if old::text is distinct from new::text then insert into watching.writes values (tg_table_name); end if;
      return null;
    end $note$;
    for v_table in select oid from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' loop
      execute format(
        'create trigger watching after insert or update or delete on %s for each row execute function watching.note()',
        v_table
      );
    end loop;
  end $$`;

const watched = new Set<string>();

/**
 * How many rows of each table have changed since the first call. Two equal fingerprints mean that
 * nothing was written between them. Not for the shared stack.
 */
export async function fingerprint(stack: TestStack): Promise<Record<string, number>> {
  if (!watched.has(stack.dataDir)) await stack.sql(COUNT_WRITES);
  watched.add(stack.dataDir);
  const tables = await stack.sql('select name, count(*)::int from watching.writes group by name');
  return Object.fromEntries(tables.map(({ name, count }) => [name, count]));
}
