-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

drop trigger count_edit on public.accounts;

drop view private.account_json;

drop view private.card_invoices;

drop view private.invoice_json;

alter table public.taps
  drop constraint taps_type_check;

drop function private.charge_json(uuid);

drop view private.charge_balances;

alter table public.accounts
  add column delivery text not null default 'mail'::text;

alter table public.accounts
  add column po_number text;

alter table public.settings
  add column mailing_address text;

alter table public.statements
  add column po_number text;

alter table public.statements
  add column printed_at timestamp with time zone;

alter table public.billing_alerts
  alter column subscription_id drop not null;

alter table public.charges
  alter column subscription_id drop not null;

alter table public.invoices
  alter column subscription_id drop not null;

alter table public.accounts
  add constraint accounts_delivery_check check ((delivery = any (array['mail'::text, 'paper'::text, 'both'::text])));

alter table public.accounts
  add constraint accounts_po_number_check check (((char_length(po_number) >= 1) and (char_length(po_number) <= 40)));

alter table public.settings
  add constraint settings_mailing_address_check check (((char_length(mailing_address) >= 1) and (char_length(mailing_address) <= 300)));

alter table public.taps
  add constraint taps_type_check check ((type = any (array['done'::text, 'not_collected'::text, 'extra_bags'::text, 'photo'::text, 'undo'::text, 'pin'::text, 'cash'::text])));

create index statements_issued_on_position_idx on public.statements using btree (issued_on, position);

comment on column public.accounts.delivery is 'How it gets its statements. With no e-mail address it gets paper, whatever this says.';
comment on column public.charges.subscription_id is 'Empty for the late fee of a one-off job.';
comment on column public.invoices.address is 'Of the property or the job, when it was issued.';
comment on column public.invoices.subscription_id is 'Empty for a one-off job, and for the fees that follow from one.';
comment on column public.settings.mailing_address is 'Where checks are sent. Bills print it.';
comment on function private.post_invoice(public.statements, jsonb) is 'Takes a draft {subscriptionId, lines, periods} from the pricing rules, and the statement whose dates and name it gets. A one-off job has {address, onceKey, lines}, and a fee on it takes the last job''s address.';
comment on function public.find_account_id(text, uuid) is 'The account to which a subscription, a charge, a driver''s cash or an entry of that kind belongs.';

revoke all (mailing_address) on table public.settings from authenticated;
grant update (mailing_address) on table public.settings to authenticated;
revoke all (printed_at) on table public.statements from service_role;
grant update (printed_at) on table public.statements to service_role;

create trigger count_edit before update on public.accounts
  for each row
  when (
    (old.name, old.mailing_address, old.due_days, old.cycle_months, old.charges_late_fees, old.delivery, old.po_number)
    is distinct from
    (new.name, new.mailing_address, new.due_days, new.cycle_months, new.charges_late_fees, new.delivery, new.po_number)
  )
  execute function private.count_edit();

create or replace function public.update_account(p_id uuid, p_version int, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.accounts := private.lock_account(p_id);
  v_new public.accounts := jsonb_populate_record(v_old, private.as_columns(p_changes));
begin
  -- A repeat of an edit that went through is no clash.
  if v_new is not distinct from v_old then
    return;
  elsif v_old.version <> p_version then
    perform private.refuse(409, 'edited_meanwhile', 'Someone else changed this account while you were editing.');
  end if;

  update public.accounts
  set
    name = v_new.name,
    mailing_address = v_new.mailing_address,
    delivery = v_new.delivery,
    po_number = v_new.po_number,
    due_days = v_new.due_days,
    charges_late_fees = v_new.charges_late_fees,
    cycle_months = v_new.cycle_months,
    -- A new cycle begins with the first month that some property has not been billed for.
    cycle_starts_on = case when v_new.cycle_months = v_old.cycle_months then cycle_starts_on else (
      select date_trunc('month', greatest(private.today(), min(billed.through))::timestamp) + interval '1 month'
      from public.subscriptions s
      cross join lateral (
        select greatest(s.billed_through, s.start_date - 1, max(ends_on)) as through
        from public.billed_periods where subscription_id = s.id
      ) as billed
      where s.account_id = v_old.id and s.status = 'active'
    ) end
  where id = v_old.id;
end
$$;

create or replace function private.alert_office(p_account_id uuid, p_once_key text, p_message text) returns void
language sql set search_path = ''
as $$
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  values (p_account_id, private.some_subscription_id(p_account_id), p_once_key, p_message)
  on conflict (account_id, once_key) do update set message = excluded.message
$$;

create or replace function private.books(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', a.id,
      'accountNumber', a.number,
      'name', a.name,
      'now', private.now(),
      'billingMethod', a.billing_method,
      'cardFee', (select card_fee from private.account_fees where account_id = a.id),
      'dueDays', a.due_days,
      'cycleMonths', a.cycle_months,
      'cycleStartsOn', a.cycle_starts_on,
      'stripeCustomerId', a.stripe_customer_id,
      'card', a.card,
      'isCardRefused', a.card_refusal is not null,
      'areChargesStopped', a.are_charges_stopped,
      'nextCardChargeAt', private.next_card_charge_at(a),
      'payToken', a.pay_token,
      'balanceCents', private.balance(a.id),
      'subscriptions', (
        select coalesce(jsonb_agg(private.subscription_terms(s) order by s.created_at, s.address, s.id), '[]')
        from public.subscriptions s where s.account_id = a.id and s.archived_at is null
      ),
      'waitingCharges', (
        select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
        from private.charge_balances where account_id = a.id and waiting_cents <> 0
      ),
      'openInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', o.id, 'number', number, 'subscriptionId', private.or_no_subscription(subscription_id),
          'address', address, 'dueDate', due_on,
          'openCents', open_cents, 'byCard', by_card, 'isCardDeclined', is_card_declined, 'isOverdue', is_overdue,
          'isPastGrace', is_past_grace,
          'planCents', (select coalesce(sum(amount_cents), 0) from public.invoice_lines where invoice_id = o.id and kind = 'plan')
        ) order by number), '[]')
        from private.open_invoices o where account_id = a.id
      )
    )
    from public.accounts a where a.id = p_account_id
  );
