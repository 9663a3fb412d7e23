select plan(1);
select tests.list_rights('pickups', $$
  public.bookings authenticated: select
  public.bookings service_role: select, insert, delete
  public.pickups authenticated: select
  public.pickups service_role: select, insert, update

  private.contacts: service_role
  private.day_facts: authenticated
  private.directions: authenticated
  private.first_pickup_facts: service_role
  private.photo_stop: authenticated, service_role
  private.schedule_facts: authenticated, service_role
  private.schedule_reach: authenticated, service_role
  private.subscriptions_on_route: authenticated
  private.why_not_served: authenticated, service_role
  public.get_board_facts: authenticated
  public.get_own_pickup_facts: authenticated
  public.get_pickup_facts: authenticated
  public.get_route_day_facts: authenticated
  public.get_unstored_facts: service_role
  public.store_pickups: service_role
  private.send_back: authenticated
  public.send_back: authenticated
  private.call_off_return: authenticated
  public.call_off_return: authenticated
  private.mark_collected: authenticated
  public.mark_collected: authenticated
  private.board_facts: authenticated
  private.why_not_bookable: authenticated, service_role
  public.list_old_photos: service_role
  public.forget_photos: service_role
  private.require_bin_photo: authenticated
  public.require_bin_photo: authenticated
  public.set_bin_photo: service_role
$$);
select * from finish();
