create table public.billing_alerts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  once_key text not null,
  message text not null,
  created_at timestamptz not null default private.now(),
  dismissed_at timestamptz,
  unique (account_id, once_key)
);

create index on public.billing_alerts (subscription_id);

alter table public.billing_alerts enable row level security;

create policy "The office reads the alerts" on public.billing_alerts
  for select to authenticated using ((select private.may('read-books')));

create policy "The office dismisses alerts" on public.billing_alerts
  for update to authenticated using ((select private.may('payments')));

revoke all on public.billing_alerts from public, anon, authenticated;
grant select, update (dismissed_at) on public.billing_alerts to authenticated;
grant select, insert, update, delete on public.billing_alerts to service_role;

comment on table public.billing_alerts is 'What in billing needs a person, for the dashboard.';
comment on column public.billing_alerts.once_key is
  'Names the cause. One that begins with "failing" is work that did not finish, and goes when it does.';

create function private.some_subscription_id(p_account_id uuid) returns uuid
language sql stable set search_path = ''
return coalesce(
  (select id from public.subscriptions where account_id = p_account_id order by archived_at desc, created_at limit 1),
  (select subscription_id from public.invoices where account_id = any (private.with_merged(p_account_id)) limit 1),
  (select subscription_id from public.moves where account_id = p_account_id limit 1)
);

create function private.alert_office(p_account_id uuid, p_once_key text, p_message text) returns void
language sql set search_path = ''
as $$
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  values (p_account_id, private.some_subscription_id(p_account_id), p_once_key, p_message)
  on conflict (account_id, once_key) do update set message = excluded.message
$$;

create function private.note_failure(p_account_id uuid, p_work text, p_message text) returns timestamptz
language sql set search_path = ''
as $$
  select private.alert_office(p_account_id, 'failing ' || p_work, p_message);
  select private.now() + coalesce(least(private.now() - min(created_at), interval '1 hour'), interval '1 hour')
  from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work;
$$;

comment on function private.note_failure is
  'Gives the time of the next try, which waits as long as the failure has lasted, and an hour at most.';

create function private.note_success(p_account_id uuid, p_work text) returns void
language plpgsql set search_path = ''
as $$ begin delete from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work; end $$;

revoke all on function private.some_subscription_id, private.alert_office, private.note_failure, private.note_success
  from public, anon, authenticated;
grant execute on function private.some_subscription_id, private.alert_office, private.note_failure, private.note_success
  to service_role;

create function public.dismiss_alert(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('payments');
  with dismissed as (
    update public.billing_alerts set dismissed_at = private.now() where id = p_id returning to_jsonb(id)
  )
  select private.or_not_found((table dismissed), 'alert');
$$;

create function public.get_billing_alerts() returns jsonb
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
      join private.charge_balances b on b.account_id = a.id and not b.is_held
      cross join lateral (select greatest(private.balance(a.id), 0) as cents) as owed
      where b.waiting_cents <> 0
    )
  );
$$;

revoke all on function public.dismiss_alert, public.get_billing_alerts from public, anon, authenticated;
grant execute on function public.dismiss_alert, public.get_billing_alerts to authenticated;
