-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create type public.permission as enum (
  'read-books', 'read-service', 'export', 'customers', 'payments', 'dispatch', 'drive', 'requests', 'messages',
  'close-month', 'refunds', 'write-offs', 'prices', 'import', 'website', 'settings', 'staff'
);

drop policy "Admins read all accounts, and a billing contact their own" on public.accounts;

drop policy "Applications are seen with their entries" on public.applications;

drop policy "Billed days are seen by whoever pays for the property" on public.billed_periods;

drop policy "Admins dismiss alerts" on public.billing_alerts;

drop policy "Admins read the alerts" on public.billing_alerts;

drop policy "Bookings are seen with their subscription" on public.bookings;

drop policy "Attempts are seen with their account" on public.card_attempts;

drop policy "Charges are seen with their account" on public.charges;

drop policy "Admins close days that have not passed" on public.closures;

drop policy "Admins read the closures" on public.closures;

drop policy "Admins undo a closure from now on" on public.closures;

drop policy "Contacts are seen with their account, and by themselves" on public.contacts;

drop policy "Admins read all customers, and a customer their own row" on public.customers;

drop policy "Entries are seen with their account" on public.entries;

drop policy "Balances are seen with their account" on public.entry_balances;

drop policy "Admins read the history" on public.history;

drop policy "Holds are seen with their subscription" on public.holds;

drop policy "Admins see who was invited" on public.invitations;

drop policy "Lines are seen with their invoice" on public.invoice_lines;

drop policy "Invoices are seen with their account" on public.invoices;

drop policy "Admins see whether jobs run" on public.job_runs;

drop policy "Admins read the delivery log" on public.mail_outbox;

drop policy "A move is seen with the property that moves" on public.moves;

drop policy "Admins keep the notes" on public.notes;

drop policy "A pickup is seen by its customer, its driver and the office" on public.pickups;

drop policy "Admins add plans" on public.pricing_plans;

drop policy "Admins edit plans" on public.pricing_plans;

drop policy "Admins read every plan, others the active ones" on public.pricing_plans;

drop policy "Admins read all requests, and a customer their own" on public.requests;

drop policy "Admins approve reviews, and cannot take that back" on public.reviews;

drop policy "Admins delete reviews" on public.reviews;

drop policy "Admins read every review, others the approved ones" on public.reviews;

drop policy "Periods are seen with their subscription" on public.route_periods;

drop policy "A place on a route is seen with its subscription" on public.route_stops;

drop policy "Admins order the stops and set their days" on public.route_stops;

drop policy "An address is seen with its subscription" on public.service_addresses;

drop policy "Admins add areas" on public.service_areas;

drop policy "Admins edit areas" on public.service_areas;

drop policy "Admins edit the settings" on public.settings;

drop policy "Admins add sections" on public.site_content;

drop policy "Admins edit sections" on public.site_content;

drop policy "Admins edit staff" on public.staff;

drop policy "Admins read all staff, and a driver their own row" on public.staff;

drop policy "Statements are seen with their account" on public.statements;

drop policy "Items are seen with their subscription" on public.subscription_items;

drop policy "Admins read all subscriptions, and a customer their own" on public.subscriptions;

drop policy "Admins read the taps" on public.taps;

drop function private.is_admin();

drop function private.require_admin();

alter type public.staff_role add value 'clerk' after 'driver';

alter type public.staff_role add value 'bookkeeper' after 'clerk';

comment on table public.staff is 'The office and the drivers. They are disabled, never deleted.';

create or replace function public.list_accounts(p_query text default null, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (
      select account_id as id from public.subscriptions
      where p_query is not null and id in (select private.search_subscriptions(p_query))
      union
      select id from public.accounts
      where number::text = ltrim(p_query, '#') or strpos(private.fold(name), private.fold(p_query)) > 0
    ),
    matching as (
      select id, name, number from public.accounts a
      where merged_into is null and (p_query is null or id in (table found)) and private.is_in_use(id)
    ),
    page as (
      select id, row_number() over (order by number::text = ltrim(p_query, '#') desc, name, number) as place
      from matching order by place limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg((select summary from private.account_json j where j.id = page.id) order by place), '[]')
    )
    from page
  );
end
$$;

create or replace function public.list_debtors(p_is_past_grace boolean, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with debtors as (select * from private.debtors where is_past_grace = p_is_past_grace),
    page as (select * from debtors order by due_since, subscription_id limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from debtors),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', s.id,
        'accountId', a.id,
        'name', a.name,
        'address', s.address,
        'email', contact.email,
        'phone', contact.phone,
        'billingMethod', a.billing_method,
        'overdueCents', cents,
        'dueSince', due_since
      ) order by due_since, s.id), '[]')
    )
    from page
    join public.subscriptions s on s.id = page.subscription_id
    join public.accounts a on a.id = page.account_id
    left join lateral (
      select email, phone from private.billing_contacts where account_id = a.id order by position limit 1
    ) as contact on true
  );
