create function private.request_readers(p_kind text, p_request public.requests)
returns table (email text, customer_id uuid, subscription_id uuid, hides_price boolean)
language plpgsql stable set search_path = ''
as $$
declare
  v_former_id uuid := private.former_owner_at(p_request.subscription_id, p_request.created_at);
  v_has_price boolean := coalesce(p_request.price_cents, 0) > 0;
begin
  if p_kind in ('new-request', 'request-settled') then
    return query select s.email, null::uuid, null::uuid, false from public.settings s;
  elsif p_request.subscription_id is null then
    return query select p_request.inquirer_email, null::uuid, null::uuid, false;
  elsif v_former_id is not null then
    return query
      select k.email, k.customer_id, p_request.subscription_id, false from private.billing_contacts k where account_id = v_former_id;
  else
    return query
      select m.email, m.customer_id, m.subscription_id, v_has_price and not is_billing
      from private.mailboxes(array[p_request.subscription_id]) m
      where is_billing or p_kind <> 'request-offered';
  end if;
end
$$;

comment on function private.request_readers is 'Who gets that kind of mail about a request. An offer goes only to those who can accept it.';

create function private.mail_request(p_kind text, p_id uuid, p_more jsonb default '{}') returns void
language sql set search_path = ''
as $$
  select case
    when reader.customer_id is null then private.queue_mail(p_kind, concat_ws(' ', r.id, r.version, reader.email), reader.email, null, payload)
    else private.tell(
      p_kind, concat_ws(' ', r.id, r.version, reader.customer_id), reader.customer_id, reader.subscription_id,
      case when reader.hides_price then private.without_price(payload) else payload end,
      case p_kind
        when 'request-offered' then private.island_instant((payload ->> 'pickupDate')::date, 12)
        when 'request-booked' then private.island_instant((payload ->> 'pickupDate')::date + 1)
      end,
      'request ' || r.id
    )
  end
  from public.requests r
  join private.request_json j using (id)
  left join public.service_addresses a on a.subscription_id = r.subscription_id
  cross join lateral (
    select for_office || p_more || jsonb_build_object(
      'details', case when r.subscription_id is null then r.details end,
      'reply', replace(r.reply, case when char_length(a.gate_code) > 2 then a.gate_code else '' end, '(gate code)')
    ) as payload
  ) as mail
  cross join private.request_readers(p_kind, r) as reader
  where r.id = p_id
$$;

comment on function private.mail_request is
  'Mails a request as it now stands, without a customer''s own words, which may give a gate code, and with the saved code taken out of the reply.';

create function private.open_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_status public.subscription_status;
  v_start_date date;
  v_end_date date;
  v_today date := private.today();
  v_id uuid;
begin
  -- The lock makes the second of a double click find the first.
  select status, start_date, end_date into v_status, v_start_date, v_end_date from public.subscriptions
  where id = p_subscription_id and archived_at is null for no key update;

  if not found then
    perform private.refuse(404, 'not_found', 'That subscription was not found.');
  elsif v_status = 'pending' or (v_status <> 'active' and p_kind <> 'missed') then
    perform private.refuse(409, 'not_in_service', format(
      'This subscription is %s, so it gets no pickups.', v_status
    ));
  elsif p_kind = 'missed' and (p_date between v_today - 30 and v_today) is not true then
    perform private.refuse(400, 'invalid_input', 'Choose today or one of the last 30 days.', 'date');
  elsif p_kind = 'missed' and p_date < v_start_date then
    perform private.refuse(400, 'invalid_input', format('No pickup was due before the first day of service, %s.', private.day_name(v_start_date)), 'date');
  elsif p_kind = 'missed' and p_date > v_end_date then
    perform private.refuse(400, 'invalid_input', format('No pickup was due after the last day of service, %s.', private.day_name(v_end_date)), 'date');
  elsif p_kind <> 'missed' and p_date not between v_today and v_today + 365 then
    perform private.refuse(400, 'invalid_input', 'Choose a day in the coming year.', 'date');
  end if;

  select id into v_id from public.requests
  where subscription_id = p_subscription_id and status = 'open'
    and (kind, date, details) is not distinct from (p_kind, p_date, p_details);
  if found then
    return v_id;
  elsif p_kind = 'missed' and exists (
    select from public.requests
    where subscription_id = p_subscription_id and kind = 'missed' and date = p_date
      and status in ('open', 'offered', 'booked')
  ) then
    perform private.refuse(400, 'already_reported', 'That day is already reported.', 'date');
  end if;

  insert into public.requests (subscription_id, kind, date, details)
  values (p_subscription_id, p_kind, p_date, p_details)
  returning id into v_id;
  return v_id;
end
$$;

create function private.require_few_requests(p_subscription_id uuid) returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'too_many_requests', 'That is ten requests in a day. Please call us.')
  from public.requests where subscription_id = p_subscription_id and created_at > private.now() - interval '1 day'
  having count(*) > 10
$$;

comment on function private.require_few_requests is 'Each one sends mail.';

revoke all on function private.request_readers, private.mail_request, private.open_request, private.require_few_requests
  from public, anon, authenticated;

create function private.make_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_subscription_id uuid := private.own_subscription_id(p_subscription_id);
  v_id uuid := private.open_request(v_subscription_id, p_kind, p_date, p_details);
begin
  perform private.require_few_requests(v_subscription_id);
  perform private.mail_request('new-request', v_id);
  return (select for_customer from private.request_json where id = v_id);
end
$$;

create function private.record_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.require_permission('requests');
  v_id := private.open_request(p_subscription_id, p_kind, p_date, p_details);
  return (select for_office from private.request_json where id = v_id);
end
$$;

create function public.make_request(
  p_kind public.request_kind,
  p_subscription_id uuid default null,
  p_date date default null,
  p_details text default null
) returns jsonb
language sql set search_path = ''
as $$ select private.make_request(p_subscription_id, p_kind, p_date, p_details) $$;

create function public.record_request(
  p_kind public.request_kind,
  p_subscription_id uuid,
  p_date date default null,
  p_details text default null
) returns jsonb
language sql set search_path = ''
as $$ select private.record_request(p_subscription_id, p_kind, p_date, p_details) $$;

revoke all on function
  private.make_request, public.make_request, private.record_request, public.record_request
  from public, anon, authenticated;
grant execute on function
  private.make_request, public.make_request, private.record_request, public.record_request
  to authenticated;

-- The visitor gets no mail: nothing shows that the address is theirs.
create function private.send_inquiry(p_fields jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid;
begin
  insert into public.requests
    (kind, inquirer_name, inquirer_company, inquirer_email, inquirer_phone, details)
  select 'commercial', name, company, email, phone, details
  from jsonb_to_record(p_fields) as f (name text, company text, email text, phone text, details text)
  on conflict do nothing
  returning id into v_id;
  perform private.mail_request('new-request', v_id);
end
$$;

create function public.send_inquiry(p_fields jsonb) returns void
language sql set search_path = ''
as $$ select private.send_inquiry(p_fields) $$;

revoke all on function private.send_inquiry, public.send_inquiry from public, anon, authenticated;
grant execute on function private.send_inquiry, public.send_inquiry to service_role;
