begin;
select no_plan();
select tests.arrange();

insert into subscriptions (id, account_id, customer_id, first_name, last_name, address, start_date, status, source)
values (tests.id('villa'), tests.account(), tests.id('customer'), 'Sample', 'Villa', '3 Contant', private.today(), 'paused', 'office');
select tests.invoice('subscription', '[{"kind": "plan", "description": "Basic", "amountCents": 4000}]');
select tests.invoice('villa', '[{"kind": "extra", "description": "Sofa", "amountCents": 9000}]');
select private.finish_posting(private.post_payment(tests.account('other_subscription'), 2500, 'cash', private.today(), null, null));
insert into suspensions (subscription_id) values (tests.id('subscription'));
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('other_subscription'), private.today(), private.today());
update route_stops set own_days = '{7}' where subscription_id = tests.id('subscription');
update accounts set delivery = 'both' where id = tests.account('other_subscription');

select tests.only('admin', $$ select get_subscription_table('{}') $$, 'only the office reads the table');

select tests.act_as('admin');
select is(
  get_subscription_table('{}', 1)::jsonb - 'rows', '{"total": 3, "monthlyCents": 12000, "owedCents": 13000, "onAccountCents": 2500}',
  'the totals are of all pages, and count an account with two properties once'
);

select is(
  (select string_agg(substr(line ->> 'name', 8), ' ') from json_array_elements(get_subscription_table(filter::jsonb) -> 'rows') as line),
  names, format('%s gives %s', filter, names)
)
from (
  values
    ('{}', 'Other Peña Villa'),
    ('{"sort": "name", "order": "desc"}', 'Villa Peña Other'),
    ('{"sort": "balance", "order": "desc"}', 'Villa Peña Other'),
    ('{"sort": "price"}', 'Villa Peña Other'),
    ('{"sort": "address"}', 'Other Villa Peña'),
    ('{"sort": "area", "order": "desc"}', 'Peña Other Villa'),
    ('{"q": "contant", "status": "active"}', 'Peña'),
    ('{"weekday": 7}', 'Peña'),
    ('{"standing": "owing"}', 'Peña Villa'),
    ('{"standing": "ahead"}', 'Other'),
    ('{"standing": "suspended"}', 'Peña'),
    ('{"standing": "on-hold"}', 'Other'),
    ('{"standing": "paper"}', 'Other'),
    ('{"standing": "overdue"}', null),
    (json_build_object('planId', (select id from pricing_plans where key = 'standard'))::text, 'Other'),
    (json_build_object('areaId', (select id from service_areas where name = 'Cruz Bay'))::text, 'Peña'),
    (json_build_object('subscriptionIds', array[tests.id('villa')])::text, 'Villa')
) as expected (filter, names);

select * from finish();
rollback;
