create table private.list_reads (
  driver_id uuid not null references public.staff (id),
  date date not null,
  read_at timestamptz not null default private.now(),
  primary key (driver_id, date, read_at)
);

alter table private.list_reads enable row level security;

create policy "Only functions read it" on private.list_reads using (false);

revoke all on private.list_reads from public, anon, authenticated;

comment on table private.list_reads is
  'When a phone first fetched a day, and first did so after each booking. The page of release 0.1.0 does not say what was on its list.';

create function private.note_list_read(p_driver_id uuid, p_date date, p_ids uuid[]) returns void
language sql set search_path = ''
as $$
  insert into private.list_reads (driver_id, date)
  select p_driver_id, p_date
  where p_ids <> '{}' and not exists (
    select from private.list_reads
    where (driver_id, date) = (p_driver_id, p_date)
      and read_at >= all (select booked_at from public.bookings where subscription_id = any (p_ids))
  )
  on conflict do nothing
$$;

create function private.list_as_of(p_date date, p_at timestamptz) returns timestamptz
language sql stable set search_path = ''
return coalesce(
  (select max(read_at) from private.list_reads where (driver_id, date) = (private.driver_id(), p_date) and read_at <= p_at),
  least(p_at, private.now())
);

comment on function private.list_as_of is 'How fresh the caller''s list can have been when they made a tap.';

revoke all on function private.note_list_read, private.list_as_of from public, anon, authenticated;
