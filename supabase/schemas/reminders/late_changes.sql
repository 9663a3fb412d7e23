create function private.reminder_day() returns date
language sql stable set search_path = ''
return nullif(private.island_date(private.now() + interval '7 hours'), private.island_date(private.now() - interval '6 hours'));

comment on function private.reminder_day is
  'The day whose pickups are being reminded of: from 5 PM the evening before, until the truck leaves at 6 AM. Null in between.';

create table private.late_changes (
  id bigint generated always as identity primary key,
  subscription_id uuid
);

alter table private.late_changes enable row level security;

create policy "Only the secret key reminds" on private.late_changes to service_role using (true);

revoke all on private.late_changes from public, anon, authenticated;
grant select, delete on private.late_changes to service_role;

comment on table private.late_changes is 'Properties that may have gained a pickup since the evening''s reminders went out.';
comment on column private.late_changes.subscription_id is 'Empty where it could be any.';

create function private.note_late_change() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if private.reminder_day() is not null then
    insert into private.late_changes (subscription_id) values ((to_jsonb(coalesce(new, old)) ->> 'subscription_id')::uuid);
  end if;
  return null;
end
$$;

-- An import or a change of route adds thousands of rows at once.
create function private.note_late_additions() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if private.reminder_day() is null then
    return null;
  elsif tg_table_name = 'contacts' then
    insert into private.late_changes (subscription_id) select s.id from added join public.subscriptions s using (account_id);
  else
    insert into private.late_changes (subscription_id) select distinct subscription_id from added;
  end if;
  return null;
end
$$;

create trigger note_late_additions after insert on public.route_periods
  referencing new table as added for each statement execute function private.note_late_additions();
create trigger note_late_additions after insert on public.contacts
  referencing new table as added for each statement execute function private.note_late_additions();
create trigger note_late_change after insert or update or delete on public.closures
  for each row execute function private.note_late_change();
create trigger note_late_change after insert or update on public.bookings
  for each row execute function private.note_late_change();
create trigger note_late_change after update or delete on public.holds
  for each row execute function private.note_late_change();
create trigger note_late_change after update or delete on public.suspensions
  for each row execute function private.note_late_change();

create function private.take_in_late_changes(p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  with taken as (delete from private.late_changes where true returning subscription_id)
  select array_agg(distinct subscription_id) into v_ids from taken;

  update public.reminder_settings set reminded_for = p_date - 1
  where v_ids is not null and reminded_for = p_date
    and (array_position(v_ids, null) is not null or customer_id in (select customer_id from private.mailboxes(v_ids)));
end
$$;

comment on function private.take_in_late_changes is 'Has the job look at those customers again.';

revoke all on function private.reminder_day, private.note_late_change, private.note_late_additions, private.take_in_late_changes
  from public, anon, authenticated;
grant execute on function private.reminder_day, private.take_in_late_changes to service_role;
