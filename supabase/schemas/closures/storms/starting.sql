create function private.restate_past_days(p_storm_id uuid, p_since date) returns int
language sql set search_path = ''
as $$
  with restated as (
    update public.pickups p set skipped_for = case when p.skipped_for is null then 'closure' end
    where p.date >= p_since and p.kinds <> '{}' and p.outcome is null and coalesce(p.skipped_for, 'closure') = 'closure'
      and p.area_id in (select area_ids[1] from public.closures where storm_id = p_storm_id)
      and (p.skipped_for is null) = exists (
        select from public.closures c
        where p.date between c.starts_on and least(c.closed_through, c.resumed_on - 1)
          and (c.area_ids is null or p.area_id = any (c.area_ids))
      )
    returning skipped_for
  )
  select count(skipped_for)::int from restated
$$;

comment on function private.restate_past_days is
  'Stored stops that nobody marked are skipped if a storm turns out to cover their day, and missed again if it does not. Gives how many it skipped.';

create function private.check_storm_start(p_from date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Choose a day from 90 days back to a week ahead.', 'from')
  where p_from not between private.today() - 90 and private.today() + 7
$$;

create function private.check_no_other_storm(p_area_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'storm_is_on', format('Storm mode is already on in %s.', string_agg(a.name, ', ' order by a.position)), 'areaIds')
  from public.closures c join public.service_areas a on a.id = c.area_ids[1]
  where c.closed_through = 'infinity' and a.id = any (p_area_ids)
  having count(*) > 0
$$;

create function private.closed_properties(p_storm_id uuid, p_news_area_ids uuid[] default null) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_agg(jsonb_build_object(
    'subscriptionId', s.id, 'address', s.address, 'isNews', p_news_area_ids is null or s.area_id = any (p_news_area_ids)
  ) order by s.address), '[]')
  from unnest(private.served_in(array(select area_ids[1] from public.closures where storm_id = p_storm_id and reopens_on is null))) as served (id)
  join public.subscriptions s using (id)
);

create function private.open_storm(p_id uuid, p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_area_ids uuid[] := array(select id from public.service_areas where p_area_ids is null or id = any (p_area_ids));
  v_taken_back jsonb;
begin
  perform private.require_areas(p_area_ids);
  perform private.refuse(409, 'no_areas', 'There is no service area to close. Add one under Settings.') where v_area_ids = '{}';
  perform private.check_storm_start(p_from);
  perform private.check_no_other_storm(v_area_ids);

  insert into public.storms (id, is_island_wide, holds_cards) values (p_id, p_area_ids is null, p_holds_cards);
  insert into public.closures (storm_id, starts_on, area_ids, message, affected)
  select p_id, p_from, array[id], p_message, cardinality(private.served_in(array[id])) from unnest(v_area_ids) as id;

  v_taken_back := private.take_back_what_fell(p_id);
  return v_taken_back || jsonb_build_object(
    'from', p_from, 'pastPickups', private.restate_past_days(p_id, p_from),
    'properties', cardinality(private.served_in(v_area_ids))
  );
end
$$;

comment on function private.open_storm is 'All of starting a storm but telling people. Gives what it did.';

create function public.preview_storm(p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_figures jsonb;
begin
  v_figures := private.open_storm(gen_random_uuid(), coalesce(p_from, private.today()), p_area_ids, p_message, p_holds_cards);
  raise sqlstate 'TAKEB';
exception when sqlstate 'TAKEB' then
  return v_figures || jsonb_build_object('shown', md5(v_figures::text), 'ways', public.count_ways_of_telling(private.served_in(
    coalesce(p_area_ids, array(select id from public.service_areas))
  )));
end
$$;

comment on function public.preview_storm is 'Starts the storm and takes it back, so that it cannot differ from the real thing.';

create function public.start_storm(
  p_id uuid, p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean, p_shown text default null
) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_figures jsonb;
begin
  perform private.lock_closures();
  if not exists (select from public.storms where id = p_id) then
    v_figures := private.open_storm(p_id, coalesce(p_from, private.today()), p_area_ids, p_message, p_holds_cards);
    if p_shown <> md5(v_figures::text) then
      perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was done. Please look at them again.');
    end if;
    perform private.tell_of_storm(p_id, private.closed_properties(p_id));
  end if;
  return private.storm_json(p_id);
end
$$;

create function private.take_into_storms(p_area_id uuid) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('settings');
  select private.lock_closures();
  insert into public.closures (storm_id, starts_on, reopens_on, area_ids, message, created_at)
  select distinct on (storm_id) storm_id, starts_on, reopens_on, array[p_area_id], message, c.created_at
  from public.closures c join public.storms s on s.id = storm_id
  where is_island_wide and closed_through >= greatest(starts_on, private.today())
  order by storm_id, closed_through desc;
$$;

comment on function private.take_into_storms is 'A new area is closed by a storm over the whole island, like the last of its areas to reopen.';

revoke all on function private.take_into_storms from public, anon, authenticated;
grant execute on function private.take_into_storms to authenticated;

create function public.edit_storm(p_id uuid, p_from date, p_message text, p_holds_cards boolean, p_tells_again boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_from date;
begin
  perform private.lock_closures();
  perform private.require_storm(p_id);
  v_from := (select min(starts_on) from public.closures where storm_id = p_id);

  update public.storms set holds_cards = p_holds_cards where id = p_id and holds_cards <> p_holds_cards;
  update public.closures set starts_on = coalesce(p_from, starts_on), message = coalesce(p_message, message) where storm_id = p_id;
  if p_from <> v_from then
    perform private.check_storm_start(p_from);
    perform private.refuse(409, 'already_credited', 'Pickups before that day have already been credited.', 'from')
    where exists (select from public.storm_credits where storm_id = p_id and date < p_from);
    perform private.take_back_what_fell(p_id);
    perform private.restate_past_days(p_id, least(p_from, v_from));
  end if;

  if p_tells_again or (p_from <> v_from and greatest(p_from, v_from) > private.today()) then
    perform private.tell_of_storm(p_id, private.closed_properties(p_id));
  end if;
  return private.storm_json(p_id);
end
$$;

comment on function public.edit_storm is 'What is null stays as it is. A new first day is always told if it changes a pickup that is still ahead.';

revoke all on function
  private.restate_past_days, private.check_storm_start, private.check_no_other_storm, private.closed_properties, private.open_storm,
  public.preview_storm, public.start_storm, public.edit_storm
  from public, anon, authenticated;
grant execute on function
  private.restate_past_days, private.check_storm_start, private.check_no_other_storm, private.closed_properties, private.open_storm,
  public.preview_storm, public.start_storm, public.edit_storm
  to service_role;
