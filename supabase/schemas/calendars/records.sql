create function public.mail_pickup_records(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  -- From noon on the 1st, when the taps of a phone that was out of signal have come in.
  v_month date := date_trunc('month', private.island_date(private.now() - interval '12 hours')::timestamp);
  v_past date := v_month - interval '1 month';
  v_ids uuid[] := array(
    select distinct s.account_id from public.rental_calendars c join public.subscriptions s on s.id = c.subscription_id
    where c.recorded_month < v_month limit p_limit
  );
begin
  perform private.tell_account('pickup-records', account_id || ' ' || v_past, account_id, jsonb_build_object(
    'month', v_past, 'properties', jsonb_agg(jsonb_build_object('address', address, 'collected', collected) order by address)
  ))
  from (
    select s.account_id, s.address, count(*) as collected
    from public.subscriptions s join public.pickups p on p.subscription_id = s.id
    where s.account_id = any (v_ids) and s.archived_at is null and p.outcome = 'collected' and p.date >= v_past and p.date < v_month
      and private.former_owner_at(s.id, private.island_instant(p.date + 1)) is null
    group by s.id
  ) as served
  group by account_id;

  update public.rental_calendars set recorded_month = v_month
  where recorded_month < v_month and subscription_id in (select id from public.subscriptions where account_id = any (v_ids));
  return to_jsonb(cardinality(v_ids));
end
$$;

comment on function public.mail_pickup_records is 'Tells each account that has a calendar that last month''s records are ready.';

revoke all on function public.mail_pickup_records from public, anon, authenticated;
grant execute on function public.mail_pickup_records to service_role;
