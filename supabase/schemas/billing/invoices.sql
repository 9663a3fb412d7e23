create type public.invoice_status as enum ('open', 'paid', 'void');
create type public.line_kind as enum ('plan', 'fee', 'extra', 'credit', 'late-fee', 'other');

create table public.invoices (
  id uuid primary key references public.entries (id),
  number int not null unique,
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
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
comment on column public.invoices.subscription_id is 'Empty for a one-off job, and for the fees that follow from one.';
comment on column public.invoices.late_from is 'The day after the days of grace. Money received from then on is late.';
comment on column public.invoices.by_card is 'Billed to the saved card, with the card fee.';
comment on column public.invoices.name is 'Of the account, when it was issued.';
comment on column public.invoices.address is 'Of the property or the job, when it was issued.';

create trigger never_rewritten before update or delete or truncate on public.invoices
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.invoices
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'account_id', 'subscription_id', 'statement_id', 'late_from', 'late_fee_cents', 'name', 'address', 'email'
  );

create table private.invoice_numbers (
  id boolean primary key default true check (id),
  last int not null
);

alter table private.invoice_numbers enable row level security;

create policy "Only the secret key bills" on private.invoice_numbers to service_role using (true);

revoke all on private.invoice_numbers from public, anon, authenticated;
grant select, insert, update on private.invoice_numbers to service_role;

comment on table private.invoice_numbers is 'One row. A sequence would leave a gap for each preview and each failure.';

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

create view private.invoice_states with (security_invoker) as
select
  i.id, i.number, b.account_id, i.subscription_id, i.address, b.open_cents,
  case
    when b.open_cents > 0 then 'open'
    when exists (select from public.entries where corrects_id = i.id and reason = 'void') then 'void'
    else 'paid'
  end::public.invoice_status as status
from public.invoices i join public.entry_balances b on b.entry_id = i.id;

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

revoke all on private.invoice_states, private.open_invoices from public, anon, authenticated;
grant select on private.invoice_states, private.open_invoices to authenticated, service_role;

comment on view private.invoice_states is 'An invoice''s status is worked out from the ledger, and never stored.';
