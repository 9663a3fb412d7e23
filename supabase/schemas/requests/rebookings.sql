create table private.rebookings (
  id bigint generated always as identity primary key,
  request_id uuid not null references public.requests (id) on delete cascade,
  date date not null,
  pickup_date date not null,
  booked_at timestamptz not null,
  moved_at timestamptz not null default private.now()
);

create index on private.rebookings (request_id);

alter table private.rebookings enable row level security;

create policy "Only functions read it" on private.rebookings using (false);

revoke all on private.rebookings from public, anon, authenticated;

comment on table private.rebookings is
  'The days for which a request was booked before. A phone may yet report that it was collected on one of them.';
