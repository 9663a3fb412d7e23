create view private.route_json with (security_invoker) as
select id, position, jsonb_build_object(
  'id', id,
  'name', name,
  'isActive', is_active,
  'driverId', driver_id,
  'pickupDays', pickup_days,
  'stopCount', (
    select count(*) from public.subscriptions
    where area_id = a.id and status in ('active', 'paused') and archived_at is null
  )
) as json
from public.service_areas a;

create view private.route_stop_json with (security_invoker) as
select s.id, s.area_id, s.status, s.created_at, r.position, jsonb_build_object(
  'subscriptionId', s.id,
  'name', trim(s.first_name || ' ' || s.last_name),
  'address', s.address,
  'estate', d.estate,
  'villaName', d.villa_name,
  'status', s.status,
  'startDate', s.start_date,
  'areaId', s.area_id,
  'pickupsPerWeek', coalesce(per_week, 0),
  'everyWeeks', coalesce(every_weeks, 1),
  'pickupDays', private.pickup_days(r.own_days, a.pickup_days, per_week),
  'hasOwnDays', r.own_days is not null,
  'isPlaced', r.position is not null,
  'pin', case when d.latitude is not null then jsonb_build_object('latitude', d.latitude, 'longitude', d.longitude) end,
  'addressVersion', s.version + d.version
) as json
from public.subscriptions s
join public.route_stops r on r.subscription_id = s.id
join public.service_addresses d on d.subscription_id = s.id
left join public.service_areas a on a.id = s.area_id
left join lateral (
  select per_week, every_weeks from private.rhythms where subscription_id = s.id order by starts_on limit 1
) as rhythm on true
where s.archived_at is null;

create view private.unrouted with (security_invoker) as
select id, start_date from public.subscriptions
where area_id is null and status <> 'cancelled' and not is_unpaid_checkout and archived_at is null;

revoke all on private.route_json, private.route_stop_json, private.unrouted
  from public, anon, authenticated;
grant select on private.route_json, private.route_stop_json, private.unrouted to authenticated;

create function public.list_routes() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'routes', (select coalesce(jsonb_agg(json order by position), '[]') from private.route_json),
    'drivers', (
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'isDisabled', disabled_at is not null)
        order by role desc, name
      )
      from public.staff
      where id in (table private.drivers) or id in (select driver_id from public.service_areas)
    ),
    'waiting', (select count(*) from private.unrouted)
  );
$$;

create function private.require_route(p_id uuid) returns void
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.refuse(404, 'not_found', 'That route was not found.')
  where not exists (select from public.service_areas where id = p_id);
$$;

create function private.update_route(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb;
begin
  perform private.require_permission('dispatch');
  perform private.require_route(p_id);
  perform private.require_driver(nullif((p_changes ->> 'driverId')::uuid, driver_id)) from public.service_areas where id = p_id;

  v_before := private.days_and_routes(array(select id from public.subscriptions where area_id = p_id and p_changes ? 'pickupDays'));
  update public.service_areas as a
  set (driver_id, pickup_days) = (
    select driver_id, pickup_days from jsonb_populate_record(a, private.as_columns(p_changes))
  )
  where id = p_id;
  perform private.tell_of_new_days(v_before, p_changes @> '{"isCorrection": true}');
  return (select json from private.route_json where id = p_id);
end
$$;

comment on function private.update_route is
  'A security definer: whoever dispatches sets an area''s driver and days, and only an admin''s token may write its row.';

create function public.update_route(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.update_route(p_id, p_changes) $$;

create function public.list_route_stops(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_route(p_id);
  select coalesce(jsonb_agg(json order by position, created_at, id), '[]')
  from private.route_stop_json where area_id = p_id and status in ('active', 'paused');
$$;

create function public.order_route_stops(p_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_route(p_id);
  if exists (
    select unnest(p_subscription_ids)
    except select id from public.subscriptions where area_id = p_id
  ) then
    perform private.refuse(
      409, 'not_on_route', 'One of those stops is not on this route. Reload and try again.',
      'subscriptionIds'
    );
  end if;

  with ordered as (
    select s.id, row_number() over (order by named.place, r.position) as position
    from public.subscriptions s
    join public.route_stops r on r.subscription_id = s.id
    left join unnest(p_subscription_ids) with ordinality as named (id, place) on named.id = s.id
    where s.area_id = p_id and coalesce(named.place, r.position) is not null
  )
  update public.route_stops r set position = ordered.position
  from ordered
  where r.subscription_id = ordered.id and r.position is distinct from ordered.position;
end
$$;

create function public.list_unrouted(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'total', (select count(*) from private.unrouted),
    'rows', coalesce(jsonb_agg(
      (select json from private.route_stop_json j where j.id = page.id) order by start_date, id
    ), '[]')
  )
  from (select * from private.unrouted order by start_date, id limit p_limit offset p_offset) as page;
$$;

create function public.get_route_stop(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (select json from private.route_stop_json where id = p_id), 'subscription'
  );
$$;

create function private.assign_area(p_id uuid, p_area_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  if not exists (select from public.service_areas where id = p_area_id) then
    perform private.refuse(400, 'invalid_input', 'That area was not found.', 'areaId');
  end if;
  update public.subscriptions set area_id = p_area_id where id = p_id;
end
$$;

comment on function private.assign_area is
  'Sets a subscription''s area. It is a security definer because no caller''s token may write a subscription; that is safe here, since the area does not affect billing.';

create function public.update_route_stop(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_before jsonb;
begin
  perform public.get_route_stop(p_id);
  v_before := private.days_and_routes(array[p_id]);
  if p_changes ? 'areaId' then
    perform private.assign_area(p_id, (p_changes ->> 'areaId')::uuid);
  end if;
  if p_changes ? 'pickupDays' then
    update public.route_stops
    set own_days = (select "pickupDays" from jsonb_to_record(p_changes) as ("pickupDays" int[]))
    where subscription_id = p_id;
  end if;
  perform private.tell_of_new_days(v_before, p_changes @> '{"isCorrection": true}');
  return public.get_route_stop(p_id);
end
$$;

revoke all on function
  public.list_routes, private.require_route, private.update_route, public.update_route, public.list_route_stops,
  public.order_route_stops, public.list_unrouted, public.get_route_stop, private.assign_area,
  public.update_route_stop
  from public, anon, authenticated;
grant execute on function
  public.list_routes, private.require_route, private.update_route, public.update_route, public.list_route_stops,
  public.order_route_stops, public.list_unrouted, public.get_route_stop, private.assign_area,
  public.update_route_stop
  to authenticated;
