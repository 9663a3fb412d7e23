insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('pickup-photos', 'pickup-photos', false, 1000000, array['image/jpeg'])
on conflict do nothing;

create function private.photo_stop(p_name text, out subscription_id uuid, out date date, out photo_id uuid)
language plpgsql stable set search_path = ''
as $$
declare
  v_parts text[] := regexp_match(p_name, '^([\w-]+)/([\d-]{10})/([\w-]+)\.jpg$');
begin
  select v_parts[1]::uuid, v_parts[2]::date, v_parts[3]::uuid into subscription_id, date, photo_id;
exception
  when data_exception then return;
end
$$;

revoke all on function private.photo_stop from public, anon, authenticated;
grant execute on function private.photo_stop to authenticated;
comment on function private.photo_stop is
  'Reads an object''s name, subscription_id/date/photo_id.jpg. Any other name gives nulls.';

create policy "Whoever may mark a stop adds its photo" on storage.objects
  for insert to authenticated
  with check (
    bucket_id = 'pickup-photos'
    and (select private.may_record(subscription_id, date) from private.photo_stop(name))
  );

create policy "A photo is seen with its pickup, and by whoever took it" on storage.objects
  for select to authenticated
  using (
    bucket_id = 'pickup-photos'
    and exists (
      select from private.photo_stop(name) as stop
      where (
        private.may_record(stop.subscription_id, stop.date) and (owner_id = (select auth.uid())::text or (select private.may('dispatch')))
      ) or exists (
        select from public.pickups p
        where (p.subscription_id, p.date, p.photo_id) = (stop.subscription_id, stop.date, stop.photo_id)
      )
    )
  );

create function public.list_old_photos(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select o.name from public.settings s, storage.objects o
    where s.photo_months is not null and o.bucket_id = 'pickup-photos'
      and split_part(o.name, '/', 2) < to_char(private.today() - make_interval(months => s.photo_months), 'YYYY-MM-DD')
    limit p_limit
  ))
$$;

comment on function public.list_old_photos is 'By the day of their stop, with those that were replaced or undone.';

create function public.forget_photos(p_names text[]) returns void
language sql set search_path = ''
as $$
  update public.pickups p set photo_id = null
  from unnest(p_names) as name, private.photo_stop(name) as stop
  where (p.subscription_id, p.date, p.photo_id) = (stop.subscription_id, stop.date, stop.photo_id)
$$;

revoke all on function public.list_old_photos, public.forget_photos from public, anon, authenticated;
grant execute on function private.photo_stop, public.list_old_photos, public.forget_photos to service_role;
