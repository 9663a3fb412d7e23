create type public.pickup_kind as enum ('regular', 'first', 'extra', 'bulk', 'makeup', 'checkout');

create table public.bookings (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  kind public.pickup_kind not null check (kind <> 'regular'),
  date date not null,
  note text,
  working_days int[] not null check (working_days <> '{}'),
  booked_at timestamptz not null default private.now(),
  due_from date not null generated always as (greatest(date, private.island_date(booked_at))) stored,
  collected_on date
);

create index on public.bookings (subscription_id);
create index on public.bookings (due_from);
create unique index bookings_one_first on public.bookings (subscription_id) where kind = 'first';

alter table public.bookings enable row level security;

create policy "Bookings are seen with their subscription" on public.bookings
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (subscription_id in (select private.own_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

revoke all on public.bookings from public, anon, authenticated;
grant select on public.bookings to authenticated;
grant select, insert, delete on public.bookings to service_role;

comment on table public.bookings is
  'Pickups promised one by one: a new customer''s first, accepted requests, and a rental''s checkouts. A closure delays them and never skips them.';
comment on column public.bookings.id is 'The request''s id, where there is one.';
comment on column public.bookings.date is 'For a first pickup, the start date. The schedule may put it later.';
comment on column public.bookings.collected_on is 'The day of the stop that was marked done with this booking on its list.';
comment on column public.bookings.working_days is
  'The business''s working days when it was booked, so that changing them moves no promised pickup.';

create function private.book_first_pickup() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from public.bookings
  where subscription_id = new.id and kind = 'first'
    and date <> new.start_date and due_from >= private.today();

  -- Someone entered with a past start date, or imported, has had their first pickup.
  if new.start_date >= private.today() + (new.source = 'import')::int
    or old.status = 'pending' or old.start_date > private.today()
  then
    insert into public.bookings (subscription_id, kind, date, working_days)
    select new.id, 'first', new.start_date, working_days from public.settings
    on conflict do nothing;
  end if;
  return null;
end
$$;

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

create function private.why_not_bookable(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return coalesce(private.why_not_served(p_subscription_id, p_date), case
  when exists (
    select from public.route_periods p
    join public.closures c on c.area_ids is null or p.area_id = any (c.area_ids)
    where p.subscription_id = p_subscription_id
      and p_date between p.starts_on and coalesce(p.ends_on, p_date)
      and p_date between c.starts_on and c.closed_through
  ) then 'We are closed that day.'
end);

revoke all on function private.why_not_bookable from public, anon, authenticated;
grant execute on function private.why_not_bookable to authenticated, service_role;

create function private.require_bookable(p_subscription_id uuid, p_date date) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_problem text := private.why_not_bookable(p_subscription_id, p_date);
begin
  if v_problem is not null then
    perform private.refuse(409, 'no_pickup_that_day', v_problem, 'date');
  end if;
end
$$;

create function private.book_pickup(
  p_id uuid, p_subscription_id uuid, p_kind text, p_date date, p_note text
) returns void
language sql set search_path = ''
as $$
  select private.require_bookable(p_subscription_id, p_date);
  insert into public.bookings (id, subscription_id, kind, date, note, working_days)
  select p_id, p_subscription_id, p_kind::public.pickup_kind, p_date, p_note, working_days
  from public.settings
  on conflict do nothing;
$$;

create function private.cancel_booking(p_id uuid) returns void
language sql set search_path = ''
as $$ delete from public.bookings where id = p_id $$;

revoke all on function
  private.book_first_pickup, private.why_not_served, private.require_bookable, private.book_pickup,
  private.cancel_booking
  from public, anon, authenticated;
grant execute on function private.why_not_served to authenticated, service_role;
