create function private.split_off(p_route jsonb, p_ids uuid[]) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_from uuid[] := array(select distinct area_id from public.subscriptions where id = any (p_ids));
  v_id uuid;
begin
  perform private.require_driver((p_route ->> 'driverId')::uuid);
  if cardinality(v_from) <> 1 then
    perform private.refuse(409, 'not_on_route', 'A new route is split off from one route. These stops are on several.');
  elsif exists (select from public.service_areas where lower(name) = lower(p_route ->> 'name')) then
    perform private.refuse(409, 'duplicate', 'There is a route of that name already.', 'name');
  end if;

  insert into public.service_areas (name, is_active, driver_id, pickup_days)
  select name, false, "driverId", "pickupDays" from jsonb_to_record(p_route) as (name text, "driverId" uuid, "pickupDays" int[])
  returning id into v_id;

  -- The houses are where they were, so a road that is closed to them stays closed.
  update public.closures set area_ids = area_ids || v_id
  where area_ids && v_from and closed_through >= private.today() and storm_id is null;
  insert into public.closures (storm_id, starts_on, reopens_on, area_ids, message, affected, created_at)
  select storm_id, starts_on, reopens_on, array[v_id], message, cardinality(p_ids), created_at from public.closures
  where area_ids = v_from and closed_through >= private.today() and storm_id is not null;
  update public.closures set affected = greatest(affected - cardinality(p_ids), 0)
  where area_ids = v_from and closed_through >= private.today() and storm_id is not null;
  return v_id;
end
$$;

comment on function private.split_off is 'Makes a second route in an area. Signup does not offer it: the office moves people there.';

create function private.make_route_move(p_move jsonb, p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_area_id uuid := p_move ->> 'areaId';
  v_days int[] := (select "pickupDays" from jsonb_to_record(p_move) as ("pickupDays" int[]));
  v_order uuid[];
begin
  if p_move ? 'newRoute' then
    v_area_id := private.split_off(p_move -> 'newRoute', p_ids);
    v_order := array(select subscription_id from public.route_stops where subscription_id = any (p_ids) and position is not null order by position);
  elsif v_area_id is not null and not exists (select from public.service_areas where id = v_area_id) then
    perform private.refuse(400, 'invalid_input', 'That area was not found.', 'areaId');
  end if;

  update public.subscriptions set area_id = v_area_id where id = any (p_ids) and v_area_id is not null and area_id is distinct from v_area_id;
  update public.route_stops set position = array_position(v_order, subscription_id) where subscription_id = any (v_order);
  update public.route_stops r
  set own_days = array(select unnest(v_days[1:coalesce(nullif((j.json ->> 'pickupsPerWeek')::int, 0), 7)]) order by 1)
  from private.route_stop_json j where j.id = r.subscription_id and j.id = any (p_ids) and v_days is not null;
  update public.route_stops set own_days = null where subscription_id = any (p_ids) and p_move -> 'pickupDays' = 'null';
end
$$;

create function private.movable(p_move jsonb) returns uuid[]
language sql stable set search_path = ''
as $$
  select private.require_permission('dispatch');
  select private.refuse(404, 'not_found', 'One of those subscriptions was not found. Reload and try again.', 'subscriptionIds')
  where exists (select jsonb_array_elements_text(p_move -> 'subscriptionIds')::uuid except select id from private.route_stop_json);
  select array(
    select id from public.subscriptions
    where id in (select jsonb_array_elements_text(p_move -> 'subscriptionIds')::uuid) and status <> 'cancelled' order by id
  );
$$;

create function private.route_move_facts(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(p_ids, private.today(), private.today()) || jsonb_build_object('stops', array(
    select j.json || jsonb_build_object('routeName', a.name)
    from private.route_stop_json j left join public.service_areas a on a.id = j.area_id where j.id = any (p_ids) order by j.id
  ))
$$;

create function private.preview_route_move(p_move jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_ids uuid[] := private.movable(p_move);
  v_before jsonb := private.route_move_facts(v_ids);
  v_after jsonb;
begin
  perform private.make_route_move(p_move, v_ids);
  v_after := private.route_move_facts(v_ids);
  raise sqlstate 'TAKEB';
exception when sqlstate 'TAKEB' then
  return jsonb_build_object('before', v_before, 'after', v_after);
end
$$;

comment on function private.preview_route_move is 'Makes the move and takes it back.';

create function private.move_stops(p_move jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_ids uuid[] := private.movable(p_move);
  v_before jsonb := private.days_and_routes(v_ids);
begin
  perform private.make_route_move(p_move, v_ids);
  perform private.tell_of_new_days(v_before, p_move @> '{"isCorrection": true}');
end
$$;

create function public.preview_route_move(p_move jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.preview_route_move(p_move) $$;

create function public.move_stops(p_move jsonb) returns void
language sql set search_path = ''
as $$ select private.move_stops(p_move) $$;

revoke all on function
  private.split_off, private.make_route_move, private.movable, private.route_move_facts,
  private.preview_route_move, public.preview_route_move, private.move_stops, public.move_stops
  from public, anon, authenticated;
grant execute on function private.preview_route_move, public.preview_route_move, private.move_stops, public.move_stops to authenticated;
