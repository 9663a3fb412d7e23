-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

drop trigger record_history on public.accounts;

drop trigger record_history on public.invoices;

drop trigger note_change on public.subscription_items;

drop trigger record_history on public.subscription_items;

drop trigger note_change on public.subscriptions;

drop trigger record_history on public.subscriptions;

drop trigger replan on public.subscriptions;

drop view private.export_invoices;

drop view private.uninvited;

alter table public.entries
  drop constraint entry_has_the_parts_of_its_kind;

drop function public.import_customers(jsonb);

drop function public.match_customers(jsonb);

alter table public.accounts
  add column is_discarded boolean not null default false;

alter table public.entries
  add constraint entry_has_the_parts_of_its_kind check (
case kind
    when 'invoice'::public.entry_kind then ((amount_cents >= 0) and (method is null) and ((reason is null) or (reason = 'opening'::public.entry_reason)))
    when 'payment'::public.entry_kind then ((amount_cents < 0) and (method is not null) and (received_on is not null))
    when 'credit'::public.entry_kind then ((amount_cents < 0) and (method is null) and (reason is not null))
    when 'reversal'::public.entry_kind then ((amount_cents > 0) and (corrects_id is not null) and (reason is not null))
    else null::boolean
end);

comment on column public.accounts.is_discarded is 'Opened by an import that was undone. It is in no list, and its number is free.';
comment on column public.entries.reason is 'Opening is a balance brought from the old books, or its undoing. It is no sale, credit given or receipt.';
comment on function private.is_in_use(uuid) is 'False for the account of a checkout that was never paid, or of an import that was undone.';
comment on function private.store_customers(jsonb, public.subscription_source) is 'For customers whom the office adds by hand. It leaves out whoever is here already.';

create trigger record_history after update on public.accounts
  for each row when (not new.is_discarded) execute function private.record_history(
    'version', 'card', 'card_declines', 'card_retry_at', 'cycle_starts_on', 'pay_token'
  );

create or replace function private.is_in_use(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions where account_id = p_id and archived_at is null and not is_unpaid_checkout
) or exists (select from public.invoices where account_id = p_id and not (select is_discarded from public.accounts where id = p_id))
  or exists (select from public.moves where account_id = p_id);

create or replace function private.invoice_page(
  p_account_id uuid, p_subscription_id uuid, p_status public.invoice_status, p_limit int, p_offset int
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_account_ids uuid[] := private.with_merged(private.present_account_id(p_account_id));
begin
  return (
    with open as not materialized (select entry_id from public.entry_balances where open_cents <> 0),
    void as not materialized (select corrects_id from public.entries where reason = 'void' and corrects_id is not null),
    matching as not materialized (
      select id, number from public.invoices
      where (p_account_id is null or account_id = any (v_account_ids))
        and (p_subscription_id is null or subscription_id = p_subscription_id)
        and id not in (table private.undone_entries)
        and (p_status is distinct from 'open' or id in (table open))
        and (p_status is distinct from 'void' or id in (table void))
        and (p_status is distinct from 'paid' or (id not in (table open) and id not in (table void)))
    ),
    page as (select * from matching order by number desc limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select json from private.invoice_json j where j.id = page.id) order by number desc
      ), '[]')
    )
    from page
  );
end
$$;

create trigger record_history after insert on public.invoices
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'account_id', 'subscription_id', 'statement_id', 'late_from', 'late_fee_cents', 'name', 'address', 'email'
  );

create or replace function private.entry_json(p_entry private.ledger) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_entry.id,
  'accountId', p_entry.account_id,
  'kind', p_entry.kind,
  'reason', p_entry.reason,
  'date', p_entry.booked_on,
  'receivedOn', p_entry.received_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

