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

create view private.charge_balances with (security_invoker) as
select
  c.id, c.subscription_id, c.created_at, waiting.cents as waiting_cents,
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
  select c.amount_cents - c.written_off_cents - coalesce(sum(l.amount_cents), 0) as cents
  from public.invoice_lines l join public.invoices i on i.id = l.invoice_id
  where l.charge_id = c.id and i.status <> 'void'
) as waiting;

revoke all on private.charge_balances from public, anon, authenticated;
grant select on private.charge_balances to authenticated, service_role;

comment on view private.charge_balances is
  'What waits is worked out and never stored. So a voided invoice gives its charges back, and one that was waived after it was invoiced turns into a credit.';

create function private.add_charge(
  p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key text,
  p_kind public.line_kind default null
) returns uuid
language sql set search_path = ''
as $$
  insert into public.charges (subscription_id, kind, description, amount_cents, once_key)
  values (
    p_subscription_id,
    coalesce(p_kind, case when p_amount_cents < 0 then 'credit' else 'extra' end::public.line_kind),
    p_description, p_amount_cents, p_once_key
  )
  on conflict (subscription_id, once_key) do nothing;
  select id from public.charges where subscription_id = p_subscription_id and once_key = p_once_key;
$$;

comment on function private.add_charge is
  'Adds a charge, or a credit if negative, to the next invoice. The same key on the same subscription gives the first one again.';

create function private.waive_charge(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.charges set is_waived = true, written_off_cents = amount_cents
  where id = p_id and not is_waived
$$;

create function private.charge_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return private.or_not_found((select json from private.charge_balances where id = p_id), 'charge');

create function public.add_charge(
  p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key uuid
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.add_charge(p_subscription_id, p_amount_cents, p_description, 'office:' || p_once_key);
begin
  return private.charge_json(v_id);
end
$$;

create function public.waive_charge(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.waive_charge(p_id);
  select private.charge_json(p_id);
$$;

create function public.settle_charge(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  update public.charges c set written_off_cents = written_off_cents + b.waiting_cents
  from private.charge_balances b where b.id = c.id and c.id = p_id;
  select private.charge_json(p_id);
$$;

revoke all on function
  private.add_charge, private.waive_charge, private.charge_json,
  public.add_charge, public.waive_charge, public.settle_charge
  from public, anon, authenticated;
grant execute on function
  private.add_charge, private.waive_charge, private.charge_json,
  public.add_charge, public.waive_charge, public.settle_charge
  to service_role;
