begin;
select no_plan();
select tests.arrange();

insert into charges (id, account_id, subscription_id, kind, description, amount_cents, once_key)
values (tests.id('charge'), tests.account(), tests.id('subscription'), 'extra', 'Sofa', 4000, 'sofa');
select tests.invoice('subscription', jsonb_build_array(
  '{"kind": "plan", "description": "April", "amountCents": 4500}'::jsonb,
  jsonb_build_object('kind', 'extra', 'description', 'Sofa', 'amountCents', 4000, 'chargeId', tests.id('charge'))
));
select record_payment(tests.account(), 500, 'cash');
update statements set late_from = private.today();

select tests.act_as('system');

select is(
  private.add_charge(tests.id('subscription'), 1, 'Again', 'sofa'), tests.id('charge'),
  'a key that was used gives the first charge again'
);

select private.charge_late_fees(tests.account());
select private.charge_late_fees(tests.account());
select results_eq(
  $$ select amount_cents from charges where kind = 'late-fee' $$, '{2500}'::int[],
  'the late fee falls after the days of grace, once'
);

select throws_ok(
  $$ select void_invoice(id) from invoices $$, 'PT409', null, 'an invoice with a payment is not voided'
);
select reverse_payment(id, 'slip') from entries where kind = 'payment';
select void_invoice(id) from invoices;
select is((select status from private.invoice_states), 'void', 'it is once the payment is reversed');
select results_eq(
  $$ select waiting_cents from private.charge_balances order by 1 $$, '{0,4000}'::int[],
  'voiding drops the late fee and gives the extra back'
);
select is(private.balance(tests.account()), 0::bigint, 'and leaves nothing owed');

select * from finish();
rollback;
