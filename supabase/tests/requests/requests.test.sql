begin;
select no_plan();
select tests.arrange();
insert into requests (id, subscription_id, kind, details, status, pickup_date, price_cents)
values
  (tests.id('asked'), tests.id('subscription'), 'bulk', 'A sofa', 'open', null, null),
  (tests.id('offer'), tests.id('subscription'), 'extra', null, 'offered', private.today() + 3, 2500),
  (tests.id('late offer'), tests.id('subscription'), 'extra', null, 'offered', private.today() - 1, 2500),
  (tests.id('overdue'), tests.id('subscription'), 'extra', null, 'booked', private.today() - 1, 0);
insert into requests (id, kind, inquirer_name, inquirer_email, details)
values (tests.id('inquiry'), 'commercial', 'Sample Grill', 'grill@example.com', 'Daily pickup');

select tests.only('customer, admin', $$ select from requests where id = tests.id('asked') $$, 'a request is seen by its customer and the office');
select tests.only('admin', $$ select from requests where id = tests.id('inquiry') $$, 'an inquiry by the office alone');
select tests.only('nobody', $$ update requests set price_cents = 1 $$, 'nobody edits a price in the table');
select tests.only('nobody', $$ insert into requests (subscription_id, kind) values (tests.id('subscription'), 'extra') $$, 'nobody adds a row');
select tests.only('nobody', $$ delete from requests $$, 'nobody deletes one');
select tests.only('nobody', $$ select send_inquiry('{"name": "Me", "email": "me@example.com"}') $$, 'nobody inquires past the rate limit');
select tests.only('customer', $$ select list_own_requests(tests.id('subscription')) $$, 'a customer lists only their own');
select tests.only('customer', $$ select make_request('extra', tests.id('subscription')) $$, 'asks only for their own');
select tests.only('customer', $$ select accept_offer(tests.id('offer'), private.today() + 3, 2500) $$, 'accepts only their own');
select tests.only('customer', $$ select withdraw_request(tests.id('asked')) $$, 'withdraws only their own');
select tests.only('nobody', $$ select withdraw_request(tests.id('inquiry')) $$, 'and no inquiry');
select tests.only('admin', $$ select list_requests() $$, 'only an admin reads the queue');
select tests.only('admin', $$ select record_request('extra', tests.id('subscription')) $$, 'writes down a phone call');
select tests.only('admin', $$ select answer_request(tests.id('asked'), 1, private.today() + 2, 0) $$, 'answers');
select tests.only('admin', $$ select close_request(tests.id('asked'), 1) $$, 'closes');
select tests.only('admin', $$ select complete_request(tests.id('overdue')) $$, 'and marks done');

select tests.act_as('admin');
select bag_eq(
  $$ select jsonb_array_elements(list_requests('waiting') -> 'rows') ->> 'status' $$,
  array['open', 'open', 'lapsed', 'uncollected'],
  'an offer or a booking whose day has passed waits for the office again'
);
select is(list_requests('underway') -> 'total', '1', 'a standing offer does not');
select throws_ok($$ select answer_request(tests.id('inquiry'), 1, private.today() + 2, 0) $$, 'PT409', null, 'an inquiry cannot be booked');
select throws_ok($$ select answer_request(tests.id('asked'), 1, private.today() - 1, 900) $$, 'PT409', null, 'no offer is made for a past day');
select throws_ok($$ select complete_request(tests.id('asked')) $$, 'PT409', null, 'what was never booked is not done');

select tests.act_as('customer');
select is(list_own_requests() #>> '{rows,0,id}', tests.id('offer')::text, 'a customer sees an offer first');
select throws_ok($$ select accept_offer(tests.id('late offer'), private.today() - 1, 2500) $$, 'PT409', 'That offer has run out. We will send you another day.', 'a lapsed offer is refused');
select throws_ok($$ select accept_offer(tests.id('asked'), private.today(), 0) $$, 'PT409', 'There is no offer to accept on this request.', 'nobody books without an offer');
select throws_ok($$ select withdraw_request(tests.id('overdue')) $$, 'PT409', null, 'a pickup whose day has come is not cancelled by the customer');
select throws_ok($$ select make_request('missed', null, private.today() + 1) $$, 'PT400', null, 'tomorrow was not missed');
select throws_ok($$ select make_request('extra', null, private.today() - 1) $$, 'PT400', null, 'yesterday cannot be wished for');
select throws_ok($$ select make_request('commercial') $$, '23514', null, 'a customer cannot pose as a visitor');
select is(make_request('missed', null, private.today()) -> 'id', make_request('missed', null, private.today()) -> 'id', 'a repeat gives the same request');
select throws_ok($$ select make_request('missed', null, private.today(), 'Again') $$, 'PT400', 'That day is already reported.', 'a day is reported once');
select make_request('extra', null, private.today() + days) from generate_series(1, 5) as days;
select throws_ok($$ select make_request('extra', null, private.today() + 6) $$, 'PT409', 'That is ten requests in a day. Please call us.', 'the eleventh in a day is refused');

select tests.act_as('owner');
update service_addresses set gate_code = '4471#' where subscription_id = tests.id('other_subscription');
select tests.act_as('other_customer');
select make_request('bulk', null, null, 'A fridge. The gate is 4471#.');
select tests.act_as('owner');
select is(
  (select payload -> 'details' from mail_outbox where payload ->> 'kind' = 'bulk'),
  'null', 'a gate code written into a request stays out of the mail'
);
select is_empty($$ select from history where changes::text like '%4471#%' $$, 'and out of the history');

update subscriptions set status = 'paused' where id = tests.id('other_subscription');
select tests.act_as('other_customer');
select throws_ok($$ select make_request('extra') $$, 'PT409', 'This subscription is paused, so it gets no pickups.', 'a paused subscription gets no extras');

select * from finish();
rollback;
