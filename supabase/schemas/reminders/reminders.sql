create function public.get_feed_facts(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.schedule_facts(own.ids, since, null) || private.contacts(own.ids)
        || jsonb_build_object(
          'from', since, 'businessName', (select business_name from public.settings),
          'formerOwnersDays', private.former_owners_days(r.customer_id, own.ids, since)
        )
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

create table private.reminded (
  customer_id uuid not null references public.customers (id) on delete cascade,
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  primary key (customer_id, subscription_id)
);

create index on private.reminded (subscription_id);

alter table private.reminded enable row level security;

create policy "Only the secret key reminds" on private.reminded to service_role using (true);

revoke all on private.reminded from public, anon, authenticated;
grant select, insert, update on private.reminded to service_role;

comment on table private.reminded is
  'The last pickup at each property that someone was reminded of, so that a second reminder names only what is new.';

create function public.get_reminder_facts(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_date date := private.reminder_day();
  v_customer_ids uuid[];
  v_ids uuid[];
begin
  perform private.take_in_late_changes(v_date);
  v_customer_ids := array(select customer_id from public.reminder_settings where by_email and reminded_for < v_date limit p_limit);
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
  with fresh as (
    insert into private.reminded as told (customer_id, subscription_id, date)
    select customer_id, (property ->> 'subscriptionId')::uuid, p_date
    from private.per_mailbox(p_mails) m join public.reminder_settings r using (customer_id), jsonb_array_elements(properties) as property
    where r.by_email and customer_id in (select unnest(p_customer_ids))
    order by 1, 2
    on conflict (customer_id, subscription_id) do update set date = excluded.date where told.date < excluded.date
    returning customer_id, subscription_id::text
  ),
  news as (
    select customer_id, array_agg(subscription_id) as ids from fresh group by customer_id
  )
  select private.tell(
    'pickup-reminder', concat_ws(' ', m.customer_id, p_date, case when later.is_second then ids[1] end), m.customer_id, m.subscription_id,
    jsonb_build_object(
      'date', p_date, 'firstName', m.first_name, 'token', r.unsubscribe_token,
      'properties', array(select property from jsonb_array_elements(properties) as property where property ->> 'subscriptionId' = any (ids))
    ),
    private.island_instant(p_date, 12)
  )
  from private.per_mailbox(p_mails) m join news using (customer_id) join public.reminder_settings r using (customer_id)
  cross join lateral (
    select exists (select from private.reminded told where told.customer_id = m.customer_id and date = p_date) as is_second
  ) as later;

  update public.reminder_settings set reminded_for = p_date where customer_id = any (p_customer_ids);
$$;

revoke all on function public.get_feed_facts, public.get_reminder_facts, public.queue_reminders
  from public, anon, authenticated;
grant execute on function public.get_feed_facts, public.get_reminder_facts, public.queue_reminders
  to service_role;
