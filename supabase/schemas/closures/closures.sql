create table public.closures (
  id uuid primary key default gen_random_uuid(),
  starts_on date not null,
  ends_on date not null check (ends_on - starts_on between 0 and 30),
  move_to date check (move_to not between starts_on and ends_on),
  area_ids uuid[] check (area_ids <> '{}'),
  message text not null check (char_length(message) between 1 and 500),
  credit_cents int not null default 0 check (credit_cents between 0 and 100000),
  affected int not null default 0,
  created_at timestamptz not null default private.now(),
  undone_at timestamptz,
  closed_through date not null
    generated always as (least(ends_on, private.island_date(undone_at) - 1)) stored,
  check (move_to is null or credit_cents = 0)
);

create unique index closures_made_once
  on public.closures (starts_on, ends_on, move_to, area_ids, credit_cents, message)
  nulls not distinct where undone_at is null;

alter table public.closures enable row level security;

create policy "The office reads the closures" on public.closures
  for select to authenticated using ((select private.may('read-service')));

create policy "The office closes days that have not passed" on public.closures
  for insert to authenticated
  with check ((select private.may('dispatch')) and least(starts_on, move_to) >= (select private.today()));

create policy "The office undoes a closure from now on" on public.closures
  for update to authenticated
  using ((select private.may('dispatch')) and private.can_undo(closures))
  with check ((select private.may('dispatch')) and undone_at = (select private.now()));

revoke all on public.closures from public, anon, authenticated;
grant
  select,
  insert (starts_on, ends_on, move_to, area_ids, message, credit_cents, affected),
  update (undone_at)
  on public.closures to authenticated;
grant select on public.closures to service_role;

comment on table public.closures is
  'Days without pickups, for a storm or a holiday. Make them in the admin area, which tells the customers.';
comment on column public.closures.move_to is 'Empty: the pickups are skipped.';
comment on column public.closures.area_ids is 'Empty: every area.';
comment on column public.closures.credit_cents is 'For each skipped pickup, given once its day has passed.';
comment on column public.closures.affected is 'How many subscriptions it affected when it was made.';
comment on column public.closures.closed_through is
  'The last day that is really closed: ends_on, or the day before the closure was undone.';

create trigger record_history after insert or update or delete on public.closures
  for each row execute function private.record_history('closed_through', 'affected');

create function private.can_undo(p_closure public.closures) returns boolean
language sql stable set search_path = ''
return p_closure.undone_at is null
  and least(p_closure.ends_on, p_closure.move_to) >= private.today();

comment on function private.can_undo is
  'A closure can be undone until it is over. Once its pickups were made on an earlier day it cannot, or they would be made twice.';

create function private.closure_notice(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_closure.id,
  'from', p_closure.starts_on,
  'to', p_closure.ends_on,
  'action', case when p_closure.move_to is null then 'skip' else 'move' end,
  'moveTo', p_closure.move_to,
  'areaIds', p_closure.area_ids,
  'areaNames', (
    select jsonb_agg(name order by position) from public.service_areas
    where id = any (p_closure.area_ids)
  ),
  'message', p_closure.message
);

create function private.closures_since(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      private.closure_notice(c) || jsonb_build_object(
        'to', closed_through,
        'createdAt', created_at,
        'creditCents', case
          when current_setting('role') = 'service_role' or (select private.may('read-service')) then credit_cents
          else 0
        end
      )
      order by starts_on, created_at
    ), '[]')
    from public.closures c
    where closed_through >= starts_on and greatest(closed_through, move_to) >= p_date
  );
end
$$;

comment on function private.closures_since is
  'The closures that affect that day or a later one. Anyone may read them, but the credit shows as 0 except to the office and the secret key.';

create function public.get_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'now', private.now(),
    'workingDays', working_days,
    'closures', private.closures_since(private.today())
  )
  from public.settings
$$;

create function public.get_holiday_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_calendar();
$$;

create function private.closure_json(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return private.closure_notice(p_closure) || jsonb_build_object(
  'creditCents', p_closure.credit_cents,
  'affected', p_closure.affected,
  'createdAt', p_closure.created_at,
  'undoneAt', p_closure.undone_at,
  'canUndo', private.can_undo(p_closure)
);

create function public.list_closures() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.closure_json(c) order by starts_on desc, created_at desc), '[]')
  from public.closures c;
$$;

revoke all on function
  private.can_undo, private.closure_notice, private.closures_since, private.closure_json,
  public.get_calendar, public.get_holiday_calendar, public.list_closures
  from public, anon, authenticated;
grant execute on function private.closures_since, public.get_calendar
  to anon, authenticated, service_role;
grant execute on function
  private.can_undo, private.closure_notice, private.closure_json, public.get_holiday_calendar,
  public.list_closures
  to authenticated;
