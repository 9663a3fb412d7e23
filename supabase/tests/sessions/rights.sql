select plan(1);
select tests.list_rights('sessions', $$
  private.password_links service_role: select, insert, update, delete
  private.sign_in_links service_role: select, insert, delete

  private.get_own_customer: authenticated
  private.has_auth_link: service_role
  public.add_password_link: service_role
  public.add_sign_in_link: service_role
  public.find_customer_for_sign_in: service_role
  public.find_password_link: service_role
  public.find_sign_in_link: service_role
  public.find_staff_for_reset: service_role
  public.find_staff_for_sign_in: service_role
  public.get_own_customer: authenticated
  public.get_own_staff: authenticated
  public.has_auth_link: service_role
  public.link_customer: service_role
  public.note_password_change: service_role
  public.spend_sign_in_link: service_role
  private.driver_links service_role: select, insert, update, delete
  public.add_driver_link: service_role
  public.spend_driver_link: service_role
$$);
select * from finish();
