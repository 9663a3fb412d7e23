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

create function private.lift_suspensions(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.first_day_to_reopen() - 1
  where ends_on is null and subscription_id in (select id from public.subscriptions where account_id = p_account_id);
  if found and private.served_subscription_ids(p_account_id) <> '{}' then
    perform private.tell_account('suspension-lifted', gen_random_uuid()::text, p_account_id, p_topic => 'debt ' || p_account_id);
  end if;
end
$$;

create function private.lift_for_new_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.first_day_to_reopen() - 1 where subscription_id = new.id and ends_on is null;
  return null;
end
$$;

comment on function private.lift_for_new_account is 'The account that a property joins has had no warning about it.';

create trigger lift_for_new_account after update of account_id on public.subscriptions
  for each row when (old.account_id <> new.account_id) execute function private.lift_for_new_account();

revoke all on function private.lift_suspensions, private.lift_for_new_account
  from public, anon, authenticated;
grant execute on function private.lift_suspensions to service_role;
