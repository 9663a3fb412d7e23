begin;
select no_plan();
select tests.arrange();

create function tests.sign_up(p_name text, p_email text, p_days_ago int default 0) returns void
language sql
as $$
  insert into public.subscriptions (id, customer_id, first_name, last_name, address, start_date, created_at)
  values (
    tests.id(p_name), private.customer_for(p_email), p_name, '', p_name, private.today(),
    private.now() - make_interval(days => p_days_ago)
  )
$$;

create function tests.is_mailed(p_email text, p_over text default '') returns boolean
language sql
return public.add_sign_in_link(
  p_email, gen_random_uuid()::text, '1', 15, '192.0.2.1', p_over = 'client', p_over = 'mailbox'
) is not null;

select tests.sign_up(name, 'customer@example.com') from unnest('{waiting,accepted,declined}'::text[]) as name;
update subscriptions set status = 'active' where id = tests.id('accepted');
update subscriptions set status = 'cancelled' where id in (tests.id('accepted'), tests.id('declined'));
select confirm_signup(tests.id('waiting'));

select tests.only('admin', $$ select from subscriptions where id = tests.id('waiting') $$, 'a signup under a customer''s address is not theirs to see');
select tests.only('admin', $$ select from service_addresses where subscription_id = tests.id('waiting') $$, 'nor is what belongs to it');
select tests.only('admin', $$ select from subscriptions where id = tests.id('declined') $$, 'nor one that the office declined');
select tests.only('customer, admin', $$ select from subscriptions where id = tests.id('accepted') $$, 'an accepted one is, even once cancelled');
select tests.only('admin', $$ select from accounts where name = 'waiting' $$, 'the account that a waiting signup opened is not theirs either');
select tests.only('nobody', $$ select confirm_signup(tests.id('waiting')) $$, 'no caller confirms a signup');

select tests.sign_up('fresh', 'fresh@example.com', 6), tests.sign_up('old', 'old@example.com', 8),
  tests.sign_up('expired', 'expired@example.com'), tests.sign_up('alias', 'fresh+1@example.com');
update subscriptions set is_unpaid_checkout = true, is_checkout_expired = true where id = tests.id('expired');

select ok(not tests.is_mailed('old@example.com'), 'a signup lapses after a week');
select ok(not tests.is_mailed('expired@example.com'), 'or with its checkout');
select ok(not tests.is_mailed('fresh@example.com', 'client'), 'past the client''s limit a signup gets no mail');
select ok(not tests.is_mailed('fresh+1@example.com', 'mailbox'), 'nor an alias''s signup past the mailbox''s');
select ok(tests.is_mailed('fresh@example.com', 'mailbox'), 'but aliases cannot shut the mailbox''s own signup out');

select ok(tests.is_mailed('customer@example.com', 'client'), 'past a limit, a customer with no link gets one');
select ok(not tests.is_mailed('customer@example.com', 'mailbox'), 'and no second');
update private.sign_in_links set expires_at = now() + interval '4 minutes';
select ok(tests.is_mailed('customer@example.com', 'mailbox'), 'until the first has nearly expired');

select tests.sign_up('customer ' || n, n || '@example.com') from generate_series(1, 25) as n;
update subscriptions set status = 'active' where first_name like 'customer %';
select is(
  (select count(*) from generate_series(1, 25) as n where tests.is_mailed(n || '@example.com', 'client')),
  19::bigint, 'one client gets twenty such exceptions an hour'
);

select add_sign_in_link('other_customer@example.com', 'token', '0123456789', 15, '192.0.2.1', false, false);
select isnt(find_sign_in_link(p_email => 'other_customer@example.com', p_code => '0123456789'), null, 'a code is found with its address');
select is(find_sign_in_link(p_email => 'customer@example.com', p_code => '0123456789'), null, 'and with no other');
update private.sign_in_links set expires_at = now();
select is(find_sign_in_link('token'), null, 'a link expires');

select * from finish();
rollback;
