begin;
select no_plan();
select tests.arrange();

create function tests.revision() returns bigint
language sql return (open_books(tests.account()) ->> 'revision')::bigint;
create function tests.bill(p_revision bigint) returns jsonb
language sql return bill_account(tests.account(), p_revision, '{}', '[]', '{}', private.today() + 1);
create function tests.is_due() returns boolean
language sql return (select bill_at <= private.now() from private.billing_schedules where account_id = tests.account());

select tests.act_as('system');

select ok(tests.is_due(), 'a new account is due');
select isnt(tests.bill(tests.revision()), null, 'a run stores what was worked out from the present books');
select ok(not tests.is_due(), 'and the account is then left alone');

select tests.revision() as before into temporary revisions;
select private.add_charge(tests.id('subscription'), 100, 'Bag', 'bag');
select ok(tests.is_due(), 'a charge makes it due again');
select is(tests.bill(before), null, 'a run that began before the charge stores nothing') from revisions;
select is(confirm_change(tests.account(), before, 'note_printed', jsonb_build_object('p_account_id', tests.account())), null, 'nor does a change that was previewed before it')
from revisions;
select throws_ok($$ select open_books(tests.id('nobody')) $$, 'PT404', null, 'an unknown account is refused');

select is(
  preview_change(tests.account(), 'record_payment', jsonb_build_object(
    'p_account_id', tests.account(), 'p_amount_cents', 700, 'p_method', 'cash'
  )) #> '{after,balanceCents}',
  '-700', 'a preview shows the books after the change'
);
select is_empty('select from entries union all select from mail_outbox', 'and leaves no entry and no mail');

select private.change_status(s, 'paused') from subscriptions s where id = tests.id('subscription');
select private.change_status(s, 'active') from subscriptions s where id = tests.id('subscription');
select private.change_status(s, 'paused') from subscriptions s where id = tests.id('subscription');
select private.change_status(s, 'cancelled') from subscriptions s where id = tests.id('subscription');
select results_eq(
  $$ select kind from mail_outbox where subscription_id = tests.id('subscription') $$, '{service-ended}'::text[],
  'someone who had service is not welcomed after a pause, and is told when it ends during one'
);

update accounts set fee_basis_points = 300, fee_fixed_cents = 50;
select is(
  open_books(tests.account()) -> 'cardFee', '{"basisPoints": 300, "fixedCents": 30}',
  'the card fee is the lower of the account''s and the setting'
);

select * from finish();
rollback;
