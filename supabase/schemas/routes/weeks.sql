create function private.replan_weeks() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.plan_periods(array[new.subscription_id])
  where exists (select from public.subscription_items where subscription_id = new.subscription_id and every_weeks > 1);
  return null;
end
$$;

create function private.count_from_first_pickup() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.route_stops set counts_from = least(new.date, (select min(day) from unnest(new.moved_from) as day))
  where subscription_id = new.subscription_id and counts_from is null;
  return null;
end
$$;

comment on function private.count_from_first_pickup is
  'Keeps the day that the first pickup was promised for, which the schedule can work out only while it follows that booking.';

create trigger count_from_first_pickup after insert or update of kinds on public.pickups
  for each row when ('first' = any (new.kinds)) execute function private.count_from_first_pickup();

create function private.area_rhythms(p_area_id uuid, p_except_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('everyWeeks', every_weeks, 'countsFrom', week, 'count', count)), '[]')
  from (
    select every_weeks, date_trunc('week', counts_from::timestamp)::date as week, count(distinct subscription_id) as count
    from public.route_periods
    where area_id = p_area_id and every_weeks > 1 and ends_on is null and subscription_id is distinct from p_except_id
    group by 1, 2
  ) as alike
$$;

comment on function private.area_rhythms is 'The stops of an area that are served only in some weeks. It names nobody.';

create function public.get_signup_calendar(p_area_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_calendar() || jsonb_build_object(
    'neighbours', private.area_rhythms(p_area_id, null),
    'routeDay', (select pickup_days[1] from public.service_areas where id = p_area_id)
  )
$$;

create function public.get_week_facts(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_pickup_facts(p_id, private.today())
    || jsonb_build_object('neighbours', private.area_rhythms((select area_id from public.subscriptions where id = p_id), p_id))
$$;

create function public.set_week(p_id uuid, p_date date, p_pickups_to_tell date[] default '{}', p_is_correction boolean default false)
returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform public.get_route_stop(p_id);
  if not exists (
    select from public.route_periods
    where subscription_id = p_id and every_weeks > 1 and (ends_on is null or ends_on >= private.today())
  ) then
    perform private.refuse(409, 'no_weeks', 'This subscription is not served every 2 or 4 weeks.');
  end if;
  update public.route_stops set counts_from = date_trunc('week', p_date::timestamp)::date where subscription_id = p_id;
  perform private.tell_of_new_week(p_id, p_pickups_to_tell, p_is_correction) where p_pickups_to_tell <> '{}';
end
$$;

revoke all on function
  private.replan_weeks, private.count_from_first_pickup, private.area_rhythms, public.get_signup_calendar,
  public.get_week_facts, public.set_week
  from public, anon, authenticated;
grant execute on function private.area_rhythms to authenticated, service_role;
grant execute on function public.get_signup_calendar to service_role;
grant execute on function public.get_week_facts, public.set_week to authenticated;
