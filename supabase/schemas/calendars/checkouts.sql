create table public.checkouts (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  price_cents int not null check (price_cents between 0 and 9999999),
  is_skipped boolean not null default false,
  unique (subscription_id, date)
);

alter table public.checkouts enable row level security;

create policy "Checkouts are seen by the office and by whoever pays" on public.checkouts
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date))
    )
  );

revoke all on public.checkouts from public, anon, authenticated;
grant select on public.checkouts to authenticated;
grant select, insert, update, delete on public.checkouts to service_role;

comment on table public.checkouts is 'The days on which guests leave a property, from all its calendars together. Its booking has the same id.';
comment on column public.checkouts.price_cents is 'The lowest among the calendars that show it. A regular day costs nothing more.';
comment on column public.checkouts.is_skipped is 'Someone has said that it needs no pickup.';

create trigger record_history after update of is_skipped on public.checkouts
  for each row execute function private.record_history();

create function private.first_unvisited_day(p_subscription_id uuid) returns date
language sql stable set search_path = ''
return private.today() + exists (
  select from public.pickups where subscription_id = p_subscription_id and date = private.today() and outcome is not null
)::int;

create function private.first_checkout_day(p_subscription_id uuid) returns date
language sql stable set search_path = ''
return greatest(private.first_unvisited_day(p_subscription_id), private.island_date(private.now() + interval '12 hours'));

comment on function private.first_checkout_day is 'A checkout that is first heard of on its own day is booked until noon, while the truck can still come.';

create function private.book_checkouts(p_subscription_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_from date := private.first_unvisited_day(p_subscription_id);
begin
  -- Two calendars of one property are read at once.
  perform from public.route_stops where subscription_id = p_subscription_id for no key update;

  with shown as (
    select day, min(price_cents) as price_cents from public.rental_calendars, unnest(checkout_days) as day
    where subscription_id = p_subscription_id and day >= v_from group by day
  ),
  cancelled as (
    delete from public.checkouts where subscription_id = p_subscription_id and date >= v_from and date not in (select day from shown)
  )
  insert into public.checkouts as c (subscription_id, date, price_cents)
  select p_subscription_id, day, price_cents from shown where day >= private.first_checkout_day(p_subscription_id)
  on conflict (subscription_id, date) do update set price_cents = excluded.price_cents where c.price_cents <> excluded.price_cents;

  delete from public.bookings b
  where subscription_id = p_subscription_id and kind = 'checkout' and date >= v_from
    and not exists (select from public.checkouts c where c.id = b.id and not is_skipped);

  -- No page looks further ahead, and every booking weighs on the board and the driver's day.
  insert into public.bookings (id, subscription_id, kind, date, working_days)
  select c.id, p_subscription_id, 'checkout', date, working_days from public.checkouts c, public.settings
  where subscription_id = p_subscription_id and date between v_from and private.today() + 70 and not is_skipped
  on conflict do nothing;
end
$$;

comment on function private.book_checkouts is 'Makes the checkouts to come, and their bookings, what the calendars last said.';

create function public.skip_checkout(p_subscription_id uuid, p_date date, p_is_skipped boolean) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.checkouts set is_skipped = p_is_skipped where subscription_id = p_subscription_id and date = p_date;
  if not found then
    perform private.refuse(404, 'not_found', 'No calendar shows a checkout on that day.');
  elsif p_date < private.first_unvisited_day(p_subscription_id) then
    perform private.refuse(409, 'too_late', 'That day has passed, or the truck has been.');
  end if;
  perform private.book_checkouts(p_subscription_id);
end
$$;

create function private.checkouts_between(p_subscription_id uuid, p_from date, p_to date) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('date', date, 'priceCents', price_cents, 'isSkipped', is_skipped) order by date), '[]')
  from public.checkouts where subscription_id = p_subscription_id and date between p_from and p_to
$$;

create function private.checkout_facts(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(array[p_subscription_id], private.today(), private.today()) || jsonb_build_object(
    'subscriptionId', p_subscription_id,
    'workingDays', working_days,
    'firstDay', private.first_checkout_day(p_subscription_id),
    'checkouts', private.checkouts_between(p_subscription_id, private.today() - 31, 'infinity'),
    'priceCents', coalesce(
      (select min(price_cents) from public.rental_calendars where subscription_id = p_subscription_id),
      private.pickup_price(p_subscription_id, private.today()),
      checkout_price_cents
    )
  )
  from public.settings
$$;

comment on function private.checkout_facts is 'Its price is the one for a calendar that a customer adds: what was agreed for the property, or else the one in Settings.';

create function public.get_checkout_facts(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_route_stop(p_subscription_id);
  select private.checkout_facts(p_subscription_id);
$$;

create function public.get_own_checkout_facts(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.own_account_id(null, private.own_subscription_id(p_subscription_id));
  select private.checkout_facts(private.own_subscription_id(p_subscription_id));
$$;

revoke all on function
  private.first_unvisited_day, private.first_checkout_day, private.book_checkouts, public.skip_checkout,
  private.checkouts_between, private.checkout_facts, public.get_checkout_facts, public.get_own_checkout_facts
  from public, anon, authenticated;
grant execute on function private.first_unvisited_day, private.first_checkout_day, private.checkouts_between
  to authenticated, service_role;
grant execute on function private.checkout_facts, public.get_checkout_facts, public.get_own_checkout_facts to authenticated;
grant execute on function private.book_checkouts, public.skip_checkout to service_role;
