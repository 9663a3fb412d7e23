begin;
select no_plan();
select tests.arrange();

create function pg_temp.days_in(p_days int) returns int[] language sql as $$
  select weekdays from route_periods
  where subscription_id = tests.id('subscription')
    and starts_on <= private.today() + p_days and coalesce(ends_on, 'infinity') >= private.today() + p_days
$$;

select tests.only('customer, admin', $$ select from route_stops where subscription_id = tests.id('subscription') $$, 'a place on a route is seen by its customer and the office');
select tests.only('customer, admin', $$ select from route_periods where subscription_id = tests.id('subscription') $$, 'and so are its periods');
select tests.only('admin', $$ update route_stops set own_days = '{2}', position = 1 $$, 'only an admin sets days and order');
select tests.only('nobody', $$ update route_stops set stored_through = '2020-01-01' $$, 'nobody reopens stored days');
select tests.only('nobody', $$ update route_periods set driver_id = tests.id('driver') $$, 'nobody writes a period');
select tests.only('admin', $$ select list_routes() $$, 'only an admin lists the routes');
select tests.only('admin', $$ select list_route_stops(id) from service_areas $$, 'or their stops');
select tests.only('admin', $$ select list_unrouted() $$, 'or the signups without an area');
select tests.only('admin', $$ select get_route_stop(tests.id('subscription')) $$, 'or reads one stop');
select tests.only('admin', $$ select update_route(id, '{"driverId": null}') from service_areas $$, 'only an admin changes a route');
select tests.only('admin', $$ select order_route_stops(id, array[tests.id('subscription')]) from service_areas where name = 'Cruz Bay' $$, 'or its order');
select tests.only('admin', $$ select update_route_stop(tests.id('subscription'), jsonb_build_object('areaId', id)) from service_areas $$, 'or a stop''s area');
select tests.only('admin', $$ select private.assign_area(tests.id('subscription'), id) from service_areas $$, 'also by the definer function beneath');
select is(tests.outcome('admin', $$ select order_route_stops(id, array[tests.id('other_subscription')]) from service_areas where name = 'Cruz Bay' $$), 'PT409', 'an order cannot name another route''s stop');

update route_periods set starts_on = starts_on - 10 where ends_on is null;
select is(pg_temp.days_in(0), '{1}', 'one pickup a week is on the area''s first day');

insert into subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on)
select tests.id('subscription'), id, name, 15000, 3, private.today() + 20 from pricing_plans where key = 'premium';
select is(array[pg_temp.days_in(19)::text, pg_temp.days_in(20)::text], array['{1}', '{1,4,6}'], 'a larger plan adds days from its start');

update service_areas set pickup_days = '{5,2}' where name = 'Cruz Bay';
select is(array[pg_temp.days_in(-1)::text, pg_temp.days_in(0)::text], array['{1}', '{5}'], 'new days count from today');

update subscriptions set end_date = private.today() + 5 where id = tests.id('subscription');
select is(array[pg_temp.days_in(5)::text, pg_temp.days_in(6)::text], array['{5}', null], 'service ends after its last day');

update subscriptions set status = 'paused' where id = tests.id('subscription');
select is(array[pg_temp.days_in(-1)::text, pg_temp.days_in(0)::text], array['{1}', null], 'a pause leaves the past alone');

select tests.arrange_office();
select tests.act_as('clerk');
select is(
  update_route(id, jsonb_build_object('driverId', tests.id('other_driver'), 'pickupDays', '[3]'::jsonb)) - '{id, name, isActive, stopCount}'::text[],
  jsonb_build_object('driverId', tests.id('other_driver'), 'pickupDays', '[3]'::jsonb), 'a clerk sets a route''s driver and days'
) from service_areas where name = 'Cruz Bay';
select tests.act_as('owner');
select is(tests.outcome('clerk', $$ update service_areas set name = name || '!' $$), 'no rows', 'and nothing else of its area');
select is(
  tests.outcome('admin', $$ select update_route(id, jsonb_build_object('driverId', tests.id('bookkeeper'))) from service_areas $$),
  'PT400', 'a route is not given to someone who may not drive'
);

insert into covers (date, area_id, driver_id)
select private.today() + days, id, tests.id('other_driver') from service_areas, generate_series(-1, 1) as days where name = 'Coral Bay';
update staff set role = 'clerk' where id = tests.id('other_driver');
select isnt_empty($$ select from service_areas where driver_id = tests.id('other_driver') $$, 'a driver who becomes a clerk keeps their routes');
update staff set role = 'bookkeeper' where id = tests.id('other_driver');
select is_empty($$ select from service_areas where driver_id = tests.id('other_driver') $$, 'and one who becomes a bookkeeper does not');
select results_eq(
  $$ select date - private.today() from covers where driver_id = tests.id('other_driver') $$, array[-1],
  'stops that they were to cover go back to the route''s own driver'
);

select * from finish();
rollback;
