begin;
select no_plan();
select tests.arrange();

select tests.only('admin', format('select export_page(%L)', name), 'only an admin exports ' || name)
from unnest('{subscriptions,invoices,payments,pickups}'::text[]) as name;
select tests.only('admin', $$ select get_receipts() $$, 'only an admin reads the receipts');
select tests.only('admin', $$ select get_dashboard_months() $$, 'or the chart');

insert into pickups (subscription_id, date, kinds)
select id, date '1900-01-01' + n, '{regular}' from subscriptions, generate_series(0, 50000) as n
where id in (tests.id('subscription'), tests.id('other_subscription'));

select tests.act_as('admin');
select throws_ok(
  $$ select export_page('pickups') $$, 'PT413',
  'That is more than 100,000 rows. Export up to 2036-11-22, and then the rest from 2036-11-23.'
);
select is(
  json_array_length(export_page('pickups', '2036-11-23') -> 'rows'), 2, 'and the rest is the rest'
);
select is(jsonb_array_length(get_dashboard_months()), 12, 'the chart has twelve months');

select * from finish();
rollback;
