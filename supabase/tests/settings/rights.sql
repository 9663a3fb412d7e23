select plan(1);
select tests.list_rights('settings', $$
  public.service_areas anon: select
  public.service_areas authenticated: select, insert, update
  public.service_areas service_role: select
  public.settings anon: select
  public.settings authenticated: select, update (business_name checkout_price_cents email extra_bag_cents fee_basis_points fee_fixed_cents late_fee_cents mailing_address map_tiles photo_months primary_phone secondary_phone working_days)
  public.settings service_role: select

  private.area_json: anon, authenticated
  public.create_area: authenticated
  public.get_site: anon, authenticated, service_role
  public.list_all_areas: authenticated
  public.list_areas: anon, authenticated
  public.update_area: authenticated
  public.update_settings: authenticated
$$);
select * from finish();
