select plan(1);
select tests.list_rights('estates', $$
  public.waiting_list authenticated: select, update (is_done), delete
  public.waiting_list service_role: select, insert (email estate name note phone)

  private.estate_key: authenticated, service_role
  public.delete_waiting: authenticated
  public.join_waiting_list: service_role
  public.list_demand: authenticated
  public.tick_off_waiting: authenticated
$$);
select * from finish();
