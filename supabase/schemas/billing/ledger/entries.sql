create type public.entry_kind as enum ('invoice', 'payment', 'credit', 'reversal');
create type public.entry_reason as enum (
  'goodwill', 'waiver', 'void', 'write-off', 'free-month', 'slip', 'bounced', 'refund', 'dispute', 'returned',
  'opening', 'storm', 'promotion', 'referral'
);
create type public.payment_method as enum ('card', 'cash', 'check', 'other');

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
    when 'invoice' then amount_cents >= 0 and method is null and (reason is null or reason = 'opening')
    when 'payment' then amount_cents < 0 and method is not null and received_on is not null
    when 'credit' then amount_cents < 0 and method is null and reason is not null
    when 'reversal' then amount_cents > 0 and corrects_id is not null and reason is not null
  end)
);

create index on public.entries (account_id, position);
create index on public.entries (corrects_id) where corrects_id is not null;
create index on public.entries (charge_id) where charge_id is not null;
create index on public.entries (booked_on, position) include (amount_cents, method, account_id) where method is not null;
create index entries_by_check on public.entries (private.check_digits(reference)) where kind = 'payment' and method <> 'card';

alter table public.entries enable row level security;

create policy "Entries are seen with their account" on public.entries
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.entries from public, anon, authenticated;
grant select on public.entries to authenticated;
grant select, insert on public.entries to service_role;

comment on table public.entries is
  'The ledger. An account''s balance is the sum of its entries, and a correction is a new entry.';
comment on column public.entries.account_id is 'The account to which it was posted, even if that was merged since.';
comment on column public.entries.amount_cents is 'What it adds to the balance: negative for a payment or a credit.';
comment on column public.entries.reason is 'Opening is a balance brought from the old books, or its undoing. It is no sale, credit given or receipt.';
comment on column public.entries.booked_on is
  'The day from which it counts in the balance and the receipts. A trigger moves it out of a closed month.';
comment on column public.entries.corrects_id is
  'The invoice that a credit is for, or the payment or credit that a reversal takes back.';
comment on column public.entries.charge_id is 'The waiting charge or credit that this credit uses up.';
comment on column public.entries.method is 'Set exactly where money moved, in or out.';
comment on column public.entries.received_on is 'The day by which a payment is in time or late.';
comment on column public.entries.reference is 'Such as the number of a check. The customer sees it.';
comment on column public.entries.once_key is 'Names the cause, so that it is posted only once.';

create trigger never_rewritten before update or delete or truncate on public.entries
  for each statement execute function private.refuse_rewriting();

create trigger open_entries after insert on public.entries
  referencing new table as added for each statement execute function private.open_entries();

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

create function private.open_entries() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_entry public.entries;
  v_corrected private.ledger;
begin
  if (select max(booked_on) from added) > private.today() then
    raise check_violation using message = 'An entry cannot be booked on a day that has not come.';
  end if;
  insert into public.entry_balances (entry_id, account_id, amount_cents, open_cents)
  select id, private.note_change(account_id), amount_cents, amount_cents from added;

  for v_entry in select * from added where corrects_id is not null loop
    select * into v_corrected from private.ledger where id = v_entry.corrects_id;
    if v_corrected.account_id <> (select account_id from public.entry_balances where entry_id = v_entry.id)
      or v_corrected.amount_cents * sign(v_entry.amount_cents) > 0
    then
      raise check_violation using message = 'An entry corrects only one of the other sign, on its own account.';
    elsif v_corrected.amount_cents < 0 and private.left_to_reverse(v_corrected.id, v_entry.reason) < 0 then
      raise check_violation using message = 'No more can be reversed than was paid or credited.';
    end if;
  end loop;
  return null;
end
$$;

revoke all on function private.refuse_rewriting, private.open_entries from public, anon, authenticated;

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

create policy "Balances are seen with their account" on public.entry_balances
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.entry_balances from public, anon, authenticated;
grant select on public.entry_balances to authenticated;
grant select, update (account_id) on public.entry_balances to service_role;

comment on table public.entry_balances is
  'What is unpaid of each invoice, and unused of each payment or credit. Only triggers write the amounts.';
comment on column public.entry_balances.account_id is 'The account for which the entry counts now. A merge changes it.';

create trigger only_by_merging before update of account_id on public.entry_balances
  for each row when (old.account_id <> new.account_id) execute function private.require_merge();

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
