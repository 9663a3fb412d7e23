-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

revoke all on function private.day_name(date) from authenticated;
revoke all on function private.dollars(bigint) from authenticated;

drop policy "Billed days are seen by whoever pays for the property" on public.billed_periods;

drop policy "Bookings are seen with their subscription" on public.bookings;

drop policy "Contacts are seen with their account, and by themselves" on public.contacts;

drop policy "A move is seen with the property that moves" on public.moves;

drop policy "A pickup is seen by its customer, its driver and the office" on public.pickups;

drop policy "The office reads all requests, and a customer their own" on public.requests;

drop policy "Items are seen with their subscription" on public.subscription_items;

drop policy "The office reads all subscriptions, and a customer their own" on public.subscriptions;

drop trigger never_twice on public.billed_periods;

drop function public.get_own_service_address(uuid);

drop function public.get_own_subscription(uuid);

drop function public.list_own_requests(uuid, integer, integer);

comment on function private.is_established(uuid) is 'Whether the address is a customer''s, be it a former or a coming owner''s, and not only typed into a signup that is still waiting or unpaid.';
comment on function private.mail_closure(text, public.closures, jsonb) is 'Takes the affected properties, as the schedule computed them.';

create function private.new_contact_id(p_account_id uuid, p_email text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.customer_for(p_email);
begin
  if v_id in (select id from private.people_of(p_account_id)) then
    perform private.refuse(409, 'already_contact', 'A contact of this account already has that address.', 'email');
  end if;
  return v_id;
end
$$;

revoke all on function private.new_contact_id from public, anon, authenticated;
grant execute on function private.new_contact_id to service_role;

create function private.set_contact_access(p_person public.contacts, p_is_billing boolean, p_subscription_ids uuid[])
returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := case when p_is_billing then '{null}' else p_subscription_ids end;
  v_first private.billing_contacts;
begin
  delete from public.contacts
  where account_id = p_person.account_id and customer_id = p_person.customer_id
    and array_position(v_ids, subscription_id) is null;

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select p_person.account_id, seen.id, p_person.customer_id, p_person.first_name, p_person.last_name, p_person.phone
  from unnest(v_ids) as seen (id)
  where not exists (select from public.subscriptions where id = seen.id and customer_id = p_person.customer_id)
  on conflict do nothing;

  select * into v_first from private.billing_contacts where account_id = p_person.account_id order by position limit 1;
  if not found then
    perform private.refuse(409, 'last_billing_contact', 'An account needs a billing contact. Add another one first.', 'role');
  end if;

  update public.subscriptions
  set (customer_id, first_name, last_name, phone) = (v_first.customer_id, v_first.first_name, v_first.last_name, v_first.phone)
  where account_id = p_person.account_id and customer_id = p_person.customer_id and not p_is_billing and id <> all (v_ids);
end
$$;

comment on function private.set_contact_access is
  'Leaves the person seeing the whole account, or just these properties. On any other that names them, the first billing contact takes their place.';
revoke all on function private.set_contact_access from public, anon, authenticated;
grant execute on function private.set_contact_access to service_role;

create function private.store_contact(p_account_id uuid, p_id uuid, p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_fields));
  v_is_billing boolean := p_fields ->> 'role' = 'billing';
  v_ids uuid[] := array(select jsonb_array_elements_text(p_fields -> 'subscriptionIds')::uuid where not v_is_billing);
begin
  if not v_is_billing and v_ids = '{}' then
    perform private.refuse(400, 'invalid_input', 'Choose the property that they see.', 'subscriptionIds');
  elsif not v_ids <@ array(select id from public.subscriptions where account_id = p_account_id and archived_at is null) then
    perform private.refuse(400, 'invalid_input', 'That property is not on this account.', 'subscriptionIds');
  end if;

  v_person.account_id := p_account_id;
  v_person.customer_id := p_id;
  perform private.set_contact_access(v_person, v_is_billing, v_ids);
  return private.contact_json(p_account_id, p_id);
end
$$;

revoke all on function private.store_contact from public, anon, authenticated;
grant execute on function private.store_contact to service_role;

create function public.add_contact(p_account_id uuid, p_fields jsonb, p_invite boolean default false) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_id uuid := private.new_contact_id(v_account_id, p_fields ->> 'email');
  v_contact jsonb := private.store_contact(v_account_id, v_id, p_fields);
