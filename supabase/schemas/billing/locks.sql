create table private.billing_schedules (
  account_id uuid primary key references public.accounts (id),
  revision bigint not null default 0,
  bill_at timestamptz default '-infinity',
  charge_at timestamptz
);

create index on private.billing_schedules (bill_at) where bill_at is not null;
create index on private.billing_schedules (charge_at) where charge_at is not null;

alter table private.billing_schedules enable row level security;

create policy "Only the secret key bills" on private.billing_schedules to service_role using (true);

revoke all on private.billing_schedules from public, anon, authenticated;
grant select, update on private.billing_schedules to service_role;

comment on table private.billing_schedules is
  'When each account next needs the jobs, so that a quiet minute costs them one query each.';
comment on column private.billing_schedules.revision is
  'Rises with every change to the account. What was worked out from an older revision is refused.';
comment on column private.billing_schedules.bill_at is
  'When time next changes something: a bill, a late fee, an end of service. Any change makes it due at once.';
comment on column private.billing_schedules.charge_at is 'When the card is next charged.';

create function private.add_billing_schedules() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.billing_schedules (account_id) select id from added;
  return null;
end
$$;

create function private.lock_account(p_id uuid) returns public.accounts
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts;
begin
  select * into v_account from public.accounts where id = p_id for no key update;
  perform private.or_not_found(to_jsonb(v_account.id), 'account');
  if v_account.merged_into is not null then
    return private.lock_account(v_account.merged_into);
  end if;
  return v_account;
end
$$;

comment on function private.lock_account is
  'Opens every write to an account''s money. The lock ends with the transaction, so a writer that dies holds up nobody.';

create function private.lock_accounts(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_ids <> '{}' then
    perform from public.accounts
    where id in (select coalesce(merged_into, id) from public.accounts where id = any (p_ids))
    order by id for no key update;
  end if;
end
$$;

comment on function private.lock_accounts is
  'Comes before any other lock in a write to several accounts. All take them in one order, so that no two wait for each other.';

create function private.lock_subscription(p_id uuid) returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid;
  v_subscription public.subscriptions;
begin
  -- While we waited for the lock, the subscription may have gone to another account.
  loop
    select * into v_subscription from public.subscriptions where id = p_id and archived_at is null;
    perform private.or_not_found(to_jsonb(v_subscription.id), 'subscription');
    exit when v_subscription.account_id = v_account_id;
    v_account_id := (private.lock_account(v_subscription.account_id)).id;
  end loop;
  return v_subscription;
end
$$;

comment on function private.lock_subscription is 'Takes the lock of the subscription''s account.';

create function private.note_change(p_account_id uuid) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  -- An import has noted all its accounts before it begins.
  if current_setting('app.importing', true) = 'on' then
    return p_account_id;
  end if;
  v_id := (private.lock_account(p_account_id)).id;
  update private.billing_schedules set revision = revision + 1, bill_at = '-infinity' where account_id = v_id;
  return v_id;
end
$$;

create function private.note_change_of_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := to_jsonb(coalesce(new, old)) ->> tg_argv[0];
begin
  perform private.note_change(case tg_argv[0]
    when 'subscription_id' then (select account_id from public.subscriptions where id = v_id) else v_id
  end);
  return null;
end
$$;

comment on function private.note_change_of_row is
  'On every table that billing reads, so that even an edit in Studio takes the lock. Its argument names the column that leads to the account.';

revoke all on function
  private.add_billing_schedules, private.lock_account, private.lock_accounts, private.lock_subscription, private.note_change,
  private.note_change_of_row
  from public, anon, authenticated;
grant execute on function private.lock_account, private.lock_accounts, private.lock_subscription, private.note_change to service_role;

create function public.find_account_id(p_what text, p_id uuid) returns jsonb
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

revoke all on function public.find_account_id from public, anon, authenticated;
grant execute on function public.find_account_id to service_role;

comment on function public.find_account_id is 'The account to which a subscription, a charge, a driver''s cash or an entry of that kind belongs.';
