-- What the database refuses even to its owner, who passes every grant and policy.
begin;
select no_plan();
select tests.arrange();

select
  tests.invoice(
    'subscription', '[{"kind": "plan", "description": "April", "amountCents": 4500}]',
    '[{"from": "2020-04-01", "through": "2020-04-30", "amountCents": 4500}, {"from": "2020-05-01", "through": "2020-05-31", "amountCents": 0}]'
  ) as invoice,
  tests.invoice('other_subscription', '[{"kind": "plan", "description": "April", "amountCents": 7500}]') as other_invoice,
  private.post_payment(tests.account(), 1000, 'cash', private.today(), null, null) as small_payment,
  private.post_payment(tests.account(), 9000, 'check', private.today(), '17', null) as large_payment
into temporary posted;
select private.apply(small_payment, invoice, 600) from posted;

select throws_ok(format(statement, name, col), '23001', format('Rows of %s are never changed. Post a correction.', name), format('refused: ' || statement, name, col))
from (
  values ('entries', 'amount_cents'), ('invoices', 'total_cents'), ('invoice_lines', 'amount_cents'), ('applications', 'amount_cents')
) as t (name, col),
  unnest(array['update %I set %I = 1', 'delete from %I', 'truncate %I cascade']) as statement;

select throws_like(
  format('insert into applications (source_id, target_id, amount_cents) select %s from posted', application), reason, description
)
from (
  values
    ('small_payment, invoice, 401', '%no_more_is_applied_than_there_is%', 'no more is applied than is left of a payment'),
    ('large_payment, invoice, 3901', '%no_more_is_applied_than_there_is%', 'or than is open of an invoice'),
    ('large_payment, other_invoice, 1', '%only to a debt of its own account%', 'money pays no other account''s invoice'),
    ('invoice, small_payment, 1', 'Only a payment or credit is applied%', 'an invoice pays nothing'),
    ('large_payment, small_payment, 1', 'Only a payment or credit is applied%', 'and a payment is not paid'),
    ('small_payment, invoice, -601', '%no_more_is_applied_than_there_is%', 'no more is undone than was applied')
) as cases (application, reason, description);
select lives_ok(
  'insert into applications (source_id, target_id, amount_cents) select large_payment, invoice, 3900 from posted',
  'all that is open can be applied'
);
select throws_ok(
  $$
    insert into applications (source_id, target_id, amount_cents)
    select small_payment, tests.invoice('subscription', '[{"kind": "other", "description": "Bin", "amountCents": 9000}]'), -401 from posted
  $$,
  '23514', 'No more can be undone than was applied.', 'what one invoice got is not undone on another'
);

select private.post_reversal(l, 300, 'slip') from private.ledger l, posted where id = small_payment;
select throws_like(
  format($$
    insert into entries (account_id, description, kind, reason, amount_cents, corrects_id) select tests.account(), 'Test', %s from posted
  $$, entry),
  reason, description
)
from (
  values
    ($$ 'reversal', 'slip', 701, small_payment $$, 'No more can be reversed%', 'reversals together take back no more than was paid'),
    ($$ 'reversal', 'slip', 1, invoice $$, '%only one of the other sign%', 'an invoice is not reversed'),
    ($$ 'reversal', 'slip', 1, null $$, '%entry_has_the_parts_of_its_kind%', 'a reversal names what it takes back'),
    ($$ 'credit', 'void', -1, other_invoice $$, '%on its own account%', 'a credit is not for another account''s invoice'),
    ($$ 'credit', 'goodwill', 1, null $$, '%entry_has_the_parts_of_its_kind%', 'a credit does not raise the balance'),
    ($$ 'payment', null, -1, null $$, '%entry_has_the_parts_of_its_kind%', 'a payment says how and when it came'),
    ($$ 'invoice', null, -1, null $$, '%entry_has_the_parts_of_its_kind%', 'an invoice does not lower the balance')
) as cases (entry, reason, description);
select throws_ok(
  $$ select private.post_payment(tests.account(), 1, 'cash', private.today() + 1, null, null) $$,
  '23514', 'An entry cannot be booked on a day that has not come.', 'nothing is booked ahead'
);
select throws_like(
  $$ select private.post_payment(tests.account(), 1, 'cash', private.today(), null, 'same') from generate_series(1, 2) $$,
  '%entries_once_key_key%', 'one cause is posted once'
);

select throws_ok(
  $$ insert into invoice_lines select invoice, 2, 'other', 'More', 1 from posted $$,
  '23514', 'An invoice''s lines must add up to its total and its entry.', 'lines add up to their invoice'
);
select throws_ok(
  $$
    select tests.invoice(
      'subscription', '[{"kind": "plan", "description": "Again", "amountCents": 150}]',
      '[{"from": "2020-04-30", "through": "2020-04-30", "amountCents": 150}]'
    )
  $$,
  '23P01', 'Those days are already billed.', 'no day is billed twice'
);

select throws_ok(
  $$ update billed_periods set ends_on = '2020-05-01' where starts_on = '2020-04-01' $$,
  '23P01', 'Those days are already billed.', 'nor does a period grow into the next'
);

insert into card_attempts (account_id, purpose, amount_cents) values (tests.account(), 'automatic', 100);
select throws_like(
  $$ insert into card_attempts (account_id, purpose, amount_cents) values (tests.account(), 'pay-now', 100) $$,
  '%card_attempts_one_open%', 'an account has one open card attempt at most'
);
update card_attempts set status = 'declined';
select lives_ok(
  $$ insert into card_attempts (account_id, purpose, amount_cents) values (tests.account(), 'pay-now', 100) $$,
  'and another once that has ended'
);

select throws_ok(
  $$ update entry_balances set account_id = tests.account('other_subscription') $$,
  '23514', 'An entry goes to another account only when its own has joined that one.', 'an entry stays with its account'
);
select is(tests.outcome('system', 'update entry_balances set open_cents = 0'), '42501', 'only triggers write what is open');
select is(private.balance(tests.account()), 4500 - 1000 - 9000 + 300::bigint, 'after all that, the balance is the sum of the entries');

select * from finish();
rollback;
