create type public.miss_reason as enum ('not_out', 'no_access', 'road', 'animal', 'refused', 'other');

create table public.pickups (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  area_id uuid references public.service_areas (id),
  driver_id uuid references public.staff (id),
  kinds public.pickup_kind[] not null default '{}',
  moved_from date[] not null default '{}',
  skipped_for text check (skipped_for in ('hold', 'closure', 'suspension')),
  outcome text check (outcome in ('collected', 'missed')),
  reason public.miss_reason,
  note text check (char_length(note) <= 300),
  extra_bags int not null default 0 check (extra_bags between 0 and 99),
  photo_id uuid,
  recorded_at timestamptz,
  announce_at timestamptz,
  status text generated always as (
    coalesce(outcome, case when skipped_for is not null then 'skipped' when kinds <> '{}' then 'missed' end)
  ) stored,
  is_sent_back boolean not null default false,
  sent_back_at timestamptz,
  sent_back_note text check (char_length(sent_back_note) <= 300),
  bags_charged int not null default 0,
  primary key (subscription_id, date),
  check ((reason is not null) = (outcome is not distinct from 'missed'))
);

create index on public.pickups (date, subscription_id);
create index on public.pickups (area_id, date);
create index on public.pickups (driver_id, date);
create index on public.pickups (announce_at) where announce_at is not null;

alter table public.pickups enable row level security;

create policy "A pickup is seen by its customer and the office" on public.pickups
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (
      subscription_id in (select private.own_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date + 1))
    )
  );

revoke all on public.pickups from public, anon, authenticated;
grant select on public.pickups to authenticated;
grant select, insert, update on public.pickups to service_role;

comment on table public.pickups is
  'What has happened. A driver''s taps write the outcome, and a job adds what was planned once the day is over.';
comment on column public.pickups.kinds is 'Empty until the day is over, and after that for a stop that was not planned.';
comment on column public.pickups.photo_id is 'In the bucket pickup-photos, at subscription_id/date/photo_id.jpg.';
comment on column public.pickups.recorded_at is 'By the phone''s clock.';
comment on column public.pickups.announce_at is 'When to tell the customer of a miss, leaving the driver time to undo it.';
comment on column public.pickups.is_sent_back is 'The office wants a second visit today. The first mark stands until there is another.';
comment on column public.pickups.status is
  'A day that ended without a tap is missed. Empty for a row with no plan and no outcome.';

create function public.get_unstored_facts(p_limit int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_from date := (select min(stored_through) + 1 from public.route_stops);
  v_to date := least(private.today() - 1, v_from + 30);
begin
  if (v_from <= v_to) is not true then
    return null;
  end if;
  return jsonb_build_object('range', jsonb_build_object('from', v_from, 'to', v_to))
    || private.schedule_facts(
      array(
        select subscription_id from public.route_stops
        where stored_through < v_to order by stored_through limit p_limit
      ),
      v_from, v_from - 1
    );
end
$$;

comment on function public.get_unstored_facts is
  'The next batch of past days to store, a month at most. Null when there is none.';

create function public.store_pickups(p_ids uuid[], p_through date, p_stops jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_stops();
  insert into public.pickups as p
    (subscription_id, date, area_id, driver_id, kinds, moved_from, skipped_for)
  select * from jsonb_to_recordset(p_stops) as (
    "subscriptionId" uuid, date date, "areaId" uuid, "driverId" uuid,
    kinds public.pickup_kind[], "movedFrom" date[], "skippedFor" text
  )
  on conflict (subscription_id, date) do update
  set
    area_id = excluded.area_id,
    driver_id = coalesce(p.driver_id, excluded.driver_id),
    kinds = excluded.kinds,
    moved_from = excluded.moved_from,
    skipped_for = excluded.skipped_for
  where p.kinds = '{}';

  perform private.credit_skipped_pickups(p_stops);

  update public.route_stops set stored_through = p_through
  where subscription_id = any (p_ids) and stored_through < p_through;
end
$$;

comment on function public.store_pickups is
  'Stores the stops of finished days, as the schedule computed them, and credits those that a closure skipped. Crediting only now means that undoing a closure has no credit to take back.';

revoke all on function public.get_unstored_facts, public.store_pickups
  from public, anon, authenticated;
grant execute on function public.get_unstored_facts, public.store_pickups to service_role;
