create function private.why_not_offered(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return coalesce(private.why_not_bookable(p_subscription_id, p_date), case
  when exists (select from public.pickups where (subscription_id, date) = (p_subscription_id, p_date) and outcome is not null)
    then 'The truck has already been there that day: choose a later day, or agree the price by phone to send it back.'
  when p_date < private.island_date(private.now() + interval '12 hours')
    then 'It is past noon: choose a later day, or agree the price by phone.'
end);

comment on function private.why_not_offered is
  'Why an offer for that day could not be accepted, or null. It stands until noon of its day, while the truck can still come.';

create function private.booking_has_failed(p_subscription_id uuid, p_date date) returns boolean
language sql stable set search_path = ''
return private.why_not_served(p_subscription_id, p_date) is not null
  or exists (
    select from public.pickups
    where subscription_id = p_subscription_id and date = p_date and outcome is not null and not is_sent_back
  );

comment on function private.booking_has_failed is
  'Whether the truck did not or will not make a booked pickup. The request then returns to the office, to be given a new day or cancelled.';

create view private.request_json with (security_invoker) as
select
  r.id,
  r.subscription_id,
  r.status as stored_status,
  r.pickup_date,
  r.created_at,
  r.updated_at,
  shown.status,
  case
    when shown.status in ('open', 'lapsed', 'uncollected') then 'waiting'
    when shown.status in ('offered', 'booked') then 'underway'
    else 'finished'
  end as queue,
  own.json as for_customer,
  own.json || jsonb_build_object(
    'name', coalesce(r.inquirer_name, trim(s.first_name || ' ' || s.last_name)),
    'company', r.inquirer_company,
    'email', coalesce(r.inquirer_email, c.email),
    'phone', coalesce(r.inquirer_phone, s.phone),
    'address', s.address,
    'areaName', a.name,
    'driverRecord', (
      select jsonb_build_object('reason', reason, 'at', recorded_at) from public.pickups
      where r.kind = 'missed' and subscription_id = r.subscription_id and date = r.date
        and outcome is not null
    ),
    'agreedPriceCents', case when r.kind = 'extra' then private.pickup_price(r.subscription_id, coalesce(r.date, private.today())) end,
    'version', r.version
  ) as for_office
from public.requests r
left join public.subscriptions s on s.id = r.subscription_id
left join public.customers c on c.id = s.customer_id
left join public.service_areas a on a.id = s.area_id
cross join lateral (
  select case
    when r.status = 'offered' and private.why_not_offered(r.subscription_id, r.pickup_date) is not null then 'lapsed'
    when r.status = 'booked' and private.booking_has_failed(r.subscription_id, r.pickup_date)
      then 'uncollected'
    else r.status::text
  end as status
) as shown
cross join lateral (
  select jsonb_build_object(
    'id', r.id,
    'subscriptionId', r.subscription_id,
    'kind', r.kind,
    'status', shown.status,
    'date', r.date,
    'details', r.details,
    'pickupDate', coalesce(r.collected_on, r.pickup_date),
    'priceCents', r.price_cents,
    'reply', r.reply,
    'canWithdraw',
      r.status in ('open', 'offered') or (r.status = 'booked' and r.pickup_date > private.today()),
    'createdAt', r.created_at
  ) as json
) as own
where s.archived_at is null;

revoke all on private.request_json from public, anon, authenticated;
grant select on private.request_json to authenticated;

comment on view private.request_json is
  'A request as the API gives it. An offer that ran out, or a booking that was not kept, goes back to the office.';

create function private.hides_price(p_subscription_id uuid, p_price_cents int) returns boolean
language sql stable set search_path = ''
return coalesce(p_price_cents, 0) > 0 and p_subscription_id not in (select private.own_billed_subscription_ids());

create function private.without_price(p_request jsonb) returns jsonb
language sql immutable set search_path = ''
return p_request || '{"priceCents": null, "reply": null, "canWithdraw": false, "hidesPrice": true}';

comment on function private.without_price is 'A priced request as a site contact is shown it. The reply may well name the price.';

revoke all on function private.hides_price, private.without_price from public, anon, authenticated;

create function private.list_own_requests(p_subscription_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return (
    with ordered as (
      select for_customer, (for_customer ->> 'priceCents')::int as price_cents, row_number() over (
        order by status <> 'offered', queue = 'finished', created_at desc, id
      ) as place
      from private.request_json where subscription_id = v_id and not private.was_someone_elses(v_id, created_at)
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        case when private.hides_price(v_id, price_cents) then private.without_price(for_customer) else for_customer end
        order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

create function public.list_own_requests(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.list_own_requests(p_subscription_id, p_limit, p_offset) $$;

create function public.list_requests(
  p_view text default null,
  p_subscription_id uuid default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('requests');
  return (
    with ordered as (
      select id, row_number() over (
        order by
          case when queue = 'waiting' then created_at end,
          case when queue = 'underway' then pickup_date end,
          updated_at desc, id
      ) as place
      from private.request_json
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_view is null or queue = p_view)
        -- Says again what the queue implies, so that the index can pass over years of finished ones.
        and (p_view is null or p_view = 'finished' or stored_status in ('open', 'offered', 'booked'))
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        (select for_office from private.request_json j where j.id = page.id) order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

comment on function public.list_requests is
  'Those waiting longest first, then those under way by their day, then the last finished.';

revoke all on function
  private.why_not_offered, private.booking_has_failed, private.list_own_requests, public.list_own_requests, public.list_requests
  from public, anon, authenticated;
grant execute on function
  private.why_not_offered, private.booking_has_failed, private.list_own_requests, public.list_own_requests, public.list_requests
  to authenticated;
