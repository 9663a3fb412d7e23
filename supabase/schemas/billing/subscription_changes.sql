create function private.restart_billing(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set passed_through = greatest(passed_through, private.today() - 1)
  where id = p_id;
  update public.invoices
  set
    period_start = case when period_start < private.today() then period_start end,
    period_end = case when period_start < private.today() then private.today() - 1 end
  where subscription_id = p_id and status = 'void' and period_end >= private.today();
$$;

comment on function private.restart_billing is
  'The days without service are free. The days from now on are not, even if their invoice was voided meanwhile.';

create function private.change_subscription(p_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := (select s from public.subscriptions s where id = p_id);
  v_new public.subscriptions := jsonb_populate_record(v_old, private.as_columns(p_changes));
  v_had_service boolean;
  v_cause text := gen_random_uuid();
begin
  update private.billing_turns
  set had_service = had_service or (v_old.status = 'active' and v_old.start_date < private.today())
  where subscription_id = p_id
  returning had_service into v_had_service;

  update public.subscriptions
  set
    status = v_new.status,
    payment_status = v_new.payment_status,
    billing_method = v_new.billing_method,
    end_date = case
      when v_new.status = 'cancelled' and v_new.end_date >= private.today() then null
      when v_old.status = 'cancelled' and v_new.status <> 'cancelled' then null
      else v_new.end_date
    end,
    stripe_session_id = v_new.stripe_session_id,
    stripe_customer_id = v_new.stripe_customer_id,
    stripe_subscription_id = v_new.stripe_subscription_id,
    card = v_new.card,
    accepted_terms = case
      when v_old.billing_method = 'invoice' and v_new.billing_method = 'card' then
        coalesce(accepted_terms, '{}') || (
          select jsonb_build_object(
            'feeBasisPoints', json #> '{cardFee,basisPoints}', 'feeFixedCents', json #> '{cardFee,fixedCents}'
          )
          from private.accounts a where a.id = p_id
        )
      else accepted_terms
    end,
    archived_at = v_new.archived_at
  where id = p_id;

  if v_old.stripe_customer_id is null and v_new.stripe_customer_id is not null and v_old.is_unpaid_checkout then
    perform private.mail_new_signup(p_id);
  end if;

  if v_new.status = 'active' and v_old.status <> 'active' then
    perform private.restart_billing(p_id);
    perform private.mail_customer('welcome', p_id::text, p_id, jsonb_build_object(
      'plans', for_customer -> 'plans', 'schedule', private.first_pickup_facts(p_id)
    ))
    from private.subscription_json where id = p_id and not v_had_service;
    perform private.mail_customer('service-resumed', v_cause, p_id)
    where v_had_service and v_old.status = 'cancelled';
  elsif v_new.status = 'cancelled' and v_old.status <> 'cancelled' then
    perform private.mail_customer('service-ended', v_cause, p_id)
    where v_had_service or v_old.status = 'active';
  elsif v_new.end_date is distinct from v_old.end_date then
    perform private.mail_customer(
      case when v_new.end_date is null then 'notice-withdrawn' else 'notice' end, v_cause, p_id,
      jsonb_build_object('endDate', v_new.end_date, 'lastCharge', p_changes -> 'lastCharge')
    );
  end if;
end
$$;

create function private.change_plans(p_id uuid, p_plan_ids uuid[], p_starts_on date, p_prices jsonb)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_wanted jsonb;
begin
  select jsonb_object_agg(p.id, coalesce((p_prices ->> p.id::text)::int, kept.cents, (p.price * 100)::int))
  into v_wanted
  from public.pricing_plans p
  left join lateral (
    select coalesce(next_price_cents, price_cents) as cents from public.subscription_items
    where subscription_id = p_id and plan_id = p.id and (ends_on is null or ends_on >= p_starts_on - 1)
    order by starts_on desc nulls last limit 1
  ) as kept on true
  where p.id = any (p_plan_ids) and (p.is_active or kept.cents is not null);

  if (v_wanted ?& p_plan_ids::text[]) is not true then
    perform private.refuse(400, 'unknown_plan', 'One of those plans is not on offer.', 'planIds');
  elsif v_wanted = (
    select jsonb_object_agg(plan_id, price_cents) from public.subscription_items
    where subscription_id = p_id and ends_on is null
  ) then
    return;
  end if;

  delete from public.subscription_items where subscription_id = p_id and starts_on >= p_starts_on;

  update public.subscription_items
  set
    ends_on = case when not v_wanted @> jsonb_build_object(plan_id, price_cents) then p_starts_on - 1 end,
    next_price_cents = nullif(coalesce((v_wanted ->> plan_id::text)::int, next_price_cents), price_cents)
  where subscription_id = p_id and (ends_on is null or ends_on >= p_starts_on - 1);

  -- A new price is a new row, so that the months before it keep theirs.
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on)
  select
    p_id, p.id, coalesce(kept.plan_name, p.name), (v_wanted ->> p.id::text)::int,
    coalesce(kept.pickups_per_week, p.pickups_per_week), p_starts_on
  from public.pricing_plans p
  left join public.subscription_items kept
    on kept.subscription_id = p_id and kept.plan_id = p.id and kept.ends_on = p_starts_on - 1
  where p.id = any (p_plan_ids) and p.id not in (
    select plan_id from public.subscription_items where subscription_id = p_id and ends_on is null
  );

  perform private.mail_customer('plans-changed', gen_random_uuid()::text, p_id, jsonb_build_object(
    'startsOn', p_starts_on,
    'plans', jsonb_agg(plan_name order by price_cents, plan_name),
    'monthlyPriceCents', sum(price_cents)
  ))
  from public.subscription_items where subscription_id = p_id and ends_on is null;
end
$$;

revoke all on function private.restart_billing, private.change_subscription, private.change_plans
  from public, anon, authenticated;
grant execute on function private.restart_billing, private.change_subscription, private.change_plans
  to service_role;
