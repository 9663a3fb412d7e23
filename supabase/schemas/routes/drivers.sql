create view private.drivers with (security_invoker) as
select s.id
from public.staff s join private.role_permissions r on r.role = s.role::text
where s.disabled_at is null and r.permission = 'drive';

revoke all on private.drivers from public, anon, authenticated;
grant select on private.drivers to authenticated;

comment on view private.drivers is 'Who may be given a route, or a day''s stops.';

create function private.require_driver(p_id uuid) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Choose someone who may drive and is not disabled.', 'driverId')
  where p_id is not null and p_id not in (table private.drivers)
$$;

create function private.take_off_routes() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.id not in (table private.drivers) then
    update public.service_areas set driver_id = null where driver_id = new.id;
    update public.covers set driver_id = null where driver_id = new.id and date >= private.today();
  end if;
  return null;
end
$$;

comment on function private.take_off_routes is 'A route or a day''s stops must not seem to have a driver who can no longer open its list.';

create trigger take_off_routes after update of role, disabled_at on public.staff
  for each row execute function private.take_off_routes();

revoke all on function private.require_driver, private.take_off_routes from public, anon, authenticated;
