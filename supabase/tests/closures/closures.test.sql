begin;
select no_plan();
select tests.arrange();

insert into closures (starts_on, ends_on, message, credit_cents) values (private.today() - 2, private.today() + 2, 'Sample road works', 1234);

select tests.only('everyone', $$ select where get_calendar()::text like '%Sample road works%' $$, 'everyone is told of a closure');
select tests.only('admin', $$ select where get_calendar() @> '{"closures": [{"creditCents": 1234}]}' $$, 'but not of its credit');
select tests.only('admin', $$ select from closures $$, 'only an admin reads the table');
select tests.only('admin', $$ select list_closures() $$, 'or its list');
select tests.only('admin', $$ select get_holiday_calendar() $$, 'or the holidays');
select tests.only('nobody', $$ select get_closure_facts(null) $$, 'only the secret key reads who would be affected');
select tests.only('nobody', $$ insert into closures (starts_on, ends_on, message) values (private.today(), private.today(), 'Rain') $$, 'no token closes a day unchecked');
select tests.only('nobody', $$ update closures set undone_at = private.now() $$, 'or undoes one');
select tests.only('nobody', $$ delete from closures $$, 'or deletes one');
select throws_ok($$ select create_closure('stale', '{}', '[]', '[]') $$, 'PT409', null, 'what was worked out from other closures is refused');

select start_storm(tests.id('storm'), private.today() - 1, null, 'Sample storm', true);
select tests.only('everyone', $$ select where get_calendar() @> '{"closures": [{"isOpenEnded": true, "areaIds": null}]}' $$, 'everyone is told of a storm');
select is(jsonb_array_length(get_calendar() -> 'closures'), 2, 'as one closure, however many areas it has');
select tests.only('admin', $$ select from storms $$, 'only an admin reads the storms');
select tests.only('admin', $$ select list_storms() $$, 'or their list');
select tests.only('admin', $$ select get_storm_pack_facts(null) $$, 'or the printout');
select tests.only('nobody', $$ update storms set holds_cards = false $$, 'no token changes one');
select is(
  (select count(*) from accounts where private.all_clear_on(id) is distinct from private.today()), 0::bigint,
  'a storm over the island holds every account'
);

select tests.act_as('admin');
select create_area('{"name": "Added in the storm"}');
select tests.act_as('owner');
select ok(get_calendar() @> '{"closures": [{"isOpenEnded": true, "areaIds": null}]}', 'and closes an area that is added meanwhile');

update storms set is_island_wide = false;
select tests.act_as('admin');
select create_area('{"name": "Beside the storm"}');
select tests.act_as('owner');
select is(
  array(select name from service_areas a where not exists (select from closures where area_ids = array[a.id])), '{Beside the storm}',
  'a storm over some areas does not'
);

select * from finish();
rollback;
