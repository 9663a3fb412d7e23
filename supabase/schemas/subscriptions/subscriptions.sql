create type public.subscription_status as enum ('pending', 'active', 'paused', 'cancelled');
create type public.subscription_source as enum ('signup', 'office', 'import');
create type public.leaving_reason as enum ('moved', 'not-needed', 'price', 'service', 'other-hauler', 'unpaid', 'other');

create table public.subscriptions (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  customer_id uuid not null references public.customers (id),
  first_name text not null check (char_length(first_name) between 1 and 100),
  last_name text not null check (char_length(last_name) <= 100),
  phone text check (char_length(phone) <= 40),
  address text not null check (char_length(address) between 1 and 300),
  area_id uuid references public.service_areas (id),
  start_date date not null,
  end_date date,
  status public.subscription_status not null default 'pending',
  had_service boolean not null default false,
  source public.subscription_source not null default 'signup',
  agree_to_terms boolean not null default false,
  accepted_terms jsonb,
  quote jsonb,
  stripe_session_id text unique,
  draft_id uuid,
  billed_through date not null,
  version int not null default 1,
  created_at timestamptz not null default private.now(),
  archived_at timestamptz,
  is_confirmed boolean not null default false,
  is_unpaid_checkout boolean not null default false,
  is_checkout_expired boolean not null default false,
  search_text text not null generated always as (
    private.fold(first_name || ' ' || last_name || ' ' || address)
      || ' ' || regexp_replace(coalesce(phone, ''), '\D', '', 'g')
  ) stored,
  leaving_reason public.leaving_reason
);

create index on public.subscriptions (customer_id);
create index on public.subscriptions (area_id);
create index on public.subscriptions (start_date, id);
create index on public.subscriptions (account_id);
create index subscriptions_pending on public.subscriptions (id) where status = 'pending' and archived_at is null;
create index on public.subscriptions (created_at desc, id) include (status) where archived_at is null;

alter table public.subscriptions enable row level security;

create policy "Subscriptions are seen by the office and by whoever pays" on public.subscriptions
  for select to authenticated
  using (
    (select private.may('read-books'))
    or id in (select private.own_billed_subscription_ids())
  );

-- A change can move money, so no caller's token writes here, not even an admin's.
revoke all on public.subscriptions from public, anon, authenticated;
grant select on public.subscriptions to authenticated;
grant select, insert, update on public.subscriptions to service_role;

comment on table public.subscriptions is
  'One service address, with the contact details given for it. Change its status in the admin area, which bills and mails.';
comment on column public.subscriptions.address is 'The parcel or street, as the customer wrote it.';
comment on column public.subscriptions.end_date is 'The last day of service, once notice is given.';
comment on column public.subscriptions.leaving_reason is 'Given, or not, with the notice or the cancellation.';
comment on column public.subscriptions.had_service is
  'It was active after its start date, as of its last change of status. Such a customer is not welcomed again.';
comment on column public.subscriptions.accepted_terms is 'The fees at signup, the version of the terms that was shown, and what its blanks were filled in with.';
comment on column public.subscriptions.quote is 'The price shown at signup.';
comment on column public.subscriptions.draft_id is 'Names the filling of the signup form, so that a second try replaces the first.';
comment on column public.subscriptions.billed_through is
  'No day up to this one will be billed any more: each was invoiced, or was free.';
comment on column public.subscriptions.version is
  'Rises with each edit of the contact details, so that two editors cannot overwrite each other.';
comment on column public.subscriptions.archived_at is
  'Set by deleting: gone from every list, with its money records kept.';
comment on column public.subscriptions.is_confirmed is
  'Anyone can sign up under any e-mail address. Its owner sees the signup only once it is paid, accepted by the office, or confirmed by mail.';

create trigger confirm before insert or update on public.subscriptions
  for each row when (not new.is_confirmed) execute function private.confirm_subscription();

create trigger open_account before insert on public.subscriptions
  for each row when (new.account_id is null) execute function private.open_account();

create trigger set_first_billed_day before insert on public.subscriptions
  for each row when (new.billed_through is null) execute function private.set_first_billed_day();

create trigger count_edit before update on public.subscriptions
  for each row
  when (
    (old.customer_id, old.first_name, old.last_name, old.phone, old.address, old.area_id)
    is distinct from
    (new.customer_id, new.first_name, new.last_name, new.phone, new.address, new.area_id)
  )
  execute function private.count_edit();

-- An import does for all rows at once what the triggers that ask for app.importing do for each.
create trigger record_history after insert or update or delete on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'version', 'search_text', 'is_unpaid_checkout', 'quote', 'accepted_terms', 'billed_through', 'draft_id',
    'had_service', 'is_confirmed'
  );

-- note_change would do nothing in an import either, but the condition saves queueing a call for each row.
create trigger note_change
  after insert or update of account_id, status, start_date, end_date, billed_through, archived_at on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('account_id');

create trigger add_service_addresses after insert on public.subscriptions
  referencing new table as added
  for each statement when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.add_service_addresses();

create trigger add_route_stops after insert on public.subscriptions
  referencing new table as added
  for each statement when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.add_route_stops();

create trigger replan after update on public.subscriptions
  for each row
  when (
    (old.status, old.area_id, old.start_date, old.end_date, old.archived_at)
    is distinct from (new.status, new.area_id, new.start_date, new.end_date, new.archived_at)
    and current_setting('app.importing', true) is distinct from 'on'
  )
  execute function private.replan_subscription();

create trigger book_first_pickup after insert on public.subscriptions
  for each row when (new.status = 'active' and new.start_date >= private.today())
  execute function private.book_first_pickup();

create trigger rebook_first_pickup after update on public.subscriptions
  for each row
  when (new.status = 'active' and (old.status <> 'active' or old.start_date <> new.start_date))
  execute function private.book_first_pickup();

create function private.set_first_billed_day() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.billed_through := case
    when new.source = 'signup' and new.status = 'pending' then new.start_date - 1
    else (date_trunc('month', private.today()::timestamp) + interval '1 month')::date - 1
  end;
  return new;
end
$$;

revoke all on function private.set_first_billed_day from public, anon, authenticated;
comment on function private.set_first_billed_day is
  'A signup is billed from its start date, and anyone else from the next 1st unless a day is given.';

create function private.subscription_ids_of(p_customer_id uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$
begin
  return array(
    select id from public.subscriptions where customer_id = p_customer_id
    union
    select s.id from public.contacts k join public.subscriptions s on s.account_id = k.account_id
    where k.customer_id = p_customer_id and s.id = coalesce(k.subscription_id, s.id)
  );
end
$$;

revoke all on function private.subscription_ids_of from public, anon, authenticated;
grant execute on function private.subscription_ids_of to service_role;
comment on function private.subscription_ids_of is
  'The properties that someone may see: as the person named on them, as a site contact, or as a billing contact of their account.';

create function private.own_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id = any (private.subscription_ids_of(private.customer_id())) and is_confirmed and archived_at is null;
end
$$;

revoke all on function private.own_subscription_ids from public, anon, authenticated;
grant execute on function private.own_subscription_ids to authenticated;
comment on function private.own_subscription_ids is
  'For the policies of tables that belong to a subscription.';
