begin;
select no_plan();
select tests.arrange();

select tests.only('customer, admin', $$ select from customers where id = tests.id('customer') $$, 'a customer is seen by themself and the office');
select tests.only('nobody', $$ update customers set email = 'taken@example.com' $$, 'no caller changes a customer''s address');
select tests.only('driver, admin', $$ select from staff where id = tests.id('driver') $$, 'a driver is seen by themself and the office');
select tests.only('admin', $$ select from staff where id = tests.id('admin') $$, 'an admin is seen by the office alone');
select tests.only('admin', $$ update staff set role = 'admin' where id = tests.id('driver') $$, 'only an admin gives a role');
select tests.only('nobody', $$ delete from staff $$, 'staff are never deleted');
select tests.only('nobody', $$ select add_staff(tests.id('stranger'), '{"username": "me", "name": "Me", "email": "me@example.com", "role": "admin"}') $$, 'no caller adds staff past the function');

select tests.only('admin', $$ select authorize('settings') $$, 'authorize: a permission of admins');
select tests.only('driver, admin', $$ select authorize('drive') $$, 'authorize: a permission of drivers');
select tests.only('driver, admin', $$ select authorize('any-staff') $$, 'authorize: any staff');
select tests.only('customer, other_customer', $$ select authorize('customer') $$, 'authorize: customer');
select tests.only('stranger, customer, other_customer, driver, admin', $$ select authorize('signed-in') $$, 'authorize: signed in');
select tests.only('nobody', $$ select authorize('anything else') $$, 'an unknown access admits nobody');

select tests.only('driver, admin', $$ select get_own_staff() $$, 'staff read their own account');
select tests.only('customer', $$ select where get_own_customer() ->> 'email' = 'customer@example.com' $$, 'a customer reads their own account');
select tests.only('nobody', $$ select find_customer_for_sign_in('customer@example.com') $$, 'no caller asks who is a customer');
select tests.only('nobody', $$ select find_staff_for_sign_in('sample_admin') $$, 'or who is staff');
select tests.only('nobody', $$ select link_customer(tests.id('customer'), tests.id('stranger')) $$, 'no caller takes over a customer');
select tests.only('nobody', $$ select note_password_change(tests.id('admin')) $$, 'no caller notes a password change');

select tests.act_as('system');
select is(find_customer_for_sign_in('customer@example.com') ->> 'id', tests.id('customer')::text, 'sign-in finds a customer');
select is(find_customer_for_sign_in('admin@example.com'), null, 'and no customer under a staff address');
select throws_ok(
  $$ select link_customer(tests.id('customer'), tests.id('admin')) $$,
  '23514', 'An Auth user cannot be both staff and a customer.'
);
select throws_ok(
  $$ select add_staff(tests.id('customer'), '{"username": "me", "name": "Me", "email": "me@example.com", "role": "admin"}') $$,
  '23514', 'An Auth user cannot be both staff and a customer.'
);

select tests.act_as('owner');
update auth.sessions set not_after = now() - interval '1 second' where user_id = tests.id('customer');
select is(tests.outcome('customer', $$ select get_own_subscription() $$), 'PT401', 'a session past its end is refused');

update staff set disabled_at = now() where id = tests.id('driver');
select tests.only('admin', $$ select authorize('any-staff') $$, 'disabled staff are refused');
select is(find_staff_for_sign_in('sample_driver'), null, 'and cannot sign in');

select * from finish();
rollback;
