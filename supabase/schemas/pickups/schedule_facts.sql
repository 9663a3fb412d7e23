-- A pickup that a chain of closures has delayed for longer than this is no longer followed.
create function private.schedule_reach() returns int
language sql immutable set search_path = ''
return 120;

create function private.schedule_facts(p_ids uuid[], p_from date, p_to date) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_since date := greatest(
    p_from, (select min(stored_through) from public.route_stops where subscription_id = any (p_ids))
  ) - private.schedule_reach();
  v_closures jsonb := private.closures_since(v_since);
  v_closed_days date[] := array(
    select "from" + days
    from jsonb_to_recordset(v_closures) as ("from" date, "to" date),
      generate_series(0, least("to", private.today()) - "from") as days
  );
  v_covers jsonb := (
    select jsonb_object_agg(subscription_id, covers) from (
      select subscription_id, jsonb_agg(jsonb_build_object('date', date, 'driverId', driver_id) order by id) as covers
      from private.covered where date >= v_since + private.schedule_reach() and subscription_id = any (p_ids)
      group by subscription_id
    ) as covered
  );
begin
  return jsonb_build_object('now', private.now(), 'closures', v_closures, 'services', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', s.id,
      'storedThrough', (select stored_through from public.route_stops where subscription_id = s.id),
      'periods', array(
        select jsonb_build_object(
          'from', starts_on, 'to', ends_on, 'areaId', area_id, 'driverId', driver_id,
          'weekdays', weekdays
        ) || case
          when is_on_call then '{"isOnCall": true}'
          when every_weeks > 1 then jsonb_build_object('rhythm', jsonb_build_object('everyWeeks', every_weeks, 'countsFrom', counts_from))
          else '{}'
        end
        from public.route_periods
        where subscription_id = s.id and (ends_on is null or ends_on >= greatest(starts_on, v_since))
        order by starts_on
      ),
      'holds', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.holds where subscription_id = s.id and ends_on >= v_since
      ),
      'suspensions', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.suspensions where subscription_id = s.id and (ends_on is null or ends_on >= v_since)
      ),
      'bookings', array(
        select jsonb_build_object(
          -- A phone without signal may have collected it before the day to which it was rebooked.
          'id', id, 'kind', kind, 'date', least(date, collected_on), 'note', note, 'bookedAt', booked_at, 'workingDays', working_days
        )
        from public.bookings where subscription_id = s.id and due_from >= v_since
        order by booked_at
      ),
      'covers', coalesce(v_covers -> s.id::text, '[]'),
      'collectedOn', array(
        select date from public.pickups
        where subscription_id = s.id and date = any (v_closed_days) and outcome = 'collected'
      ),
      'records', array(
        select jsonb_build_object(
          'date', date, 'areaId', area_id, 'driverId', driver_id, 'kinds', kinds,
          'movedFrom', moved_from, 'skippedFor', skipped_for, 'outcome', outcome, 'reason', reason,
          'note', note, 'extraBags', extra_bags, 'photoId', photo_id, 'recordedAt', recorded_at,
          'sentBack', case when is_sent_back and date = private.today() then jsonb_build_object('at', sent_back_at, 'note', sent_back_note) end
        )
        from public.pickups
        where subscription_id = s.id
          and date between coalesce(p_from, '-infinity') and coalesce(p_to, 'infinity')
      )
    ) order by place), '[]')
    from unnest(p_ids) with ordinality as s (id, place)
  ));
end
$$;

comment on function private.schedule_facts is
  'All that the schedule (domain/schedule) needs for these subscriptions, and what is stored of them between two days.';

create function private.contacts(p_ids uuid[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('contacts', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'hasEmail', c.email is not null and not exists (select from private.uninvited where id = s.id),
      'name', trim(s.first_name || ' ' || s.last_name),
      'address', s.address,
      'phone', s.phone
    )), '[]'))
    from public.subscriptions s join public.customers c on c.id = s.customer_id
    where s.id = any (p_ids)
  );
end
$$;

create function public.get_own_pickup_facts(p_subscription_id uuid, p_from date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(
    case
      when p_subscription_id is null then private.portal_subscription_ids()
      else array[private.own_subscription_id(p_subscription_id)]
    end,
    p_from, null
  )
$$;

create function public.get_pickup_facts(p_subscription_id uuid, p_from date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (
      select private.schedule_facts(array[id], p_from, null)
      from public.subscriptions where id = p_subscription_id and archived_at is null
    ),
    'subscription'
  );
$$;

create function private.first_pickup_facts(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.schedule_facts(array[p_subscription_id], private.today(), private.today()) $$;

revoke all on function
  private.schedule_reach, private.schedule_facts, private.contacts, public.get_own_pickup_facts,
  public.get_pickup_facts, private.first_pickup_facts
  from public, anon, authenticated;
grant execute on function private.schedule_reach, private.schedule_facts to authenticated, service_role;
grant execute on function public.get_own_pickup_facts, public.get_pickup_facts to authenticated;
grant execute on function private.contacts, private.first_pickup_facts to service_role;
