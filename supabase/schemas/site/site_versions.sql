create table public.site_versions (
  part text not null check (part in (
    'hero', 'services', 'about', 'contact', 'brand', 'pictures', 'cards', 'questions', 'wording', 'terms', 'privacy'
  )),
  number int not null check (number > 0),
  content jsonb not null,
  published_at timestamptz not null default private.now(),
  published_by text,
  primary key (part, number)
);

alter table public.site_versions enable row level security;

create policy "Admins read the site's versions" on public.site_versions
  for select to authenticated using ((select private.may('website')));

revoke all on public.site_versions from public, anon, authenticated, service_role;
grant select on public.site_versions to authenticated, service_role;

comment on table public.site_versions is
  'Every version of every part of the site. Visitors read the highest number. None is ever changed, since consents point to them.';
comment on column public.site_versions.number is 'Version 1 of a part is private.sample_parts, and of a section what it held before its first edit.';

create trigger never_rewrite before update or delete on public.site_versions
  for each statement execute function private.refuse_rewriting();

-- An edit of a section is in the history already.
create trigger record_history after insert on public.site_versions
  for each row when (new.part not in ('hero', 'services', 'about', 'contact'))
  execute function private.record_history('content', 'published_at', 'published_by');

create function private.site_part(p_part text, p_number int default null) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return coalesce(
    (
      select jsonb_build_object('number', number, 'publishedAt', published_at, 'content', content)
      from public.site_versions where part = p_part and number = coalesce(p_number, number)
      order by number desc limit 1
    ),
    (
      select jsonb_build_object('number', 1, 'publishedAt', null, 'content', content)
      from private.sample_parts where part = p_part
    )
  );
end
$$;

comment on function private.site_part is 'One version of a part: without a number, the one that visitors read.';

create function public.get_home_page() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_object_agg(part, private.site_part(part) -> 'content')
  from unnest(array['pictures', 'cards', 'questions', 'wording']) as part
$$;

create function public.get_legal_page(p_part text) returns jsonb
language sql stable set search_path = ''
as $$ select private.site_part(p_part) $$;

revoke all on function private.site_part, public.get_home_page, public.get_legal_page from public, anon, authenticated;
grant execute on function private.site_part to anon, authenticated, service_role;
grant execute on function public.get_home_page, public.get_legal_page to anon, authenticated;

create function public.list_site_versions() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  with versions as (
    select *, row_number() over (partition by part order by number desc) as place
    from (
      select part, number, content, published_at, published_by from public.site_versions
      union all
      select part, 1, content, null, null from private.sample_parts
    ) as every_version
  )
  select jsonb_object_agg(part, list) from (
    select part, jsonb_agg(
      jsonb_build_object('number', number, 'content', content, 'publishedAt', published_at, 'publishedBy', published_by)
      order by place
    ) as list
    from versions where place <= 20 or number = 1 group by part
  ) as parts;
$$;

revoke all on function public.list_site_versions from public, anon, authenticated;
grant execute on function public.list_site_versions to authenticated;

create function private.add_site_version(p_part text, p_content jsonb, p_based_on int default null) returns int
language plpgsql security definer set search_path = ''
as $$
declare
  v_current jsonb;
  v_number int;
begin
  perform pg_advisory_xact_lock(hashtextextended('site_versions', 0));
  v_current := private.site_part(p_part);
  v_number := v_current ->> 'number';
  if v_current -> 'content' = p_content then
    return v_number;
  end if;
  if p_based_on <> v_number then
    perform private.refuse(409, 'edited_meanwhile', format(
      'Version %s was published while you were editing. Your changes are still here: publish again to replace it.', v_number
    ));
  end if;
  insert into public.site_versions (part, number, content, published_by)
  values (p_part, v_number + 1, p_content, (private.actor()).name);
  return v_number + 1;
end
$$;

create function public.publish_site_part(p_part text, p_content jsonb, p_based_on int) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_pictures(p_content);
  return jsonb_build_object('number', private.add_site_version(p_part, p_content, p_based_on));
end
$$;

comment on function public.publish_site_part is
  'For the secret key alone: every page and mail reads what it stores, so the contract must have checked it.';

revoke all on function private.add_site_version, public.publish_site_part from public, anon, authenticated;
grant execute on function private.add_site_version, public.publish_site_part to service_role;

create function private.keep_section_version() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.site_versions (part, number, content, published_at)
  values (old.section, 1, private.content_json(old) -> 'content', old.updated_at)
  on conflict do nothing;
  perform private.add_site_version(new.section::text, private.content_json(new) -> 'content');
  return null;
end
$$;

revoke all on function private.keep_section_version from public, anon, authenticated;

create trigger keep_version after update on public.site_content
  for each row execute function private.keep_section_version();
