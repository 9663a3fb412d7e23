begin;
select no_plan();
select tests.arrange();

select tests.act_as('system');
select results_eq(
  $$ select take_allowance('sample', 2, 60)::int from generate_series(1, 3) $$,
  array[0, 0, 60], 'the use past the limit is told how long to wait'
);
select is(take_allowance('another', 2, 60), '0', 'another key has its own allowance');
select reset_allowance('sample');
select is(take_allowance('sample', 1, 60), '0', 'a reset gives a new allowance');
update private.rate_limits set resets_at = now();
select is(take_allowance('sample', 1, 60), '0', 'and so does the end of the period');
select is(forget_old_allowances(), '1', 'ended periods are forgotten');

select tests.act_as('owner');
select tests.only('nobody', $$ select from private.rate_limits $$, 'no caller reads the counts');
select tests.only('nobody', $$ select take_allowance('sample', 1, 60) $$, 'or uses up another''s allowance');
select tests.only('nobody', $$ select reset_allowance('sample') $$, 'or resets their own');
select tests.only('nobody', $$ select forget_old_allowances() $$, 'or clears them');

select * from finish();
rollback;
