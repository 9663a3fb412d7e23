create function public.get_storm_facts(p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_ids uuid[] := private.served_in(array(select area_ids[1] from public.closures where storm_id = p_id));
begin
  perform private.require_storm(p_id);
  return private.schedule_facts(v_ids, private.today(), private.today()) || jsonb_build_object(
    'revision', private.closures_revision(),
    'storm', private.storm_json(p_id),
    'properties', array(
      select jsonb_build_object('subscriptionId', id, 'address', address, 'areaId', area_id)
      from public.subscriptions where id = any (v_ids) order by address
    )
  );
end
$$;

create function public.reopen_areas(p_revision text, p_id uuid, p_area_ids uuid[], p_on date, p_properties jsonb, p_moves jsonb)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_reopens_on date := greatest(p_on, private.today());
begin
  perform private.lock_closures(p_revision);
  if p_on < v_reopens_on then
    perform private.require_days_stored();
    perform private.refuse(409, 'already_credited', 'Pickups from that day on have already been credited. Choose a later day.', 'date')
    where exists (
      select from public.storm_credits c join public.pickups p using (subscription_id, date)
      where c.storm_id = p_id and date >= p_on and p.area_id = any (p_area_ids)
    );
  end if;

  update public.closures set reopens_on = v_reopens_on, resumed_on = nullif(p_on, v_reopens_on)
  where storm_id = p_id and area_ids <@ p_area_ids;
  perform private.restate_past_days(p_id, (private.storm_json(p_id) ->> 'from')::date);
  perform private.move_requests(p_moves);
  perform private.tell_of_storm(p_id, p_properties, v_reopens_on);
  return private.storm_json(p_id);
end
$$;

comment on function public.reopen_areas is 'Takes each property''s next pickup, and the new days of booked pickups, as the schedule computed them.';

create function public.close_area_again(p_id uuid, p_area_id uuid) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures();
  select * into v_closure from public.closures where storm_id = p_id and area_ids = array[p_area_id];
  perform private.or_not_found(to_jsonb(v_closure.id), 'area of this storm');

  if v_closure.reopens_on < private.today() then
    perform private.refuse(409, 'too_late', 'That area has been open since. Start storm mode for it afresh.');
  elsif v_closure.reopens_on is not null then
    perform private.check_no_other_storm(v_closure.area_ids);
    update public.closures set reopens_on = null, resumed_on = null where id = v_closure.id;
    perform private.restate_past_days(p_id, v_closure.resumed_on);
    perform private.tell_of_storm(p_id, private.closed_properties(p_id, v_closure.area_ids));
  end if;
  return private.storm_json(p_id);
end
$$;

revoke all on function public.get_storm_facts, public.reopen_areas, public.close_area_again
  from public, anon, authenticated;
grant execute on function public.get_storm_facts, public.reopen_areas, public.close_area_again
  to service_role;
