begin;
select no_plan();
select tests.arrange();

select private.queue_mail('sample', 'once', 'customer@example.com', tests.id('subscription'), '{"n": 1}') from generate_series(1, 2);
select private.queue_mail('sample', 'no address', null, null, '{}');
select is((select count(*) from mail_outbox where kind = 'sample'), 1::bigint, 'a cause is mailed once, and only to an address');
delete from mail_outbox where kind <> 'sample';

select tests.only('admin', $$ select recipient from mail_outbox $$, 'only an admin reads the delivery log');
select tests.only('admin', $$ select list_mail() $$, 'also by the function');
select tests.only('nobody', $$ select payload from mail_outbox $$, 'no caller reads what a mail says');
select tests.only('nobody', $$ update mail_outbox set recipient = 'me@example.com' $$, 'or redirects one');
select tests.only('admin', $$ select list_calls() $$, 'only the office reads the call list');
select tests.only('nobody', $$ select claim_mail(1) $$, 'or claims one');
select tests.only('nobody', $$ select record_mail_attempts('[]') $$, 'or marks one sent');
select tests.only('nobody', $$ select retry_mail(null) $$, 'or queues one again');
select tests.only('nobody', $$ select queue_secret_mail('sign-in', 'me@example.com', '{}', 15) $$, 'or sends one');

create function pg_temp.attempt(p_outcome text) returns void language sql as $$
  select record_mail_attempts(jsonb_agg(jsonb_build_object('id', id, 'outcome', p_outcome))) from mail_outbox
$$;

select is(jsonb_array_length(claim_mail(5) -> 'mails'), 1, 'a queued mail is claimed');
select is(claim_mail(5), null, 'and not by a second sender');
select pg_temp.attempt('deferred');
select is((select attempts from mail_outbox), 0, 'a rate limit does not count as an attempt');

update mail_outbox set attempts = 12;
select pg_temp.attempt('unanswered');
select results_eq('select status::text, can_retry from mail_outbox', $$ values ('failed', true) $$, 'it is given up after twelve attempts');
select tests.only('admin', $$ select where get_operations() -> 'stuckMail' = '1' $$, 'and the office is warned');

select retry_mail(id) from mail_outbox;
select pg_temp.attempt('sent');
select results_eq('select status::text, payload from mail_outbox', $$ values ('sent', null::jsonb) $$, 'its text is erased once sent');

select queue_secret_mail('sign-in', 'customer@example.com', '{"code": "1"}', 0);
select is(claim_mail(5), null, 'an expired link is not sent');
select is((select payload from mail_outbox where is_secret), null, 'and is erased');

select * from finish();
rollback;
