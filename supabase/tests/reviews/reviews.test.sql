begin;
select no_plan();
select tests.arrange();
insert into reviews (id, name, rating, comment, is_approved)
values
  (tests.id('approved'), 'Sample one', 5, 'A sample review.', true),
  (tests.id('waiting'), 'Sample two', 1, 'A sample review.', false);

select tests.only('everyone', $$ select from reviews where id = tests.id('approved') $$, 'everyone reads an approved review');
select tests.only('admin', $$ select from reviews where id = tests.id('waiting') $$, 'only an admin reads a waiting one');
select tests.only('everyone', $$ select where jsonb_array_length(list_reviews()) = 1 $$, 'the public list has only the approved one, for an admin too');
select tests.only('admin', $$ select list_all_reviews() $$, 'only an admin lists all');
select tests.only('nobody', $$ insert into reviews (name, rating, comment) values ('Me', 5, 'Ten letters.') $$, 'nobody writes one past the rate limit');
select tests.only('nobody', $$ select submit_review('Me', 5, 'Ten letters.') $$, 'not by the function either');
select tests.only('nobody', $$ update reviews set comment = 'Other words here.' $$, 'nobody edits a reviewer''s words');
select tests.only('nobody', $$ update reviews set is_approved = false $$, 'nobody takes an approval back');
select tests.only('admin', $$ select approve_review(tests.id('waiting')) $$, 'only an admin approves');
select tests.only('admin', $$ delete from reviews $$, 'only an admin deletes');
select tests.only('admin', $$ select delete_review(tests.id('approved')) $$, 'also by the function');
select tests.only('admin', $$ select set_review_settings(true, 3, null) $$, 'only an admin has customers asked');
select tests.only('nobody', $$ select ask_for_reviews(20) $$, 'and only the job asks them');

insert into reviews (name, rating, comment, is_approved)
select 'Sample ' || n, 4, 'A sample review.', true from generate_series(1, 8) as n;
select is(jsonb_array_length(list_reviews(100)), 6, 'at most six are shown');

select tests.act_as('system');
select is(submit_review('Me', 5, 'Ten letters.') -> 'isApproved', 'false', 'a new review waits');
select is((select recipient from mail_outbox where kind = 'new-review'), 'hello@example.com', 'and the office is told');

select * from finish();
rollback;
