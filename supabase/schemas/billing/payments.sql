create type public.payment_method as enum ('card', 'cash', 'check', 'other');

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
