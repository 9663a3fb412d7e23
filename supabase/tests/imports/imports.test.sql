begin;
select no_plan();
select tests.arrange();

select tests.only('nobody', $$ select get_stored_customers() $$, 'no caller asks who is a customer');
select tests.only('nobody', $$ select store_import('', null, '{}', '{}') $$, 'or stores an import past the function');
select tests.only('nobody', $$ select undo_import(gen_random_uuid()) $$, 'or undoes one');
select tests.only('admin', $$ select list_imports() $$, 'only an admin lists the imports');
select tests.only('admin', $$ select list_business_files() $$, 'or the files of the business');
select tests.only('admin', $$ select get_business_file('customers.csv', 0) $$, 'or reads one');
select tests.only('admin', $$ select get_first_steps() $$, 'or the first steps');

select tests.act_as('admin');
select is_empty(
  $$
    select name, heading
    from jsonb_array_elements_text(list_business_files()) as name,
      json_array_elements_text(get_business_file(name, 0) -> 'headings') as heading
    where heading ~ 'token'
  $$,
  'every file can be read, and none holds the secret of a link'
);

select tests.act_as('system');
select is(store_import('stale', null, '{}', '{}'), null, 'an import that was worked out before someone was added is not stored');

select * from finish();
rollback;
