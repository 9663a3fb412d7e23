create type public.staff_role as enum ('admin', 'driver', 'clerk', 'bookkeeper');

create table public.staff (
  id uuid primary key references auth.users (id),
  username text not null unique check (username ~ '^[a-z0-9][a-z0-9._-]{1,39}$'),
  name text not null check (char_length(name) between 1 and 100),
  email text check (email = lower(email) and email like '_%@_%'),
  role public.staff_role not null default 'admin',
  has_password boolean not null default true,
  password_changed_at timestamptz not null default private.now(),
  disabled_at timestamptz,
  created_at timestamptz not null default private.now()
);

alter table public.staff enable row level security;

create policy "The office reads all staff, and a driver their own row" on public.staff
  for select to authenticated
  using ((select private.may('read-service')) or id = (select private.staff_id()));

create policy "Admins edit staff" on public.staff
  for update to authenticated
  using ((select private.may('staff')));

revoke all on public.staff from public, anon, authenticated;
grant select, update (name, email, role, disabled_at) on public.staff to authenticated;
grant select, insert, update on public.staff to service_role;

comment on table public.staff is 'The office and the drivers. They are disabled, never deleted.';
comment on column public.staff.id is
  'An Auth user of their own, under a random address that takes no mail, so that no magic link can reach a staff account.';
comment on column public.staff.email is 'Where invitations and password resets go. A driver may have none.';

create trigger require_email before insert or update of email, role on public.staff
  for each row when (new.email is null and new.role <> 'driver') execute function private.require_staff_email();

create function private.require_staff_email() returns trigger
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse(400, 'invalid_input', 'Only a driver can do without an email address.', 'email');
  return null;
end
$$;

revoke all on function private.require_staff_email from public, anon, authenticated;

create trigger apart_from_customers after insert or update of id on public.staff
  for each row execute function private.keep_staff_and_customers_apart();

create trigger record_history after insert or update or delete on public.staff
  for each row execute function private.record_history();

create trigger keep_an_admin after update of role, disabled_at or delete on public.staff
  for each row when (old.role = 'admin' and old.disabled_at is null and old.has_password)
  execute function private.keep_an_admin();

create trigger withdraw_access after update on public.staff
  for each row
  when (
    (old.email, old.password_changed_at, old.disabled_at)
    is distinct from (new.email, new.password_changed_at, new.disabled_at)
  )
  execute function private.withdraw_access();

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

create function private.staff_json(p_staff public.staff) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_staff.id,
  'username', p_staff.username,
  'name', p_staff.name,
  'email', coalesce(p_staff.email, ''),
  'role', p_staff.role,
  'permissions', array(select permission from private.role_permissions where role = p_staff.role::text),
  'passwordChangedAt', p_staff.password_changed_at,
  'hasPassword', p_staff.has_password,
  'hasInvitationFailed', case when not p_staff.has_password then (
    select status = 'failed' from public.mail_outbox
    where kind in ('staff-invitation', 'password-reset') and recipient = p_staff.email order by position desc limit 1
  ) end,
  'isDisabled', p_staff.disabled_at is not null
);

revoke all on function private.staff_json from public, anon, authenticated;
grant execute on function private.staff_json to authenticated, service_role;

create function public.add_staff(p_id uuid, p_fields jsonb, p_has_password boolean default true) returns jsonb
language sql set search_path = ''
as $$
  insert into public.staff as s (id, username, name, email, role, has_password)
  select p_id, username, name, email, role, p_has_password
  from jsonb_populate_record(null::public.staff, p_fields)
  returning private.staff_json(s)
$$;

revoke all on function public.add_staff from public, anon, authenticated;
grant execute on function public.add_staff to service_role;

create function public.list_staff() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('staff');
  select jsonb_agg(private.staff_json(s) order by disabled_at is not null, role, name)
  from public.staff s;
$$;

create function public.update_staff(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('staff');
  with updated as (
    update public.staff as s
    set
      (name, email, role) = (select name, email, role from jsonb_populate_record(s, p_changes)),
      disabled_at = case p_changes -> 'isDisabled'
        when 'true' then coalesce(disabled_at, private.now())
        when 'false' then null
        else disabled_at
      end
    where id = p_id
    returning private.staff_json(s)
  )
  select private.or_not_found((table updated), 'staff member');
$$;

revoke all on function public.list_staff, public.update_staff from public, anon, authenticated;
grant execute on function public.list_staff, public.update_staff to authenticated;

create function private.keep_an_admin() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Without the lock, two admins could disable each other at the same moment.
  perform pg_advisory_xact_lock(hashtext('keep_an_admin'));
  if not exists (select from public.staff where role = 'admin' and disabled_at is null and has_password) then
    perform private.refuse(409, 'last_admin', case
      when exists (select from public.staff where role = 'admin' and disabled_at is null)
        then 'This is the last admin who can log in. Wait until another has accepted their invitation.'
      else 'This is the last admin. Add another one first.'
    end);
  end if;
  return null;
end
$$;

create function private.withdraw_access() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from private.password_links where staff_id = new.id;
  delete from private.driver_links where staff_id = new.id;
  if new.disabled_at is not null then
    delete from auth.sessions where user_id = new.id;
  end if;
  return null;
end
$$;

revoke all on function private.keep_an_admin, private.withdraw_access
  from public, anon, authenticated;
comment on function private.withdraw_access is
  'A new password or e-mail address voids the staff member''s mailed link. Disabling them also ends their sessions.';
