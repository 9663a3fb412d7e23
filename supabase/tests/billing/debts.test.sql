begin;
select no_plan();
select tests.arrange();

-- A check that bounces after part of it was refunded leaves a debt that is on no invoice.
select record_payment(tests.account(), 5000, 'check');
select refund_payment(id, 2000) from entries where kind = 'payment';
select reverse_payment(id, 'bounced') from entries where kind = 'payment';
select is(private.balance(tests.account()), 2000::bigint, 'the refunded part is owed');

select set_promise(tests.account(), private.today() + 7);
select is((select promised_on from chases), private.today() + 7, 'and can be promised');

select * from finish();
rollback;
