create type public.billing_method as enum ('card', 'invoice');

create table public.accounts (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity (start with 101),
  name text not null check (char_length(name) between 1 and 201),
  mailing_address text check (char_length(mailing_address) between 1 and 300),
  delivery text not null default 'mail' check (delivery in ('mail', 'paper', 'both')),
  po_number text check (char_length(po_number) between 1 and 40),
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
  is_discarded boolean not null default false,
  merged_into uuid references public.accounts (id) check (merged_into <> id),
  version int not null default 1,
  created_at timestamptz not null default private.now(),
  check (card is null or stripe_customer_id is not null)
);

create index on public.accounts (merged_into) where merged_into is not null;
create index on public.accounts (stripe_customer_id) where stripe_customer_id is not null;
create index on public.accounts (name, number) where merged_into is null;

alter table public.accounts enable row level security;

create policy "The office reads all accounts, and a billing contact their own" on public.accounts
  for select to authenticated
  using ((select private.may('read-books')) or id in (select private.own_account_ids()));

-- A change can move money, so no caller's token writes here, not even an admin's.
revoke all on public.accounts from public, anon, authenticated;
grant select on public.accounts to authenticated;
grant select, insert, update on public.accounts to service_role;

comment on table public.accounts is 'Who pays. An account has any number of subscriptions, and one ledger.';
comment on column public.accounts.delivery is 'How it gets its statements. With no e-mail address it gets paper, whatever this says.';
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
comment on column public.accounts.is_discarded is 'Opened by an import that was undone. It is in no list, and its number is free.';
comment on column public.accounts.merged_into is 'The account that took this one over. That one is never merged itself.';
comment on column public.accounts.version is
  'Rises with each edit of the details, so that two editors cannot overwrite each other.';

create trigger keep_present_fees before insert on public.accounts
  for each row when (num_nulls(new.fee_basis_points, new.fee_fixed_cents, new.late_fee_cents) > 0)
  execute function private.keep_present_fees();

create trigger count_edit before update on public.accounts
  for each row
  when (
    (old.name, old.mailing_address, old.due_days, old.cycle_months, old.charges_late_fees, old.delivery, old.po_number)
    is distinct from
    (new.name, new.mailing_address, new.due_days, new.cycle_months, new.charges_late_fees, new.delivery, new.po_number)
  )
  execute function private.count_edit();

create trigger add_billing_schedules after insert on public.accounts
  referencing new table as added
  for each statement execute function private.add_billing_schedules();

create trigger note_change after update on public.accounts
  for each row when (old.* is distinct from new.*) execute function private.note_change_of_row('id');

create trigger record_history after update on public.accounts
  for each row when (not new.is_discarded) execute function private.record_history(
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

revoke all on function private.keep_present_fees, private.open_account from public, anon, authenticated;
comment on function private.open_account is
  'Gives a subscription that names no account one of its own, with its contact as the billing contact.';

create function private.present_account_id(p_id uuid) returns uuid
language sql stable set search_path = ''
return (select coalesce(merged_into, id) from public.accounts where id = p_id);

comment on function private.present_account_id is 'The account itself or, if it was merged, the one that it joined.';

create function private.with_merged(p_id uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$ begin return p_id || array(select id from public.accounts where merged_into = p_id); end $$;

comment on function private.with_merged is
  'The account and those that joined it, under whose ids their statements and card attempts stay.';

revoke all on function private.present_account_id, private.with_merged from public, anon, authenticated;
grant execute on function private.present_account_id, private.with_merged to authenticated, service_role;