end
$$;

create or replace function private.office_account_id(p_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(to_jsonb(private.present_account_id(p_id)), 'account') #>> '{}';
end
$$;

create or replace function private.mail_closure(p_kind text, p_closure public.closures, p_mails jsonb)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_notice jsonb := private.closure_notice(p_closure);
begin
  perform private.require_permission('dispatch');
  perform private.queue_mail(
    p_kind, p_closure.id || ' ' || c.id, c.email, s.id,
    jsonb_build_object('closure', v_notice, 'firstName', s.first_name, 'properties', properties)
  )
  from jsonb_array_elements(p_mails) as properties
  join public.subscriptions s on s.id = (properties -> 0 ->> 'subscriptionId')::uuid
  join public.customers c on c.id = s.customer_id;
end
$$;

-- Closing the whole island queues a mail for everyone, which can pass the Data API's usual 8 seconds.
create or replace function public.create_closure(p_fields jsonb, p_mails jsonb, p_moves jsonb default '[]')
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_asked public.closures := jsonb_populate_record(null::public.closures, private.as_columns(p_fields));
  v_closure public.closures;
begin
  perform private.require_permission('dispatch');
  insert into public.closures (starts_on, ends_on, move_to, area_ids, message, credit_cents, affected)
  select starts_on, ends_on, move_to, area_ids, message, credit_cents, affected
  from (select (v_asked).*) as asked
  on conflict do nothing
  returning * into v_closure;

  if found then
    perform private.move_requests(p_moves);
    perform private.mail_closure('closure', v_closure, p_mails);
  else
    select * into v_closure from public.closures
    where (starts_on, ends_on, move_to, area_ids, credit_cents, message, undone_at)
      is not distinct from (
        v_asked.starts_on, v_asked.ends_on, v_asked.move_to, v_asked.area_ids,
        v_asked.credit_cents, v_asked.message, null
      );
  end if;
  return private.closure_json(v_closure);
end
$$;

create or replace function public.undo_closure(p_id uuid, p_mails jsonb, p_moves jsonb default '[]')
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.require_permission('dispatch');
  update public.closures set undone_at = private.now() where id = p_id returning * into v_closure;

  if found then
    perform private.move_requests(p_moves);
    perform private.mail_closure('closure-undone', v_closure, p_mails);
  elsif exists (select from public.closures where id = p_id and undone_at is null) then
    perform private.refuse(
      409, 'too_late', 'That closure is over, or its pickups were already made early.'
    );
  end if;
  return private.or_not_found(
    (select private.closure_json(c) from public.closures c where id = p_id), 'closure'
  );
end
$$;

create or replace function public.get_closure_facts(p_area_ids uuid[]) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_today date := private.today();
  v_ids uuid[];
begin
  perform private.require_permission('dispatch');
  if not coalesce(p_area_ids, '{}') <@ array(select id from public.service_areas) then
    perform private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds');
  end if;

  v_ids := array(
    select distinct subscription_id from public.route_periods
    where (ends_on is null or ends_on >= v_today) and (p_area_ids is null or area_id = any (p_area_ids))
  );
  return private.schedule_facts(v_ids, v_today, v_today) || private.contacts(v_ids);
end
$$;

create or replace function private.closures_since(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      private.closure_notice(c) || jsonb_build_object(
        'to', closed_through,
        'createdAt', created_at,
        'creditCents', case
          when current_setting('role') = 'service_role' or (select private.may('read-service')) then credit_cents
          else 0
        end
      )
      order by starts_on, created_at
    ), '[]')
    from public.closures c
    where closed_through >= starts_on and greatest(closed_through, move_to) >= p_date
  );
end
$$;

create or replace function private.may_record(p_subscription_id uuid, p_date date) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  -- A period that ends the day before was replaced on the day itself, perhaps while the phone had no
  -- signal and the driver was already on the way.
  return p_date <= private.today() and exists (
    select from public.route_periods
    where subscription_id = p_subscription_id
      and starts_on <= p_date and (ends_on is null or ends_on >= p_date - 1)
      and (
        (select private.may('dispatch'))
        or (driver_id = (select private.driver_id()) and p_date >= private.today() - 30)
      )
  );
end
$$;

