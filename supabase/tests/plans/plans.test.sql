begin;
select no_plan();
select tests.arrange();
update pricing_plans set is_active = false where key = 'premium';

select tests.only('everyone', $$ select from pricing_plans where key = 'basic' $$, 'everyone reads an active plan');
select tests.only('admin', $$ select from pricing_plans where key = 'premium' $$, 'only an admin reads an inactive one');
select tests.only('admin', $$ select where list_plans() @> '[{"key": "premium"}]' $$, 'also in the list');
select tests.only('admin', $$ select list_all_plans() $$, 'only an admin lists them for editing');
select tests.only('admin', $$ insert into pricing_plans (name, price) values ('Villa', 90) $$, 'only an admin adds a plan');
select tests.only('admin', $$ select create_plan('{"name": "Villa", "price": "90.00", "features": ["a"]}') $$, 'also by the function');
select tests.only('admin', $$ update pricing_plans set price = 1 $$, 'only an admin reprices a plan');
select tests.only('admin', $$ select update_plan(id, '{"price": "1.00"}') from pricing_plans $$, 'also by the function');
select tests.only('nobody', $$ delete from pricing_plans $$, 'nobody deletes a plan');

select is(tests.outcome('admin', $$ insert into pricing_plans (name, price) values ('BASIC', 9) $$), '23505', 'two active plans cannot share a key');
select is(tests.outcome('admin', $$ insert into pricing_plans (name, price) values ('Premium', 9) $$), 'ok', 'an inactive plan frees its key');
select is(tests.outcome('admin', $$ update pricing_plans set price = 0.99 $$), '23514', 'a price is at least a dollar');

select tests.act_as('admin');
select update_plan(id, '{"name": "Small Plan", "price": "60.00"}') from pricing_plans where key = 'basic';
select ok(
  get_subscription(tests.id('subscription')) @> '{"plan": "Basic Plan", "monthlyPriceCents": 4500}',
  'renaming and repricing a plan changes no subscription'
);

select * from finish();
rollback;
