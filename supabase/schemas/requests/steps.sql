create function private.lock_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.lock_stops();
  select r.* into v_request
  from public.requests r left join public.subscriptions s on s.id = r.subscription_id
  where r.id = p_id and s.archived_at is null
    and (
      private.may('requests')
      or (s.id in (select private.own_subscription_ids()) and not private.was_someone_elses(s.id, r.created_at))
    )
  for no key update of r;
  if not found then
    perform private.refuse(404, 'not_found', 'That request was not found.');
  end if;
  return v_request;
end
$$;

create function private.lock_own_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_customer();
  v_request := private.lock_request(p_id);
  if private.hides_price(v_request.subscription_id, v_request.price_cents) then
    perform private.refuse(403, 'site_contact', 'Only a billing contact can accept or cancel a pickup that has a price.');
  end if;
  return v_request;
end
$$;

create function private.require_unchanged(p_request public.requests, p_version int) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_request.status not in ('open', 'offered', 'booked') then
    perform private.refuse(409, 'request_finished', format('This request is already %s.', p_request.status));
  elsif p_request.version is distinct from p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'The customer or a colleague acted on this request first. Look at it again.'
    );
  end if;
end
$$;

create function private.hold_uncollected_charges(p_subscription_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in
    select c.id from public.requests r join public.charges c on c.id = r.charge_id
    where r.subscription_id = p_subscription_id and c.is_held <> (r.status = 'booked' and exists (
      select from public.pickups where (subscription_id, date) = (p_subscription_id, r.pickup_date) and outcome is not null
    ))
  loop
    perform private.lock_charge(v_id);
    update public.charges set is_held = not is_held where id = v_id;
  end loop;
end
$$;

comment on function private.hold_uncollected_charges is
  'Keeps a booked pickup off the bill while its stop is marked and it is not collected. A day that nobody marked holds nothing, since it may have been driven on paper.';

create function private.book_request(
  p_request public.requests, p_pickup_date date, p_price_cents int, p_reply text
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_charge_id uuid := p_request.charge_id;
begin
  insert into private.rebookings (request_id, date, pickup_date, booked_at)
  select id, date, p_request.pickup_date, booked_at from public.bookings where id = p_request.id;
  perform private.cancel_booking(p_request.id);
  perform private.book_pickup(
    p_request.id, p_request.subscription_id, replace(p_request.kind::text, 'missed', 'makeup'),
    p_pickup_date, p_request.details
  );
  if p_pickup_date = private.today() then
    perform private.reopen_stop(p_request.subscription_id, null);
  end if;
  if p_price_cents > 0 and v_charge_id is null then
    v_charge_id := private.add_charge(
      p_request.subscription_id, p_price_cents, private.charge_wording(p_request.kind, p_pickup_date), 'request ' || p_request.id
    );
  end if;
  update public.requests
  set
    status = 'booked', pickup_date = p_pickup_date, price_cents = p_price_cents, reply = p_reply,
    charge_id = v_charge_id
  where id = p_request.id;
  perform private.hold_uncollected_charges(p_request.subscription_id);
  perform private.mail_request('request-booked', p_request.id);
end
$$;

comment on function private.book_request is
  'Makes or moves the stop and, the first time only, the charge. If the truck has been there today, it is sent back.';

create function private.end_request(
  p_request public.requests, p_status public.request_status, p_reply text
) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.cancel_booking(p_request.id);
  perform private.waive_charge(p_request.charge_id);
  update public.requests set status = p_status, reply = p_reply where id = p_request.id;
end
$$;

comment on function private.end_request is 'Undoes the stop and the charge, if there are any.';

revoke all on function
  private.lock_request, private.lock_own_request, private.require_unchanged, private.hold_uncollected_charges,
  private.book_request, private.end_request
  from public, anon, authenticated;