-- Its headings are those that an import recognises.
create view private.customer_file with (security_invoker) as
with listed as (
  select id, account_id, false as is_gone from public.subscriptions where archived_at is null and not is_unpaid_checkout
  union all
  -- An account can have a balance and no property left. Its last one stands in, as cancelled.
  select coalesce(
    (select subscription_id from public.invoices where account_id = a.id and subscription_id is not null order by number desc limit 1),
    (select id from public.subscriptions where account_id = a.id order by created_at desc limit 1)
  ), a.id, true
  from public.accounts a
  where private.balance(a.id) <> 0
    and not exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
),
ordered as (
  select listed.*, row_number() over (partition by listed.account_id order by s.address, s.id) as place
  from listed join public.subscriptions s using (id)
)
select
  a.number as "Account number",
  a.name as "Account name",
  s.first_name as "First name",
  s.last_name as "Last name",
  c.email as "Email",
  s.phone as "Phone",
  s.address as "Address",
  d.estate as "Estate",
  d.villa_name as "Villa name",
  area.name as "Area",
  (
    select string_agg(to_char(date '2024-01-07' + day, 'Dy'), ', ')
    from unnest(private.pickup_days(r.own_days, area.pickup_days, items.per_week)) as day
  ) as "Pickup days",
  case when s.area_id is not null then row_number() over (partition by s.area_id order by r.position, s.created_at, s.id) end as "Stop order",
  items.names as "Plan",
  round(items.cents / 100.0, 2) as "Monthly price",
  s.start_date as "Start date",
  s.end_date as "Last day",
  case when o.is_gone then 'cancelled' else s.status end as "Status",
  greatest(s.billed_through, (select max(ends_on) from public.billed_periods where subscription_id = s.id)) as "Paid through",
  round(case when o.place = 1 then private.balance(a.id) else 0 end / 100.0, 2) as "Balance",
  case when o.place = 1 then (
    select least(min(due_on), private.today()) from private.open_invoices where account_id = a.id having count(*) > 0
  ) end as "Balance as of",
  a.mailing_address as "Mailing address",
  case when o.place = 1 then (
    select string_agg(btrim(format('%s <%s> %s', btrim(translate(k.first_name || ' ' || k.last_name, '<>@', '')), k.email, k.phone)), E'\n' order by k.position)
    from private.billing_contacts k where k.account_id = a.id
  ) end as "Billing contacts",
  a.billing_method as "Billed by",
  case a.cycle_months when 1 then 'Monthly' when 3 then 'Quarterly' else 'Yearly' end as "Billing cycle",
  'Net ' || a.due_days as "Terms",
  case when a.charges_late_fees then 'Yes' else 'No' end as "Late fees",
  d.gate_code as "Gate code",
  d.directions as "Directions",
  d.bin_location as "Bin location",
  round(d.latitude::numeric, 6) || ', ' || round(d.longitude::numeric, 6) as "Map pin",
  s.instructions as "Instructions",
  (select left(string_agg(body, E'\n' order by created_at), 3800) from public.notes where subscription_id = s.id) as "Private note",
  case when not o.is_gone then s.id end as "Subscription id"
from ordered o
join public.subscriptions s on s.id = o.id
join public.accounts a on a.id = o.account_id
join public.customers c on c.id = s.customer_id
join public.service_addresses d on d.subscription_id = s.id
join public.route_stops r on r.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
cross join lateral (
  select string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents, max(i.pickups_per_week) as per_week
  from public.subscription_items i where subscription_id = s.id and ends_on is null
) as items;

revoke all on private.customer_file from public, anon, authenticated;

create view private.business_files with (security_invoker) as
select 'customers.csv' as name, 'private.customer_file' as source, '"Account number", "Address", "Subscription id"' as sort
union all
select
  format('table-%s.csv', replace(c.relname, '_', '-')), format('public.%I', c.relname),
  (
    select string_agg(quote_ident(attname), ', ' order by array_position(i.indkey::int2[], attnum))
    from pg_catalog.pg_attribute where attrelid = c.oid and attnum = any (i.indkey)
  )
from pg_catalog.pg_class c join pg_catalog.pg_index i on i.indrelid = c.oid and i.indisprimary
where c.relnamespace = (select oid from pg_catalog.pg_namespace where nspname = 'public')
  and c.relname not in ('job_runs', 'mail_outbox', 'billing_alerts', 'card_attempts');

revoke all on private.business_files from public, anon, authenticated;
comment on view private.business_files is
  'The customer list, and every table but those of work in progress. A new table is in the download without being named here.';

create function private.business_file_names() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select jsonb_agg(name order by name) from private.business_files;
$$;

revoke all on function private.business_file_names from public, anon, authenticated;
grant execute on function private.business_file_names to authenticated;

create function private.business_file(p_name text, p_offset int) returns json
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  c_rows constant int := 10000;
  v_file private.business_files;
  v_columns name[];
  v_rows json;
begin
  perform private.require_permission('import');
  select * into v_file from private.business_files where name = p_name;
  perform private.or_not_found(to_jsonb(v_file.name), 'file');

  -- A token is the secret in a link, and search_text only repeats other columns.
  v_columns := array(
    select attname from pg_catalog.pg_attribute
    where attrelid = v_file.source::regclass and attnum > 0 and not attisdropped and attname !~ 'token|secret|search_text'
    order by attnum
  );
  execute format(
    'select coalesce(json_agg(cells), ''[]'') from (select array[%s] as cells from %s order by %s limit $1 offset $2) as part',
    (select string_agg(format('%I::text', name), ', ') from unnest(v_columns) as name), v_file.source, v_file.sort
  ) into v_rows using c_rows, p_offset;

  return json_build_object(
    'headings', v_columns, 'rows', v_rows, 'next', case when json_array_length(v_rows) = c_rows then p_offset + c_rows end
  );
