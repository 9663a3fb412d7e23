-- `other_customer` is a site contact of `subscription` here, and later buys it.
begin;
select no_plan();
select tests.arrange();

select add_contact(tests.account(), jsonb_build_object(
  'firstName', 'Tomas', 'lastName', '', 'email', 'other_customer@example.com', 'role', 'site',
  'subscriptionIds', array[tests.id('subscription')]
));
select tests.invoice('subscription', '[{"kind": "plan", "description": "April", "amountCents": 4500}]');
insert into requests (id, subscription_id, kind, status, pickup_date, price_cents, created_at)
values (tests.id('request'), tests.id('subscription'), 'bulk', 'offered', private.today() + 5, 4000, private.now() - interval '1 day');
select raise_prices(jsonb_build_object('amountCents', 500, 'subscriptionIds', array[tests.id('subscription')]));
update settings set extra_bag_cents = 300;
insert into pickups (subscription_id, date, outcome, photo_id, extra_bags)
values (tests.id('subscription'), private.today() - 3, 'collected', tests.id('photo'), 2);
insert into storage.objects (bucket_id, name)
values ('pickup-photos', format('%s/%s/%s.jpg', tests.id('subscription'), private.today() - 3, tests.id('photo')));

create function tests.seen_by(p_callers text, p_tables text[], p_when text) returns setof text
language sql
as $$
  select tests.only(
    p_callers, format('select from %s t where to_jsonb(t)::text ~ %L', name, tests.id('subscription')),
    format('%s: %s', p_when, name)
  )
  from unnest(p_tables) as name
$$;

select tests.seen_by('customer, admin', '{subscriptions,subscription_items,raised_prices,requests,invoices,contacts}', 'a site contact reads no row with a price');
select tests.seen_by('customer, other_customer, admin', '{service_addresses,pickups,storage.objects}', 'but those of the service');
select tests.only('customer, admin', $$ select from accounts where id = tests.account() $$, 'nor the account');
select tests.only('customer', $$ select accept_offer(tests.id('request'), private.today() + 5, 4000) $$, 'only a billing contact accepts an offer');
select tests.only('customer', $$ select withdraw_request(tests.id('request')) $$, 'or declines it');
select tests.only('admin', $$ select list_contacts(tests.account()) $$, 'only the office lists contacts');

select is(tests.outcome('system', $$ select charge_extra_bags(tests.id('subscription'), private.today() - 3) $$), 'ok', 'extra bags are charged to the owner');

update raised_prices set is_waiting = false;
select tests.act_as('system');
select move_property(tests.id('subscription'), private.today(), tests.account('other_subscription'), null);
select tests.act_as('owner');
select tests.seen_by('customer, other_customer, admin', '{moves}', 'both accounts see a move that is ahead');

select tests.act_as('system');
select private.carry_out_move(m) from moves m;
select tests.act_as('owner');
select tests.seen_by('other_customer, admin', '{subscriptions,subscription_items,service_addresses}', 'the former owner loses');
select tests.seen_by('customer, admin', '{invoices}', 'and keeps');
select tests.seen_by('admin', '{requests,pickups,storage.objects,raised_prices}', 'the new owner does not get the former one''s');
select is(tests.outcome('system', $$ select charge_extra_bags(tests.id('subscription'), private.today() - 3) $$), 'PT409', 'nor the charge for their bags');
select tests.only('nobody', $$ select from private.former_owners $$, 'and no token reads who owned what');

select * from finish();
rollback;
