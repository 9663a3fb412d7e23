create function private.possible_stops(p_date date, p_area_id uuid, p_driver_id uuid) returns uuid[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_is_move_day boolean := exists (
    select from public.closures where closed_through >= starts_on and move_to = p_date
  );
  -- A booking waits for a working day, which is at most a week off, unless closures delay it.
  v_booked_since date := p_date - case
    when v_is_move_day or exists (
      select from public.closures where starts_on <= p_date and closed_through >= p_date - 7
    ) then private.schedule_reach()
    else 7
  end;
begin
  return array(
    select s.id
    from (
      select subscription_id, area_id, driver_id from public.route_periods
      where starts_on <= p_date and (ends_on is null or ends_on >= p_date)
        and (
          v_is_move_day
          or extract(isodow from p_date)::int = any (weekdays)
          or subscription_id in (
            select subscription_id from public.bookings where due_from between v_booked_since and p_date
          )
        )
      union all
      select subscription_id, area_id, driver_id from public.pickups where date = p_date
    ) as stop
    join public.subscriptions s on s.id = stop.subscription_id and s.archived_at is null
    join public.route_stops r on r.subscription_id = s.id
    left join public.service_areas a on a.id = s.area_id
    where (p_area_id is null or stop.area_id = p_area_id)
      and (p_driver_id is null or stop.driver_id = p_driver_id)
    group by s.id, a.position, r.position
    order by a.position, r.position, s.created_at, s.id
  );
end
$$;

comment on function private.possible_stops is
  'In driving order, every subscription that can have a stop that day. The schedule says which do.';

create function private.day_facts(p_date date, p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(p_ids, p_date, p_date) || jsonb_build_object(
    'date', p_date,
    'areas', array(
      select jsonb_build_object('id', id, 'name', name, 'driverId', driver_id)
      from public.service_areas order by position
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
      'instructions', s.instructions,
      'estate', d.estate,
      'villaName', d.villa_name,
      'directions', d.directions,
      'binLocation', d.bin_location,
      'gateCode', case when p_with_gate_codes then d.gate_code end,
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
  from coalesce(p_date, private.today()) as date, private.possible_stops(date, p_id, null) as ids;
$$;

create function public.get_board_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  select private.day_facts(date, ids) || private.contacts(ids) || jsonb_build_object('drivers', array(
    select jsonb_build_object('id', id, 'name', name) from public.staff
    where disabled_at is null or private.island_date(disabled_at) > date
  ))
  from coalesce(p_date, private.today()) as date, private.possible_stops(date, null, null) as ids;
$$;

revoke all on function
  private.possible_stops, private.day_facts, private.directions, public.get_route_day_facts,
  public.get_board_facts
  from public, anon, authenticated;
grant execute on function
  private.possible_stops, private.day_facts, private.directions, public.get_route_day_facts,
  public.get_board_facts
  to authenticated;
