create type public.site_section as enum ('hero', 'services', 'about', 'contact');

create table public.site_content (
  id uuid primary key default gen_random_uuid(),
  section public.site_section not null unique,
  title text not null default '' check (char_length(title) <= 200),
  description text not null default '' check (char_length(description) <= 1000),
  body text not null default '' check (char_length(body) <= 10000),
  updated_at timestamptz not null default private.now()
);

alter table public.site_content enable row level security;

create policy "Everyone reads the site's text" on public.site_content
  for select to anon, authenticated using (true);

create policy "Admins add sections" on public.site_content
  for insert to authenticated with check ((select private.may('website')));

create policy "Admins edit sections" on public.site_content
  for update to authenticated using ((select private.may('website')));

revoke all on public.site_content from public, anon, authenticated;
grant select on public.site_content to anon, authenticated;
grant insert (section, title, description, body), update (title, description, body)
  on public.site_content to authenticated;

comment on table public.site_content is 'The editable text of the home page. Plain text, never HTML.';

create trigger stamp_updated_at before update on public.site_content
  for each row execute function private.stamp_updated_at();

create trigger record_history after update or delete on public.site_content
  for each row execute function private.record_history();

create function private.content_json(p_content public.site_content) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_content.id,
  'section', p_content.section,
  'content', jsonb_build_object(
    'title', p_content.title, 'description', p_content.description, 'body', p_content.body
  ),
  'updatedAt', p_content.updated_at
);

create function public.list_content() returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.content_json(c) order by section), '[]')
  from public.site_content c
$$;

create function public.get_content(p_section public.site_section) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (select private.content_json(c) from public.site_content c where section = p_section),
    'section'
  )
$$;

revoke all on function private.content_json, public.list_content, public.get_content
  from public, anon, authenticated;
grant execute on function private.content_json, public.list_content, public.get_content
  to anon, authenticated;

create function public.save_content(
  p_section public.site_section, p_title text, p_description text, p_body text
) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  insert into public.site_content as c (section, title, description, body)
  values (p_section, p_title, p_description, p_body)
  on conflict (section) do update set title = p_title, description = p_description, body = p_body
  returning private.content_json(c);
$$;

revoke all on function public.save_content from public, anon, authenticated;
grant execute on function public.save_content to authenticated;
