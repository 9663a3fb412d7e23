-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

alter table public.pickups
  drop constraint pickups_skipped_for_check;

alter table public.pickups
  add constraint pickups_skipped_for_check check ((skipped_for = any (array['hold'::text, 'closure'::text, 'suspension'::text])));

create index applications_applied_on_idx on public.applications using btree (applied_on);

create or replace function private.subscription_terms(p_subscription public.subscriptions) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return jsonb_build_object(
    'id', p_subscription.id,
    'address', p_subscription.address,
    'status', p_subscription.status,
    'isUnpaidCheckout', p_subscription.is_unpaid_checkout,
    'startDate', p_subscription.start_date,
    'endDate', p_subscription.end_date,
    'movesOn', (select starts_on from public.moves where subscription_id = p_subscription.id),
    'planChangeDate', private.next_unbilled_first(p_subscription),
    'billedThrough', p_subscription.billed_through,
    'isFirstBill', p_subscription.source = 'signup' and p_subscription.quote is not null
      and not exists (select from public.billed_periods where subscription_id = p_subscription.id),
    'items', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'planId', plan_id, 'name', plan_name, 'priceCents', price_cents,
        'nextPriceCents', next_price_cents, 'startsOn', starts_on, 'endsOn', ends_on
      ) order by price_cents, plan_name), '[]')
      from private.priced_items where subscription_id = p_subscription.id
    ),
    'holds', (
      select coalesce(jsonb_agg(jsonb_build_object('from', starts_on, 'through', ends_on)), '[]')
      from public.holds where subscription_id = p_subscription.id and ends_on > p_subscription.billed_through
    ),
    'billed', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', p.id, 'from', starts_on, 'through', ends_on, 'amountCents', p.amount_cents,
        'isVoid', exists (select from public.entries where corrects_id = p.invoice_id and reason = 'void')
      ) order by starts_on), '[]')
      from public.billed_periods p
      where subscription_id = p_subscription.id and ends_on >= least(p_subscription.billed_through, private.today())
    )
  );
end
$$;

-- It starts from what is open now and takes back what was applied since, so today's report reads no history.
create function private.open_on(p_day date) returns table (account_id uuid, days_late int, open_cents bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return query
    with applied_since as (
      select a.source_id, a.target_id, a.amount_cents
      from public.applications a
      join public.entries source on source.id = a.source_id
      join public.entries target on target.id = a.target_id
      where a.applied_on > p_day
        -- A check that was recorded late paid its invoices on the day that it came.
        and not (
          a.amount_cents > 0 and source.created_at >= private.island_instant(a.applied_on)
          and source.booked_on <= p_day and target.booked_on <= p_day
        )
    ),
    open as (
      select part.id, sum(part.cents) as cents
      from (
        select b.entry_id, b.open_cents from public.entry_balances b where b.open_cents <> 0
        union all select target_id, amount_cents from applied_since
        union all select source_id, -amount_cents from applied_since
      ) as part (id, cents)
      group by part.id having sum(part.cents) <> 0
    )
    select b.account_id, p_day - coalesce(i.due_on, e.booked_on), open.cents
    from open
    join public.entries e on e.id = open.id
    join public.entry_balances b on b.entry_id = open.id
    left join public.invoices i on i.id = open.id
    where e.booked_on <= p_day;
end
$$;

comment on function private.open_on is 'What was unpaid of each invoice, and unused of each payment or credit, as that day ended.';
revoke all on function private.open_on from public, anon, authenticated;
grant execute on function private.open_on to authenticated;

create function public.get_aging(p_on date default null, p_limit int default 50, p_offset int default 0) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_on date := coalesce(p_on, private.today());
begin
  perform private.require_permission('read-books');
  if v_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'on');
  end if;
  return (
    with aged as (
      select
        account_id,
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late < 30), 0) as "currentCents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 30 and 59), 0) as "days30Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 60 and 89), 0) as "days60Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late >= 90), 0) as "days90Cents",
        coalesce(sum(open_cents) filter (where open_cents < 0), 0) as "onAccountCents",
        coalesce(sum(open_cents), 0) as "balanceCents"
      from private.open_on(v_on) group by rollup (account_id)
    ),
    page as (
      select row_number() over (
        order by "days90Cents" desc, "days60Cents" desc, "days30Cents" desc, "balanceCents" desc, account_id
      ) as place, aged.*
      from aged where account_id is not null order by place limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'on', v_on,
      'today', private.today(),
      'totals', (select to_jsonb(aged) - 'account_id' from aged where account_id is null),
      'total', (select count(account_id) from aged),
      'rows', array(
        select to_jsonb(page) - '{account_id, place}'::text[] || jsonb_build_object(
          'accountId', a.id, 'number', a.number, 'name', a.name,
          'phone', (select phone from private.billing_contacts where account_id = a.id order by position limit 1),
          'chase', private.chase_json(a.id)
        )
        from page join public.accounts a on a.id = page.account_id order by place
      )
    )
  );
