select plan(1);
select tests.list_rights('pickups', $$
  public.bookings authenticated: select
  public.bookings service_role: select, insert, delete
  public.pickups authenticated: select
  public.pickups service_role: select, insert, update

  private.book_pickup: service_role
  private.cancel_booking: service_role
  private.contacts: authenticated, service_role
  private.day_facts: authenticated
  private.directions: authenticated
  private.first_pickup_facts: service_role
  private.photo_stop: authenticated
  private.require_bookable: service_role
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
$$);
select * from finish();
