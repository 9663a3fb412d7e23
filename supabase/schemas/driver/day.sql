create function private.driver_day_facts(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_driver_id uuid := private.require(private.staff_id());
  v_today date := private.today();
  v_date date := coalesce(p_date, v_today);
  v_ids uuid[];
begin
  if abs(v_date - v_today) > 7 then
    perform private.refuse(400, 'invalid_input', 'Choose a day within a week of today.', 'date');
  end if;
  -- That a house is on hold means that it stands empty, which a driver has no need to know.
  v_ids := array(
    select s.id
    from unnest(private.possible_stops(v_date, null, v_driver_id)) with ordinality as stop (id, place)
    join public.subscriptions s using (id)
    where exists (select from public.pickups where (subscription_id, date) = (s.id, v_date) and outcome is not null)
      or not (
        exists (select from public.holds where subscription_id = s.id and v_date between starts_on and ends_on)
        or exists (
          select from public.closures
          where v_date between starts_on and closed_through
            and (area_ids is null or s.area_id = any (area_ids))
        )
      )
    order by place
  );
  -- Tomorrow's too, since the phone may wake without a signal.
  return private.day_facts(v_date, v_ids)
    || private.directions(v_ids, v_date - v_today in (0, 1))
    || jsonb_build_object('driverId', v_driver_id);
end
$$;

comment on function private.driver_day_facts is
  'A driver has no right to subscriptions, which hold money, nor to addresses. This is all they get of either.';

create function public.get_driver_day_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$ select private.driver_day_facts(p_date) $$;

revoke all on function private.driver_day_facts, public.get_driver_day_facts
  from public, anon, authenticated;
grant execute on function private.driver_day_facts, public.get_driver_day_facts to authenticated;