end
$$;

revoke all on function private.business_file from public, anon, authenticated;
grant execute on function private.business_file to authenticated;

create function public.list_business_files() returns jsonb
language sql stable set search_path = ''
as $$ select private.business_file_names() $$;

revoke all on function public.list_business_files from public, anon, authenticated;
grant execute on function public.list_business_files to authenticated;

create function public.get_business_file(p_name text, p_offset int) returns json
language sql stable set search_path = ''
as $$ select private.business_file(p_name, p_offset) $$;

revoke all on function public.get_business_file from public, anon, authenticated;
grant execute on function public.get_business_file to authenticated;

create table public.imports (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  file_name text,
  totals jsonb not null,
  created_at timestamptz not null default private.now(),
  undone_at timestamptz
);

alter table public.imports enable row level security;

create policy "Whoever imports sees the imports" on public.imports
  for select to authenticated using ((select private.may('import')));

revoke all on public.imports from public, anon, authenticated;
grant select on public.imports to authenticated;

comment on table public.imports is 'Each customer list that was brought in. Its opening balances are the entries whose once_key begins with import: and its id.';

create trigger record_history after insert or update on public.imports
  for each row execute function private.record_history('position', 'totals');

create table private.imported_rows (
  id bigint generated always as identity primary key,
  import_id uuid not null references public.imports (id),
  subscription_id uuid not null references public.subscriptions (id),
  opened_account_id uuid,
  said jsonb not null,
  changes jsonb,
  replaced jsonb
);

create index on private.imported_rows (import_id);
create index on private.imported_rows (subscription_id);

alter table private.imported_rows enable row level security;

create policy "Only the secret key imports" on private.imported_rows to service_role using (true);

revoke all on private.imported_rows from public, anon, authenticated;

comment on table private.imported_rows is
  'What a file said of each property, so that the row is known again after the office has corrected it.';
comment on column private.imported_rows.opened_account_id is 'The property''s account, if the same import opened it.';
comment on column private.imported_rows.changes is 'Set where the property was here already: the values that were brought in.';
comment on column private.imported_rows.replaced is 'What those values were before.';

create view private.import_values with (security_invoker) as
select s.id, jsonb_build_object(
  'firstName', s.first_name, 'lastName', s.last_name, 'email', c.email, 'phone', s.phone,
  'address', s.address, 'estate', d.estate, 'villaName', d.villa_name, 'gateCode', d.gate_code,
  'directions', d.directions, 'binLocation', d.bin_location, 'instructions', s.instructions,
  'areaId', s.area_id,
  'pickupDays', private.pickup_days(r.own_days, area.pickup_days, items.per_week),
  'prices', items.prices,
  'mailingAddress', a.mailing_address, 'dueDays', a.due_days
) as json
from public.subscriptions s
join public.customers c on c.id = s.customer_id
join public.accounts a on a.id = s.account_id
join public.service_addresses d on d.subscription_id = s.id
join public.route_stops r on r.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
cross join lateral (
  select jsonb_object_agg(plan_id, price_cents) as prices, max(pickups_per_week) as per_week
  from public.subscription_items where subscription_id = s.id and ends_on is null
) as items;

revoke all on private.import_values from public, anon, authenticated;
comment on view private.import_values is 'What a later import can change of a property.';

create function private.import_stamp() returns text
language sql stable set search_path = ''
return (select count(*) from public.subscriptions) || ' ' || (select count(*) + count(undone_at) from public.imports);

comment on function private.import_stamp is 'Changes with each new subscription, import and undoing. None of them is ever erased.';
revoke all on function private.import_stamp from public, anon, authenticated;

create function private.stored_customers() returns json
language plpgsql stable security definer set search_path = '' set jit = off
as $$
begin
  return json_build_object(
    'stamp', private.import_stamp(),
    'properties', (
      select coalesce(json_agg(json_build_object(
        'id', s.id, 'status', s.status, 'accountId', a.id, 'accountNumber', a.number, 'accountName', a.name,
        'balanceCents', (
          select sum(amount_cents) from public.entry_balances b
          where account_id = a.id and not exists (select from private.undone_entries u where u.id = b.entry_id)
        ),
        'values', jsonb_strip_nulls(v.json),
        'said', coalesce(
          (select said from private.imported_rows where subscription_id = s.id order by id desc limit 1),
          -- Release 0.1.0 kept no rows, but its history has the name and address that were imported.
          (
            select jsonb_build_object(
              'firstName', changes #> '{first_name, to}', 'lastName', changes #> '{last_name, to}',
              'address', changes #> '{address, to}', 'email', v.json -> 'email'
            )
            from public.history
            where s.source = 'import' and subscription_id = s.id and subject = 'subscriptions' and action = 'insert'
          )
        )
      ) order by s.status = 'cancelled', s.created_at), '[]')
      from public.subscriptions s
      join public.accounts a on a.id = s.account_id
      join private.import_values v on v.id = s.id
      where s.archived_at is null and not s.is_unpaid_checkout
    ),
    'hidden', (
      select coalesce(json_agg(json_build_object('id', id, 'isUndone', id in (table private.undone_subscriptions))), '[]')
      from public.subscriptions where archived_at is not null or is_unpaid_checkout
    ),
    'accountNumbers', array(select number from public.accounts where not is_discarded)
  );