begin
  perform public.invite_contact(v_account_id, v_id) where p_invite;
  return v_contact;
end
$$;

revoke all on function public.add_contact from public, anon, authenticated;
grant execute on function public.add_contact to service_role;

create function public.edit_contact(p_account_id uuid, p_id uuid, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_old jsonb := private.contact_json(v_account_id, p_id);
  v_new jsonb := v_old || p_changes;
  -- A customer is an address, so another address is another customer, and the old one loses this account.
  v_id uuid := case when v_new -> 'email' = v_old -> 'email' then p_id else private.new_contact_id(v_account_id, v_new ->> 'email') end;
  -- Only what was changed, since each of a manager's properties may have a phone of its own.
  v_columns jsonb := jsonb_build_object('customer_id', v_id) || private.as_columns((
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_changes) where value <> v_old -> key
  ));
begin
  update public.contacts as k
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(k, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.subscriptions as s
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(s, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.accounts set name = btrim(concat_ws(' ', v_new ->> 'firstName', v_new ->> 'lastName'))
  where id = v_account_id and name = btrim(concat_ws(' ', v_old ->> 'firstName', v_old ->> 'lastName'));

  return private.store_contact(v_account_id, v_id, v_new);
end
$$;

revoke all on function public.edit_contact from public, anon, authenticated;
grant execute on function public.edit_contact to service_role;

create function public.remove_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts;
begin
  v_person.account_id := (private.lock_account(p_account_id)).id;
  v_person.customer_id := p_id;
  perform private.contact_json(v_person.account_id, p_id);
  perform private.set_contact_access(v_person, false, '{}');
end
$$;

revoke all on function public.remove_contact from public, anon, authenticated;
grant execute on function public.remove_contact to service_role;

create function public.invite_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_contact jsonb := private.contact_json(v_account.id, p_id);
  v_email text := v_contact ->> 'email';
  v_ids uuid[] := array(select jsonb_array_elements_text(v_contact -> 'subscriptionIds')::uuid);
begin
  if v_email is null then
    perform private.refuse(409, 'no_email', 'An invitation needs an email address.', 'email');
  end if;

  perform private.start_mailing(array[v_email]);
  perform private.queue_mail(
    'contact-invitation', concat_ws(' ', v_account.id, p_id, v_contact ->> 'role', private.today()), v_email,
    coalesce(v_ids[1], private.some_subscription_id(v_account.id)),
    jsonb_build_object(
      'firstName', v_contact -> 'firstName', 'role', v_contact -> 'role', 'accountName', v_account.name,
      'addresses', array(select address from public.subscriptions where id = any (v_ids) order by address)
    )
  );
end
$$;

comment on function public.invite_contact is 'Mails them once a day at most.';
revoke all on function public.invite_contact from public, anon, authenticated;
grant execute on function public.invite_contact to service_role;

create function private.people_of(p_account_id uuid) returns table (id uuid, details jsonb, place bigint)
language sql stable set search_path = ''
as $$
  with properties as (select * from public.subscriptions where account_id = p_account_id and archived_at is null),
  parts as (
    select customer_id, first_name, last_name, phone, subscription_id, position from public.contacts
    where account_id = p_account_id and (subscription_id is null or subscription_id in (select id from properties))
    union all
    select customer_id, first_name, last_name, phone, id, null from properties
  ),
  people as (
    select distinct on (customer_id) *, subscription_id is null as is_billing from parts
    order by customer_id, subscription_id is not null, position, subscription_id
  )
  select
    c.id,
    jsonb_build_object(
      'id', c.id,
      'role', case when is_billing then 'billing' else 'site' end,
      'firstName', first_name,
      'lastName', last_name,
      'email', c.email,
      'phone', phone,
      'subscriptionIds', array(select distinct subscription_id from parts where customer_id = c.id and not is_billing order by 1),
      'namedOn', array(select address from properties where customer_id = c.id order by address),
      'hasSignedIn', c.user_id is not null
    ),
    row_number() over (order by not is_billing, case when is_billing then position end, first_name, last_name, c.id)
  from people join public.customers c on c.id = people.customer_id
$$;

comment on function private.people_of is
  'An account''s contacts as the API gives them: each person once, with those who are only named on a property.';
revoke all on function private.people_of from public, anon, authenticated;
grant execute on function private.people_of to authenticated, service_role;

create function public.list_contacts(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
begin
  return (select coalesce(jsonb_agg(details order by place), '[]') from private.people_of(v_id));
end
$$;

revoke all on function public.list_contacts from public, anon, authenticated;
grant execute on function public.list_contacts to authenticated;

create function private.contact_json(p_account_id uuid, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select details from private.people_of(p_account_id) where id = p_id), 'contact') $$;

revoke all on function private.contact_json from public, anon, authenticated;
grant execute on function private.contact_json to service_role;

create policy "Contacts are seen with their account" on public.contacts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

-- The first contact comes with the subscription, whose own entry names them.
create trigger record_addition after insert on public.contacts
  for each row when (pg_trigger_depth() = 0) execute function private.record_history('position');

create function private.renew_pay_token() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.present_account_id(old.account_id);
begin
  update public.accounts set pay_token = default
  where id = any (private.with_merged(v_account_id))
    and exists (select from public.customers where id = old.customer_id and email is not null)
    and not exists (
      select from private.billing_contacts
      where account_id = any (private.with_merged(v_account_id)) and customer_id = old.customer_id
    );
  return null;
end
$$;

revoke all on function private.renew_pay_token from public, anon, authenticated;
comment on function private.renew_pay_token is
  'A mailed link to pay shows the balance, so it ends when one of those who were mailed it is no longer a billing contact.';

create function private.own_billed_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id in (select private.own_subscription_ids()) and account_id in (select private.own_account_ids());
end
$$;

comment on function private.own_billed_subscription_ids is
  'For the policies of a subscription''s tables that hold a price. A site contact reads those only through functions that leave it out.';
revoke all on function private.own_billed_subscription_ids from public, anon, authenticated;
grant execute on function private.own_billed_subscription_ids to authenticated;

create or replace function private.own_account_id(p_account_id uuid, p_subscription_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_customer_id uuid := private.require_customer();
  v_own uuid[] := array(select private.own_account_ids());
  v_id uuid;
begin
  if p_account_id is not null then
    v_id := private.present_account_id(p_account_id);
    perform private.or_not_found(to_jsonb(v_id), 'account');
  elsif p_subscription_id is not null then
    v_id := (select account_id from public.subscriptions where id = (select private.own_subscription_id(p_subscription_id)));
  else
    v_id := coalesce(
      (
        select s.account_id
        from unnest(private.portal_subscription_ids()) with ordinality as own (id, place)
        join public.subscriptions s using (id)
        where s.account_id = any (v_own) order by place limit 1
      ),
      (select id from public.accounts where id = any (v_own) and merged_into is null order by private.is_in_use(id) desc, number limit 1)
    );
  end if;

  if (v_id = any (v_own)) is not true then
    perform private.refuse(403, 'site_contact', 'Billing is shown only to the account''s billing contacts.');
  end if;
  return v_id;
end
$$;

create table private.former_owners (
  id bigint generated always as identity primary key,
  subscription_id uuid not null references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  moved_at timestamptz not null default private.now(),
  signup jsonb not null
);

create index on private.former_owners (subscription_id);
create index on private.former_owners (account_id);

alter table private.former_owners enable row level security;

create policy "Only the secret key moves a property" on private.former_owners to service_role using (true);

revoke all on private.former_owners from public, anon, authenticated;
grant select, insert on private.former_owners to service_role;

comment on table private.former_owners is 'Whose each property was until it moved. What happened there before stays theirs.';
comment on column private.former_owners.signup is
  'Their quote, accepted terms and checkout, taken off the subscription, which the new owner reads.';

create function private.close_former_owners_requests() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.requests set status = 'closed', reply = 'The property went to a new owner.'
  where subscription_id = new.subscription_id and status in ('open', 'offered');
  return null;
end
$$;

comment on function private.close_former_owners_requests is
  'Booking one later would charge the new owner. A pickup that is already booked is still made.';
revoke all on function private.close_former_owners_requests from public, anon, authenticated;

create function private.former_owner_at(p_subscription_id uuid, p_at timestamptz) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select nullif(private.present_account_id(f.account_id), s.account_id)
    from private.former_owners f join public.subscriptions s on s.id = f.subscription_id
    where f.subscription_id = p_subscription_id and f.moved_at >= p_at
    order by f.id limit 1
  );
end
$$;

comment on function private.former_owner_at is 'The account that had the property then. Null if that is the one which has it now.';
revoke all on function private.former_owner_at from public, anon, authenticated;

create function private.was_someone_elses(p_subscription_id uuid, p_at timestamptz) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.former_owner_at(p_subscription_id, p_at);
begin
  return v_account_id is not null and v_account_id not in (select private.own_account_ids());
end
$$;

comment on function private.was_someone_elses is 'For policies: the property then belonged to an account that is not the caller''s.';
revoke all on function private.was_someone_elses from public, anon, authenticated;
grant execute on function private.was_someone_elses to authenticated;

create function private.former_owners_request_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.requests
    where subscription_id in (select private.own_subscription_ids()) and private.was_someone_elses(subscription_id, created_at);
end
$$;

comment on function private.former_owners_request_ids is 'Requests at the caller''s properties that are not theirs to see.';
revoke all on function private.former_owners_request_ids from public, anon, authenticated;
grant execute on function private.former_owners_request_ids to authenticated;

create function private.mailboxes(p_ids uuid[])
returns table (subscription_id uuid, customer_id uuid, email text, first_name text, is_billing boolean)
language sql stable set search_path = ''
as $$
  select distinct on (s.id, c.id) s.id, c.id, c.email, person.first_name, person.is_billing
  from public.subscriptions s
  cross join lateral (
    select k.customer_id, k.first_name, k.subscription_id is null as is_billing from public.contacts k
    where k.account_id = s.account_id and s.id = coalesce(k.subscription_id, s.id)
    union all
    select s.customer_id, s.first_name, false
  ) as person
  join public.customers c on c.id = person.customer_id
  where s.id = any (p_ids) and s.archived_at is null and c.email is not null
    and not exists (select from private.uninvited u where u.id = s.id and u.email = c.email)
  order by s.id, c.id, person.is_billing desc
$$;

comment on function private.mailboxes is 'Who is mailed about the pickups at each of these properties: everyone who sees it.';
revoke all on function private.mailboxes from public, anon, authenticated;
grant execute on function private.mailboxes to authenticated, service_role;

create function private.per_mailbox(p_properties jsonb)
returns table (customer_id uuid, email text, first_name text, subscription_id uuid, properties jsonb)
language sql stable set search_path = ''
as $$
  with listed as (
    select (property ->> 'subscriptionId')::uuid as id, property, place
    from jsonb_array_elements(p_properties) with ordinality as given (property, place)
  )
  select
    m.customer_id, m.email, (array_agg(m.first_name order by place))[1], (array_agg(id order by place))[1],
    jsonb_agg(case when m.is_billing then property else jsonb_set(property, '{creditCents}', '0', false) end order by place)
  from private.mailboxes(array(select id from listed)) m join listed on id = m.subscription_id
  group by m.customer_id, m.email
$$;

comment on function private.per_mailbox is
  'Shares out news of properties, so that a manager gets one mail and not thirty. A site contact is told of no credit.';
revoke all on function private.per_mailbox from public, anon, authenticated;
grant execute on function private.per_mailbox to service_role;

create policy "A move is seen by both accounts" on public.moves
  for select to authenticated
  using (
    (select private.may('read-books'))
    or subscription_id in (select private.own_billed_subscription_ids())
    or account_id in (select private.own_account_ids())
  );

create or replace function private.carry_out_move(p_move public.moves) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := (select s from public.subscriptions s where id = p_move.subscription_id);
  v_cause text := gen_random_uuid();
begin
  perform private.mail_customer('property-moved', v_cause || ' from', v_old.id, '{"isNewOwner": false}');
  delete from public.moves where subscription_id = v_old.id;
  delete from public.contacts where subscription_id = v_old.id;
  insert into private.former_owners (subscription_id, account_id, signup)
  values (v_old.id, v_old.account_id, jsonb_build_object(
    'quote', v_old.quote, 'acceptedTerms', v_old.accepted_terms, 'stripeSessionId', v_old.stripe_session_id
  ));

  update public.subscriptions
  set
    account_id = p_move.account_id,
    (quote, accepted_terms, stripe_session_id) = (null, null, null),
    (customer_id, first_name, last_name, phone) = (
      select customer_id, first_name, last_name, phone from private.billing_contacts
      where account_id = p_move.account_id order by position limit 1
    )
  where id = v_old.id;
  perform private.mail_customer('property-moved', v_cause || ' to', v_old.id, '{"isNewOwner": true}');
end
$$;

-- Not by the invoice alone: a new owner's next bill depends on the last days that the former one was billed.
create policy "Billed days are seen by whoever pays for the property" on public.billed_periods
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (select true from public.invoices i where i.id = invoice_id)
    or (select ends_on >= least(s.billed_through, private.today()) from public.subscriptions s where s.id = subscription_id)
  );

create trigger never_twice before insert or update on public.billed_periods
  for each row execute function private.refuse_billing_twice();

create or replace function private.refuse_billing_twice() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from public.billed_periods
    where subscription_id = new.subscription_id and id <> new.id and starts_on <= new.ends_on and ends_on >= new.starts_on
  ) then
    raise exclusion_violation using message = 'Those days are already billed.';
  end if;
  return new;
