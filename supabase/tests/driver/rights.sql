select plan(1);
select tests.list_rights('driver', $$
  public.taps authenticated: select
  public.taps service_role: select

  private.driver_day_facts: service_role
  private.may_record: authenticated
  private.record_tap: authenticated
  public.announce_misses: service_role
  public.get_driver_day_facts: service_role
  public.record_taps: authenticated
  private.lock_stops: service_role
$$);
select * from finish();
