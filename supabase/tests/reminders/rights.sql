select plan(1);
select tests.list_rights('reminders', $$
  private.late_changes service_role: select, delete
  private.reminded service_role: select, insert, update
  public.reminder_settings authenticated: select, update (by_email calendar_token)
  public.reminder_settings service_role: select, update (by_email reminded_for)

  private.reminder_day: service_role
  private.take_in_late_changes: service_role
  public.get_feed_facts: service_role
  public.get_reminder_facts: service_role
  public.get_reminder_settings: authenticated
  public.queue_reminders: service_role
  public.reset_calendar: authenticated
  public.set_reminders: authenticated
  public.unsubscribe: service_role
$$);
select * from finish();