end
$$;

create function private.require_merge() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if new.account_id <> private.present_account_id(old.account_id) then
    raise check_violation using message = 'An entry goes to another account only when its own has joined that one.';
  end if;
  return new;
end
$$;

revoke all on function private.require_merge from public, anon, authenticated;

create or replace function private.mail_closure(p_kind text, p_closure public.closures, p_mails jsonb)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_notice jsonb := private.closure_notice(p_closure);
begin
  perform private.require_permission('dispatch');
  perform private.queue_mail(
    p_kind, p_closure.id || ' ' || customer_id, email, subscription_id,
    jsonb_build_object('closure', v_notice, 'firstName', first_name, 'properties', properties)
  )
  from private.per_mailbox(p_mails);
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
  return private.schedule_facts(v_ids, v_today, v_today) || private.contacts(v_ids) || jsonb_build_object('mailboxes', (
    select coalesce(jsonb_agg(jsonb_build_object('subscriptionId', subscription_id, 'customerId', customer_id)), '[]')
    from private.mailboxes(v_ids)
  ));
end
$$;

create or replace function public.announce_misses(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_count int;
begin
  with due as (
    update public.pickups set announce_at = null
    where (subscription_id, date) in (
      select subscription_id, date from public.pickups
      where announce_at <= (select private.now()) limit p_limit for update skip locked
    )
    returning subscription_id, date, reason
  )
  -- Without the driver's note, which may well quote a gate code.
  select count(private.queue_mail(
    'pickup-missed', concat_ws(' ', s.id, due.date, m.customer_id), m.email, s.id,
    jsonb_build_object(
      'subscriptionId', s.id, 'firstName', m.first_name, 'address', s.address,
      'date', due.date, 'reason', due.reason
    )
  )) into v_count
  from due
  join public.subscriptions s on s.id = due.subscription_id
  cross join private.mailboxes(array[s.id]) m;
  return to_jsonb(v_count);
end
$$;

create policy "Bookings are seen with their subscription" on public.bookings
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (subscription_id in (select private.own_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

create policy "A pickup is seen by its customer, its driver and the office" on public.pickups
  for select to authenticated
  using (
    (select private.may('read-service'))
    or driver_id = (select private.driver_id())
    or (
      subscription_id in (select private.own_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date + 1))
    )
  );

create or replace function private.contacts(p_ids uuid[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('contacts', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'hasEmail', c.email is not null and not exists (select from private.uninvited where id = s.id),
      'name', trim(s.first_name || ' ' || s.last_name),
      'address', s.address,
      'phone', s.phone
    )), '[]'))
    from public.subscriptions s join public.customers c on c.id = s.customer_id
    where s.id = any (p_ids)
  );
