select plan(1);
select tests.list_rights('plans', $$
  public.pricing_plans anon: select
  public.pricing_plans authenticated: select, insert (every_weeks features is_active is_office_only is_popular name pickup_price pickups_per_week price tagline), update (every_weeks features is_active is_office_only is_popular name pickup_price pickups_per_week position price tagline)
  public.pricing_plans service_role: select

  private.plan_json: anon, authenticated, service_role
  public.create_plan: authenticated
  public.get_catalogue: authenticated
  public.list_all_plans: authenticated
  public.list_plans: anon, authenticated, service_role
  public.order_plans: authenticated
  public.update_plan: authenticated
$$);
select * from finish();
