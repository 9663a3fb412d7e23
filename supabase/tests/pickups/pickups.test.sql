begin;
select no_plan();
select tests.arrange();

select private.book_pickup(tests.id('sofa'), tests.id('subscription'), 'bulk', private.today() + 1, 'A sofa')
from generate_series(1, 2);
select is((select count(*)::int from bookings), 1, 'a booking made twice is one, and a past start has no first pickup');
select tests.only('customer, admin', $$ select from bookings $$, 'a booking is seen by its customer and the office');
select tests.only('nobody', $$ delete from bookings $$, 'and removed by neither');
select tests.only('nobody', $$ select private.book_pickup(gen_random_uuid(), tests.id('subscription'), 'extra', private.today(), null) $$, 'nobody books without a request');

select tests.only('customer', $$ select get_own_pickup_facts(tests.id('subscription'), null) $$, 'a customer reads their own schedule');
select tests.only('customer', $$ select where get_own_pickup_facts(null, null)::text like '%A sofa%' $$, 'and no other by default');
select tests.only('admin', $$ select get_pickup_facts(tests.id('subscription'), null) $$, 'the office reads any');
select tests.only('customer, admin', $$ select where private.schedule_facts(array[tests.id('subscription')], null, null)::text like '%A sofa%' $$, 'row security holds beneath both');
select tests.only('nobody', statement, 'only the secret key may ' || statement)
from unnest(array[
  $$select get_unstored_facts(1)$$, $$select store_pickups('{}', '2027-01-01', '[]')$$, $$select announce_misses(1)$$,
  $$select place_hold(tests.id('subscription'), '2099-01-01', '2099-01-02')$$, $$select end_hold(null)$$
]) as statement;

select place_hold(tests.id('subscription'), private.today() + 2, private.today() + 4);
select tests.only('customer', $$ select list_own_holds(tests.id('subscription')) $$, 'a customer lists their holds');
select tests.only('admin', $$ select list_holds(tests.id('subscription')) $$, 'and the office anyone''s');
select tests.only('customer, admin', format('select get_hold(%L)', id), 'both find one to end it') from holds;
select throws_ok($$ select private.require_bookable(tests.id('subscription'), private.today() + 3) $$, 'PT409', 'Pickups at this address are on hold that day.', 'a held day cannot be booked');

update holds set starts_on = private.today() - 3;
select end_hold(id) from holds;
select is((select ends_on from holds), private.today() - 1, 'ending a hold keeps its past days');

update subscriptions set status = 'pending', start_date = private.today() + 5 where id = tests.id('other_subscription');
select is_empty($$ select from bookings where kind = 'first' $$, 'an unpaid signup has no first pickup');
update subscriptions set status = 'active' where id = tests.id('other_subscription');
update subscriptions set start_date = private.today() + 6 where id = tests.id('other_subscription');
select is((select date from bookings where kind = 'first'), private.today() + 6, 'a paid one has, and it follows the start date');

select store_pickups('{}', private.today() - 1, jsonb_build_array(jsonb_build_object(
  'subscriptionId', tests.id('subscription'), 'date', private.today() - 1,
  'kinds', array['regular'], 'movedFrom', '[]'::jsonb, 'skippedFor', skipped_for
)))
from unnest(array['hold', null]) as skipped_for;
select is((select status from pickups), 'skipped', 'a stored day is never stored anew');

select * from finish();
rollback;