end
$$;

create view private.card_invoices with (security_invoker) as
select o.* from private.open_invoices o left join public.subscriptions s on s.id = o.subscription_id
where o.by_card and s.archived_at is null;

revoke all on private.card_invoices from public, anon, authenticated;
grant select on private.card_invoices to authenticated, service_role;
comment on view private.card_invoices is 'What the saved card is charged for. A deleted subscription''s debt is left out.';

create function private.coming_books(p_after int, p_limit int) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_last_run date := date_trunc('month', private.today()::timestamp);
  v_run date := v_last_run + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object('date', v_run, 'accounts', coalesce(jsonb_agg(jsonb_build_object(
      'books', private.books_to_bill(a.id),
      'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
      -- A property that moves here by then is still in the books of the account that it leaves.
      'arriving', (
        select coalesce(jsonb_agg(private.subscription_terms(s) || jsonb_build_object(
          'movesOn', null, 'billedThrough', greatest(s.billed_through, m.starts_on - 1)
        )), '[]')
        from public.moves m join public.subscriptions s on s.id = m.subscription_id
        where m.account_id = a.id and m.starts_on <= v_run and s.archived_at is null
      ),
      'lastInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'subscriptionId', private.or_no_subscription(i.subscription_id), 'address', i.address,
          'lines', private.lines_json(i.id)
        ) order by i.number), '[]')
        from public.statements s join public.invoices i on i.statement_id = s.id
        where s.account_id = any (a.with_merged) and s.issued_on = v_last_run
      )
    ) order by a.number), '[]'))
    from (
      select id, number, private.with_merged(id) as with_merged from public.accounts
      where number > p_after and merged_into is null order by number limit p_limit
    ) as a
  );
end
$$;

revoke all on function private.coming_books from public, anon, authenticated;
grant execute on function private.coming_books to authenticated;
comment on function private.coming_books is
  'What the pricing rules need to foresee the next 1st for a batch of accounts, and what the last 1st billed them.';

create function public.list_coming_books(p_after int, p_limit int) returns jsonb
language sql stable set search_path = ''
as $$ select private.coming_books(p_after, p_limit) $$;

revoke all on function public.list_coming_books from public, anon, authenticated;
grant execute on function public.list_coming_books to authenticated;

create or replace function public.list_debtors(p_is_past_grace boolean, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with debtors as (select * from private.debtors where is_past_grace = p_is_past_grace),
    page as (select * from debtors order by due_since, subscription_id limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from debtors),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', private.or_no_subscription(s.id),
        'accountId', a.id,
        'name', a.name,
        'address', coalesce(s.address, (select min(address) from private.open_invoices where account_id = a.id)),
        'email', contact.email,
        'phone', contact.phone,
        'billingMethod', a.billing_method,
        'overdueCents', cents,
        'dueSince', due_since
      ) order by due_since, s.id), '[]')
    )
    from page
    left join public.subscriptions s on s.id = page.subscription_id
    join public.accounts a on a.id = page.account_id
    left join lateral (
      select email, phone from private.billing_contacts where account_id = a.id order by position limit 1
    ) as contact on true
  );
end
$$;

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

revoke all on function public.start_deposit from public, anon, authenticated;
grant execute on function public.start_deposit to service_role;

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

revoke all on function public.update_deposit from public, anon, authenticated;
grant execute on function public.update_deposit to service_role;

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

revoke all on function private.lock_open_deposit from public, anon, authenticated;
grant execute on function private.lock_open_deposit to service_role;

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

revoke all on function public.add_to_deposit from public, anon, authenticated;
grant execute on function public.add_to_deposit to service_role;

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

create policy "The office reads all cash, and a driver what they took" on public.driver_cash
  for select to authenticated
  using ((select private.may('read-books')) or staff_id = (select private.permitted_id('drive')));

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

