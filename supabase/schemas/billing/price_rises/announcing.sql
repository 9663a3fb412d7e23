create function private.start_of_rise(p_rise jsonb) returns date
language plpgsql stable set search_path = ''
as $$
declare
  v_starts_on date := coalesce((p_rise ->> 'startsOn')::date, private.earliest_rise());
begin
  if num_nonnulls(p_rise ->> 'amountCents', p_rise ->> 'basisPoints') <> 1 then
    perform private.refuse(400, 'invalid_input', 'Give either an amount or a percentage.', 'amountCents');
  elsif extract(day from v_starts_on) <> 1
    or v_starts_on not between private.earliest_rise() and private.earliest_rise() + interval '1 year'
  then
    perform private.refuse(400, 'invalid_input', format(
      'A rise needs 30 days'' notice. Choose a 1st in the year from %s.', private.day_name(private.earliest_rise())
    ), 'startsOn');
  end if;
  return v_starts_on;
end
$$;

create function private.draft_rise(p_rise jsonb) returns table (
  subscription_id uuid, account_id uuid, name text, address text, plan_id uuid, starts_on date, from_cents int,
  to_cents int, is_mailed boolean, left_out_for text
)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_starts_on date := private.start_of_rise(p_rise);
  v_chosen uuid[] := array(select jsonb_array_elements_text(p_rise -> 'subscriptionIds'));
  v_excepted uuid[] := array(select jsonb_array_elements_text(p_rise -> 'exceptIds'));
begin
  return query
    with chosen as materialized (
      select s.id, s.account_id, a.name, s.address, s.end_date, a.cycle_months, a.cycle_starts_on,
        greatest(v_starts_on, private.next_unbilled_first(s)) as unbilled_on
      from public.subscriptions s join public.accounts a on a.id = s.account_id
      where s.status in ('active', 'paused') and s.archived_at is null
        and (not p_rise ? 'subscriptionIds' or s.id = any (v_chosen))
        and (not p_rise ? 'areaId' or s.area_id = (p_rise ->> 'areaId')::uuid)
    ),
    -- A rise begins with a cycle, so that no month is billed at the new price while it can still be undone.
    dated as (
      select c.*, (c.unbilled_on + make_interval(months => coalesce((apart.months % cycle_months + cycle_months) % cycle_months, 0)))::date as day
      from chosen c, lateral (
        select (
          12 * (extract(year from cycle_starts_on) - extract(year from unbilled_on))
          + extract(month from cycle_starts_on) - extract(month from unbilled_on)
        )::int as months
      ) as apart
    )
    select
      d.id, d.account_id, d.name, d.address, i.plan_id, d.day, i.price_cents,
      least(9999999, i.price_cents + rise.cents),
      exists (
        select from private.billing_contacts k
        where k.account_id = d.account_id and k.email is not null and not exists (
          select from public.subscriptions s join private.uninvited u on u.id = s.id
          where s.account_id = d.account_id and u.email = k.email
        )
      ),
      case
        when d.end_date < d.day then 'ends'
        when exists (select from public.raised_prices r where r.subscription_id = d.id and r.is_waiting) then 'rising'
        when sum(rise.cents) over (partition by d.id) = 0 then 'unraised'
        when d.id = any (v_excepted) then 'excepted'
      end
    from dated d
    join public.subscription_items i on i.subscription_id = d.id and i.ends_on is null
    cross join lateral (
      select case when i.price_cents > 0 and (not p_rise ? 'planId' or i.plan_id = (p_rise ->> 'planId')::uuid)
        then coalesce((p_rise ->> 'amountCents')::int, round(i.price_cents * (p_rise ->> 'basisPoints')::numeric / 10000)::int)
        else 0
      end as cents
    ) as rise
    where not p_rise ? 'planId' or exists (
      select from public.subscription_items held
      where held.subscription_id = d.id and held.ends_on is null and held.plan_id = (p_rise ->> 'planId')::uuid
    );
end
$$;

comment on function private.draft_rise is
  'A row for each plan that a chosen property will have by then, raised or not, so that they add up to its monthly price.';

