begin;
select no_plan();
select tests.arrange();
update service_addresses set gate_code = '4471#' where subscription_id = tests.id('subscription');

select is((select count(*) from service_addresses), (select count(*) from subscriptions), 'every subscription has an address row');
select tests.only('customer, admin', $$ select from service_addresses where gate_code = '4471#' $$, 'only that customer and the office read a gate code from the table');
select tests.only('nobody', $$ update service_addresses set gate_code = '1' $$, 'nobody edits past the version check');
select tests.only('nobody', $$ delete from service_addresses $$, 'nobody deletes an address');
select tests.only('nobody', $$ select private.write_service_address(tests.id('subscription'), 3, '{"estate": "x"}') $$, 'nobody calls the unguarded writer');
select tests.only('admin', $$ select get_service_address(tests.id('subscription')) $$, 'only an admin reads any address');
select tests.only('customer', $$ select get_own_service_address(tests.id('subscription')) $$, 'a customer reads only their own');
select tests.only('admin', $$ select update_service_address(tests.id('subscription'), 3, '{"estate": "Contant"}') $$, 'only an admin edits the whole address');
select tests.only('customer', $$ select update_access_notes(3, '{"gateCode": "9"}', tests.id('subscription')) $$, 'a customer edits only their own notes');

select tests.act_as('customer');
select ok(
  update_access_notes(3, '{"gateCode": "8802*", "instructions": "Dog", "address": "Elsewhere", "areaId": null}')
    @> '{"gateCode": "8802*", "instructions": "Dog", "address": "12 Contant", "areaName": "Cruz Bay", "pin": null, "version": 4}',
  'a customer changes the notes and cannot move the address'
);
select lives_ok($$ select update_access_notes(3, '{"gateCode": "8802*"}') $$, 'a repeat of a saved edit is no clash');

select tests.act_as('admin');
select throws_ok(
  $$ select update_service_address(tests.id('subscription'), 3, '{"gateCode": "4471#"}') $$,
  'PT409', null, 'an edit begun before the customer''s is refused'
);
select throws_ok(
  $$ select update_service_address(tests.id('subscription'), 4, jsonb_build_object('areaId', tests.id('no area'))) $$,
  'PT400', 'Choose an area from the list.', 'an unknown area is refused'
);
select ok(
  update_service_address(tests.id('subscription'), 4, '{"pin": {"latitude": 18.331, "longitude": -64.794}}')
    @> '{"pin": {"latitude": 18.331, "longitude": -64.794}, "gateCode": "8802*"}',
  'what an edit leaves out stays'
);
select is(update_service_address(tests.id('subscription'), 5, '{"pin": null}') -> 'pin', 'null', 'a pin can be removed');

select is_empty($$ select from history where changes::text ~ '4471#|8802\*|Dog' $$, 'no gate code reaches the history, nor text that may hold one');
select isnt_empty($$ select from history where actor = 'Customer' and subject = 'service_addresses' $$, 'which names the customer as the editor');
select isnt_empty($$ select from history where changes -> 'gate_code' = '{}' $$, 'and shows that the code was changed');

select tests.act_as('owner');
update subscriptions set archived_at = private.now() where id = tests.id('subscription');
select tests.only('nobody', $$ select update_service_address(tests.id('subscription'), 7, '{"estate": "x"}') $$, 'a deleted subscription''s address is closed to edits');
select tests.only('admin', $$ select from service_addresses where gate_code = '8802*' $$, 'and to its former customer');

select * from finish();
rollback;
