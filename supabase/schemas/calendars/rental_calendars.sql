create table public.rental_calendars (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  secret_url text not null check (char_length(secret_url) <= 2000),
  source text not null,
  price_cents int not null check (price_cents between 0 and 9999999),
  checkout_days date[] not null default '{}',
  read_at timestamptz not null default private.now(),
  next_read_at timestamptz not null default private.now() + interval '1 hour',
  problem text,
  problem_since timestamptz,
  recorded_month date not null default date_trunc('month', private.today()::timestamp)::date,
  created_at timestamptz not null default private.now(),
  check ((problem is null) = (problem_since is null))
);

create unique index rental_calendars_once on public.rental_calendars (subscription_id, md5(secret_url));
create index on public.rental_calendars (next_read_at);

alter table public.rental_calendars enable row level security;

create policy "Calendars are seen by the office and by whoever pays" on public.rental_calendars
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_billed_subscription_ids()));

revoke all on public.rental_calendars from public, anon, authenticated;
grant select (id, subscription_id, source, price_cents, checkout_days, read_at, problem, problem_since, created_at)
  on public.rental_calendars to authenticated;
grant select, insert, update, delete on public.rental_calendars to service_role;

comment on table public.rental_calendars is
  'A booking site''s calendar for one property. Of its stays only the checkout days are kept, and never a guest''s name.';
comment on column public.rental_calendars.secret_url is 'Whoever has it can read the guests'' names, so no caller''s token reads it.';
comment on column public.rental_calendars.checkout_days is 'As of the last read that was believed.';
comment on column public.rental_calendars.read_at is 'The last read that was believed.';
comment on column public.rental_calendars.problem is 'Why the reads since then were not: "empty", or a sentence.';
comment on column public.rental_calendars.recorded_month is 'The records of the months before this one have been mailed.';

create trigger record_history after insert or update of price_cents or delete on public.rental_calendars
  for each row execute function private.record_history(
    'subscription_id', 'secret_url', 'checkout_days', 'read_at', 'next_read_at', 'problem', 'problem_since', 'recorded_month'
  );

create view private.calendar_json with (security_invoker) as
select id, subscription_id, created_at, jsonb_build_object(
  'id', id,
  'subscriptionId', subscription_id,
  'source', source,
  'priceCents', price_cents,
  'comingCheckouts', (select count(*) from unnest(checkout_days) as day where day >= private.today()),
  'readAt', read_at,
  'problem', case when problem = 'empty' then 'The calendar came back empty.' else problem end,
  'isEmpty', problem is not distinct from 'empty',
  'isFailing', (problem_since <= private.now() - interval '6 hours') is true
) as json
from public.rental_calendars;

revoke all on private.calendar_json from public, anon, authenticated;
grant select on private.calendar_json to authenticated, service_role;

create function public.list_calendars(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_route_stop(p_subscription_id);
  select coalesce(jsonb_agg(json order by created_at, id), '[]') from private.calendar_json where subscription_id = p_subscription_id;
$$;

create function public.list_own_calendars() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg(json order by created_at, id), '[]') from private.calendar_json;
$$;

create function private.rental_calendar(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select json from private.calendar_json where id = p_id), 'calendar') $$;

create function public.get_rental_calendar(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.customer_id(), private.permitted_id('read-service')));
  select private.rental_calendar(p_id);
$$;

create function public.add_calendar(p_subscription_id uuid, p_url text, p_source text, p_price_cents int, p_stays jsonb)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.require_service(private.lock_subscription(p_subscription_id));
  insert into public.rental_calendars (subscription_id, secret_url, source, price_cents)
  values (p_subscription_id, p_url, p_source, p_price_cents)
  on conflict (subscription_id, md5(secret_url)) do update set price_cents = excluded.price_cents
  returning id into v_id;

  if (select count(*) from public.rental_calendars where subscription_id = p_subscription_id) > 8 then
    perform private.refuse(409, 'too_many_calendars', 'A property can have eight calendars. Remove one first.');
  end if;
  return public.store_calendar_read(v_id, p_stays, null);
end
$$;

comment on function public.add_calendar is 'The same address again is the same calendar.';

create function public.set_calendar_price(p_id uuid, p_price_cents int) returns jsonb
language sql set search_path = ''
as $$
  update public.rental_calendars set price_cents = p_price_cents where id = p_id;
  select private.book_checkouts(subscription_id) from public.rental_calendars where id = p_id;
  select private.rental_calendar(p_id);
$$;

create function public.remove_calendar(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription_id uuid;
begin
  delete from public.rental_calendars where id = p_id returning subscription_id into v_subscription_id;
  perform private.clear_calendar_alert(p_id);
  perform private.book_checkouts(v_subscription_id) where v_subscription_id is not null;
end
$$;

create function private.remove_former_owners_calendars() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform public.remove_calendar(id) from public.rental_calendars where subscription_id = new.subscription_id;
  return null;
end
$$;

comment on function private.remove_former_owners_calendars is 'A new owner has agreed to no pickups after checkouts, nor to their price.';

create trigger remove_calendars after insert on private.former_owners
  for each row execute function private.remove_former_owners_calendars();

revoke all on function
  public.list_calendars, public.list_own_calendars, private.rental_calendar, public.get_rental_calendar, public.add_calendar,
  public.set_calendar_price, public.remove_calendar, private.remove_former_owners_calendars
  from public, anon, authenticated;
grant execute on function public.list_calendars, public.list_own_calendars, public.get_rental_calendar to authenticated;
grant execute on function private.rental_calendar to authenticated, service_role;
grant execute on function public.add_calendar, public.set_calendar_price, public.remove_calendar to service_role;