create function private.cash_taker(p_id uuid) returns text
language sql stable security definer set search_path = ''
return (
  select s.name from public.driver_cash c join public.staff s on s.id = c.staff_id
  where c.id = p_id and private.may('read-books')
);

comment on function private.cash_taker is 'The driver''s name, for those who read the books but not the list of staff.';
revoke all on function private.cash_taker from public, anon, authenticated;
grant execute on function private.cash_taker to authenticated;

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
revoke all on function private.lock_cash from public, anon, authenticated;
grant execute on function private.lock_cash to service_role;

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

revoke all on function public.confirm_cash from public, anon, authenticated;
grant execute on function public.confirm_cash to service_role;

create function public.dismiss_cash(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_cash(p_id, 'dismissed');
  update public.driver_cash set status = 'dismissed' where id = p_id;
end
$$;

revoke all on function public.dismiss_cash from public, anon, authenticated;
grant execute on function public.dismiss_cash to service_role;

create function private.deposit_summary(p_deposit public.deposits) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', p_deposit.id,
    'number', p_deposit.number,
    'receivedOn', p_deposit.received_on,
    'slipCents', p_deposit.slip_cents,
    'isFinished', p_deposit.finished_at is not null,
    'count', count(*),
    'totalCents', coalesce(sum(amount_cents), 0)
  )
  from private.deposited where deposit_id = p_deposit.id
);

revoke all on function private.deposit_summary from public, anon, authenticated;
grant execute on function private.deposit_summary to authenticated;

create function public.list_deposits(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'total', (select count(*) from public.deposits),
    'rows', coalesce(jsonb_agg(private.deposit_summary(d) order by number desc), '[]')
  )
  from public.deposits d
  where id in (select id from public.deposits order by number desc limit p_limit offset p_offset);
$$;

revoke all on function public.list_deposits from public, anon, authenticated;
grant execute on function public.list_deposits to authenticated;

create function public.get_deposit(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found(
    (
      select private.deposit_summary(d) || jsonb_build_object('payments', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', p.id, 'accountId', a.id, 'accountNumber', a.number, 'name', a.name, 'method', p.method,
          'reference', p.reference, 'amountCents', p.amount_cents
        ) order by p.position), '[]')
        from private.deposited p join public.accounts a on a.id = p.account_id where p.deposit_id = d.id
      ))
      from public.deposits d where id = p_id
    ),
    'deposit'
  );
$$;

revoke all on function public.get_deposit from public, anon, authenticated;
grant execute on function public.get_deposit to authenticated;

create function public.find_payers(p_query text) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_typed text := private.fold(p_query);
  v_number int := substring(p_query from '^#? ?(\d{1,9})$');
begin
  perform private.require_permission('read-books');
  return (
    with found as (
      select private.present_account_id(id) as id, true as is_exact, null::uuid as invoice_id
      from public.accounts where number = v_number
      union all
      select account_id, true, id from private.invoice_states where number = v_number
      union all
      select id, private.fold(name) = v_typed, null from public.accounts
      where merged_into is null and strpos(private.fold(name), v_typed) > 0
      union all
      select account_id, private.fold(address) = v_typed, null from public.subscriptions
      where archived_at is null and id in (select private.search_subscriptions(p_query))
    ),
    best as (select distinct on (id) * from found order by id, is_exact desc, invoice_id desc),
    page as (
      select * from (
        select b.*, a.number, a.name from best b join public.accounts a using (id)
        order by is_exact desc, name, number offset 0
      ) as ranked
      where private.is_in_use(id) limit 6
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'accountId', id,
      'accountNumber', number,
      'name', name,
      'address', (
        select min(address) from public.subscriptions s where s.account_id = page.id and archived_at is null
      ),
      'balanceCents', private.balance(id),
      'invoiceId', invoice_id,
      'isExact', is_exact
    ) order by is_exact desc, name, number), '[]')
    from page
  );
end
$$;

comment on function public.find_payers is 'The first six accounts that fit what is written on a check or its stub.';
revoke all on function public.find_payers from public, anon, authenticated;
grant execute on function public.find_payers to authenticated;

create or replace function private.is_late(p_statement public.statements, p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = p_statement.id and (s.id is null or s.start_date < p_statement.late_from)
      and i.total_cents > (
        select coalesce(sum(a.amount_cents), 0)
        from public.applications a join public.entries e on e.id = a.source_id
        where a.target_id = i.id and (
          coalesce(e.received_on, e.booked_on) < p_statement.late_from or e.corrects_id = i.id or e.reason = 'refund'
        )
      )
  ) and private.owes_more_than_late_fees(p_account_id, p_statement.late_from);
end
$$;

create or replace function private.charge_late_fees(p_account_id uuid, p_is_second_look boolean default false) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_account_ids uuid[] := private.with_merged(v_account.id);
  v_statement public.statements;
  v_invoice public.invoices;
  v_fee_cents int;
  v_charge_id uuid;
