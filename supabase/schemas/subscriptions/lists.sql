create view private.subscription_json with (security_invoker) as
select
  s.id,
  own.json as for_customer,
  own.json || jsonb_build_object(
    'plan', array_to_string(items.names, ', '),
    'accountNumber', account.number,
    'accountName', account.name,
    'stripeSessionId', s.stripe_session_id,
    'stripeCustomerId', account.stripe_customer_id,
    'version', s.version
  ) as for_office
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
cross join lateral (
  select
    coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
    coalesce(sum(price_cents), 0) as cents,
    coalesce(bool_or(pickups_per_week = 0), false) as is_on_call
  from private.current_items where subscription_id = s.id
) as items
cross join lateral (
  select jsonb_build_object(
    'id', s.id,
    'accountId', s.account_id,
    'firstName', s.first_name,
    'lastName', s.last_name,
    'email', c.email,
    'phone', s.phone,
    'address', s.address,
    'areaId', s.area_id,
    'areaName', a.name,
    'plans', items.names,
    'monthlyPriceCents', items.cents,
    'isOnCall', items.is_on_call,
    'startDate', s.start_date,
    'endDate', s.end_date,
    'instructions', (select instructions from public.service_addresses where subscription_id = s.id),
    'agreeToTerms', s.agree_to_terms,
    'status', s.status,
    'paymentStatus', payment.payment_status,
    'isPastGrace', payment.is_past_grace,
    'billingMethod', coalesce(account.billing_method, 'invoice'),
    'createdAt', s.created_at
  ) as json
) as own
where s.archived_at is null;

revoke all on private.subscription_json from public, anon, authenticated;
grant select on private.subscription_json to authenticated, service_role;

comment on view private.subscription_json is 'A subscription as the API gives it.';

create function private.subscription_page(p_ids uuid[], p_total bigint) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
begin
  return (
    select jsonb_build_object('total', p_total, 'rows', coalesce(jsonb_agg(
      (select for_office from private.subscription_json j where j.id = page.id) order by place
    ), '[]'))
    from unnest(p_ids) with ordinality as page (id, place)
  );
end
$$;

create function public.list_subscriptions(
  p_query text default null,
  p_status public.subscription_status default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  if p_query is null then
    return (
      with matching as not materialized (
        select id, created_at from public.subscriptions where archived_at is null and (p_status is null or status = p_status)
      )
      select private.subscription_page(
        array(select id from matching order by created_at desc, id limit p_limit offset p_offset),
        (select count(*) from matching)
      )
    );
  end if;
  return (
    with matching as (
      select id, distance, created_at
      from private.search_subscriptions(p_query) join public.subscriptions using (id)
      where archived_at is null and (p_status is null or status = p_status)
    )
    select private.subscription_page(
      array(select id from matching order by distance, created_at desc, id limit p_limit offset p_offset),
      (select count(*) from matching)
    )
  );
end
$$;

create function public.get_subscription(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );
end
$$;

revoke all on function
  private.subscription_page, public.list_subscriptions, public.get_subscription
  from public, anon, authenticated;
grant execute on function
  private.subscription_page, public.list_subscriptions, public.get_subscription
  to authenticated;
