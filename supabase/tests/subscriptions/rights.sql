select plan(1);
select tests.list_rights('subscriptions', $$
  private.current_items authenticated: select
  private.current_items service_role: select
  private.service_address_json authenticated: select
  private.subscription_json authenticated: select
  private.subscription_json service_role: select
  private.uninvited authenticated: select
  private.uninvited service_role: select
  public.customers authenticated: select
  public.customers service_role: select, insert, update
  public.invitations authenticated: select
  public.invitations service_role: select, insert
  public.service_addresses authenticated: select
  public.service_addresses service_role: select, insert, update
  public.subscription_items authenticated: select
  public.subscription_items service_role: select, insert, update, delete
  public.subscriptions authenticated: select
  public.subscriptions service_role: select, insert, update

  private.customer_for: service_role
  private.get_own_service_address: authenticated
  private.get_subscription_table: authenticated
  private.is_established: service_role
  private.own_subscription_id: authenticated
  private.own_subscription_ids: authenticated
  private.own_subscriptions_json: authenticated
  private.portal_subscription_ids: authenticated
  private.search_subscriptions: authenticated
  private.start_mailing: service_role
  private.subscription_ids_of: service_role
  private.subscription_page: authenticated
  private.update_access_notes: authenticated
  private.update_service_address: authenticated
  private.waiting_signup: service_role
  private.why_start_is_fixed: service_role
  private.match_key: service_role
  private.store_customers: service_role
  public.add_subscription: service_role
  public.change_start_date: service_role
  public.confirm_signup: service_role
  public.count_uninvited: authenticated
  public.get_own_service_address: authenticated
  public.get_own_subscription: authenticated
  public.get_service_address: authenticated
  public.get_subscription: authenticated
  public.get_subscription_table: authenticated
  public.invite_customers: service_role
  public.list_own_subscriptions: authenticated
  public.list_subscriptions: authenticated
  public.update_access_notes: authenticated
  public.update_contact: service_role
  public.update_service_address: authenticated
$$);
select * from finish();
