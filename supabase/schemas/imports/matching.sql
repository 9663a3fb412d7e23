create function private.words(p_text text) returns text
language sql immutable parallel safe set search_path = ''
return btrim(regexp_replace(replace(private.fold(p_text), '''', ''), '[\s[:punct:]–—]+', ' ', 'g'));

create function private.match_key(p_email text, p_name text, p_address text) returns text
language sql immutable parallel safe set search_path = ''
return coalesce(p_email, private.words(p_name)) || ' at ' || nullif(private.words(p_address), '');

comment on function private.match_key is
  'What makes two entries the same customer: e-mail (name, where there is none) and address, without case, accents or punctuation.';

create view private.match_keys with (security_invoker) as
select c.email, private.match_key(c.email, s.first_name || ' ' || s.last_name, s.address) as key
from public.subscriptions s join public.customers c on c.id = s.customer_id
where s.archived_at is null and not s.is_unpaid_checkout;

revoke all on private.match_keys from public, anon, authenticated;
grant select on private.match_keys to service_role;

comment on view private.match_keys is 'Who is here already. An abandoned checkout made no customer.';

create function private.match_rows(p_rows jsonb)
returns table (place bigint, fields jsonb, is_stored boolean, first_place bigint)
language sql stable set search_path = ''
as $$
  with given as (
    select place, fields, (fields ->> 'id')::uuid as id, private.match_key(
      fields ->> 'email', (fields ->> 'firstName') || ' ' || (fields ->> 'lastName'), fields ->> 'address'
    ) as key
    from jsonb_array_elements(p_rows) with ordinality as row (fields, place)
  )
  select
    place,
    fields,
    exists (select from public.subscriptions s where s.id = given.id) or stored.key is not null,
    min(place) over (partition by coalesce(id::text, given.key, place::text))
  from given left join (
    select distinct key from private.match_keys
    where email is null or email in (select fields ->> 'email' from given)
  ) as stored using (key)
$$;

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
  from private.match_rows(p_rows) where not is_stored;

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

revoke all on function private.words, private.match_key, private.match_rows, private.store_customers
  from public, anon, authenticated;
grant execute on function private.words, private.match_key, private.match_rows, private.store_customers
  to service_role;