end
$$;

create or replace function public.get_feed_facts(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.schedule_facts(own.ids, since, null) || private.contacts(own.ids)
        || jsonb_build_object('from', since, 'businessName', (select business_name from public.settings))
      from public.reminder_settings r,
        cast(private.today() - 28 as date) as since,
        lateral (
          select coalesce(array_agg(id), '{}') as ids from public.subscriptions
          where id = any (private.subscription_ids_of(r.customer_id)) and is_confirmed and archived_at is null
        ) as own
      where r.calendar_token = p_token
    ),
    'calendar'
  )
$$;

create or replace function public.get_reminder_facts(p_limit int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- From 5 PM the evening before. A job that was down catches up until the truck leaves at 6 AM.
  v_date date := private.island_date(private.now() + interval '7 hours');
  v_customer_ids uuid[] := array(
    select customer_id from public.reminder_settings
    where by_email and reminded_for < v_date
      and v_date > private.island_date(private.now() - interval '6 hours')
    limit p_limit
  );
  v_ids uuid[];
begin
  if v_customer_ids = '{}' then
    return null;
  end if;
  v_ids := array(
    select id from public.subscriptions
    where id in (select unnest(private.subscription_ids_of(unnest(v_customer_ids))))
      and status = 'active' and archived_at is null
    order by created_at, id
  );
  return private.schedule_facts(v_ids, v_date, v_date) || private.contacts(v_ids)
    || jsonb_build_object('date', v_date, 'customerIds', v_customer_ids);
end
$$;

create or replace function public.queue_reminders(p_date date, p_customer_ids uuid[], p_mails jsonb) returns void
language sql set search_path = ''
as $$
  select private.queue_mail(
    'pickup-reminder', m.customer_id || ' ' || p_date, m.email, m.subscription_id,
    jsonb_build_object(
      'date', p_date, 'firstName', m.first_name, 'token', r.unsubscribe_token, 'properties', properties
    ),
    (p_date + time '12:00') at time zone 'America/St_Thomas'
  )
  from private.per_mailbox(p_mails) m join public.reminder_settings r using (customer_id)
  where r.by_email and customer_id in (select unnest(p_customer_ids));

  update public.reminder_settings set reminded_for = p_date where customer_id = any (p_customer_ids);
$$;

create or replace function private.accept_offer(p_id uuid, p_pickup_date date, p_price_cents int) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if v_request.status not in ('offered', 'booked') then
    perform private.refuse(409, 'no_offer', 'There is no offer to accept on this request.');
  elsif (v_request.pickup_date, v_request.price_cents) is distinct from (p_pickup_date, p_price_cents) then
    perform private.refuse(409, 'offer_changed', 'The day or the price has changed. Please look at it again.');
  elsif v_request.status = 'offered' and private.offer_has_lapsed(p_pickup_date) then
    perform private.refuse(409, 'offer_lapsed', 'That offer has run out. We will send you another day.');
  elsif v_request.status = 'offered' then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, v_request.reply);
    perform private.mail_request('request-settled', p_id);
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

