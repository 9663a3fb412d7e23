create function private.truck_days(p_subscription_id uuid, p_after date) returns setof date
language sql stable set search_path = ''
as $$
  select day
  from public.subscriptions s
  join public.route_stops r on r.subscription_id = s.id
  join public.service_areas a on a.id = s.area_id
  cross join lateral (select p_after + ahead as day from generate_series(1, 28) as ahead) as days
  where s.id = p_subscription_id and extract(isodow from day)::int = any (coalesce(r.own_days, a.pickup_days))
    and private.why_not_bookable(s.id, day) is null
    and not exists (
      select from public.suspensions where subscription_id = s.id and day between starts_on and coalesce(ends_on, day)
    )
$$;

comment on function private.truck_days is 'The days of the four weeks after that one when the truck is in the area, and can stop at that address.';

create function private.offer_next_day(p_request public.requests, p_after date) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.requests set pickup_date = next.day, is_offer_moved = true
  from (
    select min(day) as day from private.truck_days(p_request.subscription_id, p_after) as day
    where private.why_not_offered(p_request.subscription_id, day) is null
  ) as next
  where id = p_request.id and version = p_request.version and next.day is not null;
  if found then
    perform private.mail_request('request-offered', p_request.id, jsonb_build_object('insteadOf', p_request.pickup_date));
  end if;
end
$$;

comment on function private.offer_next_day is 'Offers the next day with a truck, at the same price. With none in sight, the request is back with the office.';

create function private.move_closed_offers() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.offer_next_day(r, greatest(new.closed_through, private.today() - 1))
  from public.requests r join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null
  where r.status = 'offered' and r.pickup_date between new.starts_on and new.closed_through
    and (new.area_ids is null or s.area_id = any (new.area_ids))
    -- A storm has no next day to offer until its all-clear, by when the day may have passed.
    and (r.pickup_date >= private.today() or new.storm_id is not null);
  return null;
end
$$;

create trigger move_closed_offers after insert or update on public.closures
  for each row when (new.ends_on is not null or new.reopens_on is not null) execute function private.move_closed_offers();

create function private.move_visited_offers(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.offer_next_day(r, p_date) from public.requests r
  where (r.subscription_id, r.pickup_date) = (p_subscription_id, p_date) and r.status = 'offered' and not r.is_offer_moved
    and private.now() < private.island_instant(p_date, 12);
end
$$;

comment on function private.move_visited_offers is
  'For when the truck comes before the offer has run out. Once only, or an offer that nobody wants would follow the truck from week to week.';

revoke all on function private.truck_days, private.offer_next_day, private.move_closed_offers, private.move_visited_offers
  from public, anon, authenticated;