end
$$;

revoke all on function private.stored_customers from public, anon, authenticated;
grant execute on function private.stored_customers to service_role;

create function public.get_stored_customers() returns json
language sql stable set search_path = ''
as $$ select private.stored_customers() $$;

comment on function public.get_stored_customers is 'Who is here already, for a file to be matched with. An abandoned checkout made no customer.';
revoke all on function public.get_stored_customers from public, anon, authenticated;
grant execute on function public.get_stored_customers to service_role;

create or replace function private.store_customers(p_rows jsonb, p_source public.subscription_source)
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
      id, customer_id, first_name, last_name, phone, address, area_id, instructions, start_date,
      status, source, billed_through, account_id
    )
    select
      id, coalesce((select c.id from public.customers c where c.email = row.email), "newCustomerId"),
      "firstName", "lastName", phone, address, "areaId", instructions, "startDate",
      status, p_source, "billedThrough", private.present_account_id("accountId")
    from jsonb_to_recordset(v_rows) as row (
      id uuid, "newCustomerId" uuid, email text, "firstName" text, "lastName" text, phone text,
      address text, "areaId" uuid, instructions text, "startDate" date,
      status public.subscription_status, "billedThrough" date, "accountId" uuid
    )
    returning id
  )
  select coalesce(array_agg(id), '{}') into v_ids from added;

  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select row.id, p.id, p.name, item."priceCents", p.pickups_per_week
  from jsonb_to_recordset(v_rows) as row (id uuid, items jsonb)
  cross join jsonb_to_recordset(row.items) as item ("planId" uuid, "priceCents" int)
  join public.pricing_plans p on p.id = item."planId";

  return v_ids;
end
$$;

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

revoke all on function private.import_accounts from public, anon, authenticated;

