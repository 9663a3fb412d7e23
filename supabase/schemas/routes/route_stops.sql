create table public.route_stops (
  subscription_id uuid primary key references public.subscriptions (id) on delete cascade,
  position int,
  own_days int[] check (own_days <> '{}' and own_days <@ '{1,2,3,4,5,6,7}'),
  stored_through date not null default private.today() - 1,
  counts_from date
);

create index on public.route_stops (stored_through);

alter table public.route_stops enable row level security;

create policy "A place on a route is seen with its subscription" on public.route_stops
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create policy "The office orders the stops and sets their days" on public.route_stops
  for update to authenticated using ((select private.may('dispatch')));

revoke all on public.route_stops from public, anon, authenticated;
grant select, update (position, own_days, counts_from) on public.route_stops to authenticated;
grant select, update (stored_through) on public.route_stops to service_role;

comment on table public.route_stops is 'Each subscription''s place on its area''s route.';
comment on column public.route_stops.position is 'Empty until the office puts it in order.';
comment on column public.route_stops.own_days is 'In place of the area''s days: 1 is Monday, 7 Sunday.';
comment on column public.route_stops.counts_from is
  'A plan for every 2 or 4 weeks counts from this day''s week: the first pickup''s, or one that the office chose. Empty: the start date''s.';
comment on column public.route_stops.stored_through is
  'Up to this day its stops are rows of pickups. Later ones are computed.';

create trigger replan after update of own_days on public.route_stops
  for each row when (old.own_days is distinct from new.own_days)
  execute function private.replan_stop();

create trigger replan_weeks after update of counts_from on public.route_stops
  for each row when (old.counts_from is distinct from new.counts_from)
  execute function private.replan_weeks();

create trigger record_history after update of own_days on public.route_stops
  for each row execute function private.record_history('position', 'stored_through');

create trigger record_new_week after update of counts_from on public.route_stops
  for each row when (pg_trigger_depth() = 0)
  execute function private.record_history('position', 'stored_through');

create function private.add_route_stops() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.route_stops (subscription_id) select id from added on conflict do nothing;
  perform private.plan_periods(array(select id from added));
  return null;
end
$$;

revoke all on function private.add_route_stops from public, anon, authenticated;
