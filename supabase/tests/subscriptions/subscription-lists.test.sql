begin;
select no_plan();
select tests.arrange();

select tests.only('customer, admin', $$ select from subscriptions where id = tests.id('subscription') $$, 'a subscription is seen by its customer and the office');
select tests.only('customer, admin', $$ select from subscription_items where subscription_id = tests.id('subscription') $$, 'and so are its plans');
select tests.only('nobody', $$ update subscriptions set status = 'paused' $$, 'no caller writes billing state');
select tests.only('nobody', $$ delete from subscriptions $$, 'no caller deletes a subscription');
select tests.only('nobody', $$ update subscription_items set price_cents = 100 $$, 'no caller changes an agreed price');
select tests.only('admin', $$ select list_subscriptions() $$, 'only an admin lists subscriptions');
select tests.only('admin', $$ select get_subscription(tests.id('subscription')) $$, 'or opens one as the office');
select tests.only('customer', $$ select get_own_subscription(tests.id('subscription')) $$, 'only its customer opens one in the portal');
select tests.only('customer', $$ select where list_own_subscriptions() @> '[{"lastName": "Peña"}]' $$, 'or finds it in their list');
select tests.only('admin', $$ select get_dashboard_stats() $$, 'only an admin reads the dashboard');

insert into subscriptions (id, customer_id, first_name, last_name, address, start_date, is_unpaid_checkout, created_at)
values (tests.id('unpaid'), tests.id('customer'), 'Not', 'Them', '100% Fish Bay', private.today(), true, private.now() - interval '1 day');

select tests.act_as('admin');
select is(list_subscriptions(query) -> 'total', to_jsonb(found), format('searching for "%s" finds %s', query, found))
from (
  values
    ('PENA', 1), ('peña, sample', 1), ('sample', 2), ('other_customer@', 1), ('carolina', 1),
    ('(340) 555-0111', 1), ('+1 340 555 0122', 1), ('5550111', 1), ('%', 1), ('\', 0), ('nobody', 0)
) as searches (query, found);
select is(list_subscriptions(p_status => 'pending') -> 'total', '1', 'the status filter');
select ok(
  list_subscriptions(p_limit => 1, p_offset => 2) @> '{"total": 3, "rows": [{"lastName": "Them"}]}',
  'a page carries the total, and the oldest comes last'
);
select is(
  get_dashboard_stats(),
  '{"activeSubscriptions": 2, "monthlyRevenue": 120, "newSignups": 2, "serviceAreas": 6}',
  'an unpaid checkout counts for nothing'
);

select tests.act_as('customer');
select is(jsonb_array_length(list_own_subscriptions()), 1, 'an unpaid checkout is hidden beside a real subscription');

select tests.act_as('owner');
update subscriptions set archived_at = now() where id = tests.id('subscription');
select tests.only('nobody', $$ select get_subscription(tests.id('subscription')) $$, 'an archived subscription is gone for the office');
select tests.only('admin', $$ select from subscription_items where subscription_id = tests.id('subscription') $$, 'which keeps its records');
update subscriptions set is_confirmed = true where customer_id = tests.id('customer');
select tests.act_as('customer');
select is(get_own_subscription() ->> 'status', 'pending', 'once confirmed, an unpaid checkout shows where there is nothing else');

select * from finish();
rollback;
