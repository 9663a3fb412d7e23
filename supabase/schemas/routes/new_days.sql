create function private.days_and_routes(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, jsonb_build_object('days', json -> 'pickupDays', 'areaId', area_id)), '{}')
  from private.route_stop_json where id = any (p_ids) and status in ('active', 'paused') and json -> 'pickupDays' <> '[]'
);

comment on function private.days_and_routes is 'Read before a change, and handed to tell_of_new_days after it.';

create function private.mend_waiting_days(p_after jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice record;
begin
  for v_notice in
    select m.id, jsonb_agg(said || jsonb_build_object('to', coalesce(mended.days, said -> 'to')) order by place)
      filter (where mended.days is distinct from said -> 'from') as properties
    from public.mail_outbox m
    cross join jsonb_array_elements(m.payload -> 'properties') with ordinality as listed (said, place)
    cross join lateral (select p_after #> array[said ->> 'subscriptionId', 'days'] as days) as mended
    where m.kind = 'days-changed' and m.status = 'queued' and m.attempts = 0
    group by m.id having count(mended.days) > 0
  loop
    if v_notice.properties is null then
      perform private.drop_notices(array[v_notice.id]);
    else
      update public.mail_outbox set payload = jsonb_set(payload, '{properties}', v_notice.properties)
      where id = v_notice.id and attempts = 0;
    end if;
  end loop;
end
$$;

comment on function private.mend_waiting_days is
  'After a correction, a notice that has yet to leave names the right days, or is dropped if they are the old ones again.';

create function private.tell_of_new_days(p_before jsonb, p_is_correction boolean) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_cause text := gen_random_uuid();
begin
  perform private.require_permission('dispatch');
  if p_is_correction then
    perform private.mend_waiting_days(jsonb_object_agg(key, value))
    from jsonb_each(private.days_and_routes(array(select jsonb_object_keys(p_before))::uuid[])) where value <> p_before -> key;
    return;
  end if;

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

create function private.tell_of_new_week(p_id uuid, p_next_pickups date[], p_is_correction boolean) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('dispatch');
  select private.drop_topic('week ' || p_id) where p_is_correction;
  select private.tell(
    'week-changed', gen_random_uuid()::text, m.customer_id, s.id,
    jsonb_build_object('firstName', m.first_name, 'address', s.address, 'subscriptionId', s.id, 'nextPickups', p_next_pickups),
    p_topic => 'week ' || s.id
  )
  from private.mailboxes(array[p_id]) m join public.subscriptions s on s.id = m.subscription_id where not p_is_correction;
$$;

revoke all on function private.days_and_routes, private.mend_waiting_days, private.tell_of_new_days, private.tell_of_new_week
  from public, anon, authenticated;
grant execute on function private.days_and_routes, private.tell_of_new_days, private.tell_of_new_week to authenticated;
