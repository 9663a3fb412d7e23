create table public.site_builds (
  id boolean primary key default true check (id),
  edition text not null,
  asked_at timestamptz not null default private.now()
);

alter table public.site_builds enable row level security;

create policy "Only the secret key asks for builds" on public.site_builds to service_role using (true);

revoke all on public.site_builds from public, anon, authenticated;
grant select, insert, update on public.site_builds to service_role;

comment on table public.site_builds is 'One row: what the site said when its host was last asked to prerender it.';

create function private.site_edition() returns text
language sql stable security definer set search_path = ''
as $$
  select md5(jsonb_build_array(
    public.get_site() - 'now' - 'today',
    (select count(*) from public.site_versions),
    (select jsonb_agg(to_jsonb(p) order by id) from public.pricing_plans p where is_active and not is_office_only),
    (select jsonb_agg(to_jsonb(a) - 'driver_id' - 'updated_at' order by id) from public.service_areas a where is_active),
    (select jsonb_agg(id order by id) from public.reviews where is_approved)
  )::text)
$$;

comment on function private.site_edition is 'Changes with all that the prerendered pages hold, however it was edited.';

create function public.get_unbuilt_edition(p_every_minutes int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(latest) from private.site_edition() as latest
  where not exists (
    select from public.site_builds where edition = latest or asked_at > private.now() - make_interval(mins => p_every_minutes)
  )
$$;

create function public.record_site_build(p_edition text) returns void
language sql set search_path = ''
as $$
  insert into public.site_builds (edition) values (p_edition)
  on conflict (id) do update set edition = p_edition, asked_at = private.now()
$$;

revoke all on function private.site_edition, public.get_unbuilt_edition, public.record_site_build from public, anon, authenticated;
grant execute on function private.site_edition, public.get_unbuilt_edition, public.record_site_build to service_role;
