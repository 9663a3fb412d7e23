create function private.import_accounts(p_accounts jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_sequence text := pg_get_serial_sequence('public.accounts', 'number');
  v_numbers int[] := array(select number from jsonb_to_recordset(p_accounts) as (number int) where number is not null);
begin
  perform setval(v_sequence, max(number)) from unnest(v_numbers) as number
  having max(number) > coalesce(pg_sequence_last_value(v_sequence), 100);
  -- An import that was undone gives up its numbers.
  update public.accounts set number = default where is_discarded and number in (select unnest(v_numbers));

  insert into public.accounts (
    id, number, name, mailing_address, billing_method, due_days, cycle_months, cycle_starts_on, charges_late_fees,
    knows_our_bills, fee_basis_points, fee_fixed_cents, late_fee_cents, created_at
  )
  overriding system value
  select
    a.id, coalesce(number, nextval(v_sequence)), name, "mailingAddress", "billingMethod", "dueDays", "cycleMonths",
    "cycleStartsOn", "chargesLateFees", false, fee_basis_points, fee_fixed_cents, late_fee_cents, (select private.now())
  from jsonb_to_recordset(p_accounts) as a (
    id uuid, number int, name text, "mailingAddress" text, "billingMethod" public.billing_method, "dueDays" int,
    "cycleMonths" int, "cycleStartsOn" date, "chargesLateFees" boolean
  ), public.settings;
end
$$;

create function private.import_people(p_properties jsonb, p_contacts jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.customers (id, email, created_at)
  select coalesce("customerId", gen_random_uuid()), email, (select private.now()) from (
    select "customerId", said ->> 'email' as email from jsonb_to_recordset(p_properties) as ("customerId" uuid, said jsonb)
    union
    select * from jsonb_to_recordset(p_contacts) as ("customerId" uuid, email text)
  ) as people
  on conflict (email) do nothing
$$;

create function private.import_properties(p_id uuid, p_properties jsonb, p_joined uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
begin
  with given as materialized (
    select * from jsonb_to_recordset(p_properties) as (
      id uuid, "accountId" uuid, "customerId" uuid, place int, said jsonb, "startDate" date, "endDate" date,
      status public.subscription_status, "areaId" uuid, "stopOrder" numeric, "pickupWeek" date, "billedThrough" date,
      latitude double precision, longitude double precision
    )
  ),
  subscriptions as (
    insert into public.subscriptions (
      id, account_id, customer_id, first_name, last_name, phone, address, area_id, start_date, end_date,
      status, source, billed_through, is_confirmed, created_at
    )
    select
      id, "accountId", coalesce((select c.id from public.customers c where email = said ->> 'email'), "customerId"),
      said ->> 'firstName', said ->> 'lastName', said ->> 'phone', said ->> 'address', "areaId",
      "startDate", "endDate", status, 'import', "billedThrough", true,
      -- Lists go by this moment, and so keep the file's order.
      date_trunc('second', v_now) + place * interval '1 microsecond'
    from given
  ),
  addresses as (
    insert into public.service_addresses
      (subscription_id, estate, villa_name, gate_code, directions, bin_location, instructions, latitude, longitude)
    select
      id, said ->> 'estate', said ->> 'villaName', said ->> 'gateCode', said ->> 'directions', said ->> 'binLocation',
      said ->> 'instructions', latitude, longitude
    from given
  ),
  routes as materialized (
    select a.id, a.pickup_days, (
      select coalesce(max(r.position), 0)
      from public.route_stops r join public.subscriptions s on s.id = r.subscription_id where s.area_id = a.id
    ) as last_position
    from public.service_areas a
  ),
  stops as (
    insert into public.route_stops (subscription_id, position, own_days, counts_from, stored_through)
    select
      given.id,
      last_position + row_number() over (partition by "areaId" order by "stopOrder", place),
      -- Days that are the route's anyway follow the route when it changes.
      case when said ? 'pickupDays' then nullif(
        array(select jsonb_array_elements_text(said -> 'pickupDays')::int),
        private.pickup_days(null, routes.pickup_days, (
          select max(pickups_per_week) from public.pricing_plans p where said -> 'prices' ? p.id::text
        ))
      ) end,
      "pickupWeek", (select private.today() - 1)
    from given left join routes on routes.id = "areaId"
  ),
  remembered as (
    insert into private.imported_rows (import_id, subscription_id, opened_account_id, said)
    select p_id, id, case when "accountId" not in (select unnest(p_joined)) then "accountId" end, said from given
  )
  insert into public.history (happened_at, actor_id, actor, subject, row_id, subscription_id, action, changes)
  select v_now, actor.id, actor.name, 'subscriptions', given.id, given.id, 'insert', jsonb_build_object(
    'source', '{"from": null, "to": "import"}'::jsonb,
    'first_name', jsonb_build_object('from', null, 'to', said -> 'firstName'),
    'last_name', jsonb_build_object('from', null, 'to', said -> 'lastName'),
    'address', jsonb_build_object('from', null, 'to', said -> 'address'),
    'start_date', jsonb_build_object('from', null, 'to', "startDate"),
    'status', jsonb_build_object('from', null, 'to', status)
  )
  from given, private.actor() as actor;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select
    given.id, p.id, p.name, price.value::int, p.pickups_per_week, p.every_weeks,
    case when p.pickup_price is not null then coalesce("pickupPrice", p.pickup_price) * 100 end
  from jsonb_to_recordset(p_properties) as given (id uuid, said jsonb, "pickupPrice" numeric)
  cross join jsonb_each_text(said -> 'prices') as price
  join public.pricing_plans p on p.id = price.key::uuid;
end
$$;

create function private.import_openings(p_id uuid, p_openings jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_count int := (select count(*) from jsonb_to_recordset(p_openings) as ("amountCents" int) where "amountCents" > 0);
  v_last int;
begin
  if v_count > 0 then
    insert into private.invoice_numbers as n (last) values (1000 + v_count)
    on conflict (id) do update set last = n.last + v_count
    returning last into v_last;
  end if;

  with given as materialized (
    select gen_random_uuid() as id, *
    from jsonb_to_recordset(p_openings) as ("accountId" uuid, "subscriptionId" uuid, "amountCents" int, date date)
  ),
  posted as (
    insert into public.entries (id, account_id, kind, reason, booked_on, amount_cents, description, once_key, created_at)
    select
      id, "accountId", case when "amountCents" > 0 then 'invoice' else 'credit' end::public.entry_kind, 'opening', date,
      "amountCents", case when "amountCents" > 0 then 'Opening balance' else 'Opening credit' end,
      format('import:%s:%s', p_id, "accountId"), (select private.now())
    from given
  ),
  -- It is on no statement, and so earns no late fee of its own.
  invoiced as (
    insert into public.invoices (
      id, number, account_id, subscription_id, issued_on, due_on, late_from, late_fee_cents, total_cents, name, address, email
    )
    select
      id, v_last - v_count + row_number() over (), "accountId", "subscriptionId", date, date, private.first_late_day(date), 0,
      "amountCents", (select name from public.accounts a where a.id = "accountId"),
      (select address from public.subscriptions s where s.id = "subscriptionId"),
      (select email from private.billing_contacts where account_id = "accountId" order by position limit 1)
    from given where "amountCents" > 0
  )
  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents)
  select id, 1, 'other', 'Opening balance', "amountCents" from given where "amountCents" > 0;
end
$$;

create function private.change_values(p_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_columns jsonb := private.as_columns(p_changes);
begin
  perform public.update_contact(p_id, v_subscription.version, jsonb_object_agg(key, value))
  from jsonb_each(p_changes) where key in ('firstName', 'lastName', 'email', 'phone') having count(*) > 0;

  update public.subscriptions s
  set (address, area_id) = (select address, area_id from jsonb_populate_record(s, v_columns))
  where id = p_id and p_changes ?| '{address, areaId}';

  update public.service_addresses d
  set (estate, villa_name, gate_code, directions, bin_location, instructions) = (
    select estate, villa_name, gate_code, directions, bin_location, instructions from jsonb_populate_record(d, v_columns)
  )
  where subscription_id = p_id and p_changes ?| '{estate, villaName, gateCode, directions, binLocation, instructions}';

  update public.accounts a
  set (mailing_address, due_days) = (select mailing_address, due_days from jsonb_populate_record(a, v_columns))
  where id = v_subscription.account_id and p_changes ?| '{mailingAddress, dueDays}';

  perform public.change_plans(p_id, array(select jsonb_object_keys(p_changes -> 'prices')::uuid), p_changes -> 'prices')
  where p_changes ? 'prices';

  if p_changes ? 'pickupDays' then
    update public.route_stops set own_days = null where subscription_id = p_id;
    update public.route_stops
    set own_days = nullif(array(select jsonb_array_elements_text(p_changes -> 'pickupDays')::int), '{}')
    where subscription_id = p_id
      and p_changes -> 'pickupDays' <> (select json -> 'pickupDays' from private.import_values where id = p_id);
  end if;
end
$$;

comment on function private.change_values is 'Takes some of the keys of import_values.';

create function private.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records jsonb) returns uuid
language plpgsql security definer set search_path = '' set jit = off set default_statistics_target = 5
as $$
declare
  v_id uuid;
  v_update record;
  v_joined uuid[] := array(select distinct id from jsonb_to_recordset(p_records -> 'joined') as (id uuid) order by 1);
begin
  -- Two imports of one file, or a double click, must not both find a row to be new.
  perform pg_advisory_xact_lock(hashtext('store_customers'));
  if p_stamp <> private.import_stamp() or exists (select from unnest(v_joined) as id where private.note_change(id) <> id) then
    return null;
  end if;
  insert into public.imports (file_name, totals) values (p_file_name, p_totals) returning id into v_id;

  -- Row triggers that take an account's lock or write history stand aside while this is set. Nobody
  -- else can see the new accounts yet, the stored ones are locked above, and history is written in bulk.
  perform set_config('app.importing', 'on', true);
  perform private.import_accounts(p_records -> 'accounts');
  perform private.import_people(p_records -> 'properties', p_records -> 'contacts');
  perform private.import_properties(v_id, p_records -> 'properties', v_joined);

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select
    "accountId", "subscriptionId", coalesce((select id from public.customers c where c.email = k.email), "customerId"),
    "firstName", "lastName", phone
  from jsonb_to_recordset(p_records -> 'contacts') as k (
    "accountId" uuid, "subscriptionId" uuid, "customerId" uuid, email text, "firstName" text, "lastName" text, phone text
  )
  on conflict do nothing;

  insert into public.notes (subscription_id, author_id, body, created_at)
  select id, (select id from private.actor()), body, (select private.now())
  from jsonb_to_recordset(p_records -> 'notes') as (id uuid, body text);

  perform private.import_openings(v_id, p_records -> 'openings');
  perform set_config('app.importing', '', true);
  perform private.apply_money(id) from unnest(v_joined) as id;

  for v_update in select * from jsonb_to_recordset(p_records -> 'updates') as (id uuid, changes jsonb, said jsonb) loop
    insert into private.imported_rows (import_id, subscription_id, said, changes, replaced)
    select
      v_id, v_update.id,
      coalesce((select said from private.imported_rows where subscription_id = v_update.id order by id desc limit 1), '{}')
        || v_update.said,
      v_update.changes, (select jsonb_object_agg(key, json -> key) from jsonb_object_keys(v_update.changes) as key)
    from private.import_values where id = v_update.id;
    perform private.change_values(v_update.id, v_update.changes);
  end loop;

  -- Until Postgres next counts them, it would plan every read for tables as empty as they were.
  if jsonb_array_length(p_records -> 'properties') > 500 then
    analyze public.accounts, public.customers, public.subscriptions, public.service_addresses, public.route_stops,
      public.subscription_items, public.entries, public.entry_balances, private.imported_rows (import_id, subscription_id);
  end if;
  return v_id;
end
$$;

comment on function private.store_import is
  'Stores an import whole. Null, and nothing done, if someone was added since the stamp was read.';

-- The Data API takes up this time limit in place of its usual 8 seconds.
create function public.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records text) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select to_jsonb(private.store_import(p_stamp, p_file_name, p_totals, p_records::jsonb)) $$;

revoke all on function
  private.import_accounts, private.import_people, private.import_properties, private.import_openings,
  private.change_values, private.store_import, public.store_import
  from public, anon, authenticated;
grant execute on function private.store_import, public.store_import to service_role;