create or replace function public.record_taps(p_taps jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_tap jsonb;
  v_results jsonb := '[]';
begin
  perform private.require_permission('drive');
  for v_tap in select jsonb_array_elements(p_taps) loop
    v_results := v_results || jsonb_build_object('id', v_tap -> 'id', 'result', private.record_tap(v_tap));
  end loop;
  return v_results;
end
$$;

create or replace function public.list_history(
  p_subscription_id uuid default null,
  p_subject text default null,
  p_limit int default 50,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_account_id uuid := (select account_id from public.subscriptions where id = p_subscription_id);
begin
  perform private.require_permission('read-service');
  return (
    with matching as not materialized (
      select * from public.history
      where (p_subscription_id is null or subscription_id = p_subscription_id or account_id = v_account_id)
        and (p_subject is null or subject = p_subject)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'happenedAt', happened_at, 'actor', actor, 'subject', subject,
        'title', private.history_title(page), 'subscriptionId', subscription_id, 'accountId', account_id,
        'action', action, 'changes', changes
      ) order by id desc), '[]')
    )
    from (select * from matching order by id desc limit p_limit offset p_offset) as page
  );
end
$$;

create or replace function public.list_mail(
  p_subscription_id uuid default null,
  p_status public.mail_status default null,
  p_limit int default 50,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  perform private.require_permission('messages');
  return (
    with matching as not materialized (
      select position, jsonb_build_object(
        'id', id, 'kind', kind, 'to', recipient, 'subject', subject,
        'subscriptionId', subscription_id, 'status', status, 'attempts', attempts,
        'lastError', last_error, 'canRetry', can_retry, 'createdAt', created_at, 'sentAt', sent_at
      ) as json
      from public.mail_outbox
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_status is null or status = p_status)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(json order by position desc), '[]')
    )
    from (select * from matching order by position desc limit p_limit offset p_offset) as page
  );
end
$$;

