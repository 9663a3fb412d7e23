-- A year of collected pickups, written without the triggers that would follow them.
set session_replication_role = replica;

insert into pickups (subscription_id, date, area_id, kinds, outcome, recorded_at)
select subscription_id, day, area_id, '{regular}', 'collected', day
from generate_series(private.today() - 365, private.today() - 1, '1 day') as day
join route_periods on extract(isodow from day) = any (weekdays)
order by day;

-- Whoever has not paid this month is being chased. Drivers hold a day's cash, and prices rose last year.
insert into chases (account_id, due_through, reminded_on)
select id, date_trunc('month', private.today()), private.today() - 1 from accounts where number % 20 = 0;

insert into driver_cash (id, subscription_id, account_id, staff_id, taken_on, amount_cents)
select gen_random_uuid(), id, account_id, (select id from staff limit 1), private.today(), 4500
from subscriptions limit 20;

with rise as (
  insert into price_rises (starts_on, amount_cents, announced_on)
  values (date_trunc('month', private.today() - 365), 500, private.today() - 430) returning id, starts_on
)
insert into raised_prices (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed, is_waiting)
select rise.id, subscription_id, plan_id, rise.starts_on, 4000, 4500, true, false from rise, subscription_items;

reset session_replication_role;
