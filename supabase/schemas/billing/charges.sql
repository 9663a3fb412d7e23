create table public.charges (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  kind public.line_kind not null check (kind in ('extra', 'credit', 'late-fee')),
  description text not null check (char_length(description) between 1 and 300),
  amount_cents int not null check (amount_cents <> 0),
  written_off_cents int not null default 0,
  is_waived boolean not null default false,
  once_key text not null,
  created_at timestamptz not null default private.now(),
  is_held boolean not null default false,
  unique (subscription_id, once_key)
);

create index on public.charges (account_id);

alter table public.charges enable row level security;

create policy "Charges are seen with their account" on public.charges
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.charges from public, anon, authenticated;
grant select on public.charges to authenticated;
grant select, insert, update on public.charges to service_role;

comment on table public.charges is
  'One-off charges, credits and late fees. Each waits for the next statement, and is in the ledger only from then on.';
comment on column public.charges.account_id is 'Whose it is. It stays there when the property moves.';
comment on column public.charges.subscription_id is 'Empty for the late fee of a one-off job.';
comment on column public.charges.amount_cents is 'Negative for a credit.';
comment on column public.charges.written_off_cents is 'The part that is not to be billed.';
comment on column public.charges.is_held is 'The truck came and did not make the pickup that it is for. No statement carries it meanwhile.';
comment on column public.charges.once_key is 'Names the cause, so that it is charged only once.';

create trigger note_change after insert or update on public.charges
  for each row execute function private.note_change_of_row('account_id');

create trigger record_history after insert or update or delete on public.charges
  for each row execute function private.record_history('account_id', 'subscription_id', 'once_key', 'is_held');

create view private.charge_balances with (security_invoker) as
select
  c.id, c.account_id, c.subscription_id, c.created_at, waiting.cents as waiting_cents,
  jsonb_build_object(
    'id', c.id,
    'subscriptionId', private.or_no_subscription(c.subscription_id),
    'kind', c.kind,
    'description', c.description,
    'amountCents', c.amount_cents,
    'waitingCents', waiting.cents,
    'isWaived', c.is_waived,
    'isHeld', c.is_held and waiting.cents > 0,
    'date', private.island_date(c.created_at)
  ) as json,
  c.is_held and waiting.cents > 0 as is_held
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

create function private.lock_charge(p_id uuid) returns public.charges
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id('charge', p_id) #>> '{}')::uuid);
  return (select c from public.charges c where id = p_id);
end
$$;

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

revoke all on function private.add_charge, private.lock_charge, private.deduct_charge, private.waive_charge
  from public, anon, authenticated;
grant execute on function private.add_charge, private.lock_charge, private.deduct_charge, private.waive_charge
  to service_role;
