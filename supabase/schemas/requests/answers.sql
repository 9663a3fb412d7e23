create function private.require_truck(p_subscription_id uuid, p_date date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'no_truck', format('No truck runs on %ss. Choose another day, or say that one will go.', to_char(p_date, 'FMDay')), 'date')
  from public.settings s, public.route_periods p left join public.service_areas a on a.id = p.area_id
  where p.subscription_id = p_subscription_id and p_date between p.starts_on and coalesce(p.ends_on, p_date)
    and extract(isodow from p_date)::int <> all (s.working_days || p.weekdays || a.pickup_days)
$$;

revoke all on function private.require_truck from public, anon, authenticated;

create function private.answer_request(
  p_id uuid, p_version int, p_pickup_date date, p_price_cents int, p_is_agreed boolean, p_reply text,
  p_keeps_reply boolean, p_has_truck boolean
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
  v_reply text;
  v_problem text;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);

  if v_request.kind = 'commercial' then
    perform private.refuse(409, 'not_a_pickup', 'An inquiry has no address to collect from. Reply to it.');
  elsif v_request.status = 'booked' and p_price_cents <> v_request.price_cents then
    perform private.refuse(400, 'invalid_input', 'The agreed price cannot be changed.', 'priceCents');
  end if;

  perform private.require_bookable(v_request.subscription_id, p_pickup_date);
  if not p_has_truck and p_pickup_date is distinct from v_request.pickup_date then
    perform private.require_truck(v_request.subscription_id, p_pickup_date);
  end if;
  v_reply := case when p_keeps_reply then v_request.reply else p_reply end;

  if v_request.status = 'booked' or p_price_cents = 0 or p_is_agreed
    or p_price_cents = (select (for_office ->> 'agreedPriceCents')::int from private.request_json where id = p_id)
  then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, v_reply);
  else
    v_problem := private.why_not_offered(v_request.subscription_id, p_pickup_date);
    if v_problem is not null then
      perform private.refuse(400, 'invalid_input', v_problem, 'date');
    end if;
    update public.requests
    set status = 'offered', pickup_date = p_pickup_date, price_cents = p_price_cents, reply = v_reply, is_offer_moved = false
    where id = p_id;
    perform private.mail_request('request-offered', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

create function private.close_request(p_id uuid, p_version int, p_reply text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);
  perform private.end_request(v_request, 'closed', p_reply);

  if v_request.kind <> 'commercial' then
    perform private.mail_request(
      'request-closed', p_id, jsonb_build_object('wasBooked', v_request.status = 'booked')
    );
  elsif p_reply is not null then
    perform private.mail_request('inquiry-reply', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

create function private.complete_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  if v_request.status not in ('booked', 'done') or v_request.pickup_date > private.today() then
    perform private.refuse(409, 'not_due', 'Only a booked pickup whose day has come can be marked done.');
  end if;
  if v_request.status = 'booked' then
    perform private.record_tap(jsonb_build_object(
      'id', gen_random_uuid(), 'type', 'done', 'subscriptionId', v_request.subscription_id, 'date', v_request.pickup_date,
      'at', private.now(), 'bookingIds', array[p_id]
    ));
  end if;
  -- There is no stop to mark on a day when the address was out of service.
  update public.requests set status = 'done' where id = p_id and status = 'booked';
  perform private.hold_uncollected_charges(v_request.subscription_id);
  return (select for_office from private.request_json where id = p_id);
end
$$;

create function private.accept_offer(p_id uuid, p_pickup_date date, p_price_cents int) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if v_request.status not in ('offered', 'booked') then
    perform private.refuse(409, 'no_offer', 'There is no offer to accept on this request.');
  elsif (v_request.pickup_date, v_request.price_cents) is distinct from (p_pickup_date, p_price_cents) then
    perform private.refuse(409, 'offer_changed', 'The day or the price has changed. Please look at it again.');
  elsif v_request.status = 'offered' and private.why_not_offered(v_request.subscription_id, p_pickup_date) is not null then
    perform private.refuse(409, 'offer_lapsed', 'That offer has run out. We will send you another day.');
  elsif v_request.status = 'offered' then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, v_request.reply);
    perform private.mail_request('request-settled', p_id);
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

comment on function private.accept_offer is
  'Takes the day and price that the customer saw. A repeat finds it booked and changes nothing.';

create function private.withdraw_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if (select for_customer -> 'canWithdraw' from private.request_json where id = p_id)::boolean then
    perform private.end_request(
      v_request,
      case v_request.status when 'offered' then 'declined' else 'withdrawn' end::public.request_status,
      v_request.reply
    );
    if v_request.status <> 'open' then
      perform private.mail_request('request-settled', p_id);
    end if;
  elsif v_request.status in ('booked', 'done') then
    perform private.refuse(409, 'too_late', 'It is too late to cancel this pickup here. Please call us.');
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

create function public.answer_request(
  p_id uuid, p_version int, p_pickup_date date, p_price_cents int,
  p_is_agreed boolean default false, p_reply text default null,
  p_keeps_reply boolean default false, p_has_truck boolean default false
) returns jsonb
language sql set search_path = ''
as $$ select private.answer_request(p_id, p_version, p_pickup_date, p_price_cents, p_is_agreed, p_reply, p_keeps_reply, p_has_truck) $$;

create function public.close_request(p_id uuid, p_version int, p_reply text default null) returns jsonb
language sql set search_path = ''
as $$ select private.close_request(p_id, p_version, p_reply) $$;

create function public.complete_request(p_id uuid) returns jsonb
language sql set search_path = ''
as $$ select private.complete_request(p_id) $$;

create function public.accept_offer(p_id uuid, p_pickup_date date, p_price_cents int) returns jsonb
language sql set search_path = ''
as $$ select private.accept_offer(p_id, p_pickup_date, p_price_cents) $$;

create function public.withdraw_request(p_id uuid) returns jsonb
language sql set search_path = ''
as $$ select private.withdraw_request(p_id) $$;

revoke all on function
  private.answer_request, public.answer_request, private.close_request, public.close_request,
  private.complete_request, public.complete_request, private.accept_offer, public.accept_offer,
  private.withdraw_request, public.withdraw_request
  from public, anon, authenticated;
grant execute on function
  private.answer_request, public.answer_request, private.close_request, public.close_request,
  private.complete_request, public.complete_request, private.accept_offer, public.accept_offer,
  private.withdraw_request, public.withdraw_request
  to authenticated;