create function private.import_people(p_properties jsonb, p_contacts jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.customers (id, email, created_at)
  select "customerId", email, (select private.now()) from (
    select "customerId", said ->> 'email' as email from jsonb_to_recordset(p_properties) as ("customerId" uuid, said jsonb)
    union
    select * from jsonb_to_recordset(p_contacts) as ("customerId" uuid, email text)
  ) as people
  on conflict (email) do nothing
$$;

revoke all on function private.import_people from public, anon, authenticated;

create function private.import_properties(p_id uuid, p_properties jsonb, p_account_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
begin
  -- In one statement, so that the triggers which add an empty address and stop find these.
  with given as materialized (
    select * from jsonb_to_recordset(p_properties) as (
      id uuid, "accountId" uuid, "customerId" uuid, place int, said jsonb, "startDate" date, "endDate" date,
      status public.subscription_status, "areaId" uuid, "stopOrder" numeric, "billedThrough" date,
      latitude double precision, longitude double precision
    )
  ),
  subscriptions as (
    insert into public.subscriptions (
      id, account_id, customer_id, first_name, last_name, phone, address, area_id, instructions, start_date, end_date,
      status, source, billed_through, is_confirmed, created_at
    )
    select
      id, "accountId", coalesce((select c.id from public.customers c where email = said ->> 'email'), "customerId"),
      said ->> 'firstName', said ->> 'lastName', said ->> 'phone', said ->> 'address', "areaId", said ->> 'instructions',
      "startDate", "endDate", status, 'import', "billedThrough", true,
      -- Lists go by this moment, and so keep the file's order.
      date_trunc('second', v_now) + place * interval '1 microsecond'
    from given
  ),
  addresses as (
    insert into public.service_addresses
      (subscription_id, estate, villa_name, gate_code, directions, bin_location, latitude, longitude)
    select
      id, said ->> 'estate', said ->> 'villaName', said ->> 'gateCode', said ->> 'directions', said ->> 'binLocation',
      latitude, longitude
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
    insert into public.route_stops (subscription_id, position, own_days, stored_through)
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
      (select private.today() - 1)
    from given left join routes on routes.id = "areaId"
  ),
  remembered as (
    insert into private.imported_rows (import_id, subscription_id, opened_account_id, said)
    select p_id, id, case when "accountId" in (select unnest(p_account_ids)) then "accountId" end, said from given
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

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select given.id, p.id, p.name, price.value::int, p.pickups_per_week
  from jsonb_to_recordset(p_properties) as given (id uuid, said jsonb)
  cross join jsonb_each_text(said -> 'prices') as price
  join public.pricing_plans p on p.id = price.key::uuid;
end
$$;

revoke all on function private.import_properties from public, anon, authenticated;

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

revoke all on function private.import_openings from public, anon, authenticated;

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
  set (address, instructions, area_id) = (select address, instructions, area_id from jsonb_populate_record(s, v_columns))
  where id = p_id and p_changes ?| '{address, instructions, areaId}';

  update public.service_addresses d
  set (estate, villa_name, gate_code, directions, bin_location) = (
    select estate, villa_name, gate_code, directions, bin_location from jsonb_populate_record(d, v_columns)
  )
  where subscription_id = p_id and p_changes ?| '{estate, villaName, gateCode, directions, binLocation}';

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
revoke all on function private.change_values from public, anon, authenticated;

create function private.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records jsonb) returns uuid
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  v_id uuid;
  v_update record;
  v_opened uuid[] := array(select id from jsonb_to_recordset(p_records -> 'accounts') as (id uuid));
  v_joined uuid[] := array(
    select "accountId" from jsonb_to_recordset(p_records -> 'properties') as ("accountId" uuid)
    union select "accountId" from jsonb_to_recordset(p_records -> 'openings') as ("accountId" uuid)
    except select unnest(v_opened) order by 1
  );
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
  perform private.import_properties(v_id, p_records -> 'properties', v_opened);

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select
    "accountId", "subscriptionId", coalesce((select id from public.customers c where c.email = k.email), "customerId"),
    "firstName", "lastName", phone
  from jsonb_to_recordset(p_records -> 'contacts') as k (
    "accountId" uuid, "subscriptionId" uuid, "customerId" uuid, email text, "firstName" text, "lastName" text, phone text
  )
  on conflict do nothing;

  insert into public.notes (subscription_id, author_id, body)
  select id, (select id from private.actor()), body from jsonb_to_recordset(p_records -> 'notes') as (id uuid, body text);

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
  return v_id;
end
$$;

comment on function private.store_import is
  'Stores an import whole. Null, and nothing done, if someone was added since the stamp was read.';
revoke all on function private.store_import from public, anon, authenticated;
grant execute on function private.store_import to service_role;

-- The Data API takes up this time limit in place of its usual 8 seconds.
create function public.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records text) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select to_jsonb(private.store_import(p_stamp, p_file_name, p_totals, p_records::jsonb)) $$;

revoke all on function public.store_import from public, anon, authenticated;
grant execute on function public.store_import to service_role;

create view private.undone_entries with (security_invoker) as
select unnest(array[id, corrects_id]) as id from public.entries where corrects_id is not null and reason = 'opening';

revoke all on private.undone_entries from public, anon, authenticated;
grant select on private.undone_entries to authenticated;
comment on view private.undone_entries is 'The opening balances of imports that were undone, and the entries that cancel them.';

create view private.undone_subscriptions with (security_invoker) as
select r.subscription_id as id
from private.imported_rows r join public.imports i on i.id = r.import_id
where i.undone_at is not null and r.changes is null;

revoke all on private.undone_subscriptions from public, anon, authenticated;

create function private.why_import_is_final(p_import public.imports) returns text
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_key text := format('import:%s:', p_import.id);
begin
  return (
    with own as materialized (select * from private.imported_rows where import_id = p_import.id),
    added as materialized (select subscription_id as id from own where changes is null),
    opened as materialized (select distinct opened_account_id as id from own where opened_account_id is not null),
    openings as materialized (select id from public.entries where reason = 'opening' and starts_with(once_key, v_key))
    select case
      when exists (
        select from private.imported_rows later join own using (subscription_id) where later.id > own.id
      ) or exists (
        select from public.entries e
        where account_id in (table opened) and reason = 'opening' and not starts_with(once_key, v_key)
          and id not in (table private.undone_entries)
      ) then 'A later import has changed its customers. Undo that one first.'
      when exists (select from public.entries where account_id in (table opened) and reason is distinct from 'opening')
        or exists (select from public.applications where source_id in (table openings) or target_id in (table openings))
        or exists (select from public.charges where subscription_id in (table added))
        or exists (select from public.invoices where subscription_id in (table added) and statement_id is not null)
        or exists (
          select from public.invoices i join own using (subscription_id) join public.entries e on e.id = i.id
          where e.created_at > p_import.created_at and i.statement_id is not null
        )
        then 'Some of its customers have been billed, or have paid.'
      when exists (select from public.pickups where subscription_id in (table added) and outcome is not null)
        then 'Some of its customers have been served.'
      when exists (select from public.mail_outbox where subscription_id in (table added))
        or exists (select from public.invitations where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and knows_our_bills)
        or exists (
          select from public.mail_outbox m join own using (subscription_id)
          where own.changes ? 'prices' and m.kind = 'plans-changed' and m.created_at >= p_import.created_at
        )
        then 'Some of its customers have been written to.'
      when exists (select from public.requests where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and stripe_customer_id is not null)
        then 'Some of its customers have made a request or saved a card.'
      when exists (select from public.accounts where merged_into in (table opened) or (id in (table opened) and merged_into is not null))
        or exists (select from public.moves where subscription_id in (table added) or account_id in (table opened))
        or exists (
          select from public.subscriptions where account_id in (table opened) and id not in (table added) and archived_at is null
        )
        then 'Its accounts have been merged, or properties added to them or moved.'
    end
  );
end
$$;

revoke all on function private.why_import_is_final from public, anon, authenticated;

create function private.import_json(p_import public.imports) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_import.id,
  'fileName', p_import.file_name,
  'importedAt', p_import.created_at,
  'totals', p_import.totals,
  'updated', (select count(changes) from private.imported_rows where import_id = p_import.id),
  'isUndone', p_import.undone_at is not null,
  'whyFinal', case when p_import.undone_at is null then private.why_import_is_final(p_import) end
);

