-- Earlier cancellations are known from the history, without their reasons.
create table public.cancellations (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  ended_on date not null,
  primary key (subscription_id, ended_on)
);

insert into public.cancellations (subscription_id, ended_on)
select s.id, least(s.end_date, private.island_date(h.happened_at))
from public.history h join public.subscriptions s on s.id = h.subscription_id
where h.subject = 'subscriptions'
  and h.changes #>> '{status,to}' = 'cancelled' and h.changes #>> '{status,from}' in ('active', 'paused')
on conflict do nothing;

-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create type public.leaving_reason as enum ('moved', 'not-needed', 'price', 'service', 'other-hauler', 'unpaid', 'other');

drop function public.set_notice(uuid, date, jsonb);

drop function public.set_status(uuid, public.subscription_status, boolean);

alter table public.cancellations
  enable row level security;

alter table public.cancellations
  add column reason public.leaving_reason;

alter table public.subscriptions
  add column leaving_reason public.leaving_reason;

create index cancellations_ended_on_idx on public.cancellations using btree (ended_on);
create index entries_by_day on public.entries using btree (booked_on) include (account_id, kind, reason, method, amount_cents, corrects_id);

comment on column public.entries.booked_on is 'The day from which it counts in the balance and the receipts. A trigger moves it out of a closed month.';
comment on column public.subscriptions.leaving_reason is 'Given, or not, with the notice or the cancellation.';
comment on table public.cancellations is 'Each time that service ended. It stays if the customer comes back on a later day.';

revoke all on table public.cancellations from authenticated;
grant select on table public.cancellations to authenticated;

create table public.stripe_movements (
  id text primary key,
  position bigint not null generated always as identity,
  kind text not null check (kind in ('payment', 'fee', 'payout', 'other')),
  booked_on date not null,
  amount_cents bigint not null,
  fee_cents bigint not null,
  source_id text,
  stripe_payment_intent_id text,
  arrives_on date,
  payout_id text
);

create index on public.stripe_movements (booked_on) include (kind, amount_cents, fee_cents);
create index on public.stripe_movements (stripe_payment_intent_id);
create index on public.stripe_movements (payout_id);

alter table public.stripe_movements enable row level security;

create policy "The office reads what moved at Stripe" on public.stripe_movements
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.stripe_movements from public, anon, authenticated;
grant select on public.stripe_movements to authenticated;
grant select, insert, update (payout_id) on public.stripe_movements to service_role;

comment on table public.stripe_movements is
  'A copy of Stripe''s balance transactions, so that no report calls Stripe. Each adds its amount less its fee to our balance there.';
comment on column public.stripe_movements.kind is 'A payment is any money to or from a customer: a charge, a refund or a dispute.';
comment on column public.stripe_movements.booked_on is 'The day it happened, or the first open day if that month was closed.';
comment on column public.stripe_movements.arrives_on is 'When a payout is expected at the bank.';
comment on column public.stripe_movements.payout_id is 'The payout that carried it to the bank, once Stripe has said.';

create table private.stripe_readings (
  id bigint generated always as identity primary key,
  from_day date,
  through_day date unique,
  payout_id text unique,
  after_id text,
  due_on date,
  check ((payout_id is null) = (from_day is not null and through_day is not null))
);

create index on private.stripe_readings (due_on) where due_on is not null;

alter table private.stripe_readings enable row level security;

create policy "Only the secret key bills" on private.stripe_readings to service_role using (true);

revoke all on private.stripe_readings from public, anon, authenticated;
grant select, insert, update on private.stripe_readings to service_role;

comment on table private.stripe_readings is
  'The lists of movements to copy from Stripe, a page at a time: those of some finished days, or those that a payout carried.';
comment on column private.stripe_readings.after_id is 'Where the next page starts.';
comment on column private.stripe_readings.due_on is 'Empty once it is read to the end.';

create function public.next_stripe_reading() returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.today();
  v_last_day date := (select max(through_day) from private.stripe_readings);
