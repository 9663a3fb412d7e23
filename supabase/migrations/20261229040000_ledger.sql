-- Accounts and one ledger take the place of money that hung on single invoices, in three parts:
-- the old records are set aside, the new schema is made, and the records are posted to it.

create schema released;

create table released.subscriptions as
select
  s.id, s.billing_method, s.payment_status::text, s.stripe_customer_id, s.stripe_subscription_id, s.card,
  t.card_session_id, t.had_service,
  least(fees.fee_basis_points, (s.accepted_terms ->> 'feeBasisPoints')::int) as fee_basis_points,
  least(fees.fee_fixed_cents, (s.accepted_terms ->> 'feeFixedCents')::int) as fee_fixed_cents,
  least(fees.late_fee_cents, (s.accepted_terms ->> 'lateFeeCents')::int) as late_fee_cents
from public.subscriptions s
join private.billing_turns t on t.subscription_id = s.id
cross join public.settings fees;

create table released.invoices as table public.invoices;
create table released.invoice_lines as table public.invoice_lines;
create table released.payments as table public.payments;
create table released.disagreements as table public.disagreements;

drop table public.payments, public.invoice_lines, public.invoices, public.disagreements, private.billing_turns cascade;
drop view private.subscription_json, private.export_subscriptions;

-- Each subscription gets an account of its own, under the same id.
alter table public.subscriptions rename column passed_through to billed_through;
alter table public.subscriptions alter column is_unpaid_checkout drop expression;
alter table public.subscriptions
  add column account_id uuid generated always as (id) stored,
  drop column billing_method,
  drop column payment_status,
  drop column stripe_customer_id,
  drop column stripe_subscription_id,
  drop column card;
alter table public.subscriptions alter column account_id drop expression;

alter table public.charges add column account_id uuid generated always as (subscription_id) stored;
alter table public.charges alter column account_id drop expression;

-- The new schema, as in supabase/schemas.

-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create type public.attempt_purpose as enum ('automatic', 'pay-now', 'signup', 'save-card');

create type public.attempt_status as enum ('open', 'succeeded', 'declined', 'closed');

create type public.entry_kind as enum ('invoice', 'payment', 'credit', 'reversal');

create type public.entry_reason as enum (
  'goodwill', 'waiver', 'void', 'write-off', 'free-month', 'slip', 'bounced', 'refund', 'dispute', 'returned',
  'opening'
);

create type public.lateness as enum ('waiting', 'in-time', 'late', 'spared');

create type public.permission as enum (
  'read-books', 'read-service', 'export', 'customers', 'payments', 'dispatch', 'drive', 'requests', 'messages',
  'close-month', 'refunds', 'write-offs', 'prices', 'import', 'website', 'settings', 'staff'
);

drop policy "Bookings are seen with their subscription" on public.bookings;

drop policy "Charges are seen with their subscription" on public.charges;

drop policy "Admins close days that have not passed" on public.closures;

drop policy "Admins read the closures" on public.closures;

drop policy "Admins undo a closure from now on" on public.closures;

drop policy "Admins read all customers, and a customer their own row" on public.customers;

drop policy "Admins read the history" on public.history;

drop policy "Holds are seen with their subscription" on public.holds;

drop policy "Admins see who was invited" on public.invitations;

drop policy "Admins see whether jobs run" on public.job_runs;

drop policy "Admins read the delivery log" on public.mail_outbox;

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

drop policy "Items are seen with their subscription" on public.subscription_items;

drop policy "Admins read all subscriptions, and a customer their own" on public.subscriptions;

drop policy "Admins read the taps" on public.taps;

drop trigger record_history on public.charges;

drop trigger request_turn on public.charges;

drop trigger request_turn on public.holds;

drop trigger open_billing on public.subscriptions;

drop trigger record_history on public.subscriptions;

drop function private.add_charge(uuid, integer, text, text, public.line_kind);

drop function private.change_plans(uuid, uuid[], date, jsonb);

drop function private.change_subscription(uuid, jsonb);

drop function private.charge_late_fees(uuid);

drop function private.invoice_page(uuid, public.invoice_status, integer, integer);

drop function private.is_admin();

drop function private.issue_invoice(uuid, jsonb);

drop function private.keep_turn(uuid, uuid);

drop function private.mail_invoice(text, text, uuid, jsonb);

drop function private.move_invoices_to_paper(uuid);

drop function private.open_billing();

drop function private.refresh_invoice(uuid);

drop function private.refresh_payment_status(uuid);

drop function private.request_turn(uuid);

drop function private.request_turn_for_row();

drop function private.require_admin();

drop function private.restart_billing(uuid);

drop function private.set_lines(uuid, jsonb);

drop function private.store_stripe_invoice(uuid, jsonb);

drop function private.turn_json(uuid);

drop function private.waive_charge(uuid);

drop function public.add_charge(uuid, integer, text, uuid);

drop function public.check_payment(uuid, jsonb);

drop function public.deduct_credit(uuid, public.line_kind, text);

drop function public.dismiss_disagreement(uuid);

drop function public.end_turn(uuid, uuid, timestamp with time zone);

drop function public.fail_turn(uuid, uuid, text, boolean);

drop function public.find_owner(text, uuid);

drop function public.find_stripe_owner(text, text, uuid);

drop function public.get_account(uuid);

drop function public.get_own_account(uuid);

drop function public.get_own_service_address(uuid);

drop function public.get_own_subscription(uuid);

drop function public.list_due_turns(text, integer);

drop function public.list_invoices(uuid, public.invoice_status, integer, integer);

drop function public.list_overdue(integer, integer);

drop function public.list_own_invoices(uuid, integer, integer);

drop function public.list_own_requests(uuid, integer, integer);

drop function public.record_payment(uuid, jsonb);

drop function public.remove_payment(uuid);

drop function public.settle_charge(uuid);

drop function public.start_signup(jsonb, jsonb);

drop function public.take_turn(uuid, uuid);

drop function public.void_invoice(uuid);

drop function public.waive_charge(uuid);

drop function public.write_billing(uuid, uuid, jsonb);

drop type public.payment_status;

alter table public.history
  add column account_id uuid;

alter table public.subscriptions
  add column had_service boolean not null default false;

alter table public.subscriptions
  add column draft_id uuid;

alter table public.subscriptions
  add column is_checkout_expired boolean not null default false;

alter table public.charges
  alter column account_id set not null;

alter table public.subscriptions
  alter column account_id set not null;

alter table public.subscriptions
  alter column is_unpaid_checkout set default false;

alter type public.staff_role add value 'clerk' after 'driver';

alter type public.staff_role add value 'bookkeeper' after 'clerk';

create index charges_account_id_idx on public.charges using btree (account_id);
create index history_account_id_id_idx on public.history using btree (account_id, id)
  where (account_id is not null);
create index subscriptions_account_id_idx on public.subscriptions using btree (account_id);
create index subscriptions_pending on public.subscriptions using btree (id)
  where ((status = 'pending'::public.subscription_status) and (archived_at is null));

comment on column public.charges.account_id is 'Whose it is. It stays there when the property moves.';
comment on column public.charges.written_off_cents is 'The part that is not to be billed.';
comment on column public.history.account_id is 'Set for what concerns a whole account, and no one subscription.';
comment on column public.subscriptions.draft_id is 'Names the filling of the signup form, so that a second try replaces the first.';
comment on column public.subscriptions.had_service is 'It was active after its start date, as of its last change of status. Such a customer is not welcomed again.';
comment on function private.is_established(uuid) is 'Whether the address is a customer''s, be it a former or a coming owner''s, and not only typed into a signup that is still waiting or unpaid.';
comment on function private.mail_closure(text, public.closures, jsonb) is 'Takes the affected properties, as the schedule computed them.';
comment on function private.mail_customer(text, text, uuid, jsonb) is 'Tells an account about one of its properties.';
comment on function private.now() is 'The one clock of the business, so that rows, quotes and jobs never disagree. Sessions and rate limits use now().';
comment on table public.charges is 'One-off charges, credits and late fees. Each waits for the next statement, and is in the ledger only from then on.';
comment on table public.staff is 'The office and the drivers. They are disabled, never deleted.';
comment on table public.subscriptions is 'One service address, with the contact details given for it. Change its status in the admin area, which bills and mails.';

create table public.accounts (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity (start with 101),
  name text not null check (char_length(name) between 1 and 201),
  mailing_address text check (char_length(mailing_address) between 1 and 300),
  billing_method public.billing_method not null default 'invoice',
  due_days int not null default 0 check (due_days between 0 and 60),
  cycle_months int not null default 1 check (cycle_months in (1, 3, 12)),
  cycle_starts_on date check (extract(day from cycle_starts_on) = 1),
  charges_late_fees boolean not null default true,
  fee_basis_points int not null,
  fee_fixed_cents int not null,
  late_fee_cents int not null,
  knows_our_bills boolean not null default true,
  stripe_customer_id text,
  card jsonb,
  card_refusal text,
  card_declines int not null default 0,
  card_retry_at timestamptz,
  are_charges_stopped boolean not null default false,
  pay_token uuid not null unique default gen_random_uuid(),
  merged_into uuid references public.accounts (id) check (merged_into <> id),
  version int not null default 1,
  created_at timestamptz not null default private.now(),
  check (card is null or stripe_customer_id is not null)
);

create index on public.accounts (merged_into) where merged_into is not null;
create index on public.accounts (stripe_customer_id) where stripe_customer_id is not null;
create index on public.accounts (name, number) where merged_into is null;

alter table public.accounts enable row level security;

-- A change can move money, so no caller's token writes here, not even an admin's.
revoke all on public.accounts from public, anon, authenticated;
grant select on public.accounts to authenticated;
grant select, insert, update on public.accounts to service_role;

comment on table public.accounts is 'Who pays. An account has any number of subscriptions, and one ledger.';
comment on column public.accounts.cycle_starts_on is 'A 1st on which a cycle of several months begins.';
comment on column public.accounts.late_fee_cents is
  'Like the card fee, as it stood when the account was opened. A lower setting takes its place.';
comment on column public.accounts.knows_our_bills is
  'False for an imported account until it is invited or its bill is printed. Until then it earns no late fee.';
comment on column public.accounts.stripe_customer_id is 'The Stripe customer that holds the card.';
comment on column public.accounts.card is 'The saved card: its id at Stripe, brand, last four digits and last day.';
comment on column public.accounts.card_refusal is 'Why the saved card must not be tried again.';
comment on column public.accounts.card_declines is 'How often the card has declined the present debt.';
comment on column public.accounts.are_charges_stopped is 'Set by a dispute, until the office decides.';
comment on column public.accounts.pay_token is 'The secret in the link to pay. It shows the balance and nothing else.';
comment on column public.accounts.merged_into is 'The account that took this one over. That one is never merged itself.';
comment on column public.accounts.version is
  'Rises with each edit of the details, so that two editors cannot overwrite each other.';

create trigger count_edit before update on public.accounts
  for each row
  when (
    (old.name, old.mailing_address, old.due_days, old.cycle_months, old.charges_late_fees)
    is distinct from (new.name, new.mailing_address, new.due_days, new.cycle_months, new.charges_late_fees)
  )
  execute function private.count_edit();

create trigger record_history after update on public.accounts
  for each row execute function private.record_history(
    'version', 'card', 'card_declines', 'card_retry_at', 'cycle_starts_on', 'pay_token'
  );

create function private.keep_present_fees() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  select
    coalesce(new.fee_basis_points, fee_basis_points),
    coalesce(new.fee_fixed_cents, fee_fixed_cents),
    coalesce(new.late_fee_cents, late_fee_cents)
  into new.fee_basis_points, new.fee_fixed_cents, new.late_fee_cents
  from public.settings;
  return new;
end
$$;

revoke all on function private.keep_present_fees from public, anon, authenticated;

create view private.account_fees with (security_invoker) as
select
  a.id as account_id,
  jsonb_build_object(
    'basisPoints', least(a.fee_basis_points, s.fee_basis_points),
    'fixedCents', least(a.fee_fixed_cents, s.fee_fixed_cents)
  ) as card_fee,
  case when a.charges_late_fees then least(a.late_fee_cents, s.late_fee_cents) else 0 end as late_fee_cents
from public.accounts a, public.settings s;

revoke all on private.account_fees from public, anon, authenticated;
grant select on private.account_fees to authenticated, service_role;
comment on view private.account_fees is 'A lower fee reaches everyone, and a higher one only accounts opened since.';

create function private.open_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.accounts (name, billing_method, knows_our_bills)
  values (
    btrim(new.first_name || ' ' || new.last_name),
    case when new.is_unpaid_checkout then 'card' else 'invoice' end::public.billing_method,
    new.source <> 'import'
  )
  returning id into new.account_id;

  insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
  values (new.account_id, new.customer_id, new.first_name, new.last_name, new.phone);
  return new;
end
$$;

revoke all on function private.open_account from public, anon, authenticated;
comment on function private.open_account is
  'Gives a subscription that names no account one of its own, with its contact as the billing contact.';

create function private.present_account_id(p_id uuid) returns uuid
language sql stable set search_path = ''
return (select coalesce(merged_into, id) from public.accounts where id = p_id);

comment on function private.present_account_id is 'The account itself or, if it was merged, the one that it joined.';
revoke all on function private.present_account_id from public, anon, authenticated;
grant execute on function private.present_account_id to authenticated, service_role;

create function private.with_merged(p_id uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$ begin return p_id || array(select id from public.accounts where merged_into = p_id); end $$;

comment on function private.with_merged is
  'The account and those that joined it, under whose ids their statements and card attempts stay.';
revoke all on function private.with_merged from public, anon, authenticated;
grant execute on function private.with_merged to authenticated, service_role;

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

create table public.contacts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  customer_id uuid not null references public.customers (id),
  first_name text not null check (char_length(first_name) between 1 and 100),
  last_name text not null check (char_length(last_name) <= 100),
  phone text check (char_length(phone) <= 40),
  position bigint generated always as identity,
  unique nulls not distinct (account_id, customer_id, subscription_id)
);

create index on public.contacts (customer_id);
create index on public.contacts (subscription_id) where subscription_id is not null;

alter table public.contacts enable row level security;

revoke all on public.contacts from public, anon, authenticated;
grant select on public.contacts to authenticated;
grant select, insert, update, delete on public.contacts to service_role;

comment on table public.contacts is
  'The people of an account. The person named on a subscription is a site contact of it without a row here.';
comment on column public.contacts.subscription_id is
  'Empty for a billing contact, who sees the whole account. A site contact sees this property, and no money.';
comment on column public.contacts.customer_id is 'Holds the e-mail address, by which they sign in.';

create trigger record_history after update or delete on public.contacts
  for each row execute function private.record_history('position');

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

create view private.billing_contacts with (security_invoker) as
select k.*, c.email
from public.contacts k join public.customers c on c.id = k.customer_id
where k.subscription_id is null;

revoke all on private.billing_contacts from public, anon, authenticated;
grant select on private.billing_contacts to authenticated, service_role;

create function private.own_account_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select unnest(private.with_merged(account_id)) from public.contacts k
    where customer_id = (select private.customer_id()) and subscription_id is null
      -- A stranger's signup under this address opens an account too.
      and (select bool_or(is_confirmed) from public.subscriptions where account_id = k.account_id) is not false;
end
$$;

comment on function private.own_account_ids is
  'For the policies of tables that hold money: the accounts of which the caller is a billing contact.';
revoke all on function private.own_account_ids from public, anon, authenticated;
grant execute on function private.own_account_ids to authenticated;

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

create function private.own_account_id(p_account_id uuid, p_subscription_id uuid) returns uuid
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

comment on function private.own_account_id is
  'Opens a customer''s call about money: the account named, or that of the subscription named, or their default one.';
revoke all on function private.own_account_id from public, anon, authenticated;
grant execute on function private.own_account_id to authenticated;

create function public.update_account(p_id uuid, p_version int, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.accounts := private.lock_account(p_id);
  v_new public.accounts := jsonb_populate_record(v_old, private.as_columns(p_changes));
begin
  -- A repeat of an edit that went through is no clash.
  if v_new is not distinct from v_old then
    return;
  elsif v_old.version <> p_version then
    perform private.refuse(409, 'edited_meanwhile', 'Someone else changed this account while you were editing.');
  end if;

  update public.accounts
  set
    name = v_new.name,
    mailing_address = v_new.mailing_address,
    due_days = v_new.due_days,
    charges_late_fees = v_new.charges_late_fees,
    cycle_months = v_new.cycle_months,
    -- A new cycle begins with the first month that some property has not been billed for.
    cycle_starts_on = case when v_new.cycle_months = v_old.cycle_months then cycle_starts_on else (
      select date_trunc('month', greatest(private.today(), min(billed.through))::timestamp) + interval '1 month'
      from public.subscriptions s
      cross join lateral (
        select greatest(s.billed_through, s.start_date - 1, max(ends_on)) as through
        from public.billed_periods where subscription_id = s.id
      ) as billed
      where s.account_id = v_old.id and s.status = 'active'
    ) end
  where id = v_old.id;
end
$$;

revoke all on function public.update_account from public, anon, authenticated;
grant execute on function public.update_account to service_role;

create function private.follow_contact_edit(p_old public.subscriptions, p_new public.subscriptions) returns void
language plpgsql set search_path = ''
as $$
begin
  -- Someone who is named on other properties of the account, or on none, remains its billing contact.
  if exists (
    select from public.subscriptions
    where account_id = p_old.account_id and customer_id = p_old.customer_id and id <> p_old.id
      and archived_at is null and not is_unpaid_checkout
  ) then
    return;
  end if;

  if p_new.customer_id <> p_old.customer_id then
    delete from public.contacts
    where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null
      and exists (
        select from private.billing_contacts where account_id = p_old.account_id and customer_id = p_new.customer_id
      );
  end if;
  update public.contacts
  set (customer_id, first_name, last_name, phone) = (p_new.customer_id, p_new.first_name, p_new.last_name, p_new.phone)
  where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null;

  update public.accounts set name = btrim(p_new.first_name || ' ' || p_new.last_name)
  where id = p_old.account_id and name = btrim(p_old.first_name || ' ' || p_old.last_name);
end
$$;

comment on function private.follow_contact_edit is
  'Where one person has one property, editing the subscription''s contact edits the account''s too.';
revoke all on function private.follow_contact_edit from public, anon, authenticated;
grant execute on function private.follow_contact_edit to service_role;

create function public.note_printed(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update public.accounts set knows_our_bills = true where id = v_id;
end
$$;

revoke all on function public.note_printed from public, anon, authenticated;
grant execute on function public.note_printed to service_role;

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

create function private.account_page(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (select summary || details || jsonb_build_object('books', private.books(id)) from private.account_json where id = p_id),
    'account'
  );
end
$$;

revoke all on function private.account_page from public, anon, authenticated;
grant execute on function private.account_page to authenticated;

create function public.get_own_account(p_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.account_page(private.own_account_id(p_id, p_subscription_id)) $$;

revoke all on function public.get_own_account from public, anon, authenticated;
grant execute on function public.get_own_account to authenticated;

create function public.list_accounts(p_query text default null, p_limit int default null, p_offset int default 0)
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
    matching as not materialized (
      select id, name, number from public.accounts a
      where merged_into is null and (p_query is null or id in (table found)) and (
        -- The usual case of is_in_use, spelled out so that counting does not call it for each account.
        exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
        or private.is_in_use(id)
      )
    ),
    page as (
      select *, number::text = ltrim(p_query, '#') as is_exact
      from matching order by is_exact desc, name, number limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select summary from private.account_json j where j.id = page.id) order by is_exact desc, name, number
      ), '[]')
    )
    from page
  );
end
$$;

revoke all on function public.list_accounts from public, anon, authenticated;
grant execute on function public.list_accounts to authenticated;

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

create function public.merge_accounts(p_id uuid, p_account_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_joining uuid[];
begin
  perform private.lock_account(id) from unnest(p_id || p_account_ids) as id;
  v_id := private.present_account_id(p_id);
  v_joining := array(select private.present_account_id(unnest(p_account_ids)) except select v_id);

  if p_id = any (p_account_ids) then
    perform private.refuse(400, 'invalid_input', 'An account cannot join itself.', 'accountIds');
  elsif exists (select from unnest(v_id || v_joining) as id where not private.is_in_use(id)) then
    perform private.refuse(409, 'not_in_use', 'A signup that has not been paid has no account to merge yet.', 'accountIds');
  elsif v_joining = '{}' then
    return;
  end if;

  update public.accounts set merged_into = v_id where id = any (v_joining) or merged_into = any (v_joining);
  update public.accounts
  set are_charges_stopped = true
  where id = v_id and exists (select from public.accounts where id = any (v_joining) and are_charges_stopped);

  update public.subscriptions set account_id = v_id where account_id = any (v_joining);
  update public.moves set account_id = v_id where account_id = any (v_joining);
  delete from public.moves m using public.subscriptions s
  where s.id = m.subscription_id and s.account_id = v_id and m.account_id = v_id;
  update public.charges set account_id = v_id where account_id = any (v_joining);
  update public.entry_balances set account_id = v_id where account_id = any (v_joining);

  delete from public.contacts joining
  where account_id = any (v_joining) and exists (
    select from public.contacts kept
    where kept.customer_id = joining.customer_id and kept.subscription_id is not distinct from joining.subscription_id
      and (kept.account_id = v_id or (kept.account_id = any (v_joining) and kept.position < joining.position))
  );
  update public.contacts set account_id = v_id where account_id = any (v_joining);

  perform private.apply_money(v_id);
  perform private.tell_account('accounts-merged', gen_random_uuid()::text, v_id, jsonb_build_object(
    'addresses', array(
      select address from public.subscriptions
      where account_id = v_id and archived_at is null and status in ('active', 'paused') order by address
    )
  ));
end
$$;

revoke all on function public.merge_accounts from public, anon, authenticated;
grant execute on function public.merge_accounts to service_role;
comment on function public.merge_accounts is
  'The entries stay as they were posted, and count for the account that is joined. Its card, terms and fees apply.';

create table public.moves (
  subscription_id uuid primary key references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  starts_on date not null
);

create index on public.moves (account_id);

alter table public.moves enable row level security;

revoke all on public.moves from public, anon, authenticated;
grant select on public.moves to authenticated;
grant select, insert, update, delete on public.moves to service_role;

comment on table public.moves is 'A property that goes to another account on a day. The row goes when it has.';

create trigger record_history after insert or update on public.moves
  for each row execute function private.record_history('subscription_id');

create function public.move_property(p_id uuid, p_from date, p_account_id uuid, p_owner jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_owner public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_owner));
  v_account_id uuid := private.present_account_id(p_account_id);
begin
  perform private.require_service(v_subscription);
  if abs(p_from - private.today()) > 365 then
    perform private.refuse(400, 'invalid_input', 'Must be within a year of today.', 'from');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(400, 'invalid_input', private.ends_before(v_subscription), 'from');
  elsif p_account_id is not null and not private.is_in_use(v_account_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  elsif v_account_id = v_subscription.account_id then
    perform private.refuse(409, 'already_there', 'The property is already on that account.', 'accountId');
  end if;

  if p_account_id is null then
    insert into public.accounts (name) values (btrim(v_owner.first_name || ' ' || v_owner.last_name))
    returning id into v_account_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      v_account_id, private.customer_for(p_owner ->> 'email'), v_owner.first_name, v_owner.last_name, v_owner.phone
    );
  end if;

  insert into public.moves values (p_id, v_account_id, p_from)
  on conflict (subscription_id) do update set account_id = excluded.account_id, starts_on = excluded.starts_on;
end
$$;

revoke all on function public.move_property from public, anon, authenticated;
grant execute on function public.move_property to service_role;

