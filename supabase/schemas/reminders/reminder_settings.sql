create table public.reminder_settings (
  customer_id uuid primary key references public.customers (id) on delete cascade,
  by_email boolean not null default true,
  calendar_token uuid not null unique default gen_random_uuid(),
  unsubscribe_token uuid not null unique default gen_random_uuid(),
  reminded_for date not null default private.today()
);

create index on public.reminder_settings (reminded_for) where by_email;

alter table public.reminder_settings enable row level security;

create policy "Customers read their reminder settings" on public.reminder_settings
  for select to authenticated using (customer_id = (select private.customer_id()));

create policy "Customers change their reminder settings" on public.reminder_settings
  for update to authenticated using (customer_id = (select private.customer_id()));

revoke all on public.reminder_settings from public, anon, authenticated;
grant select, update (by_email, calendar_token) on public.reminder_settings to authenticated;
grant select, update (by_email, reminded_for) on public.reminder_settings to service_role;

comment on table public.reminder_settings is 'How a customer hears of their pickups. Each has one row.';
comment on column public.reminder_settings.calendar_token is 'The secret in the calendar feed''s address.';
comment on column public.reminder_settings.reminded_for is
  'The last pickup day for which the reminder job has dealt with this customer, whether or not they had a pickup.';

create function private.add_reminder_settings() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.reminder_settings (customer_id, reminded_for) select id, (select private.today()) from added;
  return null;
end
$$;

-- A feed's address must not outlive a change of e-mail, which may be a change of owner.
create function private.renew_reminder_tokens() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.reminder_settings set calendar_token = default, unsubscribe_token = default
  where customer_id = new.id;
  return null;
end
$$;

create function public.get_reminder_settings() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select jsonb_build_object('byEmail', by_email, 'calendarToken', calendar_token)
  from public.reminder_settings where customer_id = (select private.customer_id());
$$;

create function public.set_reminders(p_by_email boolean) returns jsonb
language sql set search_path = ''
as $$
  update public.reminder_settings set by_email = p_by_email
  where customer_id = (select private.customer_id());
  select public.get_reminder_settings();
$$;

create function public.reset_calendar() returns jsonb
language sql set search_path = ''
as $$
  update public.reminder_settings set calendar_token = default
  where customer_id = (select private.customer_id());
  select public.get_reminder_settings();
$$;

create function public.unsubscribe(p_token uuid) returns jsonb
language sql set search_path = ''
as $$
  with stopped as (
    update public.reminder_settings set by_email = false where unsubscribe_token = p_token
    returning to_jsonb(true)
  )
  select private.or_not_found((table stopped), 'link')
$$;

revoke all on function
  private.add_reminder_settings, private.renew_reminder_tokens, public.get_reminder_settings,
  public.set_reminders, public.reset_calendar, public.unsubscribe
  from public, anon, authenticated;
grant execute on function public.get_reminder_settings, public.set_reminders, public.reset_calendar
  to authenticated;
grant execute on function public.unsubscribe to service_role;
