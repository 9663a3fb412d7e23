select plan(1);
select tests.list_rights('imports', $$
  private.undone_entries authenticated: select
  public.imports authenticated: select

  private.business_file: authenticated
  private.business_file_names: authenticated
  private.last_imports: authenticated
  private.store_import: service_role
  private.stored_customers: service_role
  private.undo_import: service_role
  public.get_business_file: authenticated
  public.get_first_steps: authenticated
  public.get_stored_customers: service_role
  public.list_business_files: authenticated
  public.list_imports: authenticated
  public.store_import: service_role
  public.undo_import: service_role
$$);
select * from finish();
