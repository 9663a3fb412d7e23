begin;
select no_plan();
select tests.arrange();

select tests.only('nobody', $$ select from private.billing_turns $$, 'no token sees the turns');
select tests.only('nobody', 'select ' || call, 'only the secret key runs ' || call)
from unnest(array[
  'take_turn(null, null)', 'write_billing(null, null, null)', 'end_turn(null, null, null)',
  'fail_turn(null, null, null, null)', 'list_due_turns(null, null)', 'find_stripe_owner(null, null, null)',
  'find_owner(null, null)', 'start_signup(null, null)', 'get_offer(null)', 'get_checkout(null)'
]) as call;

create view tests.turn as select * from private.billing_turns where subscription_id = tests.id('subscription');
create function tests.write(p_writes jsonb) returns jsonb
language sql return write_billing(tests.id('subscription'), tests.id('first'), p_writes);
grant all on tests.turn to service_role;
grant execute on function tests.write to service_role;

select tests.act_as('system');

select isnt(take_turn(tests.id('subscription'), tests.id('first')), null, 'a free turn is taken');
select is(take_turn(tests.id('subscription'), tests.id('second')), null, 'a second writer must wait');
select isnt(take_turn(tests.id('other_subscription'), tests.id('second')), null, 'but not for another subscription');
select is(list_due_turns('invoices', 10), '[]', 'and the jobs leave both alone');
select throws_ok($$ select take_turn(tests.id('nobody'), tests.id('first')) $$, 'PT404', null, 'an unknown one is refused');

select tests.write('{"subscription": {"status": "paused"}}');
select tests.write('{"subscription": {"status": "active"}}');
select tests.write('{"subscription": {"status": "paused"}}');
select tests.write('{"subscription": {"status": "cancelled"}}');
select tests.act_as('owner');
select results_eq(
  $$ select kind from mail_outbox where subscription_id = tests.id('subscription') $$, '{service-ended}'::text[],
  'someone who had service is not welcomed after a pause, and is told when it ends during one'
);

update subscriptions set accepted_terms = '{"feeBasisPoints": 300, "feeFixedCents": 50}';
select tests.act_as('system');
select is(
  tests.write('{}') -> 'cardFee', '{"basisPoints": 300, "fixedCents": 30}',
  'the card fee is the lower of the agreed one and the setting'
);

select private.add_charge(tests.id('subscription'), 100, 'Bag', 'bag');
select end_turn(tests.id('subscription'), tests.id('first'), null);
select ok(list_due_turns('invoices', 10) ? tests.id('subscription')::text, 'a charge added during a turn gets another');

select take_turn(tests.id('subscription'), tests.id('first'));
select fail_turn(tests.id('subscription'), tests.id('first'), 'No answer', false);
select is((select attempt from tests.turn), 1, 'keys stay the same while Stripe may still act');
select take_turn(tests.id('subscription'), tests.id('first'));
select fail_turn(tests.id('subscription'), tests.id('first'), 'An error', true);
select is((select attempt from tests.turn), 2, 'and change once it has answered');

select take_turn(tests.id('subscription'), tests.id('first'));
update tests.turn set leased_until = now() - interval '1 second';
select isnt(take_turn(tests.id('subscription'), tests.id('second')), null, 'the turn of a writer who died is taken over');
select throws_ok($$ select tests.write('{}') $$, 'PT503', null, 'and that writer can store nothing more');

select * from finish();
rollback;
