create function private.why_start_is_fixed(p_stored public.subscriptions, p_date date) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_today date := private.today();
  v_has_begun boolean := p_stored.status <> 'pending' and p_stored.start_date <= v_today;
  v_later date := greatest(p_stored.start_date, p_date);
  v_billed_from date := (select min(starts_on) from public.billed_periods where subscription_id = p_stored.id);
  v_served_from date := (select min(starts_on) from public.route_periods where subscription_id = p_stored.id);
  v_first_pickup date := (select date from public.bookings where subscription_id = p_stored.id and kind = 'first');
  v_next_booking date := (
    select min(date) from public.bookings where subscription_id = p_stored.id and kind <> 'first'
  );
begin
  return case
    when p_stored.is_unpaid_checkout or exists (
      select from public.invoices where subscription_id = p_stored.id and by_card
    ) then
      'This subscription is billed by card, and its charges were set by its start date. To begin later, place a hold and add a credit.'
    when p_stored.status = 'cancelled' then
      'This subscription has ended. Make it active to serve it again from today.'
    when v_has_begun and p_date >= v_today then
      'Service has already begun. To stop pickups until a later day, place a hold, and add a credit for days already invoiced.'
    when not v_has_begun and p_date < v_today then
      'Service has not begun, so it cannot start in the past. Choose today or later, and add a charge for pickups already made.'
    when p_date > p_stored.end_date then
      format('Service ends on %s. Withdraw the notice first.', private.day_name(p_stored.end_date))
    -- A month billed from its 1st costs the same however long before it service began.
    when v_billed_from < v_later or (v_billed_from = v_later and extract(day from v_later) > 1)
      or (not v_has_begun and v_billed_from is not null)
    then format(
      'Service is already invoiced from %s. To begin later, place a hold and add a credit. To begin sooner, book an extra pickup or add a charge.',
      private.day_name(v_billed_from)
    )
    when v_has_begun and (v_first_pickup is not null or v_served_from < p_date) then format(
      'Pickups are on record from %s, and that date would contradict them. Add a credit for days without service, or a private note.',
      private.day_name(coalesce(v_first_pickup, v_served_from))
    )
    when v_next_booking < p_date then format(
      'A pickup is booked for %s, before that day. Move or close its request first.',
      private.day_name(v_next_booking)
    )
  end;
end
$$;

comment on function private.why_start_is_fixed is
  'Why the start date cannot be changed to that day, and what to do instead. Null if the change would alter no past pickup and no invoice.';

create function public.change_start_date(p_id uuid, p_previous date, p_date date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions := private.lock_subscription(p_id);
  v_reason text;
begin
  -- A repeat of an edit that went through is no clash.
  if v_stored.start_date <> p_date then
    if v_stored.start_date <> p_previous then
      perform private.refuse(409, 'edited_meanwhile', format(
        'Someone else changed the start date to %s while you were editing.',
        private.day_name(v_stored.start_date)
      ));
    end if;
    v_reason := private.why_start_is_fixed(v_stored, p_date);
    if v_reason is not null then
      perform private.refuse(409, 'start_date_fixed', v_reason);
    end if;

    -- A trigger books it anew: now, or when a paused subscription is made active.
    delete from public.bookings where subscription_id = p_id and kind = 'first';
    update public.subscriptions
    set
      start_date = p_date,
      -- A signup is billed from its start date. A month that the office entered as paid stays paid.
      billed_through = case
        when source = 'signup' and p_date >= private.today() then p_date - 1 else billed_through
      end
    where id = p_id;
  end if;

  return (select for_office from private.subscription_json where id = p_id);
end
$$;

revoke all on function private.why_start_is_fixed, public.change_start_date from public, anon, authenticated;
grant execute on function private.why_start_is_fixed, public.change_start_date to service_role;
