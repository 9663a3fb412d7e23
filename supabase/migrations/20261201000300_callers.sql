create type public.staff_role as enum ('admin', 'driver');

create table public.staff (
  id uuid primary key references auth.users (id),
  username text not null unique check (username ~ '^[a-z0-9][a-z0-9._-]{1,39}$'),
  name text not null check (char_length(name) between 1 and 100),
  email text not null check (email = lower(email) and email like '_%@_%'),
  role public.staff_role not null default 'admin',
  has_password boolean not null default true,
  password_changed_at timestamptz not null default private.now(),
  disabled_at timestamptz,
  created_at timestamptz not null default private.now()
);

create table public.customers (
  id uuid primary key default gen_random_uuid(),
  email text unique check (email = lower(email) and email like '_%@_%'),
  user_id uuid unique references auth.users (id) on delete set null,
  created_at timestamptz not null default private.now()
);

-- A revoked access token passes its signature check until it expires. Looking the session up is
-- what makes a logout, a password change or disabling someone take effect at once.
create function private.live_user_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select user_id from auth.sessions
    where id = (auth.jwt() ->> 'session_id')::uuid
      and user_id = auth.uid()
      and (not_after is null or not_after > now())
  );
end
$$;

create function private.staff_id(p_role public.staff_role default null) returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select id from public.staff
    where id = (select private.live_user_id())
      and disabled_at is null
      and role = coalesce(p_role, role)
  );
end
$$;

create function private.customer_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (select id from public.customers where user_id = (select private.live_user_id()));
end
$$;

create function private.is_admin() returns boolean
language plpgsql stable set search_path = ''
as $$ begin return private.staff_id('admin') is not null; end $$;

create function private.driver_id() returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.staff_id('driver'); end $$;

create function private.require(p_caller_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  if p_caller_id is not null then
    return p_caller_id;
  elsif private.live_user_id() is null then
    perform private.refuse(401, 'session_ended', 'Your session has ended. Please sign in again.');
  end if;
  perform private.refuse(403, 'forbidden', 'Your account is not allowed to do that.');
  return null;
end
$$;

comment on function private.require is
  'Turns the silence of a policy into a 401 or a 403. The policies still decide what is seen.';

create function private.require_admin() returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.staff_id('admin')); end $$;

create function private.require_customer() returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.customer_id()); end $$;

create function public.authorize(p_access text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require(case p_access
    when 'admin' then private.staff_id('admin')
    when 'driver' then private.driver_id()
    when 'staff' then private.staff_id()
    when 'customer' then private.customer_id()
    when 'signed-in' then private.live_user_id()
  end);
  return to_jsonb(auth.uid());
end
$$;

comment on function public.authorize is
  'Asked before every write, since a write may reach Stripe or Auth before it reaches a policy. Gives the Auth user''s id.';

revoke all on function
  private.live_user_id, private.staff_id, private.customer_id, private.is_admin, private.driver_id,
  private.require, private.require_admin, private.require_customer,
  public.authorize
  from public, anon, authenticated;
grant execute on function
  private.live_user_id, private.staff_id, private.customer_id, private.is_admin, private.driver_id,
  private.require, private.require_admin, private.require_customer,
  public.authorize
  to authenticated;

alter table public.staff enable row level security;

create policy "Admins read all staff, and a driver their own row" on public.staff
  for select to authenticated
  using ((select private.is_admin()) or id = (select private.staff_id()));

create policy "Admins edit staff" on public.staff
  for update to authenticated
  using ((select private.is_admin()));

revoke all on public.staff from public, anon, authenticated;
grant select, update (name, email, role, disabled_at) on public.staff to authenticated;
grant select, insert, update on public.staff to service_role;

comment on table public.staff is 'Admins and drivers. They are disabled, never deleted.';
comment on column public.staff.id is
  'An Auth user of their own, under a random address that takes no mail, so that no magic link can reach a staff account.';
comment on column public.staff.email is 'Where invitations and password resets go.';

alter table public.customers enable row level security;

create policy "Admins read all customers, and a customer their own row" on public.customers
  for select to authenticated
  using ((select private.is_admin()) or id = (select private.customer_id()));

revoke all on public.customers from public, anon, authenticated;
grant select on public.customers to authenticated;
grant select, insert, update on public.customers to service_role;

comment on table public.customers is
  'An e-mail address that can sign in. Names and phones are on each subscription.';
comment on column public.customers.email is 'Empty for someone entered without one.';
comment on column public.customers.user_id is 'Set when the first sign-in mail is asked for.';

create function private.keep_staff_and_customers_apart() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if exists (select from public.staff s join public.customers c on c.user_id = s.id) then
    raise check_violation using message = 'An Auth user cannot be both staff and a customer.';
  end if;
  return null;
end
$$;

revoke all on function private.keep_staff_and_customers_apart from public, anon, authenticated;
comment on function private.keep_staff_and_customers_apart is
  'A magic-link session can set its user''s password, so a shared user would let a mailbox become staff.';

create trigger apart_from_customers after insert or update of id on public.staff
  for each row execute function private.keep_staff_and_customers_apart();

create trigger apart_from_staff after insert or update of user_id on public.customers
  for each row when (new.user_id is not null)
  execute function private.keep_staff_and_customers_apart();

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