create or replace function public.authorize(p_access text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require(case p_access
    when 'any-staff' then private.staff_id()
    when 'customer' then private.customer_id()
    when 'signed-in' then private.live_user_id()
    else (select private.permitted_id(known) from unnest(enum_range(null::public.permission)) as known where known::text = p_access)
  end);
  return to_jsonb(auth.uid());
end
$$;

create or replace function public.export_page(
  p_name text, p_from date default null, p_to date default null, p_after_key text default null
) returns json
-- Row security makes the planner expect few rows, and sort the whole range for each page.
language plpgsql stable set search_path = '' set jit = off set enable_sort = off
as $$
declare
  c_page_rows constant int := 10000;
  -- What a function can write within its 2 s of CPU, with room to spare.
  c_most_rows constant int := 100000;
  v_view text := 'export_' || p_name;
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
  v_too_far date;
  v_page json;
begin
  perform private.require_permission('export');

  if p_after_key is null then
    execute format(
      'select day from private.%I where day between $1 and $2 order by day offset $3 limit 1', v_view
    ) into v_too_far using v_from, v_to, c_most_rows;
  end if;
  if v_too_far is not null then
    perform private.refuse(413, 'too_large', format(
      'That is more than %s rows. Export up to %s, and then the rest from %s.',
      to_char(c_most_rows, 'FM999,999'), v_too_far - 1, v_too_far
    ), 'to');
  end if;

  execute format(
    $page$
      select json_build_object(
        'rows', coalesce(json_agg(cells order by day, key), '[]'),
        'next', case when count(*) = $4 then
          json_build_object('day', max(day), 'key', (array_agg(key order by day, key))[$4]::text)
        end
      )
      from (
        select * from private.%I
        where day between $1 and $2 and ($3 is null or (day, key) > ($1, %L))
        order by day, key limit $4
      ) as page
    $page$,
    v_view, p_after_key
  ) into v_page using v_from, v_to, p_after_key, c_page_rows;
  return v_page;
end
$$;

create or replace function private.answer_request(
  p_id uuid, p_version int, p_pickup_date date, p_price_cents int, p_is_agreed boolean, p_reply text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);

  if v_request.kind = 'commercial' then
    perform private.refuse(409, 'not_a_pickup', 'An inquiry has no address to collect from. Reply to it.');
  elsif v_request.status = 'booked' and p_price_cents <> v_request.price_cents then
    perform private.refuse(400, 'invalid_input', 'The agreed price cannot be changed.', 'priceCents');
  end if;

  if v_request.status = 'booked' or p_price_cents = 0 or p_is_agreed then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, p_reply);
  else
    perform private.require_bookable(v_request.subscription_id, p_pickup_date);
    if private.offer_has_lapsed(p_pickup_date) then
      perform private.refuse(
        400, 'invalid_input', 'It is past noon: choose a later day, or agree the price by phone.', 'date'
      );
    end if;
    update public.requests
    set status = 'offered', pickup_date = p_pickup_date, price_cents = p_price_cents, reply = p_reply
    where id = p_id;
    perform private.mail_request('request-offered', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

create or replace function private.close_request(p_id uuid, p_version int, p_reply text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);
  perform private.end_request(v_request, 'closed', p_reply);

  if v_request.kind <> 'commercial' then
    perform private.mail_request(
      'request-closed', p_id, jsonb_build_object('wasBooked', v_request.status = 'booked')
    );
  elsif p_reply is not null then
    perform private.mail_request('inquiry-reply', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

create or replace function private.complete_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  if v_request.status not in ('booked', 'done') or v_request.pickup_date > private.today() then
    perform private.refuse(409, 'not_due', 'Only a booked pickup whose day has come can be marked done.');
  end if;
  update public.requests set status = 'done' where id = p_id and status = 'booked';
  return (select for_office from private.request_json where id = p_id);
end
$$;

create or replace function private.record_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.require_permission('requests');
  v_id := private.open_request(p_subscription_id, p_kind, p_date, p_details);
  return (select for_office from private.request_json where id = v_id);
end
$$;

create or replace function public.list_requests(
  p_view text default null,
  p_subscription_id uuid default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('requests');
  return (
    with ordered as (
      select id, row_number() over (
        order by
          case when queue = 'waiting' then created_at end,
          case when queue = 'underway' then pickup_date end,
          updated_at desc, id
      ) as place
      from private.request_json
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_view is null or queue = p_view)
        -- Says again what the queue implies, so that the index can pass over years of finished ones.
        and (p_view is null or p_view = 'finished' or stored_status in ('open', 'offered', 'booked'))
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        (select for_office from private.request_json j where j.id = page.id) order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

create or replace function private.lock_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  select r.* into v_request
  from public.requests r left join public.subscriptions s on s.id = r.subscription_id
  where r.id = p_id and s.archived_at is null
    and (s.id in (select private.own_subscription_ids()) or private.may('requests'))
  for no key update of r;
  if not found then
    perform private.refuse(404, 'not_found', 'That request was not found.');
  end if;
  return v_request;
end
$$;

create or replace function private.assign_area(p_id uuid, p_area_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  if not exists (select from public.service_areas where id = p_area_id) then
    perform private.refuse(400, 'invalid_input', 'That area was not found.', 'areaId');
  end if;
  update public.subscriptions set area_id = p_area_id where id = p_id;
end
$$;

create or replace function public.update_settings(p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  update public.settings as s
  set (
    business_name, primary_phone, secondary_phone, email,
    fee_basis_points, fee_fixed_cents, late_fee_cents, working_days
  ) = (
    select
      business_name, primary_phone, secondary_phone, email,
      fee_basis_points, fee_fixed_cents, late_fee_cents, working_days
    from jsonb_populate_record(s, private.as_columns(p_changes))
  )
  where id;
  return public.get_site();
end
$$;

comment on type public.permission is
  'What each endpoint and policy asks for. Read-books is customers, money and reports; read-service is gate codes, routes, pickups and the history.';

create view private.role_permissions with (security_invoker) as
select role, unnest(permissions) as permission
from (
  values
    ('admin', enum_range(null::public.permission)),
    ('clerk', '{read-books, read-service, export, customers, payments, dispatch, drive, requests, messages}'),
    ('bookkeeper', '{read-books, export, close-month}'),
    ('driver', '{drive}')
) as roles (role, permissions);

revoke all on private.role_permissions from public, anon, authenticated;
grant select on private.role_permissions to authenticated, service_role;
comment on view private.role_permissions is 'The one place that says what a role may do.';

create function private.permitted_id(p_permission public.permission) returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select s.id from public.staff s join private.role_permissions r on r.role = s.role::text
    where s.id = (select private.live_user_id()) and s.disabled_at is null and r.permission = p_permission
  );
end
$$;

comment on function private.permitted_id is 'The caller, if they are staff with that permission.';
revoke all on function private.permitted_id from public, anon, authenticated;
grant execute on function private.permitted_id to authenticated;

create function private.may(p_permission public.permission) returns boolean
language plpgsql stable set search_path = ''
as $$ begin return private.permitted_id(p_permission) is not null; end $$;

revoke all on function private.may from public, anon, authenticated;
grant execute on function private.may to authenticated;

create function private.require_permission(p_permission public.permission) returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.permitted_id(p_permission)); end $$;

revoke all on function private.require_permission from public, anon, authenticated;
grant execute on function private.require_permission to authenticated;

create policy "The office reads all staff, and a driver their own row" on public.staff
  for select to authenticated
  using ((select private.may('read-service')) or id = (select private.staff_id()));

create policy "Admins edit staff" on public.staff
  for update to authenticated
  using ((select private.may('staff')));

create or replace function private.staff_json(p_staff public.staff) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_staff.id,
  'username', p_staff.username,
  'name', p_staff.name,
  'email', p_staff.email,
  'role', p_staff.role,
  'permissions', array(select permission from private.role_permissions where role = p_staff.role::text),
  'passwordChangedAt', p_staff.password_changed_at,
  'hasPassword', p_staff.has_password,
  'isDisabled', p_staff.disabled_at is not null
);

create or replace function public.list_staff() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('staff');
  select jsonb_agg(private.staff_json(s) order by disabled_at is not null, role, name)
  from public.staff s;
$$;

create or replace function public.update_staff(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('staff');
  with updated as (
    update public.staff as s
    set
      (name, email, role) = (select name, email, role from jsonb_populate_record(s, p_changes)),
      disabled_at = case p_changes -> 'isDisabled'
        when 'true' then coalesce(disabled_at, private.now())
        when 'false' then null
        else disabled_at
      end
    where id = p_id
    returning private.staff_json(s)
  )
  select private.or_not_found((table updated), 'staff member');
$$;

create or replace function private.update_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_area_id uuid := p_changes ->> 'areaId';
begin
  perform private.require_permission('customers');
  if v_area_id is not null and not exists (select from public.service_areas where id = v_area_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an area from the list.', 'areaId');
  end if;
  return private.write_service_address(p_id, p_version, p_changes);
end
$$;

create policy "The office reads all customers, and a customer their own row" on public.customers
  for select to authenticated
  using ((select private.may('read-books')) or id = (select private.customer_id()));

create policy "The office sees who was invited" on public.invitations
  for select to authenticated using ((select private.may('read-books')));

create or replace function public.count_uninvited(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('uninvited', count(distinct email)) from private.uninvited
  where coalesce(id = p_subscription_id, is_live);
$$;

create or replace function public.list_subscriptions(
  p_query text default null,
  p_status public.subscription_status default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (select private.search_subscriptions(p_query) where p_query is not null),
    matching as not materialized (
      select id, created_at from public.subscriptions
      where archived_at is null
        and (p_status is null or status = p_status)
        and (p_query is null or id in (table found))
    ),
    page as (select * from matching order by created_at desc, id limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select for_office from private.subscription_json j where j.id = page.id)
        order by created_at desc, id
      ), '[]')
    )
    from page
  );
end
$$;

create or replace function public.get_subscription(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );
end
$$;

create policy "An address is seen with its subscription" on public.service_addresses
  for select to authenticated
  using (
    (select private.may('read-service'))
    or subscription_id in (select private.own_subscription_ids())
  );

create or replace function public.get_service_address(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-service');
  return private.or_not_found(
    (select json from private.service_address_json where id = p_id), 'subscription'
  );
end
$$;

create policy "Items are seen with their subscription" on public.subscription_items
  for select to authenticated
  using (
    (select private.may('read-books'))
    or subscription_id in (select private.own_subscription_ids())
  );

create policy "The office reads all subscriptions, and a customer their own" on public.subscriptions
  for select to authenticated
  using (
    (select private.may('read-books'))
    or id in (select private.own_subscription_ids())
  );

create policy "The office reads all accounts, and a billing contact their own" on public.accounts
  for select to authenticated
  using ((select private.may('read-books')) or id in (select private.own_account_ids()));

create policy "Contacts are seen with their account, and by themselves" on public.contacts
  for select to authenticated
  using (
    (select private.may('read-books'))
    or account_id in (select private.own_account_ids())
    or customer_id = (select private.customer_id())
  );

create or replace function public.get_account(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.account_page(private.present_account_id(p_id));
$$;

create policy "A move is seen with the property that moves" on public.moves
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

create policy "The office reads the alerts" on public.billing_alerts
  for select to authenticated using ((select private.may('read-books')));

create policy "The office dismisses alerts" on public.billing_alerts
  for update to authenticated using ((select private.may('payments')));

create or replace function public.dismiss_alert(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('payments');
  with dismissed as (
    update public.billing_alerts set dismissed_at = private.now() where id = p_id returning to_jsonb(id)
  )
  select private.or_not_found((table dismissed), 'alert');
$$;

create or replace function public.get_billing_alerts() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  with debts as (
    select is_past_grace, jsonb_build_object('count', count(*), 'totalCents', sum(cents)) as json
    from private.debtors group by is_past_grace
  ),
  not_billed_again as materialized (
    select a.id, a.name from public.accounts a
    where a.id in (select account_id from public.charges) and not exists (
      select from public.subscriptions s
      where s.account_id = a.id and s.status = 'active' and (
        s.end_date is null
        or not exists (select from public.billed_periods where subscription_id = s.id and ends_on >= s.end_date)
      )
    )
  )
  select jsonb_build_object(
    'overdue', coalesce((select json from debts where not is_past_grace), '{"count": 0, "totalCents": 0}'),
    'pastGrace', coalesce((select json from debts where is_past_grace), '{"count": 0, "totalCents": 0}'),
    'disagreements', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', case when b.once_key not like 'failing %' then b.id end,
        'subscriptionId', b.subscription_id,
        'accountId', coalesce(a.merged_into, a.id),
        'name', a.name,
        'message', b.message,
        'date', private.island_date(b.created_at)
      ) order by b.created_at), '[]')
      from public.billing_alerts b join public.accounts a on a.id = b.account_id
      where b.dismissed_at is null
    ),
    'strandedCharges', (
      select coalesce(jsonb_agg(b.json || jsonb_build_object(
        'accountId', a.id, 'name', a.name, 'balanceCents', owed.cents, 'canDeduct', b.waiting_cents < 0 and owed.cents > 0
      ) order by b.created_at), '[]')
      from not_billed_again a
      join private.charge_balances b on b.account_id = a.id
      cross join lateral (select greatest(private.balance(a.id), 0) as cents) as owed
      where b.waiting_cents <> 0
    )
  );
$$;

-- Not by the invoice: a new owner's next bill depends on the days that the former one was billed.
create policy "Billed days are seen by whoever pays for the property" on public.billed_periods
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (select s.account_id from public.subscriptions s where s.id = subscription_id) in (select private.own_account_ids())
  );

create or replace function public.get_billing(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.subscription_billing(p_subscription_id);
$$;

create policy "Attempts are seen with their account" on public.card_attempts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create policy "Charges are seen with their account" on public.charges
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create policy "Holds are seen with their subscription" on public.holds
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

create or replace function public.get_hold(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.permitted_id('read-books'), private.customer_id()));
  select private.or_not_found((select private.hold_json(h) from public.holds h where id = p_id), 'hold');
$$;

create or replace function public.list_invoices(
  p_account_id uuid default null,
  p_subscription_id uuid default null,
  p_status public.invoice_status default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.invoice_page(p_account_id, p_subscription_id, p_status, p_limit, p_offset);
$$;

create or replace function public.get_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create policy "Invoices are seen with their account" on public.invoices
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create policy "Lines are seen with their invoice" on public.invoice_lines
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.invoices i where i.id = invoice_id));

