begin;
select no_plan();
select tests.arrange();

select fail_billing(tests.account('other_subscription'), 'Billing stopped.');
select private.alert_office(tests.account('other_subscription'), 'dispute', 'A payment is disputed.');
select merge_accounts(tests.account(), array[tests.account('other_subscription')]);
select results_eq(
  'select message from billing_alerts', array['A payment is disputed.'],
  'a merge keeps the alerts that the office can dismiss, and none that only the merged account''s work could end'
);

select * from finish();
rollback;
