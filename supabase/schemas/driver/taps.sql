create table public.taps (
  id uuid primary key,
  position bigint generated always as identity,
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  type text not null check (type in ('done', 'not_collected', 'extra_bags', 'photo', 'undo', 'pin', 'cash')),
  staff_id uuid not null references public.staff (id),
  tapped_at timestamptz not null,
  received_at timestamptz not null default private.now(),
  made_at timestamptz not null generated always as (least(tapped_at, received_at)) stored,
  booking_ids uuid[],
  has_list boolean not null default false
);

create index on public.taps (subscription_id, date);
create index on public.taps (date);
create index on public.taps (staff_id);

alter table public.taps enable row level security;

create policy "The office reads the taps" on public.taps
  for select to authenticated using ((select private.may('read-service')));

revoke all on public.taps from public, anon, authenticated;
grant select on public.taps to authenticated, service_role;

comment on table public.taps is
  'Who marked what at a stop. The phone makes each id, so a tap that is sent again is not applied again.';
comment on column public.taps.position is 'The order in which they were applied.';
comment on column public.taps.tapped_at is 'By the phone''s clock.';
comment on column public.taps.made_at is 'Of two taps, the later one stands. A clock that runs fast gains nothing.';
comment on column public.taps.has_list is 'The tap itself named its bookings. Otherwise they were worked out from its day and time.';
comment on column public.taps.booking_ids is 'The bookings that a Done finishes. Empty for one stored by release 0.1.0.';

create function private.may_record(p_subscription_id uuid, p_date date) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  -- A period that ends the day before was replaced on the day itself, perhaps while the phone had no
  -- signal and the driver was already on the way.
  return p_date <= private.today() and exists (
    select from public.route_periods p
    where subscription_id = p_subscription_id
      and starts_on <= p_date and (ends_on is null or ends_on >= p_date - 1)
      and (
        (select private.may('dispatch'))
        or p_date >= private.today() - 30 and (
          driver_id = (select private.driver_id())
          or exists (
            select from public.covers c
            where (c.driver_id, c.date, c.area_id) = ((select private.driver_id()), p_date, p.area_id)
              and coalesce(c.subscription_id, p_subscription_id) = p_subscription_id
          )
        )
      )
  );
end
$$;

comment on function private.may_record is
  'Whether the caller may mark that stop. The office may for any day of service up to today. A driver may for 30 days, if the address was on their route or they covered it.';

create function private.lock_stops() returns void
language sql set search_path = ''
as $$ select pg_advisory_xact_lock(hashtext('lock_stops')) $$;

comment on function private.lock_stops is
  'A batch of taps writes stops, requests and accounts in the order driven, so two at once could deadlock. With a few trucks, taking turns costs nothing.';

create function private.record_tap(p_tap jsonb) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := p_tap ->> 'id';
  v_subscription_id uuid := p_tap ->> 'subscriptionId';
  v_date date := p_tap ->> 'date';
  v_at timestamptz := p_tap ->> 'at';
  v_tap public.taps;
begin
  if not private.may_record(v_subscription_id, v_date) then
    return 'refused';
  elsif p_tap ->> 'type' = 'pin' and not private.is_in_territory((p_tap ->> 'latitude')::float8, (p_tap ->> 'longitude')::float8) then
    return 'off_island';
  end if;
  perform private.lock_stops();

  insert into public.taps (id, subscription_id, date, type, staff_id, tapped_at, booking_ids, has_list)
  values (
    v_id, v_subscription_id, v_date, p_tap ->> 'type', private.staff_id(), v_at,
    case when p_tap ->> 'type' = 'done' then private.bookings_seen(v_subscription_id, v_date, v_at, p_tap -> 'bookingIds') end,
    coalesce(jsonb_typeof(p_tap -> 'bookingIds') = 'array', false)
  )
  on conflict do nothing
  returning * into v_tap;
  if not found then
    return 'duplicate';
  end if;

  perform private.apply_tap(v_tap, p_tap);
  return 'recorded';
end
$$;

create function public.record_taps(p_taps jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_tap jsonb;
  v_results jsonb := '[]';
begin
  perform private.require_permission('drive');
  for v_tap in select jsonb_array_elements(p_taps) loop
    v_results := v_results || jsonb_build_object('id', v_tap -> 'id', 'result', private.record_tap(v_tap));
  end loop;
  return v_results;
end
$$;

create function public.announce_misses(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_count int;
begin
  with due as (
    update public.pickups set announce_at = null
    where (subscription_id, date) in (
      select subscription_id, date from public.pickups
      where announce_at <= (select private.now()) limit p_limit for update skip locked
    )
    returning subscription_id, date, reason
  )
  -- Without the driver's note, which may well quote a gate code.
  select count(private.tell(
    'pickup-missed', concat_ws(' ', s.id, due.date, m.customer_id), m.customer_id, s.id,
    jsonb_build_object(
      'subscriptionId', s.id, 'firstName', m.first_name, 'address', s.address,
      'date', due.date, 'reason', due.reason
    )
  )) into v_count
  from due
  join public.subscriptions s on s.id = due.subscription_id
  cross join private.mailboxes(array[s.id]) m;
  return to_jsonb(v_count);
end
$$;

revoke all on function
  private.may_record, private.lock_stops, private.record_tap, public.record_taps, public.announce_misses
  from public, anon, authenticated;
grant execute on function private.may_record, private.record_tap, public.record_taps to authenticated;
grant execute on function public.announce_misses to service_role;
grant execute on function private.lock_stops to service_role;
