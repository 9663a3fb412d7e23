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

create table private.stripe_invoices (
  invoice_id uuid primary key references public.invoices (id),
  stripe_invoice_id text not null unique
);

alter table private.stripe_invoices enable row level security;

create policy "Only the secret key bills" on private.stripe_invoices to service_role using (true);

revoke all on private.stripe_invoices from public, anon, authenticated;
grant select, insert on private.stripe_invoices to service_role;

comment on table private.stripe_invoices is 'Which of our invoices stands for which of Stripe''s.';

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