create or replace function private.withdraw_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if (select for_customer -> 'canWithdraw' from private.request_json where id = p_id)::boolean then
    perform private.end_request(
      v_request,
      case v_request.status when 'offered' then 'declined' else 'withdrawn' end::public.request_status,
      v_request.reply
    );
    if v_request.status <> 'open' then
      perform private.mail_request('request-settled', p_id);
    end if;
  elsif v_request.status in ('booked', 'done') then
    perform private.refuse(409, 'too_late', 'It is too late to cancel this pickup here. Please call us.');
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

create function private.request_readers(p_kind text, p_request public.requests)
returns table (email text, subscription_id uuid, hides_price boolean)
language plpgsql stable set search_path = ''
as $$
declare
  v_former_id uuid := private.former_owner_at(p_request.subscription_id, p_request.created_at);
  v_has_price boolean := coalesce(p_request.price_cents, 0) > 0;
begin
  if p_kind in ('new-request', 'request-settled') then
    return query select s.email, null::uuid, false from public.settings s;
  elsif p_request.subscription_id is null then
    return query select p_request.inquirer_email, null::uuid, false;
  elsif v_former_id is not null then
    return query select k.email, p_request.subscription_id, false from private.billing_contacts k where account_id = v_former_id;
  else
    return query
      select m.email, m.subscription_id, v_has_price and not is_billing from private.mailboxes(array[p_request.subscription_id]) m
      where is_billing or p_kind <> 'request-offered';
  end if;
