create table public.closures (
  id uuid primary key default gen_random_uuid(),
  starts_on date not null,
  ends_on date check (ends_on - starts_on between 0 and 30),
  move_to date check (move_to not between starts_on and ends_on),
  area_ids uuid[] check (area_ids <> '{}'),
  message text not null check (char_length(message) between 1 and 500),
  credit_cents int not null default 0 check (credit_cents between 0 and 100000),
  affected int not null default 0,
  created_at timestamptz not null default private.now(),
  undone_at timestamptz,
  reopens_on date,
  closed_through date not null generated always as (coalesce(least(ends_on, reopens_on - 1), 'infinity')) stored,
  slide_days int[],
  storm_id uuid references public.storms (id),
  resumed_on date check (resumed_on < reopens_on),
  check (move_to is null or credit_cents = 0),
  constraint a_slide_neither_moves_nor_credits
    check (slide_days is null or (slide_days && '{1,2,3,4,5,6,7}' and move_to is null and credit_cents = 0)),
  constraint only_a_storm_has_no_last_day check ((ends_on is null) = (storm_id is not null))
);

create unique index closures_made_once
  on public.closures (starts_on, ends_on, move_to, area_ids, credit_cents, message, slide_days)
  nulls not distinct where undone_at is null and storm_id is null;
create index on public.closures (storm_id);

alter table public.closures enable row level security;

create policy "The office reads the closures" on public.closures
  for select to authenticated using ((select private.may('read-service')));

-- A closure is checked against the others, and told to customers, so only functions write here.
revoke all on public.closures from public, anon, authenticated;
grant select on public.closures to authenticated;
grant select, insert, update on public.closures to service_role;

comment on table public.closures is
  'Days without pickups, for a storm or a holiday. Make them in the admin area, which tells the customers.';
comment on column public.closures.move_to is 'Empty: the pickups are skipped, unless they slide.';
comment on column public.closures.area_ids is 'Empty: every area.';
comment on column public.closures.credit_cents is 'For each skipped pickup, given once its day has passed.';
comment on column public.closures.affected is 'How many subscriptions it affected when it was made, or last changed.';
comment on column public.closures.reopens_on is 'The first open day, after an undo or a storm''s all-clear.';
comment on column public.closures.closed_through is 'The last day that is really closed. Infinity while a storm has no end.';
comment on column public.closures.slide_days is
  'Set for a slide, to the working days when it was made, so that changing them moves no announced pickup.';
comment on column public.closures.resumed_on is
  'The day the truck was back, for an all-clear that was given later. No pickup is lost from then on, but bookings and clocks wait for reopens_on.';
comment on column public.closures.storm_id is 'A storm has a closure for each of its areas, since they reopen one by one.';

create trigger record_history after insert or update or delete on public.closures
  for each row execute function private.record_history('closed_through', 'affected', 'storm_id');

create function private.closures_revision() returns text
language sql stable set search_path = ''
return (select md5(coalesce(string_agg(c::text, '' order by id), '')) from public.closures c);

create function private.lock_closures(p_revision text default null) returns void
language plpgsql set search_path = ''
as $$
begin
  perform pg_advisory_xact_lock(hashtext('closures'));
  if p_revision <> private.closures_revision() then
    perform private.refuse(409, 'closures_changed', 'A colleague is changing the closures too. Please try again.');
  end if;
end
$$;

comment on function private.lock_closures is
  'Opens every write. What was worked out from other closures than today''s is refused, or two sent at once could each move pickups onto the other.';

create function private.first_day_to_reopen() returns date
language sql stable set search_path = ''
return private.today() + (private.now() >= private.island_instant(private.today(), 12))::int;

comment on function private.first_day_to_reopen is 'After noon the truck no longer goes out, and today''s stops would only come back as missed.';

create function private.can_undo(p_closure public.closures) returns boolean
language sql stable set search_path = ''
return p_closure.undone_at is null
  and least(p_closure.ends_on, p_closure.move_to) >= private.today();

comment on function private.can_undo is
  'A closure can be undone or edited until it is over. Once its pickups were made on an earlier day it cannot, or they would be made twice.';

revoke all on function private.closures_revision, private.lock_closures, private.first_day_to_reopen, private.can_undo
  from public, anon, authenticated;
grant execute on function private.closures_revision, private.lock_closures to service_role;
grant execute on function private.first_day_to_reopen, private.can_undo to authenticated, service_role;
