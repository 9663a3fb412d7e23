begin;
select no_plan();
select tests.arrange();
insert into waiting_list (id, estate, name, phone) values (tests.id('ann'), 'Zootenvaal', 'Sample Ann', '340-555-0177');

select tests.only('admin', $$ select from waiting_list $$, 'only the office reads the waiting list');
select tests.only('admin', $$ update waiting_list set is_done = true $$, 'ticks someone off');
select tests.only('admin', $$ delete from waiting_list $$, 'or deletes them');
select tests.only('nobody', $$ select join_waiting_list('{"estate": "Eden", "name": "Me", "phone": "1"}') $$, 'nobody joins past the rate limit');

select * from finish();
rollback;
