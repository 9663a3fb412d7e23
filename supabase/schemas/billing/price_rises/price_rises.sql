create table public.price_rises (
  id uuid primary key default gen_random_uuid(),
  starts_on date not null check (extract(day from starts_on) = 1),
  amount_cents int check (amount_cents > 0),
  basis_points int check (basis_points > 0),
  announced_on date not null default private.today(),
  undone_on date,
  position bigint not null generated always as identity,
  check (num_nonnulls(amount_cents, basis_points) = 1)
);

alter table public.price_rises enable row level security;

create policy "The office reads price rises" on public.price_rises
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.price_rises from public, anon, authenticated;
grant select on public.price_rises to authenticated;
grant select, insert, update on public.price_rises to service_role;

comment on table public.price_rises is 'A rise as it was announced. Who pays what is in raised_prices.';

create trigger record_history after insert or update on public.price_rises
  for each row execute function private.record_history('position', 'announced_on');

create table public.raised_prices (
  rise_id uuid not null references public.price_rises (id),
  subscription_id uuid not null references public.subscriptions (id),
  plan_id uuid not null references public.pricing_plans (id) on delete cascade,
  starts_on date not null,
  from_cents int not null,
  to_cents int not null check (to_cents between from_cents and 9999999),
  is_mailed boolean not null,
  is_waiting boolean not null default true,
  primary key (rise_id, subscription_id, plan_id)
);

create index on public.raised_prices (subscription_id);
create index on public.raised_prices (plan_id);
create index on public.raised_prices (starts_on) where is_waiting;
create unique index one_rise_at_a_time on public.raised_prices (subscription_id, plan_id) where is_waiting;

alter table public.raised_prices enable row level security;

create policy "A rise is seen by the office and, while it waits, by whoever pays" on public.raised_prices
  for select to authenticated
  using ((select private.may('read-books')) or (is_waiting and subscription_id in (select private.own_billed_subscription_ids())));

revoke all on public.raised_prices from public, anon, authenticated;
grant select on public.raised_prices to authenticated;
grant select, insert, update, delete on public.raised_prices to service_role;

comment on table public.raised_prices is
  'What a rise does to each plan of each property. Until it starts it lies over the agreed price, so a change of plans can neither bring it forward nor lose it.';
comment on column public.raised_prices.from_cents is 'The rise applies only while this is still the agreed price.';

create view private.priced_items with (security_invoker) as
select i.subscription_id, i.plan_id, i.plan_name, part.*, i.pickups_per_week, i.pickup_price_cents
from public.subscription_items i
left join public.raised_prices r
  on r.is_waiting and (r.subscription_id, r.plan_id, r.from_cents) = (i.subscription_id, i.plan_id, i.price_cents)
  and (i.ends_on is null or i.ends_on >= r.starts_on)
cross join lateral (
  select i.price_cents, coalesce(r.to_cents, i.next_price_cents), i.starts_on, coalesce(r.starts_on - 1, i.ends_on)
  where (i.starts_on >= r.starts_on) is not true
  union all
  select r.to_cents, i.next_price_cents, greatest(i.starts_on, r.starts_on), i.ends_on where r.starts_on is not null
) as part (price_cents, next_price_cents, starts_on, ends_on);

revoke all on private.priced_items from public, anon, authenticated;
grant select on private.priced_items to authenticated, service_role;

comment on view private.priced_items is 'The agreed plans as billing reads them: with the rises that wait.';

create function public.start_price_rises(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[] := array(
    select r.subscription_id
    from public.raised_prices r
    join public.subscriptions s on s.id = r.subscription_id join public.accounts a on a.id = s.account_id
    where r.is_waiting and r.starts_on <= (select private.today()) limit p_limit
    for no key update of a skip locked
  );
begin
  if v_ids = '{}' then
    return '0';
  end if;

  with started as (
    update public.raised_prices set is_waiting = false
    where is_waiting and subscription_id = any (v_ids) and starts_on <= private.today() returning *
  ),
  raised as (
    select i.*, r.starts_on as raised_on, r.to_cents, (i.starts_on >= r.starts_on) is true as is_whole
    from started r join public.subscription_items i
      on (i.subscription_id, i.plan_id, i.price_cents) = (r.subscription_id, r.plan_id, r.from_cents)
    where (i.ends_on is null or i.ends_on >= r.starts_on) and r.to_cents > r.from_cents
  ),
  changed as (
    update public.subscription_items i
    set
      price_cents = case when r.is_whole then r.to_cents else i.price_cents end,
      ends_on = case when r.is_whole then i.ends_on else r.raised_on - 1 end,
      next_price_cents = case when r.is_whole then i.next_price_cents else r.to_cents end
    from raised r where r.id = i.id
  )
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on, ends_on, next_price_cents, every_weeks, pickup_price_cents)
  select subscription_id, plan_id, plan_name, to_cents, pickups_per_week, raised_on, ends_on, next_price_cents, every_weeks, pickup_price_cents
  from raised where not is_whole;
  return to_jsonb(cardinality(v_ids));
end
$$;

comment on function public.start_price_rises is 'Makes the raised prices the agreed ones. No bill waits for it.';

create function private.earliest_rise() returns date
language sql stable set search_path = ''
return (date_trunc('month', (private.today() + 29)::timestamp) + interval '1 month')::date;

comment on function private.earliest_rise is 'The first 1st that is at least 30 days away.';

create function public.list_price_rises() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('earliestStart', private.earliest_rise(), 'rises', array(
    select jsonb_build_object(
      'id', p.id, 'startsOn', p.starts_on, 'amountCents', amount_cents, 'basisPoints', basis_points,
      'announcedOn', announced_on, 'undoneOn', undone_on, 'canUndo', undone_on is null and p.starts_on > private.today(),
      'properties', raised.properties, 'monthlyCents', raised.cents
    )
    from public.price_rises p, lateral (
      select count(distinct subscription_id) as properties, coalesce(sum(to_cents - from_cents), 0) as cents
      from public.raised_prices where rise_id = p.id
    ) as raised
    order by position desc
  ));
$$;

create function public.list_raised_prices(p_id uuid, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select to_jsonb(id) from public.price_rises where id = p_id), 'price rise');
  with raised as (
    select subscription_id, starts_on, is_mailed, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from public.raised_prices where rise_id = p_id group by 1, 2, 3
  )
  select jsonb_build_object('total', (select count(*) from raised), 'rows', array(
    select jsonb_build_object(
      'subscriptionId', s.id, 'name', a.name, 'address', s.address, 'startsOn', starts_on, 'isMailed', is_mailed,
      'fromCents', from_cents, 'toCents', to_cents, 'canUndo', starts_on > private.today()
    )
    from raised join public.subscriptions s on s.id = subscription_id join public.accounts a on a.id = s.account_id
    order by is_mailed, a.name, s.address, s.id limit p_limit offset p_offset
  ));
$$;

revoke all on function public.start_price_rises, private.earliest_rise, public.list_price_rises, public.list_raised_prices
  from public, anon, authenticated;
grant execute on function public.start_price_rises to service_role;
grant execute on function private.earliest_rise to authenticated, service_role;
grant execute on function public.list_price_rises, public.list_raised_prices to authenticated;
