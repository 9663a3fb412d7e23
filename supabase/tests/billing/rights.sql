select plan(1);
select tests.list_rights('billing', $$
  private.accounts authenticated: select
  private.accounts service_role: select
  private.billing_turns service_role: select, update
  private.charge_balances authenticated: select
  private.charge_balances service_role: select
  private.invoice_json authenticated: select
  private.invoice_json service_role: select
  private.overdue_accounts authenticated: select
  private.overdue_invoices authenticated: select
  private.overdue_invoices service_role: select
  public.charges authenticated: select
  public.charges service_role: select, insert, update
  public.disagreements authenticated: select, update (dismissed_at)
  public.disagreements service_role: select, insert, update, delete
  public.holds authenticated: select
  public.holds service_role: select, insert, update, delete
  public.invoice_lines authenticated: select
  public.invoice_lines service_role: select, insert, delete
  public.invoices authenticated: select
  public.invoices service_role: select, insert, update
  public.payments authenticated: select
  public.payments service_role: select, insert, update, delete

  private.add_charge: service_role
  private.add_payment: service_role
  private.change_plans: service_role
  private.change_subscription: service_role
  private.charge_json: service_role
  private.charge_late_fees: service_role
  private.coming_holds: authenticated
  private.hold_json: authenticated, service_role
  private.invoice_page: authenticated
  private.is_late: service_role
  private.issue_invoice: service_role
  private.keep_turn: service_role
  private.mail_customer: service_role
  private.mail_invoice: service_role
  private.mail_new_signup: service_role
  private.move_invoices_to_paper: service_role
  private.refresh_invoice: service_role
  private.refresh_payment_status: service_role
  private.request_turn: service_role
  private.restart_billing: service_role
  private.set_lines: service_role
  private.store_stripe_invoice: service_role
  private.turn_json: service_role
  private.undescribed_payment: service_role
  private.waive_charge: service_role
  public.add_charge: service_role
  public.check_payment: service_role
  public.deduct_credit: service_role
  public.dismiss_disagreement: authenticated
  public.end_hold: service_role
  public.end_turn: service_role
  public.fail_turn: service_role
  public.find_owner: service_role
  public.find_stripe_owner: service_role
  public.get_account: authenticated
  public.get_billing_alerts: authenticated
  public.get_checkout: service_role
  public.get_hold: authenticated
  public.get_invoice: authenticated
  public.get_offer: service_role
  public.get_own_account: authenticated
  public.get_own_invoice: authenticated
  public.list_due_turns: service_role
  public.list_holds: authenticated
  public.list_invoices: authenticated
  public.list_overdue: authenticated
  public.list_own_holds: authenticated
  public.list_own_invoices: authenticated
  public.place_hold: service_role
  public.record_payment: service_role
  public.remove_payment: service_role
  public.settle_charge: service_role
  public.start_signup: service_role
  public.take_turn: service_role
  public.void_invoice: service_role
  public.waive_charge: service_role
  public.write_billing: service_role
$$);
select * from finish();
