create type public.invoice_status as enum ('open', 'paid', 'void');
create type public.payment_method as enum ('card', 'cash', 'check', 'other');
create type public.line_kind as enum ('plan', 'fee', 'extra', 'credit', 'late-fee', 'other');

create table public.invoices (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity (start with 1001),
  subscription_id uuid not null references public.subscriptions (id),
  issued_on date not null default private.today(),
  due_on date not null default private.today(),
  late_from date not null generated always as (due_on + 6) stored,
  period_start date,
  period_end date check (period_end >= period_start),
  total_cents int not null check (total_cents >= 0),
  paid_cents int not null default 0 check (paid_cents between 0 and total_cents),
  status public.invoice_status not null default 'open',
  paid_on date,
  by_card boolean not null default false,
  card_declined boolean not null default false,
  lateness_judged boolean not null default false,
  stripe_invoice_id text unique,
  pay_url text,
  unique (subscription_id, period_start)
);

create index on public.invoices (subscription_id, number);
create index on public.invoices (issued_on, number);
create index on public.invoices (due_on) where status = 'open';

alter table public.invoices enable row level security;

create policy "Invoices are seen with their subscription" on public.invoices
  for select to authenticated
  using ((select private.is_admin()) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.invoices from public, anon, authenticated;
grant select on public.invoices to authenticated;
grant select, insert, update on public.invoices to service_role;

comment on table public.invoices is 'Every invoice, whether Stripe or the office collects it.';
comment on column public.invoices.late_from is 'The day after the five days of grace. Money received from then on is late.';
comment on column public.invoices.period_start is
  'The first day of service that it bills. Being unique, no month can be billed twice.';
comment on column public.invoices.stripe_invoice_id is
  'Empty on an invoice by card until Stripe has been given it.';
comment on column public.invoices.lateness_judged is 'The days of grace are over, and any late fee has fallen.';

create trigger record_history after insert or update or delete on public.invoices
  for each row execute function private.record_history(
    'subscription_id', 'late_from', 'lateness_judged', 'pay_url', 'stripe_invoice_id'
  );

create table public.charges (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  kind public.line_kind not null check (kind in ('extra', 'credit', 'late-fee')),
  description text not null check (char_length(description) between 1 and 300),
  amount_cents int not null check (amount_cents <> 0),
  written_off_cents int not null default 0,
  is_waived boolean not null default false,
  once_key text not null,
  created_at timestamptz not null default private.now(),
  unique (subscription_id, once_key)
);

alter table public.charges enable row level security;

create policy "Charges are seen with their subscription" on public.charges
  for select to authenticated
  using ((select private.is_admin()) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.charges from public, anon, authenticated;
grant select on public.charges to authenticated;
grant select, insert, update on public.charges to service_role;

comment on table public.charges is 'One-off charges, credits and late fees. Each rides on the next invoice.';
comment on column public.charges.amount_cents is 'Negative for a credit.';
comment on column public.charges.written_off_cents is 'The part that was waived, or settled by hand.';
comment on column public.charges.once_key is 'Names the cause, so that it is charged only once.';

create trigger request_turn after insert or update on public.charges
  for each row execute function private.request_turn_for_row();

create trigger record_history after insert or update or delete on public.charges
  for each row execute function private.record_history('subscription_id', 'once_key');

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
  using ((select private.is_admin()) or (select true from public.invoices i where i.id = invoice_id));

revoke all on public.invoice_lines from public, anon, authenticated;
grant select on public.invoice_lines to authenticated;
grant select, insert, delete on public.invoice_lines to service_role;

comment on table public.invoice_lines is 'What an invoice is for. They add up to its total.';

create table public.payments (
  id uuid primary key default gen_random_uuid(),
  invoice_id uuid not null references public.invoices (id),
  subscription_id uuid not null references public.subscriptions (id),
  amount_cents int not null check (amount_cents > 0),
  method public.payment_method not null,
  received_on date not null,
  reference text check (char_length(reference) <= 100),
  once_key uuid,
  created_at timestamptz not null default private.now(),
  position bigint generated always as identity,
  unique (invoice_id, once_key)
);

create index on public.payments (subscription_id);
create index on public.payments (received_on, position) include (amount_cents);

alter table public.payments enable row level security;

create policy "Payments are seen with their subscription" on public.payments
  for select to authenticated
  using ((select private.is_admin()) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.payments from public, anon, authenticated;
grant select on public.payments to authenticated;
grant select, insert, update, delete on public.payments to service_role;

comment on table public.payments is 'Money received: through Stripe, or as the office recorded it.';
comment on column public.payments.position is 'The order in which they were recorded.';
comment on column public.payments.reference is 'Such as the number of a check. The customer sees it.';

create trigger record_history after insert or update or delete on public.payments
  for each row execute function private.record_history('subscription_id', 'invoice_id', 'once_key', 'position');
