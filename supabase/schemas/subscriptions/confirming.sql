create function private.confirm_subscription() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.source <> 'signup' or new.status in ('active', 'paused') then
    new.is_confirmed := true;
  elsif tg_op = 'INSERT' then
    new.is_confirmed := exists (
      select from public.customers where id = new.customer_id and user_id = (private.actor()).id
    );
  end if;
  return new;
end
$$;

revoke all on function private.confirm_subscription from public, anon, authenticated;
comment on function private.confirm_subscription is
  'Confirms what the office entered or accepted, what was paid for, and what a signed-in customer added.';

create function private.is_established(p_customer_id uuid) returns boolean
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

comment on function private.is_established is
  'Whether the address is a customer''s, be it a former or a coming owner''s, and not only typed into a signup that is still waiting or unpaid.';

create function private.waiting_signup(p_customer_id uuid) returns uuid
language sql stable set search_path = ''
as $$
  select id from public.subscriptions
  where customer_id = p_customer_id and not private.is_established(p_customer_id)
    and status = 'pending' and not is_checkout_expired and archived_at is null
    and created_at > private.now() - interval '7 days'
  order by created_at, id
  limit 1
$$;

comment on function private.waiting_signup is
  'The one signup that signing in confirms: the first, for someone who has nothing else. A signup lapses when its checkout expires, or after a week.';

create function public.confirm_signup(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set is_confirmed = true
  where id = p_id and not private.is_established(customer_id)
$$;

revoke all on function private.is_established, private.waiting_signup, public.confirm_signup
  from public, anon, authenticated;
grant execute on function private.is_established, private.waiting_signup, public.confirm_signup
  to service_role;
