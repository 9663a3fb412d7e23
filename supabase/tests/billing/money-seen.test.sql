begin;
select no_plan();
select tests.arrange();

select private.add_charge(tests.id('subscription'), 4000, 'Sofa', 'sofa');
select tests.invoice(
  'subscription', '[{"kind": "plan", "description": "April", "amountCents": 4500}]',
  '[{"from": "2020-04-01", "through": "2020-04-30", "amountCents": 4500}]'
);
select record_payment(tests.account(), 500, 'cash');
update statements set late_from = private.today();
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('subscription'), '2020-01-01', '2020-01-02');
insert into card_attempts (account_id, purpose, amount_cents) values (tests.account(), 'automatic', 4000);
select private.alert_office(tests.account(), 'refund', 'Refunded');

select tests.only('customer, admin', format('select from %I', name), format('%s are seen by their customer and the office', name))
from unnest('{entries,entry_balances,applications,statements,invoices,invoice_lines,billed_periods,charges,card_attempts,holds}'::text[]) as name;
select tests.only('nobody', 'select stripe_payment_intent_id from card_attempts', 'but not what Stripe calls an attempt');

select tests.only('nobody', format(statement, name, col, col), format('no token can run: ' || statement, name, col, col))
from (
  values ('entries', 'amount_cents'), ('entry_balances', 'open_cents'), ('applications', 'amount_cents'),
    ('statements', 'late_from'), ('invoices', 'total_cents'), ('invoice_lines', 'amount_cents'), ('billed_periods', 'ends_on'),
    ('charges', 'amount_cents'), ('card_attempts', 'status'), ('holds', 'ends_on'), ('accounts', 'late_fee_cents'),
    ('contacts', 'customer_id'), ('moves', 'starts_on')
) as t (name, col),
  unnest('{update %I set %I = %I, delete from %I, insert into %I default values}'::text[]) as statement;

select is(tests.outcome('admin', format('select from private.%I', name)), '42501', format('no token reads %s', name))
from unnest('{billing_schedules,invoice_numbers,card_entries,reconciliations,hand_overs,stripe_invoices}'::text[]) as name;

select tests.only('admin', $$ select from billing_alerts $$, 'only an admin reads alerts');
select tests.only('admin', format('select dismiss_alert(%L)', id), 'or dismisses one') from billing_alerts;
select tests.only('nobody', $$ update billing_alerts set message = '' $$, 'nobody rewords one');
select tests.only('admin', $$ select where list_debtors(true) @> '{"rows": [{"overdueCents": 4000}]}' $$, 'only an admin sees who is overdue');

select tests.only('admin', 'select ' || call, 'only an admin runs ' || call)
from unnest(array[
  'list_accounts()', 'list_invoices()', 'get_billing_alerts()', 'get_account(tests.account())', 'list_entries(tests.account())',
  'get_balance(tests.account())', 'list_statements(tests.account())', $$get_billing(tests.id('subscription'))$$
]) as call;
select tests.only('customer', 'select ' || call, 'only its customer runs ' || call)
from unnest(array[
  'get_own_account(tests.account())', 'get_own_books(tests.account())', 'list_own_entries(tests.account())',
  'list_own_statements(tests.account())', $$get_own_billing(tests.id('subscription'))$$, $$list_own_invoices(tests.id('subscription'))$$
]) as call;

select tests.only(callers, format('select %s(%L)', call, read_id), format('%s answers only the %s', call, callers))
from invoices, lateral (
  values ('admin', 'get_invoice', id), ('customer', 'get_own_invoice', id),
    ('admin', 'get_statement', statement_id), ('customer', 'get_own_statement', statement_id)
) as reads (callers, call, read_id);

select * from finish();
rollback;
