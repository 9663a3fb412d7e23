-- A year of collected pickups, written without the triggers that would follow them.
set session_replication_role = replica;

insert into pickups (subscription_id, date, area_id, kinds, outcome, recorded_at)
select subscription_id, day, area_id, '{regular}', 'collected', day
from generate_series(private.today() - 365, private.today() - 1, '1 day') as day
join route_periods on extract(isodow from day) = any (weekdays)
order by day;

reset session_replication_role;
