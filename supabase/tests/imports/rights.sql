select plan(1);
select tests.list_rights('imports', $$
  private.match_keys service_role: select

  private.match_key: service_role
  private.match_rows: service_role
  private.store_customers: service_role
  private.words: service_role
  public.import_customers: service_role
  public.match_customers: service_role
$$);
select * from finish();
