create function private.pickup_price(p_subscription_id uuid, p_date date) returns int
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select min(pickup_price_cents) from public.subscription_items
    where subscription_id = p_subscription_id and daterange(starts_on, ends_on, '[]') @> p_date
  );
end
$$;

comment on function private.pickup_price is 'What was agreed for a pickup on call that day. Null if nothing was.';

create function private.on_call_days(p_subscription_id uuid) returns table (date date, price_cents int)
language sql stable set search_path = ''
as $$
  select day, price_cents
  from private.truck_days(p_subscription_id, private.today()) as day
  cross join private.pickup_price(p_subscription_id, day) as price_cents
  where price_cents is not null
    and not exists (
      select from public.bookings b where b.subscription_id = p_subscription_id and b.date = day and b.kind in ('extra', 'checkout')
    )
$$;

comment on function private.on_call_days is
  'The days that a customer on call can book without the office: those of the next four weeks when the truck is in their area.';

create function private.list_on_call_days(p_subscription_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  perform private.own_account_id(null, v_id);
  return (
    select coalesce(jsonb_agg(jsonb_build_object('date', date, 'priceCents', price_cents) order by date), '[]')
    from private.on_call_days(v_id)
  );
end
$$;

create function private.book_on_call(p_subscription_id uuid, p_date date, p_price_cents int, p_details text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_subscription_id uuid := private.own_subscription_id(p_subscription_id);
  v_price_cents int;
  v_id uuid;
begin
  perform private.own_account_id(null, v_subscription_id);
  -- Before the account's, as a batch of taps takes them.
  perform private.lock_stops();
  perform private.lock_subscription(v_subscription_id);
  select id into v_id from public.requests
  where subscription_id = v_subscription_id and status = 'booked' and not private.was_someone_elses(subscription_id, created_at)
    and (kind, date, pickup_date, price_cents) = ('extra', p_date, p_date, p_price_cents);

  if not found then
    select price_cents into v_price_cents from private.on_call_days(v_subscription_id) where date = p_date;
    if not found then
      perform private.refuse(409, 'no_pickup_that_day', 'That day cannot be booked here. Choose another, or ask the office.', 'date');
    elsif v_price_cents <> p_price_cents then
      perform private.refuse(
        409, 'figures_changed', format('A pickup that day is now %s. Nothing was booked.', private.dollars(v_price_cents))
      );
    end if;
    v_id := private.open_request(v_subscription_id, 'extra', p_date, p_details);
    perform private.require_few_requests(v_subscription_id);
    perform private.book_request(private.lock_request(v_id), p_date, p_price_cents, null);
  end if;
  return (select for_customer from private.request_json where id = v_id);
end
$$;

comment on function private.book_on_call is 'An extra pickup that needs no offer, since its price is agreed. A repeat gives the same one.';

create function public.list_on_call_days(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.list_on_call_days(p_subscription_id) $$;

create function public.book_on_call(
  p_date date, p_price_cents int, p_subscription_id uuid default null, p_details text default null
) returns jsonb
language sql set search_path = ''
as $$ select private.book_on_call(p_subscription_id, p_date, p_price_cents, p_details) $$;

revoke all on function
  private.pickup_price, private.on_call_days, private.list_on_call_days, private.book_on_call, public.list_on_call_days,
  public.book_on_call
  from public, anon, authenticated;
grant execute on function
  private.pickup_price, private.list_on_call_days, private.book_on_call, public.list_on_call_days, public.book_on_call
  to authenticated;
