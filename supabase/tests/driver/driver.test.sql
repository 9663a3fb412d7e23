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

create function pg_temp.day_of(p_driver text, p_days int) returns text language sql as $$
  select public.get_driver_day_facts(tests.id(p_driver), private.today() + p_days)::text
$$;
select tests.only('nobody', $$ select get_driver_day_facts(tests.id('driver'), null) $$, 'no caller''s token reads a driver''s whole route');
select is(tests.outcome('system', $$ select get_driver_day_facts(tests.id('driver'), null) $$), 'ok', 'the API does, with the secret key');
select is(get_driver_day_facts(null, null), null, 'naming no driver gives nothing, and not every route');
select matches(pg_temp.day_of('driver', 0), 'GATE-4711', 'a driver''s day has their own stop''s gate code');
select matches(pg_temp.day_of('driver', 1), 'GATE-4711', 'and so has tomorrow''s');
select doesnt_match(pg_temp.day_of('other_driver', 0), 'GATE-4711|Contant', 'another driver''s has neither code nor address');
select doesnt_match(pg_temp.day_of('driver', 2), 'GATE-4711', 'no code is given for the day after tomorrow');
select throws_ok($$ select pg_temp.day_of('driver', -8) $$, 'PT400', 'Choose a day within a week of today.', 'and no stops beyond a week');
select tests.only('customer, admin', $$ select from service_addresses where gate_code is not null $$, 'a driver cannot read the addresses themselves');
select tests.only('customer, admin', $$ select where private.directions(array[tests.id('subscription')], true)::text like '%GATE%' $$, 'nor through the function beneath');
select tests.only('admin', $$ select get_board_facts(null) $$, 'only an admin sees the board');
select tests.only('admin', $$ select get_route_day_facts(id, null) from service_areas $$, 'or any route''s day');

insert into closures (starts_on, ends_on, message, credit_cents)
values (private.today() + 3, private.today() + 3, 'Sample storm', 98765);
select doesnt_match(lower(pg_temp.day_of('driver', 0)), 'price|amount|payment|stripe', 'a driver''s day holds no money');
select is(tests.outcome('driver', format('select from %I', name)), 'no rows', format('a driver reads no %s', name))
from unnest('{subscriptions,subscription_items,accounts,contacts,invoices,entries,charges,customers,closures,history,bookings,holds,route_periods,route_stops,requests}'::text[]) as name;

select tests.only('driver, admin', $$ select where tests.tap('subscription', 0) = 'recorded' $$, 'its driver and the office mark a stop');
select tests.only('admin', $$ select where tests.tap('other_subscription', 0) = 'recorded' $$, 'a driver marks no other route''s');
select tests.only('admin', $$ select where tests.tap('subscription', -31) = 'recorded' $$, 'nor one over 30 days old');
select tests.only('nobody', $$ select where tests.tap('subscription', 1) = 'recorded' $$, 'nobody marks tomorrow''s');
select tests.only('driver, admin', $$ insert into storage.objects (bucket_id, name) values ('pickup-photos', tests.photo('new')) $$, 'the same people add a photo');
select tests.only('nobody', $$ insert into storage.objects (bucket_id, name) values ('pickup-photos', 'x/2027-13-45/y.jpg') $$, 'under no other name');

select tests.only('admin', $$ select cover_stops(area_id, private.today(), tests.id('other_driver')) from subscriptions where id = tests.id('subscription') $$, 'only the office hands stops over');
select tests.only('admin', $$ select mark_collected(private.today(), '[]') $$, 'marks the rest');
select tests.only('admin', $$ select call_off_return(tests.id('subscription')) $$, 'or calls a return off');

select tests.act_as('driver');
select is(array[tests.tap('subscription', 0), tests.tap('subscription', 0)], '{recorded,duplicate}', 'a tap counts once');
select tests.tap('subscription', 0, 'photo');
insert into storage.objects (bucket_id, name, owner_id)
values
  ('pickup-photos', tests.photo('photosubscription0'), tests.id('driver')), ('pickup-photos', tests.photo('replaced'), tests.id('driver'));
select tests.act_as('owner');

select tests.only('customer, admin', $$ select from pickups $$, 'a pickup is seen by its customer and the office, and by a driver only on their page');
select tests.only('nobody', $$ update pickups set extra_bags = 1 $$, 'and changed only by taps');
select tests.only('admin', $$ select from taps $$, 'which the office reads');
select tests.only('nobody', $$ delete from taps $$, 'and nobody deletes');
select tests.only('customer, driver, admin', $$ select from storage.objects where name = tests.photo('photosubscription0') $$, 'a photo is seen with its pickup');
select tests.only('driver, admin', $$ select from storage.objects where name = tests.photo('replaced') $$, 'a replaced one not by the customer');
insert into storage.objects (bucket_id, name, owner_id) values ('pickup-photos', tests.photo('of another'), tests.id('other_driver'));
select tests.only('admin', $$ select from storage.objects where name = tests.photo('of another') $$, 'a driver sees none that someone else took');
select tests.only('nobody', $$ update storage.objects set name = 'other.jpg' $$, 'nobody alters a photo');
select is((select public from storage.buckets where id = 'pickup-photos'), false, 'the bucket is private');

update staff set disabled_at = now() where id = tests.id('driver');
select tests.only('admin', $$ select from storage.objects where name = tests.photo('replaced') $$, 'a disabled driver sees no photo');
select is(tests.outcome('driver', $$ select authorize('drive') $$), 'PT401', 'and is refused before their stops are read');

select * from finish();
rollback;
