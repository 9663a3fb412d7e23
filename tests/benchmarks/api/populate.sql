-- Sample data: `bench.size` subscriptions, each with a year of invoices, payments, pickups, mail and
-- history. Routes grow with the business, so that one driver's day stays a day's work.
insert into service_areas (name, pickup_days)
select 'Sample area ' || n, array[1 + n % 3, 4 + n % 3, 1 + (n + 1) % 3]
from generate_series(1, current_setting('bench.size')::int / 200) as n;

with areas as (
  select array_agg(id order by position) as ids from service_areas where name like 'Sample%'
),
plans as (select array_agg(p order by price) as list from pricing_plans p)
select import_customers(jsonb_agg(jsonb_build_object(
  'firstName', 'Sample' || n,
  'lastName', (array['Núñez', 'Thomas', 'Smith', 'Boynes', 'Hendricks'])[1 + n % 5],
  'email', 'sample' || n || '@example.com',
  'phone', '340-555-' || lpad((n % 10000)::text, 4, '0'),
  'address', n || ' ' || (array['Contant', 'Carolina', 'Fish Bay', 'Bordeaux'])[1 + n % 4],
  'areaId', ids[1 + n % cardinality(ids)],
  'startDate', private.today() - 365 - n % 30,
  'status', 'active',
  'items', jsonb_build_array(jsonb_build_object('planId', (list[1 + n % 3]).id, 'priceCents', 4500))
)))
from areas, plans, generate_series(1, current_setting('bench.size')::int) as n;

-- The past is written as it stands, without the triggers that would follow it.
set session_replication_role = replica;

update subscriptions set source = 'office', created_at = start_date;

insert into invoices (
  subscription_id, issued_on, due_on, period_start, period_end,
  total_cents, paid_cents, status, paid_on, lateness_judged
)
select id, first, first, first, first + interval '1 month -1 day', 4500, 4500, 'paid', first, true
from subscriptions, date_trunc('month', private.today()) as this_month,
  generate_series(this_month - interval '11 months', this_month, '1 month') as first
order by first;

insert into invoice_lines (invoice_id, position, kind, description, amount_cents)
select id, 1, 'plan', 'Sample plan', total_cents from invoices;

insert into payments (invoice_id, subscription_id, amount_cents, method, received_on)
select id, subscription_id, total_cents, 'check', issued_on from invoices;

insert into mail_outbox (kind, once_key, recipient, subscription_id, subject, status, attempts)
select 'receipt', id, 'sample@example.com', subscription_id, 'Sample receipt', 'sent', 1 from invoices;

insert into history (actor, subject, row_id, subscription_id, action, changes)
select 'System', 'invoices', id, subscription_id, 'update', '{"status": {"from": "open", "to": "paid"}}'
from invoices;

insert into pickups (subscription_id, date, area_id, kinds, outcome, recorded_at)
select subscription_id, day, area_id, '{regular}', 'collected', day
from generate_series(private.today() - 365, private.today() - 1, '1 day') as day
join route_periods on extract(isodow from day) = any (weekdays)
order by day;

reset session_replication_role;
