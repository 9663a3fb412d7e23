create table public.waiting_list (
  id uuid primary key default gen_random_uuid(),
  estate text not null check (char_length(estate) between 1 and 60),
  name text not null check (char_length(name) between 1 and 100),
  email text check (char_length(email) <= 254),
  phone text check (char_length(phone) <= 40),
  note text check (char_length(note) between 1 and 500),
  is_done boolean not null default false,
  created_at timestamptz not null default private.now(),
  check (num_nonnulls(email, phone) > 0)
);

create unique index waiting_list_once on public.waiting_list (private.estate_key(estate), coalesce(email, phone)) where not is_done;

alter table public.waiting_list enable row level security;

create policy "The office reads the waiting list" on public.waiting_list
  for select to authenticated using ((select private.may('requests')));

create policy "The office ticks people off" on public.waiting_list
  for update to authenticated using ((select private.may('requests')));

create policy "The office deletes people" on public.waiting_list
  for delete to authenticated using ((select private.may('requests')));

-- A name is left through the API, which limits the rate.
revoke all on public.waiting_list from public, anon, authenticated;
grant select, update (is_done), delete on public.waiting_list to authenticated;
grant select, insert (estate, name, email, phone, note) on public.waiting_list to service_role;

comment on table public.waiting_list is
  'Visitors who want service where the truck does not go. It has no history, so that deleting someone leaves nothing of them.';

create function private.estate_key(p_estate text) returns text
language sql immutable parallel safe set search_path = ''
return regexp_replace(private.words(p_estate), '^(estate|est) | estate$| ', '', 'g');

comment on function private.estate_key is '"Est. John''s Folly" and "johns folly" are one estate.';

revoke all on function private.estate_key from public, anon, authenticated;
grant execute on function private.estate_key to authenticated, service_role;

create function public.join_waiting_list(p_fields jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.waiting_list (estate, name, email, phone, note)
  select estate, name, email, phone, note from jsonb_populate_record(null::public.waiting_list, p_fields)
  on conflict do nothing
$$;

comment on function public.join_waiting_list is 'Someone who is already waiting there counts once, and is not told so.';

revoke all on function public.join_waiting_list from public, anon, authenticated;
grant execute on function public.join_waiting_list to service_role;

create function public.list_demand(p_is_done boolean) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('requests');
  select coalesce(jsonb_agg(jsonb_build_object(
    'estate', estate,
    'servedIn', (
      select a.name from public.service_areas a
      where a.is_active and key in (select private.estate_key(unnest(a.name || a.estates))) order by position limit 1
    ),
    'people', people
  ) order by count desc, key), '[]')
  from (
    select
      private.estate_key(estate) as key, (array_agg(estate order by created_at))[1] as estate, count(*),
      jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'email', email, 'phone', phone, 'note', note, 'date', private.island_date(created_at)
      ) order by created_at) as people
    from public.waiting_list where is_done = p_is_done group by 1
  ) as demand;
$$;

create function public.tick_off_waiting(p_id uuid, p_is_done boolean) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('requests');
  with ticked as (update public.waiting_list set is_done = p_is_done where id = p_id returning to_jsonb(id))
  select private.or_not_found((table ticked), 'name');
$$;

create function public.delete_waiting(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('requests');
  with deleted as (delete from public.waiting_list where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'name');
$$;

revoke all on function public.list_demand, public.tick_off_waiting, public.delete_waiting from public, anon, authenticated;
grant execute on function public.list_demand, public.tick_off_waiting, public.delete_waiting to authenticated;
