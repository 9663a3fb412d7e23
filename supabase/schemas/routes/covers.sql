create table public.covers (
  id bigint generated always as identity primary key,
  date date not null,
  area_id uuid not null references public.service_areas (id),
  subscription_id uuid references public.subscriptions (id) on delete cascade,
  driver_id uuid references public.staff (id)
);

create index on public.covers (area_id, date);
create index on public.covers (subscription_id);
create index on public.covers (driver_id, date);

alter table public.covers enable row level security;

create policy "The office reads the covers" on public.covers
  for select to authenticated using ((select private.may('read-service')));

revoke all on public.covers from public, anon, authenticated;
grant select on public.covers to authenticated, service_role;

comment on table public.covers is
  'Stops handed over to another driver for one day. The last row counts. Earlier ones stay, so that a phone that had the stop can still send its taps.';
comment on column public.covers.subscription_id is 'Empty for the whole route, with any stop that is added later.';
comment on column public.covers.driver_id is 'Empty gives them back to the route''s own driver.';

create trigger record_history after insert on public.covers
  for each row execute function private.record_history('subscription_id');

create view private.covered with (security_invoker) as
select c.id, c.date, c.driver_id, p.subscription_id
from public.covers c
join public.route_periods p
  on p.area_id = c.area_id and p.subscription_id = coalesce(c.subscription_id, p.subscription_id)
  and p.starts_on <= c.date and (p.ends_on is null or p.ends_on >= c.date);

revoke all on private.covered from public, anon, authenticated;
grant select on private.covered to authenticated, service_role;

comment on view private.covered is 'Each cover with the subscriptions that are on its route that day.';

create function private.require_on_route(p_id uuid, p_date date, p_subscription_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'not_on_route', 'One of those stops is not on this route. Reload and try again.', 'subscriptionIds')
  where not p_subscription_ids <@ private.subscriptions_on_route(p_date, p_id, null)
$$;

create function private.cover_stops(p_id uuid, p_date date, p_driver_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform private.require_route(p_id);
  perform private.require_driver(p_driver_id);
  if p_date not between private.today() and private.today() + 365 then
    perform private.refuse(400, 'invalid_input', 'Choose today or a day in the coming year.', 'date');
  end if;
  perform private.require_on_route(p_id, p_date, p_subscription_ids);

  insert into public.covers (date, area_id, subscription_id, driver_id)
  select p_date, p_id, unnest(coalesce(p_subscription_ids, '{null}')), p_driver_id;
end
$$;

create function public.cover_stops(p_id uuid, p_date date, p_driver_id uuid, p_subscription_ids uuid[] default null)
returns void
language sql set search_path = ''
as $$ select private.cover_stops(p_id, p_date, p_driver_id, p_subscription_ids) $$;

revoke all on function private.require_on_route, private.cover_stops, public.cover_stops
  from public, anon, authenticated;
grant execute on function private.cover_stops, public.cover_stops to authenticated;
