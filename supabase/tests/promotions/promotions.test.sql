begin;
select no_plan();
select tests.arrange();
insert into promotions (id, code, amount_cents) values (tests.id('spring'), 'SPRING', 2000);
insert into promotions (code, amount_cents, ended_at) values ('OVER', 2000, private.now());
insert into referral_terms (reward_cents, friend_cents, most_a_year) values (1500, 1000, 10);
insert into code_uses (subscription_id, promotion_id, code, amount_cents) select id, tests.id('spring'), 'SPRING', 2000 from subscriptions;

select tests.only('admin', $$ select from promotions $$, 'only the office reads the codes');
select tests.only('admin', $$ select from code_uses $$, 'and who used them');
select tests.only('admin', $$ insert into promotions (code, amount_cents) values ('MINE', 100) $$, 'only an admin makes one');
select tests.only('admin', $$ select end_promotion(tests.id('spring')) $$, 'or ends one');
select tests.only('nobody', $$ update promotions set amount_cents = 1 $$, 'nobody edits one');
select tests.only('nobody', $$ update promotions set ended_at = null where code = 'OVER' $$, 'or brings one back');
select tests.only('nobody', $$ delete from code_uses $$, 'nobody frees a use');
select tests.only('admin', $$ select set_referral_terms(100, 0, 1) $$, 'only an admin sets what a referral earns');
select tests.only('customer, other_customer', $$ select get_own_referrals() $$, 'a customer has a referral code');
select tests.only('nobody', $$ select post_referral_rewards(1) $$, 'only the job posts rewards');

select * from finish();
rollback;