revoke all on function private.import_json from public, anon, authenticated;

create function private.last_imports() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select coalesce(jsonb_agg(private.import_json(i) order by position desc), '[]')
  from public.imports i where id in (select id from public.imports order by position desc limit 10);
$$;

revoke all on function private.last_imports from public, anon, authenticated;
grant execute on function private.last_imports to authenticated;

create function public.list_imports() returns jsonb
language sql stable set search_path = ''
as $$ select private.last_imports() $$;

revoke all on function public.list_imports from public, anon, authenticated;
grant execute on function public.list_imports to authenticated;

create function private.undo_import(p_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_import public.imports;
  v_why text;
  v_key text := format('import:%s:', p_id);
  v_added uuid[] := array(select subscription_id from private.imported_rows where import_id = p_id and changes is null);
  v_opened uuid[] := array(select opened_account_id from private.imported_rows where import_id = p_id);
begin
  perform pg_advisory_xact_lock(hashtext('store_customers'));
  select * into v_import from public.imports where id = p_id;
  perform private.or_not_found(to_jsonb(v_import.id), 'import');
  if v_import.undone_at is not null then
    return private.import_json(v_import);
  end if;

  perform private.note_change(account_id) from (
    select s.account_id from private.imported_rows r join public.subscriptions s on s.id = r.subscription_id where import_id = p_id
    union select account_id from public.entries where reason = 'opening' and starts_with(once_key, v_key)
    order by 1
  ) as touched;
  v_why := private.why_import_is_final(v_import);
  if v_why is not null then
    perform private.refuse(409, 'cannot_undo', 'This import can no longer be undone. ' || v_why);
  end if;

  -- A value that the office has changed again since then stays.
  perform private.change_values(id, restored) from (
    select r.subscription_id as id, jsonb_object_agg(key, r.replaced -> key) as restored
    from private.imported_rows r
    join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null
    join private.import_values v on v.id = s.id
    cross join jsonb_each(r.changes)
    where r.import_id = p_id and v.json -> key = value
    group by r.subscription_id
  ) as changed;
  delete from private.imported_rows where import_id = p_id and changes is not null;

  -- Entries are never erased. Each is cancelled on its own day, so that no day's balance shows it.
  insert into public.entries (account_id, kind, reason, booked_on, amount_cents, description, corrects_id)
  select
    account_id, case kind when 'invoice' then 'credit' else 'reversal' end::public.entry_kind, 'opening', booked_on,
    -amount_cents, description || ' taken back: the import was undone', id
  from public.entries where reason = 'opening' and starts_with(once_key, v_key);
  insert into public.applications (source_id, target_id, amount_cents)
  select
    case when undoing.amount_cents < 0 then undoing.id else opening.id end,
    case when undoing.amount_cents < 0 then opening.id else undoing.id end,
    abs(undoing.amount_cents)
  from public.entries opening join public.entries undoing on undoing.corrects_id = opening.id
  where opening.reason = 'opening' and starts_with(opening.once_key, v_key);

  perform set_config('app.importing', 'on', true);
  update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id = any (v_added);
  update public.accounts set is_discarded = true where id in (select unnest(v_opened));
  delete from public.contacts where account_id in (select unnest(v_opened)) or subscription_id in (select unnest(v_added));
  delete from public.notes where subscription_id = any (v_added);
  delete from public.bookings where subscription_id = any (v_added);
  delete from public.cancellations where subscription_id = any (v_added);
  delete from public.route_periods where subscription_id = any (v_added);
  -- Only days that ended with no truck having come are stored for them.
  delete from public.pickups where subscription_id = any (v_added);
  perform set_config('app.importing', '', true);

  update public.imports set undone_at = private.now() where id = p_id returning * into v_import;
  return private.import_json(v_import);
end
$$;

revoke all on function private.undo_import from public, anon, authenticated;
grant execute on function private.undo_import to service_role;

create function public.undo_import(p_id uuid) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select private.undo_import(p_id) $$;

revoke all on function public.undo_import from public, anon, authenticated;
grant execute on function public.undo_import to service_role;

create view private.export_invoices with (security_invoker) as
select i.issued_on as day, i.number as key, array[
  i.number::text, i.issued_on::text, i.due_on::text, i.name, i.address,
  -- A voided invoice counts for nothing in a sum of the column.
  round(case when applied.is_void then 0 else i.total_cents end / 100.0, 2)::text,
  round(applied.paid_cents / 100.0, 2)::text,
  case when applied.is_void then 'void' when applied.paid_cents + applied.credited_cents < i.total_cents then 'open' else 'paid' end,
  i.subscription_id::text,
  round(case when applied.is_void then 0 else applied.credited_cents end / 100.0, 2)::text,
  round(case when applied.is_void then i.total_cents else 0 end / 100.0, 2)::text,
  a.number::text
] as cells
from public.invoices i
left join public.accounts a on a.id = i.account_id
cross join lateral (
  select
    coalesce(sum(p.amount_cents) filter (where e.kind = 'payment'), 0) as paid_cents,
    coalesce(sum(p.amount_cents) filter (where e.kind = 'credit'), 0) as credited_cents,
    bool_or(e.reason = 'void') as is_void
  from public.applications p join public.entries e on e.id = p.source_id where p.target_id = i.id
) as applied
-- An opening balance is no sale.
where (select reason is null from public.entries where id = i.id);

revoke all on private.export_invoices from public, anon, authenticated;
grant select on private.export_invoices to authenticated;

create or replace function public.get_receipts(p_month date default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with month as (
    select first::date, (first + interval '1 month')::date as next
    from date_trunc('month', coalesce(p_month, private.today())::timestamp) as first
  ),
  received as (
    select booked_on, jsonb_build_object(
      'date', booked_on,
      'cardCents', coalesce(-sum(amount_cents) filter (where method = 'card'), 0),
      'cashCents', coalesce(-sum(amount_cents) filter (where method = 'cash'), 0),
      'checkCents', coalesce(-sum(amount_cents) filter (where method = 'check'), 0),
      'otherCents', coalesce(-sum(amount_cents) filter (where method = 'other'), 0),
      'totalCents', coalesce(-sum(amount_cents), 0)
    ) as json
    from public.entries
    where method is not null and booked_on >= (select first from month) and booked_on < (select next from month)
    group by rollup (booked_on)
  ),
  invoiced as (
    select l.kind, sum(l.amount_cents) as cents
    from public.invoices i join public.invoice_lines l on l.invoice_id = i.id
    where not exists (select from public.entries where corrects_id = i.id and reason = 'void')
      and not exists (select from public.entries where id = i.id and reason = 'opening')
      and i.issued_on >= (select first from month) and i.issued_on < (select next from month)
    group by l.kind
  )
  select jsonb_build_object(
    'month', (select first from month),
    'days', (
      select coalesce(jsonb_agg(json order by booked_on), '[]') from received
      where booked_on is not null
    ),
    'received', (select json from received where booked_on is null),
    'invoiced', (
      select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'amountCents', cents) order by kind), '[]')
      from invoiced
    )
  );
