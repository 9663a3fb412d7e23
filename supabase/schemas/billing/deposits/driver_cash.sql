create table public.driver_cash (
  id uuid primary key,
  subscription_id uuid not null references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  staff_id uuid not null references public.staff (id),
  taken_on date not null,
  amount_cents int not null check (amount_cents between 1 and 999999),
  status text not null default 'held' check (status in ('held', 'corrected', 'confirmed', 'dismissed')),
  entry_id uuid unique references public.entries (id),
  check ((status = 'confirmed') = (entry_id is not null))
);

create unique index driver_cash_held on public.driver_cash (staff_id, taken_on, subscription_id) where status = 'held';
create index on public.driver_cash (staff_id, taken_on);
create index on public.driver_cash (subscription_id);
create index on public.driver_cash (account_id);

alter table public.driver_cash enable row level security;

create policy "The office reads all cash, and a driver what they took today" on public.driver_cash
  for select to authenticated
  using ((select private.may('read-books')) or (staff_id, taken_on) = ((select private.permitted_id('drive')), (select private.today())));

revoke all on public.driver_cash from public, anon, authenticated;
grant select on public.driver_cash to authenticated;
grant select, update (status, entry_id) on public.driver_cash to service_role;

comment on table public.driver_cash is
  'Cash taken at a stop, under the id of its tap. It is a payment only once the office has confirmed it.';
comment on column public.driver_cash.status is 'Corrected means that the driver has since entered another amount.';

create function private.note_cash(p_id uuid, p_subscription_id uuid, p_date date, p_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_staff_id uuid := private.staff_id();
  v_account_id uuid := (private.lock_account((select account_id from public.subscriptions where id = p_subscription_id))).id;
begin
  update public.driver_cash set status = 'corrected'
  where (staff_id, taken_on, subscription_id, status) = (v_staff_id, p_date, p_subscription_id, 'held');

  insert into public.driver_cash (id, subscription_id, account_id, staff_id, taken_on, amount_cents)
  select p_id, p_subscription_id, v_account_id, v_staff_id, p_date, p_cents - coalesce(sum(amount_cents), 0)
  from public.driver_cash
  where (staff_id, taken_on, subscription_id, status) = (v_staff_id, p_date, p_subscription_id, 'confirmed')
  having p_cents > coalesce(sum(amount_cents), 0);
end
$$;

comment on function private.note_cash is
  'A tap gives all that was taken at the stop that day. What the office has confirmed of it is held no longer.';

revoke all on function private.note_cash from public, anon, authenticated;

create function public.list_held_cash() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', c.id, 'accountId', a.id, 'name', a.name, 'address', s.address, 'driverName', private.cash_taker(c.id),
    'takenOn', c.taken_on, 'amountCents', c.amount_cents
  ) order by c.taken_on, c.staff_id, s.address), '[]')
  from public.driver_cash c
  join public.accounts a on a.id = c.account_id
  join public.subscriptions s on s.id = c.subscription_id
  where c.status = 'held';
$$;

create function private.cash_taker(p_id uuid) returns text
language sql stable security definer set search_path = ''
return (
  select s.name from public.driver_cash c join public.staff s on s.id = c.staff_id
  where c.id = p_id and private.may('read-books')
);

comment on function private.cash_taker is 'The driver''s name, for those who read the books but not the list of staff.';

revoke all on function public.list_held_cash, private.cash_taker from public, anon, authenticated;
grant execute on function public.list_held_cash, private.cash_taker to authenticated;

create function private.lock_cash(p_id uuid, p_status text) returns public.driver_cash
language plpgsql set search_path = ''
as $$
declare
  v_cash public.driver_cash;
begin
  perform private.lock_account((public.find_account_id('cash', p_id) #>> '{}')::uuid);
  select * into v_cash from public.driver_cash where id = p_id;
  if v_cash.status not in ('held', p_status) then
    perform private.refuse(409, 'not_held', format('That cash has been %s meanwhile.', v_cash.status));
  end if;
  return v_cash;
end
$$;

comment on function private.lock_cash is 'Refuses cash that is neither held nor already has the status that it is to get.';

create function public.confirm_cash(p_id uuid, p_amount_cents int default null, p_deposit_id uuid default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_cash public.driver_cash := private.lock_cash(p_id, 'confirmed');
  v_entry_id uuid := public.record_payment(
    v_cash.account_id, coalesce(p_amount_cents, v_cash.amount_cents), 'cash', v_cash.taken_on, 'paid to the driver', p_id
  ) ->> 'id';
begin
  update public.driver_cash set status = 'confirmed', entry_id = v_entry_id where id = p_id;
  if p_deposit_id is not null then
    insert into public.deposit_payments (entry_id, deposit_id)
    values (v_entry_id, (private.lock_open_deposit(p_deposit_id)).id)
    on conflict do nothing;
  end if;
end
$$;

create function public.dismiss_cash(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_cash(p_id, 'dismissed');
  update public.driver_cash set status = 'dismissed' where id = p_id;
end
$$;

revoke all on function private.lock_cash, public.confirm_cash, public.dismiss_cash from public, anon, authenticated;
grant execute on function private.lock_cash, public.confirm_cash, public.dismiss_cash to service_role;
