create table public.deposits (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity,
  received_on date not null default private.today(),
  slip_cents int check (slip_cents > 0),
  finished_at timestamptz,
  created_at timestamptz not null default private.now()
);

create index on public.deposits (received_on);

alter table public.deposits enable row level security;

create policy "The office reads the deposits" on public.deposits
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.deposits from public, anon, authenticated;
grant select on public.deposits to authenticated;
grant select, insert, update (slip_cents, finished_at) on public.deposits to service_role;

comment on table public.deposits is 'Checks and cash that go to the bank together.';
comment on column public.deposits.received_on is 'Its checks count from this day.';
comment on column public.deposits.slip_cents is 'The total on the bank''s slip, against which the payments are checked.';

create table public.deposit_payments (
  entry_id uuid primary key references public.entries (id),
  deposit_id uuid not null references public.deposits (id)
);

create index on public.deposit_payments (deposit_id);

alter table public.deposit_payments enable row level security;

create policy "The office reads what was deposited" on public.deposit_payments
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.deposit_payments from public, anon, authenticated;
grant select on public.deposit_payments to authenticated;
grant select, insert on public.deposit_payments to service_role;

comment on table public.deposit_payments is 'The deposit in which a payment went to the bank.';

create view private.deposited with (security_invoker) as
select p.deposit_id, e.id, e.position, e.account_id, e.booked_on, e.method, e.reference, -e.amount_cents as amount_cents
from public.deposit_payments p join public.entries e on e.id = p.entry_id
where not exists (select from public.entries r where r.corrects_id = e.id and r.reason = 'slip');

revoke all on private.deposited from public, anon, authenticated;
grant select on private.deposited to authenticated, service_role;

comment on view private.deposited is
  'A payment entered by mistake leaves its deposit. A check that bounced was deposited, and stays.';

create function public.start_deposit(p_id uuid, p_received_on date default null, p_slip_cents int default null)
returns void
language plpgsql set search_path = ''
as $$
begin
  if p_received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif p_received_on < private.today() - 45 then
    perform private.refuse(
      400, 'invalid_input', 'That is over 45 days ago. Record so old a payment on its account.', 'receivedOn'
    );
  end if;
  insert into public.deposits (id, received_on, slip_cents)
  select p_id, coalesce(p_received_on, private.today()), p_slip_cents
  where not exists (select from public.deposits where id = p_id)
  on conflict do nothing;
end
$$;

create function public.update_deposit(p_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_deposit public.deposits;
  v_total_cents bigint;
begin
  update public.deposits
  set
    slip_cents = case when p_changes ? 'slipCents' then (p_changes ->> 'slipCents')::int else slip_cents end,
    finished_at = case (p_changes ->> 'isFinished')::boolean
      when true then coalesce(finished_at, private.now()) when false then null else finished_at
    end
  where id = p_id
  returning * into v_deposit;
  perform private.or_not_found(to_jsonb(v_deposit.id), 'deposit');

  v_total_cents := (select coalesce(sum(amount_cents), 0) from private.deposited where deposit_id = p_id);
  if v_deposit.finished_at is not null and v_deposit.slip_cents <> v_total_cents then
    perform private.refuse(409, 'differs_from_slip', format(
      'The payments come to %s, and the slip says %s. Correct one of them first.',
      private.dollars(v_total_cents), private.dollars(v_deposit.slip_cents)
    ));
  end if;
end
$$;

create function private.lock_open_deposit(p_id uuid) returns public.deposits
language plpgsql set search_path = ''
as $$
declare
  v_deposit public.deposits;
begin
  select * into v_deposit from public.deposits where id = p_id for no key update;
  perform private.or_not_found(to_jsonb(v_deposit.id), 'deposit');
  if v_deposit.finished_at is not null then
    perform private.refuse(409, 'deposit_finished', 'That deposit is finished. Reopen it to add a payment.');
  end if;
  return v_deposit;
end
$$;

create function public.add_to_deposit(
  p_deposit_id uuid, p_account_id uuid, p_amount_cents int, p_method public.payment_method,
  p_reference text default null, p_once_key uuid default null, p_is_another_check boolean default false,
  p_invoice_ids uuid[] default '{}'
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_deposit public.deposits := private.lock_open_deposit(p_deposit_id);
  v_twin record;
  v_payment jsonb;
begin
  -- Also on another account, since a check that is entered twice may have found the wrong one once.
  select l.description, l.amount_cents, l.received_on, a.name into v_twin
  from private.ledger l join public.accounts a on a.id = l.account_id
  where l.id = any (array(
    select id from private.same_check(v_account_id, p_reference)
    union all
    select id from private.deposited
    where deposit_id = p_deposit_id and method = 'check'
      and private.check_digits(reference) = private.check_digits(p_reference)
  ));
  if found and p_method = 'check' and not p_is_another_check
    and not exists (select from public.entries where once_key = 'office:' || p_once_key)
  then
    perform private.refuse(409, 'same_check', format(
      '%s for %s is already recorded for %s, as received on %s.',
      v_twin.description, private.dollars(-v_twin.amount_cents), v_twin.name, private.day_name(v_twin.received_on)
    ), 'reference');
  end if;

  v_payment := public.record_payment(
    v_account_id, p_amount_cents, p_method, v_deposit.received_on, p_reference, p_once_key, true, p_invoice_ids
  );
  insert into public.deposit_payments (entry_id, deposit_id) values ((v_payment ->> 'id')::uuid, p_deposit_id)
  on conflict do nothing;
end
$$;

revoke all on function public.start_deposit, public.update_deposit, private.lock_open_deposit, public.add_to_deposit
  from public, anon, authenticated;
grant execute on function public.start_deposit, public.update_deposit, private.lock_open_deposit, public.add_to_deposit
  to service_role;
