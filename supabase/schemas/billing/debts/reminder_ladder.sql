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

create function private.notice_days() returns int
language sql stable security definer set search_path = ''
return (select notice_days from private.ladder);

revoke all on function private.notice_days from public, anon, authenticated;
grant execute on function private.notice_days to authenticated;
comment on function private.notice_days is 'For the day of suspension that a customer is shown, who cannot read the ladder.';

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

create view private.ladder_steps with (security_invoker) as
select * from (
  select debt.*, case
    when c.promised_on >= private.today() or debt.cents < l.least_cents then null
    when c.reminded_on is null then case when greatest(debt.due_since, clear_on) + l.reminder_days <= private.today() then 'remind' end
    when c.suspends_on is null then case
      -- Old debts, met when the ladder is turned on, get the same time between the steps.
      when greatest(debt.due_since, greatest(c.reminded_on, clear_on) - l.reminder_days) + l.warning_days <= private.today()
        and private.served_subscription_ids(debt.account_id) <> '{}' then 'warn'
    end
    when c.warned_on is not null and c.suspended_on is null
      and greatest(c.suspends_on, clear_on + l.notice_days) <= private.today() then 'suspend'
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
  -- After a storm, the wait for the next step starts afresh.
  cross join private.all_clear_on(debt.account_id) as clear_on
) as debts
where step is not null;

revoke all on private.ladder_steps from public, anon, authenticated;
grant select on private.ladder_steps to service_role;

comment on view private.ladder_steps is 'The step that is due for each account. Whatever holds the ladder is a condition here.';

create function private.served_subscription_ids(p_account_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select id from public.subscriptions
  where account_id = p_account_id and status in ('active', 'paused') and archived_at is null
);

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

revoke all on function
  public.get_ladder, public.set_ladder, private.served_subscription_ids, private.take_step, public.climb_ladder
  from public, anon, authenticated;
grant execute on function public.get_ladder to authenticated;
grant execute on function public.set_ladder, private.served_subscription_ids, private.take_step, public.climb_ladder
  to service_role;
