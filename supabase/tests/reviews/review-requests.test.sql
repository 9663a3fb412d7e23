begin;
select no_plan();
select tests.arrange();

create function pg_temp.ask_on(p_date date, p_limit int default 20, p_hour int default 10) returns int
language plpgsql
as $$
begin
  execute format(
    'create or replace function private.now() returns timestamptz language sql stable set search_path = '''' return %L::timestamptz',
    private.island_instant(p_date, p_hour)
  );
  return ask_for_reviews(p_limit)::int;
end
$$;

create temporary table first_day as select private.today() as day;
create temporary view asked as select customer_id from mail_outbox where kind = 'review-request';

insert into pickups (subscription_id, date, outcome)
select id, day + later, 'collected' from subscriptions, first_day, unnest('{0,7,14,21,28,35}'::int[]) as later;
update pickups set outcome = 'missed', reason = 'road' from first_day where date = day + 7;

select is(pg_temp.ask_on(day + 22), 0, 'a missed pickup is not one of the four') from first_day;
delete from review_settings;
select is(pg_temp.ask_on(day + 29), 0, 'an upgraded business asks nobody') from first_day;
insert into review_settings (is_on) values (true);
select is(pg_temp.ask_on(day + 29, p_hour => 6), 0, 'nobody is asked at dawn') from first_day;
select is(pg_temp.ask_on(day + 29, 1), 1, 'a day has its limit, and a miss excludes nobody') from first_day;
select is(pg_temp.ask_on(day + 29, 1, 11), 0, 'which a second run does not pass') from first_day;
select is(pg_temp.ask_on(day + 33), 0, 'the others wait for a pickup') from first_day;

update subscriptions set source = 'import' where customer_id not in (table asked);
select is(pg_temp.ask_on(day + 36), 0, 'an imported customer is not asked before they are invited') from first_day;
insert into invitations (subscription_id) select id from subscriptions;
insert into contact_ways (id, wants_news) select id, false from customers where id not in (table asked);
select is(pg_temp.ask_on(day + 37), 0, 'nor is one who has unsubscribed') from first_day;
delete from contact_ways;
select is(pg_temp.ask_on(day + 38), 1, 'the other is asked now, and the first not again') from first_day;
select bag_eq('table asked', 'select id from customers', 'each once, however many properties they have');

select * from finish();
rollback;
