create table private.driver_links (
  staff_id uuid primary key references public.staff (id),
  code_hash bytea not null unique,
  expires_at timestamptz not null
);

alter table private.driver_links enable row level security;

create policy "Only the secret key handles links" on private.driver_links to service_role using (true);

revoke all on private.driver_links from public, anon, authenticated;
grant select, insert, update, delete on private.driver_links to service_role;

comment on table private.driver_links is 'The one live code that the office has handed a driver. A new one replaces it.';

create function public.add_driver_link(p_staff_id uuid, p_code text, p_hours int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_staff public.staff := (select s from public.staff s where id = p_staff_id and disabled_at is null);
begin
  perform private.or_not_found(to_jsonb(v_staff.id), 'staff member');
  if v_staff.role <> 'driver' then
    perform private.refuse(409, 'not_a_driver', 'Only a driver can sign in with a code.');
  end if;
  insert into private.driver_links (staff_id, code_hash, expires_at)
  values (p_staff_id, private.hash_of(p_code), now() + make_interval(hours => p_hours))
  on conflict (staff_id) do update set code_hash = excluded.code_hash, expires_at = excluded.expires_at;
end
$$;

create function public.spend_driver_link(p_code text) returns jsonb
language sql set search_path = ''
as $$
  delete from private.driver_links l using public.staff s
  where l.code_hash = private.hash_of(p_code) and l.expires_at > now() and s.id = l.staff_id and s.role = 'driver'
  returning to_jsonb(l.staff_id)
$$;

revoke all on function public.add_driver_link, public.spend_driver_link from public, anon, authenticated;
grant execute on function public.add_driver_link, public.spend_driver_link to service_role;
