select plan(1);
select tests.list_rights('platform', $$
  private.rate_limits service_role: select, insert, update, delete
  public.job_runs authenticated: select
  public.job_runs service_role: select, insert, update

  private.as_columns: authenticated, service_role
  private.customer_id: authenticated
  private.day_name: service_role
  private.dollars: service_role
  private.hash_of: service_role
  private.words: authenticated, service_role
  private.fold: authenticated, service_role
  private.island_date: anon, authenticated, service_role
  private.island_instant: authenticated, service_role
  private.live_user_id: authenticated
  private.now: anon, authenticated, service_role
  private.or_not_found: anon, authenticated, service_role
  private.refuse: anon, authenticated, service_role
  private.require: authenticated
  private.require_customer: authenticated
  private.staff_id: authenticated
  private.today: anon, authenticated, service_role
  public.authorize: authenticated
  public.forget_old_allowances: service_role
  public.get_now: anon, authenticated, service_role
  public.record_job_runs: service_role
  public.reset_allowance: service_role
  public.take_allowance: service_role
$$);
select * from finish();
