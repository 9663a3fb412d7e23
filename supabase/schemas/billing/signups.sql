create function public.get_offer(p_plan_keys text[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_unknown text := (
    select unnest(p_plan_keys) except select key from public.pricing_plans where is_active limit 1
  );
begin
  if v_unknown is not null then
    perform private.refuse(
      400, 'unknown_plan', format('The plan "%s" is not on offer. Please choose again.', v_unknown), 'plans'
    );
  end if;
  return public.get_site() || jsonb_build_object('plans', (
    select jsonb_agg(
      jsonb_build_object('planId', id, 'name', name, 'priceCents', (price * 100)::int) order by price, name
    )
    from public.pricing_plans where is_active and key = any (p_plan_keys)
  ));
end
$$;

comment on function public.get_offer is 'The prices, the fee and the time, from which a quote is made.';

revoke all on function public.get_offer from public, anon, authenticated;
grant execute on function public.get_offer to service_role;

create function public.start_signup(p_signup jsonb, p_plans jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup public.subscriptions :=
    jsonb_populate_record(null::public.subscriptions, private.as_columns(p_signup));
  v_fingerprint bytea := sha256(convert_to(lower((jsonb_strip_nulls(p_signup) || p_plans)::text), 'utf8'));
  v_id uuid;
begin
  if v_signup.area_id not in (select id from public.service_areas where is_active) then
    perform private.refuse(400, 'unknown_area', 'That area is not served. Please choose again.', 'areaId');
  end if;

  perform pg_advisory_xact_lock(hashtextextended(v_fingerprint::text, 0));

  -- A checkout stays open for an hour, and Stripe will not open one with under 30 minutes left.
  select s.id into v_id
  from private.billing_turns t join public.subscriptions s on s.id = t.subscription_id
  where t.signup_fingerprint = v_fingerprint
    and s.status = 'pending' and s.payment_status = 'pending' and s.archived_at is null
    and private.now() - s.created_at < case
      when s.billing_method = 'invoice' then interval '1 year'
      when s.stripe_session_id is null then interval '25 minutes'
      else interval '1 hour'
    end;
  if found then
    return to_jsonb(v_id);
  end if;

  insert into public.subscriptions (
    customer_id, first_name, last_name, phone, address, area_id, instructions, start_date,
    billing_method, agree_to_terms, accepted_terms, quote
  )
  values (
    private.customer_for(p_signup ->> 'email'), v_signup.first_name, v_signup.last_name, v_signup.phone,
    v_signup.address, v_signup.area_id, v_signup.instructions, v_signup.start_date,
    v_signup.billing_method, v_signup.agree_to_terms, v_signup.accepted_terms, v_signup.quote
  )
  returning id into v_id;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select v_id, p.id, quoted.name, quoted."priceCents", p.pickups_per_week
  from jsonb_to_recordset(p_plans) as quoted ("planId" uuid, name text, "priceCents" int)
  join public.pricing_plans p on p.id = quoted."planId";

  update private.billing_turns set signup_fingerprint = v_fingerprint where subscription_id = v_id;
  if v_signup.billing_method = 'invoice' then
    perform private.mail_new_signup(v_id);
  end if;
  return to_jsonb(v_id);
end
$$;

comment on function public.start_signup is
  'Gives the id of the pending subscription: a new one, or that of an identical signup that is still open.';

revoke all on function public.start_signup from public, anon, authenticated;
grant execute on function public.start_signup to service_role;

create function public.get_checkout(p_session_id text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select jsonb_build_object(
        'subscriptionId', s.id,
        'quote', s.quote,
        'isOpen', s.status = 'pending' and s.payment_status <> 'expired',
        'isPaid', coalesce((
          select by_card and status = 'paid' from public.invoices
          where subscription_id = s.id order by number limit 1
        ), false),
        'schedule', private.first_pickup_facts(s.id)
      )
      from public.subscriptions s where stripe_session_id = p_session_id
    ),
    'checkout'
  );
end
$$;

revoke all on function public.get_checkout from public, anon, authenticated;
grant execute on function public.get_checkout to service_role;
