begin;
select no_plan();
select tests.arrange();

insert into invoices (id, subscription_id, issued_on, due_on, period_start, period_end, total_cents)
values (tests.id('invoice'), tests.id('subscription'), '2020-04-01', private.today() - 6, '2020-04-01', '2020-04-30', 8500);
insert into charges (id, subscription_id, kind, description, amount_cents, once_key)
values (tests.id('charge'), tests.id('subscription'), 'extra', 'Sofa', 4000, 'sofa');
insert into invoice_lines values
  (tests.id('invoice'), 1, 'plan', 'April', 4500, null),
  (tests.id('invoice'), 2, 'extra', 'Sofa', 4000, tests.id('charge'));
insert into holds (subscription_id, starts_on, ends_on) values (tests.id('subscription'), '2020-01-01', '2020-01-02');
insert into disagreements (id, subscription_id, once_key, message)
values (tests.id('disagreement'), tests.id('subscription'), 'refund', 'Refunded');
select record_payment(tests.id('invoice'), '{"amountCents": 500, "method": "cash"}');

select tests.only('customer, admin', format('select from %I', name), format('%s are seen by their customer and the office', name))
from unnest('{invoices,invoice_lines,payments,charges,holds}'::text[]) as name;

select tests.only('nobody', format(statement, name, col, col), format('no token can run: ' || statement, name, col, col))
from (
  values ('invoices', 'total_cents'), ('invoice_lines', 'amount_cents'), ('payments', 'amount_cents'),
    ('charges', 'amount_cents'), ('holds', 'ends_on')
) as t (name, col),
  unnest('{update %I set %I = %I, delete from %I, insert into %I default values}'::text[]) as statement;

select tests.only('admin', $$ select from disagreements $$, 'only an admin reads disagreements');
select tests.only('admin', $$ select dismiss_disagreement(tests.id('disagreement')) $$, 'or dismisses one');
select tests.only('nobody', $$ update disagreements set message = '' $$, 'nobody rewords one');
select tests.only('admin', $$ select list_invoices() $$, 'only an admin lists all invoices');
select tests.only('admin', $$ select get_invoice(tests.id('invoice')) $$, 'or reads any one');
select tests.only('admin', $$ select where list_overdue() @> '{"rows": [{"overdueCents": 8000}]}' $$, 'or sees who is overdue');
select tests.only('admin', $$ select get_billing_alerts() $$, 'or the alerts');
select tests.only('admin', $$ select get_account(tests.id('subscription')) $$, 'or any account');
select tests.only('customer', $$ select get_own_account(tests.id('subscription')) $$, 'a customer reads their own account');
select tests.only('customer', $$ select list_own_invoices(tests.id('subscription')) $$, 'lists their own invoices');
select tests.only('customer', $$ select get_own_invoice(tests.id('invoice')) $$, 'and reads their own invoice');

select tests.only('nobody', 'select ' || call, 'only the secret key runs ' || call)
from unnest(array[
  'check_payment(null, null)', 'record_payment(null, null)', 'remove_payment(null)', 'void_invoice(null)',
  'public.add_charge(null, null, null, null)', 'private.add_charge(null, null, null, null)',
  'public.waive_charge(null)', 'private.waive_charge(null)', 'settle_charge(null)',
  'deduct_credit(null, null, null)'
]) as call;

select tests.act_as('system');

select throws_ok(
  $$ insert into invoices (subscription_id, period_start, total_cents) values (tests.id('subscription'), '2020-04-01', 1) $$,
  '23505', null, 'a month cannot be billed twice'
);
select is(
  private.add_charge(tests.id('subscription'), 1, 'Again', 'sofa'), tests.id('charge'),
  'a key that was used gives the first charge again'
);

select private.charge_late_fees(tests.id('subscription'));
select private.charge_late_fees(tests.id('subscription'));
select results_eq(
  $$ select amount_cents from charges where kind = 'late-fee' $$, '{2500}'::int[],
  'the late fee falls on the sixth day, once'
);

select void_invoice(tests.id('invoice'));
select is((select status from invoices), 'open', 'an invoice with a payment is not voided');
select remove_payment(id) from payments;
select void_invoice(tests.id('invoice'));
select results_eq(
  $$ select waiting_cents::int from private.charge_balances order by 1 $$, '{0,4000}'::int[],
  'voiding drops the late fee and gives the extra back'
);

select * from finish();
rollback;
