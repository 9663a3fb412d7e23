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
comment on column public.chases.warned_on is 'When a provider took the warning, or the office ticked it off the call list. A bounce empties it.';
comment on column public.chases.promised_on is 'The day by which they promised to pay. No step is taken until it is over.';

create trigger record_history after insert or update or delete on public.chases
  for each row execute function private.record_history('account_id', 'due_through', 'subscription_ids');

create function private.chased_cents(p_chase public.chases) returns bigint
language sql stable set search_path = ''
return (
  select coalesce(sum(open_cents), 0) from private.open_invoices
  where account_id = p_chase.account_id and due_on <= p_chase.due_through
);

create function private.chase_json(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', account_id, 'overdueCents', private.chased_cents(c), 'remindedOn', reminded_on, 'warnedOn', warned_on,
      'suspendsOn', case when suspends_on is not null then greatest(
        suspends_on, promised_on + 1,
        case when suspended_on is null then private.all_clear_on(account_id) + private.notice_days() end
      ) end,
      'suspendedOn', suspended_on, 'promisedOn', case when promised_on >= private.today() then promised_on end
    )
    from public.chases c where account_id = p_account_id
  );
end
$$;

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

create function public.list_own_chases() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg(private.chase_json(account_id) order by account_id), '[]')
  from public.chases where account_id in (select private.own_account_ids());
$$;

revoke all on function private.chased_cents, private.chase_json, public.list_chases, public.list_own_chases
  from public, anon, authenticated;
grant execute on function private.chased_cents to authenticated, service_role;
grant execute on function private.chase_json, public.list_chases, public.list_own_chases to authenticated;

create function private.mail_chase(p_kind text, p_once_key text, p_chase public.chases) returns void
language sql set search_path = ''
as $$
  select private.tell_account(p_kind, p_once_key, p_chase.account_id, jsonb_build_object(
    'overdueCents', private.chased_cents(p_chase), 'suspendsOn', p_chase.suspends_on,
    'addresses', array(
      select address from public.subscriptions
      where id = any (p_chase.subscription_ids) and account_id = p_chase.account_id order by address
    )
  ), p_topic => 'debt ' || p_chase.account_id)
$$;

create function private.end_chase(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(p_account_id);
  delete from public.chases where account_id = p_account_id;
  perform private.drop_topic('debt ' || p_account_id);
  perform private.lift_suspensions(p_account_id);
end
$$;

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

create trigger end_paid_chase after update on public.entry_balances
  for each row when (old.open_cents > 0 and (new.open_cents < old.open_cents or new.account_id <> old.account_id))
  execute function private.end_paid_chase();

create function private.note_warning() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := split_part(new.once_key, ' ', 1);
begin
  if new.status = 'sent' then
    update public.chases
    set warned_on = private.today(), suspends_on = greatest(suspends_on, private.today() + (select notice_days from private.ladder))
    where id = v_id and suspends_on is not null and warned_on is null;
  else
    update public.chases set warned_on = null
    where id = v_id and suspended_on is null and not exists (
      select from public.mail_outbox where topic = new.topic and kind = new.kind and once_key like v_id || '%' and status = 'sent'
    );
  end if;
  return null;
end
$$;

comment on function private.note_warning is 'The days of notice run from when the warning got out, however late that was.';

create trigger note_warning after update of status on public.mail_outbox
  for each row when (new.kind = 'suspension-warning' and (old.status = 'sent') <> (new.status = 'sent'))
  execute function private.note_warning();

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
  select v_id, coalesce(max(due_on), private.today()), p_date from private.open_invoices where account_id = v_id
  on conflict (account_id) do update set promised_on = p_date, suspended_on = null;
  perform private.lift_suspensions(v_id);
end
$$;

comment on function public.set_promise is 'With no date it withdraws the promise. A warning that was given stands.';

revoke all on function
  private.mail_chase, private.end_chase, private.end_paid_chase, private.note_warning, public.set_promise
  from public, anon, authenticated;
grant execute on function private.mail_chase, private.end_chase, public.set_promise to service_role;
