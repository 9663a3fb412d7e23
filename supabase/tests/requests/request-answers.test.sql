begin;
select no_plan();
select tests.arrange();
update settings set working_days = '{1,2,3,4,5,6,7}';
insert into requests (id, subscription_id, kind, date, details)
values
  (tests.id('sofa'), tests.id('subscription'), 'bulk', null, 'A sofa'),
  (tests.id('miss'), tests.id('subscription'), 'missed', private.today() - 1, null),
  (tests.id('bags'), tests.id('subscription'), 'extra', null, null);

create temporary view standing as
select
  (select status::text from requests where id = tests.id('sofa')) as status,
  (select date - private.today() from bookings where id = tests.id('sofa')) as days_ahead,
  (select coalesce(sum(amount_cents), 0)::int from charges where not is_waived) as cents;
grant select on standing to authenticated;

select tests.act_as('admin');
select answer_request(tests.id('sofa'), 1, private.today() + 3, 6000);
select results_eq('table standing', $$ values ('offered', null::int, 0) $$, 'an offer books and charges nothing');
select throws_ok($$ select answer_request(tests.id('sofa'), 1, private.today() + 3, 100) $$, 'PT409', null, 'a second editor''s stale answer is refused');
select answer_request(tests.id('sofa'), 2, private.today() + 3, 8000);

select tests.act_as('customer');
select throws_ok($$ select accept_offer(tests.id('sofa'), private.today() + 3, 6000) $$, 'PT409', 'The day or the price has changed. Please look at it again.', 'the old price cannot be accepted');
select throws_ok($$ select accept_offer(tests.id('sofa'), private.today() + 2, 8000) $$, 'PT409', 'The day or the price has changed. Please look at it again.', 'nor another day');
select throws_ok($$ select accept_offer(tests.id('sofa'), null, null) $$, 'PT409', 'The day or the price has changed. Please look at it again.', 'nor none');

select tests.act_as('owner');
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('subscription'), private.today() + 3, private.today() + 3);
select tests.act_as('customer');
select throws_ok($$ select accept_offer(tests.id('sofa'), private.today() + 3, 8000) $$, 'PT409', 'That offer has run out. We will send you another day.', 'where no stop can be made, no charge is');
select tests.act_as('owner');
delete from holds;

select tests.act_as('customer');
select accept_offer(tests.id('sofa'), private.today() + 3, 8000) from generate_series(1, 2);
select results_eq('table standing', $$ values ('booked', 3, 8000) $$, 'accepting twice books and charges once');

select tests.act_as('admin');
select throws_ok($$ select close_request(tests.id('sofa'), 3) $$, 'PT409', null, 'the office cannot close what was accepted behind its back');
select throws_ok($$ select answer_request(tests.id('sofa'), 4, private.today() + 5, 9000) $$, 'PT400', null, 'nor raise an agreed price');
select answer_request(tests.id('sofa'), 4, private.today() + 5, 8000);
select results_eq('table standing', $$ values ('booked', 5, 8000) $$, 'a new day moves the stop and keeps the one charge');

select tests.act_as('owner');
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('subscription'), private.today() + 5, private.today() + 9);
select is((select queue from private.request_json where id = tests.id('sofa')), 'waiting', 'a hold over a paid pickup hands it back to the office');
delete from holds;
select is((select queue from private.request_json where id = tests.id('sofa')), 'underway', 'until the hold is withdrawn');
update subscriptions set end_date = private.today() + 4 where id = tests.id('subscription');
select is((select queue from private.request_json where id = tests.id('sofa')), 'waiting', 'and so does the end of service');

select tests.act_as('customer');
select withdraw_request(tests.id('sofa')) from generate_series(1, 2);
select results_eq('table standing', $$ values ('withdrawn', null::int, 0) $$, 'withdrawing undoes both');

select tests.act_as('admin');
select throws_ok($$ select answer_request(tests.id('sofa'), 6, private.today() + 5, 0) $$, 'PT409', 'This request is already withdrawn.', 'and is final');
select is(answer_request(tests.id('miss'), 1, private.today(), 0) ->> 'status', 'booked', 'a free pickup needs no acceptance');
select is((select kind::text from bookings where id = tests.id('miss')), 'makeup', 'and makes up for the miss');

select tests.act_as('owner');
create function pg_temp.mark(p_type text, p_reason text default null) returns void language sql as $$
  select tests.act_as('admin');
  select record_taps(jsonb_build_array(jsonb_build_object(
    'id', gen_random_uuid(), 'type', p_type, 'reason', p_reason, 'at', private.now(),
    'subscriptionId', tests.id('subscription'), 'date', private.today()
  )));
  select tests.act_as('owner');
$$;
create temporary view shown as select status from private.request_json where id = tests.id('miss');
select pg_temp.mark('done');
select is((table shown), 'done', 'the driver''s Done finishes the request');
select tests.act_as('admin');
select throws_ok($$ select close_request(tests.id('miss'), 3) $$, 'PT409', 'This request is already done.', 'which cannot be cancelled then');
select throws_ok($$ select answer_request(tests.id('bags'), 1, private.today(), 500) $$, 'PT400', 'The truck has already been there that day: choose a later day, or agree the price by phone to send it back.', 'no offer is made for a stop that is over');
select tests.act_as('owner');
select pg_temp.mark('undo');
select is((table shown), 'booked', 'Undo reopens it');
select pg_temp.mark('not_collected', 'animal');
select is((table shown), 'uncollected', 'a miss hands it back to the office at once');

update requests set pickup_date = private.today() - 2 where id = tests.id('miss');
update bookings set date = private.today() - 2 where id = tests.id('miss');
select pg_temp.mark('done');
select is((table shown), 'uncollected', 'a later stop does not pass for it');
select pg_temp.mark('undo');
insert into closures (starts_on, ends_on, message) values (private.today() - 2, private.today() - 1, 'Sample storm');
select pg_temp.mark('done');
select is((table shown), 'uncollected', 'not even after a closure');
select tests.only('nobody', $$ select private.move_requests('[]') $$, 'only the secret key moves requests with a closure');

select * from finish();
rollback;
