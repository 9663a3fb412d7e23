-- Each subject's rights.sql names every right that an API role holds on its tables and functions.
-- What only the database's owner may use is not listed.
create or replace view tests.api_roles as
select unnest('{anon,authenticated,service_role}'::text[]) as role;

create or replace view tests.table_rights as
select format('%s.%s %s: %s', relnamespace::regnamespace, relname, role, string_agg(held, ', ' order by place)) as line
from pg_class c, tests.api_roles,
  unnest('{select,insert,update,delete,truncate,references,trigger}'::text[])
    with ordinality as kind (privilege, place),
  lateral (
    select case
      when has_table_privilege(role, c.oid, privilege) then privilege
      when privilege in ('select', 'insert', 'update', 'references') then privilege || (
        select ' (' || string_agg(attname, ' ' order by attname) || ')'
        from pg_attribute
        where attrelid = c.oid and attnum > 0 and has_column_privilege(role, c.oid, attnum, privilege)
      )
    end
  ) as found (held)
where relnamespace::regnamespace::text in ('public', 'private')
  and relkind in ('r', 'p', 'v', 'm', 'S') and held is not null
group by relnamespace, relname, role;

create or replace view tests.function_rights as
select format('%s.%s: %s', pronamespace::regnamespace, proname, string_agg(role, ', ' order by role))
from pg_proc p, tests.api_roles
where pronamespace::regnamespace::text in ('public', 'private')
  and has_function_privilege(role, p.oid, 'execute')
group by p.oid;

create or replace view tests.held_rights as
table tests.table_rights union all table tests.function_rights;

create table if not exists tests.listed_rights (subject text not null, line text not null);

-- Takes one right a line, and asserts that each is held. They are kept for zzz-unlisted-rights.sql.
create or replace function tests.list_rights(p_subject text, p_lines text) returns text
language sql
as $$
  delete from tests.listed_rights where subject = p_subject;

  insert into tests.listed_rights (subject, line)
  select p_subject, btrim(line) from string_to_table(p_lines, e'\n') as line where btrim(line) <> '';

  select extensions.is_empty(
    format('select line from tests.listed_rights where subject = %L except table tests.held_rights', p_subject),
    'the API roles hold each listed right'
  );
$$;

select plan(1);
select has_function('tests'::name, 'list_rights'::name);
select * from finish();
