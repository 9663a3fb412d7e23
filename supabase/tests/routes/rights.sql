select plan(1);
select tests.list_rights('routes', $$
  private.covered authenticated: select
  private.covered service_role: select
  public.covers authenticated: select
  public.covers service_role: select
  private.drivers authenticated: select
  private.rhythms authenticated: select
  private.route_json authenticated: select
  private.route_stop_json authenticated: select
  private.unrouted authenticated: select
  public.route_periods authenticated: select
  public.route_periods service_role: select
  public.route_stops authenticated: select, update (counts_from own_days position)
  public.route_stops service_role: select, update (stored_through)

  private.area_rhythms: authenticated, service_role
  private.assign_area: authenticated
  private.days_and_routes: authenticated
  private.tell_of_new_days: authenticated
  private.tell_of_new_week: authenticated
  private.pickup_days: anon, authenticated
  private.require_route: authenticated
  private.update_route: authenticated
  public.get_route_stop: authenticated
  public.get_signup_calendar: service_role
  public.get_week_facts: authenticated
  public.list_route_stops: authenticated
  public.list_routes: authenticated
  public.list_unrouted: authenticated
  public.order_route_stops: authenticated
  public.set_week: authenticated
  public.update_route: authenticated
  public.update_route_stop: authenticated
  private.cover_stops: authenticated
  public.cover_stops: authenticated
  public.get_order_facts: authenticated
  private.preview_route_move: authenticated
  public.preview_route_move: authenticated
  private.move_stops: authenticated
  public.move_stops: authenticated
$$);
select * from finish();
