-- Only schedule() in the functions says which subscriptions have a stop. SQL gives it the facts.

drop function public.get_driver_day_facts, private.driver_day_facts, private.possible_stops;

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

revoke all on function private.subscriptions_on_route from public, anon, authenticated;
grant execute on function private.subscriptions_on_route to authenticated;

create or replace function public.get_route_day_facts(p_id uuid, p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_route(p_id);
  select private.day_facts(date, ids) || private.directions(ids, true)
  from coalesce(p_date, private.today()) as date,
    private.subscriptions_on_route(date, p_id, null) as ids;
$$;

create or replace function public.get_board_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  select private.day_facts(date, ids) || private.contacts(ids) || jsonb_build_object('drivers', array(
    select jsonb_build_object('id', id, 'name', name) from public.staff
    where disabled_at is null or private.island_date(disabled_at) > date
  ))
  from coalesce(p_date, private.today()) as date,
    private.subscriptions_on_route(date, null, null) as ids;
$$;

create function private.driver_day_facts(p_driver_id uuid, p_date date) returns jsonb
language plpgsql stable strict security definer set search_path = ''
as $$
declare
  v_days_ahead int := p_date - private.today();
  v_ids uuid[];
begin
  if abs(v_days_ahead) > 7 then
    perform private.refuse(400, 'invalid_input', 'Choose a day within a week of today.', 'date');
  end if;
  v_ids := private.subscriptions_on_route(p_date, null, p_driver_id);
  -- Tomorrow's gate codes too, since the phone may wake without a signal.
  return private.day_facts(p_date, v_ids) || private.directions(v_ids, v_days_ahead in (0, 1));
end
$$;

comment on function private.driver_day_facts is
  'The schedule''s facts and the directions for a driver''s whole route. They tell which houses stand empty, so no driver may call this: the API does, and passes on only the day''s stops.';

create function public.get_driver_day_facts(p_driver_id uuid, p_date date) returns jsonb
language sql stable set search_path = ''
as $$ select private.driver_day_facts(p_driver_id, coalesce(p_date, private.today())) $$;

revoke all on function private.driver_day_facts, public.get_driver_day_facts
  from public, anon, authenticated;
grant execute on function private.driver_day_facts, public.get_driver_day_facts to service_role;

create function private.why_not_served(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return case
  when p_date < private.today() then 'That day has passed.'
  when not exists (
    select from public.route_periods
    where subscription_id = p_subscription_id and p_date between starts_on and coalesce(ends_on, p_date)
  ) then 'This address is not in service on that day.'
  when exists (
    select from public.holds
    where subscription_id = p_subscription_id and p_date between starts_on and ends_on
  ) then 'Pickups at this address are on hold that day.'
end;

comment on function private.why_not_served is
  'Why the office cannot promise that address a pickup that day, or null if it can. It guards a booking when it is made and while it waits. It puts no stop on any list, and takes none off.';

revoke all on function private.why_not_served from public, anon, authenticated;
grant execute on function private.why_not_served to authenticated, service_role;

create or replace function private.require_bookable(p_subscription_id uuid, p_date date) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_problem text := private.why_not_served(p_subscription_id, p_date);
begin
  if v_problem is null and exists (
    select from public.route_periods p
    join public.closures c on c.area_ids is null or p.area_id = any (c.area_ids)
    where p.subscription_id = p_subscription_id
      and p_date between p.starts_on and coalesce(p.ends_on, p_date)
      and p_date between c.starts_on and c.closed_through
  ) then
    v_problem := 'We are closed that day.';
  end if;
  if v_problem is not null then
    perform private.refuse(409, 'no_pickup_that_day', v_problem, 'date');
  end if;
end
$$;

create or replace function private.booking_has_failed(p_subscription_id uuid, p_date date) returns boolean
language sql stable set search_path = ''
return private.why_not_served(p_subscription_id, p_date) is not null
  or exists (
    select from public.pickups
    where subscription_id = p_subscription_id and date = p_date and outcome = 'missed'
  );

comment on function private.can_undo is
  'A closure can be undone until it is over. Once its pickups were made on an earlier day it cannot, or they would be made twice.';
comment on function private.closures_since is
  'The closures that affect that day or a later one. Anyone may read them, but the credit shows as 0 except to the office and the secret key.';
comment on column public.closures.closed_through is
  'The last day that is really closed: ends_on, or the day before the closure was undone.';
comment on function private.may_record is
  'Whether the caller may mark that stop. The office may for any day of service up to today. A driver may for 30 days, if the address was on their route.';
comment on column public.history.actor_id is
  'The Auth user. It has no foreign key, so that the entry stays if the user is deleted.';
comment on column public.bookings.working_days is
  'The business''s working days when it was booked, so that changing them moves no promised pickup.';
comment on function public.store_pickups is
  'Stores the stops of finished days, as the schedule computed them, and credits those that a closure skipped. Crediting only now means that undoing a closure has no credit to take back.';
comment on function private.require is
  'Refuses with a 401 or a 403 when the caller is not who the call needs, where row security alone would give an empty answer. The policies still decide what is seen.';
comment on column public.reminder_settings.reminded_for is
  'The last pickup day for which the reminder job has dealt with this customer, whether or not they had a pickup.';
comment on view private.signups is
  'The subscriptions that count as new business: neither an unpaid checkout nor an imported customer.';
comment on function public.export_page is
  'One page of an export. It returns json, which Postgres writes as it goes; jsonb would be built whole first.';
comment on function private.booking_has_failed is
  'Whether the truck did not or will not make a booked pickup. The request then returns to the office, since the customer is still charged for it.';
comment on column public.requests.version is
  'Rises with each change, so that an answer to an older version can be refused.';
comment on column public.route_periods.ends_on is
  'The last day, or empty while open. A period replaced on its first day ends the day before starts_on: it is kept so that its driver''s phone can still send taps.';
comment on function private.assign_area is
  'Sets a subscription''s area. It is a security definer because no caller''s token may write a subscription; that is safe here, since the area does not affect billing.';
comment on function private.withdraw_access is
  'A new password or e-mail address voids the staff member''s mailed link. Disabling them also ends their sessions and takes them off their routes.';
comment on function private.own_subscription_id is
  'The subscription that a customer''s call is about: the one named, if it is theirs, or else their default one.';
comment on function private.why_start_is_fixed is
  'Why the start date cannot be changed to that day, and what to do instead. Null if the change would alter no past pickup and no invoice.';
