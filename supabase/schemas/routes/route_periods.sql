create table public.route_periods (
  id bigint generated always as identity primary key,
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  starts_on date not null,
  ends_on date check (ends_on >= starts_on - 1),
  area_id uuid references public.service_areas (id),
  driver_id uuid references public.staff (id),
  weekdays int[] not null,
  every_weeks int not null default 1,
  counts_from date,
  is_on_call boolean not null default false
);

create index on public.route_periods (subscription_id);
create index on public.route_periods (area_id, ends_on);
create index on public.route_periods (driver_id, ends_on);

alter table public.route_periods enable row level security;

create policy "Periods are seen with their subscription" on public.route_periods
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.route_periods from public, anon, authenticated;
grant select on public.route_periods to authenticated, service_role;

comment on table public.route_periods is
  'Where, by whom and on which weekdays a subscription is served, from day to day. Triggers write it and never alter a past day, so the schedule of any day can be computed later. Do not edit it.';
comment on column public.route_periods.ends_on is
  'The last day, or empty while open. A period replaced on its first day ends the day before starts_on: it is kept so that its driver''s phone can still send taps.';

comment on column public.route_periods.counts_from is 'Where weeks are left out, a day in one that is served.';

create view private.rhythms with (security_invoker) as
select s.id as subscription_id, span.starts_on, span.ends_on, in_force.per_week, in_force.every_weeks
from public.subscriptions s
cross join lateral (
  select day as starts_on, lead(day) over (order by day) - 1 as ends_on
  from (
    select distinct greatest(change, s.start_date, (select private.today())) as day
    from public.subscription_items i, unnest(array[i.starts_on, i.ends_on + 1]) as change
    where i.subscription_id = s.id
  ) as changes
) as span
cross join lateral (
  select max(pickups_per_week) as per_week, coalesce(min(every_weeks) filter (where pickups_per_week > 0), 1) as every_weeks
  from public.subscription_items where subscription_id = s.id and daterange(starts_on, ends_on, '[]') @> span.starts_on
) as in_force
where in_force.per_week is not null;

revoke all on private.rhythms from public, anon, authenticated;
grant select on private.rhythms to authenticated;

comment on view private.rhythms is 'How often a subscription''s plans have the truck come, from today on: a row for each change of plans.';

create function private.pickup_days(p_own int[], p_area int[], p_per_week int) returns int[]
language plpgsql immutable set search_path = ''
as $$
declare
  v_days int[] := case when p_per_week is distinct from 0 then coalesce(p_own, p_area[1:p_per_week]) end;
begin
  -- This puts them in the week's order. A query that sorts would be started anew for every stop.
  return array_positions(array[
    1 = any (v_days), 2 = any (v_days), 3 = any (v_days), 4 = any (v_days), 5 = any (v_days), 6 = any (v_days), 7 = any (v_days)
  ], true);
end
$$;

create function private.plan_periods(p_ids uuid[]) returns void
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_today date := private.today();
begin
  -- Two changes at once would each leave an open period.
  perform from public.route_stops where subscription_id = any (p_ids)
  order by subscription_id for no key update;

  delete from public.route_periods where subscription_id = any (p_ids) and starts_on > v_today;
  update public.route_periods set ends_on = v_today - 1
  where subscription_id = any (p_ids) and (ends_on is null or ends_on >= v_today);

  -- Only the insert needs a plan of its own. The checks of its foreign keys would get one for each row.
  set local plan_cache_mode = auto;
  execute $insert$
    insert into public.route_periods
      (subscription_id, starts_on, ends_on, area_id, driver_id, weekdays, every_weeks, counts_from, is_on_call)
    select
      s.id, starts_on, least(ends_on, s.end_date), s.area_id, a.driver_id,
      private.pickup_days(r.own_days, a.pickup_days, per_week),
      every_weeks, case when every_weeks > 1 then coalesce(r.counts_from, s.start_date) end, per_week = 0
    from public.subscriptions s
    join private.rhythms on rhythms.subscription_id = s.id
    join public.route_stops r on r.subscription_id = s.id
    left join public.service_areas a on a.id = s.area_id
    where s.id = any ($1) and s.status = 'active' and s.archived_at is null and (s.end_date is null or starts_on <= s.end_date)
  $insert$ using p_ids;
end
$$;

comment on function private.plan_periods is
  'Replaces the periods from today on with what the subscription, its plans and its area now say.';

create function private.replan_subscription() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.area_id is distinct from old.area_id then
    update public.route_stops set position = null where subscription_id = new.id;
  end if;
  perform private.plan_periods(array[new.id]);
  return null;
end
$$;

create function private.replan_items() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.plan_periods(array(select subscription_id from changed));
  return null;
end
$$;

create function private.replan_area() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.plan_periods(array(
    select id from public.subscriptions where area_id = new.id and status = 'active'
  ));
  return null;
end
$$;

create function private.replan_stop() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.plan_periods(array[new.subscription_id]);
  return null;
end
$$;

revoke all on function
  private.pickup_days, private.plan_periods, private.replan_subscription,
  private.replan_items, private.replan_area, private.replan_stop
  from public, anon, authenticated;
grant execute on function private.pickup_days to anon, authenticated;
