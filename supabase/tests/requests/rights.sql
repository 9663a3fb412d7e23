select plan(1);
select tests.list_rights('requests', $$
  private.request_json authenticated: select
  public.requests authenticated: select

  private.accept_offer: authenticated
  private.answer_request: authenticated
  private.book_on_call: authenticated
  private.booking_has_failed: authenticated
  private.close_request: authenticated
  private.complete_request: authenticated
  private.list_on_call_days: authenticated
  private.list_own_requests: authenticated
  private.make_request: authenticated
  private.move_requests: service_role
  private.pickup_price: authenticated
  private.why_not_offered: authenticated
  private.record_request: authenticated
  private.send_inquiry: service_role
  private.withdraw_request: authenticated
  public.accept_offer: authenticated
  public.answer_request: authenticated
  public.book_on_call: authenticated
  public.close_request: authenticated
  public.complete_request: authenticated
  public.list_on_call_days: authenticated
  public.list_own_requests: authenticated
  public.list_requests: authenticated
  public.make_request: authenticated
  public.record_request: authenticated
  public.send_inquiry: service_role
  public.withdraw_request: authenticated
$$);
select * from finish();
