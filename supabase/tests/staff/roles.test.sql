begin;
select no_plan();
select tests.arrange();
select tests.arrange_office();

create function pg_temp.roles_that(p_statement text) returns text
language sql
as $$
  select coalesce(string_agg(name || replace(' ' || outcome, ' ok', ''), ' ' order by place), '')
  from unnest('{admin,clerk,bookkeeper,driver}'::text[]) with ordinality as role (name, place),
    tests.outcome(name, p_statement) as outcome
  where outcome not in ('no rows', '42501', 'PT403')
$$;

select is(pg_temp.roles_that(format('select authorize(%L)', permission)), roles, format('%s is for: %s', permission, roles))
from unnest(enum_range(null::permission)) as permission
left join (
  values
    ('admin clerk bookkeeper', '{read-books, export}'::permission[]),
    ('admin clerk', '{read-service, customers, payments, dispatch, requests, messages}'),
    ('admin clerk driver', '{drive}'),
    ('admin bookkeeper', '{close-month}'),
    ('admin', '{refunds, write-offs, prices, import, website, settings, staff}')
) as expected (roles, permissions) on permission = any (permissions);

select tests.invoice('subscription', '[{"kind": "plan", "description": "Basic", "amountCents": 4000}]');
insert into notes (subscription_id, author_id, body) values (tests.id('subscription'), tests.id('admin'), 'The gate is SECRET');
update service_addresses
set gate_code = 'SECRET', directions = 'SECRET', bin_location = 'SECRET', instructions = 'SECRET', villa_name = 'Sea Glass';

select is(pg_temp.roles_that(statement), roles, format('%s: %s', statement, roles))
from (
  values
    ('select from entries', 'admin clerk bookkeeper'),
    ('select from invoices', 'admin clerk bookkeeper'),
    ('select from accounts', 'admin clerk bookkeeper'),
    ('select from subscriptions', 'admin clerk bookkeeper'),
    ('select from service_addresses', 'admin clerk'),
    ('select from notes', 'admin clerk'),
    ('select from history', 'admin clerk'),
    ('update route_stops set position = 1', 'admin clerk'),
    ('update pricing_plans set price = 1', 'admin'),
    ('update settings set late_fee_cents = 1', 'admin'),
    ('update staff set name = ''Renamed''', 'admin'),
    ('select export_page(''payments'')', 'admin clerk bookkeeper'),
    ('select export_page(''pickups'')', 'admin clerk'),
    ('select where export_page(''subscriptions'')::text like ''%SECRET%''', 'admin clerk'),
    ('select where list_subscriptions()::text like ''%SECRET%''', 'admin clerk'),
    ('select where search_office(''sea glass'') -> 0 ->> ''villaName'' = ''Sea Glass''', 'admin clerk bookkeeper'),
    ('select where search_office(''secret'') <> ''[]''', ''),
    ('select where get_subscription_table(''{}'') -> ''rows'' -> 0 ->> ''weekdays'' <> ''[]''', 'admin clerk bookkeeper')
) as expected (statement, roles);

select is_empty(
  $$
    select relname from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and tests.outcome(
      'bookkeeper', format('select from public.%I as t where t::text like ''%%SECRET%%''', relname)
    ) not in ('no rows', '42501')
  $$,
  'no table shows a bookkeeper what is written about a gate'
);

select is_empty(
  $$
    select policyname from pg_policies
    where schemaname in ('public', 'private') and cmd <> 'SELECT' and concat(qual, with_check) ~ '''(read-|export)'
  $$,
  'a permission to read lets nobody write'
);

update staff set role = 'bookkeeper' where id = tests.id('clerk');
select is(pg_temp.roles_that('select from service_addresses'), 'admin', 'a changed role holds at once, in the same session');

select * from finish();
rollback;
