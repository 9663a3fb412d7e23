create function public.get_offer(p_plan_keys text[], p_code text default null, p_account_id uuid default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- A semicolon parts two keys, unless it is in a plan's own name.
  v_keys text[] := array(
    select btrim(part)
    from unnest(p_plan_keys) as given, unnest(
      case
        when given in (select key from public.pricing_plans) or given !~ '[^; ]' then array[given]
        else string_to_array(given, ';')
      end
    ) as part
    where btrim(part) <> ''
  );
  v_unknown text := (
    select unnest(v_keys) except select key from public.pricing_plans where is_active and not is_office_only limit 1
  );
begin
  if v_unknown is not null then
    perform private.refuse(
      400, 'unknown_plan', format('The plan "%s" is not on offer. Please choose again.', v_unknown), 'plans'
    );
  end if;
  return public.get_site() || jsonb_build_object('plans', (
    select jsonb_agg(
      jsonb_build_object(
        'planId', id, 'name', name, 'priceCents', (price * 100)::int, 'pickupsPerWeek', pickups_per_week,
        'pickupPriceCents', (pickup_price * 100)::int
      )
      order by price, name
    )
    from public.pricing_plans where is_active and key = any (v_keys)
  ), 'code', case when p_code is not null then private.code_offer(p_code, p_account_id) end);
end
$$;

comment on function public.get_offer is 'The prices, the fee, the time and what a code gives, from which a quote is made.';

revoke all on function public.get_offer from public, anon, authenticated;
grant execute on function public.get_offer to service_role;

create function private.rival_signups(p_signup public.subscriptions) returns setof public.subscriptions
language sql stable set search_path = ''
as $$
  select * from public.subscriptions
  where status = 'pending' and source = 'signup' and archived_at is null and (
    draft_id = p_signup.draft_id
    or (customer_id = p_signup.customer_id and quote #> '{credit,code}' = p_signup.quote #> '{credit,code}')
    or (private.words(address) = private.words(p_signup.address) and (
      customer_id = p_signup.customer_id
      or (private.words(first_name || last_name), phone) = (private.words(p_signup.first_name || p_signup.last_name), p_signup.phone)
    ))
  )
$$;

comment on function private.rival_signups is 'Earlier tries at the same signup: from the same form, or by the same person at that address or with that code.';

create function private.is_same_signup(
  p_stored public.subscriptions, p_signup public.subscriptions, p_address public.service_addresses
) returns boolean
language sql stable set search_path = ''
return (
  p_stored.customer_id, lower(p_stored.first_name), lower(p_stored.last_name), p_stored.phone, lower(p_stored.address),
  p_stored.area_id, p_stored.start_date, p_stored.quote, p_stored.is_unpaid_checkout, p_stored.accepted_terms -> 'version',
  (select array[lower(instructions), estate] from public.service_addresses where subscription_id = p_stored.id)
) is not distinct from (
  p_signup.customer_id, lower(p_signup.first_name), lower(p_signup.last_name), p_signup.phone, lower(p_signup.address),
  p_signup.area_id, p_signup.start_date, p_signup.quote, p_signup.is_unpaid_checkout, p_signup.accepted_terms -> 'version',
  array[lower(p_address.instructions), p_address.estate]
)
  -- A signed-in customer's page shows their saved card, so no visitor is ever handed it.
  and coalesce(p_stored.account_id = p_signup.account_id, not private.is_in_use(p_stored.account_id) or not p_stored.is_unpaid_checkout);

create function private.is_served_already(p_signup public.subscriptions) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where s.id is distinct from p_signup.id and (s.customer_id = p_signup.customer_id or s.account_id = p_signup.account_id)
    and private.words(s.address) = private.words(p_signup.address)
    and s.status in ('active', 'paused') and s.archived_at is null and not s.is_unpaid_checkout
    and (s.end_date is null or s.end_date >= p_signup.start_date)
);

create function public.start_signup(p_signup jsonb, p_plans jsonb, p_first_invoice jsonb, p_consent text)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup public.subscriptions := jsonb_populate_record(null::public.subscriptions, private.as_columns(p_signup));
  v_address public.service_addresses := jsonb_populate_record(null::public.service_addresses, p_signup);
  v_account public.accounts;
  v_attempt public.card_attempts;
  v_in_the_way jsonb;
begin
  if v_signup.area_id not in (select id from public.service_areas where is_active) then
    perform private.refuse(400, 'unknown_area', 'That area is not served. Please choose again.', 'areaId');
  end if;

  perform pg_advisory_xact_lock(hashtextextended(p_signup ->> 'email', 0));
  v_signup.customer_id := private.customer_for(p_signup ->> 'email');
  if v_signup.account_id is not null then
    v_account := private.lock_account(v_signup.account_id);
    -- A visitor is never told this: it would show who is a customer.
    if private.is_served_already(v_signup) then
      perform private.refuse(409, 'already_served', 'You already have a subscription at this address.', 'address');
    end if;
  end if;

  select t.* into v_attempt
  from private.rival_signups(v_signup) s left join public.card_attempts t on t.subscription_id = s.id and t.status = 'open'
  where private.is_same_signup(s, v_signup, v_address) and (t.id is not null or not s.is_unpaid_checkout);
  if found then
    return jsonb_build_object('attempt', case when v_attempt.id is not null then private.attempt_json(v_attempt) end);
  end if;

  select jsonb_agg(private.attempt_json(t)) into v_in_the_way from public.card_attempts t
  where status = 'open' and (
    subscription_id in (select id from private.rival_signups(v_signup))
    or (v_signup.is_unpaid_checkout and id in (select id from private.open_attempts(v_account.id)))
  );
  if v_in_the_way is not null then
    return jsonb_build_object('inTheWay', v_in_the_way);
  end if;

  perform public.set_status(id, 'cancelled', p_is_deleted => true) from private.rival_signups(v_signup)
  where is_unpaid_checkout or draft_id = v_signup.draft_id;
  v_signup := private.store_signup(v_signup, v_address, p_plans);
  perform private.hold_code(v_signup, p_is_visitor => v_account.id is null) where v_signup.quote ? 'credit';

  if not v_signup.is_unpaid_checkout then
    perform private.mail_new_signup(v_signup.id);
    -- Anyone can sign up under any address, so this repeats nothing that they typed.
    perform private.queue_mail('signup-received', v_signup.id::text, p_signup ->> 'email', v_signup.id, jsonb_build_object(
      'plans', jsonb_agg(plan_name order by price_cents, plan_name), 'monthlyPriceCents', sum(price_cents), 'startDate', v_signup.start_date
    ))
    from public.subscription_items where subscription_id = v_signup.id;
    perform private.alert_office(v_signup.account_id, 'twin', 'This signup repeats a subscription that is already in service.')
    where private.is_served_already(v_signup);
    return '{}';
  end if;

  insert into public.card_attempts
    (account_id, purpose, amount_cents, subscription_id, first_invoice, consent, stripe_customer_id)
  values (
    v_signup.account_id, 'signup', (v_signup.quote ->> 'dueTodayCents')::int, v_signup.id, p_first_invoice, p_consent,
    case when v_account.billing_method = 'card' then v_account.stripe_customer_id end
  )
  returning * into v_attempt;
  return jsonb_build_object('attempt', private.attempt_json(v_attempt));
end
$$;

comment on function public.start_signup is
  'Gives the attempt that pays for the signup, or for an identical one; or the open pages that must be closed first; or, with no Stripe key, nothing.';

create function private.store_signup(p_signup public.subscriptions, p_address public.service_addresses, p_plans jsonb)
returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions;
begin
  with added as (
    insert into public.subscriptions (
      account_id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
    )
    select
      account_id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
    from (select (p_signup).*) as given
    returning *
  ),
  addressed as (
    insert into public.service_addresses (subscription_id, instructions, estate)
    select id, p_address.instructions, p_address.estate from added
  )
  select * into v_stored from added;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select v_stored.id, p.id, quoted.name, quoted."priceCents", p.pickups_per_week, p.every_weeks, quoted."pickupPriceCents"
  from jsonb_to_recordset(p_plans) as quoted ("planId" uuid, name text, "priceCents" int, "pickupPriceCents" int)
  join public.pricing_plans p on p.id = quoted."planId";
  return v_stored;
end
$$;

revoke all on function
  private.rival_signups, private.is_same_signup, private.is_served_already, private.store_signup, public.start_signup
  from public, anon, authenticated;
grant execute on function
  private.rival_signups, private.is_same_signup, private.is_served_already, private.store_signup, public.start_signup
  to service_role;
