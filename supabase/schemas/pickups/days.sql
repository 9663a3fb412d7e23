create function private.subscriptions_on_route(p_date date, p_area_id uuid, p_driver_id uuid)
returns uuid[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return array(
    select s.id
    from (
      select subscription_id, area_id, driver_id from public.route_periods
      where starts_on <= p_date and (ends_on is null or ends_on >= p_date)
      union all
      select subscription_id, area_id, driver_id from public.pickups where date = p_date
      union all
      select subscription_id, null, driver_id from private.covered where date = p_date and driver_id = p_driver_id
    ) as served
    join public.subscriptions s on s.id = served.subscription_id and s.archived_at is null
    join public.route_stops r on r.subscription_id = s.id
    left join public.service_areas a on a.id = s.area_id
    where (p_area_id is null or served.area_id = p_area_id)
      and (p_driver_id is null or served.driver_id = p_driver_id)
    group by s.id, a.position, r.position
    order by a.position, r.position, s.created_at, s.id
  );
end
$$;

comment on function private.subscriptions_on_route is
  'In driving order, every subscription in service that day in an area, or for a driver, or (given neither) anywhere. Only schedule() in domain/schedule says which of them have a stop.';

create function private.day_facts(p_date date, p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(p_ids, p_date, p_date) || jsonb_build_object(
    'date', p_date,
    'areas', array(
      select jsonb_build_object('id', id, 'name', name, 'driverId', driver_id)
      from public.service_areas order by position
    ),
    'drivers', array(
      select jsonb_build_object('id', id, 'name', name) from public.staff
      where disabled_at is null or private.island_date(disabled_at) > p_date
    )
  )
$$;

create function private.directions(p_ids uuid[], p_with_gate_codes boolean) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('directions', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'name', trim(s.first_name || ' ' || s.last_name),
      'phone', s.phone,
      'address', s.address,
      'instructions', d.instructions,
      'estate', d.estate,
      'villaName', d.villa_name,
      'directions', d.directions,
      'binLocation', d.bin_location,
      'gateCode', case when p_with_gate_codes then d.gate_code end,
      'binPhotoId', case when p_with_gate_codes then d.bin_photo_id end,
      'latitude', d.latitude,
      'longitude', d.longitude
    )), '[]'))
    from public.subscriptions s join public.service_addresses d on d.subscription_id = s.id
    where s.id = any (p_ids)
  );
end
$$;

create function public.get_route_day_facts(p_id uuid, p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_route(p_id);
  select private.day_facts(date, ids) || private.directions(ids, true)
  from coalesce(p_date, private.today()) as date,
    private.subscriptions_on_route(date, p_id, null) as ids;
$$;

create function private.board_facts(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  perform private.require_permission('read-service');
  v_ids := private.subscriptions_on_route(p_date, null, null);
  return private.day_facts(p_date, v_ids) || jsonb_build_object(
    'contacts', array(
      select jsonb_build_object('subscriptionId', id, 'name', trim(first_name || ' ' || last_name), 'address', address, 'phone', phone)
      from public.subscriptions where id = any (v_ids)
    ),
    'clashes', private.clashes(p_date),
    'unseenBookings', private.unseen_bookings(p_date),
    'bagsCharged', (
      select coalesce(jsonb_object_agg(subscription_id, bags_charged), '{}') from public.pickups where date = p_date and bags_charged > 0
    )
  );
end
$$;

comment on function private.board_facts is 'A security definer, so that the permission is checked once and not by each table''s policy.';

create function public.get_board_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$ select private.board_facts(coalesce(p_date, private.today())) $$;

revoke all on function
  private.subscriptions_on_route, private.day_facts, private.directions,
  public.get_route_day_facts, private.board_facts, public.get_board_facts
  from public, anon, authenticated;
grant execute on function
  private.subscriptions_on_route, private.day_facts, private.directions,
  public.get_route_day_facts, private.board_facts, public.get_board_facts
  to authenticated;
