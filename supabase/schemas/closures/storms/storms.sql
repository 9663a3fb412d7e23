create table public.storms (
  id uuid primary key default gen_random_uuid(),
  is_island_wide boolean not null,
  holds_cards boolean not null,
  created_at timestamptz not null default private.now()
);

alter table public.storms enable row level security;

create policy "The office reads the storms" on public.storms
  for select to authenticated using ((select private.may('read-service')));

revoke all on public.storms from public, anon, authenticated;
grant select on public.storms to authenticated;
grant select, insert, update on public.storms to service_role;

comment on table public.storms is 'Storm mode. Its days, areas and message are in its closures.';
comment on column public.storms.is_island_wide is 'It then also holds the clocks of accounts that have no property in any area.';
comment on column public.storms.holds_cards is 'Saved cards are not charged. Late fees and the reminder ladder are always held.';

create trigger record_history after insert or update on public.storms
  for each row execute function private.record_history();

create function private.storm_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', s.id,
    'from', min(c.starts_on),
    'message', min(c.message),
    'holdsCards', s.holds_cards,
    'createdAt', s.created_at,
    'status', case
      when bool_and(c.closed_through < c.starts_on) then 'called-off'
      when bool_and(c.closed_through < private.today()) then 'over'
      else 'on'
    end,
    'firstDayToReopen', private.first_day_to_reopen(),
    'areas', coalesce(jsonb_agg(jsonb_build_object(
      'id', a.id, 'name', a.name, 'properties', c.affected, 'reopensOn', c.reopens_on, 'resumedOn', c.resumed_on
    ) order by a.position) filter (where a.id is not null), '[]'),
    'creditedCents', (select coalesce(sum(amount_cents), 0) from public.storm_credits where storm_id = s.id),
    'creditsWaiting', (
      select count(distinct subscription_id) from public.storm_credits where storm_id = s.id and entry_id is null
    )
  )
  from public.storms s
  join public.closures c on c.storm_id = s.id
  left join public.service_areas a on a.id = c.area_ids[1]
  where s.id = p_id group by s.id
);

create function public.list_storms() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.storm_json(id) order by created_at desc), '[]') from public.storms;
$$;

create function private.require_storm(p_id uuid) returns void
language sql stable set search_path = ''
as $$ select private.or_not_found((select to_jsonb(id) from public.storms where id = p_id), 'storm') $$;

create function private.tell_of_storm(p_id uuid, p_properties jsonb, p_reopens_on date default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
  v_storm jsonb := private.storm_json(p_id);
  v_facts jsonb := jsonb_build_object(
    'from', v_storm -> 'from', 'message', v_storm -> 'message', 'holdsCards', v_storm -> 'holdsCards', 'reopensOn', p_reopens_on
  );
begin
  perform private.tell(
    case when p_reopens_on is null then 'storm' else 'all-clear' end, v_key || ' ' || m.customer_id, m.customer_id, m.subscription_id,
    v_facts || jsonb_build_object(
      'firstName', m.first_name, 'properties', m.properties,
      'isBilling', exists (select from public.contacts k where k.customer_id = m.customer_id and k.subscription_id is null)
    ),
    private.island_instant(greatest(p_reopens_on, (
      select max(property ->> 'nextPickup')::date from jsonb_array_elements(m.properties) as property
    )) + 1),
    'storm ' || p_id,
    -- Whoever never heard of a storm that is called off need not hear of that either.
    coalesce(p_reopens_on <= (v_storm ->> 'from')::date, false) and not m.properties @? '$[*] ? (@.isClosed == true)'
  )
  from private.per_mailbox(p_properties) m
  where m.properties @? '$[*] ? (@.isNews == true)';
end
$$;

comment on function private.tell_of_storm is
  'Takes every property of the storm, and tells whoever has one marked isNews about all of theirs, so that a later notice can overtake an earlier one. An all-clear expires with the pickups that it names.';

revoke all on function private.storm_json, public.list_storms, private.require_storm, private.tell_of_storm
  from public, anon, authenticated;
grant execute on function private.storm_json, public.list_storms to authenticated;
grant execute on function private.storm_json, private.require_storm, private.tell_of_storm to service_role;
