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

create policy "A photo is seen with its pickup, and by its driver" on storage.objects
  for select to authenticated
  using (
    bucket_id = 'pickup-photos'
    and exists (
      select from private.photo_stop(name) as stop
      where private.may_record(stop.subscription_id, stop.date) or exists (
        select from public.pickups p
        where (p.subscription_id, p.date, p.photo_id) = (stop.subscription_id, stop.date, stop.photo_id)
      )
    )
  );
