create function private.write_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_columns jsonb := private.as_columns(p_changes) || case p_changes -> 'pin'
    when 'null' then '{"latitude": null, "longitude": null}'
    else coalesce(p_changes -> 'pin', '{}')
  end;
  v_stored jsonb;
begin
  perform from public.subscriptions where id = p_id for no key update;
  perform from public.service_addresses where subscription_id = p_id for no key update;
  v_stored := private.or_not_found(
    (select json from private.service_address_json where id = p_id), 'subscription'
  );

  if not private.is_in_territory((v_columns ->> 'latitude')::float8, (v_columns ->> 'longitude')::float8) then
    perform private.refuse(400, 'invalid_input', 'That point is not in the Virgin Islands', 'pin');
  end if;

  -- A repeat of an edit that went through is no clash.
  if v_stored @> p_changes then
    return v_stored;
  elsif (v_stored ->> 'version')::int is distinct from p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'Someone else changed this address while you were editing it.'
    );
  end if;

  update public.subscriptions as s
  set (area_id, address) = (select area_id, address from jsonb_populate_record(s, v_columns))
  where id = p_id;

  update public.service_addresses as a
  set (estate, villa_name, directions, bin_location, gate_code, instructions, latitude, longitude) = (
    select estate, villa_name, directions, bin_location, gate_code, instructions, latitude, longitude
    from jsonb_populate_record(a, v_columns)
  ),
    pinned_at = case when p_changes -> 'pin' <> v_stored -> 'pin' then private.now() else pinned_at end
  where subscription_id = p_id;

  return (select json from private.service_address_json where id = p_id);
end
$$;

revoke all on function private.write_service_address from public, anon, authenticated;

create function private.update_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_area_id uuid := p_changes ->> 'areaId';
begin
  perform private.require_permission('customers');
  if v_area_id is not null and not exists (select from public.service_areas where id = v_area_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an area from the list.', 'areaId');
  end if;
  return private.write_service_address(p_id, p_version, p_changes);
end
$$;

create function private.update_access_notes(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language sql security definer set search_path = ''
as $$
  select private.write_service_address(private.own_subscription_id(p_id), p_version, (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_changes)
    where key in ('directions', 'binLocation', 'gateCode', 'instructions', 'pin')
  ))
$$;

create function public.update_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language sql set search_path = ''
as $$ select private.update_service_address(p_id, p_version, p_changes) $$;

create function public.update_access_notes(p_version int, p_changes jsonb, p_id uuid default null)
returns jsonb
language sql set search_path = ''
as $$ select private.update_access_notes(p_id, p_version, p_changes) $$;

revoke all on function
  private.update_service_address, public.update_service_address, private.update_access_notes,
  public.update_access_notes
  from public, anon, authenticated;
grant execute on function
  private.update_service_address, public.update_service_address, private.update_access_notes,
  public.update_access_notes
  to authenticated;
