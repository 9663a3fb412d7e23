create type public.invoice_status as enum ('open', 'paid', 'void');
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
