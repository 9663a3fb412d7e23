begin;
select no_plan();
select tests.arrange();

select tests.only('everyone', $$ select from settings $$, 'everyone reads the settings');
select tests.only('everyone', $$ select get_site(), get_now() $$, 'and the business''s details and time');
select tests.only('admin', $$ update settings set late_fee_cents = 0 $$, 'only an admin edits the settings');
select tests.only('admin', $$ select update_settings('{"lateFeeCents": 0}') $$, 'also by the function');
select tests.only('nobody', $$ delete from settings $$, 'nobody deletes the settings');

select tests.only('everyone', $$ select from site_content $$, 'everyone reads the site''s text');
select tests.only('everyone', $$ select list_content(), get_content('hero') $$, 'also by the functions');
select tests.only('admin', $$ update site_content set title = 'Mine' $$, 'only an admin edits it');
select tests.only('admin', $$ select save_content('about', 'Title', '', '') $$, 'also by the function');
select tests.only('nobody', $$ delete from site_content $$, 'nobody deletes a section');

select tests.only('everyone', $$ select get_home_page(), get_legal_page('terms') $$, 'everyone reads what is published');
select tests.only('admin', $$ select list_site_versions() $$, 'only an admin lists the earlier versions');
select tests.only('nobody', $$ select publish_site_part('brand', '{}', null) $$, 'nobody publishes past the contract');
select tests.only('nobody', $$ select from site_pictures $$, 'or lists the pictures');
update site_content set title = 'In Studio' where section = 'contact';
select results_eq(
  $$ select number, content ->> 'title' from site_versions where part = 'contact' order by number $$,
  $$ values (1, 'Talk to a neighbor'), (2, 'In Studio') $$,
  'however a section is edited, its text before is kept'
);
select tests.only('admin', $$ select from site_versions $$, 'for an admin alone');
select throws_ok($$ delete from site_versions $$, '23001', null, 'a version is never removed');
select is(
  (select md5(content::text) from private.sample_parts where part = 'terms'), '7a4f944c33dac4df06c597b6d039e32b',
  'version 1 of the terms is what its consents agreed to'
);

select tests.only('everyone', $$ select list_areas() from service_areas $$, 'everyone reads the areas');
select tests.only('admin', $$ select list_all_areas() $$, 'only an admin lists them for editing');
select tests.only('admin', $$ insert into service_areas (name) values ('Lovango') $$, 'only an admin adds an area');
select tests.only('admin', $$ select create_area('{"name": "Lovango"}') $$, 'also by the function');
select tests.only('admin', $$ update service_areas set driver_id = tests.id('driver') $$, 'only an admin edits one');
select tests.only('admin', $$ select update_area(id, '{"isActive": false}') from service_areas $$, 'also by the function');
select tests.only('nobody', $$ delete from service_areas $$, 'nobody deletes an area');

select tests.act_as('admin');
select ok(
  update_settings('{"secondaryPhone": null, "workingDays": [1, 2]}')
    @> '{"secondaryPhone": null, "workingDays": [1, 2], "primaryPhone": "340-555-0101"}',
  'a partial edit changes what it names and keeps the rest'
);
select is(private.island_date('2027-04-01 03:59+00'), '2027-03-31', 'the island''s day ends at 04:00 UTC');

select * from finish();
rollback;
