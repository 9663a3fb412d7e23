select plan(1);
select tests.list_rights('calendars', $$
  private.calendar_json authenticated: select
  private.calendar_json service_role: select
  private.checkout_stops service_role: select, update
  public.checkouts authenticated: select
  public.checkouts service_role: select, insert, update, delete
  public.rental_calendars authenticated: select (checkout_days created_at id price_cents problem problem_since read_at source subscription_id)
  public.rental_calendars service_role: select, insert, update, delete

  private.book_checkouts: service_role
  private.checkout_facts: authenticated
  private.checkouts_between: authenticated, service_role
  private.checkouts_seen: service_role
  private.clear_calendar_alert: service_role
  private.first_checkout_day: authenticated, service_role
  private.first_unvisited_day: authenticated, service_role
  private.rental_calendar: authenticated, service_role
  private.warn_of_calendar: service_role
  public.add_calendar: service_role
  public.claim_due_calendars: service_role
  public.get_calendar_url: service_role
  public.get_checkout_facts: authenticated
  public.get_own_checkout_facts: authenticated
  public.get_rental_calendar: authenticated
  public.get_unsettled_checkouts: service_role
  public.list_calendars: authenticated
  public.list_own_calendars: authenticated
  public.mail_pickup_records: service_role
  public.remove_calendar: service_role
  public.set_calendar_price: service_role
  public.settle_checkout: service_role
  public.skip_checkout: service_role
  public.store_calendar_read: service_role
$$);
select * from finish();
