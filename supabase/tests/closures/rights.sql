select plan(1);
select tests.list_rights('closures', $$
  private.storm_holds service_role: select
  public.closures authenticated: select
  public.closures service_role: select, insert, update
  public.storm_credits authenticated: select
  public.storm_credits service_role: select, insert, update (entry_id)
  public.storms authenticated: select
  public.storms service_role: select, insert, update

  private.all_clear_on: authenticated, service_role
  private.areas_json: authenticated, service_role
  private.can_undo: authenticated, service_role
  private.cards_resume_at: authenticated, service_role
  private.check_no_other_storm: service_role
  private.check_storm_start: service_role
  private.closed_properties: service_role
  private.closure_json: authenticated, service_role
  private.closure_terms: authenticated, service_role
  private.closures_revision: service_role
  private.closures_since: anon, authenticated, service_role
  private.credit_skipped_pickups: service_role
  private.digest_of_credits: service_role
  private.draft_storm_credits: service_role
  private.first_day_to_reopen: authenticated, service_role
  private.lock_closures: service_role
  private.lost_pickups: service_role
  private.open_storm: service_role
  private.post_storm_credits_of: service_role
  private.put_off_lateness: service_role
  private.require_areas: service_role
  private.require_days_stored: service_role
  private.require_storm: service_role
  private.restate_past_days: service_role
  private.served_in: service_role
  private.skipped_pickup_key: service_role
  private.storm_grace: authenticated, service_role
  private.storm_json: authenticated, service_role
  private.take_back_what_fell: service_role
  private.take_into_storms: authenticated
  private.tell_of_closure: service_role
  private.tell_of_storm: service_role
  public.close_area_again: service_role
  public.count_ways_of_telling: service_role
  public.create_closure: service_role
  public.credit_storm: service_role
  public.edit_closure: service_role
  public.edit_storm: service_role
  public.get_calendar: anon, authenticated, service_role
  public.get_closure_facts: service_role
  public.get_holiday_calendar: authenticated
  public.get_storm_credit_facts: service_role
  public.get_storm_facts: service_role
  public.get_storm_pack_facts: authenticated
  public.list_closures: authenticated
  public.list_storms: authenticated
  public.post_storm_credits: service_role
  public.preview_storm: service_role
  public.preview_storm_credits: service_role
  public.reopen_areas: service_role
  public.start_storm: service_role
  public.undo_closure: service_role
$$);
select * from finish();
