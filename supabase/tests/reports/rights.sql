select plan(1);
select tests.list_rights('reports', $$
  private.export_invoices authenticated: select
  private.export_payments authenticated: select
  private.export_pickups authenticated: select
  private.export_subscriptions authenticated: select
  private.signups authenticated: select

  public.export_page: authenticated
  public.get_dashboard_months: authenticated
  public.get_dashboard_stats: authenticated
  public.get_receipts: authenticated
$$);
select * from finish();
