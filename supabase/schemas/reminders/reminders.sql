create function public.get_feed_facts(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.schedule_facts(own.ids, since, null) || private.contacts(own.ids)
        || jsonb_build_object('from', since, 'businessName', (select business_name from public.settings))
      from public.reminder_settings r,
        cast(private.today() - 28 as date) as since,
        lateral (
          select coalesce(array_agg(id), '{}') as ids from public.subscriptions
          where id = any (private.subscription_ids_of(r.customer_id)) and is_confirmed and archived_at is null
        ) as own
      where r.calendar_token = p_token
    ),
    'calendar'
  )
$$;

create function public.get_reminder_facts(p_limit int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- From 5 PM the evening before. A job that was down catches up until the truck leaves at 6 AM.
  v_date date := private.island_date(private.now() + interval '7 hours');
  v_customer_ids uuid[] := array(
    select customer_id from public.reminder_settings
    where by_email and reminded_for < v_date
      and v_date > private.island_date(private.now() - interval '6 hours')
    limit p_limit
  );
  v_ids uuid[];
begin
  if v_customer_ids = '{}' then
    return null;
  end if;
  v_ids := array(
    select id from public.subscriptions
    where id in (select unnest(private.subscription_ids_of(unnest(v_customer_ids))))
      and status = 'active' and archived_at is null
    order by created_at, id
  );
  return private.schedule_facts(v_ids, v_date, v_date) || private.contacts(v_ids)
    || jsonb_build_object('date', v_date, 'customerIds', v_customer_ids);
end
$$;

comment on function public.get_reminder_facts is
  'The next batch of customers who may need a reminder. Null when there is none.';

create function public.queue_reminders(p_date date, p_customer_ids uuid[], p_mails jsonb) returns void
language sql set search_path = ''
as $$
  select private.tell(
    'pickup-reminder', m.customer_id || ' ' || p_date, m.customer_id, m.subscription_id,
    jsonb_build_object(
      'date', p_date, 'firstName', m.first_name, 'token', r.unsubscribe_token, 'properties', properties
    ),
    (p_date + time '12:00') at time zone 'America/St_Thomas'
  )
  from private.per_mailbox(p_mails) m join public.reminder_settings r using (customer_id)
  where r.by_email and customer_id in (select unnest(p_customer_ids));

  update public.reminder_settings set reminded_for = p_date where customer_id = any (p_customer_ids);
$$;

revoke all on function public.get_feed_facts, public.get_reminder_facts, public.queue_reminders
  from public, anon, authenticated;
grant execute on function public.get_feed_facts, public.get_reminder_facts, public.queue_reminders
  to service_role;