begin
  if private.awaits_hand_over(v_account.id) then
    return;
  end if;

  for v_statement in
    select * from public.statements
    where account_id = any (v_account_ids) and lateness = 'waiting' and late_from <= private.today()
    union all
    -- A reversal can open a statement that was paid in time.
    select * from public.statements
    where p_is_second_look and lateness = 'in-time'
      and id in (select statement_id from private.open_invoices where account_id = v_account.id)
    order by late_from, position
  loop
    if not private.is_late(v_statement, v_account.id) then
      update public.statements set lateness = 'in-time' where id = v_statement.id;
      continue;
    end if;

    select i.* into v_invoice from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = v_statement.id and s.archived_at is null order by i.number limit 1;
    v_fee_cents := least(v_invoice.late_fee_cents, (select late_fee_cents from private.account_fees where account_id = v_account.id));

    if v_invoice.id is null or v_fee_cents = 0 or not v_account.knows_our_bills
      -- A card that we never tried is not the customer's fault.
      or (v_statement.by_card and v_account.billing_method = 'card' and v_statement.card_declined_on is null)
      -- Statements of one day, as after a merge, are one bill to the customer.
      or exists (
        select from public.statements
        where account_id = any (v_account_ids) and due_on = v_statement.due_on and lateness = 'late'
      )
    then
      update public.statements set lateness = 'spared' where id = v_statement.id;
      continue;
    end if;

    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account.id, v_invoice.subscription_id, 'late-fee', 'Late fee, ' || private.statement_name(v_statement),
      v_fee_cents, 'late-fee:' || gen_random_uuid()
    )
    returning id into v_charge_id;
    update public.statements set lateness = 'late', late_fee_id = v_charge_id where id = v_statement.id;

    perform private.tell_account('late-fee-charged', v_charge_id::text, v_account.id, jsonb_build_object(
      'feeCents', v_fee_cents, 'bill', private.statement_name(v_statement), 'dueDate', v_statement.due_on
    ), v_invoice.subscription_id);
  end loop;
end
$$;

create or replace function private.entry_json(p_entry private.ledger) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_entry.id,
  'accountId', p_entry.account_id,
  'kind', p_entry.kind,
  'reason', p_entry.reason,
  'date', p_entry.booked_on,
  'receivedOn', p_entry.received_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

create function private.check_digits(p_reference text) returns text
language sql immutable set search_path = ''
return nullif(ltrim(regexp_replace(p_reference, '\D', '', 'g'), '0'), '');

revoke all on function private.check_digits from public, anon, authenticated;
grant execute on function private.check_digits to service_role;

create or replace function private.same_check(p_account_id uuid, p_reference text) returns setof private.ledger
language sql stable set search_path = ''
as $$
  select * from private.ledger
  where account_id = p_account_id and kind = 'payment' and method = 'check' and reversible_cents > 0
    and received_on > private.today() - 365
    and private.check_digits(reference) = private.check_digits(p_reference)
$$;

