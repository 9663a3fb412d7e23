create table public.contacts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  customer_id uuid not null references public.customers (id),
  first_name text not null check (char_length(first_name) between 1 and 100),
  last_name text not null check (char_length(last_name) <= 100),
  phone text check (char_length(phone) <= 40),
  position bigint generated always as identity,
  unique nulls not distinct (account_id, customer_id, subscription_id)
);

create index on public.contacts (customer_id);
create index on public.contacts (subscription_id) where subscription_id is not null;

alter table public.contacts enable row level security;

create policy "Contacts are seen with their account" on public.contacts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.contacts from public, anon, authenticated;
grant select on public.contacts to authenticated;
grant select, insert, update, delete on public.contacts to service_role;

comment on table public.contacts is
  'The people of an account. The person named on a subscription is a site contact of it without a row here.';
comment on column public.contacts.subscription_id is
  'Empty for a billing contact, who sees the whole account. A site contact sees this property, and no money.';
comment on column public.contacts.customer_id is 'Holds the e-mail address, by which they sign in.';

create trigger record_history after update or delete on public.contacts
  for each row execute function private.record_history('position');

-- The first contact comes with the subscription, whose own entry names them.
create trigger record_addition after insert on public.contacts
  for each row when (pg_trigger_depth() = 0 and current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('position');

create trigger renew_pay_token after update of customer_id or delete on public.contacts
  for each row when (old.subscription_id is null) execute function private.renew_pay_token();

create function private.renew_pay_token() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.present_account_id(old.account_id);
begin
  update public.accounts set pay_token = default
  where id = any (private.with_merged(v_account_id))
    and exists (select from public.customers where id = old.customer_id and email is not null)
    and not exists (
      select from private.billing_contacts
      where account_id = any (private.with_merged(v_account_id)) and customer_id = old.customer_id
    );
  return null;
end
$$;

revoke all on function private.renew_pay_token from public, anon, authenticated;
comment on function private.renew_pay_token is
  'A mailed link to pay shows the balance, so it ends when one of those who were mailed it is no longer a billing contact.';

create view private.billing_contacts with (security_invoker) as
select k.*, c.email
from public.contacts k join public.customers c on c.id = k.customer_id
where k.subscription_id is null;

revoke all on private.billing_contacts from public, anon, authenticated;
grant select on private.billing_contacts to authenticated, service_role;

create function private.own_account_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select unnest(private.with_merged(account_id)) from public.contacts k
    where customer_id = (select private.customer_id()) and subscription_id is null
      -- A stranger's signup under this address opens an account too.
      and (select bool_or(is_confirmed) from public.subscriptions where account_id = k.account_id) is not false;
end
$$;

comment on function private.own_account_ids is
  'For the policies of tables that hold money: the accounts of which the caller is a billing contact.';

create function private.own_billed_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id in (select private.own_subscription_ids()) and account_id in (select private.own_account_ids());
end
$$;

comment on function private.own_billed_subscription_ids is
  'For the policies of a subscription''s tables that hold a price. A site contact reads those only through functions that leave it out.';

create function private.own_account_id(p_account_id uuid, p_subscription_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_own uuid[] := array(select private.own_account_ids());
  v_id uuid;
begin
  perform private.require_customer();
  if p_account_id is not null then
    v_id := private.present_account_id(p_account_id);
    perform private.or_not_found(to_jsonb(v_id), 'account');
  elsif p_subscription_id is not null then
    v_id := (select account_id from public.subscriptions where id = (select private.own_subscription_id(p_subscription_id)));
  else
    v_id := coalesce(
      (
        select s.account_id
        from unnest(private.portal_subscription_ids()) with ordinality as own (id, place)
        join public.subscriptions s using (id)
        where s.account_id = any (v_own) order by place limit 1
      ),
      (select id from public.accounts where id = any (v_own) and merged_into is null order by private.is_in_use(id) desc, number limit 1)
    );
  end if;

  if (v_id = any (v_own)) is not true then
    perform private.refuse(403, 'site_contact', 'Billing is shown only to the account''s billing contacts.');
  end if;
  return v_id;
end
$$;

comment on function private.own_account_id is
  'Opens a customer''s call about money: the account named, or that of the subscription named, or their default one.';

revoke all on function private.own_account_ids, private.own_billed_subscription_ids, private.own_account_id
  from public, anon, authenticated;
grant execute on function private.own_account_ids, private.own_billed_subscription_ids, private.own_account_id to authenticated;