create function public.withdraw_move(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_subscription(p_id);
  delete from public.moves where subscription_id = p_id;
  if not found then
    perform private.refuse(409, 'no_move', 'No move is waiting. If its day has come, move the property back.');
  end if;
end
$$;

revoke all on function public.withdraw_move from public, anon, authenticated;
grant execute on function public.withdraw_move to service_role;

create function private.carry_out_move(p_move public.moves) returns void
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

comment on function private.carry_out_move is
  'The former owner and their site contacts lose the property, with its gate code. They keep their invoices.';
revoke all on function private.carry_out_move from public, anon, authenticated;
grant execute on function private.carry_out_move to service_role;

create function private.take_in_moves(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in select subscription_id from public.moves where account_id = p_account_id and starts_on <= private.today() loop
    perform private.lock_account(account_id) from public.subscriptions where id = v_id;
    perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where s.id = v_id and m.account_id = p_account_id and m.starts_on <= least(private.today(), s.end_date) and (
      s.billed_through >= m.starts_on - 1
      or exists (select from public.billed_periods where subscription_id = v_id and ends_on >= m.starts_on - 1)
    );
  end loop;
end
$$;

comment on function private.take_in_moves is
  'So that a property that comes on a 1st is on that day''s statement, whichever account is billed first. One whose former owner has days left to be billed moves with that bill.';
revoke all on function private.take_in_moves from public, anon, authenticated;
grant execute on function private.take_in_moves to service_role;

create table public.billing_alerts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid not null references public.subscriptions (id),
  once_key text not null,
  message text not null,
  created_at timestamptz not null default private.now(),
  dismissed_at timestamptz,
  unique (account_id, once_key)
);

create index on public.billing_alerts (subscription_id);

alter table public.billing_alerts enable row level security;

revoke all on public.billing_alerts from public, anon, authenticated;
grant select, update (dismissed_at) on public.billing_alerts to authenticated;
grant select, insert, update, delete on public.billing_alerts to service_role;

comment on table public.billing_alerts is 'What in billing needs a person, for the dashboard.';
comment on column public.billing_alerts.once_key is
  'Names the cause. One that begins with "failing" is work that did not finish, and goes when it does.';

create function private.note_success(p_account_id uuid, p_work text) returns void
language plpgsql set search_path = ''
as $$ begin delete from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work; end $$;

revoke all on function private.note_success from public, anon, authenticated;
grant execute on function private.note_success to service_role;

create function private.refuse_billing_twice() returns trigger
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

revoke all on function private.refuse_billing_twice from public, anon, authenticated;

create function private.spend_billed_periods() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if (select reason in ('write-off', 'refund') from public.entries where id = new.source_id) then
    update public.billed_periods p set amount_cents = least(p.amount_cents, greatest(later.cents - new.amount_cents, 0))
    from (
      select id, sum(amount_cents) over (order by starts_on desc) as cents
      from public.billed_periods where invoice_id = new.target_id
    ) as later
    where later.id = p.id;
  end if;
  return null;
end
$$;

revoke all on function private.spend_billed_periods from public, anon, authenticated;
comment on function private.spend_billed_periods is
  'What was written off or refunded of an invoice comes off its last months first, so that freeing them does not credit it again.';

create function private.books_to_bill(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.books(p_account_id) || (
    select jsonb_build_object(
      'revision', revision,
      'awaitsHandOver', private.awaits_hand_over(p_account_id)
    )
    from private.billing_schedules where account_id = p_account_id
  );
end
$$;

revoke all on function private.books_to_bill from public, anon, authenticated;
grant execute on function private.books_to_bill to service_role;

create function public.open_books(p_account_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  perform private.take_in_moves(v_id);
  perform private.charge_late_fees(v_id);
  return private.books_to_bill(v_id);
end
$$;

comment on function public.open_books is 'The first half of a billing run. Late fees fall first, so that they ride on its statement.';
revoke all on function public.open_books from public, anon, authenticated;
grant execute on function public.open_books to service_role;

create function public.bill_account(
  p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
  p_next_bill_on date
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_today date := private.today();
  v_is_waiting boolean := private.awaits_hand_over(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return null;
  end if;

  perform private.free_month(id) from unnest(p_freed_period_ids) as id;
  if v_is_waiting then
    perform private.withhold_invoices(p_invoices);
  elsif p_invoices <> '[]' then
    perform private.send_statement(v_account, p_invoices);
  end if;

  update public.subscriptions s set billed_through = day::date
  from jsonb_each_text(p_billed_through) as passed (id, day)
  where s.id = passed.id::uuid and s.account_id = p_account_id and s.billed_through < day::date;

  if v_is_waiting then
    update private.billing_schedules set bill_at = private.island_instant(p_next_bill_on), charge_at = null
    where account_id = p_account_id;
    return jsonb_build_object('isCardDue', false);
  end if;

  perform private.change_status(s, 'cancelled') from public.subscriptions s
  where account_id = p_account_id and status <> 'cancelled' and end_date < v_today;
  perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
  where s.account_id = p_account_id and m.starts_on <= v_today;

  return jsonb_build_object('isCardDue', private.schedule_account(p_account_id, p_next_bill_on));
end
$$;

comment on function public.bill_account is
  'The second half: stores what the pricing rules made of the books. Null, and nothing done, if they have changed since.';
revoke all on function public.bill_account from public, anon, authenticated;
grant execute on function public.bill_account to service_role;

create function private.schedule_account(p_account_id uuid, p_next_bill_on date) returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_charge_at timestamptz := (select private.next_card_charge_at(a) from public.accounts a where id = p_account_id);
begin
  update private.billing_schedules
  set
    revision = revision + 1,
    charge_at = v_charge_at,
    bill_at = private.island_instant(least(
      p_next_bill_on,
      (select min(late_from) from public.statements where account_id = any (private.with_merged(p_account_id)) and lateness = 'waiting'),
      (
        select min(least(case when status <> 'cancelled' then end_date + 1 end, m.starts_on))
        from public.subscriptions s left join public.moves m on m.subscription_id = s.id where s.account_id = p_account_id
      )
    ))
  where account_id = p_account_id;

  perform private.note_success(p_account_id, 'billing');
  perform private.note_success(p_account_id, 'card') where v_charge_at is null;
  return coalesce(v_charge_at <= private.now(), false);
end
$$;

revoke all on function private.schedule_account from public, anon, authenticated;
grant execute on function private.schedule_account to service_role;

create function public.open_due_books(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_id uuid;
  v_books jsonb[] := '{}';
begin
  for v_id in
    select a.id from private.billing_schedules s join public.accounts a on a.id = s.account_id
    where s.bill_at <= (select private.now()) order by s.bill_at limit p_limit
    for no key update of a skip locked
  loop
    begin
      if private.present_account_id(v_id) = v_id then
        v_books := v_books || public.open_books(v_id);
      else
        update private.billing_schedules set bill_at = null, charge_at = null where account_id = v_id;
      end if;
    exception when others then
      perform public.fail_billing(v_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_books);
end
$$;

revoke all on function public.open_due_books from public, anon, authenticated;
grant execute on function public.open_due_books to service_role;

create function public.bill_accounts(p_runs jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_run record;
  v_billed int := 0;
begin
  for v_run in
    select run.* from jsonb_to_recordset(p_runs) as run (
      p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
      p_next_bill_on date
    )
    join public.accounts a on a.id = run.p_account_id
    for no key update of a skip locked
  loop
    begin
      v_billed := v_billed + num_nonnulls(public.bill_account(
        v_run.p_account_id, v_run.p_revision, v_run.p_freed_period_ids, v_run.p_invoices, v_run.p_billed_through,
        v_run.p_next_bill_on
      ));
    exception when others then
      perform public.fail_billing(v_run.p_account_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_billed);
end
$$;

comment on function public.bill_accounts is
  'Takes the arguments of bill_account for many. One that fails or is being changed is passed over, and stays due.';
revoke all on function public.bill_accounts from public, anon, authenticated;
grant execute on function public.bill_accounts to service_role;

create function public.invoice_charges(p_account_id uuid, p_revision bigint, p_draft jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_account.id) then
    perform private.refuse(409, 'edited_meanwhile', 'The account has just changed. Please look at it again.');
  end if;
  perform private.send_statement(v_account, jsonb_build_array(p_draft));
end
$$;

revoke all on function public.invoice_charges from public, anon, authenticated;
grant execute on function public.invoice_charges to service_role;

create function private.books(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', a.id,
      'accountNumber', a.number,
      'name', a.name,
      'now', private.now(),
      'billingMethod', a.billing_method,
      'cardFee', (select card_fee from private.account_fees where account_id = a.id),
      'dueDays', a.due_days,
      'cycleMonths', a.cycle_months,
      'cycleStartsOn', a.cycle_starts_on,
      'stripeCustomerId', a.stripe_customer_id,
      'card', a.card,
      'isCardRefused', a.card_refusal is not null,
      'areChargesStopped', a.are_charges_stopped,
      'nextCardChargeAt', private.next_card_charge_at(a),
      'payToken', a.pay_token,
      'balanceCents', private.balance(a.id),
      'subscriptions', (
        select coalesce(jsonb_agg(private.subscription_terms(s) order by s.created_at, s.address, s.id), '[]')
        from public.subscriptions s where s.account_id = a.id and s.archived_at is null
      ),
      'waitingCharges', (
        select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
        from private.charge_balances where account_id = a.id and waiting_cents <> 0
      ),
      'openInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', o.id, 'number', number, 'subscriptionId', subscription_id, 'address', address, 'dueDate', due_on,
          'openCents', open_cents, 'byCard', by_card, 'isCardDeclined', is_card_declined, 'isOverdue', is_overdue,
          'isPastGrace', is_past_grace,
          'planCents', (select coalesce(sum(amount_cents), 0) from public.invoice_lines where invoice_id = o.id and kind = 'plan')
        ) order by number), '[]')
        from private.open_invoices o where account_id = a.id
      )
    )
    from public.accounts a where a.id = p_account_id
  );
end
$$;

comment on function private.books is 'All that the billing rules need to know of an account. Its billing contacts may read it.';
revoke all on function private.books from public, anon, authenticated;
grant execute on function private.books to authenticated, service_role;

create function private.subscription_terms(p_subscription public.subscriptions) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return jsonb_build_object(
    'id', p_subscription.id,
    'address', p_subscription.address,
    'status', p_subscription.status,
    'isUnpaidCheckout', p_subscription.is_unpaid_checkout,
    'startDate', p_subscription.start_date,
    'endDate', p_subscription.end_date,
    'movesOn', (select starts_on from public.moves where subscription_id = p_subscription.id),
    'planChangeDate', private.next_unbilled_first(p_subscription),
    'billedThrough', p_subscription.billed_through,
    'isFirstBill', p_subscription.source = 'signup' and p_subscription.quote is not null
      and not exists (select from public.billed_periods where subscription_id = p_subscription.id),
    'items', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'planId', plan_id, 'name', plan_name, 'priceCents', price_cents,
        'nextPriceCents', next_price_cents, 'startsOn', starts_on, 'endsOn', ends_on
      ) order by price_cents, plan_name), '[]')
      from public.subscription_items where subscription_id = p_subscription.id
    ),
    'holds', (
      select coalesce(jsonb_agg(jsonb_build_object('from', starts_on, 'through', ends_on)), '[]')
      from public.holds where subscription_id = p_subscription.id and ends_on > p_subscription.billed_through
    ),
    'billed', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', p.id, 'from', starts_on, 'through', ends_on, 'amountCents', p.amount_cents,
        'isVoid', exists (select from public.entries where corrects_id = p.invoice_id and reason = 'void')
      ) order by starts_on), '[]')
      from public.billed_periods p
      where subscription_id = p_subscription.id and ends_on >= least(p_subscription.billed_through, private.today())
    )
  );
end
$$;

revoke all on function private.subscription_terms from public, anon, authenticated;
grant execute on function private.subscription_terms to authenticated, service_role;

create function private.subscription_billing(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select jsonb_build_object(
        'subscriptionId', s.id,
        'books', private.books(s.account_id),
        'charges', (
          select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
          from private.charge_balances b where b.subscription_id = s.id and b.account_id = s.account_id
        )
      )
      from public.subscriptions s where id = p_id and archived_at is null
    ),
    'subscription'
  );
end
$$;

revoke all on function private.subscription_billing from public, anon, authenticated;
grant execute on function private.subscription_billing to authenticated;

