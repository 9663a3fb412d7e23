create function private.days_and_routes(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, jsonb_build_object('days', json -> 'pickupDays', 'areaId', area_id)), '{}')
  from private.route_stop_json where id = any (p_ids) and status in ('active', 'paused') and json -> 'pickupDays' <> '[]'
);

comment on function private.days_and_routes is 'Read before a change, and handed to tell_of_new_days after it.';

create function private.tell_of_new_days(p_before jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_cause text := gen_random_uuid();
begin
  perform private.require_permission('dispatch');
  perform private.tell(
    'days-changed', v_cause || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('firstName', first_name, 'properties', properties),
    p_topic => 'days ' || md5(jsonb_path_query_array(properties, '$[*].subscriptionId')::text)
  )
  from private.per_mailbox((
    select jsonb_agg(jsonb_build_object(
      'subscriptionId', id, 'address', json -> 'address', 'from', p_before #> array[id::text, 'days'], 'to', json -> 'pickupDays'
    ) order by json ->> 'address', id)
    from private.route_stop_json
    where id = any (array(select jsonb_object_keys(p_before))::uuid[])
      and jsonb_build_object('days', json -> 'pickupDays', 'areaId', area_id) <> p_before -> id::text
  ));
end
$$;

comment on function private.tell_of_new_days is
  'Tells each person once of those properties whose days or route are no longer as they were.';

create function private.tell_of_new_week(p_id uuid, p_next_pickups date[]) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('dispatch');
  select private.tell(
    'week-changed', gen_random_uuid()::text, m.customer_id, s.id,
    jsonb_build_object('firstName', m.first_name, 'address', s.address, 'subscriptionId', s.id, 'nextPickups', p_next_pickups),
    p_topic => 'week ' || s.id
  )
  from private.mailboxes(array[p_id]) m join public.subscriptions s on s.id = m.subscription_id;
$$;

revoke all on function private.days_and_routes, private.tell_of_new_days, private.tell_of_new_week from public, anon, authenticated;
grant execute on function private.days_and_routes, private.tell_of_new_days, private.tell_of_new_week to authenticated;
