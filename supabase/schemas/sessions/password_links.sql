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
  where p_username in (username, email) and email is not null and disabled_at is null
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
  if v_staff ->> 'email' = '' then
    perform private.refuse(409, 'no_email', 'This driver has no email address. Give them a sign-in code.');
  end if;
  insert into private.password_links (staff_id, token_hash, expires_at)
  values (p_staff_id, private.hash_of(p_token), now() + make_interval(mins => p_minutes))
  on conflict (staff_id) do update
    set token_hash = excluded.token_hash, expires_at = excluded.expires_at;
  return v_staff;
end
$$;

create function public.find_password_link(p_token text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(staff_id) from private.password_links
  where token_hash = private.hash_of(p_token) and expires_at > now()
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
