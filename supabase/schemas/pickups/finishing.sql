create function private.bookings_seen(p_subscription_id uuid, p_date date, p_at timestamptz, p_listed jsonb) returns uuid[]
language sql stable set search_path = ''
as $$
  select coalesce(array_agg(distinct id), '{}')
  from (
    select b.id, b.date, r.pickup_date, b.booked_at, 'infinity'::timestamptz as moved_at
    from public.bookings b left join public.requests r using (id) where b.subscription_id = p_subscription_id
    union all
    select r.id, m.date, m.pickup_date, m.booked_at, m.moved_at
    from private.rebookings m join public.requests r on r.id = m.request_id where r.subscription_id = p_subscription_id
  ) as booked
  where case
    when jsonb_typeof(p_listed) = 'array' then p_listed ? id::text and date <= p_date
    else p_date in (date, pickup_date) and private.list_as_of(p_date, p_at) between booked_at and moved_at
  end
$$;

comment on function private.bookings_seen is
  'The bookings that were on the list of whoever marked a stop. If the tap lists none, as in release 0.1.0, those that stood for that day when the list was last fetched.';

create function private.collected_on(p_subscription_id uuid, p_booking_id uuid) returns date
language sql stable set search_path = ''
as $$
  select min(t.date) from public.taps t
  where t.subscription_id = p_subscription_id and t.type = 'done'
    -- A tap that release 0.1.0 stored lists nothing, and has already finished its requests.
    and coalesce(p_booking_id = any (t.booking_ids), t.date = (select collected_on from public.requests where id = p_booking_id))
    and t.id in (select id from private.standing_marks(p_subscription_id, t.date))
$$;

comment on function private.collected_on is 'The first day on which a Done that still stands had the booking on its list.';

create function private.finish_bookings(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_day date;
begin
  for v_id in
    select unnest(booking_ids) from public.taps where (subscription_id, date) = (p_subscription_id, p_date)
    union
    select id from public.requests where (subscription_id, collected_on) = (p_subscription_id, p_date)
  loop
    v_day := private.collected_on(p_subscription_id, v_id);
    update public.bookings set collected_on = v_day where id = v_id and collected_on is distinct from v_day;
    update public.requests
    set collected_on = v_day, status = case when v_day is null then 'booked' else 'done' end::public.request_status
    where id = v_id and status in ('booked', 'done') and collected_on is distinct from v_day;

    -- A day that was stored after the booking had been moved off it does not name it yet.
    update public.pickups p set kinds = p.kinds || b.kind
    from public.bookings b join public.route_stops r using (subscription_id)
    where b.id = v_id and (p.subscription_id, p.date) = (b.subscription_id, v_day)
      and v_day <= r.stored_through and b.kind <> all (p.kinds);
  end loop;
  perform private.hold_uncollected_charges(p_subscription_id);
end
$$;

comment on function private.finish_bookings is 'Finishes or reopens the bookings that any tap at that stop has listed.';

create function private.unseen_bookings(p_date date) returns uuid[]
language sql stable set search_path = ''
as $$
  select coalesce(array_agg(distinct b.subscription_id), '{}')
  from public.bookings b
  left join public.requests r using (id)
  join public.pickups p on (p.subscription_id, p.date) = (b.subscription_id, p_date) and p.outcome = 'collected'
  where b.due_from between p_date - private.schedule_reach() and p_date and coalesce(r.pickup_date, b.date) = p_date
    and b.kind <> 'first' and b.collected_on is null and coalesce(r.status, 'booked') = 'booked'
$$;

comment on function private.unseen_bookings is 'The subscriptions whose stop was marked done from a list that lacked one of its bookings.';

revoke all on function private.bookings_seen, private.collected_on, private.finish_bookings, private.unseen_bookings from public, anon, authenticated;
