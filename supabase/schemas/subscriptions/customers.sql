create table public.customers (
  id uuid primary key default gen_random_uuid(),
  email text unique check (email = lower(email) and email like '_%@_%'),
  user_id uuid unique references auth.users (id) on delete set null,
  created_at timestamptz not null default private.now()
);

alter table public.customers enable row level security;

create policy "The office reads all customers, and a customer their own row" on public.customers
  for select to authenticated
  using ((select private.may('read-books')) or id = (select private.customer_id()));

revoke all on public.customers from public, anon, authenticated;
grant select on public.customers to authenticated;
grant select, insert, update on public.customers to service_role;

comment on table public.customers is
  'An e-mail address that can sign in. Names and phones are on each subscription.';
comment on column public.customers.email is 'Empty for someone entered without one.';
comment on column public.customers.user_id is 'Set at the first sign-in.';

create trigger apart_from_staff after insert or update of user_id on public.customers
  for each row when (new.user_id is not null)
  execute function private.keep_staff_and_customers_apart();

create trigger record_history after update or delete on public.customers
  for each row execute function private.record_history('user_id');

create trigger add_reminder_settings after insert on public.customers
  referencing new table as added
  for each statement execute function private.add_reminder_settings();

create trigger renew_reminder_tokens after update of email on public.customers
  for each row when (old.email <> new.email) execute function private.renew_reminder_tokens();

create function private.customer_for(p_email text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  insert into public.customers (email) values (p_email)
  on conflict (email) do nothing
  returning id into v_id;
  return coalesce(v_id, (select id from public.customers where email = p_email));
end
$$;

revoke all on function private.customer_for from public, anon, authenticated;
grant execute on function private.customer_for to service_role;
comment on function private.customer_for is
  'The customer with that address, made if there is none and never changed. No address gives a new customer.';