end
$$;

revoke all on function public.get_aging from public, anon, authenticated;
grant execute on function public.get_aging to authenticated;

create table public.chases (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null unique references public.accounts (id),
  due_through date not null,
  reminded_on date,
  suspends_on date,
  subscription_ids uuid[] not null default '{}',
  warned_on date,
  suspended_on date,
  promised_on date,
  constraint nobody_is_suspended_unwarned check (suspended_on is null or (warned_on < suspended_on) is true)
);

alter table public.chases enable row level security;

create policy "A chase is seen with its account" on public.chases
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.chases from public, anon, authenticated;
grant select on public.chases to authenticated;
grant select, insert, update, delete on public.chases to service_role;

comment on table public.chases is 'Where an account stands on the reminder ladder. The row goes when the debt is paid.';
comment on column public.chases.due_through is 'The debt is the invoices due by this day. Later ones are not asked for.';
comment on column public.chases.subscription_ids is 'The properties that the warning named. No other is suspended.';
comment on column public.chases.warned_on is 'When the mail provider took the warning, or the office ticked it off.';
comment on column public.chases.promised_on is 'The day by which they promised to pay. No step is taken until it is over.';

create trigger record_history after insert or update or delete on public.chases
  for each row execute function private.record_history('account_id', 'due_through', 'subscription_ids');

create function private.chased_cents(p_chase public.chases) returns bigint
language sql stable set search_path = ''
return (
  select coalesce(sum(open_cents), 0) from private.open_invoices
  where account_id = p_chase.account_id and due_on <= p_chase.due_through
);

revoke all on function private.chased_cents from public, anon, authenticated;
grant execute on function private.chased_cents to authenticated, service_role;

create function private.chase_json(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', account_id, 'overdueCents', private.chased_cents(c), 'remindedOn', reminded_on, 'warnedOn', warned_on,
      'suspendsOn', case when suspends_on is not null then greatest(suspends_on, promised_on + 1) end,
      'suspendedOn', suspended_on, 'promisedOn', case when promised_on >= private.today() then promised_on end
    )
    from public.chases c where account_id = p_account_id
  );
end
$$;

revoke all on function private.chase_json from public, anon, authenticated;
grant execute on function private.chase_json to authenticated;

create function public.list_chases(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.chase_json(account_id) order by suspends_on, account_id), '[]')
  from public.chases
  where case
    when p_account_id is not null then account_id = p_account_id
    when p_subscription_id is not null then account_id = (select account_id from public.subscriptions where id = p_subscription_id)
    else true
  end;
$$;

revoke all on function public.list_chases from public, anon, authenticated;
grant execute on function public.list_chases to authenticated;

create function public.list_own_chases() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg(private.chase_json(account_id) order by account_id), '[]')
  from public.chases where account_id in (select private.own_account_ids());
$$;

revoke all on function public.list_own_chases from public, anon, authenticated;
grant execute on function public.list_own_chases to authenticated;

create function private.mail_chase(p_kind text, p_once_key text, p_chase public.chases) returns void
language sql set search_path = ''
as $$
  select private.tell_account(p_kind, p_once_key, p_chase.account_id, jsonb_build_object(
    'overdueCents', private.chased_cents(p_chase), 'suspendsOn', p_chase.suspends_on,
    'addresses', array(
      select address from public.subscriptions
      where id = any (p_chase.subscription_ids) and account_id = p_chase.account_id order by address
    )
  ))
$$;

revoke all on function private.mail_chase from public, anon, authenticated;
grant execute on function private.mail_chase to service_role;

