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
  select private.require_admin();
  select jsonb_agg(private.staff_json(s) order by disabled_at is not null, role, name)
  from public.staff s;
$$;

create function public.update_staff(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_admin();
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

create table private.password_links (
  staff_id uuid primary key references public.staff (id),
  token_hash bytea not null unique,
  expires_at timestamptz not null
);

alter table private.password_links enable row level security;

create policy "Only the secret key handles links" on private.password_links
  to service_role using (true);

revoke all on private.password_links from public, anon, authenticated;
grant select, insert, update, delete on private.password_links to service_role;

comment on table private.password_links is
  'The one live invitation or reset link of a staff member. A new one replaces it.';

create function public.find_staff_for_reset(p_username text) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(id), '[]') from public.staff
  where p_username in (username, email) and disabled_at is null
$$;

create function public.add_password_link(p_staff_id uuid, p_token text, p_minutes int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_staff jsonb := private.or_not_found(
    (select private.staff_json(s) from public.staff s where id = p_staff_id and disabled_at is null),
    'staff member'
  );
begin
  insert into private.password_links (staff_id, token_hash, expires_at)
  values (p_staff_id, sha256(convert_to(p_token, 'utf8')), now() + make_interval(mins => p_minutes))
  on conflict (staff_id) do update
    set token_hash = excluded.token_hash, expires_at = excluded.expires_at;
  return v_staff;
end
$$;

create function public.find_password_link(p_token text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(staff_id) from private.password_links
  where token_hash = sha256(convert_to(p_token, 'utf8')) and expires_at > now()
$$;

create function public.note_password_change(p_staff_id uuid) returns void
language sql set search_path = ''
as $$
  update public.staff set has_password = true, password_changed_at = private.now() where id = p_staff_id
$$;

revoke all on function
  public.find_staff_for_reset, public.add_password_link, public.find_password_link,
  public.note_password_change
  from public, anon, authenticated;
grant execute on function
  public.find_staff_for_reset, public.add_password_link, public.find_password_link,
  public.note_password_change
  to service_role;

create function private.keep_an_admin() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Without the lock, two admins could disable each other at the same moment.
  perform pg_advisory_xact_lock(hashtext('keep_an_admin'));
  if not exists (select from public.staff where role = 'admin' and disabled_at is null) then
    perform private.refuse(409, 'last_admin', 'This is the last admin. Add another one first.');
  end if;
  return null;
end
$$;

create function private.withdraw_access() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from private.password_links where staff_id = new.id;
  if new.disabled_at is not null then
    delete from auth.sessions where user_id = new.id;
    update public.service_areas set driver_id = null where driver_id = new.id;
  end if;
  return null;
end
$$;

revoke all on function private.keep_an_admin, private.withdraw_access
  from public, anon, authenticated;
comment on function private.withdraw_access is
  'A mailed link ends with a new password or address. Disabling also ends sessions, and frees the routes.';

create trigger keep_an_admin after update of role, disabled_at or delete on public.staff
  for each row when (old.role = 'admin' and old.disabled_at is null)
  execute function private.keep_an_admin();

create trigger withdraw_access after update on public.staff
  for each row
  when (
    (old.email, old.password_changed_at, old.disabled_at)
    is distinct from (new.email, new.password_changed_at, new.disabled_at)
  )
  execute function private.withdraw_access();
