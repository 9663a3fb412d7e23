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
  case when items.every_weeks > 1 then coalesce(r.counts_from, s.start_date) end as "Pickup week",
  case when s.area_id is not null then row_number() over (partition by s.area_id order by r.position, s.created_at, s.id) end as "Stop order",
  items.names as "Plan",
  round(items.cents / 100.0, 2) as "Monthly price",
  round(items.pickup_cents / 100.0, 2) as "Price per pickup",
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
  d.instructions as "Instructions",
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
  select
    string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents, max(i.pickups_per_week) as per_week,
    min(i.every_weeks) filter (where i.pickups_per_week > 0) as every_weeks, min(i.pickup_price_cents) as pickup_cents
  from public.subscription_items i where subscription_id = s.id and ends_on is null
) as items;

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
  and c.relname not in ('job_runs', 'mail_outbox', 'billing_alerts', 'card_attempts', 'site_pictures', 'site_builds');

revoke all on private.customer_file, private.business_files from public, anon, authenticated;

comment on view private.business_files is
  'The customer list, and every table but those of work in progress and of pictures. A new table is in the download without being named here.';

create function private.business_file_names() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select jsonb_agg(name order by name) from private.business_files;
$$;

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

create function public.list_business_files() returns jsonb
language sql stable set search_path = ''
as $$ select private.business_file_names() $$;

create function public.get_business_file(p_name text, p_offset int) returns json
language sql stable set search_path = ''
as $$ select private.business_file(p_name, p_offset) $$;

revoke all on function private.business_file_names, private.business_file, public.list_business_files, public.get_business_file
  from public, anon, authenticated;
grant execute on function private.business_file_names, private.business_file, public.list_business_files, public.get_business_file
  to authenticated;