create policy "Applications are seen with their entries" on public.applications
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.entries e where e.id = target_id));

create policy "Entries are seen with their account" on public.entries
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create policy "Balances are seen with their account" on public.entry_balances
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create or replace function public.get_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.statement_json(p_id);
$$;

create policy "Statements are seen with their account" on public.statements
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create policy "The office reads the closures" on public.closures
  for select to authenticated using ((select private.may('read-service')));

create policy "The office closes days that have not passed" on public.closures
  for insert to authenticated
  with check ((select private.may('dispatch')) and least(starts_on, move_to) >= (select private.today()));

create policy "The office undoes a closure from now on" on public.closures
  for update to authenticated
  using ((select private.may('dispatch')) and private.can_undo(closures))
  with check ((select private.may('dispatch')) and undone_at = (select private.now()));

create or replace function public.get_holiday_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_calendar();
$$;

create or replace function public.list_closures() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.closure_json(c) order by starts_on desc, created_at desc), '[]')
  from public.closures c;
$$;

create policy "The office reads the taps" on public.taps
  for select to authenticated using ((select private.may('read-service')));

create policy "The office reads the history" on public.history
  for select to authenticated
  using ((select private.may('read-service')));

create policy "The office keeps the notes" on public.notes
  to authenticated using ((select private.may('customers')));

