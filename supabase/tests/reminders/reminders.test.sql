begin;
select no_plan();
select tests.arrange();

select tests.only('customer', $$ select from reminder_settings where customer_id = tests.id('customer') $$, 'only its customer reads a feed''s secret');
select tests.only('customer', $$ update reminder_settings set by_email = false where customer_id = tests.id('customer') $$, 'or turns reminders off');
select tests.only('customer, other_customer', statement, 'only customers may ' || statement)
from unnest(array['select get_reminder_settings()', 'select set_reminders(false)', 'select reset_calendar()']) as statement;
select tests.only('nobody', statement, 'only the secret key may ' || split_part(statement, '(', 1))
from reminder_settings, unnest(array[
  format('select unsubscribe(%L)', unsubscribe_token), format('select get_feed_facts(%L)', calendar_token),
  'select get_reminder_facts(1)', $$select queue_reminders('2027-01-01', '{}', '[]')$$
]) as statement
where customer_id = tests.id('customer');

create temporary table earlier as select * from reminder_settings where customer_id = tests.id('customer');
select is(tests.outcome('system', format('select get_feed_facts(%L)', calendar_token)), 'ok', 'the feed opens with its secret') from earlier;
select is(tests.outcome('system', format('select get_feed_facts(%L)', unsubscribe_token)), 'PT404', 'and not with the one in every reminder') from earlier;

update customers set email = 'new.owner@example.com' where id = tests.id('customer');
select is(tests.outcome('system', format('select get_feed_facts(%L)', calendar_token)), 'PT404', 'nor after the e-mail address changes') from earlier;

select * from finish();
rollback;
