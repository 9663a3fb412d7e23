-- Sample data: `bench.size` accounts, each with one property and a year of statements, payments, mail
-- and history. One in twenty has not paid this month. Routes grow with the business, so that one
-- driver's day stays a day's work.
insert into service_areas (name, pickup_days)
select 'Sample area ' || n, array[1 + n % 3, 4 + n % 3, 1 + (n + 1) % 3]
from generate_series(1, current_setting('bench.size')::int / 200) as n;

with areas as (
  select array_agg(id order by position) as ids from service_areas where name like 'Sample%'
),
plans as (select array_agg(p order by price) as list from pricing_plans p)
select private.store_customers(jsonb_agg(jsonb_build_object(
  'firstName', 'Sample' || n,
  'lastName', (array['Núñez', 'Thomas', 'Smith', 'Boynes', 'Hendricks'])[1 + n % 5],
  'email', 'sample' || n || '@example.com',
  'phone', '340-555-' || lpad((n % 10000)::text, 4, '0'),
  'address', n || ' ' || (array['Contant', 'Carolina', 'Fish Bay', 'Bordeaux'])[1 + n % 4],
  'areaId', ids[1 + n % cardinality(ids)],
  'startDate', private.today() - 365 - n % 30,
  'status', 'active',
  'items', jsonb_build_array(jsonb_build_object('planId', (list[1 + n % 3]).id, 'priceCents', 4500))
)), 'import')
from areas, plans, generate_series(1, current_setting('bench.size')::int) as n;

-- The past is written as it stands, without the triggers that would follow it.
set session_replication_role = replica;

update subscriptions set source = 'office', created_at = start_date, billed_through = private.today() - 1;
update accounts set knows_our_bills = true, delivery = case when number % 3 = 0 then 'paper' else 'mail' end;
update private.billing_schedules
set bill_at = private.island_instant((date_trunc('month', private.today()) + interval '1 month')::date);

-- Ids that ascend fill the indexes faster than random ones.
create temporary table bills as
select
  lpad(to_hex(2 * number), 32, '0')::uuid as id, lpad(to_hex(2 * number + 1), 32, '0')::uuid as payment_id,
  lpad(to_hex(number), 32, '0')::uuid as statement_id, bill.*
from (
  select
    1000 + row_number() over (order by first, a.id) as number,
    a.id as account_id, a.name, s.id as subscription_id, s.address, first::date,
    first < this_month or a.number % 20 <> 0 as is_paid
  from subscriptions s join accounts a on a.id = s.account_id,
    date_trunc('month', private.today()) as this_month,
    generate_series(this_month - interval '11 months', this_month, '1 month') as first
) as bill;

insert into statements (
  id, account_id, issued_on, due_on, late_from, previous_balance_cents, new_charges_cents, last_entry_position,
  name, address, by_card, lateness
)
select
  statement_id, account_id, first, first, first + 6, 0, 4500, 0, name, address, false,
  case when is_paid then 'in-time' else 'spared' end::lateness
from bills;

insert into entries (id, account_id, kind, booked_on, amount_cents, description, method, received_on, created_at)
select entry.id, account_id, kind, first, cents, description, method, received_on, first
from bills, lateral (
  select id, 'invoice'::entry_kind, 4500, 'Invoice ' || number, null::payment_method, null::date
  union all
  select payment_id, 'payment', -4500, 'Check', 'check', first where is_paid
) as entry (id, kind, cents, description, method, received_on);

insert into entry_balances (entry_id, account_id, amount_cents, open_cents)
select id, account_id, 4500, case when is_paid then 0 else 4500 end from bills
union all
select payment_id, account_id, -4500, 0 from bills where is_paid;

insert into applications (source_id, target_id, amount_cents, applied_on)
select payment_id, id, 4500, first from bills where is_paid;

insert into deposits (id, received_on, finished_at)
select lpad(to_hex(number / 40), 32, '0')::uuid, min(first), min(first) from bills group by number / 40 order by 2;

insert into deposit_payments (entry_id, deposit_id)
select payment_id, lpad(to_hex(number / 40), 32, '0')::uuid from bills where is_paid;

insert into invoices (
  id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents, total_cents,
  name, address
)
select id, number, account_id, subscription_id, statement_id, first, first, first + 6, 2500, 4500, name, address
from bills;

insert into private.invoice_numbers (last) select max(number) from bills;

insert into invoice_lines (invoice_id, position, kind, description, amount_cents)
select id, 1, 'plan', 'Sample plan', 4500 from bills;

insert into billed_periods (id, subscription_id, invoice_id, starts_on, ends_on, amount_cents)
select id, subscription_id, id, first, first + interval '1 month -1 day', 4500 from bills;

insert into mail_outbox (id, kind, once_key, recipient, subscription_id, subject, status, attempts, created_at, next_attempt_at)
select id, 'statement', number, 'sample@example.com', subscription_id, 'Sample statement', 'sent', 1, first, first
from bills;

insert into history (happened_at, actor, subject, row_id, subscription_id, action, changes)
select first, 'System', 'invoices', id, subscription_id, 'insert', '{"total_cents": {"to": 4500}}' from bills;

drop table bills;
reset session_replication_role;