create or replace function public.list_notes(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('customers');
  select coalesce(jsonb_agg(private.note_json(n) order by created_at desc), '[]')
  from public.notes n where subscription_id = p_subscription_id;
$$;

create or replace function public.add_note(p_subscription_id uuid, p_body text) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with added as (
    insert into public.notes as n (subscription_id, body)
    select id, p_body from public.subscriptions where id = p_subscription_id and archived_at is null
    returning private.note_json(n)
  )
  select private.or_not_found((table added), 'subscription');
$$;

create or replace function public.delete_note(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with deleted as (delete from public.notes where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'note');
$$;

create policy "The office reads the delivery log" on public.mail_outbox
  for select to authenticated using ((select private.may('messages')));

create policy "Bookings are seen with their subscription" on public.bookings
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create or replace function public.get_board_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.day_facts(date, ids) || private.contacts(ids) || jsonb_build_object('drivers', array(
    select jsonb_build_object('id', id, 'name', name) from public.staff
    where disabled_at is null or private.island_date(disabled_at) > date
  ))
  from coalesce(p_date, private.today()) as date,
    private.subscriptions_on_route(date, null, null) as ids;
$$;

create policy "A pickup is seen by its customer, its driver and the office" on public.pickups
  for select to authenticated
  using (
    (select private.may('read-service'))
    or driver_id = (select private.driver_id())
    or subscription_id in (select private.own_subscription_ids())
  );

create or replace function public.get_pickup_facts(p_subscription_id uuid, p_from date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (
      select private.schedule_facts(array[id], p_from, null)
      from public.subscriptions where id = p_subscription_id and archived_at is null
    ),
    'subscription'
  );
$$;

create policy "The office reads every plan, others the active ones" on public.pricing_plans
  for select to authenticated using (is_active or (select private.may('read-books')));

create policy "Admins add plans" on public.pricing_plans
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins edit plans" on public.pricing_plans
  for update to authenticated using ((select private.may('prices')));

create or replace function public.list_all_plans() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select public.list_plans();
$$;

create or replace function public.create_plan(p_fields jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  insert into public.pricing_plans as p
    (name, tagline, price, features, pickups_per_week, is_popular, is_active)
  select
    name, tagline, price, features,
    coalesce(pickups_per_week, 1), coalesce(is_popular, false), coalesce(is_active, true)
  from jsonb_populate_record(null::public.pricing_plans, private.as_columns(p_fields))
  returning private.plan_json(p);
$$;

create or replace function public.update_plan(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  with updated as (
    update public.pricing_plans as p
    set (name, tagline, price, features, pickups_per_week, is_popular, is_active) = (
      select name, tagline, price, features, pickups_per_week, is_popular, is_active
      from jsonb_populate_record(p, private.as_columns(p_changes))
    )
    where id = p_id
    returning private.plan_json(p)
  )
  select private.or_not_found((table updated), 'plan');
$$;

create policy "The office sees whether jobs run" on public.job_runs
  for select to authenticated using ((select private.may('read-books')));

create or replace function public.get_operations() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'jobsLastRanAt', min(ran_at),
    'jobsStopped', coalesce(min(ran_at) < private.now() - interval '15 minutes', true),
    'failingJobs', coalesce(jsonb_agg(name order by name) filter (where failed), '[]'),
    'stuckMail', (
      select count(*) from public.mail_outbox
      where (status = 'queued' and created_at < (select private.now() - interval '15 minutes'))
        or (status = 'failed' and created_at > (select private.now() - interval '7 days'))
    )
  )
  from public.job_runs;
$$;

create or replace function public.get_dashboard_stats() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with active as (select id from public.subscriptions where status = 'active' and archived_at is null)
  select jsonb_build_object(
    'activeSubscriptions', (select count(*) from active),
    'monthlyRevenue', (
      select round(coalesce(sum(price_cents), 0) / 100.0, 2)
      from private.current_items where subscription_id in (table active)
    ),
    'newSignups', (
      select count(*) from private.signups
      where created_at > (select private.now() - interval '30 days')
    ),
    'serviceAreas', (select count(*) from public.service_areas where is_active)
  );
$$;

-- The planner expects a thousand months, and would spend half a second compiling for them.
create or replace function public.get_dashboard_months() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', first::date,
    'signups', (
      select count(*) from private.signups
      where created_at >= first at time zone 'America/St_Thomas'
        and created_at < next at time zone 'America/St_Thomas'
    ),
    'revenueCents', (
      select coalesce(-sum(amount_cents), 0) from public.entries
      where method is not null and booked_on >= first::date and booked_on < next::date
    )
  ) order by first)
  from date_trunc('month', private.today()::timestamp) as this_month,
    generate_series(this_month - interval '11 months', this_month, '1 month') as first,
    lateral (select first + interval '1 month') as following (next);
$$;

create or replace function public.get_receipts(p_month date default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with month as (
    select first::date, (first + interval '1 month')::date as next
    from date_trunc('month', coalesce(p_month, private.today())::timestamp) as first
  ),
  received as (
    select booked_on, jsonb_build_object(
      'date', booked_on,
      'cardCents', coalesce(-sum(amount_cents) filter (where method = 'card'), 0),
      'cashCents', coalesce(-sum(amount_cents) filter (where method = 'cash'), 0),
      'checkCents', coalesce(-sum(amount_cents) filter (where method = 'check'), 0),
      'otherCents', coalesce(-sum(amount_cents) filter (where method = 'other'), 0),
      'totalCents', coalesce(-sum(amount_cents), 0)
    ) as json
    from public.entries
    where method is not null and booked_on >= (select first from month) and booked_on < (select next from month)
    group by rollup (booked_on)
  ),
  invoiced as (
    select l.kind, sum(l.amount_cents) as cents
    from public.invoices i join public.invoice_lines l on l.invoice_id = i.id
    where not exists (select from public.entries where corrects_id = i.id and reason = 'void')
      and i.issued_on >= (select first from month) and i.issued_on < (select next from month)
    group by l.kind
  )
  select jsonb_build_object(
    'month', (select first from month),
    'days', (
      select coalesce(jsonb_agg(json order by booked_on), '[]') from received
      where booked_on is not null
    ),
    'received', (select json from received where booked_on is null),
    'invoiced', (
      select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'amountCents', cents) order by kind), '[]')
      from invoiced
    )
  );