create function private.end_chase(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(p_account_id);
  delete from public.chases where account_id = p_account_id;
  perform private.lift_suspensions(p_account_id);
end
$$;

revoke all on function private.end_chase from public, anon, authenticated;
grant execute on function private.end_chase to service_role;

create function private.end_paid_chase() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.end_chase(account_id) from public.chases c
  where account_id = old.account_id and private.chased_cents(c) < (select least_cents from private.ladder);
  return null;
end
$$;

comment on function private.end_paid_chase is
  'Follows the open amounts, so a payment, credit, write-off or merge ends the chase in its own transaction.';
revoke all on function private.end_paid_chase from public, anon, authenticated;

create trigger end_paid_chase after update on public.entry_balances
  for each row when (old.open_cents > 0 and (new.open_cents < old.open_cents or new.account_id <> old.account_id))
  execute function private.end_paid_chase();

create function private.note_mailed_warning() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.note_warning(split_part(new.once_key, ' ', 1)::uuid);
  return null;
end
$$;

revoke all on function private.note_mailed_warning from public, anon, authenticated;

create trigger note_mailed_warning after update of status on public.mail_outbox
  for each row when (new.kind = 'suspension-warning' and new.status = 'sent')
  execute function private.note_mailed_warning();

create function public.tick_off_warning(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  perform private.note_warning(id) from public.chases where account_id = v_id and suspends_on is not null;
  if not found then
    perform private.refuse(409, 'no_warning', 'No warning is due on this account.');
  end if;
end
$$;

revoke all on function public.tick_off_warning from public, anon, authenticated;
grant execute on function public.tick_off_warning to service_role;

create function public.set_promise(p_account_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  if p_date is null then
    update public.chases set promised_on = null where account_id = v_id;
    return;
  elsif p_date not between private.today() and private.today() + 90 then
    perform private.refuse(400, 'invalid_input', 'Choose a day from today to 90 days ahead.', 'date');
  elsif private.balance(v_id) <= 0 then
    perform private.refuse(409, 'nothing_owed', 'This account owes nothing.');
  end if;

  insert into public.chases (account_id, due_through, promised_on)
  select v_id, max(due_on), p_date from private.open_invoices where account_id = v_id
  on conflict (account_id) do update set promised_on = p_date, suspended_on = null;
  perform private.lift_suspensions(v_id);
end
$$;

comment on function public.set_promise is 'With no date it withdraws the promise. A warning that was given stands.';
revoke all on function public.set_promise from public, anon, authenticated;
grant execute on function public.set_promise to service_role;

create table public.reminder_ladder (
  id boolean primary key default true check (id),
  is_on boolean not null,
  reminder_days int not null check (reminder_days between 6 and 180),
  warning_days int not null check (warning_days > reminder_days and warning_days <= 365),
  notice_days int not null check (notice_days between 3 and 90),
  least_cents int not null check (least_cents between 1 and 100000),
  climbed_on date
);

alter table public.reminder_ladder enable row level security;

create policy "The office reads the ladder" on public.reminder_ladder
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.reminder_ladder from public, anon, authenticated;
grant select on public.reminder_ladder to authenticated;
grant select, insert, update on public.reminder_ladder to service_role;

comment on table public.reminder_ladder is 'How debts are chased. It has no row, and is off, until the owner first saves it.';
comment on column public.reminder_ladder.reminder_days is 'Like warning_days, counted from the due date.';
comment on column public.reminder_ladder.notice_days is 'From the warning to the suspension.';
comment on column public.reminder_ladder.least_cents is 'A smaller debt is not chased.';
comment on column public.reminder_ladder.climbed_on is 'The last day whose steps have all been taken.';

create trigger record_history after insert or update on public.reminder_ladder
  for each row execute function private.record_history('climbed_on');

create view private.ladder with (security_invoker) as
select is_on, reminder_days, warning_days, notice_days, least_cents from public.reminder_ladder
union all
select false, 10, 30, 10, 1000 where not exists (select from public.reminder_ladder);

revoke all on private.ladder from public, anon, authenticated;
grant select on private.ladder to authenticated, service_role;

create function public.get_ladder() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'isOn', is_on, 'reminderDays', reminder_days, 'warningDays', warning_days, 'noticeDays', notice_days,
    'leastCents', least_cents
  )
  from private.ladder;
$$;

revoke all on function public.get_ladder from public, anon, authenticated;
grant execute on function public.get_ladder to authenticated;

create function public.set_ladder(
  p_is_on boolean, p_reminder_days int, p_warning_days int, p_notice_days int, p_least_cents int
) returns void
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
begin
  if p_warning_days <= p_reminder_days then
    perform private.refuse(400, 'invalid_input', 'The warning must come after the reminder.', 'warningDays');
  end if;

  insert into public.reminder_ladder (is_on, reminder_days, warning_days, notice_days, least_cents)
  values (p_is_on, p_reminder_days, p_warning_days, p_notice_days, p_least_cents)
  on conflict (id) do update
  set
    is_on = p_is_on, reminder_days = p_reminder_days, warning_days = p_warning_days, notice_days = p_notice_days,
    least_cents = p_least_cents, climbed_on = null;

  perform private.end_chase(account_id) from public.chases c
  where reminded_on is not null and (not p_is_on or private.chased_cents(c) < p_least_cents);
end
$$;

revoke all on function public.set_ladder from public, anon, authenticated;
grant execute on function public.set_ladder to service_role;

create function private.served_subscription_ids(p_account_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select id from public.subscriptions
  where account_id = p_account_id and status in ('active', 'paused') and archived_at is null
);

revoke all on function private.served_subscription_ids from public, anon, authenticated;
grant execute on function private.served_subscription_ids to service_role;

create function public.climb_ladder(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[];
begin
  -- The lock keeps out a second run, and an owner who is turning the ladder off.
  perform from public.reminder_ladder where is_on and climbed_on is distinct from private.today() for update skip locked;
  if not found then
    return '0';
  end if;

  v_ids := array(select account_id from private.ladder_steps order by account_id limit p_limit);
  perform private.take_step(id) from unnest(v_ids) as id;
  update public.reminder_ladder set climbed_on = private.today() where cardinality(v_ids) < p_limit;
  return to_jsonb(cardinality(v_ids));
end
$$;

revoke all on function public.climb_ladder from public, anon, authenticated;
grant execute on function public.climb_ladder to service_role;

create table public.suspensions (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null default private.today(),
  ends_on date check (ends_on >= starts_on - 1)
);

create index on public.suspensions (subscription_id);

create unique index suspensions_standing on public.suspensions (subscription_id) where ends_on is null;

alter table public.suspensions enable row level security;

create policy "Suspensions are seen with their subscription" on public.suspensions
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.suspensions from public, anon, authenticated;
grant select on public.suspensions to authenticated;
grant select, insert, update on public.suspensions to service_role;

comment on table public.suspensions is 'Days without pickups because of a debt, both ends included. Billing does not read them.';

create trigger record_history after insert or update on public.suspensions
  for each row execute function private.record_history('subscription_id');

-- After noon the truck has passed, and a stop that came back would only be counted as missed.
create function private.last_suspended_day() returns date
language sql stable set search_path = ''
return private.today() - (private.now() < private.island_instant(private.today()) + interval '12 hours')::int;

revoke all on function private.last_suspended_day from public, anon, authenticated;
grant execute on function private.last_suspended_day to service_role;

create function private.lift_suspensions(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.last_suspended_day()
  where ends_on is null and subscription_id in (select id from public.subscriptions where account_id = p_account_id);
  if found and private.served_subscription_ids(p_account_id) <> '{}' then
    perform private.tell_account('suspension-lifted', gen_random_uuid()::text, p_account_id);
  end if;
end
$$;

revoke all on function private.lift_suspensions from public, anon, authenticated;
grant execute on function private.lift_suspensions to service_role;

create function private.lift_for_new_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.last_suspended_day() where subscription_id = new.id and ends_on is null;
  return null;
end
$$;

comment on function private.lift_for_new_account is 'The account that a property joins has had no warning about it.';
revoke all on function private.lift_for_new_account from public, anon, authenticated;

create trigger lift_for_new_account after update of account_id on public.subscriptions
  for each row when (old.account_id <> new.account_id) execute function private.lift_for_new_account();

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

create function private.start_of_rise(p_rise jsonb) returns date
language plpgsql stable set search_path = ''
as $$
declare
  v_starts_on date := coalesce((p_rise ->> 'startsOn')::date, private.earliest_rise());
begin
  if num_nonnulls(p_rise ->> 'amountCents', p_rise ->> 'basisPoints') <> 1 then
    perform private.refuse(400, 'invalid_input', 'Give either an amount or a percentage.', 'amountCents');
  elsif extract(day from v_starts_on) <> 1
    or v_starts_on not between private.earliest_rise() and private.earliest_rise() + interval '1 year'
  then
    perform private.refuse(400, 'invalid_input', format(
      'A rise needs 30 days'' notice. Choose a 1st in the year from %s.', private.day_name(private.earliest_rise())
    ), 'startsOn');
  end if;
  return v_starts_on;
end
$$;

revoke all on function private.start_of_rise from public, anon, authenticated;
grant execute on function private.start_of_rise to service_role;

create function private.draft_rise(p_rise jsonb) returns table (
  subscription_id uuid, account_id uuid, name text, address text, plan_id uuid, starts_on date, from_cents int,
  to_cents int, is_mailed boolean, left_out_for text
)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_starts_on date := private.start_of_rise(p_rise);
  v_chosen uuid[] := array(select jsonb_array_elements_text(p_rise -> 'subscriptionIds'));
  v_excepted uuid[] := array(select jsonb_array_elements_text(p_rise -> 'exceptIds'));
begin
  return query
    with chosen as materialized (
      select s.id, s.account_id, a.name, s.address, s.end_date, a.cycle_months, a.cycle_starts_on,
        greatest(v_starts_on, private.next_unbilled_first(s)) as unbilled_on
      from public.subscriptions s join public.accounts a on a.id = s.account_id
      where s.status in ('active', 'paused') and s.archived_at is null
        and (not p_rise ? 'subscriptionIds' or s.id = any (v_chosen))
        and (not p_rise ? 'areaId' or s.area_id = (p_rise ->> 'areaId')::uuid)
    ),
    -- A rise begins with a cycle, so that no month is billed at the new price while it can still be undone.
    dated as (
      select c.*, (c.unbilled_on + make_interval(months => coalesce((apart.months % cycle_months + cycle_months) % cycle_months, 0)))::date as day
      from chosen c, lateral (
        select (
          12 * (extract(year from cycle_starts_on) - extract(year from unbilled_on))
          + extract(month from cycle_starts_on) - extract(month from unbilled_on)
        )::int as months
      ) as apart
    )
    select
      d.id, d.account_id, d.name, d.address, i.plan_id, d.day, i.price_cents,
      least(9999999, i.price_cents + case when not p_rise ? 'planId' or i.plan_id = (p_rise ->> 'planId')::uuid
        then coalesce((p_rise ->> 'amountCents')::int, round(i.price_cents * (p_rise ->> 'basisPoints')::numeric / 10000)::int)
        else 0
      end),
      exists (
        select from private.billing_contacts k
        where k.account_id = d.account_id and k.email is not null and not exists (
          select from public.subscriptions s join private.uninvited u on u.id = s.id
          where s.account_id = d.account_id and u.email = k.email
        )
      ),
      case
        when d.end_date < d.day then 'ends'
        when exists (select from public.raised_prices r where r.subscription_id = d.id and r.is_waiting) then 'rising'
        when d.id = any (v_excepted) then 'excepted'
      end
    from dated d
    join public.subscription_items i on i.subscription_id = d.id and i.ends_on is null
    where not p_rise ? 'planId' or exists (
      select from public.subscription_items held
      where held.subscription_id = d.id and held.ends_on is null and held.plan_id = (p_rise ->> 'planId')::uuid
    );
end
$$;

comment on function private.draft_rise is
  'A row for each plan that a chosen property will have by then, raised or not, so that they add up to its monthly price.';
revoke all on function private.draft_rise from public, anon, authenticated;
grant execute on function private.draft_rise to service_role;

create function public.preview_price_rise(p_rise jsonb, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = '' set statement_timeout = '20s'
as $$
  with properties as (
    select subscription_id, name, address, starts_on, is_mailed, left_out_for, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from private.draft_rise(p_rise) group by 1, 2, 3, 4, 5, 6
  )
  select jsonb_build_object(
    'shown', md5(coalesce(string_agg(
      concat_ws(' ', subscription_id, starts_on, from_cents, to_cents), ',' order by subscription_id
    ), '')),
    'startsOn', private.start_of_rise(p_rise),
    'properties', count(*),
    'monthlyCents', coalesce(sum(to_cents - from_cents), 0),
    'unmailed', count(*) filter (where not is_mailed),
    'total', (select count(*) from properties),
    'rows', array(
      select jsonb_build_object(
        'subscriptionId', subscription_id, 'name', name, 'address', address, 'startsOn', starts_on, 'isMailed', is_mailed,
        'fromCents', from_cents, 'toCents', to_cents, 'leftOutFor', left_out_for
      )
      from properties order by name, address, subscription_id limit p_limit offset p_offset
    )
  )
  from properties where left_out_for is null
$$;

revoke all on function public.preview_price_rise from public, anon, authenticated;
grant execute on function public.preview_price_rise to service_role;

create function private.tell_of_rise(p_kind text, p_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
begin
  -- A bill or a preview that was worked out at the other price is now refused.
  update private.billing_schedules set revision = revision + 1
  where account_id in (select account_id from public.subscriptions where id = any (p_subscription_ids));

  perform private.tell_account(p_kind, v_key || s.account_id, s.account_id, jsonb_build_object('prices', jsonb_agg(
    jsonb_build_object('address', s.address, 'startsOn', r.starts_on, 'fromCents', from_cents, 'toCents', to_cents)
    order by s.address
  )))
  from (
    select subscription_id, starts_on, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from public.raised_prices where rise_id = p_id and subscription_id = any (p_subscription_ids) group by 1, 2
  ) as r
  join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null and s.status <> 'cancelled'
  group by s.account_id;
end
$$;

revoke all on function private.tell_of_rise from public, anon, authenticated;
grant execute on function private.tell_of_rise to service_role;

create function public.raise_prices(p_rise jsonb, p_shown text default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_id uuid := gen_random_uuid();
  v_preview jsonb;
begin
  perform from public.accounts where id in (select account_id from private.draft_rise(p_rise)) order by id for no key update;
  v_preview := public.preview_price_rise(p_rise, 0);
  if p_shown <> v_preview ->> 'shown' then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, and nothing was done. Please look at the new ones.');
  elsif v_preview -> 'monthlyCents' = '0' then
    perform private.refuse(409, 'nobody_chosen', 'This would raise nobody''s price.');
  end if;

  insert into public.price_rises (id, starts_on, amount_cents, basis_points)
  values (v_id, private.start_of_rise(p_rise), (p_rise ->> 'amountCents')::int, (p_rise ->> 'basisPoints')::int);
  insert into public.raised_prices (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed)
  select v_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed
  from private.draft_rise(p_rise) where left_out_for is null;

  perform private.tell_of_rise('price-rise', v_id, array(select subscription_id from public.raised_prices where rise_id = v_id));
  return jsonb_build_object('id', v_id);
end
$$;

revoke all on function public.raise_prices from public, anon, authenticated;
grant execute on function public.raise_prices to service_role;

create table public.price_rises (
  id uuid primary key default gen_random_uuid(),
  starts_on date not null check (extract(day from starts_on) = 1),
  amount_cents int check (amount_cents > 0),
  basis_points int check (basis_points > 0),
  announced_on date not null default private.today(),
  undone_on date,
  position bigint not null generated always as identity,
  check (num_nonnulls(amount_cents, basis_points) = 1)
);

alter table public.price_rises enable row level security;

create policy "The office reads price rises" on public.price_rises
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.price_rises from public, anon, authenticated;
grant select on public.price_rises to authenticated;
grant select, insert, update on public.price_rises to service_role;

create trigger record_history after insert or update on public.price_rises
  for each row execute function private.record_history('position', 'announced_on');

create table public.raised_prices (
  rise_id uuid not null references public.price_rises (id),
  subscription_id uuid not null references public.subscriptions (id),
  plan_id uuid not null references public.pricing_plans (id) on delete cascade,
  starts_on date not null,
  from_cents int not null,
  to_cents int not null check (to_cents between from_cents and 9999999),
  is_mailed boolean not null,
  is_waiting boolean not null default true,
  primary key (rise_id, subscription_id, plan_id)
);

create index on public.raised_prices (subscription_id);
create index on public.raised_prices (plan_id);
create index on public.raised_prices (starts_on) where is_waiting;

create unique index one_rise_at_a_time on public.raised_prices (subscription_id, plan_id) where is_waiting;

alter table public.raised_prices enable row level security;

create policy "Raised prices are seen with their subscription" on public.raised_prices
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

revoke all on public.raised_prices from public, anon, authenticated;
grant select on public.raised_prices to authenticated;
grant select, insert, update, delete on public.raised_prices to service_role;

comment on table public.raised_prices is
  'What a rise does to each plan of each property. Until it starts it lies over the agreed price, so a change of plans can neither bring it forward nor lose it.';
comment on column public.raised_prices.from_cents is 'The rise applies only while this is still the agreed price.';

create view private.priced_items with (security_invoker) as
select i.subscription_id, i.plan_id, i.plan_name, part.*
from public.subscription_items i
left join public.raised_prices r
  on r.is_waiting and (r.subscription_id, r.plan_id, r.from_cents) = (i.subscription_id, i.plan_id, i.price_cents)
  and (i.ends_on is null or i.ends_on >= r.starts_on)
cross join lateral (
  select i.price_cents, coalesce(r.to_cents, i.next_price_cents), i.starts_on, coalesce(r.starts_on - 1, i.ends_on)
  where (i.starts_on >= r.starts_on) is not true
  union all
  select r.to_cents, i.next_price_cents, greatest(i.starts_on, r.starts_on), i.ends_on where r.starts_on is not null
) as part (price_cents, next_price_cents, starts_on, ends_on);

revoke all on private.priced_items from public, anon, authenticated;
grant select on private.priced_items to authenticated, service_role;
comment on view private.priced_items is 'The agreed plans as billing reads them: with the rises that wait.';

create function public.start_price_rises(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[] := array(
    select r.subscription_id
    from public.raised_prices r
    join public.subscriptions s on s.id = r.subscription_id join public.accounts a on a.id = s.account_id
    where r.is_waiting and r.starts_on <= (select private.today()) limit p_limit
    for no key update of a skip locked
  );
begin
  if v_ids = '{}' then
    return '0';
  end if;

  with started as (
    update public.raised_prices set is_waiting = false
    where is_waiting and subscription_id = any (v_ids) and starts_on <= private.today() returning *
  ),
  raised as (
    select i.*, r.starts_on as raised_on, r.to_cents, (i.starts_on >= r.starts_on) is true as is_whole
    from started r join public.subscription_items i
      on (i.subscription_id, i.plan_id, i.price_cents) = (r.subscription_id, r.plan_id, r.from_cents)
    where (i.ends_on is null or i.ends_on >= r.starts_on) and r.to_cents > r.from_cents
  ),
  changed as (
    update public.subscription_items i
    set
      price_cents = case when r.is_whole then r.to_cents else i.price_cents end,
      ends_on = case when r.is_whole then i.ends_on else r.raised_on - 1 end,
      next_price_cents = case when r.is_whole then i.next_price_cents else r.to_cents end
    from raised r where r.id = i.id
  )
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on, ends_on, next_price_cents)
  select subscription_id, plan_id, plan_name, to_cents, pickups_per_week, raised_on, ends_on, next_price_cents
  from raised where not is_whole;
  return to_jsonb(cardinality(v_ids));
end
$$;

comment on function public.start_price_rises is 'Makes the raised prices the agreed ones. No bill waits for it.';
revoke all on function public.start_price_rises from public, anon, authenticated;
grant execute on function public.start_price_rises to service_role;

create function private.earliest_rise() returns date
language sql stable set search_path = ''
return (date_trunc('month', (private.today() + 29)::timestamp) + interval '1 month')::date;

comment on function private.earliest_rise is 'The first 1st that is at least 30 days away.';
revoke all on function private.earliest_rise from public, anon, authenticated;
grant execute on function private.earliest_rise to authenticated, service_role;

create function public.list_price_rises() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('earliestStart', private.earliest_rise(), 'rises', array(
    select jsonb_build_object(
      'id', p.id, 'startsOn', p.starts_on, 'amountCents', amount_cents, 'basisPoints', basis_points,
      'announcedOn', announced_on, 'undoneOn', undone_on, 'canUndo', undone_on is null and p.starts_on > private.today(),
      'properties', raised.properties, 'monthlyCents', raised.cents
    )
    from public.price_rises p, lateral (
      select count(distinct subscription_id) as properties, coalesce(sum(to_cents - from_cents), 0) as cents
      from public.raised_prices where rise_id = p.id
    ) as raised
    order by position desc
  ));
$$;

revoke all on function public.list_price_rises from public, anon, authenticated;
grant execute on function public.list_price_rises to authenticated;

create function public.list_raised_prices(p_id uuid, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select to_jsonb(id) from public.price_rises where id = p_id), 'price rise');
  with raised as (
    select subscription_id, starts_on, is_mailed, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from public.raised_prices where rise_id = p_id group by 1, 2, 3
  )
  select jsonb_build_object('total', (select count(*) from raised), 'rows', array(
    select jsonb_build_object(
      'subscriptionId', s.id, 'name', a.name, 'address', s.address, 'startsOn', starts_on, 'isMailed', is_mailed,
      'fromCents', from_cents, 'toCents', to_cents, 'canUndo', starts_on > private.today()
    )
    from raised join public.subscriptions s on s.id = subscription_id join public.accounts a on a.id = s.account_id
    order by is_mailed, a.name, s.address, s.id limit p_limit offset p_offset
  ));
$$;

revoke all on function public.list_raised_prices from public, anon, authenticated;
grant execute on function public.list_raised_prices to authenticated;

create or replace function private.schedule_facts(p_ids uuid[], p_from date, p_to date) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_since date := greatest(
    p_from, (select min(stored_through) from public.route_stops where subscription_id = any (p_ids))
  ) - private.schedule_reach();
  v_closures jsonb := private.closures_since(v_since);
  v_closed_days date[] := array(
    select "from" + days
    from jsonb_to_recordset(v_closures) as ("from" date, "to" date),
      generate_series(0, least("to", private.today()) - "from") as days
  );
begin
  return jsonb_build_object('now', private.now(), 'closures', v_closures, 'services', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', s.id,
      'storedThrough', (select stored_through from public.route_stops where subscription_id = s.id),
      'periods', array(
        select jsonb_build_object(
          'from', starts_on, 'to', ends_on, 'areaId', area_id, 'driverId', driver_id,
          'weekdays', weekdays
        )
        from public.route_periods
        where subscription_id = s.id and (ends_on is null or ends_on >= greatest(starts_on, v_since))
        order by starts_on
      ),
      'holds', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.holds where subscription_id = s.id and ends_on >= v_since
      ),
      'suspensions', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.suspensions where subscription_id = s.id and (ends_on is null or ends_on >= v_since)
      ),
      'bookings', array(
        select jsonb_build_object(
          'kind', kind, 'date', date, 'note', note, 'bookedAt', booked_at, 'workingDays', working_days
        )
        from public.bookings where subscription_id = s.id and due_from >= v_since
        order by booked_at
      ),
      'collectedOn', array(
        select date from public.pickups
        where subscription_id = s.id and date = any (v_closed_days) and outcome = 'collected'
      ),
      'records', array(
        select jsonb_build_object(
          'date', date, 'areaId', area_id, 'driverId', driver_id, 'kinds', kinds,
          'movedFrom', moved_from, 'skippedFor', skipped_for, 'outcome', outcome, 'reason', reason,
          'note', note, 'extraBags', extra_bags, 'photoId', photo_id, 'recordedAt', recorded_at
        )
        from public.pickups
        where subscription_id = s.id
          and date between coalesce(p_from, '-infinity') and coalesce(p_to, 'infinity')
      )
    ) order by place), '[]')
    from unnest(p_ids) with ordinality as s (id, place)
  ));
