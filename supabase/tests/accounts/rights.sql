select plan(1);
select tests.list_rights('accounts', $$
  private.account_fees authenticated: select
  private.account_fees service_role: select
  private.account_json authenticated: select
  private.billing_contacts authenticated: select
  private.billing_contacts service_role: select
  private.former_owners service_role: select, insert
  public.accounts authenticated: select
  public.accounts service_role: select, insert, update
  public.contacts authenticated: select
  public.contacts service_role: select, insert, update, delete
  public.moves authenticated: select
  public.moves service_role: select, insert, update, delete

  private.account_page: authenticated
  private.carry_out_move: service_role
  private.contact_json: service_role
  private.follow_contact_edit: service_role
  private.former_owner_at: service_role
  private.former_owners_days: service_role
  private.former_owners_request_ids: authenticated
  private.is_in_use: authenticated, service_role
  private.mailboxes: service_role
  private.new_contact_id: service_role
  private.own_account_id: authenticated
  private.own_account_ids: authenticated
  private.own_billed_subscription_ids: authenticated
  private.people_of: authenticated, service_role
  private.per_mailbox: service_role
  private.present_account_id: authenticated, service_role
  private.search_accounts: authenticated
  private.search_office: authenticated
  private.search_payers: authenticated
  private.set_contact_access: service_role
  private.store_contact: service_role
  private.lock_with_moves: service_role
  private.take_in_moves: service_role
  private.typed_number: authenticated
  private.was_someone_elses: authenticated
  private.with_merged: authenticated, service_role
  public.add_contact: service_role
  public.edit_contact: service_role
  public.get_account: authenticated
  public.get_own_account: authenticated
  public.invite_contact: service_role
  public.list_accounts: authenticated
  public.list_contacts: authenticated
  public.list_own_accounts: authenticated
  public.merge_accounts: service_role
  public.move_property: service_role
  public.note_printed: service_role
  public.remove_contact: service_role
  public.search_office: authenticated
  public.update_account: service_role
  public.withdraw_move: service_role
$$);
select * from finish();
