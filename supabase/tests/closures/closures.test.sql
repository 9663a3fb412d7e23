begin;
select no_plan();
select tests.arrange();

insert into closures (id, starts_on, ends_on, move_to, message, credit_cents)
values
  (tests.id('storm'), private.today() - 2, private.today() + 2, null, 'Sample storm', 1234),
  (tests.id('early'), private.today() + 5, private.today() + 5, private.today() - 4, 'Sample holiday', 0);

select tests.only('everyone', $$ select where get_calendar()::text like '%Sample storm%' $$, 'everyone is told of a closure');
select tests.only('admin', $$ select where get_calendar() @> '{"closures": [{"creditCents": 1234}]}' $$, 'but not of its credit');
select tests.only('admin', $$ select from closures $$, 'only an admin reads the table');
select tests.only('admin', $$ select list_closures() $$, 'or its list');
select tests.only('admin', $$ select get_holiday_calendar() $$, 'or the holidays');
select tests.only('admin', $$ select get_closure_facts(null) $$, 'or who would be affected');
select tests.only('admin', $$ select create_closure(jsonb_build_object('startsOn', private.today(), 'endsOn', private.today(), 'message', 'Rain', 'creditCents', 0, 'affected', 0), '[]') $$, 'only an admin closes a day');
select tests.only('nobody', $$ insert into closures (starts_on, ends_on, message) values (private.today() - 1, private.today(), 'Rain') $$, 'nobody closes one that has passed');
select tests.only('admin', $$ select private.mail_closure('closure', null, '[]') $$, 'only an admin mails about one');
select tests.only('admin', $$ select undo_closure(tests.id('storm'), '[]') $$, 'or undoes one');
select tests.only('nobody', $$ update closures set undone_at = private.now() - interval '3 days' $$, 'nobody backdates that');
select tests.only('nobody', $$ delete from closures $$, 'or deletes one');
select is(tests.outcome('admin', $$ select undo_closure(tests.id('early'), '[]') $$), 'PT409', 'pickups that were made early stay moved');

select tests.act_as('admin');
select undo_closure(tests.id('storm'), '[]');
select is((select closed_through from closures where id = tests.id('storm')), private.today() - 1, 'undoing leaves the past days closed');

select * from finish();
rollback;
