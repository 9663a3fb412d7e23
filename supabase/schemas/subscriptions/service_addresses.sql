create table public.service_addresses (
  subscription_id uuid primary key references public.subscriptions (id) on delete cascade,
  estate text check (char_length(estate) between 1 and 60),
  villa_name text check (char_length(villa_name) between 1 and 100),
  directions text check (char_length(directions) between 1 and 1000),
  bin_location text check (char_length(bin_location) between 1 and 300),
  gate_code text check (char_length(gate_code) between 1 and 60),
  latitude double precision check (latitude between -90 and 90),
  longitude double precision check (longitude between -180 and 180),
  version int not null default 1,
  instructions text check (char_length(instructions) <= 1000),
  pinned_at timestamptz,
  bin_photo_id uuid,
  check ((latitude is null) = (longitude is null))
);

alter table public.service_addresses enable row level security;

create policy "An address is seen with its subscription" on public.service_addresses
  for select to authenticated
  using (
    (select private.may('read-service'))
    or subscription_id in (select private.own_subscription_ids())
  );

-- The office and a customer may change different columns, which a grant to their one role cannot
-- say. Both write through the functions below.
revoke all on public.service_addresses from public, anon, authenticated;
grant select on public.service_addresses to authenticated;
grant select, insert, update on public.service_addresses to service_role;

comment on table public.service_addresses is
  'How to find the bins. Each subscription has one row; its area and its parcel or street are on the subscription.';
comment on column public.service_addresses.gate_code is
  'For that customer, the office and the driver who has the stop. Never put it in a mail, feed or log.';
comment on column public.service_addresses.instructions is
  'People write gate codes in it, so it is kept here, where a bookkeeper does not read.';
comment on column public.service_addresses.pinned_at is 'So that an older tap from a phone does not move the pin back.';
comment on column public.service_addresses.version is
  'Rises with each edit, so that two editors cannot overwrite each other.';

create trigger count_edit before update on public.service_addresses
  for each row when (old.* is distinct from new.*) execute function private.count_edit();

create trigger record_history after update on public.service_addresses
  for each row execute function private.record_history(
    'version', 'pinned_at', 'secret:gate_code', 'secret:directions', 'secret:bin_location', 'secret:instructions', 'secret:bin_photo_id'
  );

create function private.is_in_territory(p_latitude float8, p_longitude float8) returns boolean
language sql immutable set search_path = ''
return p_latitude between 17.5 and 19 and p_longitude between -65.5 and -64;

revoke all on function private.is_in_territory from public, anon, authenticated;

create function private.add_service_addresses() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.service_addresses (subscription_id) select id from added on conflict do nothing;
  return null;
end
$$;

revoke all on function private.add_service_addresses from public, anon, authenticated;

create view private.service_address_json with (security_invoker) as
select
  s.id,
  s.version + a.version as version,
  jsonb_build_object(
    'subscriptionId', s.id,
    'areaId', s.area_id,
    'areaName', area.name,
    'address', s.address,
    'estate', a.estate,
    'villaName', a.villa_name,
    'directions', a.directions,
    'binLocation', a.bin_location,
    'binPhotoId', a.bin_photo_id,
    'gateCode', a.gate_code,
    'instructions', a.instructions,
    'pin', case when a.latitude is not null
      then jsonb_build_object('latitude', a.latitude, 'longitude', a.longitude)
    end,
    'version', s.version + a.version
  ) as json
from public.subscriptions s
join public.service_addresses a on a.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
where s.archived_at is null;

revoke all on private.service_address_json from public, anon, authenticated;
grant select on private.service_address_json to authenticated;

comment on view private.service_address_json is
  'An address as the API gives it. It spans two rows, and the sum of their versions rises with an edit of either.';

create function public.get_service_address(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-service');
  return private.or_not_found(
    (select json from private.service_address_json where id = p_id), 'subscription'
  );
end
$$;

create function private.get_own_service_address(p_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_id);
begin
  return (select json from private.service_address_json where id = v_id);
end
$$;

create function public.get_own_service_address(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_service_address(p_id) $$;

revoke all on function public.get_service_address, private.get_own_service_address, public.get_own_service_address
  from public, anon, authenticated;
grant execute on function public.get_service_address, private.get_own_service_address, public.get_own_service_address
  to authenticated;