begin
  -- The last day is read again, in case Stripe listed its final moments late.
  if coalesce(v_last_day < v_today - 1, exists (select from private.card_entries)) then
    insert into private.stripe_readings (from_day, through_day, due_on)
    select first_day, v_today - 1, v_today
    from coalesce(v_last_day, (select min(booked_on) from public.entries where method = 'card')) as first_day
    where first_day < v_today
    on conflict do nothing;
  end if;

  return (
    select jsonb_build_object('id', id, 'afterId', after_id, 'scope', jsonb_strip_nulls(
      jsonb_build_object('from', from_day, 'through', through_day, 'payoutId', payout_id)
    ))
    from private.stripe_readings where due_on <= v_today order by through_day, id limit 1
  );
end
$$;

comment on function public.next_stripe_reading is 'Null when all is read, and while no card has ever paid.';
revoke all on function public.next_stripe_reading from public, anon, authenticated;
grant execute on function public.next_stripe_reading to service_role;

create function public.store_stripe_movements(p_reading_id bigint, p_movements jsonb, p_next_id text default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_payout_id text;
begin
  update private.stripe_readings
  set after_id = p_next_id, due_on = case when p_next_id is not null then due_on end
  where id = p_reading_id
  returning payout_id into v_payout_id;

  insert into public.stripe_movements as m
    (id, kind, booked_on, amount_cents, fee_cents, source_id, stripe_payment_intent_id, arrives_on, payout_id)
  select *, nullif(v_payout_id, "sourceId") from jsonb_to_recordset(p_movements) as (
    id text, kind text, date date, "amountCents" bigint, "feeCents" bigint, "sourceId" text, "intentId" text, "arrivesOn" date
  )
  order by id
  on conflict (id) do update set payout_id = excluded.payout_id where m.payout_id is null and excluded.payout_id is not null;

  insert into private.stripe_readings (payout_id, due_on)
  select "sourceId", "arrivesOn" from jsonb_to_recordset(p_movements) as ("sourceId" text, "arrivesOn" date)
  where "arrivesOn" is not null
  on conflict do nothing;
end
$$;

revoke all on function public.store_stripe_movements from public, anon, authenticated;
grant execute on function public.store_stripe_movements to service_role;

create function public.put_off_stripe_reading(p_reading_id bigint) returns void
language sql set search_path = ''
as $$ update private.stripe_readings set due_on = private.today() + 1 where id = p_reading_id $$;

revoke all on function public.put_off_stripe_reading from public, anon, authenticated;
grant execute on function public.put_off_stripe_reading to service_role;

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

create function public.set_status(
  p_id uuid, p_status public.subscription_status, p_is_deleted boolean default false,
  p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  update public.subscriptions set leaving_reason = p_reason
  where id = p_id and p_reason is not null and p_status = 'cancelled' and status <> 'cancelled';
  perform private.change_status(v_subscription, p_status) where v_subscription.status <> p_status;
  update public.subscriptions set archived_at = private.now() where id = p_id and p_is_deleted;
end
$$;

revoke all on function public.set_status from public, anon, authenticated;
grant execute on function public.set_status to service_role;

create function public.set_notice(
  p_id uuid, p_end_date date default null, p_last_charge jsonb default null, p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  perform private.require_service(v_subscription);
  if (v_subscription.end_date is null) = (p_end_date is null) then
    return;
  end if;
  update public.subscriptions set end_date = p_end_date, leaving_reason = p_reason where id = p_id;
  perform private.mail_customer(
    case when p_end_date is null then 'notice-withdrawn' else 'notice' end, gen_random_uuid()::text, p_id,
    jsonb_build_object('endDate', p_end_date, 'lastCharge', p_last_charge)
  );
end
$$;

comment on function public.set_notice is 'Gives notice or, with no end date, withdraws it. A notice that stands is not moved.';
revoke all on function public.set_notice from public, anon, authenticated;
grant execute on function public.set_notice to service_role;

create view private.book_entries with (security_invoker) as
select e.id, e.booked_on, e.kind, e.reason, e.method, e.amount_cents, case
  when e.method is not null then 'money'
  when e.kind = 'invoice' and e.reason is null then 'sale'
  when e.reason::text in ('opening', 'write-off') then e.reason::text
  else coalesce(
    (select c.reason::text from public.entries c where c.id = e.corrects_id and c.reason::text in ('opening', 'write-off')),
    'credit'
  )
end as heading
from public.entries e;

comment on view private.book_entries is
  'What each entry is to a bookkeeper: a sale, a credit, a write-off, money, or an opening balance, which is neither sale nor receipt. One that undoes another has the other''s heading.';
revoke all on private.book_entries from public, anon, authenticated;
grant select on private.book_entries to authenticated;

create view private.sold_lines with (security_invoker) as
select e.booked_on, l.invoice_id, l.kind, l.description, l.amount_cents
from public.entries e join public.invoice_lines l on l.invoice_id = e.id
where e.kind = 'invoice' and e.reason is null;

comment on view private.sold_lines is 'The lines of the invoices that are sales, by the day on which they were booked.';
revoke all on private.sold_lines from public, anon, authenticated;
grant select on private.sold_lines to authenticated;

create policy "The office reads cancellations" on public.cancellations
  for select to authenticated using ((select private.may('read-books')));

create function private.record_cancellation() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if old.status = 'cancelled' then
    delete from public.cancellations where subscription_id = new.id and ended_on = private.today();
    new.leaving_reason := null;
  elsif old.status <> 'pending' and new.status = 'cancelled' then
    insert into public.cancellations values (new.id, least(new.end_date, private.today()), new.leaving_reason)
    on conflict do nothing;
  end if;
  return new;
end
$$;

revoke all on function private.record_cancellation from public, anon, authenticated;

create trigger record_cancellation before update of status on public.subscriptions
  for each row when (old.status <> new.status) execute function private.record_cancellation();

create function public.get_trends() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', private.today()::timestamp) - interval '11 months';
begin
  perform private.require_permission('read-books');
  return (
    with days as (
      select booked_on, sum(amount_cents) as cents from private.book_entries
      where booked_on >= v_from and method is null and heading in ('sale', 'credit') group by booked_on
    ),
    ended as (
      select ended_on, reason from public.cancellations c
      join public.subscriptions s on s.id = c.subscription_id and s.archived_at is null
      where ended_on >= v_from
    )
    select jsonb_build_object(
      'months', array(
        select jsonb_build_object(
          'month', first::date,
          'revenueCents', (select coalesce(sum(cents), 0) from days where date_trunc('month', booked_on::timestamp) = first),
          'cancellations', (select count(*) from ended where date_trunc('month', ended_on::timestamp) = first)
        )
        from generate_series(v_from::timestamp, private.today()::timestamp, interval '1 month') as first order by first
      ),
      'reasons', array(
        select jsonb_build_object('reason', reason, 'count', count(*)) from ended
        group by reason order by reason is null, count(*) desc, reason
      )
    )
  );
end
$$;

revoke all on function public.get_trends from public, anon, authenticated;
grant execute on function public.get_trends to authenticated;

create function public.get_revenue(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_from + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with sold as (
      select kind, case when kind = 'plan' then description end as description, sum(amount_cents) as cents
      from private.sold_lines where booked_on >= v_from and booked_on < v_next group by 1, 2
    ),
    plan_names as materialized (select distinct plan_name from public.subscription_items),
    -- A line names its plan as it was agreed, followed by the days.
    by_plan as (
      select kind, (
        select plan_name from plan_names where strpos(description, plan_name) > 0 order by length(plan_name) desc limit 1
      ) as plan_name, sum(cents) as cents
      from sold group by 1, 2
    ),
    by_route as (
      select s.area_id, sum(e.amount_cents) as cents
      from private.book_entries e
      join public.invoices i on i.id = e.id
      left join public.subscriptions s on s.id = i.subscription_id
      where e.booked_on >= v_from and e.booked_on < v_next and e.kind = 'invoice' and e.reason is null
      group by s.area_id
    )
    select jsonb_build_object(
      'month', v_from,
      'byPlan', array(
        select jsonb_build_object('kind', kind, 'name', plan_name, 'amountCents', cents) from by_plan
        order by kind, cents desc, plan_name
      ),
      'byRoute', array(
        select jsonb_build_object('name', a.name, 'amountCents', cents)
        from by_route left join public.service_areas a on a.id = area_id order by cents desc, a.name
      ),
      'creditsCents', (
        select coalesce(-sum(amount_cents), 0) from private.book_entries
        where booked_on >= v_from and booked_on < v_next and heading = 'credit'
      )
    )
  );
end
$$;

revoke all on function public.get_revenue from public, anon, authenticated;
grant execute on function public.get_revenue to authenticated;

create function public.get_today() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_today date := private.today();
  v_first date := date_trunc('month', v_today::timestamp);
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object(
      'date', v_today,
      'receivedTodayCents', coalesce(-sum(amount_cents) filter (where booked_on = v_today), 0),
      'receivedMonthCents', coalesce(-sum(amount_cents), 0),
      'pendingSubscriptions', (select count(*) from public.subscriptions where status = 'pending' and archived_at is null),
      'pendingReviews', (select count(*) from public.reviews where not is_approved),
      'monthToClose', (select max(month) from private.open_months() as month where month < v_first)
    )
    from public.entries where method is not null and booked_on >= v_first
  );
end
$$;

revoke all on function public.get_today from public, anon, authenticated;
grant execute on function public.get_today to authenticated;

create table public.journal_names (
  id text primary key check (char_length(id) <= 40),
  name text not null check (char_length(name) between 1 and 100)
);

alter table public.journal_names enable row level security;

create policy "The office reads the journal's names" on public.journal_names
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins name the journal's accounts" on public.journal_names
  for insert to authenticated with check ((select private.may('settings')));

create policy "Admins rename the journal's accounts" on public.journal_names
  for update to authenticated using ((select private.may('settings')));

revoke all on public.journal_names from public, anon, authenticated;
grant select, insert, update (name) on public.journal_names to authenticated;

comment on table public.journal_names is
  'What the business calls each account in QuickBooks. One with no row has its default from the contract.';

create trigger record_history after insert or update on public.journal_names
  for each row execute function private.record_history();

create function public.get_journal_names() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_object_agg(id, name), '{}') from public.journal_names;
$$;

revoke all on function public.get_journal_names from public, anon, authenticated;
grant execute on function public.get_journal_names to authenticated;

create function public.set_journal_names(p_names jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  insert into public.journal_names select * from jsonb_each_text(p_names)
  on conflict (id) do update set name = excluded.name;
  return public.get_journal_names();
end
$$;

revoke all on function public.set_journal_names from public, anon, authenticated;
grant execute on function public.set_journal_names to authenticated;

create function public.get_journal_facts(p_from date default null, p_to date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
begin
  perform private.require_permission('export');
  return jsonb_build_object(
    'names', public.get_journal_names(),
    'entries', array(
      select jsonb_build_object(
        'date', booked_on, 'heading', heading, 'method', method,
        'reversedFor', case when kind = 'reversal' then reason end, 'amountCents', sum(amount_cents)
      )
      from private.book_entries where booked_on between v_from and v_to
      group by booked_on, heading, method, case when kind = 'reversal' then reason end
      order by booked_on, heading, method, case when kind = 'reversal' then reason end nulls first
    ),
    'sales', array(
      select jsonb_build_object('date', booked_on, 'kind', kind, 'amountCents', sum(amount_cents))
      from private.sold_lines where booked_on between v_from and v_to
      group by booked_on, kind order by booked_on, kind
    ),
    'fees', array(
      select jsonb_build_object('date', booked_on, 'amountCents', sum(fee_cents))
      from public.stripe_movements where booked_on between v_from and v_to group by booked_on
    ),
    'payouts', array(
      select jsonb_build_object('date', booked_on, 'id', source_id, 'position', position, 'amountCents', -amount_cents)
      from public.stripe_movements where kind = 'payout' and booked_on between v_from and v_to
    )
  );
end
$$;

comment on function public.get_journal_facts is
  'Totals by day, so that journals of adjoining ranges neither overlap nor leave a gap.';
revoke all on function public.get_journal_facts from public, anon, authenticated;
grant execute on function public.get_journal_facts to authenticated;

create table public.closed_months (
  month date primary key check (extract(day from month) = 1),
  packet jsonb not null,
  closed_by text not null,
  created_at timestamptz not null default private.now()
);

alter table public.closed_months enable row level security;

create policy "The office reads closed months" on public.closed_months
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.closed_months from public, anon, authenticated;
grant select on public.closed_months to authenticated, service_role;

comment on table public.closed_months is
  'Nothing more is booked in these months, or before them. Each keeps its packet as it was on the day it closed.';

create trigger never_rewritten before update or delete or truncate on public.closed_months
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.closed_months
  for each row execute function private.record_history('packet', 'closed_by');

create function private.first_open_day() returns date
language plpgsql stable set search_path = ''
as $$ begin return (select max(month) + interval '1 month' from public.closed_months)::date; end $$;

comment on function private.first_open_day is 'Null while no month is closed.';
revoke all on function private.first_open_day from public, anon, authenticated;
grant execute on function private.first_open_day to authenticated;
grant execute on function private.first_open_day to service_role;

create function public.get_first_open_day() returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.first_open_day()) $$;

revoke all on function public.get_first_open_day from public, anon, authenticated;
grant execute on function public.get_first_open_day to service_role;

create function private.book_in_open_month() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.booked_on := greatest(new.booked_on, private.first_open_day());
  return new;
end
$$;

revoke all on function private.book_in_open_month from public, anon, authenticated;

create trigger book_in_open_month before insert on public.entries
  for each row execute function private.book_in_open_month();

create function private.open_months() returns setof date
language sql stable set search_path = '' rows 12
as $$
  select month::date from generate_series(
    date_trunc('month', coalesce(private.first_open_day(), (select min(booked_on) from public.entries), private.today())::timestamp),
    private.today()::timestamp, interval '1 month'
  ) as month
$$;

comment on function private.open_months is 'From the first that has entries and is not closed, to this one.';
revoke all on function private.open_months from public, anon, authenticated;
grant execute on function private.open_months to authenticated;

create function private.close_books(p_month date, p_shown text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_month date;
begin
  if p_month + interval '1 month' > private.today() then
    perform private.refuse(409, 'not_over', format('%s is not over yet.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  -- Waits for whatever is being booked. What comes next waits in turn, and then finds the month closed.
  lock public.entries, public.stripe_movements, public.closed_months in share row exclusive mode;
  if p_month < private.first_open_day() then
    return;
  elsif p_month not in (select private.open_months()) then
    perform private.refuse(409, 'nothing_to_close', format('The books begin after %s.', to_char(p_month, 'FMMonth YYYY')));
  elsif p_shown <> md5(private.draw_up_packet(p_month)::text) then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was closed. Please look at them again.');
  end if;

  for v_month in select month from private.open_months() as month where month <= p_month order by month loop
    insert into public.closed_months (month, packet, closed_by)
    values (v_month, private.draw_up_packet(v_month), (private.actor()).name);
  end loop;
end
$$;

revoke all on function private.close_books from public, anon, authenticated;
grant execute on function private.close_books to service_role;

create function public.close_month(p_month date, p_shown text default null) returns void
language sql set search_path = ''
as $$ select private.close_books(p_month, p_shown) $$;

comment on function public.close_month is 'Closes it and every open month before it. Closing it again changes nothing.';
revoke all on function public.close_month from public, anon, authenticated;
grant execute on function public.close_month to service_role;

create function private.month_status(p_month date) returns text
language sql stable set search_path = ''
return case
  when p_month < private.first_open_day() then 'closed'
  when p_month + interval '1 month' > private.today() then 'running'
  else 'ended'
end;

revoke all on function private.month_status from public, anon, authenticated;
grant execute on function private.month_status to authenticated;

create function private.balances_before(p_day date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return (
    with balances as (
      select account_id, sum(cents) as cents
      from (
        select account_id, open_cents from public.entry_balances where open_cents <> 0
        union all
        select coalesce(a.merged_into, a.id), -later.cents
        from (select account_id, sum(amount_cents) as cents from public.entries where booked_on >= p_day group by 1) as later
        join public.accounts a on a.id = later.account_id
      ) as parts (account_id, cents)
      group by account_id
    )
    select jsonb_build_object(
      'closingCents', coalesce(sum(cents), 0),
      'owedCents', coalesce(sum(cents) filter (where cents > 0), 0),
      'onAccountCents', coalesce(-sum(cents) filter (where cents < 0), 0),
      'onAccount', array(
        select jsonb_build_object('number', a.number, 'name', a.name, 'amountCents', -b.cents)
        from balances b join public.accounts a on a.id = b.account_id where b.cents < 0 order by a.number
      )
    )
    from balances
  );
end
$$;

comment on function private.balances_before is
  'Worked back from what is open today. The packet works forward from the month before, so each checks the other.';
revoke all on function private.balances_before from public, anon, authenticated;

create function private.tax_worksheet(p_receipts_cents bigint, p_earlier_cents bigint) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_build_object(
    'receiptsCents', p_receipts_cents,
    'yearCents', p_earlier_cents + p_receipts_cents,
    'basisPoints', basis_points,
    'taxCents', round(greatest(p_receipts_cents, 0) * basis_points / 10000.0),
    'exemptionCents', exemption_cents,
    'exemptBelowCents', exempt_below_cents,
    'taxAfterExemptionCents', round(greatest(p_receipts_cents - exemption_cents, 0) * basis_points / 10000.0)
  )
  from (values (500, 900000, 22500000)) as law (basis_points, exemption_cents, exempt_below_cents)
$$;

comment on function private.tax_worksheet is
  'The Virgin Islands'' gross receipts tax. Whether the exemption applies depends on a whole year, so both amounts are given.';
revoke all on function private.tax_worksheet from public, anon, authenticated;

create function private.brought_forward(p_month date, out receivable bigint, out cash bigint, out accrual bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_new_year date := date_trunc('year', p_month::timestamp);
  v_last jsonb := (select packet from public.closed_months where month = p_month - interval '1 month');
begin
  if v_last is not null then
    receivable := v_last #>> '{receivables,closingCents}';
    cash := case when p_month > v_new_year then v_last #>> '{tax,cash,yearCents}' else '0' end;
    accrual := case when p_month > v_new_year then v_last #>> '{tax,accrual,yearCents}' else '0' end;
    return;
  end if;

  select
    coalesce(sum(amount_cents), 0),
    coalesce(-sum(amount_cents) filter (where booked_on >= v_new_year and heading = 'money'), 0),
    coalesce(sum(amount_cents) filter (where booked_on >= v_new_year and heading in ('sale', 'credit')), 0)
  into receivable, cash, accrual
  from private.book_entries where booked_on < p_month;
end
$$;

comment on function private.brought_forward is 'Receivables as the month begins, and the year''s gross receipts until then.';
revoke all on function private.brought_forward from public, anon, authenticated;

create function private.draw_up_packet(p_month date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_next date := p_month + interval '1 month';
begin
  return (
    with booked as (
      select booked_on, heading, kind, reason, method, sum(amount_cents) as cents, count(*) as count
      from private.book_entries where booked_on >= p_month and booked_on < v_next
      group by 1, 2, 3, 4, 5
    ),
    totals as (
      select
        coalesce(sum(cents) filter (where heading = 'opening'), 0) as brought_in,
        coalesce(sum(cents) filter (where heading = 'sale'), 0) as billed,
        coalesce(-sum(cents) filter (where heading <> 'opening' and kind = 'credit'), 0) as credits,
        coalesce(-sum(cents) filter (where kind = 'payment'), 0) as payments,
        coalesce(sum(cents) filter (where heading <> 'opening' and kind = 'reversal'), 0) as reversals,
        coalesce(-sum(cents) filter (where heading = 'money'), 0)::bigint as cash,
        coalesce(sum(cents) filter (where heading in ('sale', 'credit')), 0)::bigint as accrual
      from booked
    )
    select jsonb_build_object(
      'month', p_month,
      'receivables', private.balances_before(v_next) || jsonb_build_object(
        'openingCents', earlier.receivable, 'broughtInCents', brought_in, 'billedCents', billed,
        'creditsCents', credits, 'paymentsCents', payments, 'reversalsCents', reversals
      ),
      'billed', array(
        select jsonb_build_object('kind', kind, 'amountCents', sum(amount_cents)) from private.sold_lines
        where booked_on >= p_month and booked_on < v_next group by kind order by kind
      ),
      'entries', array(
        select jsonb_build_object('kind', kind, 'reason', reason, 'method', method, 'count', sum(count), 'amountCents', abs(sum(cents)))
        from booked where heading not in ('opening', 'sale') group by kind, reason, method order by kind, method, reason
      ),
      'takings', array(
        select jsonb_build_object(
          'date', booked_on,
          'cashCents', coalesce(-sum(cents) filter (where method = 'cash'), 0),
          'checkCents', coalesce(-sum(cents) filter (where method = 'check'), 0)
        )
        from booked where method in ('cash', 'check') and (kind = 'payment' or reason = 'slip')
        group by booked_on order by booked_on
      ),
      'stripe', private.stripe_in_month(p_month, v_next),
      'tax', jsonb_build_object(
        'cash', private.tax_worksheet(totals.cash, earlier.cash),
        'accrual', private.tax_worksheet(totals.accrual, earlier.accrual)
      )
    )
    from totals, private.brought_forward(p_month) as earlier
  );
end
$$;

comment on function private.draw_up_packet is
  'Closing stores what this gives, for good. So a field that is added here must be optional in the contract.';
revoke all on function private.draw_up_packet from public, anon, authenticated;

-- It looks past row security for Stripe's ids, which only the secret key reads.
create function private.read_packet(p_month date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_closed public.closed_months := (select c from public.closed_months c where month = p_month);
  v_packet jsonb;
begin
  perform private.require_permission('read-books');
  if p_month > private.today() then
    perform private.refuse(404, 'not_found', format('%s has not begun.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  v_packet := coalesce(v_closed.packet, private.draw_up_packet(p_month));
  return v_packet || jsonb_build_object(
    'shown', md5(v_packet::text),
    'status', private.month_status(p_month),
    'closedAt', v_closed.created_at,
    'closedBy', v_closed.closed_by,
    'earlierOpenMonths', array(select month from private.open_months() as month where month < p_month)
  );
end
$$;

revoke all on function private.read_packet from public, anon, authenticated;
grant execute on function private.read_packet to authenticated;

create function public.get_packet(p_month date) returns jsonb
language sql stable set search_path = ''
as $$ select private.read_packet(p_month) $$;

revoke all on function public.get_packet from public, anon, authenticated;
grant execute on function public.get_packet to authenticated;

create function private.payouts_between(p_from date, p_next date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', p.source_id, 'date', p.booked_on, 'arrivesOn', p.arrives_on, 'amountCents', -p.amount_cents,
      'carried', (
        select jsonb_build_object(
          'count', count(*) filter (where is_ours),
          'paymentsCents', coalesce(sum(amount_cents) filter (where is_ours), 0),
          'otherCents', coalesce(sum(amount_cents) filter (where not is_ours), 0),
          'feesCents', sum(fee_cents)
        )
        from (
          select amount_cents, fee_cents, coalesce(
            (select true from private.card_entries c where c.stripe_payment_intent_id = m.stripe_payment_intent_id limit 1), false
          ) as is_ours
          from public.stripe_movements m where m.payout_id = p.source_id and p.arrives_on is not null
          offset 0
        ) as carried
        having count(*) > 0
      )
    )
    from public.stripe_movements p where p.kind = 'payout' and p.booked_on >= p_from and p.booked_on < p_next
    order by p.booked_on, p.position
  ));
end
$$;

comment on function private.payouts_between is 'A payout that failed is listed again, negative and with no day of arrival.';
revoke all on function private.payouts_between from public, anon, authenticated;

create function private.is_same_at_stripe(p_intent_id text) returns boolean
language sql stable set search_path = ''
as $$
  with ours as (select entry_id from private.card_entries where stripe_payment_intent_id = p_intent_id)
  select coalesce(
    (select sum(amount_cents) from public.stripe_movements where stripe_payment_intent_id = p_intent_id) = (
      select -sum(amount_cents) from public.entries
      where method = 'card' and (id = any (array(table ours)) or corrects_id = any (array(table ours)))
    ),
    false
  )
$$;

comment on function private.is_same_at_stripe is 'Whether both sides have the same sum for a charge, in whatever months.';
revoke all on function private.is_same_at_stripe from public, anon, authenticated;

create function private.stripe_in_month(p_from date, p_next date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  c_most_listed constant int := 100;
  v_read_through date := (select max(through_day) from private.stripe_readings where due_on is null);
begin
  return (
    with compared as (
      select intent_id, min(account_id::text)::uuid as account_id, min(day) as day, sum(ours) as ours, sum(theirs) as theirs
      from (
        select c.stripe_payment_intent_id, e.account_id, e.booked_on, -e.amount_cents, 0
        from public.entries e left join private.card_entries c on c.entry_id = coalesce(e.corrects_id, e.id)
        where e.method = 'card' and e.booked_on >= p_from and e.booked_on < p_next
        union all
        select stripe_payment_intent_id, null, booked_on, 0, amount_cents from public.stripe_movements
        where kind = 'payment' and booked_on >= p_from and booked_on < p_next
      ) as sides (intent_id, account_id, day, ours, theirs)
      group by intent_id
    ),
    -- What Stripe has not been asked about yet is no difference.
    differences as (select * from compared where ours <> theirs and (day <= v_read_through or theirs <> 0))
    select jsonb_build_object(
      'isReadToEnd', coalesce(v_read_through >= p_next - 1, not exists (table compared)),
      'openingCents', (select coalesce(sum(amount_cents - fee_cents), 0) from public.stripe_movements where booked_on < p_from),
      'paymentsCents', coalesce(sum(amount_cents) filter (where kind = 'payment'), 0),
      'feesCents', coalesce(sum(fee_cents), 0),
      'otherCents', coalesce(sum(amount_cents) filter (where kind = 'other'), 0),
      'paidOutCents', coalesce(-sum(amount_cents) filter (where kind = 'payout'), 0),
      'ourPaymentsCents', (select coalesce(sum(ours), 0) from compared),
      'matchedCount', (select count(*) from compared where ours = theirs),
      'differenceCount', (select count(*) from differences),
      'differences', array(
        select jsonb_build_object(
          'date', d.day, 'intentId', d.intent_id, 'name', case when d.intent_id is not null then a.name end,
          'ourCents', d.ours, 'stripeCents', d.theirs, 'isTiming', private.is_same_at_stripe(d.intent_id)
        )
        from (select * from differences order by day, intent_id limit c_most_listed) as d
        left join public.accounts a on a.id = d.account_id
        order by d.day, d.intent_id
      ),
      'payouts', private.payouts_between(p_from, p_next)
    )
    from public.stripe_movements where booked_on >= p_from and booked_on < p_next
  );
end
$$;

comment on function private.stripe_in_month is 'What moved at Stripe, compared with our card entries charge by charge.';
revoke all on function private.stripe_in_month from public, anon, authenticated;

create trigger book_in_open_month before insert on public.stripe_movements
  for each row execute function private.book_in_open_month();

create function public.list_months() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', month, 'closedAt', created_at, 'closedBy', closed_by, 'status', private.month_status(month)
  ) order by month desc)
  from (
    select month, created_at, closed_by from public.closed_months
    union all
    select month, null, null from private.open_months() as month
  ) as months;
$$;

revoke all on function public.list_months from public, anon, authenticated;
grant execute on function public.list_months to authenticated;
