-- It has no policy: the API asks the functions below, and then uses the secret key.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('bin-photos', 'bin-photos', false, 1000000, array['image/jpeg'])
on conflict do nothing;

create function private.require_bin_photo(p_id uuid, p_to text, p_photo_id uuid) returns void
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_driver_id uuid := private.permitted_id('drive');
  v_may boolean;
begin
  perform private.require(coalesce(private.staff_id(), private.customer_id()));
  v_may := p_id in (select private.own_subscription_ids())
    or private.may(case p_to when 'see' then 'read-service' else 'customers' end::public.permission)
    or v_driver_id is not null and case p_to
      when 'see' then p_id = any (
        private.subscriptions_on_route(private.today(), null, v_driver_id) || private.subscriptions_on_route(private.today() + 1, null, v_driver_id)
      )
      when 'replace' then exists (select from generate_series(0, 30) as ago where private.may_record(p_id, private.today() - ago))
      else false
    end;
  if not exists (
    select from public.service_addresses where subscription_id = p_id and v_may and (p_to = 'replace' or bin_photo_id = p_photo_id)
  ) then
    perform private.refuse(404, 'not_found', 'That address or photo was not found.');
  end if;
end
$$;

comment on function private.require_bin_photo is
  'Refuses unless the caller may see, replace or remove the photo of where the bins are. A driver learns its id only with a stop on their page.';

create function public.require_bin_photo(p_id uuid, p_to text, p_photo_id uuid default null) returns void
language sql stable set search_path = ''
as $$ select private.require_bin_photo(p_id, p_to, p_photo_id) $$;

create function public.set_bin_photo(p_id uuid, p_photo_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_before uuid;
begin
  select bin_photo_id into v_before from public.service_addresses where subscription_id = p_id for no key update;
  update public.service_addresses set bin_photo_id = p_photo_id where subscription_id = p_id;
  return to_jsonb(nullif(v_before, p_photo_id));
end
$$;

comment on function public.set_bin_photo is 'Gives the id of the photo that is no longer needed, if any.';

revoke all on function private.require_bin_photo, public.require_bin_photo, public.set_bin_photo from public, anon, authenticated;
grant execute on function private.require_bin_photo, public.require_bin_photo to authenticated;
grant execute on function public.set_bin_photo to service_role;
