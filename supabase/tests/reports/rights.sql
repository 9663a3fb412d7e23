select plan(1);
select tests.list_rights('reports', $$
  private.banked authenticated: select
  private.book_entries authenticated: select
  private.export_invoices authenticated: select
  private.export_payments authenticated: select
  private.export_pickups authenticated: select
  private.export_subscriptions authenticated: select
  private.signups authenticated: select
  private.sold_lines authenticated: select
  public.cancellations authenticated: select
  public.closed_months authenticated: select
  public.closed_months service_role: select
  public.journal_names authenticated: select, insert, update (name)

  private.close_books: service_role
  private.first_open_day: authenticated, service_role
  private.month_status: authenticated
  private.open_months: authenticated
  private.read_packet: authenticated
  public.close_month: service_role
  public.export_page: authenticated
  public.get_dashboard_months: authenticated
  public.get_dashboard_stats: authenticated
  public.get_first_open_day: service_role
  public.get_journal_facts: authenticated
  public.get_journal_names: authenticated
  public.get_operations: authenticated
  public.get_packet: authenticated
  public.get_receipts: authenticated
  public.get_revenue: authenticated
  public.get_today: authenticated
  public.get_trends: authenticated
  public.list_months: authenticated
  public.set_journal_names: authenticated
$$);
select * from finish();
