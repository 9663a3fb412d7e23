begin;
select no_plan();
select tests.arrange();

update route_stops set own_days = '{1,2,3,4,5,6,7}';
update route_periods set starts_on = starts_on - 40 where ends_on is null;
update service_addresses set gate_code = 'GATE-4711' where subscription_id = tests.id('subscription');
select private.add_charge(tests.id('subscription'), 2500, 'Sample charge', 'sample');

create function tests.tap(p_subscription text, p_days int, p_type text default 'done') returns text
language sql as $$
  select public.record_taps(jsonb_build_array(jsonb_build_object(
    'id', tests.id(p_type || p_subscription || p_days), 'type', p_type, 'at', now(),
    'subscriptionId', tests.id(p_subscription), 'date', private.today() + p_days
  ))) -> 0 ->> 'result'
$$;

create function tests.photo(p_name text) returns text language sql as $$
  select format('%s/%s/%s.jpg', tests.id('subscription'), private.today(), tests.id(p_name))
$$;
grant execute on function tests.tap, tests.photo to public;

select tests.only('driver', $$ select where get_driver_day_facts(null)::text like '%GATE-4711%' $$, 'a driver gets their own stop''s gate code');
select is(tests.outcome('other_driver', $$ select where get_driver_day_facts(null)::text ~ 'GATE-4711|Contant' $$), 'no rows', 'another driver gets neither code nor address');
select tests.only('nobody', $$ select where get_driver_day_facts(private.today() + 2)::text like '%GATE-4711%' $$, 'no code is given for the day after tomorrow');
select is(tests.outcome('driver', $$ select get_driver_day_facts(private.today() - 8) $$), 'PT400', 'and no stops beyond a week');
select tests.only('customer, admin', $$ select from service_addresses where gate_code is not null $$, 'a driver cannot read the addresses themselves');
select tests.only('customer, admin', $$ select where private.directions(array[tests.id('subscription')], true)::text like '%GATE%' $$, 'nor through the function beneath');
select tests.only('admin', $$ select get_board_facts(null) $$, 'only an admin sees the board');
select tests.only('admin', $$ select get_route_day_facts(id, null) from service_areas $$, 'or any route''s day');

create function pg_temp.tomorrow() returns text language sql as $$
  select tests.outcome('driver', $q$ select where get_driver_day_facts(private.today() + 1)::text ~ 'GATE-4711|Contant' $q$)
$$;
select is(pg_temp.tomorrow(), 'ok', 'tomorrow''s stop is theirs');
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('subscription'), private.today() + 1, private.today() + 1);
select is(pg_temp.tomorrow(), 'no rows', 'but not when the house is on hold');
delete from holds;
insert into closures (starts_on, ends_on, message) values (private.today() + 1, private.today() + 1, 'Sample storm');
select is(pg_temp.tomorrow(), 'no rows', 'or the day is closed');

insert into closures (starts_on, ends_on, message, credit_cents)
values (private.today() + 3, private.today() + 3, 'Sample storm', 98765);
select is(tests.outcome('driver', $$ select where get_driver_day_facts(null)::text ~* 'price|amount|payment|stripe|"creditCents": [1-9]' $$), 'no rows', 'a driver''s day holds no money');
select is(tests.outcome('driver', format('select from %I', name)), 'no rows', format('a driver reads no %s', name))
from unnest('{subscriptions,subscription_items,invoices,payments,charges,customers,closures,history}'::text[]) as name;

select tests.only('driver, admin', $$ select where tests.tap('subscription', 0) = 'recorded' $$, 'its driver and the office mark a stop');
select tests.only('admin', $$ select where tests.tap('other_subscription', 0) = 'recorded' $$, 'a driver marks no other route''s');
select tests.only('admin', $$ select where tests.tap('subscription', -31) = 'recorded' $$, 'nor one over 30 days old');
select tests.only('nobody', $$ select where tests.tap('subscription', 1) = 'recorded' $$, 'nobody marks tomorrow''s');
select tests.only('driver, admin', $$ insert into storage.objects (bucket_id, name) values ('pickup-photos', tests.photo('new')) $$, 'the same people add a photo');
select tests.only('nobody', $$ insert into storage.objects (bucket_id, name) values ('pickup-photos', 'x/2027-13-45/y.jpg') $$, 'under no other name');

select tests.act_as('driver');
select is(array[tests.tap('subscription', 0), tests.tap('subscription', 0)], '{recorded,duplicate}', 'a tap counts once');
select tests.tap('subscription', 0, 'photo');
insert into storage.objects (bucket_id, name)
values ('pickup-photos', tests.photo('photosubscription0')), ('pickup-photos', tests.photo('replaced'));
select tests.act_as('owner');

select tests.only('customer, driver, admin', $$ select from pickups $$, 'a pickup is seen by its customer, its driver and the office');
select tests.only('nobody', $$ update pickups set extra_bags = 1 $$, 'and changed only by taps');
select tests.only('admin', $$ select from taps $$, 'which the office reads');
select tests.only('nobody', $$ delete from taps $$, 'and nobody deletes');
select tests.only('customer, driver, admin', $$ select from storage.objects where name = tests.photo('photosubscription0') $$, 'a photo is seen with its pickup');
select tests.only('driver, admin', $$ select from storage.objects where name = tests.photo('replaced') $$, 'a replaced one not by the customer');
select tests.only('nobody', $$ update storage.objects set name = 'other.jpg' $$, 'nobody alters a photo');
select is((select public from storage.buckets where id = 'pickup-photos'), false, 'the bucket is private');

update staff set disabled_at = now() where id = tests.id('driver');
select tests.only('customer, admin', $$ select from pickups $$, 'a disabled driver sees no pickup');
select is(tests.outcome('driver', $$ select get_driver_day_facts(null) $$), 'PT401', 'and no stop');

select * from finish();
rollback;