create function public.get_own_billing(p_subscription_id uuid default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  perform private.own_account_id(null, v_id);
  return private.subscription_billing(v_id);
end
$$;

revoke all on function public.get_own_billing from public, anon, authenticated;
grant execute on function public.get_own_billing to authenticated;

create function public.get_own_books(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.books(private.own_account_id(p_account_id, p_subscription_id)) $$;

revoke all on function public.get_own_books from public, anon, authenticated;
grant execute on function public.get_own_books to authenticated;

create function private.next_card_charge_at(p_account public.accounts) returns timestamptz
language plpgsql stable set search_path = ''
as $$
declare
  c_smallest_cents constant int := 50;
begin
  if p_account.billing_method <> 'card' or p_account.are_charges_stopped then
    return null;
  end if;
  return (
    select min(at) from (
      select
        case when card_tried_on is null then private.island_instant(due_on, 8) else p_account.card_retry_at end as at,
        sum(open_cents) over (order by due_on) as due_cents
      from private.card_invoices where account_id = p_account.id
    ) as due
    where due_cents >= c_smallest_cents
  );
end
$$;

revoke all on function private.next_card_charge_at from public, anon, authenticated;
grant execute on function private.next_card_charge_at to authenticated, service_role;
comment on function private.next_card_charge_at is
  'From 8 AM on the due day, and again after a decline. Stripe takes nothing under 50 cents, so that waits for more.';

create function private.try_card_again(p_account_id uuid) returns void
language sql set search_path = ''
as $$
  update public.accounts set card_declines = 0, card_retry_at = private.now()
  where id = p_account_id and card is not null and card_refusal is null
$$;

revoke all on function private.try_card_again from public, anon, authenticated;
grant execute on function private.try_card_again to service_role;

create function public.resume_charges(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update public.accounts set are_charges_stopped = false where id = v_id and are_charges_stopped;
  perform private.try_card_again(v_id) where found;
end
$$;

revoke all on function public.resume_charges from public, anon, authenticated;
grant execute on function public.resume_charges to service_role;

create table public.card_attempts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  purpose public.attempt_purpose not null,
  status public.attempt_status not null default 'open',
  amount_cents int not null check (amount_cents >= 0),
  fee_cents int not null default 0 check (fee_cents between 0 and amount_cents),
  invoice_ids uuid[] not null default '{}',
  subscription_id uuid references public.subscriptions (id),
  first_invoice jsonb,
  consent text,
  stripe_customer_id text,
  stripe_session_id text unique,
  stripe_payment_intent_id text unique,
  decline_code text,
  look_up_at timestamptz not null default private.now() + interval '1 minute',
  created_at timestamptz not null default private.now(),
  check ((purpose = 'signup') = (subscription_id is not null and first_invoice is not null))
);

create unique index card_attempts_one_open on public.card_attempts (account_id) where status = 'open';

create index on public.card_attempts (look_up_at) where status = 'open';
create index on public.card_attempts (account_id, created_at);
create index on public.card_attempts (subscription_id) where subscription_id is not null;

alter table public.card_attempts enable row level security;

revoke all on public.card_attempts from public, anon, authenticated;
grant select (account_id, status, consent, created_at) on public.card_attempts to authenticated;
grant select, insert, update on public.card_attempts to service_role;

comment on table public.card_attempts is
  'Each charge of a card, and each page of Stripe''s that we send someone to. The row is written before Stripe is called.';
comment on column public.card_attempts.status is 'Closed is given up with no money taken.';
comment on column public.card_attempts.fee_cents is 'The card fee that Pay Now adds. It is invoiced when it is paid.';
comment on column public.card_attempts.first_invoice is 'Of a signup: the invoice that was quoted. It is issued when it is paid.';
comment on column public.card_attempts.consent is 'The terms of later charges, as Stripe''s page showed them. Empty: the card is not saved.';
comment on column public.card_attempts.stripe_customer_id is 'Whose saved card is charged, or is shown on the page.';
comment on column public.card_attempts.look_up_at is 'When the jobs ask Stripe what became of it, if it is still open.';

create function private.attempt_json(p_attempt public.card_attempts) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_attempt.id,
  'accountId', p_attempt.account_id,
  'purpose', p_attempt.purpose,
  'status', p_attempt.status,
  'amountCents', p_attempt.amount_cents,
  'subscriptionId', p_attempt.subscription_id,
  'consent', p_attempt.consent,
  'customerId', p_attempt.stripe_customer_id,
  'sessionId', p_attempt.stripe_session_id,
  'intentId', p_attempt.stripe_payment_intent_id,
  'createdAt', p_attempt.created_at,
  'isUnderWay', p_attempt.created_at > private.now() - interval '1 minute'
);

revoke all on function private.attempt_json from public, anon, authenticated;
grant execute on function private.attempt_json to service_role;

create function private.open_attempts(p_account_id uuid) returns setof public.card_attempts
language sql stable set search_path = ''
as $$ select * from public.card_attempts where account_id = any (private.with_merged(p_account_id)) and status = 'open' $$;

revoke all on function private.open_attempts from public, anon, authenticated;
grant execute on function private.open_attempts to service_role;

create function public.list_open_attempts(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select coalesce(jsonb_agg(private.attempt_json(t)), '[]') from private.open_attempts(p_account_id) t $$;

revoke all on function public.list_open_attempts from public, anon, authenticated;
grant execute on function public.list_open_attempts to service_role;

create function public.list_due_attempts(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select private.attempt_json(t) from public.card_attempts t
    where status = 'open' and look_up_at <= (select private.now()) order by look_up_at limit p_limit
  ))
$$;

revoke all on function public.list_due_attempts from public, anon, authenticated;
grant execute on function public.list_due_attempts to service_role;

create function public.find_attempt(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.attempt_json(t) from public.card_attempts t where id = p_id $$;

revoke all on function public.find_attempt from public, anon, authenticated;
grant execute on function public.find_attempt to service_role;

create function private.require_no_attempt(p_account_id uuid) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if exists (select from private.open_attempts(p_account_id)) then
    perform private.refuse(409, 'charge_under_way', 'A card payment is under way. Please try again in a minute.');
  end if;
end
$$;

revoke all on function private.require_no_attempt from public, anon, authenticated;
grant execute on function private.require_no_attempt to service_role;

create function public.start_page(
  p_account_id uuid, p_revision bigint, p_purpose public.attempt_purpose, p_amount_cents int default 0,
  p_fee_cents int default 0, p_invoice_ids uuid[] default '{}', p_consent text default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_attempt public.card_attempts;
begin
  perform private.require_no_attempt(v_account.id);
  if p_revision <> (select revision from private.billing_schedules where account_id = v_account.id) then
    perform private.refuse(409, 'edited_meanwhile', 'The account has just changed. Please try again.');
  end if;

  insert into public.card_attempts (account_id, purpose, amount_cents, fee_cents, invoice_ids, consent)
  values (v_account.id, p_purpose, p_amount_cents, p_fee_cents, p_invoice_ids, p_consent)
  returning * into v_attempt;
  return private.attempt_json(v_attempt);
end
$$;

revoke all on function public.start_page from public, anon, authenticated;
grant execute on function public.start_page to service_role;

create function public.store_session(p_id uuid, p_session_id text, p_expires_at timestamptz) returns jsonb
language sql set search_path = ''
as $$
  with stored as (
    update public.card_attempts set stripe_session_id = p_session_id, look_up_at = p_expires_at
    where id = p_id and status = 'open'
    returning subscription_id
  ),
  shown as (
    update public.subscriptions set stripe_session_id = p_session_id where id in (table stored)
  )
  select to_jsonb(exists (table stored))
$$;

revoke all on function public.store_session from public, anon, authenticated;
grant execute on function public.store_session to service_role;

create function public.store_intent(p_id uuid, p_intent_id text) returns jsonb
language sql set search_path = ''
as $$
  with stored as (
    update public.card_attempts set stripe_payment_intent_id = p_intent_id where id = p_id and status = 'open' returning id
  )
  select to_jsonb(exists (table stored))
$$;

comment on function public.store_intent is
  'False if the attempt was given up meanwhile. No intent is confirmed unless its id is stored, so none is ever lost.';
revoke all on function public.store_intent from public, anon, authenticated;
grant execute on function public.store_intent to service_role;

create function private.lock_attempt(p_id uuid) returns public.card_attempts
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts;
begin
  perform private.lock_account((select account_id from public.card_attempts where id = p_id));
  select * into v_attempt from public.card_attempts where id = p_id for no key update;
  return v_attempt;
end
$$;

revoke all on function private.lock_attempt from public, anon, authenticated;
grant execute on function private.lock_attempt to service_role;

create function private.end_attempt(p_attempt public.card_attempts, p_status public.attempt_status) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.card_attempts set status = p_status where id = p_attempt.id;
  perform private.note_success(p_attempt.account_id, 'look-up');
  perform private.note_success(p_attempt.account_id, 'card') where p_status <> 'closed';
  perform private.note_change(p_attempt.account_id) where p_status <> 'closed' or p_attempt.purpose <> 'automatic';
end
$$;

revoke all on function private.end_attempt from public, anon, authenticated;
grant execute on function private.end_attempt to service_role;

create function public.close_attempt(p_id uuid, p_stripe_id text, p_alert text default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_id);
begin
  -- The caller has seen to it that this session or intent takes no money. One stored since might.
  if v_attempt.status = 'open'
    and coalesce(v_attempt.stripe_session_id, v_attempt.stripe_payment_intent_id) is not distinct from p_stripe_id
  then
    perform private.end_attempt(v_attempt, 'closed');
    update public.subscriptions set is_checkout_expired = true where id = v_attempt.subscription_id and is_unpaid_checkout;
    perform private.alert_office(v_attempt.account_id, p_id::text, p_alert) where p_alert is not null;
  end if;
end
$$;

revoke all on function public.close_attempt from public, anon, authenticated;
grant execute on function public.close_attempt to service_role;

create function public.record_card_payment(
  p_attempt_id uuid, p_intent_id text, p_amount_cents int, p_paid_on date, p_reference text,
  p_customer_id text default null, p_card jsonb default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
  v_account_id uuid := private.present_account_id(v_attempt.account_id);
  v_invoice_ids uuid[] := v_attempt.invoice_ids;
  v_is_unwanted boolean := private.is_unwanted_signup(v_attempt.subscription_id);
  v_payment_id uuid;
begin
  if v_attempt.status = 'succeeded' then
    return;
  end if;
  update public.card_attempts set stripe_payment_intent_id = p_intent_id where id = p_attempt_id;
  perform private.end_attempt(v_attempt, 'succeeded');

  if v_attempt.purpose = 'signup' and not v_is_unwanted then
    v_invoice_ids := private.accept_signup(v_attempt, p_customer_id, p_card);
  elsif v_attempt.purpose = 'automatic' then
    update public.statements set card_tried_on = private.today()
    where card_tried_on is null and id in (select statement_id from public.invoices where id = any (v_invoice_ids));
    update public.accounts set card_declines = 0, card_retry_at = null where id = v_account_id;
  elsif v_attempt.fee_cents > 0 then
    v_invoice_ids := private.post_paid_invoice(
      v_account_id, (select subscription_id from public.invoices where id = v_invoice_ids[1]),
      jsonb_build_object('kind', 'fee', 'description', 'Card processing fee', 'amountCents', v_attempt.fee_cents)
    ) || v_invoice_ids;
  end if;

  v_payment_id := private.post_card_payment(
    v_account_id, p_intent_id, p_amount_cents, p_paid_on, p_reference, 'stripe:' || p_intent_id, v_invoice_ids
  );
  if v_is_unwanted then
    perform private.turn_down_signup(v_attempt.subscription_id, v_payment_id);
  else
    perform private.finish_posting(v_payment_id);
  end if;
end
$$;

comment on function public.record_card_payment is
  'Stripe has the money, so it is posted whatever happened meanwhile. If a check has paid the invoices, it goes on account.';
revoke all on function public.record_card_payment from public, anon, authenticated;
grant execute on function public.record_card_payment to service_role;

create function public.get_amount_to_pay(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.books_to_bill(id) || jsonb_build_object('attempts', public.list_open_attempts(id))
      from (select coalesce(merged_into, id) as id from public.accounts where pay_token = p_token) as account
    ),
    'link'
  )
$$;

revoke all on function public.get_amount_to_pay from public, anon, authenticated;
grant execute on function public.get_amount_to_pay to service_role;

create table private.reconciliations (
  day date primary key
);

alter table private.reconciliations enable row level security;

create policy "Only the secret key bills" on private.reconciliations to service_role using (true);

revoke all on private.reconciliations from public, anon, authenticated;
grant select, insert on private.reconciliations to service_role;

comment on table private.reconciliations is 'The days on which Stripe''s refunds and disputes were read, in case an event was lost.';

create function public.record_reconciliation(p_day date) returns void
language sql set search_path = ''
as $$ insert into private.reconciliations values (p_day) on conflict do nothing $$;

revoke all on function public.record_reconciliation from public, anon, authenticated;
grant execute on function public.record_reconciliation to service_role;

create function public.store_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_card jsonb := nullif(p_card, 'null');
  v_is_same_card boolean := v_card -> 'id' = v_account.card -> 'id';
begin
  if v_account.billing_method <> 'card' or v_account.stripe_customer_id is distinct from p_customer_id
    or v_account.card is not distinct from v_card
  then
    return;
  end if;

  -- The card networks want fresh consent when a bank replaces a card with one of another brand.
  update public.accounts
  set
    card = v_card,
    card_refusal = case
      when v_is_same_card and v_card -> 'brand' <> card -> 'brand' then 'brand_changed'
      when v_is_same_card and card_refusal <> 'expired_card' then card_refusal
    end
  where id = v_account.id;

  -- Learning the expiry of a card that was saved before we kept it is no news.
  if v_is_same_card is not true or v_account.card ->> 'expiresOn' is not null then
    perform private.try_card_again(v_account.id);
  end if;
end
$$;

comment on function public.store_card is
  'Follows the default card of the account''s Stripe customer. A new one is tried at once for what is open.';
revoke all on function public.store_card from public, anon, authenticated;
grant execute on function public.store_card to service_role;

create function private.start_paying_by_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language sql set search_path = ''
as $$
  update public.accounts
  set billing_method = 'card', stripe_customer_id = p_customer_id, card = p_card, card_refusal = null
  where id = p_account_id;
  select private.try_card_again(p_account_id);
$$;

revoke all on function private.start_paying_by_card from public, anon, authenticated;
grant execute on function private.start_paying_by_card to service_role;

create function public.record_saved_card(p_attempt_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
begin
  if v_attempt.status = 'open' then
    perform private.end_attempt(v_attempt, 'succeeded');
    perform private.start_paying_by_card(private.present_account_id(v_attempt.account_id), p_customer_id, p_card);
  end if;
end
$$;

revoke all on function public.record_saved_card from public, anon, authenticated;
grant execute on function public.record_saved_card to service_role;

create function public.bill_by_invoice(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.billing_method = 'invoice' then
    return;
  elsif not private.is_in_use(v_account.id) then
    perform private.refuse(409, 'not_in_service', 'This subscription has not started yet.');
  end if;
  update public.accounts
  set billing_method = 'invoice', card = null, card_refusal = null, card_retry_at = null, are_charges_stopped = false
  where id = v_account.id;
  perform private.tell_account('billed-by-invoice', gen_random_uuid()::text, v_account.id);
end
$$;

revoke all on function public.bill_by_invoice from public, anon, authenticated;
grant execute on function public.bill_by_invoice to service_role;

create function public.find_card_holder(p_customer_id text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(id) from public.accounts
  where stripe_customer_id = p_customer_id and billing_method = 'card' and merged_into is null limit 1
$$;

revoke all on function public.find_card_holder from public, anon, authenticated;
grant execute on function public.find_card_holder to service_role;

create function public.forget_stripe_customer(p_account_id uuid, p_customer_id text) returns void
language sql set search_path = ''
as $$
  update public.accounts set stripe_customer_id = null, card = null, card_refusal = null
  where id = p_account_id and stripe_customer_id = p_customer_id
$$;

comment on function public.forget_stripe_customer is 'For one that was deleted in Stripe''s dashboard, with its card.';
revoke all on function public.forget_stripe_customer from public, anon, authenticated;
grant execute on function public.forget_stripe_customer to service_role;

create function private.finish_charge(p_charge public.charges, p_what text) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.drop_late_fees(p_charge.account_id);
  perform private.tell_account(
    'charge-changed', p_what || ' ' || gen_random_uuid(), p_charge.account_id,
    jsonb_build_object('what', p_what, 'charge', private.charge_json(p_charge.id)), p_charge.subscription_id
  );
  return private.charge_json(p_charge.id);
end
$$;

revoke all on function private.finish_charge from public, anon, authenticated;
grant execute on function private.finish_charge to service_role;

create function public.add_charge(
  p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'office:' || coalesce(p_once_key, gen_random_uuid());
  v_charge public.charges;
begin
  perform private.lock_subscription(p_subscription_id);
  select * into v_charge from public.charges where subscription_id = p_subscription_id and once_key = v_key;
  if not found then
    v_charge := private.lock_charge(private.add_charge(p_subscription_id, p_amount_cents, p_description, v_key));
    return private.finish_charge(v_charge, 'added');
  elsif (v_charge.amount_cents, v_charge.description) <> (p_amount_cents, p_description) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already added, with other figures: %s, %s. To correct it, waive it and enter it again.',
      v_charge.description, private.dollars(abs(v_charge.amount_cents))
    ));
  end if;
  return private.charge_json(v_charge.id);
end
$$;

revoke all on function public.add_charge from public, anon, authenticated;
grant execute on function public.add_charge to service_role;

create function public.waive_charge(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if v_charge.is_waived then
    return private.charge_json(p_id);
  end if;
  perform private.waive_charge(p_id);
  return private.finish_charge(v_charge, 'waived');
end
$$;

revoke all on function public.waive_charge from public, anon, authenticated;
grant execute on function public.waive_charge to service_role;

create function public.deduct_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if (select waiting_cents = 0 from private.charge_balances where id = p_id) then
    return private.charge_json(p_id);
  elsif private.deduct_charge(v_charge, null) = 0 then
    perform private.refuse(409, 'nothing_to_deduct', 'Only a credit can be deducted, and only from an open invoice.');
  end if;
  return private.finish_charge(v_charge, 'deducted');
end
$$;

revoke all on function public.deduct_credit from public, anon, authenticated;
grant execute on function public.deduct_credit to service_role;

create function public.settle_charge(p_id uuid, p_method public.payment_method default 'other') returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
  v_waiting_cents int := (select waiting_cents from private.charge_balances where id = p_id);
  v_id uuid;
begin
  if v_waiting_cents > 0 then
    v_id := private.post_paid_invoice(v_charge.account_id, v_charge.subscription_id, jsonb_build_object(
      'kind', case when v_charge.amount_cents > 0 then v_charge.kind else 'extra' end,
      'description', v_charge.description, 'amountCents', v_waiting_cents, 'chargeId', p_id
    ));
    perform private.finish_posting(
      private.post_payment(v_charge.account_id, v_waiting_cents, p_method, private.today(), null, null, array[v_id])
    );
  elsif v_waiting_cents < 0 then
    v_id := private.post_credit(v_charge.account_id, -v_waiting_cents, 'goodwill', v_charge.description, p_charge_id => p_id);
    perform private.finish_posting(private.post_reversal(
      (select l from private.ledger l where id = v_id), -v_waiting_cents, 'refund', p_method => p_method
    ));
  end if;
  return private.charge_json(p_id);
end
$$;

comment on function public.settle_charge is 'Money changed hands for it outside any statement, so it is posted as received or paid out.';
revoke all on function public.settle_charge from public, anon, authenticated;
grant execute on function public.settle_charge to service_role;

create trigger record_history after insert or update or delete on public.charges
  for each row execute function private.record_history('account_id', 'subscription_id', 'once_key');

create function private.lock_charge(p_id uuid) returns public.charges
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id('charge', p_id) #>> '{}')::uuid);
  return (select c from public.charges c where id = p_id);
end
$$;

revoke all on function private.lock_charge from public, anon, authenticated;
grant execute on function private.lock_charge to service_role;

create function private.waive_charge(p_id uuid) returns void
language plpgsql strict set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  update public.charges set is_waived = true, written_off_cents = amount_cents
  where id = p_id and not is_waived
  returning * into v_charge;
  if found then
    perform private.deduct_charge(v_charge, array(select invoice_id from public.invoice_lines where charge_id = p_id));
  end if;
end
$$;

comment on function private.waive_charge is 'An open invoice that carries the charge is lowered at once.';
revoke all on function private.waive_charge from public, anon, authenticated;
grant execute on function private.waive_charge to service_role;

create function public.list_debtors(p_is_past_grace boolean, p_limit int default null, p_offset int default 0)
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

revoke all on function public.list_debtors from public, anon, authenticated;
grant execute on function public.list_debtors to authenticated;

create table private.hand_overs (
  subscription_id uuid primary key references public.subscriptions (id),
  stripe_customer_id text,
  stripe_subscription_id text,
  checkout_session_id text,
  card_session_id text,
  is_ours boolean not null default false,
  try_at timestamptz not null default '-infinity',
  status_at_upgrade public.subscription_status not null
);

alter table private.hand_overs enable row level security;

create policy "Only the secret key bills" on private.hand_overs to service_role using (true);

revoke all on private.hand_overs from public, anon, authenticated;
grant select, update, delete on private.hand_overs to service_role;

comment on table private.hand_overs is
  'Subscriptions that Stripe billed under release 0.1.0. A row goes once nothing is left running there.';
comment on column private.hand_overs.is_ours is 'All that Stripe billed is in the ledger, and we bill from here on.';
comment on column private.hand_overs.status_at_upgrade is 'Tells a change made in Stripe''s dashboard from one made here since.';

create function private.awaits_hand_over(p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.subscriptions s join private.hand_overs h on h.subscription_id = s.id
    where s.account_id = p_account_id and not h.is_ours
  );
end
$$;

revoke all on function private.awaits_hand_over from public, anon, authenticated;
grant execute on function private.awaits_hand_over to service_role;
comment on function private.awaits_hand_over is
  'While Stripe may still bill one of its subscriptions, an account gets no statement, late fee or card charge from us.';

create function private.lock_hand_over(p_id uuid) returns private.hand_overs
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(account_id) from public.subscriptions where id = p_id;
  return (select h from private.hand_overs h where subscription_id = p_id);
end
$$;

comment on function private.lock_hand_over is 'Takes the account''s lock. Gives null if another run has finished meanwhile.';
revoke all on function private.lock_hand_over from public, anon, authenticated;
grant execute on function private.lock_hand_over to service_role;

create function public.put_off_hand_over(p_id uuid, p_failure text default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_id);
  v_account_id uuid := v_subscription.account_id;
  v_holds_up_billing boolean := not v_row.is_ours and exists (
    select from public.subscriptions
    where account_id = v_account_id and archived_at is null and (status = 'active' or private.balance(v_account_id) > 0)
  );
  v_may_take_money boolean := coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null;
  v_try_at timestamptz := private.now() + case when p_failure is null then interval '5 minutes' else interval '1 hour' end;
begin
  if v_row.subscription_id is null then
    return;
  elsif p_failure is null then
    perform private.note_success(unnest(private.with_merged(v_account_id)), 'hand-over');
  elsif v_holds_up_billing or (v_may_take_money and v_subscription.archived_at is null) then
    v_try_at := private.note_failure(v_account_id, 'hand-over', p_failure);
  elsif v_may_take_money then
    -- A deleted subscription has no "Bill by Invoice", so its alert is one that can be dismissed.
    perform private.note_success(v_account_id, 'hand-over');
    perform private.alert_office(v_account_id, 'hand-over', 'This subscription is deleted, but Stripe may still bill it. Cancel it there.');
  end if;
  update private.hand_overs set try_at = v_try_at where subscription_id = p_id;
end
$$;

revoke all on function public.put_off_hand_over from public, anon, authenticated;
grant execute on function public.put_off_hand_over to service_role;

create function public.finish_hand_over(p_id uuid, p_refunded_charge_ids text[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.is_ours is not true then
    return;
  end if;
  delete from private.hand_overs where subscription_id = p_id;
  perform private.note_success(unnest(private.with_merged(v_account_id)), 'hand-over');

  -- The release only warned of a refund, under the charge's id. It is in the ledger now.
  delete from public.billing_alerts
  where subscription_id = p_id and (once_key = 'hand-over' or split_part(once_key, ' ', 1) = any (p_refunded_charge_ids));

  perform private.alert_office(v_account_id, 'collected-too-much', format(
    'Stripe collected more than we have billed, so %s is on account. It pays the next bill, unless you refund it.',
    private.dollars(-private.balance(v_account_id)::int)
  ))
  where exists (select from private.ledger where account_id = v_account_id and open_cents < 0 and once_key like 'stripe:%');
end
$$;

revoke all on function public.finish_hand_over from public, anon, authenticated;
grant execute on function public.finish_hand_over to service_role;

create function public.give_up_hand_over(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
  v_unseen text;
  v_open_ids uuid[] := array(select statement_id from private.open_invoices where subscription_id = p_id and by_card);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  with dropped as (
    delete from private.withheld_invoices
    where subscription_id = p_id and not v_row.is_ours and v_row.stripe_subscription_id is not null
      and extract(day from starts_on) = 1
    returning starts_on, (select sum(cents::int)::int from jsonb_path_query(draft, '$.lines[*].amountCents') as cents) as cents
  )
  select string_agg(format('%s (%s)', to_char(starts_on, 'FMMonth YYYY'), private.dollars(cents)), ', ' order by starts_on)
  into v_unseen from dropped;

  perform private.alert_office(v_account_id, 'gone:' || p_id, concat_ws(' ',
    format(
      'Stripe could not be told. Cancel the subscription of %s at Stripe, or the card may still be charged.',
      coalesce('customer ' || v_row.stripe_customer_id, 'this signup, if it was paid,')
    ),
    'Stripe may already have charged for ' || v_unseen || ', so we have not invoiced that. Look there, add a charge '
      || 'for what it did not collect, and waive any waiting charge or credit that it did bill.',
    case when v_open_ids <> '{}' then
      'Open card invoices are now paid by cash or check: record any that Stripe has collected, and void the rest at Stripe.'
    end
  ))
  where coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null or v_open_ids <> '{}';

  -- The customer had no way to pay, so the days of grace start again.
  update public.statements set late_from = greatest(late_from, private.first_late_day(private.today()))
  where id = any (v_open_ids) and lateness = 'waiting';

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.bill_by_invoice(v_account_id) where private.is_in_use(v_account_id);
  perform public.forget_stripe_customer(v_account_id, v_row.stripe_customer_id);
  update private.hand_overs
  set is_ours = true, stripe_customer_id = null, stripe_subscription_id = null, checkout_session_id = null, card_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.give_up_hand_over is 'For when Stripe is gone for good. What it may have charged is left to the office.';
revoke all on function public.give_up_hand_over from public, anon, authenticated;
grant execute on function public.give_up_hand_over to service_role;

create function public.record_released_signup(
  p_id uuid, p_first_invoice jsonb, p_intent_id text, p_amount_cents int, p_paid_on date, p_customer_id text, p_card jsonb
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt_id uuid;
begin
  if (private.lock_hand_over(p_id)).is_ours is not false
    or exists (select from private.card_entries where stripe_payment_intent_id = p_intent_id)
  then
    return;
  end if;

  -- The release may have stopped between seeing the payment and starting service.
  update public.subscriptions set is_unpaid_checkout = true where id = p_id and status = 'pending';
  insert into public.card_attempts (account_id, purpose, status, amount_cents, subscription_id, first_invoice, stripe_session_id)
  select account_id, 'signup', 'closed', p_amount_cents, id, p_first_invoice, stripe_session_id
  from public.subscriptions where id = p_id
  returning id into v_attempt_id;
  perform public.record_card_payment(v_attempt_id, p_intent_id, p_amount_cents, p_paid_on, null, p_customer_id, p_card);
end
$$;

comment on function public.record_released_signup is 'A checkout that the release opened has been paid. It becomes a signup like any other.';
revoke all on function public.record_released_signup from public, anon, authenticated;
grant execute on function public.record_released_signup to service_role;

create function public.end_released_card_page(p_id uuid, p_customer_id text default null, p_card jsonb default null)
returns void
language plpgsql set search_path = ''
as $$
begin
  if (private.lock_hand_over(p_id)).card_session_id is null then
    return;
  end if;
  update private.hand_overs set card_session_id = null where subscription_id = p_id;

  -- The account that the upgrade opened has the subscription's id. One that it joined keeps its own way of paying.
  perform private.start_paying_by_card(p_id, p_customer_id, p_card)
  from public.subscriptions where id = p_id and account_id = p_id and p_card is not null;
end
$$;

revoke all on function public.end_released_card_page from public, anon, authenticated;
grant execute on function public.end_released_card_page to service_role;

create function private.take_in_payment(
  p_account_id uuid, p_invoice_id uuid, p_stripe_id text, p_is_by_card boolean, p_cents int, p_paid_on date
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'stripe:' || p_stripe_id;
  v_invoice_ids uuid[] := array(select id from private.ledger where id = p_invoice_id and account_id = p_account_id);
  v_cents int;
begin
  if exists (select from public.entries where once_key = v_key)
    or exists (select from private.card_entries where stripe_payment_intent_id = p_stripe_id)
  then
    return;
  end if;

  if p_is_by_card then
    -- The release recorded its card payments without naming their charges.
    insert into private.card_entries (entry_id, stripe_payment_intent_id)
    select e.id, p_stripe_id from public.applications a join public.entries e on e.id = a.source_id
    where a.target_id = p_invoice_id and e.kind = 'payment' and e.method = 'card'
      and not exists (select from private.card_entries where entry_id = e.id)
    limit 1;
    if not found then
      perform private.finish_posting(
        private.post_card_payment(p_account_id, p_stripe_id, p_cents, p_paid_on, null, v_key, v_invoice_ids)
      );
    end if;
    return;
  end if;

  -- Marked paid in Stripe's dashboard. What the office has recorded here is the same money.
  v_cents := p_cents - (select coalesce(sum(amount_cents), 0) from public.applications where target_id = p_invoice_id and amount_cents > 0);
  if v_cents > 0 then
    perform private.finish_posting(
      private.post_payment(p_account_id, v_cents, 'other', least(p_paid_on, private.today()), null, v_key, v_invoice_ids)
    );
  end if;
end
$$;

revoke all on function private.take_in_payment from public, anon, authenticated;
grant execute on function private.take_in_payment to service_role;

create function private.follow_dashboard(
  p_row private.hand_overs, p_status public.subscription_status, p_notice jsonb, p_renewed_months date[]
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_row.subscription_id);
  v_end_date date := p_notice ->> 'endDate';
begin
  -- What the office has decided here since the upgrade stands.
  if v_subscription.status <> p_row.status_at_upgrade or v_subscription.status not in ('active', 'paused') then
    return;
  end if;

  if p_status <> v_subscription.status then
    delete from private.withheld_invoices
    where subscription_id = v_subscription.id and date_trunc('month', starts_on)::date <> all (p_renewed_months);
    update public.subscriptions set billed_through = least(billed_through, private.today() - 1) where id = v_subscription.id;
    perform private.change_status(v_subscription, p_status);
  end if;

  if p_notice is not null and v_end_date is distinct from v_subscription.end_date then
    update public.subscriptions set end_date = v_end_date where id = v_subscription.id;
    perform private.alert_office(v_subscription.account_id, 'notice:' || v_subscription.id, coalesce(
      'An end was set in Stripe''s dashboard, so service ends on ' || private.day_name(v_end_date) || '.',
      'The end was removed in Stripe''s dashboard, so the notice is withdrawn.'
    ) || ' We have not told the customer.');
  end if;
end
$$;

revoke all on function private.follow_dashboard from public, anon, authenticated;
grant execute on function private.follow_dashboard to service_role;

create function public.take_over(
  p_id uuid, p_customer_id text, p_card jsonb, p_payments jsonb, p_extras jsonb, p_voided_invoice_ids uuid[],
  p_voided_months date[], p_renewed_months date[], p_status public.subscription_status, p_notice jsonb, p_alerts jsonb
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  perform private.take_in_payment(v_account_id, "invoiceId", "stripeId", "isByCard", "amountCents", "paidOn")
  from jsonb_to_recordset(p_payments)
    as payment ("invoiceId" uuid, "stripeId" text, "isByCard" boolean, "amountCents" int, "paidOn" date);
  perform private.add_charge(p_id, "amountCents", left(description, 300), 'stripe:' || "stripeId")
  from jsonb_to_recordset(p_extras) as extra ("stripeId" text, description text, "amountCents" int);
  perform private.alert_office(v_account_id, key, value) from jsonb_each_text(p_alerts);
  if v_row.is_ours then
    return;
  end if;

  perform private.follow_void(o) from private.open_invoices o where subscription_id = p_id and id = any (p_voided_invoice_ids);
  perform private.follow_dashboard(v_row, p_status, p_notice, p_renewed_months);
  delete from private.withheld_invoices where subscription_id = p_id and starts_on = any (p_voided_months);

  -- A hold that was entered on the 1st frees a month that had been priced by then.
  with freed as (
    delete from private.withheld_invoices w
    where subscription_id = p_id and extract(day from starts_on) = 1
      and exists (select from public.holds h where h.subscription_id = p_id and h.starts_on <= w.starts_on and h.ends_on >= w.ends_on)
    returning ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where id = p_id and billed_through in (table freed);

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.store_card(v_account_id, p_customer_id, p_card);
  -- The release promised that a cancelled subscription's card is not tried again.
  perform private.try_card_again(v_account_id) from public.subscriptions s
  where id = p_id and status <> 'cancelled' and exists (select from private.open_invoices where subscription_id = p_id and is_card_declined);

  update private.hand_overs set is_ours = true, stripe_customer_id = p_customer_id, checkout_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.take_over is
  'Takes in what Stripe did, once it can collect no more, and marks the subscription ours. Its money goes on account, and pays what our own rule bills.';
revoke all on function public.take_over from public, anon, authenticated;
grant execute on function public.take_over to service_role;

create table private.withheld_invoices (
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null,
  ends_on date not null,
  draft jsonb not null,
  primary key (subscription_id, starts_on)
);

alter table private.withheld_invoices enable row level security;

create policy "Only the secret key bills" on private.withheld_invoices to service_role using (true);

revoke all on private.withheld_invoices from public, anon, authenticated;
grant select, insert, delete on private.withheld_invoices to service_role;

comment on table private.withheld_invoices is
  'What fell due while an account awaited its hand-over. It is priced on its day, so a later change cannot alter it.';

create function private.withhold_invoices(p_drafts jsonb) returns void
language sql set search_path = ''
as $$
  with withheld as (
    -- Charges and credits go on waiting, and are carried when the invoice is issued.
    insert into private.withheld_invoices (subscription_id, starts_on, ends_on, draft)
    select
      (draft ->> 'subscriptionId')::uuid, (draft #>> '{periods,0,from}')::date, (draft #>> '{periods,-1,through}')::date,
      draft || jsonb_build_object('lines', jsonb_path_query_array(draft, '$.lines[*] ? (!exists(@.chargeId))'))
    from jsonb_array_elements(p_drafts) as draft where draft -> 'periods' <> '[]'
    returning subscription_id, ends_on
  )
  update public.subscriptions s
  set billed_through = (select max(ends_on) from withheld where subscription_id = s.id)
  where id in (select subscription_id from withheld)
$$;

revoke all on function private.withhold_invoices from public, anon, authenticated;
grant execute on function private.withhold_invoices to service_role;

create function public.list_withheld_invoices(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(w.draft order by w.starts_on, s.created_at), '[]')
  from private.withheld_invoices w join public.subscriptions s on s.id = w.subscription_id
  where s.account_id = p_account_id
$$;

revoke all on function public.list_withheld_invoices from public, anon, authenticated;
grant execute on function public.list_withheld_invoices to service_role;

create function public.issue_withheld_invoices(p_account_id uuid, p_revision bigint, p_drafts jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return 'false';
  end if;

  with issued as (
    delete from private.withheld_invoices w using public.subscriptions s
    where s.id = w.subscription_id and s.account_id = p_account_id
    returning w.subscription_id, w.ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where (id, billed_through) in (table issued);

  perform private.send_statement(v_account, p_drafts);
  return 'true';
end
$$;

comment on function public.issue_withheld_invoices is
  'Takes the drafts with the waiting charges put on them. False, and nothing done, if the account has changed since.';
revoke all on function public.issue_withheld_invoices from public, anon, authenticated;
grant execute on function public.issue_withheld_invoices to service_role;

create or replace function public.place_hold(p_subscription_id uuid, p_from date, p_to date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_subscription_id);
  v_hold public.holds;
begin
  select * into v_hold from public.holds
  where subscription_id = p_subscription_id and starts_on <= p_to and ends_on >= p_from;

  if (v_hold.starts_on, v_hold.ends_on) = (p_from, p_to) then
    return private.hold_json(v_hold);
  elsif p_from - private.today() not between 0 and 365 then
    perform private.refuse(400, 'invalid_input', 'A hold starts between today and a year from now.', 'from');
  elsif v_subscription.status not in ('active', 'paused') then
    perform private.refuse(409, 'not_in_service', 'This address has no pickups to put on hold.');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'from');
  elsif v_hold.id is not null then
    perform private.refuse(409, 'overlapping_hold', format(
      'Pickups are already on hold from %s to %s.',
      to_char(v_hold.starts_on, 'FMMonth FMDD'), to_char(v_hold.ends_on, 'FMMonth FMDD')
    ), 'from');
  end if;

  insert into public.holds (subscription_id, starts_on, ends_on)
  values (p_subscription_id, p_from, p_to)
  returning * into v_hold;
  return private.hold_json(v_hold);
end
$$;

create function private.lines_json(p_invoice_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('kind', kind, 'description', description, 'amountCents', amount_cents) order by position
    ), '[]')
    from public.invoice_lines where invoice_id = p_invoice_id
  );
end
$$;

revoke all on function private.lines_json from public, anon, authenticated;
grant execute on function private.lines_json to authenticated, service_role;

create function private.invoice_page(
  p_account_id uuid, p_subscription_id uuid, p_status public.invoice_status, p_limit int, p_offset int
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_account_ids uuid[] := private.with_merged(private.present_account_id(p_account_id));
begin
  return (
    with open as not materialized (select entry_id from public.entry_balances where open_cents <> 0),
    void as not materialized (select corrects_id from public.entries where reason = 'void' and corrects_id is not null),
    matching as not materialized (
      select id, number from public.invoices
      where (p_account_id is null or account_id = any (v_account_ids))
        and (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_status is distinct from 'open' or id in (table open))
        and (p_status is distinct from 'void' or id in (table void))
        and (p_status is distinct from 'paid' or (id not in (table open) and id not in (table void)))
    ),
    page as (select * from matching order by number desc limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select json from private.invoice_json j where j.id = page.id) order by number desc
      ), '[]')
    )
    from page
  );
end
$$;

revoke all on function private.invoice_page from public, anon, authenticated;
grant execute on function private.invoice_page to authenticated;

create function public.list_own_invoices(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return private.invoice_page(private.own_account_id(null, v_id), v_id, null, p_limit, p_offset);
end
$$;

revoke all on function public.list_own_invoices from public, anon, authenticated;
grant execute on function public.list_own_invoices to authenticated;

create table private.invoice_numbers (
  id boolean primary key default true check (id),
  last int not null
);

alter table private.invoice_numbers enable row level security;

create policy "Only the secret key bills" on private.invoice_numbers to service_role using (true);

revoke all on private.invoice_numbers from public, anon, authenticated;
grant select, insert, update on private.invoice_numbers to service_role;

comment on table private.invoice_numbers is 'One row. A sequence would leave a gap for each preview and each failure.';

create function private.require_lines_to_add_up() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from (select distinct invoice_id as id from added) as touched,
      lateral (select sum(amount_cents) as cents from public.invoice_lines where invoice_id = touched.id) as lines
    where lines.cents <> (select total_cents from public.invoices where id = touched.id)
      or lines.cents <> (select amount_cents from public.entries where id = touched.id)
  ) then
    raise check_violation using message = 'An invoice''s lines must add up to its total and its entry.';
  end if;
  return null;
end
$$;

revoke all on function private.require_lines_to_add_up from public, anon, authenticated;

create function private.owes_more_than_late_fees(p_account_id uuid, p_late_from date) returns boolean
language plpgsql stable set search_path = ''
as $$
declare
  v_debt bigint := 0;
  v_fees bigint := 0;
  v_step record;
begin
  for v_step in
    with counted_invoices as (
      select i.id from private.invoice_states i
      join public.invoices printed using (id) left join public.statements s on s.id = printed.statement_id
      where i.account_id = p_account_id and i.status <> 'void'
        and coalesce(s.late_from, printed.due_on) <= p_late_from
    )
    select
      case l.kind when 'invoice' then l.amount_cents else -l.reversible_cents end + (
        -- What a card was charged for a later invoice pays for no earlier one.
        select coalesce(sum(a.amount_cents), 0) from private.applied a join public.invoices i on i.id = a.target_id
        where l.method = 'card' and a.source_id = l.id and i.id not in (table counted_invoices)
      ) as cents,
      (
        select coalesce(sum(part.amount_cents), 0)
        from (
          select charge_id, amount_cents from public.invoice_lines where invoice_id = l.id
          union all select l.charge_id, l.amount_cents
        ) as part
        join public.charges c on c.id = part.charge_id and c.kind = 'late-fee'
      ) as fee_cents
    from private.ledger l
    where l.account_id = p_account_id and case l.kind
      when 'invoice' then l.id in (table counted_invoices)
      when 'payment' then l.received_on < p_late_from
      when 'credit' then l.corrects_id in (table counted_invoices) or (l.corrects_id is null and l.booked_on < p_late_from)
    end
    order by l.booked_on, l.position
  loop
    v_debt := v_debt + v_step.cents;
    v_fees := greatest(least(v_fees + v_step.fee_cents, v_debt), 0);
  end loop;
  return v_debt > v_fees;
end
$$;

comment on function private.owes_more_than_late_fees is
  'Replays the ledger up to that day as if money paid for service first and for late fees last.';
revoke all on function private.owes_more_than_late_fees from public, anon, authenticated;
grant execute on function private.owes_more_than_late_fees to service_role;

create function private.move_open_amounts() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.note_change((select account_id from public.entry_balances where entry_id = new.target_id));
  v_moved int;
begin
  update public.entry_balances
  set open_cents = open_cents - sign(amount_cents) * new.amount_cents
  where account_id = v_account_id
    and ((entry_id = new.source_id and amount_cents < 0) or (entry_id = new.target_id and amount_cents > 0));
  get diagnostics v_moved = row_count;

  if v_moved <> 2 then
    raise check_violation using message = 'Only a payment or credit is applied, and only to a debt of its own account.';
  elsif (
    select sum(amount_cents) < 0 from public.applications where source_id = new.source_id and target_id = new.target_id
  ) then
    raise check_violation using message = 'No more can be undone than was applied.';
  end if;
  return null;
end
$$;

revoke all on function private.move_open_amounts from public, anon, authenticated;

create function private.apply(p_source_id uuid, p_target_id uuid, p_most_cents int default null) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.applications (source_id, target_id, amount_cents)
  select p_source_id, p_target_id, least(-source.open_cents, target.open_cents, p_most_cents)
  from public.entry_balances source, public.entry_balances target
  where source.entry_id = p_source_id and target.entry_id = p_target_id
    and least(-source.open_cents, target.open_cents, p_most_cents) > 0;
end
$$;

comment on function private.apply is 'Applies as much as both have open.';
revoke all on function private.apply from public, anon, authenticated;
grant execute on function private.apply to service_role;

create function private.apply_money(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_sources uuid[];
  v_targets uuid[];
begin
  loop
    select
      array_agg(id order by booked_on, position) filter (where open_cents < 0),
      array_agg(id order by booked_on, position) filter (where open_cents > 0)
    into v_sources, v_targets
    from private.ledger where account_id = p_account_id and open_cents <> 0;

    exit when v_sources is null or v_targets is null;
    perform private.apply(v_sources[1], v_targets[1]);
  end loop;
end
$$;

comment on function private.apply_money is
  'Has all money on account pay the open invoices, oldest first. An account is never left with both.';
revoke all on function private.apply_money from public, anon, authenticated;
grant execute on function private.apply_money to service_role;

create function public.add_credit(
  p_account_id uuid, p_amount_cents int, p_description text, p_is_write_off boolean, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_owed_cents bigint := greatest(private.balance(v_account_id), 0);
  v_key text := 'office:' || p_once_key;
  v_id uuid := private.already_posted(
    v_key, v_account_id, jsonb_build_object('amount_cents', -p_amount_cents, 'description', p_description)
  );
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif p_is_write_off and p_amount_cents > v_owed_cents then
    perform private.refuse(400, 'invalid_input', format('Only %s is owed.', private.dollars(v_owed_cents)), 'amountCents');
  end if;

  return private.finish_posting(private.post_credit(
    v_account_id, p_amount_cents, case when p_is_write_off then 'write-off' else 'goodwill' end::public.entry_reason,
    p_description, p_once_key => v_key
  ));
end
$$;

revoke all on function public.add_credit from public, anon, authenticated;
grant execute on function public.add_credit to service_role;

create table public.entries (
  id uuid primary key default gen_random_uuid(),
  position bigint not null unique generated always as identity,
  account_id uuid not null references public.accounts (id),
  kind public.entry_kind not null,
  reason public.entry_reason,
  booked_on date not null default private.today(),
  amount_cents int not null,
  description text not null check (char_length(description) between 1 and 400),
  corrects_id uuid references public.entries (id),
  charge_id uuid references public.charges (id),
  method public.payment_method,
  received_on date,
  reference text check (char_length(reference) <= 100),
  once_key text unique,
  created_at timestamptz not null default private.now(),
  constraint entry_has_the_parts_of_its_kind check (case kind
    when 'invoice' then amount_cents >= 0 and method is null and reason is null
    when 'payment' then amount_cents < 0 and method is not null and received_on is not null
    when 'credit' then amount_cents < 0 and method is null and reason is not null
    when 'reversal' then amount_cents > 0 and corrects_id is not null and reason is not null
  end)
);

create index on public.entries (account_id, position);
create index on public.entries (corrects_id) where corrects_id is not null;
create index on public.entries (charge_id) where charge_id is not null;
create index on public.entries (booked_on, position) include (amount_cents, method, account_id) where method is not null;

alter table public.entries enable row level security;

revoke all on public.entries from public, anon, authenticated;
grant select on public.entries to authenticated;
grant select, insert on public.entries to service_role;

comment on table public.entries is
  'The ledger. An account''s balance is the sum of its entries, and a correction is a new entry.';
comment on column public.entries.account_id is 'The account to which it was posted, even if that was merged since.';
comment on column public.entries.amount_cents is 'What it adds to the balance: negative for a payment or a credit.';
comment on column public.entries.booked_on is 'The day from which it counts in the balance and the receipts.';
comment on column public.entries.corrects_id is
  'The invoice that a credit is for, or the payment or credit that a reversal takes back.';
comment on column public.entries.charge_id is 'The waiting charge or credit that this credit uses up.';
comment on column public.entries.method is 'Set exactly where money moved, in or out.';
comment on column public.entries.received_on is 'The day by which a payment is in time or late.';
comment on column public.entries.reference is 'Such as the number of a check. The customer sees it.';
comment on column public.entries.once_key is 'Names the cause, so that it is posted only once.';

create trigger record_history after insert on public.entries
  for each row when (new.kind <> 'invoice')
  execute function private.record_history('account_id', 'position', 'corrects_id', 'charge_id', 'once_key');

create function private.refuse_rewriting() returns trigger
language plpgsql set search_path = ''
as $$
begin
  raise restrict_violation using message = format('Rows of %s are never changed. Post a correction.', tg_table_name);
end
$$;

revoke all on function private.refuse_rewriting from public, anon, authenticated;

create function private.left_to_reverse(p_id uuid, p_reason public.entry_reason) returns int
language sql stable set search_path = ''
as $$
  select -sum(amount_cents)::int from public.entries
  where id = p_id or (corrects_id = p_id and kind = 'reversal' and (p_reason = 'refund' or reason <> 'refund'))
$$;

revoke all on function private.left_to_reverse from public, anon, authenticated;
grant execute on function private.left_to_reverse to service_role;
comment on function private.left_to_reverse is
  'A bank takes a payment back whole, even if we have refunded part of it. That part is then owed on the reversal itself.';

create table public.entry_balances (
  entry_id uuid primary key references public.entries (id),
  account_id uuid not null references public.accounts (id),
  amount_cents int not null,
  open_cents int not null,
  constraint no_more_is_applied_than_there_is check (open_cents between symmetric 0 and amount_cents)
);

create index on public.entry_balances (account_id);
create index entry_balances_open on public.entry_balances (account_id) where open_cents <> 0;

alter table public.entry_balances enable row level security;

revoke all on public.entry_balances from public, anon, authenticated;
grant select on public.entry_balances to authenticated;
grant select, update (account_id) on public.entry_balances to service_role;

comment on table public.entry_balances is
  'What is unpaid of each invoice, and unused of each payment or credit. Only triggers write the amounts.';
comment on column public.entry_balances.account_id is 'The account for which the entry counts now. A merge changes it.';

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

create view private.ledger with (security_invoker) as
select
  e.id, e.position, b.account_id, e.kind, e.reason, e.booked_on, e.amount_cents, b.open_cents, e.description,
  e.corrects_id, e.charge_id, e.method, e.received_on, e.reference, e.once_key,
  case when e.amount_cents < 0 then greatest(-e.amount_cents - (
    select coalesce(sum(r.amount_cents), 0) from public.entries r where r.corrects_id = e.id and r.kind = 'reversal'
  ), 0) else 0 end::int as reversible_cents
from public.entries e join public.entry_balances b on b.entry_id = e.id;

revoke all on private.ledger from public, anon, authenticated;
grant select on private.ledger to authenticated, service_role;
comment on view private.ledger is 'Each entry under the account for which it counts, with what is open of it.';

create function private.balance(p_account_id uuid) returns bigint
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(sum(open_cents), 0) from public.entry_balances where account_id = p_account_id and open_cents <> 0
  );
end
$$;

revoke all on function private.balance from public, anon, authenticated;
grant execute on function private.balance to authenticated, service_role;
comment on function private.balance is
  'An application moves two open amounts by the same sum, so they add up to what the entries do.';

create function private.can_reverse(p_entry private.ledger) returns boolean
language sql immutable set search_path = ''
return p_entry.reversible_cents > 0
  and (p_entry.kind = 'payment' or (p_entry.reason in ('goodwill', 'write-off') and p_entry.charge_id is null));

revoke all on function private.can_reverse from public, anon, authenticated;
grant execute on function private.can_reverse to authenticated, service_role;

create function private.entry_json(p_entry private.ledger) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_entry.id,
  'accountId', p_entry.account_id,
  'kind', p_entry.kind,
  'reason', p_entry.reason,
  'date', p_entry.booked_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

revoke all on function private.entry_json from public, anon, authenticated;
grant execute on function private.entry_json to authenticated, service_role;

create function private.entry_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    with running as (
      select id, booked_on, position, sum(amount_cents) over (order by booked_on, position) as balance_cents
      from private.ledger where account_id = p_account_id
    )
    select jsonb_build_object(
      'total', (select count(*) from running),
      'rows', coalesce(jsonb_agg(
        (select private.entry_json(l) from private.ledger l where l.id = page.id)
          || jsonb_build_object('balanceCents', balance_cents)
        order by booked_on desc, position desc
      ), '[]')
    )
    from (select * from running order by booked_on desc, position desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function private.entry_page from public, anon, authenticated;
grant execute on function private.entry_page to authenticated;

create function private.office_account_id(p_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(to_jsonb(private.present_account_id(p_id)), 'account') #>> '{}';
end
$$;

comment on function private.office_account_id is 'Opens a read of one account by the office.';
revoke all on function private.office_account_id from public, anon, authenticated;
grant execute on function private.office_account_id to authenticated;

create function public.list_entries(p_account_id uuid, p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

revoke all on function public.list_entries from public, anon, authenticated;
grant execute on function public.list_entries to authenticated;

create function public.list_own_entries(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

revoke all on function public.list_own_entries from public, anon, authenticated;
grant execute on function public.list_own_entries to authenticated;

create function public.get_balance(p_account_id uuid, p_on date default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
  v_on date := coalesce(p_on, private.today());
begin
  return (
    select jsonb_build_object('date', v_on, 'balanceCents', coalesce(sum(amount_cents), 0))
    from private.ledger where account_id = v_id and booked_on <= v_on
  );
end
$$;

revoke all on function public.get_balance from public, anon, authenticated;
grant execute on function public.get_balance to authenticated;

create function private.same_check(p_account_id uuid, p_reference text) returns setof private.ledger
language sql stable set search_path = ''
as $$
  select * from private.ledger
  where account_id = p_account_id and kind = 'payment' and method = 'check' and reversible_cents > 0
    and received_on > private.today() - 365
    and ltrim(regexp_replace(reference, '\D', '', 'g'), '0') = nullif(ltrim(regexp_replace(p_reference, '\D', '', 'g'), '0'), '')
$$;

comment on function private.same_check is 'The last year''s checks with that number, however it was typed.';
revoke all on function private.same_check from public, anon, authenticated;
grant execute on function private.same_check to service_role;

create function public.record_payment(
  p_account_id uuid, p_amount_cents int, p_method public.payment_method, p_received_on date default null,
  p_reference text default null, p_once_key uuid default null, p_is_another_check boolean default false,
  p_invoice_ids uuid[] default '{}', p_only_invoice_id uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_received_on date := coalesce(p_received_on, private.today());
  v_key text := 'office:' || p_once_key || coalesce(':' || p_only_invoice_id, '');
  v_id uuid := private.already_posted(v_key, v_account_id, jsonb_strip_nulls(jsonb_build_object(
    'amount_cents', -p_amount_cents, 'method', p_method, 'received_on', p_received_on
  )) || jsonb_build_object('reference', p_reference));
  v_twin private.ledger;
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif v_received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif v_received_on < private.today() - interval '5 years' then
    perform private.refuse(400, 'invalid_input', 'That is over five years ago. Check the year.', 'receivedOn');
  elsif not p_invoice_ids <@ array(select id from private.ledger where account_id = v_account_id and kind = 'invoice') then
    perform private.refuse(400, 'invalid_input', 'One of those invoices is not on this account.', 'invoiceIds');
  end if;

  -- One check for several invoices can be entered a part at a time, each on its own invoice.
  select * into v_twin from private.same_check(v_account_id, p_reference) as twin
  where p_method = 'check' and not p_is_another_check and amount_cents = -p_amount_cents and (
    p_only_invoice_id is null
    or exists (select from private.applied where source_id = twin.id and target_id = p_only_invoice_id)
  );
  if found then
    perform private.refuse(409, 'same_check', format(
      '%s for %s is already recorded, as received on %s.',
      v_twin.description, private.dollars(p_amount_cents), private.day_name(v_twin.received_on)
    ), 'reference');
  end if;
  perform private.require_room(p_only_invoice_id, p_amount_cents) where p_only_invoice_id is not null;

  return private.finish_posting(private.post_payment(
    v_account_id, p_amount_cents, p_method, v_received_on, p_reference, v_key,
    array_remove(p_only_invoice_id || p_invoice_ids, null)
  ));
end
$$;

revoke all on function public.record_payment from public, anon, authenticated;
grant execute on function public.record_payment to service_role;

create function public.list_like_payments(p_account_id uuid, p_amount_cents int, p_reference text) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.entry_json(l) order by position), '[]') from private.ledger l
  where account_id = p_account_id and kind = 'payment' and reversible_cents > 0 and (
    id in (select id from private.same_check(p_account_id, p_reference))
    or (amount_cents = -p_amount_cents and received_on > private.today() - 7)
  )
$$;

comment on function public.list_like_payments is
  'What a payment about to be recorded may repeat: a check of that number, or that amount in the last week.';
revoke all on function public.list_like_payments from public, anon, authenticated;
grant execute on function public.list_like_payments to service_role;

create function public.reverse_payment(p_id uuid, p_reason public.entry_reason) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_entry(p_id, 'payment');
  v_earlier private.ledger := (select l from private.ledger l where corrects_id = p_id and reason in ('slip', 'bounced'));
begin
  if v_earlier.id is not null then
    return private.entry_json(v_earlier);
  elsif v_payment.method = 'card' then
    perform private.refuse(409, 'paid_at_stripe', 'That payment was made by card. Refund it instead.');
  end if;

  perform private.try_card_again(v_payment.account_id);
  return private.finish_posting(private.post_reversal(v_payment, -v_payment.amount_cents, p_reason));
end
$$;

revoke all on function public.reverse_payment from public, anon, authenticated;
grant execute on function public.reverse_payment to service_role;

create function public.refund_payment(p_id uuid, p_amount_cents int, p_once_key uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_entry(p_id, 'payment');
  v_intent_id text := (select stripe_payment_intent_id from private.card_entries where entry_id = p_id);
  v_key text := 'refund:' || p_once_key;
  v_id uuid;
begin
  if private.already_posted(v_key, v_payment.account_id, jsonb_build_object('amount_cents', p_amount_cents)) is not null then
    return;
  elsif p_amount_cents > v_payment.reversible_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s of that payment is left to refund.', private.dollars(v_payment.reversible_cents)
    ), 'amountCents');
  elsif v_payment.method = 'card' and v_intent_id is null then
    perform private.refuse(409, 'unknown_at_stripe', 'We have no record of that payment at Stripe. Refund it there.');
  end if;

  v_id := private.post_refund(v_payment, p_amount_cents, v_key);
  insert into private.card_entries (entry_id, stripe_payment_intent_id, awaits_stripe)
  select v_id, v_intent_id, true where v_intent_id is not null;
  perform private.finish_posting(v_id);
end
$$;

comment on function public.refund_payment is 'A refund to a card is posted first, and waits in card_entries until Stripe has it.';
revoke all on function public.refund_payment from public, anon, authenticated;
grant execute on function public.refund_payment to service_role;

create function private.lock_entry(p_id uuid, p_kind public.entry_kind) returns private.ledger
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id(p_kind::text, p_id) #>> '{}')::uuid);
  return (select l from private.ledger l where id = p_id);
end
$$;

comment on function private.lock_entry is 'Takes the lock of the entry''s account, and gives the entry as it then stands.';
revoke all on function private.lock_entry from public, anon, authenticated;
grant execute on function private.lock_entry to service_role;

create function private.already_posted(p_once_key text, p_account_id uuid, p_figures jsonb) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_entry private.ledger := (select l from private.ledger l where once_key = p_once_key);
begin
  if v_entry.id is not null and not (v_entry.account_id = p_account_id and to_jsonb(v_entry) @> p_figures) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already recorded, with other figures: %s, %s, on %s. To correct it, reverse it and enter it again.',
      v_entry.description, private.dollars(abs(v_entry.amount_cents)), private.day_name(v_entry.booked_on)
    ));
  end if;
  return v_entry.id;
end
$$;

comment on function private.already_posted is
  'The entry that a form has already made, if it is sent again. It must not have been edited in between.';
revoke all on function private.already_posted from public, anon, authenticated;
grant execute on function private.already_posted to service_role;

create function private.post_payment(
  p_account_id uuid, p_cents int, p_method public.payment_method, p_received_on date, p_reference text,
  p_once_key text, p_invoice_ids uuid[] default '{}', p_reason public.entry_reason default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_invoice_id uuid;
begin
  insert into public.entries
    (account_id, kind, reason, booked_on, amount_cents, description, method, received_on, reference, once_key)
  values (
    p_account_id, 'payment', p_reason, p_received_on, -p_cents,
    case when p_reason = 'returned' then 'Card payment that came back to us' else private.payment_name(p_method, p_reference) end,
    p_method, p_received_on, p_reference, p_once_key
  )
  returning id into v_id;

  foreach v_invoice_id in array p_invoice_ids loop
    perform private.apply(v_id, v_invoice_id);
  end loop;
  return v_id;
end
$$;

revoke all on function private.post_payment from public, anon, authenticated;
grant execute on function private.post_payment to service_role;

create function private.payment_name(p_method public.payment_method, p_reference text) returns text
language sql immutable set search_path = ''
return case p_method
  when 'check' then concat_ws(' ', 'Check', p_reference)
  when 'card' then concat_ws(', ', 'Card payment', p_reference)
  when 'cash' then concat_ws(', ', 'Cash', p_reference)
  else concat_ws(', ', 'Payment', p_reference)
end;

revoke all on function private.payment_name from public, anon, authenticated;
grant execute on function private.payment_name to service_role;

create function private.post_credit(
  p_account_id uuid, p_cents int, p_reason public.entry_reason, p_description text,
  p_invoice_id uuid default null, p_charge_id uuid default null, p_once_key text default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  insert into public.entries (account_id, kind, reason, amount_cents, description, corrects_id, charge_id, once_key)
  values (p_account_id, 'credit', p_reason, -p_cents, p_description, p_invoice_id, p_charge_id, p_once_key)
  returning id into v_id;
  perform private.apply(v_id, p_invoice_id);
  return v_id;
end
$$;

revoke all on function private.post_credit from public, anon, authenticated;
grant execute on function private.post_credit to service_role;

create function private.post_reversal(
  p_entry private.ledger, p_cents int, p_reason public.entry_reason,
  p_once_key text default null, p_instead_id uuid default null, p_method public.payment_method default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.unapply(p_entry.id, p_cents + p_entry.open_cents, p_instead_id);
  insert into public.entries
    (account_id, kind, reason, amount_cents, description, corrects_id, method, reference, once_key)
  values (
    p_entry.account_id, 'reversal', p_reason, p_cents,
    left(format('%s: %s', case p_reason
      when 'bounced' then 'Returned unpaid'
      when 'refund' then 'Refunded'
      when 'dispute' then 'Disputed'
      else 'Taken back'
    end, p_entry.description), 400),
    p_entry.id, coalesce(p_method, p_entry.method), p_entry.reference, p_once_key
  )
  returning id into v_id;
  perform private.apply(p_entry.id, v_id);
  return v_id;
end
$$;

comment on function private.post_reversal is
  'Takes back a payment or credit as of today: first what was on account of it, then what it paid.';
revoke all on function private.post_reversal from public, anon, authenticated;
grant execute on function private.post_reversal to service_role;

create function private.post_refund(p_payment private.ledger, p_cents int, p_once_key text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_credit_cents int := p_cents + least(private.balance(p_payment.account_id), 0);
  v_credit_id uuid;
begin
  if v_credit_cents > 0 then
    v_credit_id := private.post_credit(p_payment.account_id, v_credit_cents, 'refund', 'Credit for the refund');
  end if;
  return private.post_reversal(p_payment, p_cents, 'refund', p_once_key, v_credit_id);
end
$$;

comment on function private.post_refund is
  'A refund uses up money on account. The rest is credited, so that it is never owed again.';
revoke all on function private.post_refund from public, anon, authenticated;
grant execute on function private.post_refund to service_role;

create function private.finish_posting(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (select account_id from public.entry_balances where entry_id = p_id);
  v_dropped_cents int;
begin
  perform private.apply_money(v_account_id);
  v_dropped_cents := private.drop_late_fees(v_account_id);
  perform private.mail_entry(p_id, v_dropped_cents);
  perform private.charge_late_fees(v_account_id, p_is_second_look => true);
  return private.entry_json((select l from private.ledger l where id = p_id));
end
$$;

comment on function private.finish_posting is
  'Follows every payment, credit and reversal: applies the money, judges lateness again, and tells the customer.';
revoke all on function private.finish_posting from public, anon, authenticated;
grant execute on function private.finish_posting to service_role;

create table private.billing_schedules (
  account_id uuid primary key references public.accounts (id),
  revision bigint not null default 0,
  bill_at timestamptz default '-infinity',
  charge_at timestamptz
);

create index on private.billing_schedules (bill_at) where bill_at is not null;
create index on private.billing_schedules (charge_at) where charge_at is not null;

alter table private.billing_schedules enable row level security;

create policy "Only the secret key bills" on private.billing_schedules to service_role using (true);

revoke all on private.billing_schedules from public, anon, authenticated;
grant select, update on private.billing_schedules to service_role;

comment on table private.billing_schedules is
  'When each account next needs the jobs, so that a quiet minute costs them one query each.';
comment on column private.billing_schedules.revision is
  'Rises with every change to the account. What was worked out from an older revision is refused.';
comment on column private.billing_schedules.bill_at is
  'When time next changes something: a bill, a late fee, an end of service. Any change makes it due at once.';
comment on column private.billing_schedules.charge_at is 'When the card is next charged.';

create function private.add_billing_schedules() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.billing_schedules (account_id) select id from added;
  return null;
end
$$;

revoke all on function private.add_billing_schedules from public, anon, authenticated;

create function private.lock_account(p_id uuid) returns public.accounts
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts;
begin
  select * into v_account from public.accounts where id = p_id for no key update;
  perform private.or_not_found(to_jsonb(v_account.id), 'account');
  if v_account.merged_into is not null then
    return private.lock_account(v_account.merged_into);
  end if;
  return v_account;
end
$$;

comment on function private.lock_account is
  'Opens every write to an account''s money. The lock ends with the transaction, so a writer that dies holds up nobody.';
revoke all on function private.lock_account from public, anon, authenticated;
grant execute on function private.lock_account to service_role;

create function private.lock_subscription(p_id uuid) returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid;
  v_subscription public.subscriptions;
begin
  -- While we waited for the lock, the subscription may have gone to another account.
  loop
    select * into v_subscription from public.subscriptions where id = p_id and archived_at is null;
    perform private.or_not_found(to_jsonb(v_subscription.id), 'subscription');
    exit when v_subscription.account_id = v_account_id;
    v_account_id := (private.lock_account(v_subscription.account_id)).id;
  end loop;
  return v_subscription;
end
$$;

comment on function private.lock_subscription is 'Takes the lock of the subscription''s account.';
revoke all on function private.lock_subscription from public, anon, authenticated;
grant execute on function private.lock_subscription to service_role;

create function private.note_change(p_account_id uuid) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update private.billing_schedules set revision = revision + 1, bill_at = '-infinity' where account_id = v_id;
  return v_id;
end
$$;

revoke all on function private.note_change from public, anon, authenticated;
grant execute on function private.note_change to service_role;

create function private.note_change_of_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := to_jsonb(coalesce(new, old)) ->> tg_argv[0];
begin
  perform private.note_change(case tg_argv[0]
    when 'subscription_id' then (select account_id from public.subscriptions where id = v_id) else v_id
  end);
  return null;
end
$$;

comment on function private.note_change_of_row is
  'On every table that billing reads, so that even an edit in Studio takes the lock. Its argument names the column that leads to the account.';
revoke all on function private.note_change_of_row from public, anon, authenticated;

create function public.find_account_id(p_what text, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(to_jsonb(case p_what
    when 'account' then private.present_account_id(p_id)
    when 'subscription' then (select account_id from public.subscriptions where id = p_id and archived_at is null)
    when 'charge' then (select account_id from public.charges where id = p_id)
    else (select account_id from private.ledger where id = p_id and kind::text = p_what)
  end), p_what)
$$;

revoke all on function public.find_account_id from public, anon, authenticated;
grant execute on function public.find_account_id to service_role;
comment on function public.find_account_id is 'The account to which a subscription, a charge or an entry of that kind belongs.';

create function private.tell_account(
  p_kind text, p_once_key text, p_account_id uuid, p_payload jsonb default '{}', p_subscription_id uuid default null
) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.queue_mail(
    p_kind, p_once_key || ' ' || k.customer_id, k.email,
    coalesce(
      p_subscription_id,
      (select id from public.subscriptions where account_id = a.id and customer_id = k.customer_id order by created_at limit 1),
      private.some_subscription_id(a.id)
    ),
    jsonb_build_object(
      'firstName', k.first_name, 'accountId', a.id, 'accountNumber', a.number, 'billingMethod', a.billing_method,
      'balanceCents', private.balance(a.id), 'payToken', a.pay_token
    ) || p_payload
  )
  from public.accounts a join private.billing_contacts k on k.account_id = a.id
  where a.id = p_account_id and k.email is not null;
end
$$;

comment on function private.tell_account is 'Mails each billing contact, with the balance as it now stands.';
revoke all on function private.tell_account from public, anon, authenticated;
grant execute on function private.tell_account to service_role;

create or replace function private.mail_customer(p_kind text, p_once_key text, p_id uuid, p_payload jsonb default '{}')
returns void
language sql set search_path = ''
as $$
  select private.tell_account(
    p_kind, p_once_key, account_id, jsonb_build_object('subscriptionId', id, 'address', address) || p_payload, id
  )
  from public.subscriptions where id = p_id
$$;

create function private.mail_statement(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('statement', s.id::text, s.account_id, jsonb_build_object(
    'statement', private.statement_summary(s),
    'lateFrom', s.late_from,
    'lateFeeCents', printed.late_fee_cents,
    'invoices', printed.json,
    'card', case when s.by_card and not a.are_charges_stopped and a.card_refusal is null then a.card end,
    'cardCents', (select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and by_card)
  ))
  from public.statements s
  join public.accounts a on a.id = s.account_id
  cross join lateral (
    select
      min(late_fee_cents) as late_fee_cents,
      jsonb_agg(jsonb_build_object('number', number, 'address', address, 'lines', private.lines_json(id)) order by number) as json
    from public.invoices where statement_id = s.id
  ) as printed
  where s.id = p_id;
end
$$;

revoke all on function private.mail_statement from public, anon, authenticated;
grant execute on function private.mail_statement to service_role;

create function private.mail_entry(p_id uuid, p_dropped_fee_cents int) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('entry', l.id::text, l.account_id, jsonb_build_object(
    'entry', private.entry_json(l),
    'droppedFeeCents', p_dropped_fee_cents,
    'invoices', (
      select coalesce(jsonb_agg(
        jsonb_build_object('number', i.number, 'address', i.address, 'lines', private.lines_json(i.id)) order by i.number
      ), '[]')
      from private.applied a join public.invoices i on i.id = a.target_id where a.source_id = p_id
    )
  ))
  from private.ledger l
  where l.id = p_id;
end
$$;

revoke all on function private.mail_entry from public, anon, authenticated;
grant execute on function private.mail_entry to service_role;

create function private.turn_down_signup(p_id uuid, p_payment_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := (select l from private.ledger l where id = p_payment_id);
begin
  insert into private.card_entries (entry_id, stripe_payment_intent_id, awaits_stripe)
  select private.post_reversal(v_payment, -v_payment.amount_cents, 'refund'), stripe_payment_intent_id, true
  from private.card_entries where entry_id = p_payment_id;

  update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id = p_id;
  perform private.mail_customer('signup-refunded', p_id::text, p_id, jsonb_build_object('amountCents', -v_payment.amount_cents));
  perform private.alert_office(v_payment.account_id, 'twin:' || p_id, format(
    'They paid %s for a signup that repeats their subscription, or that was cancelled. It is refunded to the card.',
    private.dollars(-v_payment.amount_cents)
  ));
end
$$;

revoke all on function private.turn_down_signup from public, anon, authenticated;
grant execute on function private.turn_down_signup to service_role;

create or replace function public.get_checkout(p_session_id text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select jsonb_build_object(
        'quote', s.quote,
        'attempt', case when t.status = 'open' then private.attempt_json(t) end,
        'isPaid', paid.is_paid,
        'isRefunded', paid.is_paid and s.is_unpaid_checkout,
        'schedule', private.first_pickup_facts(s.id)
      )
      from public.subscriptions s
      left join public.card_attempts t on t.stripe_session_id = p_session_id
      -- A checkout of release 0.1.0 has no attempt.
      cross join lateral (
        select coalesce(
          t.status = 'succeeded', (select by_card from public.invoices where subscription_id = s.id order by number limit 1), false
        ) as is_paid
      ) as paid
      where s.stripe_session_id = p_session_id
    ),
    'checkout'
  );
end
$$;

create function public.change_plans(p_id uuid, p_plan_ids uuid[], p_prices jsonb default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_starts_on date := private.next_unbilled_first(v_subscription);
  v_wanted jsonb;
begin
  perform private.require_service(v_subscription);
  select jsonb_object_agg(p.id, coalesce((p_prices ->> p.id::text)::int, kept.cents, (p.price * 100)::int))
  into v_wanted
  from public.pricing_plans p
  left join lateral (
    select coalesce(next_price_cents, price_cents) as cents from public.subscription_items
    where subscription_id = p_id and plan_id = p.id and (ends_on is null or ends_on >= v_starts_on - 1)
    order by starts_on desc nulls last limit 1
  ) as kept on true
  where p.id = any (p_plan_ids) and (p.is_active or kept.cents is not null);

  if (v_wanted ?& p_plan_ids::text[]) is not true then
    perform private.refuse(400, 'unknown_plan', 'One of those plans is not on offer.', 'planIds');
  elsif v_wanted = (
    select jsonb_object_agg(plan_id, price_cents) from public.subscription_items
    where subscription_id = p_id and ends_on is null
  ) then
    return;
  end if;

  if v_starts_on > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'planIds');
  end if;

  delete from public.subscription_items where subscription_id = p_id and starts_on >= v_starts_on;

  update public.subscription_items
  set
    ends_on = case when not v_wanted @> jsonb_build_object(plan_id, price_cents) then v_starts_on - 1 end,
    next_price_cents = nullif(coalesce((v_wanted ->> plan_id::text)::int, next_price_cents), price_cents)
  where subscription_id = p_id and (ends_on is null or ends_on >= v_starts_on - 1);

  -- A new price is a new row, so that the months before it keep theirs.
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on)
  select
    p_id, p.id, coalesce(kept.plan_name, p.name), (v_wanted ->> p.id::text)::int,
    coalesce(kept.pickups_per_week, p.pickups_per_week), v_starts_on
  from public.pricing_plans p
  left join public.subscription_items kept
    on kept.subscription_id = p_id and kept.plan_id = p.id and kept.ends_on = v_starts_on - 1
  where p.id = any (p_plan_ids) and p.id not in (
    select plan_id from public.subscription_items where subscription_id = p_id and ends_on is null
  );

  perform private.mail_customer('plans-changed', gen_random_uuid()::text, p_id, jsonb_build_object(
    'startsOn', v_starts_on,
    'plans', jsonb_agg(plan_name order by price_cents, plan_name),
    'monthlyPriceCents', sum(price_cents)
  ))
  from public.subscription_items where subscription_id = p_id and ends_on is null;
end
$$;

revoke all on function public.change_plans from public, anon, authenticated;
grant execute on function public.change_plans to service_role;
comment on function public.change_plans is 'The prices, by plan id, replace the agreed or listed ones.';

create function private.call_by_name(p_function text, p_args jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_result jsonb;
begin
  execute format('select to_jsonb(public.%I(%s))', p_function, (
    select string_agg(format('%I => %L', key, case jsonb_typeof(value)
      when 'array' then array(select jsonb_array_elements_text(value))::text
      else value #>> '{}'
    end), ', ')
    from jsonb_each(p_args)
  ))
  into v_result;
  return v_result;
end
$$;

comment on function private.call_by_name is
  'Calls a public function as the Data API would. Only the secret key may, and it could call each of them itself.';
revoke all on function private.call_by_name from public, anon, authenticated;
grant execute on function private.call_by_name to service_role;

create function public.preview_change(p_account_id uuid, p_function text, p_args jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
  v_before jsonb := private.books_to_bill(v_id);
  v_after jsonb;
begin
  begin
    perform private.call_by_name(p_function, p_args);
    v_after := private.books_to_bill(v_id);
    -- Leaving the block by an exception takes its writes back, and keeps the variables.
    raise sqlstate 'TAKEB';
  exception when sqlstate 'TAKEB' then
    return jsonb_build_object(
      'before', v_before, 'after', v_after, 'lastInvoiceNumber', coalesce((select last from private.invoice_numbers), 0)
    );
  end;
end
$$;

comment on function public.preview_change is
  'Makes a change and takes it back, giving the books before and after. So a preview cannot differ from the change.';
revoke all on function public.preview_change from public, anon, authenticated;
grant execute on function public.preview_change to service_role;

create function public.confirm_change(p_account_id uuid, p_revision bigint, p_function text, p_args jsonb)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_id) then
    return null;
  end if;
  return jsonb_build_object('result', private.call_by_name(p_function, p_args));
end
$$;

comment on function public.confirm_change is
  'Makes the change that was previewed. Null, and nothing done, if the account has changed since that revision.';
revoke all on function public.confirm_change from public, anon, authenticated;
grant execute on function public.confirm_change to service_role;

create or replace function public.get_offer(p_plan_keys text[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- A semicolon parts two keys, unless it is in a plan's own name.
  v_keys text[] := array(
    select btrim(part)
    from unnest(p_plan_keys) as given, unnest(
      case
        when given in (select key from public.pricing_plans) or given !~ '[^; ]' then array[given]
        else string_to_array(given, ';')
      end
    ) as part
    where btrim(part) <> ''
  );
  v_unknown text := (
    select unnest(v_keys) except select key from public.pricing_plans where is_active limit 1
  );
begin
  if v_unknown is not null then
    perform private.refuse(
      400, 'unknown_plan', format('The plan "%s" is not on offer. Please choose again.', v_unknown), 'plans'
    );
  end if;
  return public.get_site() || jsonb_build_object('plans', (
    select jsonb_agg(
      jsonb_build_object('planId', id, 'name', name, 'priceCents', (price * 100)::int) order by price, name
    )
    from public.pricing_plans where is_active and key = any (v_keys)
  ));
end
$$;

create function private.rival_signups(p_signup public.subscriptions) returns setof public.subscriptions
language sql stable set search_path = ''
as $$
  select * from public.subscriptions
  where status = 'pending' and source = 'signup' and archived_at is null and (
    draft_id = p_signup.draft_id
    or (private.words(address) = private.words(p_signup.address) and (
      customer_id = p_signup.customer_id
      or (private.words(first_name || last_name), phone) = (private.words(p_signup.first_name || p_signup.last_name), p_signup.phone)
    ))
  )
$$;

comment on function private.rival_signups is 'Earlier tries at the same signup: from the same form, or by the same person at that address.';
revoke all on function private.rival_signups from public, anon, authenticated;
grant execute on function private.rival_signups to service_role;

create function private.is_served_already(p_signup public.subscriptions) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where s.id is distinct from p_signup.id and (s.customer_id = p_signup.customer_id or s.account_id = p_signup.account_id)
    and private.words(s.address) = private.words(p_signup.address)
    and s.status in ('active', 'paused') and s.archived_at is null and not s.is_unpaid_checkout
    and (s.end_date is null or s.end_date >= p_signup.start_date)
);

revoke all on function private.is_served_already from public, anon, authenticated;
grant execute on function private.is_served_already to service_role;

create function public.start_signup(p_signup jsonb, p_plans jsonb, p_first_invoice jsonb, p_consent text)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup public.subscriptions := jsonb_populate_record(null::public.subscriptions, private.as_columns(p_signup));
  v_account public.accounts;
  v_attempt public.card_attempts;
  v_in_the_way jsonb;
begin
  if v_signup.area_id not in (select id from public.service_areas where is_active) then
    perform private.refuse(400, 'unknown_area', 'That area is not served. Please choose again.', 'areaId');
  end if;

  perform pg_advisory_xact_lock(hashtextextended(p_signup ->> 'email', 0));
  v_signup.customer_id := private.customer_for(p_signup ->> 'email');
  if v_signup.account_id is not null then
    v_account := private.lock_account(v_signup.account_id);
    -- A visitor is never told this: it would show who is a customer.
    if private.is_served_already(v_signup) then
      perform private.refuse(409, 'already_served', 'You already have a subscription at this address.', 'address');
    end if;
  end if;

  select t.* into v_attempt
  from private.rival_signups(v_signup) s left join public.card_attempts t on t.subscription_id = s.id and t.status = 'open'
  where private.is_same_signup(s, v_signup) and (t.id is not null or not s.is_unpaid_checkout);
  if found then
    return jsonb_build_object('attempt', case when v_attempt.id is not null then private.attempt_json(v_attempt) end);
  end if;

  select jsonb_agg(private.attempt_json(t)) into v_in_the_way from public.card_attempts t
  where status = 'open' and (
    subscription_id in (select id from private.rival_signups(v_signup))
    or (v_signup.is_unpaid_checkout and id in (select id from private.open_attempts(v_account.id)))
  );
  if v_in_the_way is not null then
    return jsonb_build_object('inTheWay', v_in_the_way);
  end if;

  perform public.set_status(id, 'cancelled', p_is_deleted => true) from private.rival_signups(v_signup)
  where is_unpaid_checkout or draft_id = v_signup.draft_id;
  v_signup := private.store_signup(v_signup, p_plans);

  if not v_signup.is_unpaid_checkout then
    perform private.mail_new_signup(v_signup.id);
    perform private.alert_office(v_signup.account_id, 'twin', 'This signup repeats a subscription that is already in service.')
    where private.is_served_already(v_signup);
    return '{}';
  end if;

  insert into public.card_attempts
    (account_id, purpose, amount_cents, subscription_id, first_invoice, consent, stripe_customer_id)
  values (
    v_signup.account_id, 'signup', (v_signup.quote ->> 'dueTodayCents')::int, v_signup.id, p_first_invoice, p_consent,
    case when v_account.billing_method = 'card' then v_account.stripe_customer_id end
  )
  returning * into v_attempt;
  return jsonb_build_object('attempt', private.attempt_json(v_attempt));
end
$$;

comment on function public.start_signup is
  'Gives the attempt that pays for the signup, or for an identical one; or the open pages that must be closed first; or, with no Stripe key, nothing.';
revoke all on function public.start_signup from public, anon, authenticated;
grant execute on function public.start_signup to service_role;

create function private.store_signup(p_signup public.subscriptions, p_plans jsonb) returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions;
begin
  insert into public.subscriptions (
    account_id, customer_id, first_name, last_name, phone, address, area_id, instructions, start_date,
    is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
  )
  select
    account_id, customer_id, first_name, last_name, phone, address, area_id, instructions, start_date,
    is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
  from (select (p_signup).*) as given
  returning * into v_stored;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select v_stored.id, p.id, quoted.name, quoted."priceCents", p.pickups_per_week
  from jsonb_to_recordset(p_plans) as quoted ("planId" uuid, name text, "priceCents" int)
  join public.pricing_plans p on p.id = quoted."planId";
  return v_stored;
end
$$;

revoke all on function private.store_signup from public, anon, authenticated;
grant execute on function private.store_signup to service_role;

create function private.statement_json(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select private.statement_summary(s) || jsonb_build_object(
        'accountNumber', (select number from public.accounts where id = s.account_id),
        'billTo', jsonb_build_object('name', s.name, 'address', s.address),
        'lateFrom', printed.late_from,
        'lateFeeCents', printed.late_fee_cents,
        'byCard', s.by_card,
        'lastStatementCents', s.previous_balance_cents - activity.cents,
        'activity', activity.json,
        'invoices', printed.json
      )
      from public.statements s
      cross join lateral (
        select
          min(late_from) as late_from, min(late_fee_cents) as late_fee_cents,
          jsonb_agg((select json from private.invoice_json j where j.id = i.id) order by number) as json
        from public.invoices i where statement_id = s.id
      ) as printed
      cross join lateral (
        select
          coalesce(sum(l.amount_cents), 0) as cents,
          coalesce(jsonb_agg(private.entry_json(l) order by l.booked_on, l.position), '[]') as json
        from public.entries e join private.ledger l using (id)
        where e.account_id = s.account_id and e.position <= s.last_entry_position
          and e.position > coalesce((
            select last_entry_position from public.statements
            where account_id = s.account_id and position < s.position order by position desc limit 1
          ), 0)
          and not exists (select from public.invoices i where i.id = e.id and i.statement_id is not null)
      ) as activity
      where s.id = p_id
    ),
    'statement'
  );
end
$$;

revoke all on function private.statement_json from public, anon, authenticated;
grant execute on function private.statement_json to authenticated;

create function private.statement_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_ids uuid[] := private.with_merged(p_account_id);
begin
  return (
    select jsonb_build_object(
      'total', (select count(*) from public.statements where account_id = any (v_ids)),
      'rows', coalesce(jsonb_agg(private.statement_summary(s) order by issued_on desc, position desc), '[]')
    )
    from public.statements s
    where id in (
      select id from public.statements where account_id = any (v_ids)
      order by issued_on desc, position desc limit p_limit offset p_offset
    )
  );
end
$$;

revoke all on function private.statement_page from public, anon, authenticated;
grant execute on function private.statement_page to authenticated;

create function public.list_statements(p_account_id uuid, p_limit int default null, p_offset int default 0)
returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

revoke all on function public.list_statements from public, anon, authenticated;
grant execute on function public.list_statements to authenticated;

create function public.list_own_statements(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

revoke all on function public.list_own_statements from public, anon, authenticated;
grant execute on function public.list_own_statements to authenticated;

create function public.get_own_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select private.statement_json(p_id);
$$;

revoke all on function public.get_own_statement from public, anon, authenticated;
grant execute on function public.get_own_statement to authenticated;

create table public.statements (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  account_id uuid not null references public.accounts (id),
  issued_on date not null,
  due_on date not null,
  previous_balance_cents bigint not null,
  new_charges_cents bigint not null,
  last_entry_position bigint not null,
  name text not null,
  address text not null,
  by_card boolean not null,
  late_from date not null,
  lateness public.lateness not null default 'waiting',
  late_fee_id uuid references public.charges (id),
  card_tried_on date,
  card_declined_on date
);

create index on public.statements (account_id, position);
create index on public.statements (account_id) where lateness in ('waiting', 'late');
create index on public.statements (late_fee_id) where late_fee_id is not null;

alter table public.statements enable row level security;

revoke all on public.statements from public, anon, authenticated;
grant select on public.statements to authenticated;
grant select, insert, update (late_from, lateness, late_fee_id, card_tried_on, card_declined_on)
  on public.statements to service_role;

comment on table public.statements is
  'What an account is sent on a billing day: one mail, one card charge, one late fee at most.';
comment on column public.statements.last_entry_position is 'The last entry that the previous balance includes.';
comment on column public.statements.late_from is
  'When lateness is judged. It is later than the invoices say if the card was first tried late.';
comment on column public.statements.lateness is 'Spared is late without a fee, for good.';

create function private.first_late_day(p_due_on date) returns date
language sql immutable set search_path = ''
return p_due_on + 6;

comment on function private.first_late_day is 'The day after the five days of grace.';
revoke all on function private.first_late_day from public, anon, authenticated;
grant execute on function private.first_late_day to service_role;

create function private.post_invoice(p_statement public.statements, p_draft jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_number int;
  v_subscription public.subscriptions;
  v_total_cents int := (select sum((line ->> 'amountCents')::int) from jsonb_array_elements(p_draft -> 'lines') as line);
begin
  select * into strict v_subscription from public.subscriptions where id = (p_draft ->> 'subscriptionId')::uuid;

  insert into private.invoice_numbers as n (last) values (1001)
  on conflict (id) do update set last = n.last + 1
  returning last into v_number;

  insert into public.entries (id, account_id, kind, booked_on, amount_cents, description)
  values (
    v_id, p_statement.account_id, 'invoice', p_statement.issued_on, v_total_cents,
    format('Invoice %s, %s', v_number, v_subscription.address)
  );

  insert into public.invoices (
    id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
    total_cents, by_card, name, address, email
  )
  select
    v_id, v_number, p_statement.account_id, v_subscription.id, p_statement.id, p_statement.issued_on,
    p_statement.due_on, p_statement.late_from, late_fee_cents, v_total_cents, p_statement.by_card,
    p_statement.name, v_subscription.address,
    (select email from private.billing_contacts k where k.account_id = f.account_id order by position limit 1)
  from private.account_fees f where account_id = p_statement.account_id;

  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
  select v_id, place, kind, description, "amountCents", "chargeId"
  from rows from (
    jsonb_to_recordset(p_draft -> 'lines') as (kind public.line_kind, description text, "amountCents" int, "chargeId" uuid)
  ) with ordinality as line (kind, description, "amountCents", "chargeId", place);

  insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
  select v_subscription.id, v_id, "from", through, "amountCents"
  from jsonb_to_recordset(p_draft -> 'periods') as period ("from" date, through date, "amountCents" int);
  return v_id;
end
$$;

comment on function private.post_invoice is
  'Takes a draft {subscriptionId, lines, periods} from the pricing rules, and the statement whose dates and name it gets.';
revoke all on function private.post_invoice from public, anon, authenticated;
grant execute on function private.post_invoice to service_role;

create function private.new_statement(p_account public.accounts, p_drafts jsonb) returns public.statements
language plpgsql stable set search_path = ''
as $$
declare
  v_statement public.statements;
begin
  v_statement.account_id := p_account.id;
  v_statement.issued_on := private.today();
  v_statement.due_on := v_statement.issued_on + p_account.due_days;
  v_statement.name := p_account.name;
  v_statement.by_card := p_account.billing_method = 'card';

  -- The days of grace do not run before service has begun.
  select
    private.first_late_day(greatest(v_statement.due_on, min(s.start_date))),
    coalesce(p_account.mailing_address, (array_agg(s.address order by s.created_at))[1])
  into v_statement.late_from, v_statement.address
  from jsonb_to_recordset(p_drafts) as draft ("subscriptionId" uuid)
  join public.subscriptions s on s.id = draft."subscriptionId";
  return v_statement;
end
$$;

comment on function private.new_statement is 'The dates and the addressee of a statement issued today. Stores nothing.';
revoke all on function private.new_statement from public, anon, authenticated;
grant execute on function private.new_statement to service_role;

create function private.issue_statement(p_statement public.statements, p_drafts jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_draft jsonb;
begin
  insert into public.statements (
    account_id, issued_on, due_on, late_from, name, address, by_card,
    previous_balance_cents, new_charges_cents, last_entry_position
  )
  values (
    p_statement.account_id, p_statement.issued_on, p_statement.due_on, p_statement.late_from,
    p_statement.name, p_statement.address, p_statement.by_card,
    private.balance(p_statement.account_id),
    (select sum(cents::int) from jsonb_path_query(p_drafts, '$[*].lines[*].amountCents') as cents),
    (select coalesce(max(position), 0) from public.entries where account_id = p_statement.account_id)
  )
  returning * into v_statement;

  for v_draft in select jsonb_array_elements(p_drafts) loop
    perform private.post_invoice(v_statement, v_draft);
  end loop;
  return v_statement.id;
end
$$;

revoke all on function private.issue_statement from public, anon, authenticated;
grant execute on function private.issue_statement to service_role;

create function private.send_statement(p_account public.accounts, p_drafts jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.issue_statement(private.new_statement(p_account, p_drafts), p_drafts);
begin
  perform private.apply_money(p_account.id);
  perform private.mail_statement(v_id);
end
$$;

revoke all on function private.send_statement from public, anon, authenticated;
grant execute on function private.send_statement to service_role;

create function private.require_service(p_subscription public.subscriptions) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if p_subscription.status in ('pending', 'cancelled') then
    perform private.refuse(409, 'not_in_service', case p_subscription.status
      when 'pending' then 'This subscription has not started yet.' else 'This subscription has ended.'
    end);
  end if;
end
$$;

revoke all on function private.require_service from public, anon, authenticated;
grant execute on function private.require_service to service_role;

create function private.change_status(p_old public.subscriptions, p_status public.subscription_status) returns void
language plpgsql set search_path = ''
as $$
declare
  v_had_service boolean := p_old.had_service or (p_old.status = 'active' and p_old.start_date < private.today());
  v_cause text := gen_random_uuid();
begin
  update public.subscriptions
  set
    status = p_status,
    had_service = v_had_service,
    is_unpaid_checkout = is_unpaid_checkout and p_status <> 'active',
    end_date = case
      when p_status = 'cancelled' and end_date >= private.today() then null
      when p_old.status <> 'cancelled' then end_date
    end
  where id = p_old.id;

  if p_status = 'active' then
    perform private.restart_billing(p_old);
    perform private.mail_customer('welcome', p_old.id::text, p_old.id, jsonb_build_object(
      'plans', for_customer -> 'plans', 'schedule', private.first_pickup_facts(p_old.id)
    ))
    from private.subscription_json where id = p_old.id and not v_had_service;
    perform private.mail_customer('service-resumed', v_cause, p_old.id)
    where v_had_service and p_old.status = 'cancelled';
  elsif p_status = 'cancelled' then
    delete from public.moves where subscription_id = p_old.id;
    perform private.mail_customer('service-ended', v_cause, p_old.id) where v_had_service or p_old.status = 'active';
  end if;
end
$$;

revoke all on function private.change_status from public, anon, authenticated;
grant execute on function private.change_status to service_role;

create function public.set_status(p_id uuid, p_status public.subscription_status, p_is_deleted boolean default false)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  perform private.change_status(v_subscription, p_status) where v_subscription.status <> p_status;
  update public.subscriptions set archived_at = private.now() where id = p_id and p_is_deleted;
end
$$;

revoke all on function public.set_status from public, anon, authenticated;
grant execute on function public.set_status to service_role;

create function public.set_notice(p_id uuid, p_end_date date default null, p_last_charge jsonb default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  perform private.require_service(v_subscription);
  if (v_subscription.end_date is null) = (p_end_date is null) then
    return;
  end if;
  update public.subscriptions set end_date = p_end_date where id = p_id;
  perform private.mail_customer(
    case when p_end_date is null then 'notice-withdrawn' else 'notice' end, gen_random_uuid()::text, p_id,
    jsonb_build_object('endDate', p_end_date, 'lastCharge', p_last_charge)
  );
end
$$;

comment on function public.set_notice is 'Gives notice or, with no end date, withdraws it. A notice that stands is not moved.';
revoke all on function public.set_notice from public, anon, authenticated;
grant execute on function public.set_notice to service_role;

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
  return private.schedule_facts(v_ids, v_today, v_today) || private.contacts(v_ids) || jsonb_build_object('mailboxes', (
    select coalesce(jsonb_agg(jsonb_build_object('subscriptionId', subscription_id, 'customerId', customer_id)), '[]')
    from private.mailboxes(v_ids)
  ));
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

create or replace function private.record_history() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_ignored text[] := array['id', 'created_at', 'updated_at'] || coalesce(tg_argv, '{}');
  v_old jsonb := coalesce(to_jsonb(old), '{}');
  v_new jsonb := coalesce(to_jsonb(new), '{}');
  v_row jsonb := v_old || v_new;
  v_changes jsonb;
begin
  select jsonb_object_agg(key, case
    when 'secret:' || key = any (v_ignored) then '{}'
    else jsonb_build_object('from', v_old -> key, 'to', v_new -> key)
  end)
  into v_changes
  from jsonb_object_keys(v_row - v_ignored) as key
  where coalesce(v_old -> key, 'null') <> coalesce(v_new -> key, 'null');

  if v_changes is not null then
    insert into public.history (actor_id, actor, subject, row_id, subscription_id, account_id, action, changes)
    select
      actor.id, actor.name, tg_table_name, v_row ->> 'id',
      (v_row ->> case tg_table_name when 'subscriptions' then 'id' else 'subscription_id' end)::uuid,
      case when not v_row ? 'subscription_id' or v_row -> 'subscription_id' = 'null' then (v_row ->> case tg_table_name
        when 'accounts' then 'id' when 'subscriptions' then null else 'account_id'
      end)::uuid end,
      lower(tg_op), v_changes
    from private.actor() as actor;
  end if;
  return null;
end
$$;

create or replace function private.history_title(p_entry public.history) returns text
language sql stable set search_path = ''
return case p_entry.subject
  when 'staff' then (select name from public.staff where id::text = p_entry.row_id)
  when 'pricing_plans' then (select name from public.pricing_plans where id::text = p_entry.row_id)
  when 'service_areas' then (select name from public.service_areas where id::text = p_entry.row_id)
  when 'site_content'
    then (select initcap(section::text) from public.site_content where id::text = p_entry.row_id)
  else coalesce(
    (select btrim(first_name || ' ' || last_name) from public.subscriptions where id = p_entry.subscription_id),
    (select name from public.accounts where id = p_entry.account_id)
  )
end;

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

create or replace function private.store_customers(p_rows jsonb, p_source public.subscription_source)
returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_rows jsonb;
  v_ids uuid[];
begin
  -- Two imports of one file, or a double click, must not both find a row to be new.
  perform pg_advisory_xact_lock(hashtext('store_customers'));

  select jsonb_agg(fields || jsonb_build_object(
    'id', coalesce((fields ->> 'id')::uuid, gen_random_uuid()),
    'newCustomerId', gen_random_uuid()
  ) order by place)
  into v_rows
  from private.match_rows(p_rows) where not is_stored;

  insert into public.customers (id, email)
  select * from jsonb_to_recordset(v_rows) as row ("newCustomerId" uuid, email text)
  on conflict (email) do nothing;

  with added as (
    insert into public.subscriptions (
      id, customer_id, first_name, last_name, phone, address, area_id, instructions, start_date,
      status, source, billed_through, account_id
    )
    select
      id, coalesce((select c.id from public.customers c where c.email = row.email), "newCustomerId"),
      "firstName", "lastName", phone, address, "areaId", instructions, "startDate",
      status, p_source, "billedThrough", private.present_account_id("accountId")
    from jsonb_to_recordset(v_rows) as row (
      id uuid, "newCustomerId" uuid, email text, "firstName" text, "lastName" text, phone text,
      address text, "areaId" uuid, instructions text, "startDate" date,
      status public.subscription_status, "billedThrough" date, "accountId" uuid
    )
    returning id
  )
  select coalesce(array_agg(id), '{}') into v_ids from added;

  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week)
  select row.id, p.id, p.name, item."priceCents", p.pickups_per_week
  from jsonb_to_recordset(v_rows) as row (id uuid, items jsonb)
  cross join jsonb_to_recordset(row.items) as item ("planId" uuid, "priceCents" int)
  join public.pricing_plans p on p.id = item."planId";

  return v_ids;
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

create function private.take_popular_badge() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- Of two plans saved at once, the second must see the first.
  perform pg_advisory_xact_lock('public.pricing_plans'::regclass::oid::bigint);
  update public.pricing_plans set is_popular = false where is_popular and id <> new.id;
  return null;
end
$$;

comment on function private.take_popular_badge is 'One plan on offer is Most Popular: the one last marked so.';
revoke all on function private.take_popular_badge from public, anon, authenticated;

create trigger take_popular_badge after insert or update on public.pricing_plans
  for each row when (new.is_popular and new.is_active) execute function private.take_popular_badge();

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

create function private.island_instant(p_date date, p_hour int default 0) returns timestamptz
language plpgsql immutable set search_path = ''
as $$ begin return (p_date + make_interval(hours => p_hour)) at time zone 'America/St_Thomas'; end $$;

revoke all on function private.island_instant from public, anon, authenticated;
grant execute on function private.island_instant to authenticated, service_role;

create function private.dollars(p_cents bigint) returns text
language sql stable set search_path = ''
return to_char(p_cents / 100.0, 'FM$999,999,990.00');

revoke all on function private.dollars from public, anon, authenticated;
grant execute on function private.dollars to service_role;

create function private.day_name(p_date date) returns text
language sql stable set search_path = ''
return to_char(p_date, 'FMMonth FMDD, YYYY');

revoke all on function private.day_name from public, anon, authenticated;
grant execute on function private.day_name to service_role;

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

create or replace function private.confirm_subscription() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.source <> 'signup' or new.status in ('active', 'paused') then
    new.is_confirmed := true;
  elsif tg_op = 'INSERT' then
    new.is_confirmed := exists (
      select from public.customers where id = new.customer_id and user_id = (private.actor()).id
    );
  end if;
  return new;
end
$$;

create or replace function private.waiting_signup(p_customer_id uuid) returns uuid
language sql stable set search_path = ''
as $$
  select id from public.subscriptions
  where customer_id = p_customer_id and not private.is_established(p_customer_id)
    and status = 'pending' and not is_checkout_expired and archived_at is null
    and created_at > private.now() - interval '7 days'
  order by created_at, id
  limit 1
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

create or replace function public.add_subscription(p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := p_fields ->> 'accountId';
  v_id uuid;
begin
  if v_account_id is not null and not private.is_in_use(private.present_account_id(v_account_id)) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  end if;

  v_id := (private.store_customers(jsonb_build_array(p_fields), 'office'))[1];
  if v_id is null then
    perform private.refuse(
      409, 'duplicate', 'This customer already has a subscription at this address.', 'address'
    );
  end if;
  return (select for_office from private.subscription_json where id = v_id);
end
$$;

create or replace function public.update_contact(p_id uuid, p_version int, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := private.lock_subscription(p_id);
  v_new public.subscriptions;
  v_stored jsonb;
begin
  perform from public.subscriptions where id = p_id for no key update;
  v_stored := private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );

  -- A repeat of an edit that went through is no clash.
  if v_stored @> p_changes then
    return v_stored;
  elsif (v_stored ->> 'version')::int <> p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'Someone else changed this customer while you were editing.'
    );
  end if;

  -- A customer is an address, so another address is another customer. The old one's sessions lose
  -- this subscription at once, and keep any other that is theirs.
  update public.subscriptions as s
  set
    (first_name, last_name, phone) = (
      select first_name, last_name, phone from jsonb_populate_record(s, private.as_columns(p_changes))
    ),
    customer_id = case
      when p_changes -> 'email' <> v_stored -> 'email' then private.customer_for(p_changes ->> 'email')
      else customer_id
    end
  where id = p_id
  returning s.* into v_new;
  perform private.follow_contact_edit(v_old, v_new);

  return (select for_office from private.subscription_json where id = p_id);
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

create or replace function private.why_start_is_fixed(p_stored public.subscriptions, p_date date) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_today date := private.today();
  v_has_begun boolean := p_stored.status <> 'pending' and p_stored.start_date <= v_today;
  v_later date := greatest(p_stored.start_date, p_date);
  v_billed_from date := (select min(starts_on) from public.billed_periods where subscription_id = p_stored.id);
  v_served_from date := (select min(starts_on) from public.route_periods where subscription_id = p_stored.id);
  v_first_pickup date := (select date from public.bookings where subscription_id = p_stored.id and kind = 'first');
  v_next_booking date := (
    select min(date) from public.bookings where subscription_id = p_stored.id and kind <> 'first'
  );
  v_day constant text := 'FMMonth FMDD, YYYY';
begin
  return case
    when p_stored.is_unpaid_checkout or exists (
      select from public.invoices where subscription_id = p_stored.id and by_card
    ) then
      'This subscription is billed by card, and its charges were set by its start date. To begin later, place a hold and add a credit.'
    when p_stored.status = 'cancelled' then
      'This subscription has ended. Make it active to serve it again from today.'
    when v_has_begun and p_date >= v_today then
      'Service has already begun. To stop pickups until a later day, place a hold, and add a credit for days already invoiced.'
    when not v_has_begun and p_date < v_today then
      'Service has not begun, so it cannot start in the past. Choose today or later, and add a charge for pickups already made.'
    when p_date > p_stored.end_date then
      format('Service ends on %s. Withdraw the notice first.', to_char(p_stored.end_date, v_day))
    -- A month billed from its 1st costs the same however long before it service began.
    when v_billed_from < v_later or (v_billed_from = v_later and extract(day from v_later) > 1)
      or (not v_has_begun and v_billed_from is not null)
    then format(
      'Service is already invoiced from %s. To begin later, place a hold and add a credit. To begin sooner, book an extra pickup or add a charge.',
      to_char(v_billed_from, v_day)
    )
    when v_has_begun and (v_first_pickup is not null or v_served_from < p_date) then format(
      'Pickups are on record from %s, and that date would contradict them. Add a credit for days without service, or a private note.',
      to_char(coalesce(v_first_pickup, v_served_from), v_day)
    )
    when v_next_booking < p_date then format(
      'A pickup is booked for %s, before that day. Move or close its request first.',
      to_char(v_next_booking, v_day)
    )
  end;
end
$$;

create or replace function public.change_start_date(p_id uuid, p_previous date, p_date date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions := private.lock_subscription(p_id);
  v_reason text;
begin
  -- A repeat of an edit that went through is no clash.
  if v_stored.start_date <> p_date then
    if v_stored.start_date <> p_previous then
      perform private.refuse(409, 'edited_meanwhile', format(
        'Someone else changed the start date to %s while you were editing.',
        to_char(v_stored.start_date, 'FMMonth FMDD, YYYY')
      ));
    end if;
    v_reason := private.why_start_is_fixed(v_stored, p_date);
    if v_reason is not null then
      perform private.refuse(409, 'start_date_fixed', v_reason);
    end if;

    -- A trigger books it anew: now, or when a paused subscription is made active.
    delete from public.bookings where subscription_id = p_id and kind = 'first';
    update public.subscriptions
    set
      start_date = p_date,
      -- A signup is billed from its start date. A month that the office entered as paid stays paid.
      billed_through = case
        when source = 'signup' and p_date >= private.today() then p_date - 1 else billed_through
      end
    where id = p_id;
  end if;

  return (select for_office from private.subscription_json where id = p_id);
end
$$;

create policy "Items are seen by whoever pays for them" on public.subscription_items
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(ends_on + 1))
    )
  );

create trigger note_change after insert or update or delete on public.subscription_items
  for each row execute function private.note_change_of_row('subscription_id');

create policy "Subscriptions are seen by the office and by whoever pays" on public.subscriptions
  for select to authenticated
  using (
    (select private.may('read-books'))
    or id in (select private.own_billed_subscription_ids())
  );

create trigger open_account before insert on public.subscriptions
  for each row when (new.account_id is null) execute function private.open_account();

create trigger record_history after insert or update or delete on public.subscriptions
  for each row execute function private.record_history(
    'version', 'search_text', 'is_unpaid_checkout', 'quote', 'accepted_terms', 'billed_through', 'draft_id',
    'had_service', 'is_confirmed', 'secret:instructions'
  );

create trigger note_change
  after insert or update of account_id, status, start_date, end_date, billed_through, archived_at on public.subscriptions
  for each row execute function private.note_change_of_row('account_id');

create or replace function private.set_first_billed_day() returns trigger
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

create or replace function private.own_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id = any (private.subscription_ids_of(private.customer_id())) and is_confirmed and archived_at is null;
end
$$;

create policy "The office reads all accounts, and a billing contact their own" on public.accounts
  for select to authenticated
  using ((select private.may('read-books')) or id in (select private.own_account_ids()));

create trigger keep_present_fees before insert on public.accounts
  for each row execute function private.keep_present_fees();

create trigger add_billing_schedules after insert on public.accounts
  referencing new table as added
  for each statement execute function private.add_billing_schedules();

create trigger note_change after update on public.accounts
  for each row when (old.* is distinct from new.*) execute function private.note_change_of_row('id');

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

create function private.contact_json(p_account_id uuid, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select details from private.people_of(p_account_id) where id = p_id), 'contact') $$;

revoke all on function private.contact_json from public, anon, authenticated;
grant execute on function private.contact_json to service_role;

create policy "Contacts are seen with their account" on public.contacts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger renew_pay_token after update of customer_id or delete on public.contacts
  for each row when (old.subscription_id is null) execute function private.renew_pay_token();

create trigger close_requests after insert on private.former_owners
  for each row execute function private.close_former_owners_requests();

create function public.get_account(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.account_page(private.present_account_id(p_id));
$$;

revoke all on function public.get_account from public, anon, authenticated;
grant execute on function public.get_account to authenticated;

create policy "A move is seen by both accounts" on public.moves
  for select to authenticated
  using (
    (select private.may('read-books'))
    or subscription_id in (select private.own_billed_subscription_ids())
    or account_id in (select private.own_account_ids())
  );

create trigger note_change after insert or update or delete on public.moves
  for each row execute function private.note_change_of_row('subscription_id');

create policy "The office reads the alerts" on public.billing_alerts
  for select to authenticated using ((select private.may('read-books')));

create policy "The office dismisses alerts" on public.billing_alerts
  for update to authenticated using ((select private.may('payments')));

create function public.dismiss_alert(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('payments');
  with dismissed as (
    update public.billing_alerts set dismissed_at = private.now() where id = p_id returning to_jsonb(id)
  )
  select private.or_not_found((table dismissed), 'alert');
$$;

revoke all on function public.dismiss_alert from public, anon, authenticated;
grant execute on function public.dismiss_alert to authenticated;

create function public.get_billing(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.subscription_billing(p_subscription_id);
$$;

revoke all on function public.get_billing from public, anon, authenticated;
grant execute on function public.get_billing to authenticated;

create function public.list_due_cards(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('accountId', a.id, 'customerId', a.stripe_customer_id)
    from private.billing_schedules s join public.accounts a on a.id = s.account_id
    where s.charge_at <= (select private.now()) and a.merged_into is null
      and (s.bill_at is null or s.bill_at > (select private.now()))
      and not exists (select from private.open_attempts(a.id))
    order by s.charge_at limit p_limit
  ))
$$;

revoke all on function public.list_due_cards from public, anon, authenticated;
grant execute on function public.list_due_cards to service_role;

create function public.start_card_charge(p_account_id uuid, p_customer_id text, p_card jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts;
  v_attempt public.card_attempts;
begin
  perform public.store_card(p_account_id, p_customer_id, p_card);
  v_account := private.lock_account(p_account_id);
  if (private.next_card_charge_at(v_account) <= private.now()) is not true
    or v_account.stripe_customer_id is distinct from p_customer_id
    or private.awaits_hand_over(v_account.id) or exists (select from private.open_attempts(v_account.id))
  then
    perform private.note_change(v_account.id);
    return null;
  end if;

  insert into public.card_attempts (account_id, purpose, amount_cents, invoice_ids, stripe_customer_id)
  select v_account.id, 'automatic', sum(open_cents), array_agg(id order by number), p_customer_id
  from private.card_invoices where account_id = v_account.id and private.island_instant(due_on, 8) <= private.now()
  having sum(open_cents) >= 50
  returning * into v_attempt;

  if not found then
    update public.accounts set card_retry_at = null where id = v_account.id;
    return null;
  elsif v_account.card is null or v_account.card_refusal is not null then
    perform public.record_decline(v_attempt.id, coalesce(v_account.card_refusal, 'no_card'), 'hard');
    return null;
  end if;
  return private.attempt_json(v_attempt) || jsonb_build_object('accountNumber', v_account.number);
end
$$;

comment on function public.start_card_charge is
  'Takes the card that Stripe has just named. Gives the attempt to make, or null if there is none or it is sure to fail.';
revoke all on function public.start_card_charge from public, anon, authenticated;
grant execute on function public.start_card_charge to service_role;

create function public.record_decline(p_attempt_id uuid, p_code text, p_kind text) returns void
language plpgsql set search_path = ''
as $$
declare
  -- Days until the next try, after each decline: six tries in all.
  c_waits constant int[] := '{2, 2, 7, 7, 7}';
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
  v_account public.accounts := private.lock_account(v_attempt.account_id);
  v_statement_ids uuid[] := array(select statement_id from public.invoices where id = any (v_attempt.invoice_ids));
  v_declines int := 1 + case
    when exists (select from public.statements where id = any (v_statement_ids) and card_tried_on is null) then 0
    else v_account.card_declines
  end;
  v_retry_on date := case when p_kind = 'soft' then private.today() + c_waits[v_declines] end;
begin
  if v_attempt.status <> 'open' then
    return;
  end if;
  update public.card_attempts set decline_code = p_code where id = p_attempt_id;
  perform private.end_attempt(v_attempt, 'declined');

  -- The days of grace run from the first try, which an outage of ours can delay.
  update public.statements
  set
    late_from = case when card_tried_on is null and lateness = 'waiting'
      then greatest(late_from, private.first_late_day(private.today())) else late_from
    end,
    card_tried_on = coalesce(card_tried_on, private.today()),
    card_declined_on = coalesce(card_declined_on, private.today())
  where id = any (v_statement_ids);

  -- A card that was saved while this one was being tried is none the worse for it.
  if v_account.card_retry_at > v_attempt.created_at and v_account.card_declines = 0 then
    return;
  end if;
  update public.accounts
  set
    card_declines = v_declines,
    card_retry_at = private.island_instant(v_retry_on, 8),
    card_refusal = case when p_kind = 'hard' and card is not null then p_code else card_refusal end
  where id = v_account.id;

  if private.balance(v_account.id) > 0 and (v_declines = 1 or v_retry_on is null) then
    perform private.tell_account('card-declined', p_attempt_id::text, v_account.id, jsonb_build_object(
      'amountCents', v_attempt.amount_cents, 'code', p_code, 'retryOn', v_retry_on
    ) || (
      select jsonb_build_object('lateFrom', min(s.late_from), 'lateFeeCents', min(i.late_fee_cents))
      from public.statements s join public.invoices i on i.statement_id = s.id
      where s.id = any (v_statement_ids) and s.lateness = 'waiting'
    ));
  end if;
end
$$;

comment on function public.record_decline is
  'A soft decline is tried again. After a hard one the card is not tried at all; after "present", not before the next statement.';
revoke all on function public.record_decline from public, anon, authenticated;
grant execute on function public.record_decline to service_role;

create policy "Attempts are seen with their account" on public.card_attempts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create table private.card_entries (
  entry_id uuid primary key references public.entries (id),
  stripe_payment_intent_id text not null,
  awaits_stripe boolean not null default false,
  send_at timestamptz not null default private.now()
);

create index on private.card_entries (stripe_payment_intent_id);
create index on private.card_entries (send_at) where awaits_stripe;

alter table private.card_entries enable row level security;

create policy "Only the secret key bills" on private.card_entries to service_role using (true);

revoke all on private.card_entries from public, anon, authenticated;
grant select, insert, update on private.card_entries to service_role;

comment on table private.card_entries is 'Which charge at Stripe a card payment, or a refund that we made of it, belongs to.';
comment on column private.card_entries.awaits_stripe is 'A refund that is posted here, and that Stripe has not confirmed.';

create function private.post_card_payment(
  p_account_id uuid, p_intent_id text, p_cents int, p_paid_on date, p_reference text, p_once_key text,
  p_invoice_ids uuid[] default '{}', p_reason public.entry_reason default null
) returns uuid
language sql set search_path = ''
as $$
  insert into private.card_entries (entry_id, stripe_payment_intent_id)
  values (
    private.post_payment(
      p_account_id, p_cents, 'card', least(p_paid_on, private.today()), p_reference, p_once_key, p_invoice_ids, p_reason
    ),
    p_intent_id
  )
  returning entry_id
$$;

revoke all on function private.post_card_payment from public, anon, authenticated;
grant execute on function private.post_card_payment to service_role;

create function public.get_due_reconciliation() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('today', private.today(), 'lastDay', coalesce(max(day), private.today()))
  from private.reconciliations
  having max(day) is distinct from private.today() and exists (select from private.card_entries)
$$;

comment on function public.get_due_reconciliation is 'Null once today''s is done, and while no card has ever paid.';
revoke all on function public.get_due_reconciliation from public, anon, authenticated;
grant execute on function public.get_due_reconciliation to service_role;

create function private.lock_card_payment(p_intent_id text) returns private.ledger
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := array(select entry_id from private.card_entries where stripe_payment_intent_id = p_intent_id);
begin
  perform private.lock_account(account_id) from public.entry_balances where entry_id = v_ids[1];
  return (
    select l from private.ledger l join private.card_entries c on c.entry_id = l.id
    where c.stripe_payment_intent_id = p_intent_id and l.kind = 'payment' order by l.reversible_cents desc limit 1
  );
end
$$;

comment on function private.lock_card_payment is
  'The payment of that charge with the most left to reverse: money that came back after a dispute is a payment too.';
revoke all on function private.lock_card_payment from public, anon, authenticated;
grant execute on function private.lock_card_payment to service_role;

create function private.post_returned(p_payment private.ledger, p_intent_id text, p_cents int, p_once_key text)
returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.finish_posting(private.post_card_payment(
    p_payment.account_id, p_intent_id, p_cents, private.today(), p_payment.reference, p_once_key,
    array(select distinct target_id from public.applications where source_id = p_payment.id), 'returned'
  ));
end
$$;

revoke all on function private.post_returned from public, anon, authenticated;
grant execute on function private.post_returned to service_role;

create function private.taken_back(p_intent_id text, p_once_key text) returns setof public.entries
language sql stable set search_path = ''
as $$
  select r.* from private.card_entries c join public.entries r on r.corrects_id = c.entry_id
  where c.stripe_payment_intent_id = p_intent_id and split_part(r.once_key, ' ', 1) = p_once_key
$$;

comment on function private.taken_back is 'The reversals that stand for one refund, or one withdrawal for a dispute, at Stripe.';
revoke all on function private.taken_back from public, anon, authenticated;
grant execute on function private.taken_back to service_role;

create function private.take_back(p_intent_id text, p_cents int, p_reason public.entry_reason, p_once_key text)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_posted int := (select coalesce(sum(amount_cents), 0) from private.taken_back(p_intent_id, p_once_key));
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_part int := least(p_cents - v_posted, private.left_to_reverse(v_payment.id, p_reason));
  v_key text := concat_ws(' ', p_once_key, nullif(v_posted, 0));
begin
  if v_part <= 0 then
    return false;
  end if;
  perform private.finish_posting(case p_reason
    when 'refund' then private.post_refund(v_payment, v_part, v_key)
    else private.post_reversal(v_payment, v_part, p_reason, v_key)
  end);
  perform private.take_back(p_intent_id, p_cents, p_reason, p_once_key);
  return true;
end
$$;

comment on function private.take_back is
  'Reverses what Stripe took out of a charge, under its lock. After a failed refund that can span two payments. False if nothing was new.';
revoke all on function private.take_back from public, anon, authenticated;
grant execute on function private.take_back to service_role;

create function public.store_refund(
  p_intent_id text, p_refund_id text, p_amount_cents int, p_has_failed boolean, p_entry_id uuid default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_key text := 'stripe:' || p_refund_id;
  v_reversal public.entries := (
    select e from public.entries e where kind = 'reversal' and (id = p_entry_id or once_key = v_key)
  );
  v_cents int := coalesce((select sum(amount_cents) from private.taken_back(p_intent_id, v_key)), v_reversal.amount_cents);
begin
  if v_payment.id is null then
    return;
  end if;
  update private.card_entries set awaits_stripe = false where entry_id = v_reversal.id and awaits_stripe;
  perform private.note_success(v_payment.account_id, 'refund') where found;

  if exists (select from public.entries where once_key = 'returned:' || v_reversal.id) then
    return;
  elsif not p_has_failed and (v_reversal.id is null or v_reversal.once_key = v_key) then
    perform private.take_back(p_intent_id, p_amount_cents, 'refund', v_key);
  elsif p_has_failed and v_reversal.id is not null then
    perform private.post_returned(v_payment, p_intent_id, v_cents, 'returned:' || v_reversal.id);
    perform private.alert_office(v_payment.account_id, 'returned:' || v_reversal.id, format(
      'A refund of %s did not reach the card. The money is on account again.', private.dollars(v_cents)
    ));
  end if;
end
$$;

comment on function public.store_refund is
  'Makes the ledger agree with one refund as Stripe has it now. One that we made names its reversal.';
revoke all on function public.store_refund from public, anon, authenticated;
grant execute on function public.store_refund to service_role;

create function public.store_dispute(p_intent_id text, p_dispute_id text, p_is_inquiry boolean, p_movements jsonb)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_movement record;
begin
  if v_payment.id is not null and p_is_inquiry then
    perform private.alert_office(v_payment.account_id, 'inquiry:' || p_dispute_id, format(
      'The bank is asking about a card payment of %s. No money has moved. Answer in Stripe''s dashboard.',
      private.dollars(-v_payment.amount_cents)
    ));
  end if;

  for v_movement in
    select 'stripe:' || id as key, "amountCents" as cents
    from jsonb_to_recordset(p_movements) as movement (id text, "amountCents" int)
    where v_payment.id is not null
  loop
    if v_movement.cents > 0 and not exists (select from public.entries where once_key = v_movement.key) then
      perform private.post_returned(v_payment, p_intent_id, v_movement.cents, v_movement.key);
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A dispute was won, and %s is back. Charges to the card stay stopped until you resume them.',
        private.dollars(v_movement.cents)
      ));
    elsif private.take_back(p_intent_id, -v_movement.cents, 'dispute', v_movement.key) then
      update public.accounts set are_charges_stopped = true where id = v_payment.account_id;
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A card payment of %s is disputed, and is owed again. Charges to the card are stopped. Answer in Stripe''s dashboard.',
        private.dollars(-v_movement.cents)
      ));
    end if;
  end loop;
end
$$;

comment on function public.store_dispute is 'Posts each movement of money that Stripe lists for a dispute, oldest first, once.';
revoke all on function public.store_dispute from public, anon, authenticated;
grant execute on function public.store_dispute to service_role;

create function public.list_waiting_refunds(p_account_id uuid default null, p_limit int default null) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('entryId', l.id, 'intentId', c.stripe_payment_intent_id, 'amountCents', l.amount_cents)
    from private.card_entries c join private.ledger l on l.id = c.entry_id
    where c.awaits_stripe and coalesce(l.account_id = p_account_id, c.send_at <= (select private.now()))
    order by c.send_at limit p_limit
  ))
$$;

revoke all on function public.list_waiting_refunds from public, anon, authenticated;
grant execute on function public.list_waiting_refunds to service_role;

create function public.find_intent_id(p_payment_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(stripe_payment_intent_id) from private.card_entries where entry_id = p_payment_id $$;

revoke all on function public.find_intent_id from public, anon, authenticated;
grant execute on function public.find_intent_id to service_role;

create function public.is_our_charge(p_intent_id text) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(exists (select from private.card_entries where stripe_payment_intent_id = p_intent_id)) $$;

revoke all on function public.is_our_charge from public, anon, authenticated;
grant execute on function public.is_our_charge to service_role;

create function private.post_paid_invoice(p_account_id uuid, p_subscription_id uuid, p_line jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_draft jsonb := jsonb_build_object('subscriptionId', p_subscription_id, 'lines', jsonb_build_array(p_line));
  v_heading public.statements := private.new_statement(private.lock_account(p_account_id), jsonb_build_array(v_draft));
begin
  v_heading.due_on := v_heading.issued_on;
  v_heading.by_card := false;
  return private.post_invoice(v_heading, v_draft);
end
$$;

comment on function private.post_paid_invoice is 'An invoice of one line that is on no statement, since its payment is posted with it.';
revoke all on function private.post_paid_invoice from public, anon, authenticated;
grant execute on function private.post_paid_invoice to service_role;

create policy "Charges are seen with their account" on public.charges
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger note_change after insert or update on public.charges
  for each row execute function private.note_change_of_row('account_id');

create function private.add_charge(p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key text)
returns uuid
language sql set search_path = ''
as $$
  insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
  select
    (private.lock_account(account_id)).id, id, case when p_amount_cents < 0 then 'credit' else 'extra' end::public.line_kind,
    p_description, p_amount_cents, p_once_key
  from public.subscriptions where id = p_subscription_id
  on conflict (subscription_id, once_key) do nothing;
  select id from public.charges where subscription_id = p_subscription_id and once_key = p_once_key;
$$;

comment on function private.add_charge is
  'Adds a charge, or a credit if negative, to the next statement. The same key on the same subscription gives the first one again.';
revoke all on function private.add_charge from public, anon, authenticated;
grant execute on function private.add_charge to service_role;

create policy "Holds are seen with their subscription" on public.holds
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

create trigger note_change after insert or update or delete on public.holds
  for each row execute function private.note_change_of_row('subscription_id');

create or replace function public.get_hold(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.permitted_id('read-books'), private.customer_id()));
  select private.or_not_found((select private.hold_json(h) from public.holds h where id = p_id), 'hold');
$$;

create or replace function public.end_hold(p_id uuid) returns void
language sql set search_path = ''
as $$
  select private.lock_subscription(subscription_id) from public.holds where id = p_id;
  delete from public.holds where id = p_id and starts_on >= private.today();
  update public.holds set ends_on = private.today() - 1 where id = p_id and ends_on >= private.today();
$$;

create function public.list_invoices(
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

revoke all on function public.list_invoices from public, anon, authenticated;
grant execute on function public.list_invoices to authenticated;

create table public.invoices (
  id uuid primary key references public.entries (id),
  number int not null unique,
  account_id uuid not null references public.accounts (id),
  subscription_id uuid not null references public.subscriptions (id),
  statement_id uuid references public.statements (id),
  issued_on date not null,
  due_on date not null,
  late_from date not null,
  late_fee_cents int not null,
  total_cents int not null check (total_cents >= 0),
  by_card boolean not null default false,
  name text not null,
  address text not null,
  email text
);

create index on public.invoices (account_id, number);
create index on public.invoices (subscription_id, number);
create index on public.invoices (statement_id);
create index on public.invoices (issued_on, number);

alter table public.invoices enable row level security;

create policy "Invoices are seen with their account" on public.invoices
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.invoices from public, anon, authenticated;
grant select on public.invoices to authenticated;
grant select, insert on public.invoices to service_role;

comment on table public.invoices is 'What is printed on each invoice. Its entry in the ledger has the same id.';
comment on column public.invoices.late_from is 'The day after the days of grace. Money received from then on is late.';
comment on column public.invoices.by_card is 'Billed to the saved card, with the card fee.';
comment on column public.invoices.name is 'Of the account, when it was issued.';
comment on column public.invoices.address is 'Of the property, when it was issued.';

create trigger never_rewritten before update or delete or truncate on public.invoices
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.invoices
  for each row execute function private.record_history(
    'account_id', 'subscription_id', 'statement_id', 'late_from', 'late_fee_cents', 'name', 'address', 'email'
  );

create table public.invoice_lines (
  invoice_id uuid not null references public.invoices (id),
  position int not null,
  kind public.line_kind not null,
  description text not null,
  amount_cents int not null,
  charge_id uuid references public.charges (id),
  primary key (invoice_id, position)
);

create index on public.invoice_lines (charge_id);

alter table public.invoice_lines enable row level security;

create policy "Lines are seen with their invoice" on public.invoice_lines
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.invoices i where i.id = invoice_id));

revoke all on public.invoice_lines from public, anon, authenticated;
grant select on public.invoice_lines to authenticated;
grant select, insert on public.invoice_lines to service_role;

comment on table public.invoice_lines is 'What an invoice is for. They add up to its total.';

create trigger never_rewritten before update or delete or truncate on public.invoice_lines
  for each statement execute function private.refuse_rewriting();

create trigger add_up after insert on public.invoice_lines
  referencing new table as added
  for each statement execute function private.require_lines_to_add_up();

create view private.invoice_states with (security_invoker) as
select
  i.id, i.number, b.account_id, i.subscription_id, i.address, b.open_cents,
  case
    when b.open_cents > 0 then 'open'
    when exists (select from public.entries where corrects_id = i.id and reason = 'void') then 'void'
    else 'paid'
  end::public.invoice_status as status
from public.invoices i join public.entry_balances b on b.entry_id = i.id;

revoke all on private.invoice_states from public, anon, authenticated;
grant select on private.invoice_states to authenticated, service_role;
comment on view private.invoice_states is 'An invoice''s status is worked out from the ledger, and never stored.';

create view private.open_invoices with (security_invoker) as
select
  i.id, i.number, b.account_id, i.subscription_id, i.statement_id, i.address, i.due_on, i.by_card, b.open_cents,
  s.card_tried_on,
  i.by_card and s.card_declined_on is not null as is_card_declined,
  i.due_on < (select private.today()) or (i.by_card and s.card_declined_on is not null) as is_overdue,
  coalesce(s.late_from, i.late_from) <= (select private.today()) as is_past_grace
from public.entry_balances b
join public.invoices i on i.id = b.entry_id
left join public.statements s on s.id = i.statement_id
where b.open_cents <> 0;

revoke all on private.open_invoices from public, anon, authenticated;
grant select on private.open_invoices to authenticated, service_role;

create function private.is_late(p_statement public.statements, p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.invoices i join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = p_statement.id and s.start_date < p_statement.late_from
      and i.total_cents > (
        select coalesce(sum(a.amount_cents), 0)
        from public.applications a join public.entries e on e.id = a.source_id
        where a.target_id = i.id and (
          coalesce(e.received_on, e.booked_on) < p_statement.late_from or e.corrects_id = i.id or e.reason = 'refund'
        )
      )
  ) and private.owes_more_than_late_fees(p_account_id, p_statement.late_from);
end
$$;

comment on function private.is_late is
  'Judged by the day on which money was received, so a check recorded later still counts, and one that bounced does not.';
revoke all on function private.is_late from public, anon, authenticated;
grant execute on function private.is_late to service_role;

create function private.charge_late_fees(p_account_id uuid, p_is_second_look boolean default false) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_account_ids uuid[] := private.with_merged(v_account.id);
  v_statement public.statements;
  v_invoice public.invoices;
  v_fee_cents int;
  v_charge_id uuid;
begin
  if private.awaits_hand_over(v_account.id) then
    return;
  end if;

  for v_statement in
    select * from public.statements
    where account_id = any (v_account_ids) and lateness = 'waiting' and late_from <= private.today()
    union all
    -- A reversal can open a statement that was paid in time.
    select * from public.statements
    where p_is_second_look and lateness = 'in-time'
      and id in (select statement_id from private.open_invoices where account_id = v_account.id)
    order by late_from, position
  loop
    if not private.is_late(v_statement, v_account.id) then
      update public.statements set lateness = 'in-time' where id = v_statement.id;
      continue;
    end if;

    select i.* into v_invoice from public.invoices i join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = v_statement.id and s.archived_at is null order by i.number limit 1;
    v_fee_cents := least(v_invoice.late_fee_cents, (select late_fee_cents from private.account_fees where account_id = v_account.id));

    if v_invoice.id is null or v_fee_cents = 0 or not v_account.knows_our_bills
      -- A card that we never tried is not the customer's fault.
      or (v_statement.by_card and v_account.billing_method = 'card' and v_statement.card_declined_on is null)
      -- Statements of one day, as after a merge, are one bill to the customer.
      or exists (
        select from public.statements
        where account_id = any (v_account_ids) and due_on = v_statement.due_on and lateness = 'late'
      )
    then
      update public.statements set lateness = 'spared' where id = v_statement.id;
      continue;
    end if;

    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account.id, v_invoice.subscription_id, 'late-fee', 'Late fee, ' || private.statement_name(v_statement),
      v_fee_cents, 'late-fee:' || gen_random_uuid()
    )
    returning id into v_charge_id;
    update public.statements set lateness = 'late', late_fee_id = v_charge_id where id = v_statement.id;

    perform private.tell_account('late-fee-charged', v_charge_id::text, v_account.id, jsonb_build_object(
      'feeCents', v_fee_cents, 'bill', private.statement_name(v_statement), 'dueDate', v_statement.due_on
    ), v_invoice.subscription_id);
  end loop;
end
$$;

revoke all on function private.charge_late_fees from public, anon, authenticated;
grant execute on function private.charge_late_fees to service_role;

create function private.drop_late_fees(p_account_id uuid) returns int
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_dropped_cents int := 0;
begin
  for v_statement in
    select s.* from public.statements s join public.charges c on c.id = s.late_fee_id
    where s.account_id = any (private.with_merged(p_account_id)) and s.lateness = 'late' and not c.is_waived
    order by s.late_from, s.position
  loop
    continue when private.is_late(v_statement, p_account_id);
    perform private.waive_charge(v_statement.late_fee_id);
    -- Unlike after a waiver by the office, the fee falls again should the check bounce.
    update public.statements set lateness = 'in-time', late_fee_id = null where id = v_statement.id;
    v_dropped_cents := v_dropped_cents + (select amount_cents from public.charges where id = v_statement.late_fee_id);
  end loop;
  return v_dropped_cents;
end
$$;

comment on function private.drop_late_fees is 'Takes back the fees for statements that turn out to have been paid in time. Gives their sum.';
revoke all on function private.drop_late_fees from public, anon, authenticated;
grant execute on function private.drop_late_fees to service_role;

create function private.statement_name(p_statement public.statements) returns text
language sql stable set search_path = ''
return (
  select case count(*)
    when 1 then 'invoice ' || min(number) else 'statement of ' || private.day_name(p_statement.issued_on)
  end
  from public.invoices where statement_id = p_statement.id
);

revoke all on function private.statement_name from public, anon, authenticated;
grant execute on function private.statement_name to service_role;

create table public.applications (
  id bigint generated always as identity primary key,
  source_id uuid not null references public.entries (id),
  target_id uuid not null references public.entries (id),
  amount_cents int not null check (amount_cents <> 0),
  applied_on date not null default private.today()
);

create index on public.applications (source_id);
create index on public.applications (target_id);

alter table public.applications enable row level security;

create policy "Applications are seen with their entries" on public.applications
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.entries e where e.id = target_id));

revoke all on public.applications from public, anon, authenticated;
grant select on public.applications to authenticated;
grant select, insert on public.applications to service_role;

comment on table public.applications is
  'Which payment or credit (the source) went to which invoice or reversal (the target). A negative row undoes one.';

create trigger never_rewritten before update or delete or truncate on public.applications
  for each statement execute function private.refuse_rewriting();

create trigger move_open_amounts after insert on public.applications
  for each row execute function private.move_open_amounts();

create trigger spend_billed_periods after insert on public.applications
  for each row when (new.amount_cents > 0) execute function private.spend_billed_periods();

create view private.applied with (security_invoker) as
select source_id, target_id, sum(amount_cents)::int as amount_cents, max(id) as last_id
from public.applications
group by source_id, target_id
having sum(amount_cents) > 0;

revoke all on private.applied from public, anon, authenticated;
grant select on private.applied to authenticated, service_role;
comment on view private.applied is 'The applications that stand.';

create function private.unapply(p_source_id uuid, p_cents int, p_instead_id uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_left int := p_cents;
  v_part int;
  v_applied private.applied;
begin
  for v_applied in
    select a.* from private.applied a join public.invoices i on i.id = a.target_id
    where a.source_id = p_source_id order by i.number desc
  loop
    exit when v_left <= 0;
    v_part := least(v_left, v_applied.amount_cents);
    insert into public.applications (source_id, target_id, amount_cents)
    values (p_source_id, v_applied.target_id, -v_part);
    perform private.apply(p_instead_id, v_applied.target_id, v_part);
    v_left := v_left - v_part;
  end loop;
end
$$;

comment on function private.unapply is
  'Takes that much of a payment or credit off its invoices, newest first. Another credit can take its place there.';
revoke all on function private.unapply from public, anon, authenticated;
grant execute on function private.unapply to service_role;

create function public.reverse_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_credit private.ledger := private.lock_entry(p_id, 'credit');
begin
  if not private.can_reverse(v_credit) then
    perform private.refuse(409, 'cannot_reverse', 'Only a credit or write-off that stands can be taken back. Add a charge instead.');
  end if;
  perform private.try_card_again(v_credit.account_id);
  return private.finish_posting(private.post_reversal(v_credit, v_credit.reversible_cents, 'slip'));
end
$$;

revoke all on function public.reverse_credit from public, anon, authenticated;
grant execute on function public.reverse_credit to service_role;

create function public.void_invoice(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_entry private.ledger := private.lock_entry(p_id, 'invoice');
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_id);
begin
  if v_invoice.status = 'void' then
    return;
  elsif v_invoice.status = 'paid' or exists (
    select from private.applied a join public.entries e on e.id = a.source_id
    where a.target_id = p_id and e.kind = 'payment'
  ) then
    perform private.refuse(409, 'has_payments', 'That invoice is paid, wholly or in part. Add a credit instead.');
  end if;

  -- Credit that the customer would have had anyway goes back on account. A write-off or a refund's credit is not such.
  insert into public.applications (source_id, target_id, amount_cents)
  select a.source_id, p_id, -a.amount_cents
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = p_id and e.corrects_id is distinct from p_id and e.reason not in ('write-off', 'refund');

  -- A month of it that was credited while it stood paid must not be credited twice.
  perform private.unapply(id, -amount_cents) from public.entries where corrects_id = p_id;
  perform private.apply(id, p_id) from public.entries where corrects_id = p_id;
  if (select open_cents = 0 from public.entry_balances where entry_id = p_id) then
    perform private.refuse(409, 'has_payments', 'That invoice is already credited in full.');
  end if;

  perform private.finish_posting(private.post_credit(
    v_entry.account_id, (select open_cents from public.entry_balances where entry_id = p_id), 'void',
    format('Invoice %s voided', v_invoice.number), p_id
  ));
end
$$;

revoke all on function public.void_invoice from public, anon, authenticated;
grant execute on function public.void_invoice to service_role;

create policy "Entries are seen with their account" on public.entries
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger never_rewritten before update or delete or truncate on public.entries
  for each statement execute function private.refuse_rewriting();

create function private.open_entry() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.note_change(new.account_id);
  v_corrected private.ledger;
begin
  if new.booked_on > private.today() then
    raise check_violation using message = 'An entry cannot be booked on a day that has not come.';
  end if;
  if new.corrects_id is not null then
    select * into v_corrected from private.ledger where id = new.corrects_id;
    if v_corrected.account_id <> v_account_id or v_corrected.amount_cents * sign(new.amount_cents) > 0 then
      raise check_violation using message = 'An entry corrects only one of the other sign, on its own account.';
    elsif v_corrected.amount_cents < 0 and private.left_to_reverse(v_corrected.id, new.reason) < 0 then
      raise check_violation using message = 'No more can be reversed than was paid or credited.';
    end if;
  end if;

  insert into public.entry_balances (entry_id, account_id, amount_cents, open_cents)
  values (new.id, v_account_id, new.amount_cents, new.amount_cents);
  return null;
end
$$;

revoke all on function private.open_entry from public, anon, authenticated;

create policy "Balances are seen with their account" on public.entry_balances
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger only_by_merging before update of account_id on public.entry_balances
  for each row when (old.account_id <> new.account_id) execute function private.require_merge();

create function private.require_room(p_invoice_id uuid, p_cents int) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_invoice_id);
begin
  if v_invoice.status <> 'open' then
    perform private.refuse(409, 'not_open', format('That invoice is already %s.', v_invoice.status));
  elsif p_cents > v_invoice.open_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s is open. Record a larger payment on the account.', private.dollars(v_invoice.open_cents)
    ), 'amountCents');
  end if;
end
$$;

revoke all on function private.require_room from public, anon, authenticated;
grant execute on function private.require_room to service_role;

create function private.is_unwanted_signup(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where id = p_id and is_unpaid_checkout and (status = 'cancelled' or private.is_served_already(s))
);

revoke all on function private.is_unwanted_signup from public, anon, authenticated;
grant execute on function private.is_unwanted_signup to service_role;

create function private.accept_signup(p_attempt public.card_attempts, p_customer_id text, p_card jsonb) returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_attempt.subscription_id);
  v_drafts jsonb := jsonb_build_array(p_attempt.first_invoice || jsonb_build_object('subscriptionId', v_subscription.id));
  v_statement public.statements := private.new_statement(private.lock_account(v_subscription.account_id), v_drafts);
  v_statement_id uuid;
begin
  -- The office has made it active meanwhile, and bills it. The money pays that bill.
  if not v_subscription.is_unpaid_checkout then
    return '{}';
  end if;

  perform private.start_paying_by_card(v_subscription.account_id, p_customer_id, p_card) where p_card is not null;
  v_statement.due_on := v_statement.issued_on;
  v_statement.by_card := true;
  v_statement_id := private.issue_statement(v_statement, v_drafts);
  update public.statements set card_tried_on = private.today() where id = v_statement_id;

  perform private.change_status(v_subscription, 'active');
  perform private.mail_new_signup(v_subscription.id);
  return array(select id from public.invoices where statement_id = v_statement_id);
end
$$;

comment on function private.accept_signup is 'Starts service, and issues the invoice that was quoted. Gives its id.';
revoke all on function private.accept_signup from public, anon, authenticated;
grant execute on function private.accept_signup to service_role;

create function private.statement_summary(p_statement public.statements) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_statement.id,
  'accountId', private.present_account_id(p_statement.account_id),
  'date', p_statement.issued_on,
  'dueDate', p_statement.due_on,
  'previousBalanceCents', p_statement.previous_balance_cents,
  'newChargesCents', p_statement.new_charges_cents,
  'totalDueCents', p_statement.previous_balance_cents + p_statement.new_charges_cents
);

revoke all on function private.statement_summary from public, anon, authenticated;
grant execute on function private.statement_summary to authenticated, service_role;

create function public.get_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.statement_json(p_id);
$$;

revoke all on function public.get_statement from public, anon, authenticated;
grant execute on function public.get_statement to authenticated;

create policy "Statements are seen with their account" on public.statements
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create function private.ends_before(p_subscription public.subscriptions) returns text
language sql stable set search_path = ''
return format('Service ends before then, on %s. Withdraw the notice first.', private.day_name(p_subscription.end_date));

revoke all on function private.ends_before from public, anon, authenticated;
grant execute on function private.ends_before to service_role;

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
  using (
    (select private.may('read-service'))
    or (subscription_id in (select private.own_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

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
    or (
      subscription_id in (select private.own_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date + 1))
    )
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

create view private.export_invoices with (security_invoker) as
select i.issued_on as day, i.number as key, array[
  i.number::text, i.issued_on::text, i.due_on::text, i.name, i.address,
  -- A voided invoice counts for nothing in a sum of the column.
  round(case when applied.is_void then 0 else i.total_cents end / 100.0, 2)::text,
  round(applied.paid_cents / 100.0, 2)::text,
  case when applied.is_void then 'void' when applied.paid_cents + applied.credited_cents < i.total_cents then 'open' else 'paid' end,
  i.subscription_id::text,
  round(case when applied.is_void then 0 else applied.credited_cents end / 100.0, 2)::text,
  round(case when applied.is_void then i.total_cents else 0 end / 100.0, 2)::text,
  a.number::text
] as cells
from public.invoices i
left join public.accounts a on a.id = i.account_id
cross join lateral (
  select
    coalesce(sum(p.amount_cents) filter (where e.kind = 'payment'), 0) as paid_cents,
    coalesce(sum(p.amount_cents) filter (where e.kind = 'credit'), 0) as credited_cents,
    bool_or(e.reason = 'void') as is_void
  from public.applications p join public.entries e on e.id = p.source_id where p.target_id = i.id
) as applied;

revoke all on private.export_invoices from public, anon, authenticated;
grant select on private.export_invoices to authenticated;

create view private.export_payments with (security_invoker) as
select e.booked_on as day, e.position as key, array[
  e.booked_on::text, round(-e.amount_cents / 100.0, 2)::text, e.method::text, e.reference, paid.numbers,
  coalesce(paid.name, a.name), paid.address, paid.subscription_id, a.number::text, e.reason::text
] as cells
from public.entries e
left join public.accounts a on a.id = e.account_id
cross join lateral (
  select
    string_agg(i.number::text, ' ' order by i.number) as numbers,
    min(i.name) as name,
    case when min(i.address) = max(i.address) then min(i.address) end as address,
    case when min(i.subscription_id::text) = max(i.subscription_id::text) then min(i.subscription_id::text) end as subscription_id
  from public.invoices i
  where i.id = any (array(select target_id from public.applications where source_id = coalesce(e.corrects_id, e.id)))
) as paid
where e.method is not null;

revoke all on private.export_payments from public, anon, authenticated;
grant select on private.export_payments to authenticated;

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

create policy "Requests are seen by the office and by whoever pays" on public.requests
  for select to authenticated
  using (
    (select private.may('requests'))
    or (subscription_id in (select private.own_billed_subscription_ids()) and id not in (select private.former_owners_request_ids()))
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

create view private.account_json with (security_invoker) as
select
  a.id,
  jsonb_build_object(
    'id', a.id,
    'number', a.number,
    'name', a.name,
    'billingMethod', a.billing_method,
    'balanceCents', private.balance(a.id),
    'pastGraceCents', (
      select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and is_past_grace
    ),
    'properties', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', s.id,
        'address', s.address,
        'status', s.status,
        'plans', items.names,
        'monthlyPriceCents', items.cents,
        'endDate', s.end_date,
        'movesOn', (select starts_on from public.moves where subscription_id = s.id)
      ) order by s.status = 'cancelled', s.address, s.id), '[]')
      from public.subscriptions s
      cross join lateral (
        select
          coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
          coalesce(sum(price_cents), 0) as cents
        from private.current_items where subscription_id = s.id
      ) as items
      where s.account_id = a.id and s.archived_at is null
    )
  ) as summary,
  jsonb_build_object(
    'mailingAddress', a.mailing_address,
    'dueDays', a.due_days,
    'chargesLateFees', a.charges_late_fees,
    'lateFeeCents', (select late_fee_cents from private.account_fees where account_id = a.id),
    'version', a.version,
    'consent', (
      select jsonb_build_object('givenAt', created_at, 'text', consent) from public.card_attempts
      where account_id = a.id and status = 'succeeded' and consent is not null
      order by created_at desc limit 1
    )
  ) as details
from public.accounts a;

revoke all on private.account_json from public, anon, authenticated;
grant select on private.account_json to authenticated;

create function private.is_in_use(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions where account_id = p_id and archived_at is null and not is_unpaid_checkout
) or exists (select from public.invoices where account_id = p_id)
  or exists (select from public.moves where account_id = p_id);

comment on function private.is_in_use is 'False for the account of a checkout that was never paid.';
revoke all on function private.is_in_use from public, anon, authenticated;
grant execute on function private.is_in_use to authenticated, service_role;

create function private.some_subscription_id(p_account_id uuid) returns uuid
language sql stable set search_path = ''
return coalesce(
  (select id from public.subscriptions where account_id = p_account_id order by archived_at desc, created_at limit 1),
  (select subscription_id from public.invoices where account_id = any (private.with_merged(p_account_id)) limit 1),
  (select subscription_id from public.moves where account_id = p_account_id limit 1)
);

revoke all on function private.some_subscription_id from public, anon, authenticated;
grant execute on function private.some_subscription_id to service_role;

create function private.alert_office(p_account_id uuid, p_once_key text, p_message text) returns void
language sql set search_path = ''
as $$
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  select p_account_id, id, p_once_key, p_message from private.some_subscription_id(p_account_id) as id where id is not null
  on conflict (account_id, once_key) do update set message = excluded.message
$$;

revoke all on function private.alert_office from public, anon, authenticated;
grant execute on function private.alert_office to service_role;

create function private.note_failure(p_account_id uuid, p_work text, p_message text) returns timestamptz
language sql set search_path = ''
as $$
  select private.alert_office(p_account_id, 'failing ' || p_work, p_message);
  select private.now() + coalesce(least(private.now() - min(created_at), interval '1 hour'), interval '1 hour')
  from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work;
$$;

comment on function private.note_failure is
  'Gives the time of the next try, which waits as long as the failure has lasted, and an hour at most.';
revoke all on function private.note_failure from public, anon, authenticated;
grant execute on function private.note_failure to service_role;

create table public.billed_periods (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  invoice_id uuid not null references public.invoices (id),
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  amount_cents int not null check (amount_cents >= 0),
  unique (subscription_id, starts_on)
);

create index on public.billed_periods (invoice_id);

alter table public.billed_periods enable row level security;

-- Not by the invoice alone: a new owner's next bill depends on the last days that the former one was billed.
create policy "Billed days are seen by whoever pays for the property" on public.billed_periods
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (select true from public.invoices i where i.id = invoice_id)
    or (select ends_on >= least(s.billed_through, private.today()) from public.subscriptions s where s.id = subscription_id)
  );

revoke all on public.billed_periods from public, anon, authenticated;
grant select on public.billed_periods to authenticated;
grant select, insert, update (ends_on), delete on public.billed_periods to service_role;

comment on table public.billed_periods is 'The days of service that invoices cover, a row for each month or part of one.';
comment on column public.billed_periods.amount_cents is
  'What those days were billed, with their share of the card fee. It is credited if they become free, so a write-off or a refund lowers it.';

create trigger never_twice before insert or update of subscription_id, starts_on, ends_on on public.billed_periods
  for each row execute function private.refuse_billing_twice();

create function public.fail_billing(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set bill_at = private.note_failure(p_account_id, 'billing', p_message)
  where account_id = p_account_id
$$;

revoke all on function public.fail_billing from public, anon, authenticated;
grant execute on function public.fail_billing to service_role;

create view private.card_invoices with (security_invoker) as
select o.* from private.open_invoices o join public.subscriptions s on s.id = o.subscription_id
where o.by_card and s.archived_at is null;

revoke all on private.card_invoices from public, anon, authenticated;
grant select on private.card_invoices to authenticated, service_role;
comment on view private.card_invoices is 'What the saved card is charged for. A deleted subscription''s debt is left out.';

create function public.fail_card_charge(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set charge_at = private.note_failure(p_account_id, 'card', p_message)
  where account_id = p_account_id and charge_at is not null
$$;

revoke all on function public.fail_card_charge from public, anon, authenticated;
grant execute on function public.fail_card_charge to service_role;

create function public.put_off_look_up(p_id uuid, p_failure text default null) returns void
language sql set search_path = ''
as $$
  -- One alert is enough for a charge that failed and then cannot be looked up.
  select private.note_success(account_id, 'card') from private.lock_attempt(p_id) where p_failure is not null;
  update public.card_attempts
  set look_up_at = case
    when p_failure is null then private.now() + interval '15 minutes' else private.note_failure(account_id, 'look-up', p_failure)
  end
  where id = p_id and status = 'open'
$$;

revoke all on function public.put_off_look_up from public, anon, authenticated;
grant execute on function public.put_off_look_up to service_role;

create function public.fail_refund(p_entry_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_entry(p_entry_id, 'reversal');
  update private.card_entries c set send_at = private.note_failure(b.account_id, 'refund', p_message)
  from public.entry_balances b where b.entry_id = c.entry_id and c.entry_id = p_entry_id and c.awaits_stripe
$$;

revoke all on function public.fail_refund from public, anon, authenticated;
grant execute on function public.fail_refund to service_role;

create view private.charge_balances with (security_invoker) as
select
  c.id, c.account_id, c.subscription_id, c.created_at, waiting.cents as waiting_cents,
  jsonb_build_object(
    'id', c.id,
    'subscriptionId', c.subscription_id,
    'kind', c.kind,
    'description', c.description,
    'amountCents', c.amount_cents,
    'waitingCents', waiting.cents,
    'isWaived', c.is_waived,
    'date', private.island_date(c.created_at)
  ) as json
from public.charges c
cross join lateral (
  select (c.amount_cents - c.written_off_cents - coalesce(sum(posted.amount_cents), 0))::int as cents
  from (
    select invoice_id, amount_cents from public.invoice_lines where charge_id = c.id
    union all
    select corrects_id, amount_cents from public.entries where charge_id = c.id
  ) as posted
  where not exists (select from public.entries where corrects_id = posted.invoice_id and reason = 'void')
) as waiting;

revoke all on private.charge_balances from public, anon, authenticated;
grant select on private.charge_balances to authenticated, service_role;
comment on view private.charge_balances is
  'What waits is worked out and never stored. So a voided invoice gives its charges back, and one that was waived after it was paid turns into a credit.';

create function private.deduct_charge(p_charge public.charges, p_invoice_ids uuid[]) returns int
language plpgsql set search_path = ''
as $$
declare
  v_left int := (select -waiting_cents from private.charge_balances where id = p_charge.id);
  v_deducted int := 0;
  v_part int;
  v_invoice private.open_invoices;
begin
  for v_invoice in
    select * from private.open_invoices
    where account_id = p_charge.account_id and (p_invoice_ids is null or id = any (p_invoice_ids))
    order by number desc
  loop
    v_part := least(v_left - v_deducted, v_invoice.open_cents);
    exit when v_part <= 0;
    perform private.post_credit(
      p_charge.account_id, v_part, case when p_charge.is_waived then 'waiver' else 'goodwill' end::public.entry_reason,
      case when p_charge.is_waived then 'Taken back: ' else '' end || p_charge.description, v_invoice.id, p_charge.id
    );
    v_deducted := v_deducted + v_part;
  end loop;
  return v_deducted;
end
$$;

comment on function private.deduct_charge is
  'Posts what waits of a credit against those open invoices, or against any, newest first. Gives how much that was.';
revoke all on function private.deduct_charge from public, anon, authenticated;
grant execute on function private.deduct_charge to service_role;

create view private.debtors with (security_invoker) as
select
  false as is_past_grace, o.account_id, o.subscription_id, sum(o.open_cents) as cents, min(o.due_on) as due_since
from private.open_invoices o
where o.is_overdue and o.subscription_id in (select id from public.subscriptions where archived_at is null)
group by o.account_id, o.subscription_id
union all
select true, o.account_id, (array_agg(o.subscription_id order by o.number))[1], sum(o.open_cents), min(o.due_on)
from private.open_invoices o
where o.is_past_grace
group by o.account_id;

revoke all on private.debtors from public, anon, authenticated;
grant select on private.debtors to authenticated;
comment on view private.debtors is
  'Two lists: subscriptions with an invoice past its due date or declined, and accounts with one past the days of grace.';

create view private.payment_statuses with (security_invoker) as
select
  s.id,
  case
    when s.is_unpaid_checkout then case when s.is_checkout_expired then 'expired' else 'pending' end
    when open.is_overdue then 'overdue'
    when (select billing_method = 'card' from public.accounts where id = s.account_id) then 'paid'
    when open.count = 0 and exists (select from public.invoices where subscription_id = s.id) then 'paid'
    else 'pending'
  end as payment_status,
  coalesce(open.is_past_grace, false) as is_past_grace
from public.subscriptions s
cross join lateral (
  select count(*), bool_or(is_overdue) as is_overdue, bool_or(is_past_grace) as is_past_grace
  from private.open_invoices where account_id = s.account_id and subscription_id = s.id
) as open;

revoke all on private.payment_statuses from public, anon, authenticated;
grant select on private.payment_statuses to authenticated, service_role;
comment on view private.payment_statuses is 'One word for how a subscription stands. Expired is an abandoned checkout.';

create table private.stripe_invoices (
  invoice_id uuid primary key references public.invoices (id),
  stripe_invoice_id text not null unique
);

alter table private.stripe_invoices enable row level security;

create policy "Only the secret key bills" on private.stripe_invoices to service_role using (true);

revoke all on private.stripe_invoices from public, anon, authenticated;
grant select, insert on private.stripe_invoices to service_role;

comment on table private.stripe_invoices is 'Which of our invoices stands for which of Stripe''s.';

create function private.hand_over_json(p_row private.hand_overs) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'subscriptionId', s.id,
    'accountId', s.account_id,
    'status', s.status,
    'statusAtUpgrade', p_row.status_at_upgrade,
    'startDate', s.start_date,
    'quote', s.quote,
    'cardFee', (select card_fee from private.account_fees where account_id = s.account_id),
    'customerId', p_row.stripe_customer_id,
    'stripeSubscriptionId', p_row.stripe_subscription_id,
    'checkoutSessionId', p_row.checkout_session_id,
    'cardSessionId', p_row.card_session_id,
    'invoiceIds', (
      select coalesce(jsonb_object_agg(k.stripe_invoice_id, i.id), '{}')
      from public.invoices i join private.stripe_invoices k on k.invoice_id = i.id where i.subscription_id = s.id
    )
  )
  from public.subscriptions s where s.id = p_row.subscription_id
);

revoke all on function private.hand_over_json from public, anon, authenticated;
grant execute on function private.hand_over_json to service_role;

create function public.list_due_hand_overs(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(due)), '[]') from unnest(array(
    select h from private.hand_overs h where try_at <= (select private.now())
    order by try_at, is_ours, stripe_subscription_id is null limit p_limit
  )) as due
$$;

revoke all on function public.list_due_hand_overs from public, anon, authenticated;
grant execute on function public.list_due_hand_overs to service_role;

create function public.find_hand_overs(
  p_account_id uuid default null, p_subscription_id uuid default null, p_session_id text default null
) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(h)), '[]') from private.hand_overs h
  where subscription_id = p_subscription_id or p_session_id in (checkout_session_id, card_session_id)
    or subscription_id in (select id from public.subscriptions where account_id = p_account_id)
$$;

revoke all on function public.find_hand_overs from public, anon, authenticated;
grant execute on function public.find_hand_overs to service_role;

create function private.follow_void(p_invoice private.open_invoices) returns void
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from private.applied a join public.entries e on e.id = a.source_id where a.target_id = p_invoice.id and e.kind = 'payment'
  ) then
    perform private.finish_posting(private.post_credit(
      p_invoice.account_id, p_invoice.open_cents, 'waiver', format('The rest of invoice %s, voided', p_invoice.number), p_invoice.id
    ));
  else
    perform public.void_invoice(p_invoice.id);
  end if;
end
$$;

revoke all on function private.follow_void from public, anon, authenticated;
grant execute on function private.follow_void to service_role;

create view private.invoice_json with (security_invoker) as
select
  i.id,
  jsonb_build_object(
    'id', i.id,
    'number', i.number,
    'subscriptionId', i.subscription_id,
    'accountId', state.account_id,
    'statementId', i.statement_id,
    'date', i.issued_on,
    'dueDate', i.due_on,
    'lateFrom', i.late_from,
    'lateFeeCents', i.late_fee_cents,
    'totalCents', i.total_cents,
    'balanceCents', state.open_cents,
    'status', state.status,
    'isOverdue', coalesce(open.is_overdue, false),
    'isPastGrace', coalesce(open.is_past_grace, false),
    'byCard', i.by_card,
    'payToken', case when open.by_card then (select pay_token from public.accounts where id = state.account_id) end,
    'billTo', jsonb_build_object('name', i.name, 'address', i.address, 'email', i.email),
    'lines', private.lines_json(i.id),
    'payments', applied.payments,
    'credits', applied.credits
  ) as json
from public.invoices i
join private.invoice_states state on state.id = i.id
left join private.open_invoices open on open.id = i.id
cross join lateral (
  select
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'method', e.method, 'receivedOn', e.received_on, 'reference', e.reference
    ) order by e.booked_on, e.position) filter (where e.kind = 'payment'), '[]') as payments,
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'date', e.booked_on, 'description', e.description
    ) order by e.position) filter (where e.kind = 'credit'), '[]') as credits
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = i.id
) as applied;

revoke all on private.invoice_json from public, anon, authenticated;
grant select on private.invoice_json to authenticated;
comment on view private.invoice_json is 'An invoice as the API gives it.';

create or replace function public.get_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create function private.free_month(p_period_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_period public.billed_periods;
begin
  delete from public.billed_periods where id = p_period_id returning * into v_period;
  perform private.finish_posting(private.post_credit(
    i.account_id, v_period.amount_cents, 'free-month',
    format('No service in %s, %s', to_char(v_period.starts_on, 'FMMonth YYYY'), i.address), i.id
  ))
  from private.invoice_states i where i.id = v_period.invoice_id and v_period.amount_cents > 0;
end
$$;

comment on function private.free_month is
  'Credits a month that was billed ahead. It is unbilled again, so it is billed anew if service returns.';
revoke all on function private.free_month from public, anon, authenticated;
grant execute on function private.free_month to service_role;

create trigger open_entry after insert on public.entries
  for each row execute function private.open_entry();

create function private.next_unbilled_first(p_subscription public.subscriptions) returns date
language sql stable set search_path = ''
return (
  select date_trunc('month', greatest(private.today(), p_subscription.billed_through, max(ends_on))::timestamp)
    + interval '1 month'
  from public.billed_periods where subscription_id = p_subscription.id
);

revoke all on function private.next_unbilled_first from public, anon, authenticated;
grant execute on function private.next_unbilled_first to authenticated, service_role;
comment on function private.next_unbilled_first is 'When a change of plans made now takes effect.';

create function private.is_same_signup(p_stored public.subscriptions, p_signup public.subscriptions) returns boolean
language sql stable set search_path = ''
return (
  p_stored.customer_id, lower(p_stored.first_name), lower(p_stored.last_name), p_stored.phone, lower(p_stored.address),
  p_stored.area_id, lower(p_stored.instructions), p_stored.start_date, p_stored.quote, p_stored.is_unpaid_checkout
) is not distinct from (
  p_signup.customer_id, lower(p_signup.first_name), lower(p_signup.last_name), p_signup.phone, lower(p_signup.address),
  p_signup.area_id, lower(p_signup.instructions), p_signup.start_date, p_signup.quote, p_signup.is_unpaid_checkout
)
  -- A signed-in customer's page shows their saved card, so no visitor is ever handed it.
  and coalesce(p_stored.account_id = p_signup.account_id, not private.is_in_use(p_stored.account_id) or not p_stored.is_unpaid_checkout);

revoke all on function private.is_same_signup from public, anon, authenticated;
grant execute on function private.is_same_signup to service_role;

create function private.restart_billing(p_subscription public.subscriptions) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set billed_through = greatest(billed_through, private.today() - 1)
  where id = p_subscription.id;

  delete from public.billed_periods p using private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.starts_on >= private.today();
  update public.billed_periods p set ends_on = private.today() - 1 from private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.ends_on >= private.today();

  update public.accounts set billing_method = 'invoice'
  where id = p_subscription.account_id and card is null and not private.awaits_hand_over(id);
  select private.try_card_again(p_subscription.account_id) where p_subscription.status <> 'pending';
$$;

comment on function private.restart_billing is
  'The days without service are free. The days from now on are not, even if their invoice was voided meanwhile.';
revoke all on function private.restart_billing from public, anon, authenticated;
grant execute on function private.restart_billing to service_role;

-- Each export is a view that is read a page at a time in order of (day, key), so an index must give
-- that order. Its cells are in the order of the headings in modules/reports/export-file.ts.
create view private.export_subscriptions with (security_invoker) as
select s.start_date as day, s.id as key, array[
  s.id::text, s.first_name, s.last_name, c.email, s.phone, s.address, a.name,
  items.names, round(items.cents / 100.0, 2)::text, s.start_date::text,
  s.status::text, s.instructions, s.end_date::text, account.billing_method::text, payment.payment_status, account.number::text
] as cells
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
left join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
left join lateral (
  select string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents
  from private.current_items where subscription_id = s.id
) as items on true
where s.archived_at is null;

revoke all on private.export_subscriptions from public, anon, authenticated;
grant select on private.export_subscriptions to authenticated;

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

create view private.subscription_json with (security_invoker) as
select
  s.id,
  own.json as for_customer,
  own.json || jsonb_build_object(
    'plan', array_to_string(items.names, ', '),
    'accountNumber', account.number,
    'accountName', account.name,
    'stripeSessionId', s.stripe_session_id,
    'stripeCustomerId', account.stripe_customer_id,
    'version', s.version
  ) as for_office
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
cross join lateral (
  select
    coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
    coalesce(sum(price_cents), 0) as cents
  from private.current_items where subscription_id = s.id
) as items
cross join lateral (
  select jsonb_build_object(
    'id', s.id,
    'accountId', s.account_id,
    'firstName', s.first_name,
    'lastName', s.last_name,
    'email', c.email,
    'phone', s.phone,
    'address', s.address,
    'areaId', s.area_id,
    'areaName', a.name,
    'plans', items.names,
    'monthlyPriceCents', items.cents,
    'startDate', s.start_date,
    'endDate', s.end_date,
    'instructions', s.instructions,
    'agreeToTerms', s.agree_to_terms,
    'status', s.status,
    'paymentStatus', payment.payment_status,
    'isPastGrace', payment.is_past_grace,
    'billingMethod', coalesce(account.billing_method, 'invoice'),
    'createdAt', s.created_at
  ) as json
) as own
where s.archived_at is null;

revoke all on private.subscription_json from public, anon, authenticated;
grant select on private.subscription_json to authenticated, service_role;
comment on view private.subscription_json is 'A subscription as the API gives it.';

create function public.list_own_accounts() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg((select summary from private.account_json j where j.id = a.id) order by number), '[]')
  from public.accounts a
  where id in (select private.own_account_ids()) and merged_into is null and private.is_in_use(id);
$$;

revoke all on function public.list_own_accounts from public, anon, authenticated;
grant execute on function public.list_own_accounts to authenticated;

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

create function private.charge_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (select json from private.charge_balances where id = p_id);

revoke all on function private.charge_json from public, anon, authenticated;
grant execute on function private.charge_json to service_role;

-- The records. Copying them is no change that the history should tell of.

alter table public.subscriptions disable trigger user;
alter table public.entries disable trigger record_history;
alter table public.invoices disable trigger record_history;
alter table public.billed_periods disable trigger never_twice;

insert into public.accounts (
  id, name, billing_method, fee_basis_points, fee_fixed_cents, late_fee_cents, knows_our_bills,
  stripe_customer_id, card, created_at
)
select
  s.id, btrim(s.first_name || ' ' || s.last_name), old.billing_method,
  old.fee_basis_points, old.fee_fixed_cents, old.late_fee_cents,
  s.source <> 'import' or exists (select from public.invitations where subscription_id = s.id),
  old.stripe_customer_id,
  case when old.billing_method = 'card' and old.stripe_customer_id is not null then nullif(old.card, 'null') end,
  s.created_at
from public.subscriptions s join released.subscriptions old using (id)
order by s.created_at, s.id;

insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
select id, customer_id, first_name, last_name, phone from public.subscriptions order by created_at, id;

update public.subscriptions s
set
  had_service = old.had_service,
  is_checkout_expired = s.is_unpaid_checkout and (old.payment_status = 'expired' or s.stripe_session_id is null)
from released.subscriptions old where old.id = s.id;

create table released.voids as
select
  gen_random_uuid() as id, i.id as invoice_id, i.number, i.subscription_id, i.total_cents - i.paid_cents as cents,
  greatest(i.issued_on, private.island_date(voided.at)) as day
from released.invoices i
left join (
  select row_id, max(happened_at) as at from public.history
  where subject = 'invoices' and changes #>> '{status,to}' = 'void' group by row_id
) as voided on voided.row_id = i.id::text
where i.status = 'void' and i.total_cents > i.paid_cents;

insert into public.entries (
  id, account_id, kind, reason, booked_on, amount_cents, description, corrects_id, method, received_on, reference, once_key
)
select id, account_id, kind, reason, day, cents, description, corrects_id, method, received_on, reference, once_key
from (
  select
    i.id, i.subscription_id as account_id, 'invoice'::public.entry_kind as kind, null::public.entry_reason as reason,
    i.issued_on as day, i.total_cents as cents, format('Invoice %s, %s', i.number, s.address) as description,
    null::uuid as corrects_id, null::public.payment_method as method, null::date as received_on,
    null as reference, null as once_key, i.number::bigint as place
  from released.invoices i join public.subscriptions s on s.id = i.subscription_id
  union all
  select
    id, subscription_id, 'payment', null, received_on, -amount_cents, private.payment_name(method, reference),
    null, method, received_on, reference, 'office:' || once_key || ':' || invoice_id, position
  from released.payments
  union all
  select
    id, subscription_id, 'credit', 'void', day, -cents, format('Invoice %s voided', number),
    invoice_id, null, null, null, null, number
  from released.voids
) as all_entries
order by day, kind, place;

-- Each invoice was sent by itself, so each is a statement, under the same id.
insert into public.statements (
  id, account_id, issued_on, due_on, previous_balance_cents, new_charges_cents, last_entry_position, name, address,
  by_card, late_from, lateness, late_fee_id, card_tried_on, card_declined_on
)
select
  i.id, i.subscription_id, i.issued_on, i.due_on, running.balance_cents - i.total_cents, i.total_cents,
  running.position - 1, btrim(s.first_name || ' ' || s.last_name), s.address, i.by_card,
  case when i.lateness_judged then i.late_from else private.first_late_day(greatest(i.due_on, s.start_date)) end,
  case
    when fee.id is not null then 'late'
    when not i.lateness_judged then 'waiting'
    when i.status <> 'void' and coalesce(i.paid_on, private.today()) >= i.late_from then 'spared'
    else 'in-time'
  end::public.lateness,
  fee.id,
  case when i.by_card and (i.card_declined or i.status <> 'open') then i.issued_on end,
  case when i.card_declined then i.issued_on end
from released.invoices i
join public.subscriptions s on s.id = i.subscription_id
join (
  select id, position, sum(amount_cents) over (partition by account_id order by position) as balance_cents
  from public.entries
) as running on running.id = i.id
left join public.charges fee on fee.subscription_id = s.id and fee.once_key = 'late-fee:' || i.id
order by running.position;

insert into public.invoices (
  id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
  total_cents, by_card, name, address, email
)
select
  i.id, i.number, s.id, s.id, i.id, i.issued_on, i.due_on, i.late_from, a.late_fee_cents,
  i.total_cents, i.by_card, a.name, s.address, c.email
from released.invoices i
join public.subscriptions s on s.id = i.subscription_id
join public.accounts a on a.id = s.id
join public.customers c on c.id = s.customer_id;

insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
select invoice_id, position, kind, description, amount_cents, charge_id from released.invoice_lines;

insert into private.invoice_numbers (last) select max(number) from released.invoices having count(*) > 0;

insert into public.applications (source_id, target_id, amount_cents, applied_on)
select id, invoice_id, amount_cents, private.island_date(created_at) from released.payments
union all
select id, invoice_id, cents, day from released.voids;

-- A first invoice can cover two months. Each gets its share of the plans and the card fee.
insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
select subscription_id, id, starts_on, ends_on, greatest(round(cents * share / sum(share) over (partition by id)), 0)
from (
  select
    i.id, i.subscription_id, month.starts_on, month.ends_on, coalesce(billed.cents, 0) as cents,
    (month.ends_on - month.starts_on + 1)::numeric / extract(day from first + interval '1 month - 1 day')::int as share
  from released.invoices i
  left join (
    select invoice_id, sum(amount_cents) as cents from released.invoice_lines
    where charge_id is null group by invoice_id
  ) as billed on billed.invoice_id = i.id
  cross join generate_series(date_trunc('month', i.period_start::timestamp), i.period_end::timestamp, '1 month') as first
  cross join lateral (
    select
      greatest(first::date, i.period_start) as starts_on,
      least((first + interval '1 month - 1 day')::date, i.period_end) as ends_on
  ) as month
) as months
on conflict do nothing;

insert into public.billing_alerts (id, account_id, subscription_id, once_key, message, created_at, dismissed_at)
select id, subscription_id, subscription_id, once_key, message, created_at, dismissed_at
from released.disagreements where once_key <> 'failing';

insert into private.stripe_invoices (invoice_id, stripe_invoice_id)
select id, stripe_invoice_id from released.invoices where stripe_invoice_id is not null;

insert into private.hand_overs (
  subscription_id, status_at_upgrade, stripe_customer_id, stripe_subscription_id, checkout_session_id, card_session_id,
  is_ours
)
select
  s.id, s.status, old.stripe_customer_id, old.stripe_subscription_id, open.session_id, old.card_session_id,
  old.stripe_subscription_id is null and open.session_id is null
    and old.billing_method <> 'card'
    and s.id not in (select subscription_id from released.invoices where by_card and status = 'open')
from public.subscriptions s
join released.subscriptions old using (id)
cross join lateral (
  select case when s.is_unpaid_checkout and not s.is_checkout_expired then s.stripe_session_id end as session_id
) as open
where coalesce(old.stripe_customer_id, open.session_id, old.card_session_id) is not null;

alter table public.subscriptions enable trigger user;
alter table public.entries enable trigger record_history;
alter table public.invoices enable trigger record_history;
alter table public.billed_periods enable trigger never_twice;

alter table public.charges
  add constraint charges_account_id_fkey foreign key (account_id) references public.accounts(id);
alter table public.subscriptions
  add constraint subscriptions_account_id_fkey foreign key (account_id) references public.accounts(id);

drop schema released cascade;
