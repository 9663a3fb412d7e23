select plan(1);
select tests.list_rights('history', $$
  public.history authenticated: select
  public.notes authenticated: select, insert (body subscription_id), delete

  private.history_name: authenticated
  private.actor: service_role
  private.history_title: authenticated
  private.note_json: authenticated
  public.add_note: authenticated
  public.delete_note: authenticated
  public.list_history: authenticated
  public.list_notes: authenticated
$$);
select * from finish();