create or replace function public.find_account_id(p_what text, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(to_jsonb(case p_what
    when 'account' then private.present_account_id(p_id)
    when 'subscription' then (select account_id from public.subscriptions where id = p_id and archived_at is null)
    when 'cash' then (select private.present_account_id(account_id) from public.driver_cash where id = p_id)
    when 'charge' then (select account_id from public.charges where id = p_id)
    else (select account_id from private.ledger where id = p_id and kind::text = p_what)
  end), p_what)
$$;

create or replace function private.mail_statement(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('statement', s.id::text, s.account_id, jsonb_build_object(
    'statement', private.statement_summary(s),
    'poNumber', s.po_number,
    'lateFrom', s.late_from,
    'lateFeeCents', printed.late_fee_cents,
    'invoices', printed.json,
    'card', case when s.by_card and not a.are_charges_stopped and a.card_refusal is null then a.card end,
    'cardCents', (select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and by_card)
  ))
  from public.statements s
  join public.accounts a on a.id = s.account_id
  cross join lateral (
    select
      min(late_fee_cents) as late_fee_cents,
      jsonb_agg(jsonb_build_object('number', number, 'address', address, 'lines', private.lines_json(id)) order by number) as json
    from public.invoices where statement_id = s.id
  ) as printed
  where s.id = p_id and a.delivery <> 'paper';
end
$$;

create function private.or_no_subscription(p_id uuid) returns uuid
language sql immutable set search_path = ''
return coalesce(p_id, '00000000-0000-0000-0000-000000000000');

revoke all on function private.or_no_subscription from public, anon, authenticated;
grant execute on function private.or_no_subscription to authenticated, service_role;
comment on function private.or_no_subscription is
  'The API has always given an id as subscriptionId, so what belongs to no subscription gets the nil UUID there.';

create function public.open_job_account(p_id uuid, p_form jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  insert into public.accounts (id, name, due_days)
  select p_id, p_form ->> 'name', (p_form ->> 'dueDays')::int
  where not exists (select from public.accounts where id = p_id)
  on conflict do nothing;

  -- Until its first invoice, the form can be sent again with corrections.
  if (private.lock_account(p_id)).id = p_id and not private.is_in_use(p_id)
    and not exists (select from public.subscriptions where account_id = p_id)
  then
    update public.accounts
    set name = p_form ->> 'name', mailing_address = p_form ->> 'mailingAddress', due_days = (p_form ->> 'dueDays')::int
    where id = p_id;
    delete from public.contacts where account_id = p_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      p_id, private.customer_for(p_form ->> 'email'), p_form ->> 'firstName', coalesce(p_form ->> 'lastName', ''),
      p_form ->> 'phone'
    );
  end if;
  return to_jsonb(private.present_account_id(p_id));
end
$$;

comment on function public.open_job_account is 'For someone with no subscription. It is in no list until it is invoiced.';
revoke all on function public.open_job_account from public, anon, authenticated;
grant execute on function public.open_job_account to service_role;

create function public.invoice_job(
  p_account_id uuid, p_description text, p_address text, p_amount_cents int, p_once_key uuid
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_key text := 'job:' || p_once_key;
begin
  if private.already_posted(v_key, v_account.id, jsonb_build_object('amount_cents', p_amount_cents)) is null then
    perform private.send_statement(v_account, jsonb_build_array(jsonb_build_object(
      'address', p_address,
      'onceKey', v_key,
      'lines', jsonb_build_array(
        jsonb_build_object('kind', 'extra', 'description', p_description, 'amountCents', p_amount_cents)
      )
    )));
  end if;
  return (select to_jsonb(id) from public.entries where once_key = v_key);
end
$$;

comment on function public.invoice_job is 'Issues and sends a statement of one invoice, and gives the invoice''s id.';
revoke all on function public.invoice_job from public, anon, authenticated;
grant execute on function public.invoice_job to service_role;

create view private.paper_accounts with (security_invoker) as
select a.id from public.accounts a
where a.delivery <> 'mail'
  or not exists (select from private.billing_contacts k where k.account_id = a.id and k.email is not null);

comment on view private.paper_accounts is 'Those who asked for paper, and those whom no mail can reach.';
revoke all on private.paper_accounts from public, anon, authenticated;
grant select on private.paper_accounts to authenticated, service_role;

create view private.paper_statements with (security_invoker) as
select s.id, s.issued_on, s.position, s.printed_at, a.id as account_id
from public.statements s
join public.accounts billed on billed.id = s.account_id
join public.accounts a on a.id = coalesce(billed.merged_into, billed.id)
where a.id in (table private.paper_accounts);

comment on view private.paper_statements is
  'Goes by the account as it is now, so a wish for paper on the 2nd brings the statement of the 1st.';
revoke all on private.paper_statements from public, anon, authenticated;
grant select on private.paper_statements to authenticated;

create function public.count_paper_statements(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with paper as (select * from private.paper_statements where issued_on >= v_first and issued_on < v_next),
    unaddressed as (
      select id, name from public.accounts where mailing_address is null and id in (select account_id from paper)
    )
    select jsonb_build_object(
      'month', v_first,
      'today', private.today(),
      'count', count(*),
      'unprintedCount', count(*) filter (where printed_at is null),
      'unaddressedCount', (select count(*) from unaddressed),
      'unaddressed', (
        select coalesce(jsonb_agg(first order by name), '[]') from (table unaddressed order by name limit 10) as first
      )
    )
    from paper
  );
end
$$;

revoke all on function public.count_paper_statements from public, anon, authenticated;
grant execute on function public.count_paper_statements to authenticated;

create function public.list_paper_statements(
  p_limit int, p_month date default null, p_with_printed boolean default false, p_after uuid default null
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
  v_after public.statements := (select s from public.statements s where id = p_after);
begin
  perform private.require_permission('read-books');
  return (
    select coalesce(jsonb_agg(private.statement_json(id) order by issued_on, position), '[]')
    from (
      select * from private.paper_statements
      where (issued_on, position) > (coalesce(v_after.issued_on, v_first), coalesce(v_after.position, 0))
        and issued_on < v_next and (p_with_printed or printed_at is null)
      order by issued_on, position limit p_limit
    ) as page
  );
end
$$;

revoke all on function public.list_paper_statements from public, anon, authenticated;
grant execute on function public.list_paper_statements to authenticated;

create function public.note_statements_printed(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  -- The accounts' locks come first, and in one order, as everywhere.
  perform public.note_printed(account_id)
  from (select distinct account_id from public.statements where id = any (p_ids) order by 1) as printed;
  update public.statements set printed_at = private.now() where id = any (p_ids);
end
$$;

revoke all on function public.note_statements_printed from public, anon, authenticated;
grant execute on function public.note_statements_printed to service_role;

create or replace function private.statement_json(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select private.statement_summary(s) || jsonb_build_object(
        'accountNumber', (select number from public.accounts where id = s.account_id),
        'billTo', jsonb_build_object('name', s.name, 'address', s.address),
        'poNumber', s.po_number,
        'lateFrom', printed.late_from,
        'lateFeeCents', printed.late_fee_cents,
        'byCard', s.by_card,
        'lastStatementCents', s.previous_balance_cents - activity.cents,
        'activity', activity.json,
        'invoices', printed.json
      )
      from public.statements s
      cross join lateral (
        select
          min(late_from) as late_from, min(late_fee_cents) as late_fee_cents,
          jsonb_agg((select json from private.invoice_json j where j.id = i.id) order by number) as json
        from public.invoices i where statement_id = s.id
      ) as printed
      cross join lateral (
        select
          coalesce(sum(l.amount_cents), 0) as cents,
          coalesce(jsonb_agg(private.entry_json(l) order by l.booked_on, l.position), '[]') as json
        from public.entries e join private.ledger l using (id)
        where e.account_id = s.account_id and e.position <= s.last_entry_position
          and e.position > coalesce((
            select last_entry_position from public.statements
            where account_id = s.account_id and position < s.position order by position desc limit 1
          ), 0)
          and not exists (select from public.invoices i where i.id = e.id and i.statement_id is not null)
      ) as activity
      where s.id = p_id
    ),
    'statement'
  );
end
$$;

create or replace function private.post_invoice(p_statement public.statements, p_draft jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_number int;
  v_subscription public.subscriptions;
  v_address text;
  v_total_cents int := (select sum((line ->> 'amountCents')::int) from jsonb_array_elements(p_draft -> 'lines') as line);
begin
  select * into v_subscription from public.subscriptions where id = (p_draft ->> 'subscriptionId')::uuid;
  v_address := coalesce(v_subscription.address, p_draft ->> 'address', (
    select address from public.invoices
    where account_id = any (private.with_merged(p_statement.account_id)) and subscription_id is null
    order by number desc limit 1
  ), p_statement.address);

  insert into private.invoice_numbers as n (last) values (1001)
  on conflict (id) do update set last = n.last + 1
  returning last into v_number;

  insert into public.entries (id, account_id, kind, booked_on, amount_cents, description, once_key)
  values (
    v_id, p_statement.account_id, 'invoice', p_statement.issued_on, v_total_cents,
    format('Invoice %s, %s', v_number, v_address), p_draft ->> 'onceKey'
  );

  insert into public.invoices (
    id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
    total_cents, by_card, name, address, email
  )
  select
    v_id, v_number, p_statement.account_id, v_subscription.id, p_statement.id, p_statement.issued_on,
    p_statement.due_on, p_statement.late_from, late_fee_cents, v_total_cents, p_statement.by_card,
    p_statement.name, v_address,
    (select email from private.billing_contacts k where k.account_id = f.account_id order by position limit 1)
  from private.account_fees f where account_id = p_statement.account_id;

  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
  select v_id, place, kind, description, "amountCents", "chargeId"
  from rows from (
    jsonb_to_recordset(p_draft -> 'lines') as (kind public.line_kind, description text, "amountCents" int, "chargeId" uuid)
  ) with ordinality as line (kind, description, "amountCents", "chargeId", place);

  insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
  select v_subscription.id, v_id, "from", through, "amountCents"
  from jsonb_to_recordset(p_draft -> 'periods') as period ("from" date, through date, "amountCents" int);
  return v_id;
end
$$;

create or replace function private.new_statement(p_account public.accounts, p_drafts jsonb) returns public.statements
language plpgsql stable set search_path = ''
as $$
declare
  v_statement public.statements;
begin
  v_statement.account_id := p_account.id;
  v_statement.issued_on := private.today();
  v_statement.due_on := v_statement.issued_on + p_account.due_days;
  v_statement.name := p_account.name;
  v_statement.po_number := p_account.po_number;
  v_statement.by_card := p_account.billing_method = 'card';

  -- The days of grace do not run before service has begun.
  select
    private.first_late_day(greatest(v_statement.due_on, min(s.start_date))),
    coalesce(
      p_account.mailing_address,
      (array_agg(s.address order by s.created_at))[1],
      (select address from public.statements where account_id = p_account.id order by position desc limit 1),
      p_drafts #>> '{0,address}',
      ''
    )
  into v_statement.late_from, v_statement.address
  from jsonb_to_recordset(p_drafts) as draft ("subscriptionId" uuid)
  join public.subscriptions s on s.id = draft."subscriptionId";
  return v_statement;
end
$$;

create or replace function private.issue_statement(p_statement public.statements, p_drafts jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_draft jsonb;
begin
  insert into public.statements (
    account_id, issued_on, due_on, late_from, name, address, po_number, by_card,
    previous_balance_cents, new_charges_cents, last_entry_position
  )
  values (
    p_statement.account_id, p_statement.issued_on, p_statement.due_on, p_statement.late_from,
    p_statement.name, p_statement.address, p_statement.po_number, p_statement.by_card,
    private.balance(p_statement.account_id),
    (select sum(cents::int) from jsonb_path_query(p_drafts, '$[*].lines[*].amountCents') as cents),
    (select coalesce(max(position), 0) from public.entries where account_id = p_statement.account_id)
  )
  returning * into v_statement;

  for v_draft in select jsonb_array_elements(p_drafts) loop
    perform private.post_invoice(v_statement, v_draft);
  end loop;
  return v_statement.id;
end
$$;

create or replace function private.driver_day_facts(p_driver_id uuid, p_date date) returns jsonb
language plpgsql stable strict security definer set search_path = ''
as $$
declare
  v_days_ahead int := p_date - private.today();
  v_ids uuid[];
begin
  if abs(v_days_ahead) > 7 then
    perform private.refuse(400, 'invalid_input', 'Choose a day within a week of today.', 'date');
  end if;
  v_ids := private.subscriptions_on_route(p_date, null, p_driver_id);
  -- Tomorrow's gate codes too, since the phone may wake without a signal.
  return private.day_facts(p_date, v_ids) || private.directions(v_ids, v_days_ahead in (0, 1)) || jsonb_build_object(
    'cash', (
      select coalesce(jsonb_object_agg(subscription_id, cents), '{}')
      from (
        select subscription_id, sum(amount_cents) as cents from public.driver_cash
        where staff_id = p_driver_id and taken_on = p_date and status in ('held', 'confirmed')
        group by subscription_id
      ) as taken
    )
  );
end
$$;

create or replace function private.apply_tap(p_subscription_id uuid, p_date date, p_tap jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_type text := p_tap ->> 'type';
begin
  if v_type = 'pin' then
    update public.service_addresses
    set latitude = (p_tap ->> 'latitude')::float8, longitude = (p_tap ->> 'longitude')::float8
    where subscription_id = p_subscription_id;
    return;
  elsif v_type = 'cash' then
    perform private.note_cash((p_tap ->> 'id')::uuid, p_subscription_id, p_date, (p_tap ->> 'amountCents')::int);
    return;
  end if;

  insert into public.pickups (subscription_id, date, area_id, driver_id)
  select subscription_id, p_date, area_id, coalesce(private.driver_id(), driver_id)
  from public.route_periods
  where subscription_id = p_subscription_id and starts_on <= p_date
  order by id desc limit 1
  on conflict do nothing;

  update public.pickups
  set
    outcome = case v_type when 'done' then 'collected' when 'not_collected' then 'missed' end,
    reason = (p_tap ->> 'reason')::public.miss_reason,
    note = p_tap ->> 'note',
    recorded_at = case when v_type <> 'undo' then (p_tap ->> 'at')::timestamptz end,
    announce_at = case when v_type = 'not_collected' then private.now() + interval '10 minutes' end
  where subscription_id = p_subscription_id and date = p_date
    and v_type in ('done', 'not_collected', 'undo');

  update public.pickups
  set
    extra_bags = case v_type
      when 'extra_bags' then (p_tap ->> 'bags')::int when 'undo' then 0 else extra_bags
    end,
    photo_id = case v_type
      when 'photo' then (p_tap ->> 'id')::uuid when 'undo' then null else photo_id
    end
  where subscription_id = p_subscription_id and date = p_date
    and v_type in ('extra_bags', 'photo', 'undo');
end
$$;

create or replace function public.get_site() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'businessName', business_name,
    'primaryPhone', primary_phone,
    'secondaryPhone', secondary_phone,
    'email', email,
    'mailingAddress', mailing_address,
    'feeBasisPoints', fee_basis_points,
    'feeFixedCents', fee_fixed_cents,
    'lateFeeCents', late_fee_cents,
    'workingDays', working_days,
    'now', private.now(),
    'today', private.today()
  )
  from public.settings
$$;

create or replace function public.update_settings(p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  update public.settings as s
  set (
    business_name, primary_phone, secondary_phone, email, mailing_address,
    fee_basis_points, fee_fixed_cents, late_fee_cents, working_days
  ) = (
    select
      business_name, primary_phone, secondary_phone, email, mailing_address,
      fee_basis_points, fee_fixed_cents, late_fee_cents, working_days
    from jsonb_populate_record(s, private.as_columns(p_changes))
  )
  where id;
  return public.get_site();
end
$$;

create or replace function private.is_established(p_customer_id uuid) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.subscriptions
    where id = any (private.subscription_ids_of(p_customer_id)) and is_confirmed and archived_at is null
      and (status in ('active', 'paused') or not is_unpaid_checkout)
  ) or exists (
    select from private.billing_contacts k
    where customer_id = p_customer_id and private.is_in_use(account_id) and (
      exists (select from public.moves where account_id = k.account_id)
      or exists (select from public.invoices where account_id = k.account_id and subscription_id is null)
      or exists (select from private.former_owners where account_id = any (private.with_merged(k.account_id)))
    )
  )
$$;

create view private.account_json with (security_invoker) as
select
  a.id,
  jsonb_build_object(
    'id', a.id,
    'number', a.number,
    'name', a.name,
    'billingMethod', a.billing_method,
    'balanceCents', private.balance(a.id),
    'pastGraceCents', (
      select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and is_past_grace
    ),
    'properties', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', s.id,
        'address', s.address,
        'status', s.status,
        'plans', items.names,
        'monthlyPriceCents', items.cents,
        'endDate', s.end_date,
        'movesOn', (select starts_on from public.moves where subscription_id = s.id)
      ) order by s.status = 'cancelled', s.address, s.id), '[]')
      from public.subscriptions s
      cross join lateral (
        select
          coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
          coalesce(sum(price_cents), 0) as cents
        from private.current_items where subscription_id = s.id
      ) as items
      where s.account_id = a.id and s.archived_at is null
    )
  ) as summary,
  jsonb_build_object(
    'mailingAddress', a.mailing_address,
    'delivery', a.delivery,
    'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
    'poNumber', a.po_number,
    'dueDays', a.due_days,
    'chargesLateFees', a.charges_late_fees,
    'lateFeeCents', (select late_fee_cents from private.account_fees where account_id = a.id),
    'version', a.version,
    'consent', (
      select jsonb_build_object('givenAt', created_at, 'text', consent) from public.card_attempts
      where account_id = a.id and status = 'succeeded' and consent is not null
      order by created_at desc limit 1
    )
  ) as details
from public.accounts a;

revoke all on private.account_json from public, anon, authenticated;
grant select on private.account_json to authenticated;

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
    'date', private.island_date(c.created_at)
  ) as json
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

revoke all on function public.list_held_cash from public, anon, authenticated;
grant execute on function public.list_held_cash to authenticated;

create view private.invoice_json with (security_invoker) as
select
  i.id,
  jsonb_build_object(
    'id', i.id,
    'number', i.number,
    'subscriptionId', private.or_no_subscription(i.subscription_id),
    'accountId', state.account_id,
    'statementId', i.statement_id,
    'poNumber', (select po_number from public.statements where id = i.statement_id),
    'date', i.issued_on,
    'dueDate', i.due_on,
    'lateFrom', i.late_from,
    'lateFeeCents', i.late_fee_cents,
    'totalCents', i.total_cents,
    'balanceCents', state.open_cents,
    'status', state.status,
    'isOverdue', coalesce(open.is_overdue, false),
    'isPastGrace', coalesce(open.is_past_grace, false),
    'byCard', i.by_card,
    'payToken', case when open.by_card then (select pay_token from public.accounts where id = state.account_id) end,
    'billTo', jsonb_build_object('name', i.name, 'address', i.address, 'email', i.email),
    'lines', private.lines_json(i.id),
    'payments', applied.payments,
    'credits', applied.credits
  ) as json
from public.invoices i
join private.invoice_states state on state.id = i.id
left join private.open_invoices open on open.id = i.id
cross join lateral (
  select
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'method', e.method, 'receivedOn', e.received_on, 'reference', e.reference
    ) order by e.booked_on, e.position) filter (where e.kind = 'payment'), '[]') as payments,
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'date', e.booked_on, 'description', e.description
    ) order by e.position) filter (where e.kind = 'credit'), '[]') as credits
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = i.id
) as applied;