end
$$;

create function private.note_warning(p_chase_id uuid) returns void
language sql set search_path = ''
as $$
  update public.chases
  set warned_on = private.today(), suspends_on = greatest(suspends_on, private.today() + (select notice_days from private.ladder))
  where id = p_chase_id and suspends_on is not null and warned_on is null
$$;

comment on function private.note_warning is 'The days of notice run from here, however late the warning got out.';
revoke all on function private.note_warning from public, anon, authenticated;
grant execute on function private.note_warning to service_role;

create view private.ladder_steps with (security_invoker) as
select * from (
  select debt.*, case
    when c.promised_on >= private.today() or debt.cents < l.least_cents then null
    when c.reminded_on is null then case when debt.due_since + l.reminder_days <= private.today() then 'remind' end
    when c.suspends_on is null then case
      -- Old debts, met when the ladder is turned on, get the same time between the steps.
      when greatest(debt.due_since, c.reminded_on - l.reminder_days) + l.warning_days <= private.today()
        and private.served_subscription_ids(debt.account_id) <> '{}' then 'warn'
    end
    when c.warned_on is not null and c.suspended_on is null and c.suspends_on <= private.today() then 'suspend'
  end as step
  from (
    select o.account_id, sum(o.open_cents) as cents, min(o.due_on) as due_since, max(o.due_on) as due_through
    from private.open_invoices o join public.accounts a on a.id = o.account_id
    where o.is_past_grace and a.knows_our_bills
      -- A card that we have yet to try is not the customer's fault.
      and not (
        o.by_card and o.card_tried_on is null
        and a.billing_method = 'card' and a.card_refusal is null and not a.are_charges_stopped
      )
    group by o.account_id
  ) as debt
  join private.ladder l on l.is_on
  left join public.chases c on c.account_id = debt.account_id
) as debts
where step is not null;

