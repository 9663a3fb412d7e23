create function private.match_key(p_email text, p_name text, p_address text) returns text
language sql immutable parallel safe set search_path = ''
return coalesce(p_email, private.words(p_name)) || ' at ' || nullif(private.words(p_address), '');

comment on function private.match_key is
  'What makes two entries the same customer: e-mail (name, where there is none) and address, without case, accents or punctuation.';

create function private.store_customers(p_rows jsonb, p_source public.subscription_source)
returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_rows jsonb;
  v_ids uuid[];
begin
  -- A double click, or an import at the same moment, must not find the customer to be new too.
  perform pg_advisory_xact_lock(hashtext('store_customers'));

  select jsonb_agg(fields || jsonb_build_object(
    'id', coalesce((fields ->> 'id')::uuid, gen_random_uuid()),
    'newCustomerId', gen_random_uuid()
  ) order by place)
  into v_rows
  from jsonb_array_elements(p_rows) with ordinality as given (fields, place)
  where not exists (
    select from public.subscriptions s join public.customers c on c.id = s.customer_id
    where s.archived_at is null and not s.is_unpaid_checkout
      and (c.email is null or c.email in (select jsonb_array_elements(p_rows) ->> 'email'))
      and private.match_key(c.email, s.first_name || ' ' || s.last_name, s.address)
        = private.match_key(fields ->> 'email', (fields ->> 'firstName') || ' ' || (fields ->> 'lastName'), fields ->> 'address')
  );

  insert into public.customers (id, email)
  select * from jsonb_to_recordset(v_rows) as row ("newCustomerId" uuid, email text)
  on conflict (email) do nothing;

  with added as (
    insert into public.subscriptions (
      id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      status, source, billed_through, account_id
    )
    select
      id, coalesce((select c.id from public.customers c where c.email = row.email), "newCustomerId"),
      "firstName", "lastName", phone, address, "areaId", "startDate",
      status, p_source, "billedThrough", private.present_account_id("accountId")
    from jsonb_to_recordset(v_rows) as row (
      id uuid, "newCustomerId" uuid, email text, "firstName" text, "lastName" text, phone text,
      address text, "areaId" uuid, "startDate" date,
      status public.subscription_status, "billedThrough" date, "accountId" uuid
    )
    returning id
  ),
  addresses as (
    insert into public.service_addresses (subscription_id, instructions)
    select * from jsonb_to_recordset(v_rows) as row (id uuid, instructions text)
  )
  select coalesce(array_agg(id), '{}') into v_ids from added;

  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select row.id, p.id, p.name, item."priceCents", p.pickups_per_week, p.every_weeks, p.pickup_price * 100
  from jsonb_to_recordset(v_rows) as row (id uuid, items jsonb)
  cross join jsonb_to_recordset(row.items) as item ("planId" uuid, "priceCents" int)
  join public.pricing_plans p on p.id = item."planId";

  return v_ids;
end
$$;

comment on function private.store_customers is 'For customers whom the office adds by hand. It leaves out whoever is here already.';

create function public.add_subscription(p_fields jsonb, p_account_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := p_fields ->> 'accountId';
  v_id uuid;
begin
  if v_account_id is not null and not private.is_in_use(private.present_account_id(v_account_id)) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  end if;

  v_id := (private.store_customers(
    jsonb_build_array(p_fields || jsonb_build_object('accountId', coalesce(v_account_id, p_account_id))), 'office'
  ))[1];
  if v_id is null then
    perform private.refuse(
      409, 'duplicate', 'This customer already has a subscription at this address.', 'address'
    );
  end if;
  return (select for_office from private.subscription_json where id = v_id);
end
$$;

revoke all on function private.match_key, private.store_customers, public.add_subscription from public, anon, authenticated;
grant execute on function private.match_key, private.store_customers, public.add_subscription to service_role;