$$;

create or replace function private.add_route_stops() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.route_stops (subscription_id) select id from added on conflict do nothing;
  perform private.plan_periods(array(select id from added));
  return null;
end
$$;

create view private.uninvited with (security_invoker) as
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null as is_live
from public.subscriptions s join public.customers c on c.id = s.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
union all
-- Its other contacts wait too, unless they already hear of another property of the account.
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null
from public.subscriptions s
join public.contacts k on k.account_id = s.account_id and k.customer_id <> s.customer_id and coalesce(k.subscription_id, s.id) = s.id
join public.customers c on c.id = k.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
  and not exists (
    select from public.subscriptions other
    where other.account_id = s.account_id and k.subscription_id is null
      and (other.source <> 'import' or exists (select from public.invitations where subscription_id = other.id))
  );

revoke all on private.uninvited from public, anon, authenticated;
grant select on private.uninvited to authenticated, service_role;

create or replace function public.invite_customers(p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_emails text[];
begin
  if p_subscription_id is null then
    v_emails := array(select distinct email from private.uninvited where is_live);
  else
    v_emails := array[private.or_not_found(
      (select for_office from private.subscription_json where id = p_subscription_id), 'subscription'
    ) ->> 'email'];
    if v_emails[1] is null then
      perform private.refuse(409, 'no_email', 'This customer has no email address.', 'subscriptionId');
    end if;
    v_emails := array(select v_emails[1] union select email from private.uninvited where id = p_subscription_id);
  end if;

  perform private.start_mailing(v_emails);

  -- One mail a person, however many addresses they have, and at most one a day.
  perform private.queue_mail(
    'portal-invitation', email || ' ' || private.today(), email, id,
    jsonb_build_object('firstName', first_name)
  )
  from (
    select distinct on (c.email) c.email, s.id, person.first_name
    from (
      select id, customer_id, first_name from public.subscriptions
      union all
      select s.id, k.customer_id, k.first_name
      from public.contacts k join public.subscriptions s on s.account_id = k.account_id and coalesce(k.subscription_id, s.id) = s.id
      where k.customer_id <> s.customer_id
    ) as person
    join public.subscriptions s using (id)
    join public.customers c on c.id = person.customer_id
    where c.email in (select unnest(v_emails)) and s.archived_at is null and not s.is_unpaid_checkout
    order by c.email, s.id is distinct from p_subscription_id, s.created_at
  ) as invited;

  return jsonb_build_object('invited', cardinality(v_emails));
end
$$;

create or replace function private.portal_subscription_ids() returns uuid[]
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_customer();
  return (
    select coalesce(
      array_agg(
        id order by status = 'cancelled', status = 'pending',
          -- The rows of one import came together, though their microseconds keep the file's order.
          case when source = 'import' then date_trunc('second', created_at) else created_at end, start_date, id
      )
        filter (where not is_unpaid_checkout),
      (array_agg(id order by created_at desc, id))[1:1],
      '{}'
    )
    from public.subscriptions where id in (select private.own_subscription_ids())
  );
end
$$;

create or replace function private.add_service_addresses() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.service_addresses (subscription_id) select id from added on conflict do nothing;
  return null;
end
$$;

create trigger note_change after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('subscription_id');

create trigger record_history after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('subscription_id', 'plan_id', 'next_price_cents');

-- An import does for all rows at once what the triggers that ask for app.importing do for each.
create trigger record_history after insert or update or delete on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'version', 'search_text', 'is_unpaid_checkout', 'quote', 'accepted_terms', 'billed_through', 'draft_id',
    'had_service', 'is_confirmed', 'secret:instructions'
  );