revoke all on private.invoice_json from public, anon, authenticated;
grant select on private.invoice_json to authenticated;
comment on view private.invoice_json is 'An invoice as the API gives it.';

create or replace function public.get_billing_alerts() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  with debts as (
    select is_past_grace, jsonb_build_object('count', count(*), 'totalCents', sum(cents)) as json
    from private.debtors group by is_past_grace
  ),
  not_billed_again as materialized (
    select a.id, a.name from public.accounts a
    where a.id in (select account_id from public.charges) and not exists (
      select from public.subscriptions s
      where s.account_id = a.id and s.status = 'active' and (
        s.end_date is null
        or not exists (select from public.billed_periods where subscription_id = s.id and ends_on >= s.end_date)
      )
    )
  )
  select jsonb_build_object(
    'overdue', coalesce((select json from debts where not is_past_grace), '{"count": 0, "totalCents": 0}'),
    'pastGrace', coalesce((select json from debts where is_past_grace), '{"count": 0, "totalCents": 0}'),
    'disagreements', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', case when b.once_key not like 'failing %' then b.id end,
        'subscriptionId', private.or_no_subscription(b.subscription_id),
        'accountId', coalesce(a.merged_into, a.id),
        'name', a.name,
        'message', b.message,
        'date', private.island_date(b.created_at)
      ) order by b.created_at), '[]')
      from public.billing_alerts b join public.accounts a on a.id = b.account_id
      where b.dismissed_at is null
    ),
    'strandedCharges', (
      select coalesce(jsonb_agg(b.json || jsonb_build_object(
        'accountId', a.id, 'name', a.name, 'balanceCents', owed.cents, 'canDeduct', b.waiting_cents < 0 and owed.cents > 0
      ) order by b.created_at), '[]')
      from not_billed_again a
      join private.charge_balances b on b.account_id = a.id
      cross join lateral (select greatest(private.balance(a.id), 0) as cents) as owed
      where b.waiting_cents <> 0
    )
  );
$$;

create function private.charge_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (select json from private.charge_balances where id = p_id);

revoke all on function private.charge_json from public, anon, authenticated;
grant execute on function private.charge_json to service_role;
