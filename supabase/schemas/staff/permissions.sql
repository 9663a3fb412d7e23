create type public.permission as enum (
  'read-books', 'read-service', 'export', 'customers', 'payments', 'dispatch', 'drive', 'requests', 'messages',
  'close-month', 'refunds', 'write-offs', 'prices', 'import', 'website', 'settings', 'staff'
);

comment on type public.permission is
  'What each endpoint and policy asks for. Read-books is customers, money and reports; read-service is gate codes, routes, pickups and the history.';

create view private.role_permissions with (security_invoker) as
select role, unnest(permissions) as permission
from (
  values
    ('admin', enum_range(null::public.permission)),
    ('clerk', '{read-books, read-service, export, customers, payments, dispatch, drive, requests, messages}'),
    ('bookkeeper', '{read-books, export, close-month}'),
    ('driver', '{drive}')
) as roles (role, permissions);

revoke all on private.role_permissions from public, anon, authenticated;
grant select on private.role_permissions to authenticated, service_role;

comment on view private.role_permissions is 'The one place that says what a role may do.';

create function private.permitted_id(p_permission public.permission) returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select s.id from public.staff s join private.role_permissions r on r.role = s.role::text
    where s.id = (select private.live_user_id()) and s.disabled_at is null and r.permission = p_permission
  );
end
$$;

comment on function private.permitted_id is 'The caller, if they are staff with that permission.';

create function private.may(p_permission public.permission) returns boolean
language plpgsql stable set search_path = ''
as $$ begin return private.permitted_id(p_permission) is not null; end $$;

create function private.require_permission(p_permission public.permission) returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.permitted_id(p_permission)); end $$;

revoke all on function private.permitted_id, private.may, private.require_permission from public, anon, authenticated;
grant execute on function private.permitted_id, private.may, private.require_permission to authenticated;
