select plan(1);
select tests.list_rights('billing', $$
  private.applied authenticated: select
  private.applied service_role: select
  private.billing_schedules service_role: select, update
  private.card_entries service_role: select, insert, update
  private.card_invoices authenticated: select
  private.card_invoices service_role: select
  private.charge_balances authenticated: select
  private.charge_balances service_role: select
  private.debtors authenticated: select
  private.deposited authenticated: select
  private.deposited service_role: select
  private.hand_overs service_role: select, update, delete
  private.invoice_json authenticated: select
  private.invoice_numbers service_role: select, insert, update
  private.invoice_states authenticated: select
  private.invoice_states service_role: select
  private.ladder authenticated: select
  private.ladder service_role: select
  private.ladder_steps service_role: select
  private.ledger authenticated: select
  private.ledger service_role: select
  private.open_invoices authenticated: select
  private.open_invoices service_role: select
  private.paper_accounts authenticated: select
  private.paper_accounts service_role: select
  private.paper_statements authenticated: select
  private.payment_statuses authenticated: select
  private.payment_statuses service_role: select
  private.priced_items authenticated: select
  private.priced_items service_role: select
  private.reconciliations service_role: select, insert
  private.stripe_invoices service_role: select, insert
  private.stripe_readings service_role: select, insert, update
  private.withheld_invoices service_role: select, insert, delete
  public.applications authenticated: select
  public.applications service_role: select, insert
  public.billed_periods authenticated: select
  public.billed_periods service_role: select, insert, update (ends_on), delete
  public.billing_alerts authenticated: select, update (dismissed_at)
  public.billing_alerts service_role: select, insert, update, delete
  public.card_attempts authenticated: select (account_id consent created_at status)
  public.card_attempts service_role: select, insert, update
  public.charges authenticated: select
  public.charges service_role: select, insert, update
  public.deposit_payments authenticated: select
  public.deposit_payments service_role: select, insert
  public.deposits authenticated: select
  public.deposits service_role: select, insert, update (finished_at slip_cents)
  public.driver_cash authenticated: select
  public.driver_cash service_role: select, update (entry_id status)
  public.chases authenticated: select
  public.chases service_role: select, insert, update, delete
  public.entries authenticated: select
  public.entries service_role: select, insert
  public.entry_balances authenticated: select
  public.entry_balances service_role: select, update (account_id)
  public.holds authenticated: select
  public.holds service_role: select, insert, update, delete
  public.invoice_lines authenticated: select
  public.invoice_lines service_role: select, insert
  public.invoices authenticated: select
  public.invoices service_role: select, insert
  public.price_rises authenticated: select
  public.price_rises service_role: select, insert, update
  public.raised_prices authenticated: select
  public.raised_prices service_role: select, insert, update, delete
  public.reminder_ladder authenticated: select
  public.reminder_ladder service_role: select, insert, update
  public.statements authenticated: select
  public.statements service_role: select, insert, update (card_declined_on card_tried_on late_fee_id late_from lateness printed_at)
  public.stripe_movements authenticated: select
  public.stripe_movements service_role: select, insert, update (payout_id)
  public.suspensions authenticated: select
  public.suspensions service_role: select, insert, update

  private.accept_free_signup: service_role
  private.accept_signup: service_role
  private.add_charge: service_role
  private.alert_office: service_role
  private.already_posted: service_role
  private.apply: service_role
  private.apply_money: service_role
  private.attempt_json: service_role
  private.awaits_hand_over: service_role
  private.balance: authenticated, service_role
  private.books: authenticated, service_role
  private.books_to_bill: service_role
  private.call_by_name: service_role
  private.can_reverse: authenticated, service_role
  private.cash_taker: authenticated
  private.change_status: service_role
  private.charge_json: service_role
  private.charge_late_fees: service_role
  private.check_digits: service_role
  private.coming_books: authenticated
  private.coming_holds: authenticated
  private.coming_rise_id: service_role
  private.correct_rise: service_role
  private.deduct_charge: service_role
  private.deposit_summary: authenticated
  private.chase_json: authenticated
  private.chased_cents: authenticated, service_role
  private.coming_holds: authenticated
  private.deduct_charge: service_role
  private.draft_rise: service_role
  private.drop_late_fees: service_role
  private.earliest_rise: authenticated, service_role
  private.end_attempt: service_role
  private.end_chase: service_role
  private.ends_before: service_role
  private.entry_json: authenticated, service_role
  private.entry_page: authenticated
  private.finish_charge: service_role
  private.finish_posting: service_role
  private.first_late_day: service_role
  private.follow_dashboard: service_role
  private.follow_void: service_role
  private.free_month: service_role
  private.hand_over_json: service_role
  private.hold_json: authenticated, service_role
  private.invoice_page: authenticated
  private.is_late: service_role
  private.is_same_signup: service_role
  private.is_served_already: service_role
  private.is_unwanted_signup: service_role
  private.issue_statement: service_role
  private.left_to_reverse: service_role
  private.lift_suspensions: service_role
  private.lines_json: authenticated, service_role
  private.lock_account: service_role
  private.lock_accounts: service_role
  private.lock_attempt: service_role
  private.lock_card_payment: service_role
  private.lock_cash: service_role
  private.lock_charge: service_role
  private.lock_entry: service_role
  private.lock_for_change: service_role
  private.lock_hand_over: service_role
  private.lock_open_deposit: service_role
  private.lock_subscription: service_role
  private.mail_chase: service_role
  private.mail_customer: service_role
  private.mail_entry: service_role
  private.mail_new_signup: service_role
  private.mail_statement: service_role
  private.mend_rise_notices: service_role
  private.new_statement: service_role
  private.notice_days: authenticated
  private.next_card_charge_at: authenticated, service_role
  private.next_unbilled_first: authenticated, service_role
  private.note_change: service_role
  private.note_failure: service_role
  private.note_success: service_role
  private.office_account_id: authenticated
  private.open_attempts: service_role
  private.or_no_subscription: authenticated, service_role
  private.open_on: authenticated
  private.owes_more_than_late_fees: service_role
  private.pass_rise_on: service_role
  private.payment_name: service_role
  private.post_card_payment: service_role
  private.post_credit: service_role
  private.post_invoice: service_role
  private.post_paid_invoice: service_role
  private.post_payment: service_role
  private.post_refund: service_role
  private.post_returned: service_role
  private.post_reversal: service_role
  private.require_no_attempt: service_role
  private.require_room: service_role
  private.require_service: service_role
  private.restart_billing: service_role
  private.restate_rise: service_role
  private.rise_by_account: service_role
  private.rival_signups: service_role
  private.same_check: service_role
  private.schedule_account: service_role
  private.search_invoices: authenticated
  private.send_statement: service_role
  private.served_subscription_ids: service_role
  private.some_subscription_id: service_role
  private.start_of_rise: service_role
  private.start_paying_by_card: service_role
  private.statement_json: authenticated
  private.statement_name: service_role
  private.statement_page: authenticated
  private.statement_summary: authenticated, service_role
  private.store_signup: service_role
  private.subscription_billing: authenticated
  private.subscription_terms: authenticated, service_role
  private.take_back: service_role
  private.take_in_payment: service_role
  private.take_step: service_role
  private.taken_back: service_role
  private.tell_account: service_role
  private.tell_of_rise: service_role
  private.try_card_again: service_role
  private.turn_down_signup: service_role
  private.unapply: service_role
  private.unsent_rise_notices: service_role
  private.waive_charge: service_role
  private.withhold_invoices: service_role
  public.add_charge: service_role
  public.add_credit: service_role
  public.add_to_deposit: service_role
  public.bill_account: service_role
  public.bill_accounts: service_role
  public.bill_by_invoice: service_role
  public.change_plans: service_role
  public.climb_ladder: service_role
  public.close_attempt: service_role
  public.confirm_cash: service_role
  public.confirm_change: service_role
  public.count_paper_statements: authenticated
  public.deduct_credit: service_role
  public.dismiss_alert: authenticated
  public.dismiss_cash: service_role
  public.end_hold: service_role
  public.end_released_card_page: service_role
  public.fail_billing: service_role
  public.fail_card_charge: service_role
  public.fail_refund: service_role
  public.find_account_id: service_role
  public.find_attempt: service_role
  public.find_card_holder: service_role
  public.find_hand_overs: service_role
  public.find_intent_id: service_role
  public.find_payers: authenticated
  public.finish_hand_over: service_role
  public.forget_stripe_customer: service_role
  public.get_aging: authenticated
  public.get_amount_to_pay: service_role
  public.get_balance: authenticated
  public.get_billing: authenticated
  public.get_billing_alerts: authenticated
  public.get_checkout: service_role
  public.get_deposit: authenticated
  public.get_due_reconciliation: service_role
  public.get_hold: authenticated
  public.get_invoice: authenticated
  public.get_ladder: authenticated
  public.get_offer: service_role
  public.get_own_billing: authenticated
  public.get_own_books: authenticated
  public.get_own_invoice: authenticated
  public.get_own_statement: authenticated
  public.get_statement: authenticated
  public.give_up_hand_over: service_role
  public.invoice_charges: service_role
  public.invoice_job: service_role
  public.is_our_charge: service_role
  public.issue_withheld_invoices: service_role
  public.list_coming_books: authenticated
  public.list_chases: authenticated
  public.list_debtors: authenticated
  public.list_deposits: authenticated
  public.list_due_attempts: service_role
  public.list_due_cards: service_role
  public.list_due_hand_overs: service_role
  public.list_entries: authenticated
  public.list_held_cash: authenticated
  public.list_holds: authenticated
  public.list_invoices: authenticated
  public.list_like_payments: service_role
  public.list_open_attempts: service_role
  public.list_own_chases: authenticated
  public.list_own_entries: authenticated
  public.list_own_holds: authenticated
  public.list_own_invoices: authenticated
  public.list_own_statements: authenticated
  public.list_paper_statements: authenticated
  public.list_price_rises: authenticated
  public.list_raised_prices: authenticated
  public.list_statements: authenticated
  public.list_waiting_refunds: service_role
  public.next_stripe_reading: service_role
  public.list_withheld_invoices: service_role
  public.note_statements_printed: service_role
  public.open_books: service_role
  public.open_due_books: service_role
  public.open_job_account: service_role
  public.place_hold: service_role
  public.preview_change: service_role
  public.preview_price_rise: service_role
  public.put_off_hand_over: service_role
  public.put_off_look_up: service_role
  public.put_off_stripe_reading: service_role
  public.raise_prices: service_role
  public.record_card_payment: service_role
  public.record_decline: service_role
  public.record_payment: service_role
  public.record_reconciliation: service_role
  public.record_released_signup: service_role
  public.record_saved_card: service_role
  public.refund_payment: service_role
  public.resume_charges: service_role
  public.reverse_credit: service_role
  public.reverse_payment: service_role
  public.set_ladder: service_role
  public.set_notice: service_role
  public.set_promise: service_role
  public.set_pickup_price: service_role
  public.set_status: service_role
  public.settle_charge: service_role
  public.start_card_charge: service_role
  public.start_deposit: service_role
  public.start_page: service_role
  public.start_price_rises: service_role
  public.start_signup: service_role
  public.store_card: service_role
  public.store_dispute: service_role
  public.store_intent: service_role
  public.store_refund: service_role
  public.store_session: service_role
  public.store_stripe_movements: service_role
  public.take_over: service_role
  public.update_deposit: service_role
  public.undo_price_rise: service_role
  public.void_invoice: service_role
  public.waive_charge: service_role
  public.charge_extra_bags: service_role
$$);
select * from finish();
