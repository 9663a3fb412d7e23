select plan(1);
select tests.list_rights('staff', $$
  private.role_permissions authenticated: select
  private.role_permissions service_role: select
  public.staff authenticated: select, update (disabled_at email name role)
  public.staff service_role: select, insert, update

  private.may: authenticated
  private.permitted_id: authenticated
  private.require_permission: authenticated
  private.staff_json: authenticated, service_role
  public.add_staff: service_role
  public.list_staff: authenticated
  public.update_staff: authenticated
$$);
select * from finish();
