begin;
select no_plan();
select tests.arrange();

create function pg_temp.entry(p_fields jsonb) returns jsonb language sql as $$
  select jsonb_build_object(
    'firstName', 'Sample', 'lastName', 'New', 'address', '1 Pastory', 'startDate', '2025-01-01',
    'status', 'active',
    'items', (select jsonb_build_array(jsonb_build_object('planId', id, 'priceCents', 4000)) from pricing_plans where key = 'basic')
  ) || p_fields
$$;

select tests.only('admin', $$ select get_catalogue() $$, 'only an admin reads the catalogue');
select tests.only('nobody', $$ select add_subscription('{}') $$, 'no caller adds a subscription past the function');
select tests.only('nobody', $$ select update_contact(tests.id('subscription'), 1, '{"email": "me@example.com"}') $$, 'or takes one over');
select tests.only('nobody', $$ select change_start_date(tests.id('subscription'), '2025-01-01', '2024-01-01') $$, 'or moves its start');
select tests.only('nobody', $$ select private.why_start_is_fixed(null, '2024-01-01') $$, 'or asks whether it could');
select tests.only('nobody', $$ select invite_customers() $$, 'or sends invitations');
select tests.only('admin', $$ select count_uninvited() $$, 'only an admin counts the uninvited');

select tests.act_as('system');
select is(cardinality(private.store_customers(jsonb_build_array(pg_temp.entry(fields::jsonb)), 'office')), added, description)
from (
  values
    ('{"email": "customer@example.com", "address": " 12,  CONTÁNT."}', 0, 'the same e-mail and address are the same customer'),
    ('{"email": "customer@example.com", "address": "1-2 Contant"}', 1, 'another address is another property'),
    ('{}', 1, 'someone without an e-mail address is added'),
    ('{"firstName": "SAMPLE NEW", "lastName": ""}', 0, 'and known again by name')
) as entries (fields, added, description);

select is(cardinality(private.store_customers(jsonb_build_array(pg_temp.entry(jsonb_build_object('id', tests.id('imported'), 'email', 'new@example.com'))), 'import')), 1, 'a new row is imported');
select is(cardinality(private.store_customers(jsonb_build_array(pg_temp.entry('{"email": "new@example.com"}')), 'import')), 0, 'once');

select private.queue_mail('sample', 'before', 'new@example.com', tests.id('imported'), '{}');
select is_empty($$ select from mail_outbox where recipient = 'new@example.com' $$, 'and gets no mail');
select is(invite_customers(), '{"invited": 1}', 'until invited');
select private.queue_mail('sample', 'after', 'new@example.com', tests.id('imported'), '{}');
select results_eq(
  $$ select kind from mail_outbox where recipient = 'new@example.com' order by position $$,
  array['portal-invitation', 'sample'], 'which starts their mail'
);

select tests.act_as('owner');
select tests.only('admin', $$ select from invitations $$, 'only an admin sees who was invited');
select tests.only('nobody', $$ delete from invitations $$, 'and nobody takes it back');

select * from finish();
rollback;