$$;

create policy "The office reads all requests, and a customer their own" on public.requests
  for select to authenticated
  using (
    (select private.may('requests'))
    or subscription_id in (select private.own_subscription_ids())
  );

create or replace function private.move_requests(p_moves jsonb) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('requests');
  update public.requests r set pickup_date = move.date
  from jsonb_to_recordset(p_moves) as move ("subscriptionId" uuid, "bookedFor" date, date date)
  join public.bookings b on (b.subscription_id, b.date) = (move."subscriptionId", move."bookedFor")
  where r.id = b.id and (r.status = 'booked' or r.collected_on is not null);
$$;

create policy "Admins read every review, others the approved ones" on public.reviews
  for select to authenticated using (is_approved or (select private.may('website')));

create policy "Admins approve reviews, and cannot take that back" on public.reviews
  for update to authenticated using ((select private.may('website'))) with check (is_approved);

create policy "Admins delete reviews" on public.reviews
  for delete to authenticated using ((select private.may('website')));

create or replace function public.list_all_reviews() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  select coalesce(jsonb_agg(private.review_json(r) order by created_at desc), '[]')
  from public.reviews r;
$$;

create or replace function public.approve_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with approved as (
    update public.reviews r set is_approved = true where id = p_id
    returning private.review_json(r)
  )
  select private.or_not_found((table approved), 'review');
