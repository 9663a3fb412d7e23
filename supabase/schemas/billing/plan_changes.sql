create function private.next_unbilled_first(p_subscription public.subscriptions) returns date
language sql stable set search_path = ''
return (
  select date_trunc('month', greatest(private.today(), p_subscription.billed_through, max(ends_on))::timestamp)
    + interval '1 month'
  from public.billed_periods where subscription_id = p_subscription.id
);

revoke all on function private.next_unbilled_first from public, anon, authenticated;
grant execute on function private.next_unbilled_first to authenticated, service_role;

comment on function private.next_unbilled_first is 'When a change of plans made now takes effect.';

create function public.change_plans(
  p_id uuid, p_plan_ids uuid[], p_prices jsonb default null, p_is_by_office boolean default true,
  p_is_correction boolean default false
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_starts_on date := private.next_unbilled_first(v_subscription);
  v_wanted jsonb;
  v_news jsonb;
begin
  perform private.require_service(v_subscription);
  select jsonb_object_agg(p.id, coalesce((p_prices ->> p.id::text)::int, kept.cents, (p.price * 100)::int))
  into v_wanted
  from public.pricing_plans p
  left join lateral (
    select coalesce(next_price_cents, price_cents) as cents from public.subscription_items
    where subscription_id = p_id and plan_id = p.id and (ends_on is null or ends_on >= v_starts_on - 1)
    order by starts_on desc nulls last limit 1
  ) as kept on true
  where p.id = any (p_plan_ids) and ((p.is_active and (p_is_by_office or not p.is_office_only)) or kept.cents is not null);

  if (v_wanted ?& p_plan_ids::text[]) is not true then
    perform private.refuse(400, 'unknown_plan', 'One of those plans is not on offer.', 'planIds');
  elsif v_wanted = (
    select jsonb_object_agg(plan_id, price_cents) from public.subscription_items
    where subscription_id = p_id and ends_on is null
  ) then
    return;
  end if;

  if v_starts_on > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'planIds');
  end if;

  delete from public.subscription_items where subscription_id = p_id and starts_on >= v_starts_on;

  update public.subscription_items
  set
    ends_on = case when not v_wanted @> jsonb_build_object(plan_id, price_cents) then v_starts_on - 1 end,
    next_price_cents = nullif(coalesce((v_wanted ->> plan_id::text)::int, next_price_cents), price_cents)
  where subscription_id = p_id and (ends_on is null or ends_on >= v_starts_on - 1);

  -- A new price is a new row, so that the months before it keep theirs.
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on, every_weeks, pickup_price_cents)
  select
    p_id, p.id, coalesce(kept.plan_name, p.name), (v_wanted ->> p.id::text)::int,
    coalesce(kept.pickups_per_week, p.pickups_per_week), v_starts_on, coalesce(kept.every_weeks, p.every_weeks),
    case when kept.id is null then p.pickup_price * 100 else kept.pickup_price_cents end
  from public.pricing_plans p
  left join public.subscription_items kept
    on kept.subscription_id = p_id and kept.plan_id = p.id and kept.ends_on = v_starts_on - 1
  where p.id = any (p_plan_ids) and p.id not in (
    select plan_id from public.subscription_items where subscription_id = p_id and ends_on is null
  );

  select jsonb_build_object(
    'startsOn', v_starts_on,
    'plans', jsonb_agg(plan_name order by price_cents, plan_name),
    'monthlyPriceCents', sum(price_cents),
    'pickupPriceCents', min(pickup_price_cents)
  )
  into v_news from public.subscription_items where subscription_id = p_id and ends_on is null;

  if p_is_correction then
    update public.mail_outbox set payload = payload || v_news where topic = 'plans ' || p_id and status = 'queued' and attempts = 0;
    perform private.correct_rise(v_subscription);
  else
    perform private.mail_customer('plans-changed', gen_random_uuid()::text, p_id, v_news, 'plans');
  end if;
end
$$;

revoke all on function public.change_plans from public, anon, authenticated;
grant execute on function public.change_plans to service_role;

comment on function public.change_plans is 'The prices, by plan id, replace the agreed or listed ones. A correction tells nobody, and mends the notices that have yet to leave.';

create function public.set_pickup_price(p_id uuid, p_price_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  perform private.require_service(private.lock_subscription(p_id));
  v_ids := array(
    select id from public.subscription_items
    where subscription_id = p_id and pickups_per_week = 0 and (ends_on is null or ends_on >= private.today())
  );
  if v_ids = '{}' then
    perform private.refuse(409, 'not_on_call', 'This subscription has no plan that is on call.');
  end if;

  update public.subscription_items set pickup_price_cents = p_price_cents
  where id = any (v_ids) and pickup_price_cents is distinct from p_price_cents;
  if found then
    perform private.mail_customer('pickup-price', gen_random_uuid()::text, p_id, jsonb_build_object('priceCents', p_price_cents));
  end if;
end
$$;

revoke all on function public.set_pickup_price from public, anon, authenticated;
grant execute on function public.set_pickup_price to service_role;

comment on function public.set_pickup_price is 'For pickups on call that are booked from now on.';
