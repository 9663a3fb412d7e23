-- Rules for the whole schema. A later table or function is held to them without a word here.
begin;
select plan(7);
select tests.arrange();

create temporary view our_relations as
select c.* from pg_class c where relnamespace::regnamespace::text in ('public', 'private');

create temporary view our_functions as
select p.* from pg_proc p where pronamespace::regnamespace::text in ('public', 'private');

select is_empty(
  $$ select relname from our_relations where relkind in ('r', 'p') and not relrowsecurity $$,
  'every table has row security'
);

select is_empty(
  $$
    select relname from our_relations
    where relkind = 'm' or (
      relkind = 'v' and not coalesce(reloptions, '{}') && '{security_invoker=true,security_invoker=on}'
    )
  $$,
  'no view looks past row security'
);

select is_empty(
  $$ select relname from our_relations where relkind = 'r' and obj_description(oid, 'pg_class') is null $$,
  'every table says what it is for'
);

select is_empty(
  $$ select proname from our_functions where prosecdef and pronamespace = 'public'::regnamespace $$,
  'no security-definer function is served by the Data API'
);

select is_empty(
  $$ select proname from our_functions where not coalesce(proconfig, '{}') @> array['search_path=""'] $$,
  'every function pins its search path'
);

create temporary view signed_in_calls as
select proname, format('select public.%I(%s)', proname, (
  select string_agg('null::' || format_type(type, null), ', ' order by place)
  from unnest(proargtypes) with ordinality as argument (type, place)
)) as statement
from our_functions
where pronamespace = 'public'::regnamespace
  and has_function_privilege('authenticated', oid, 'execute')
  and not has_function_privilege('anon', oid, 'execute');

select is_empty(
  $$ select proname from signed_in_calls where tests.outcome('signed_out', statement) <> 'PT401' $$,
  'every call that needs a sign-in answers 401 to a token whose session has ended'
);

select is_empty(
  $$ select proname from signed_in_calls where tests.outcome('stranger', statement) <> 'PT403' $$,
  'and 403 to a user who is neither staff nor a customer'
);

select * from finish();
rollback;
