select plan(1);
select tests.list_rights('reminders', $$
  public.reminder_settings authenticated: select, update (by_email calendar_token)
  public.reminder_settings service_role: select, update (by_email reminded_for)

  public.get_feed_facts: service_role
  public.get_reminder_facts: service_role
  public.get_reminder_settings: authenticated
  public.queue_reminders: service_role
  public.reset_calendar: authenticated
  public.set_reminders: authenticated
  public.unsubscribe: service_role
$$);
select * from finish();
