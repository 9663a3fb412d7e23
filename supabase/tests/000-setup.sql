-- Runs first and stays, so that every other file can act as each kind of caller.
create extension if not exists pgtap with schema extensions;
create schema if not exists tests;
grant usage on schema tests to anon, authenticated, service_role;

create or replace function tests.id(p_name text) returns uuid
language sql immutable
return overlay(overlay(md5(p_name) placing '4' from 13) placing '8' from 17)::uuid;

-- Sample people. `subscription` belongs to `customer`, in Cruz Bay, which `driver` drives.
-- `other_subscription` belongs to `other_customer`, in Coral Bay, which `other_driver` drives.
-- `stranger` is signed in and neither staff nor a customer.
create or replace function tests.arrange() returns void
language sql
as $$
  insert into auth.users (id, email)
  select tests.id(name), name || '@sample.invalid'
  from unnest('{admin,driver,other_driver,customer,other_customer,stranger}'::text[]) as name;

  insert into auth.sessions (id, user_id)
  select tests.id(split_part(email, '@', 1) || ' session'), id
  from auth.users where email like '%@sample.invalid';

  insert into public.staff (id, username, name, email, role)
  select tests.id(name), 'sample_' || name, 'Sample ' || name, name || '@example.com', role::public.staff_role
  from (values ('admin', 'admin'), ('driver', 'driver'), ('other_driver', 'driver')) as s (name, role);

  insert into public.customers (id, email, user_id)
  select tests.id(name), name || '@example.com', tests.id(name)
  from unnest('{customer,other_customer}'::text[]) as name;

  update public.service_areas set driver_id = tests.id('driver') where name = 'Cruz Bay';
  update public.service_areas set driver_id = tests.id('other_driver') where name = 'Coral Bay';

  insert into public.subscriptions (
    id, customer_id, first_name, last_name, phone, address, area_id, start_date,
    status, agree_to_terms
  )
  select
    tests.id(s.name), tests.id(customer), 'Sample', last_name, phone, address, a.id,
    private.today() - 40, 'active', true
  from (
    values
      ('subscription', 'customer', 'Peña', '340-555-0111', '12 Contant', 'Cruz Bay'),
      ('other_subscription', 'other_customer', 'Other', '340-555-0122', '6-4 Carolina', 'Coral Bay')
  ) as s (name, customer, last_name, phone, address, area)
  join public.service_areas a on a.name = s.area;

  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select tests.id(s.name), p.id, p.name, p.price * 100, p.pickups_per_week
  from (values ('subscription', 'basic'), ('other_subscription', 'standard')) as s (name, key)
  join public.pricing_plans p using (key);
$$;

create or replace function tests.account(p_subscription text default 'subscription') returns uuid
language sql stable security definer
return (select account_id from public.subscriptions where id = tests.id(p_subscription));

-- A `clerk` and a `bookkeeper`, to act as. Call it after `arrange`.
create or replace function tests.arrange_office() returns void
language sql
as $$
  insert into auth.users (id, email)
  select tests.id(name), name || '@sample.invalid' from unnest('{clerk,bookkeeper}'::text[]) as name;

  insert into auth.sessions (id, user_id)
  select tests.id(name || ' session'), tests.id(name) from unnest('{clerk,bookkeeper}'::text[]) as name;

  insert into public.staff (id, username, name, email, role)
  select tests.id(name), 'sample_' || name, 'Sample ' || name, name || '@example.com', name::public.staff_role
  from unnest('{clerk,bookkeeper}'::text[]) as name;
$$;

-- Issues a statement today with one invoice for a subscription, and gives the invoice's id.
create or replace function tests.invoice(p_subscription text, p_lines jsonb, p_periods jsonb default '[]')
returns uuid
language plpgsql
as $$
declare
  v_account public.accounts := private.lock_account(tests.account(p_subscription));
  v_drafts jsonb := jsonb_build_array(jsonb_build_object(
    'subscriptionId', tests.id(p_subscription), 'lines', p_lines, 'periods', p_periods
  ));
  v_statement_id uuid := private.issue_statement(private.new_statement(v_account, v_drafts), v_drafts);
begin
  perform private.apply_money(v_account.id);
  return (select id from public.invoices where statement_id = v_statement_id);
end
$$;

-- One of the sample people, or `visitor` (the publishable key), `system` (the secret key),
-- `signed_out` (the admin's token after logout) or `owner` (the database's own user).
create or replace function tests.act_as(p_name text) returns void
language plpgsql
as $$
declare
  v_role text := case p_name
    when 'owner' then 'none' when 'visitor' then 'anon' when 'system' then 'service_role'
    else 'authenticated'
  end;
  v_user uuid := case when v_role = 'authenticated' then
    tests.id(replace(p_name, 'signed_out', 'admin'))
  end;
begin
  perform set_config('role', v_role, true);
  perform set_config('request.jwt.claim.sub', coalesce(v_user::text, ''), true);
  perform set_config('request.jwt.claims', jsonb_build_object(
    'role', v_role, 'sub', v_user, 'session_id', tests.id(p_name || ' session')
  )::text, true);
end
$$;

-- How a statement ends for one caller: `ok`, `no rows` or the error's code. It is rolled back.
create or replace function tests.outcome(p_name text, p_statement text) returns text
language plpgsql
as $$
declare
  v_rows bigint;
begin
  perform tests.act_as(p_name);
  execute p_statement;
  get diagnostics v_rows = row_count;
  raise sqlstate 'UNDO0';
exception
  when sqlstate 'UNDO0' then return case when v_rows > 0 then 'ok' else 'no rows' end;
  when others then return sqlstate;
end
$$;

-- Asserts that a statement finds or changes a row for exactly these callers. Anyone else must get
-- no rows or a refusal; any other error fails the test, so a typo cannot pass as a refusal.
create or replace function tests.only(p_callers text, p_statement text, p_description text)
returns text
language sql
as $$
  select extensions.is(
    coalesce(string_agg(name || replace(' ' || outcome, ' ok', ''), ', ' order by place), 'nobody'),
    replace(
      p_callers, 'everyone', 'visitor, signed_out, stranger, customer, other_customer, driver, admin'
    ),
    p_description
  )
  from unnest('{visitor,signed_out,stranger,customer,other_customer,driver,admin}'::text[])
    with ordinality as caller (name, place),
    tests.outcome(name, p_statement) as outcome
  where outcome not in ('no rows', '42501', 'PT401', 'PT403', 'PT404')
$$;

select plan(1);
select has_function('tests'::name, 'only'::name);
select * from finish();
