begin;
select no_plan();
select tests.arrange();
insert into notes (id, subscription_id, author_id, body)
values (tests.id('note'), tests.id('subscription'), tests.id('admin'), 'Gate is 4471');

select tests.only('admin', $$ select from notes $$, 'only the office reads a note, never its customer');
select tests.only('admin', $$ select list_notes(tests.id('subscription')) $$, 'also by the function');
select tests.only('admin', $$ insert into notes (subscription_id, body) values (tests.id('subscription'), 'Hi') $$, 'only the office adds one');
select tests.only('admin', $$ select add_note(tests.id('subscription'), 'Hi') $$, 'also by the function');
select tests.only('nobody', $$ insert into notes (subscription_id, author_id, body) values (tests.id('subscription'), tests.id('driver'), 'Hi') $$, 'nobody writes under another''s name');
select tests.only('nobody', $$ update notes set body = 'Other words' $$, 'nobody edits one');
select tests.only('admin', $$ select delete_note(tests.id('note')) $$, 'only the office deletes one');
select is((select changes ? 'body' from history where subject = 'notes'), false, 'the history has the note, but not its words');

select * from finish();
rollback;
