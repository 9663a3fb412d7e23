create table public.taps (
  id uuid primary key,
  position bigint generated always as identity,
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  type text not null check (type in ('done', 'not_collected', 'extra_bags', 'photo', 'undo', 'pin', 'cash')),
  staff_id uuid not null references public.staff (id),
  tapped_at timestamptz not null,
  received_at timestamptz not null default private.now()
);

create index on public.taps (subscription_id, date);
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

create function private.apply_tap(p_subscription_id uuid, p_date date, p_tap jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_type text := p_tap ->> 'type';
begin
  if v_type = 'pin' then
    update public.service_addresses
    set latitude = (p_tap ->> 'latitude')::float8, longitude = (p_tap ->> 'longitude')::float8
    where subscription_id = p_subscription_id;
    return;
  elsif v_type = 'cash' then
    perform private.note_cash((p_tap ->> 'id')::uuid, p_subscription_id, p_date, (p_tap ->> 'amountCents')::int);
    return;
  end if;

  insert into public.pickups (subscription_id, date, area_id, driver_id)
  select subscription_id, p_date, area_id, private.driver_id()
  from public.route_periods
  where subscription_id = p_subscription_id and starts_on <= p_date
  order by id desc limit 1
  on conflict do nothing;

  update public.pickups
  set
    outcome = case v_type when 'done' then 'collected' when 'not_collected' then 'missed' end,
    reason = (p_tap ->> 'reason')::public.miss_reason,
    note = p_tap ->> 'note',
    recorded_at = case when v_type <> 'undo' then (p_tap ->> 'at')::timestamptz end,
    announce_at = case when v_type = 'not_collected' then private.now() + interval '10 minutes' end
  where subscription_id = p_subscription_id and date = p_date
    and v_type in ('done', 'not_collected', 'undo');

  update public.pickups
  set
    extra_bags = case v_type
      when 'extra_bags' then (p_tap ->> 'bags')::int when 'undo' then 0 else extra_bags
    end,
    photo_id = case v_type
      when 'photo' then (p_tap ->> 'id')::uuid when 'undo' then null else photo_id
    end
  where subscription_id = p_subscription_id and date = p_date
    and v_type in ('extra_bags', 'photo', 'undo');
end
$$;

create function private.record_tap(p_tap jsonb) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := p_tap ->> 'id';
  v_subscription_id uuid := p_tap ->> 'subscriptionId';
  v_date date := p_tap ->> 'date';
begin
  if not private.may_record(v_subscription_id, v_date) then
    return 'refused';
  end if;

  insert into public.taps (id, subscription_id, date, type, staff_id, tapped_at)
  values (
    v_id, v_subscription_id, v_date, p_tap ->> 'type', private.staff_id(), (p_tap ->> 'at')::timestamptz
  )
  on conflict do nothing;
  if not found then
    return 'duplicate';
  end if;

  perform private.apply_tap(v_subscription_id, v_date, p_tap);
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
  private.may_record, private.apply_tap, private.record_tap, public.record_taps, public.announce_misses
  from public, anon, authenticated;
grant execute on function private.may_record, private.record_tap, public.record_taps to authenticated;
grant execute on function public.announce_misses to service_role;