end
$$;

comment on function private.request_readers is 'Who gets that kind of mail about a request. An offer goes only to those who can accept it.';
revoke all on function private.request_readers from public, anon, authenticated;

create function private.hides_price(p_subscription_id uuid, p_price_cents int) returns boolean
language sql stable set search_path = ''
return coalesce(p_price_cents, 0) > 0 and p_subscription_id not in (select private.own_billed_subscription_ids());

revoke all on function private.hides_price from public, anon, authenticated;

create function private.without_price(p_request jsonb) returns jsonb
language sql immutable set search_path = ''
return p_request || '{"priceCents": null, "reply": null, "canWithdraw": false, "hidesPrice": true}';

comment on function private.without_price is 'A priced request as a site contact is shown it. The reply may well name the price.';
revoke all on function private.without_price from public, anon, authenticated;

create function private.list_own_requests(p_subscription_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return (
    with ordered as (
      select for_customer, (for_customer ->> 'priceCents')::int as price_cents, row_number() over (
        order by status <> 'offered', queue = 'finished', created_at desc, id
      ) as place
      from private.request_json where subscription_id = v_id and not private.was_someone_elses(v_id, created_at)
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        case when private.hides_price(v_id, price_cents) then private.without_price(for_customer) else for_customer end
        order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function private.list_own_requests from public, anon, authenticated;
grant execute on function private.list_own_requests to authenticated;

create function public.list_own_requests(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.list_own_requests(p_subscription_id, p_limit, p_offset) $$;

revoke all on function public.list_own_requests from public, anon, authenticated;
grant execute on function public.list_own_requests to authenticated;

create policy "Requests are seen by the office and by whoever pays" on public.requests
  for select to authenticated
  using (
    (select private.may('requests'))
    or (subscription_id in (select private.own_billed_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

create or replace function private.lock_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  select r.* into v_request
  from public.requests r left join public.subscriptions s on s.id = r.subscription_id
  where r.id = p_id and s.archived_at is null
    and (
      private.may('requests')
      or (s.id in (select private.own_subscription_ids()) and not private.was_someone_elses(s.id, r.created_at))
    )
  for no key update of r;
  if not found then
    perform private.refuse(404, 'not_found', 'That request was not found.');
  end if;
  return v_request;
end
$$;

create function private.lock_own_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_customer();
  v_request := private.lock_request(p_id);
  if private.hides_price(v_request.subscription_id, v_request.price_cents) then
    perform private.refuse(403, 'site_contact', 'Only a billing contact can accept or cancel a pickup that has a price.');
  end if;
  return v_request;
end
$$;

revoke all on function private.lock_own_request from public, anon, authenticated;

create function private.get_own_customer() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.require_customer();
  v_ids uuid[] := private.portal_subscription_ids();
begin
  return private.or_not_found(
    (
      select jsonb_build_object('id', c.id, 'email', c.email, 'firstName', first_name, 'lastName', last_name)
      from public.customers c, (
        select first_name, last_name, array_position(v_ids, id) as place, null::bigint as position from public.subscriptions
        where id = any (v_ids) and customer_id = v_id
        union all
        -- Not a name that a stranger typed into a signup under this address.
        select first_name, last_name, null, position from public.contacts
        where customer_id = v_id and (subscription_id = any (v_ids) or account_id in (select private.own_account_ids()))
      ) as names
      where c.id = v_id
      order by place, position limit 1
    ),
    'subscription'
  );
end
$$;

revoke all on function private.get_own_customer from public, anon, authenticated;
grant execute on function private.get_own_customer to authenticated;

create or replace function public.get_own_customer() returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_customer() $$;

create or replace function private.is_established(p_customer_id uuid) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.subscriptions
    where id = any (private.subscription_ids_of(p_customer_id)) and is_confirmed and archived_at is null
      and (status in ('active', 'paused') or not is_unpaid_checkout)
  ) or exists (
    select from private.billing_contacts k
    where customer_id = p_customer_id and private.is_in_use(account_id) and (
      exists (select from public.moves where account_id = k.account_id)
      or exists (select from private.former_owners where account_id = any (private.with_merged(k.account_id)))
    )
  )
$$;

create function private.start_mailing(p_emails text[]) returns void
language sql set search_path = ''
as $$
  insert into public.invitations (subscription_id)
  select id from private.uninvited where email in (select unnest(p_emails))
  on conflict do nothing;

  update public.accounts set knows_our_bills = true
  where not knows_our_bills and id in (select account_id from private.billing_contacts where email in (select unnest(p_emails)));
$$;

revoke all on function private.start_mailing from public, anon, authenticated;
grant execute on function private.start_mailing to service_role;

create or replace function public.invite_customers(p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_emails text[];
begin
  if p_subscription_id is null then
    v_emails := array(select distinct email from private.uninvited where is_live);
  else
    v_emails := array[private.or_not_found(
      (select for_office from private.subscription_json where id = p_subscription_id), 'subscription'
    ) ->> 'email'];
    if v_emails[1] is null then
      perform private.refuse(409, 'no_email', 'This customer has no email address.', 'subscriptionId');
    end if;
  end if;

  perform private.start_mailing(v_emails);

  -- One mail a person, however many addresses they have, and at most one a day.
  perform private.queue_mail(
    'portal-invitation', email || ' ' || private.today(), email, id,
    jsonb_build_object('firstName', first_name)
  )
  from (
    select distinct on (c.email) c.email, s.id, s.first_name
    from public.subscriptions s join public.customers c on c.id = s.customer_id
    where c.email in (select unnest(v_emails)) and s.archived_at is null and not s.is_unpaid_checkout
    order by c.email, s.id is distinct from p_subscription_id, s.created_at
  ) as invited;

  return jsonb_build_object('invited', cardinality(v_emails));
end
$$;

create or replace function private.portal_subscription_ids() returns uuid[]
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_customer();
  return (
    select coalesce(
      array_agg(id order by status = 'cancelled', status = 'pending', created_at, start_date, id)
        filter (where not is_unpaid_checkout),
      (array_agg(id order by created_at desc, id))[1:1],
      '{}'
    )
    from public.subscriptions where id in (select private.own_subscription_ids())
  );
end
$$;

create function private.own_subscriptions_json(p_ids uuid[]) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      (select for_customer from private.subscription_json j where j.id = own.id) || case
        when own.id in (select private.own_billed_subscription_ids()) then '{"isBillingContact": true}'
        else '{
          "isBillingContact": false, "monthlyPriceCents": 0, "paymentStatus": "pending", "isPastGrace": false, "billingMethod": "invoice"
        }'
      end::jsonb
      order by place
    ), '[]')
    from unnest(p_ids) with ordinality as own (id, place)
    where own.id in (select private.own_subscription_ids())
  );
end
$$;

comment on function private.own_subscriptions_json is 'To a site contact the fields about money are always the same, and so say nothing.';
revoke all on function private.own_subscriptions_json from public, anon, authenticated;
grant execute on function private.own_subscriptions_json to authenticated;

create function public.get_own_subscription(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(array[private.own_subscription_id(p_id)]) -> 0 $$;

revoke all on function public.get_own_subscription from public, anon, authenticated;
grant execute on function public.get_own_subscription to authenticated;

create or replace function public.list_own_subscriptions() returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(private.portal_subscription_ids()) $$;

create function private.get_own_service_address(p_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_id);
begin
  return (select json from private.service_address_json where id = v_id);
end
$$;

revoke all on function private.get_own_service_address from public, anon, authenticated;
grant execute on function private.get_own_service_address to authenticated;

create function public.get_own_service_address(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_service_address(p_id) $$;

revoke all on function public.get_own_service_address from public, anon, authenticated;
grant execute on function public.get_own_service_address to authenticated;

create policy "Items are seen by whoever pays for them" on public.subscription_items
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(ends_on + 1))
    )
  );

create policy "Subscriptions are seen by the office and by whoever pays" on public.subscriptions
  for select to authenticated
  using (
    (select private.may('read-books'))
    or id in (select private.own_billed_subscription_ids())
  );

create trigger renew_pay_token after update of customer_id or delete on public.contacts
  for each row when (old.subscription_id is null) execute function private.renew_pay_token();

create trigger close_requests after insert on private.former_owners
  for each row execute function private.close_former_owners_requests();

create trigger only_by_merging before update of account_id on public.entry_balances
  for each row when (old.account_id <> new.account_id) execute function private.require_merge();

create or replace function private.mail_request(p_kind text, p_id uuid, p_more jsonb default '{}') returns void
language sql set search_path = ''
as $$
  select private.queue_mail(
    p_kind, concat_ws(' ', r.id, r.version, reader.email), reader.email, reader.subscription_id,
    case when reader.hides_price then private.without_price(payload) else payload end
  )
  from public.requests r
  join private.request_json j using (id)
  left join public.service_addresses a on a.subscription_id = r.subscription_id
  cross join lateral (
    select for_office || p_more || jsonb_build_object(
      'details', case when r.subscription_id is null then r.details end,
      'reply', replace(r.reply, case when char_length(a.gate_code) > 2 then a.gate_code else '' end, '(gate code)')
    ) as payload
  ) as mail
  cross join private.request_readers(p_kind, r) as reader
  where r.id = p_id
$$;
