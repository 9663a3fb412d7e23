create function private.is_overtaken(p_tap public.taps, variadic p_types text[]) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.taps
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date) and type = any (p_types) and made_at > p_tap.made_at
      and (type <> 'cash' or staff_id = p_tap.staff_id)
  )
$$;

comment on function private.is_overtaken is
  'Whether a tap of those types was made later at the same stop. Of two made at the same moment, the last to arrive stands.';

create function private.standing_marks(p_subscription_id uuid, p_date date) returns setof public.taps
language sql stable set search_path = ''
as $$
  with marks as (
    select * from public.taps
    where (subscription_id, date) = (p_subscription_id, p_date) and type in ('done', 'not_collected', 'undo')
  )
  select * from marks m
  where not exists (select from marks later where later.type <> m.type and (later.made_at, later.position) > (m.made_at, m.position))
$$;

comment on function private.standing_marks is 'A stop''s last mark, and those just before it that say the same.';

create function private.apply_mark(p_tap public.taps, p_details jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if not private.is_overtaken(p_tap, 'done', 'not_collected', 'undo') then
    update public.pickups
    set
      outcome = case p_tap.type when 'done' then 'collected' when 'not_collected' then 'missed' end,
      reason = (p_details ->> 'reason')::public.miss_reason,
      note = p_details ->> 'note',
      announce_at = case when p_tap.type = 'not_collected' then private.now() + interval '10 minutes' end,
      is_sent_back = is_sent_back and sent_back_at > p_tap.made_at
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;

  -- A mark that only says again what stood leaves the time at which the truck was there.
  update public.pickups
  set recorded_at = (select min(tapped_at) from private.standing_marks(p_tap.subscription_id, p_tap.date) where type <> 'undo')
  where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);

  perform private.finish_bookings(p_tap.subscription_id, p_tap.date);
  perform private.move_visited_offers(p_tap.subscription_id, p_tap.date) where p_tap.type <> 'undo';
end
$$;

create function private.apply_tap(p_tap public.taps, p_details jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_tap.type = 'pin' then
    update public.service_addresses
    set latitude = (p_details ->> 'latitude')::float8, longitude = (p_details ->> 'longitude')::float8, pinned_at = p_tap.made_at
    where subscription_id = p_tap.subscription_id and (pinned_at is null or pinned_at <= p_tap.made_at);
    return;
  elsif p_tap.type = 'cash' then
    perform private.note_cash(p_tap.id, p_tap.subscription_id, p_tap.date, (p_details ->> 'amountCents')::int)
    where not private.is_overtaken(p_tap, 'cash');
    return;
  end if;

  insert into public.pickups (subscription_id, date, area_id, driver_id)
  select subscription_id, p_tap.date, area_id, private.driver_id()
  from public.route_periods
  where subscription_id = p_tap.subscription_id and starts_on <= p_tap.date
  order by id desc limit 1
  on conflict do nothing;

  if p_tap.type in ('done', 'not_collected', 'undo') then
    perform private.apply_mark(p_tap, p_details);
  end if;
  if p_tap.type in ('extra_bags', 'undo') and not private.is_overtaken(p_tap, 'extra_bags', 'undo') then
    update public.pickups set extra_bags = case when p_tap.type = 'undo' then 0 else (p_details ->> 'bags')::int end
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;
  if p_tap.type in ('photo', 'undo') and not private.is_overtaken(p_tap, 'photo', 'undo') then
    update public.pickups set photo_id = case when p_tap.type = 'photo' then p_tap.id end
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;
end
$$;

comment on function private.apply_tap is 'Leaves the stop the same, in whatever order its taps arrive.';

create function private.clashes(p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  with marks as (
    select t.*, s.role = 'driver' as by_driver, jsonb_build_object('by', s.name, 'type', t.type, 'at', t.made_at) as json,
      row_number() over (partition by t.subscription_id order by t.made_at desc, t.position desc) as age
    from public.taps t join public.staff s on s.id = t.staff_id
    where t.date = p_date and t.type in ('done', 'not_collected', 'undo')
      and t.subscription_id in (
        select subscription_id from public.taps where date = p_date group by subscription_id having count(distinct staff_id) > 1
      )
  )
  select coalesce(jsonb_object_agg(stands.subscription_id, jsonb_build_object('stands', stands.json, 'overruled', other.json)), '{}')
  from marks stands
  cross join lateral (
    select * from marks where subscription_id = stands.subscription_id and staff_id <> stands.staff_id order by age limit 1
  ) as other
  join public.pickups p on (p.subscription_id, p.date) = (stands.subscription_id, p_date)
  where stands.age = 1 and other.type not in (stands.type, 'undo')
    and (other.position > stands.position or stands.by_driver)
    and not coalesce(p.sent_back_at between other.received_at and stands.made_at, false)
$$;

comment on function private.clashes is
  'By subscription, the stops that two people marked differently. A mark that the office made after the other had arrived settles it, and a second visit is no clash.';

revoke all on function private.is_overtaken, private.standing_marks, private.apply_mark, private.apply_tap, private.clashes
  from public, anon, authenticated;