create function public.preview_price_rise(p_rise jsonb, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = '' set statement_timeout = '20s'
as $$
  with properties as (
    select subscription_id, name, address, starts_on, is_mailed, left_out_for, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from private.draft_rise(p_rise) group by 1, 2, 3, 4, 5, 6
  )
  select jsonb_build_object(
    'shown', md5(coalesce(string_agg(
      concat_ws(' ', subscription_id, starts_on, from_cents, to_cents), ',' order by subscription_id
    ), '')),
    'startsOn', private.start_of_rise(p_rise),
    'properties', count(*),
    'monthlyCents', coalesce(sum(to_cents - from_cents), 0),
    'unmailed', count(*) filter (where not is_mailed),
    'pricedByPickup', (
      select count(*) from properties where subscription_id in (
        select subscription_id from public.subscription_items where ends_on is null and pickup_price_cents > 0
        union select subscription_id from public.rental_calendars where price_cents > 0
      )
    ),
    'total', (select count(*) from properties),
    'rows', array(
      select jsonb_build_object(
        'subscriptionId', subscription_id, 'name', name, 'address', address, 'startsOn', starts_on, 'isMailed', is_mailed,
        'fromCents', from_cents, 'toCents', to_cents, 'leftOutFor', left_out_for
      )
      from properties order by name, address, subscription_id limit p_limit offset p_offset
    )
  )
  from properties where left_out_for is null
$$;

create function public.raise_prices(p_rise jsonb, p_shown text default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_id uuid := gen_random_uuid();
  v_preview jsonb;
begin
  perform private.lock_accounts(array(select account_id from private.draft_rise(p_rise)));
  v_preview := public.preview_price_rise(p_rise, 0);
  if p_shown <> v_preview ->> 'shown' then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, and nothing was done. Please look at the new ones.');
  elsif v_preview -> 'monthlyCents' = '0' then
    perform private.refuse(409, 'nobody_chosen', 'This would raise nobody''s price.');
  end if;

  insert into public.price_rises (id, starts_on, amount_cents, basis_points)
  values (v_id, private.start_of_rise(p_rise), (p_rise ->> 'amountCents')::int, (p_rise ->> 'basisPoints')::int);
  insert into public.raised_prices (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed)
  select v_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed
  from private.draft_rise(p_rise) where left_out_for is null;

  perform private.tell_of_rise('price-rise', v_id, array(select subscription_id from public.raised_prices where rise_id = v_id));
  return jsonb_build_object('id', v_id);
end
$$;

create function public.undo_price_rise(p_id uuid, p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_rise public.price_rises;
  v_ids uuid[];
  v_invoiced text[];
begin
  select * into v_rise from public.price_rises where id = p_id for update;
  perform private.or_not_found(to_jsonb(v_rise.id), 'price rise');
  v_ids := array(
    select subscription_id from public.raised_prices
    where rise_id = p_id and subscription_id = coalesce(p_subscription_id, subscription_id)
  );
  perform private.lock_accounts(array(select account_id from public.subscriptions where id = any (v_ids)));

  if private.today() >= coalesce(
    (select min(starts_on) from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id),
    v_rise.starts_on
  ) then
    perform private.refuse(409, 'has_started', 'This rise has started. Agree a new price under Change Plans instead.');
  end if;

  v_invoiced := array(
    select distinct s.address
    from public.raised_prices r join public.subscriptions s on s.id = r.subscription_id
    join public.billed_periods b on b.subscription_id = s.id and b.ends_on >= r.starts_on
    where r.rise_id = p_id and s.id = any (v_ids)
  );
  perform private.tell_of_rise('price-rise-undone', p_id, v_ids);
  delete from public.raised_prices where rise_id = p_id and subscription_id = any (v_ids);
  update public.price_rises set undone_on = private.today()
  where id = p_id and undone_on is null and not exists (select from public.raised_prices where rise_id = p_id);
  return jsonb_build_object('alreadyInvoiced', v_invoiced);
end
$$;

comment on function public.undo_price_rise is 'For everyone, or for one property.';

revoke all on function
  private.start_of_rise, private.draft_rise, public.preview_price_rise, public.raise_prices, public.undo_price_rise
  from public, anon, authenticated;
grant execute on function
  private.start_of_rise, private.draft_rise, public.preview_price_rise, public.raise_prices, public.undo_price_rise
  to service_role;
