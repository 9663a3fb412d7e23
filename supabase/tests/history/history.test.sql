begin;
select no_plan();
select tests.arrange();

create function pg_temp.latest() returns history language sql security definer
as $$ select * from history order by id desc limit 1 $$;

select tests.only('admin', $$ select from history $$, 'only an admin reads the history');
select tests.only('admin', $$ select list_history() $$, 'also by the function');
select is(tests.outcome(caller, statement), '42501', format('%s cannot %s', caller, statement))
from unnest('{visitor,customer,driver,admin,system}'::text[]) as caller,
  unnest(array[
    $$update history set actor = 'x'$$, 'delete from history', 'truncate history',
    $$insert into history (actor, subject, action, changes) values ('x', 'x', 'update', '{}')$$
  ]) as statement;

select tests.act_as('admin');
select set_config('request.headers', json_build_object('x-actor-id', tests.id('driver'))::text, true);
select update_settings('{"lateFeeCents": 1000}');
select results_eq(
  'select actor, subject, action, changes from pg_temp.latest()',
  $$ values ('Sample admin', 'settings', 'update', '{"late_fee_cents": {"from": 2500, "to": 1000}}'::jsonb) $$,
  'an edit is recorded under the token''s name, whatever a header claims'
);

select tests.act_as('system');
update subscriptions set phone = null where id = tests.id('subscription');
select results_eq(
  'select actor, subscription_id from pg_temp.latest()',
  $$ values ('Sample driver', tests.id('subscription')) $$,
  'the secret key may name the person for whom it acts'
);
select set_config('request.headers', '{}', true);
update subscription_items set price_cents = 100;
select is((pg_temp.latest()).actor, 'System', 'and is the system otherwise');

select tests.act_as('owner');
update pricing_plans set price = 50 where key = 'basic';
select is((pg_temp.latest()).actor, 'Database user ' || session_user, 'an edit made in Studio is recorded');
update staff set name = name;
select is((pg_temp.latest()).subject, 'pricing_plans', 'an edit that changes nothing is not');

select tests.act_as('admin');
select is(list_history(p_limit => 1) #>> '{rows,0,title}', 'Basic Plan', 'the list names what changed');

select * from finish();
rollback;
