begin;
select no_plan();
select tests.arrange();
insert into rental_calendars (id, subscription_id, secret_url, source, price_cents, checkout_days)
values (tests.id('calendar'), tests.id('subscription'), 'secret', 'Sample', 3000, array[private.today(), private.today() + 3, private.today() + 200]);
select private.book_checkouts(tests.id('subscription'));

select tests.only('customer, admin', $$ select source from rental_calendars $$, 'a calendar is seen by whoever pays, and the office');
select tests.only('customer, admin', $$ select from checkouts $$, 'and so are its checkouts');
select tests.only('nobody', $$ select secret_url from rental_calendars $$, 'nobody reads its address');
select tests.only('nobody', $$ update rental_calendars set price_cents = 0 $$, 'nobody edits its price in the table');
select tests.only('nobody', $$ select remove_calendar(tests.id('calendar')) $$, 'nobody removes one past the API');
select tests.only('customer', $$ select get_own_checkout_facts(tests.id('subscription')) $$, 'a customer reads only their own');
select tests.only('admin', $$ select get_checkout_facts(tests.id('subscription')) $$, 'and only the office any');

select results_eq(
  $$ select date - private.today() from bookings where kind = 'checkout' and date > private.today() $$, array[3],
  'a checkout that is far off is booked only when it comes near'
);

create function pg_temp.days_after(p_from int, p_to int) returns int[] language sql as $$
  select store_calendar_read(
    tests.id('calendar'), jsonb_build_array(jsonb_build_object('from', private.today() + p_from, 'to', private.today() + p_to)), null
  );
  select array(select unnest(checkout_days) - private.today() from rental_calendars);
$$;
select is(pg_temp.days_after(0, 5), '{0, 5}', 'a stay that vanishes on its checkout day keeps its pickup');
select is(pg_temp.days_after(-4, 2), '{2}', 'but one that is made longer that morning moves it');

select * from finish();
rollback;
