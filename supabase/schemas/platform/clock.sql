-- Defaults and row triggers call these once a row. PL/pgSQL keeps its plan between calls; SQL would not.
create function private.now() returns timestamptz
language plpgsql stable set search_path = ''
as $$ begin return now(); end $$;

comment on function private.now is
  'The one clock of the business, so that rows, quotes and jobs never disagree. Sessions and rate limits use now().';

create function private.island_date(p_instant timestamptz) returns date
language plpgsql immutable set search_path = ''
as $$ begin return (p_instant at time zone 'America/St_Thomas')::date; end $$;

create function private.today() returns date
language plpgsql stable set search_path = ''
as $$ begin return private.island_date(private.now()); end $$;

create function public.get_now() returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.now()) $$;

revoke all on function private.now, private.island_date, private.today, public.get_now
  from public, anon, authenticated;
grant execute on function private.now, private.island_date, private.today, public.get_now
  to anon, authenticated, service_role;

create function private.island_instant(p_date date, p_hour int default 0) returns timestamptz
language plpgsql immutable set search_path = ''
as $$ begin return (p_date + make_interval(hours => p_hour)) at time zone 'America/St_Thomas'; end $$;

revoke all on function private.island_instant from public, anon, authenticated;
grant execute on function private.island_instant to authenticated, service_role;
