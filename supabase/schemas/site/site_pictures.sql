create table public.site_pictures (
  id uuid primary key,
  type text not null check (type in ('image/jpeg', 'image/png', 'image/webp')),
  bytes bytea not null,
  uploaded_at timestamptz not null default private.now()
);

alter table public.site_pictures enable row level security;

create policy "Only the secret key keeps pictures" on public.site_pictures to service_role using (true);

revoke all on public.site_pictures from public, anon, authenticated;
grant select, insert, update, delete on public.site_pictures to service_role;

comment on table public.site_pictures is
  'The logo and photos of the site. They are few and small, and kept here so that no version or backup can lose one.';
comment on column public.site_pictures.id is 'A hash of the bytes, so that a browser may keep a picture for ever.';

create function private.pictures_in(p_content jsonb) returns setof uuid
language sql immutable set search_path = ''
as $$
  select found[1]::uuid
  from regexp_matches(p_content::text, '"(?:id|favicon|icon|largeIcon|small|large|share)": "([0-9a-f-]{36})"', 'g') as found
$$;

create function private.require_pictures(p_content jsonb) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if exists (select private.pictures_in(p_content) except select id from public.site_pictures) then
    perform private.refuse(400, 'unknown_picture', 'A picture is no longer there. Please choose it again.', 'content');
  end if;
  if (select type <> 'image/png' from public.site_pictures where id = (p_content #>> '{logo,id}')::uuid) then
    perform private.refuse(400, 'invalid_input', 'The logo must be a PNG, which mail and PDF can both show.', 'content.logo');
  end if;
end
$$;

create function public.store_site_picture(p_type text, p_base64 text) returns uuid
language sql set search_path = ''
as $$
  delete from public.site_pictures
  where uploaded_at < private.now() - interval '7 days'
    and id not in (select private.pictures_in(content) from public.site_versions);
  insert into public.site_pictures (id, type, bytes) values (md5(p_base64)::uuid, p_type, decode(p_base64, 'base64'))
  on conflict (id) do update set uploaded_at = private.now()
  returning id;
$$;

comment on function public.store_site_picture is 'Also forgets those that were chosen a week ago and never published.';

create function public.get_site_picture(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (select jsonb_build_object('type', type, 'base64', encode(bytes, 'base64')) from public.site_pictures where id = p_id),
    'picture'
  )
$$;

revoke all on function private.pictures_in, private.require_pictures, public.store_site_picture, public.get_site_picture
  from public, anon, authenticated;
grant execute on function private.pictures_in, private.require_pictures, public.store_site_picture, public.get_site_picture
  to service_role;
