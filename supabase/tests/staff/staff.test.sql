begin;
select no_plan();
select tests.arrange();
update staff set disabled_at = now() where role = 'admin' and id <> tests.id('admin');

select tests.only('admin', $$ select list_staff() $$, 'only an admin lists staff');
select tests.only('admin', $$ select update_staff(tests.id('driver'), '{"role": "admin"}') $$, 'or edits them');
select tests.only('nobody', $$ select from private.password_links $$, 'no caller reads password links');
select tests.only('nobody', $$ select add_password_link(tests.id('admin'), 'mine', 60) $$, 'or makes one');
select tests.only('nobody', $$ select find_password_link('mine') $$, 'or tries one');
select tests.only('nobody', $$ select find_staff_for_reset('sample_admin') $$, 'or asks who could have one');

select is(tests.outcome('admin', $$ select update_staff(tests.id('admin'), '{"isDisabled": true}') $$), 'PT409', 'the last admin cannot be disabled');
select is(tests.outcome('admin', $$ update staff set role = 'driver' $$), 'PT409', 'or demoted');
select is(tests.outcome('owner', $$ delete from staff where id = tests.id('admin') $$), 'PT409', 'or deleted in Studio');

update staff set role = 'admin', has_password = false where id = tests.id('other_driver');
select throws_ok(
  $$ update staff set disabled_at = now() where id = tests.id('admin') $$, 'PT409',
  'This is the last admin who can log in. Wait until another has accepted their invitation.',
  'an admin who is only invited does not count'
);
select is(tests.outcome('admin', $$ select update_staff(tests.id('admin'), '{"role": "clerk"}') $$), 'PT409', 'nor for a change of role');
update staff set has_password = true where id = tests.id('other_driver');
select is(tests.outcome('owner', $$ update staff set role = 'clerk' where id = tests.id('admin') $$), 'ok', 'until they accept');

select add_password_link(tests.id('driver'), 'first', 60), add_password_link(tests.id('driver'), 'second', 60);
select is(find_password_link('first'), null, 'a new link replaces the old');
select is(find_password_link('second'), to_jsonb(tests.id('driver')), 'and works');
select add_password_link(tests.id('other_driver'), 'stale', 0);
select is(find_password_link('stale'), null, 'an expired link does not');

select tests.act_as('admin');
select update_staff(tests.id('driver'), '{"isDisabled": true}');
select tests.act_as('owner');
select is_empty($$ select from auth.sessions where user_id = tests.id('driver') $$, 'disabling ends the sessions');
select is(find_password_link('second'), null, 'voids the link');
select is_empty($$ select from service_areas where driver_id = tests.id('driver') $$, 'and frees the routes');

select * from finish();
rollback;