revoke all on private.ladder_steps from public, anon, authenticated;
grant select on private.ladder_steps to service_role;
comment on view private.ladder_steps is 'The step that is due for each account. Whatever holds the ladder is a condition here.';

create function private.take_step(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_due private.ladder_steps;
  v_chase public.chases;
begin
  perform private.lock_account(p_account_id);
  select * into v_due from private.ladder_steps where account_id = p_account_id;

  if v_due.step = 'remind' then
    insert into public.chases (account_id, due_through, reminded_on)
    values (p_account_id, v_due.due_through, private.today())
    on conflict (account_id) do update set due_through = excluded.due_through, reminded_on = excluded.reminded_on
    returning * into v_chase;
    perform private.mail_chase('debt-reminder', v_chase.id::text, v_chase);
  elsif v_due.step = 'warn' then
    update public.chases
    set
      due_through = v_due.due_through, suspends_on = private.today() + (select notice_days from private.ladder),
      subscription_ids = private.served_subscription_ids(p_account_id)
    where account_id = p_account_id returning * into v_chase;
    perform private.mail_chase('suspension-warning', v_chase.id::text, v_chase);
  elsif v_due.step = 'suspend' then
    update public.chases set suspended_on = private.today() where account_id = p_account_id returning * into v_chase;
    insert into public.suspensions (subscription_id)
    select id from unnest(private.served_subscription_ids(p_account_id)) as id where id = any (v_chase.subscription_ids);
    if found then
      perform private.mail_chase('suspended', gen_random_uuid()::text, v_chase);
    end if;
  end if;
end
$$;

revoke all on function private.take_step from public, anon, authenticated;
grant execute on function private.take_step to service_role;

create function public.undo_price_rise(p_id uuid, p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_rise public.price_rises;
  v_ids uuid[];
  v_invoiced text[];
begin
  select * into v_rise from public.price_rises where id = p_id for update;
  perform private.or_not_found(to_jsonb(v_rise.id), 'price rise');
  v_ids := array(
    select subscription_id from public.raised_prices
    where rise_id = p_id and subscription_id = coalesce(p_subscription_id, subscription_id)
  );
  perform from public.accounts where id in (select account_id from public.subscriptions where id = any (v_ids))
  order by id for no key update;

  if private.today() >= coalesce(
    (select min(starts_on) from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id),
    v_rise.starts_on
  ) then
    perform private.refuse(409, 'has_started', 'This rise has started. Agree a new price under Change Plans instead.');
  end if;

  v_invoiced := array(
    select distinct s.address
    from public.raised_prices r join public.subscriptions s on s.id = r.subscription_id
    join public.billed_periods b on b.subscription_id = s.id and b.ends_on >= r.starts_on
    where r.rise_id = p_id and s.id = any (v_ids)
  );
  perform private.tell_of_rise('price-rise-undone', p_id, v_ids);
  delete from public.raised_prices where rise_id = p_id and subscription_id = any (v_ids);
  update public.price_rises set undone_on = private.today()
  where id = p_id and undone_on is null and not exists (select from public.raised_prices where rise_id = p_id);
  return jsonb_build_object('alreadyInvoiced', v_invoiced);
end
$$;

comment on function public.undo_price_rise is 'For everyone, or for one property.';
revoke all on function public.undo_price_rise from public, anon, authenticated;
grant execute on function public.undo_price_rise to service_role;
