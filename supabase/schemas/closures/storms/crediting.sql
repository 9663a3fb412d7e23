create function private.lost_pickups(p_storm_id uuid) returns table (subscription_id uuid, date date)
language sql stable set search_path = ''
as $$
  select p.subscription_id, p.date
  from public.closures c
  join public.pickups p on p.area_id = c.area_ids[1] and p.date between c.starts_on and least(c.closed_through, c.resumed_on - 1)
  join public.subscriptions s on s.id = p.subscription_id and s.archived_at is null
  where c.storm_id = p_storm_id and 'regular' = any (p.kinds) and coalesce(p.skipped_for, 'closure') = 'closure'
    and (p.outcome is null or p.reason in ('road', 'no_access', 'other'))
$$;

comment on function private.lost_pickups is
  'The regular pickups of finished days that the storm prevented. A hold, a suspension or bins that were not out would have prevented the others anyway, and a booked pickup is made later.';

create function private.require_days_stored() returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'days_not_stored', 'The past days'' pickups are still being written down. Please try again in a minute.')
  where exists (select from public.route_stops where stored_through < private.today() - 1)
$$;

create function public.get_storm_credit_facts(p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
begin
  perform private.require_storm(p_id);
  perform private.require_days_stored();
  return private.schedule_facts(
    array(select distinct subscription_id from private.lost_pickups(p_id) where date >= date_trunc('month', private.today())),
    private.today(), private.today() - 1
  );
end
$$;

comment on function public.get_storm_credit_facts is 'For counting the pickups that are still to come this month, where one was lost in it.';

create function private.draft_storm_credits(p_id uuid, p_coming jsonb) returns table (
  subscription_id uuid, date date, month date, price_cents int, pickups int, amount_cents int, account_id uuid, invoice_id uuid
)
language plpgsql stable set search_path = '' set jit = off
as $$
#variable_conflict use_column
declare
  v_this_month date := date_trunc('month', private.today());
begin
  return query
    with lost as materialized (
      select l.*, month::date, row_number() over (partition by subscription_id, month order by date) as place
      from private.lost_pickups(p_id) l, date_trunc('month', l.date::timestamp) as month
    ),
    months as materialized (
      select
        m.subscription_id, m.month,
        least(round(plans.cents * served.days::numeric / (last_day - m.month + 1)), billed.cents)::int as price_cents,
        (
          select count(*)::int from public.pickups p
          where p.subscription_id = m.subscription_id and p.date between m.month and last_day and p.kinds && '{regular, first}'
        ) + case when m.month = v_this_month then coalesce((p_coming ->> m.subscription_id::text)::int, 0) else 0 end as pickups
      from (select subscription_id, month, min(date) as day from lost group by 1, 2) as m,
        cast(m.month + interval '1 month - 1 day' as date) as last_day,
        lateral (
          select coalesce(sum(i.price_cents), 0) as cents from public.subscription_items i
          where i.subscription_id = m.subscription_id and daterange(i.starts_on, i.ends_on, '[]') @> m.day and i.pickups_per_week > 0
        ) as plans,
        lateral (
          select coalesce(sum(greatest(least(r.ends_on, last_day) - greatest(r.starts_on, m.month) + 1, 0)), 0) as days
          from public.route_periods r where r.subscription_id = m.subscription_id
        ) as served,
        lateral (
          select sum(case when i.status = 'void' then 0 else b.amount_cents end) as cents
          from public.billed_periods b join private.invoice_states i on i.id = b.invoice_id
          where b.subscription_id = m.subscription_id and b.starts_on between m.month and last_day
        ) as billed
    ),
    shares as (
      select
        l.subscription_id, l.date, l.month, m.price_cents, m.pickups,
        -- Each gets what it adds to the rounded running total, so that a whole month comes to its price.
        (round(m.price_cents * place::numeric / m.pickups) - round(m.price_cents * (place - 1)::numeric / m.pickups))::int + coalesce((
          select c.amount_cents from public.charges c
          where c.subscription_id = l.subscription_id and c.once_key = private.skipped_pickup_key(l.subscription_id, l.date) and not c.is_waived
        ), 0) as cents
      from lost l join months m using (subscription_id, month)
      where not exists (select from public.storm_credits c where (c.subscription_id, c.date) = (l.subscription_id, l.date))
    )
    select
      shares.*,
      coalesce(billed.account_id, private.former_owner_at(s.id, private.island_instant(shares.date + 1)), s.account_id), billed.id
    from shares
    join public.subscriptions s on s.id = shares.subscription_id
    left join lateral (
      select i.id, i.account_id from public.billed_periods b join private.invoice_states i on i.id = b.invoice_id
      where b.subscription_id = s.id and shares.date between b.starts_on and b.ends_on and i.status <> 'void' limit 1
    ) as billed on true
    where shares.cents > 0;
end
$$;

comment on function private.draft_storm_credits is
  'A lost pickup is worth its month''s price, over the regular pickups of that month, less what a closure has already credited for it. The price is for the days in service, without the card fee, and never more than was billed. p_coming has each subscription''s pickups from today to the end of the month.';

create function public.preview_storm_credits(p_id uuid, p_coming jsonb, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = '' set statement_timeout = '30s'
as $$
  with draft as materialized (select * from private.draft_storm_credits(p_id, p_coming)),
  months as (
    select subscription_id, month, price_cents, pickups, count(*) as lost, sum(amount_cents) as cents from draft group by 1, 2, 3, 4
  )
  select jsonb_build_object(
    'shown', (select private.digest_of_credits(array_agg(concat_ws(' ', subscription_id, date, amount_cents))) from draft),
    'totalCents', coalesce(sum(cents), 0),
    'pickups', coalesce(sum(lost), 0),
    'properties', count(distinct subscription_id),
    'total', count(*),
    'rows', array(
      select jsonb_build_object(
        'subscriptionId', s.id, 'name', trim(s.first_name || ' ' || s.last_name), 'address', s.address, 'month', m.month,
        'priceCents', m.price_cents, 'pickups', m.pickups, 'lost', m.lost, 'amountCents', m.cents
      )
      from months m join public.subscriptions s on s.id = m.subscription_id
      order by s.last_name, s.address, s.id, m.month limit p_limit offset p_offset
    )
  )
  from months
$$;

create function private.digest_of_credits(p_credits text[]) returns text
language sql immutable set search_path = ''
return (select md5(coalesce(string_agg(credit, ',' order by credit), '')) from unnest(p_credits) as credit);

create function public.credit_storm(p_id uuid, p_coming jsonb, p_shown text default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_credits text[];
begin
  perform private.lock_closures();
  with given as (
    insert into public.storm_credits (subscription_id, date, storm_id, account_id, invoice_id, amount_cents)
    select subscription_id, date, p_id, account_id, invoice_id, amount_cents from private.draft_storm_credits(p_id, p_coming)
    returning concat_ws(' ', subscription_id, date, amount_cents) as credit
  )
  select array_agg(credit) into v_credits from given;

  -- A confirmation that is sent again, after its answer was lost, finds nothing left to give.
  if v_credits is not null and p_shown <> private.digest_of_credits(v_credits) then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was done. Please look at them again.');
  end if;
  return private.storm_json(p_id);
end
$$;

comment on function public.credit_storm is 'Settles who gets what. The storm-credits job then posts it, a few accounts at a time.';

revoke all on function
  private.lost_pickups, private.require_days_stored, public.get_storm_credit_facts, private.draft_storm_credits, public.preview_storm_credits,
  private.digest_of_credits, public.credit_storm
  from public, anon, authenticated;
grant execute on function
  private.lost_pickups, private.require_days_stored, public.get_storm_credit_facts, private.draft_storm_credits, public.preview_storm_credits,
  private.digest_of_credits, public.credit_storm
  to service_role;