create trigger note_change
  after insert or update of account_id, status, start_date, end_date, billed_through, archived_at on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('account_id');

create trigger replan after update on public.subscriptions
  for each row
  when (
    (old.status, old.area_id, old.start_date, old.end_date, old.archived_at)
    is distinct from (new.status, new.area_id, new.start_date, new.end_date, new.archived_at)
    and current_setting('app.importing', true) is distinct from 'on'
  )
  execute function private.replan_subscription();

create function public.get_first_steps() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('settings');
  with customers as not materialized (
    select id, area_id, status from public.subscriptions where archived_at is null and not is_unpaid_checkout
  ),
  steps (place, step, is_done) as (
    values
      (1, 'details', exists (select from public.history where subject = 'settings' and action = 'update')),
      -- Whoever has put customers on the plans as they came has accepted them.
      (2, 'plans', exists (table customers) or exists (select from public.history where subject = 'pricing_plans' and actor_id is not null)),
      (3, 'customers', exists (table customers)),
      (4, 'drivers', exists (select from public.service_areas where driver_id is not null)),
      (5, 'invitations', exists (table customers) and (
        exists (select from public.invitations) or not exists (select from private.uninvited where is_live)
      ))
  )
  select case
    when exists (
      select from public.subscriptions
      where archived_at is null and not is_unpaid_checkout and created_at < (select private.now() - interval '30 days')
    ) then '[]'::jsonb
    else (
      select case when bool_and(is_done) then '[]' else jsonb_agg(jsonb_build_object('step', step, 'isDone', is_done) order by place) end
      from steps
    )
  end;
$$;

revoke all on function public.get_first_steps from public, anon, authenticated;
grant execute on function public.get_first_steps to authenticated;
