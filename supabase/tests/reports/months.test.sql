begin;
select no_plan();
select tests.arrange();

create temporary view facts as
select account_id, first::date as this_month, (first - interval '1 month')::date as last_month
from subscriptions, date_trunc('month', private.today()::timestamp) as first where id = tests.id('subscription');

select private.post_payment(account_id, 1000, 'cash', last_month + 3, null, 'before') from facts;

select throws_ok(format('select close_month(%L)', this_month), 'PT409', null, 'a month that runs stays open') from facts;
select throws_ok($$ select close_month('2001-01-01') $$, 'PT409', 'The books begin after January 2001.');
select tests.only('nobody', format('select close_month(%L)', last_month), 'no token closes a month at the Data API') from facts;
select tests.only('nobody', $$ insert into closed_months values ('2001-01-01', '{}', 'Me') $$, 'or stores a packet');

select close_month(last_month) from facts;

insert into entries (account_id, kind, reason, booked_on, amount_cents, description, once_key)
select account_id, 'credit', 'goodwill', last_month - 40, -500, 'Sample credit', 'after' from facts;
select is((select booked_on from entries where once_key = 'after'), this_month, 'even the owner books nothing in it or before it')
from facts;

insert into stripe_movements (id, kind, booked_on, amount_cents, fee_cents) select 'txn_late', 'fee', last_month, 0, 1500 from facts;
select is((select booked_on from stripe_movements), this_month, 'nor does late news from Stripe') from facts;

select throws_ok($$ delete from closed_months $$, '23001', null, 'it is never opened again');
select throws_ok($$ update closed_months set packet = '{}' $$, '23001', null, 'and its packet is never rewritten');

select tests.only('admin', statement, 'only the office runs: ' || statement)
from unnest(array[
  'select from closed_months', 'select from stripe_movements', 'select list_months()', 'select get_packet(''2001-01-01'')',
  'select get_journal_facts()', 'select set_journal_names(''{"bank": "Savings"}'')', 'select get_trends()',
  'select get_revenue()', 'select get_today()'
]) as statement;

select is(
  private.tax_worksheet(1234567, 100) - '{basisPoints,exemptionCents,exemptBelowCents}'::text[],
  '{"receiptsCents": 1234567, "yearCents": 1234667, "taxCents": 61728, "taxAfterExemptionCents": 16728}',
  'the tax is 5%, of all receipts or of those over $9,000'
);
select is(private.tax_worksheet(-500, 0) ->> 'taxCents', '0', 'and never negative');

select * from finish();
rollback;
