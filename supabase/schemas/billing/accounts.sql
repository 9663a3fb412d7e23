create view private.accounts with (security_invoker) as
select
  s.id,
  jsonb_build_object(
    'id', s.id,
    'now', private.now(),
    'status', s.status,
    'billingMethod', s.billing_method,
    'isUnpaidCheckout', s.is_unpaid_checkout,
    'isArchived', s.archived_at is not null,
    'startDate', s.start_date,
    'endDate', s.end_date,
    'passedThrough', s.passed_through,
    'isFirstBill', s.source = 'signup' and s.quote is not null
      and (select count(*) = 0 from public.invoices where subscription_id = s.id and period_start is not null),
    'card', s.card,
    'stripeCustomerId', s.stripe_customer_id,
    'stripeSubscriptionId', s.stripe_subscription_id,
    -- A lower fee reaches everyone, and a higher one only those who sign up to it.
    'cardFee', (
      select jsonb_build_object(
        'basisPoints', least(fee_basis_points, (s.accepted_terms ->> 'feeBasisPoints')::int),
        'fixedCents', least(fee_fixed_cents, (s.accepted_terms ->> 'feeFixedCents')::int)
      )
      from public.settings
    ),
    'items', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'planId', plan_id, 'name', plan_name, 'priceCents', price_cents,
        'nextPriceCents', next_price_cents, 'startsOn', starts_on, 'endsOn', ends_on
      ) order by price_cents, plan_name), '[]')
      from public.subscription_items where subscription_id = s.id
    ),
    'holds', (
      select coalesce(jsonb_agg(jsonb_build_object('from', starts_on, 'through', ends_on)), '[]')
      from public.holds where subscription_id = s.id and ends_on > s.passed_through
    ),
    'billed', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'from', period_start, 'through', period_end, 'isVoid', status = 'void'
      )), '[]')
      from public.invoices where subscription_id = s.id and period_end >= s.passed_through
    ),
    'charges', (
      select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
      from private.charge_balances where subscription_id = s.id
    ),
    'balanceCents', (
      select coalesce(sum(total_cents - paid_cents), 0)
      from public.invoices where subscription_id = s.id and status = 'open'
    ),
    'isCardDeclined', exists (
      select from public.invoices where subscription_id = s.id and status = 'open' and by_card and card_declined
    ),
    'overdueCents', (
      select coalesce(sum(balance_cents), 0) from private.overdue_invoices where subscription_id = s.id
    )
  ) as json
from public.subscriptions s;

revoke all on private.accounts from public, anon, authenticated;
grant select on private.accounts to authenticated, service_role;

comment on view private.accounts is 'All that the billing rules need to know of a subscription.';

create function public.get_account(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_admin();
  return private.or_not_found(
    (
      select json from private.accounts join public.subscriptions using (id)
      where id = p_id and archived_at is null
    ),
    'subscription'
  );
end
$$;

create function public.get_own_account(p_id uuid default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_id);
begin
  return (select json from private.accounts where id = v_id);
end
$$;

revoke all on function public.get_account, public.get_own_account from public, anon, authenticated;
grant execute on function public.get_account, public.get_own_account to authenticated;