$$;

create or replace function public.delete_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with deleted as (delete from public.reviews where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'review');
$$;

create policy "Periods are seen with their subscription" on public.route_periods
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create policy "A place on a route is seen with its subscription" on public.route_stops
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create policy "The office orders the stops and sets their days" on public.route_stops
  for update to authenticated using ((select private.may('dispatch')));

create or replace function public.list_routes() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'routes', (select coalesce(jsonb_agg(json order by position), '[]') from private.route_json),
    'drivers', (
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'isDisabled', disabled_at is not null)
        order by role desc, name
      )
      from public.staff
      where disabled_at is null or id in (select driver_id from public.service_areas)
    ),
    'waiting', (select count(*) from private.unrouted)
  );
$$;

create or replace function private.require_route(p_id uuid) returns void
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.refuse(404, 'not_found', 'That route was not found.')
  where not exists (select from public.service_areas where id = p_id);
$$;

create or replace function public.list_unrouted(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'total', (select count(*) from private.unrouted),
    'rows', coalesce(jsonb_agg(
      (select json from private.route_stop_json j where j.id = page.id) order by start_date, id
    ), '[]')
  )
  from (select * from private.unrouted order by start_date, id limit p_limit offset p_offset) as page;
$$;

create or replace function public.get_route_stop(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (select json from private.route_stop_json where id = p_id), 'subscription'
  );
$$;

create policy "Admins add areas" on public.service_areas
  for insert to authenticated with check ((select private.may('settings')));

create policy "Admins edit areas" on public.service_areas
  for update to authenticated using ((select private.may('settings')));

create or replace function public.list_all_areas() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.area_json(a) order by position), '[]')
  from public.service_areas a;
$$;

create or replace function public.create_area(p_fields jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('settings');
  insert into public.service_areas as a (name, estates, latitude, longitude, is_active)
  select name, coalesce(estates, '{}'), latitude, longitude, coalesce(is_active, true)
  from jsonb_populate_record(null::public.service_areas, private.as_columns(p_fields))
  returning private.area_json(a);
$$;

create or replace function public.update_area(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('settings');
  with updated as (
    update public.service_areas as a
    set (name, estates, latitude, longitude, is_active) = (
      select name, estates, latitude, longitude, is_active
      from jsonb_populate_record(a, private.as_columns(p_changes))
    )
    where id = p_id
    returning private.area_json(a)
  )
  select private.or_not_found((table updated), 'area');
$$;

create policy "Admins edit the settings" on public.settings
  for update to authenticated using ((select private.may('settings')));

create policy "Admins add sections" on public.site_content
  for insert to authenticated with check ((select private.may('website')));

create policy "Admins edit sections" on public.site_content
  for update to authenticated using ((select private.may('website')));

create or replace function public.save_content(
  p_section public.site_section, p_title text, p_description text, p_body text
) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  insert into public.site_content as c (section, title, description, body)
  values (p_section, p_title, p_description, p_body)
  on conflict (section) do update set title = p_title, description = p_description, body = p_body
  returning private.content_json(c);
$$;
