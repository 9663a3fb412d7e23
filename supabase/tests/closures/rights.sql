select plan(1);
select tests.list_rights('closures', $$
  public.closures authenticated: select, insert (affected area_ids credit_cents ends_on message move_to starts_on), update (undone_at)
  public.closures service_role: select

  private.can_undo: authenticated
  private.closure_json: authenticated
  private.closure_notice: authenticated
  private.closures_since: anon, authenticated, service_role
  private.mail_closure: authenticated
  public.create_closure: authenticated
  public.get_calendar: anon, authenticated, service_role
  public.get_closure_facts: authenticated
  public.get_holiday_calendar: authenticated
  public.list_closures: authenticated
  public.undo_closure: authenticated
$$);
select * from finish();
