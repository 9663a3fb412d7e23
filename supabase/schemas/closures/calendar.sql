create function private.areas_json(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by position), '[]')
  from public.service_areas where id = any (p_ids)
);

create function private.closure_terms(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_closure.id,
  'from', p_closure.starts_on,
  'to', p_closure.ends_on,
  'moveTo', p_closure.move_to,
  'slideDays', p_closure.slide_days,
  'areaIds', p_closure.area_ids,
  'areas', private.areas_json(p_closure.area_ids),
  'message', p_closure.message,
  'creditCents', p_closure.credit_cents,
  'createdAt', p_closure.created_at,
  'stormId', p_closure.storm_id,
  'isOpenEnded', p_closure.closed_through = 'infinity'
);

create function private.closures_since(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  -- Further than any page, feed or mail looks ahead.
  c_open_ended_days constant int := 366;
  -- The rest of a week, and the working day after it.
  c_slide_days constant int := 13;
  v_sees_credits boolean := current_setting('role') = 'service_role' or private.may('read-service');
begin
  return (
    select coalesce(jsonb_agg(
      private.closure_terms(c) || jsonb_build_object(
        'to', case closed_through when 'infinity' then private.today() + c_open_ended_days else closed_through end,
        'creditCents', case when v_sees_credits then credit_cents else 0 end
      ) || case when storm_id is null then '{}' else jsonb_build_object(
        'areaIds', named.ids, 'areas', private.areas_json(named.ids), 'resumedOn', resumed_on
      ) end
      order by starts_on, created_at, closed_through
    ), '[]')
    from public.closures c
    cross join lateral (
      select array_agg(area_ids[1] order by area_ids) as ids from public.closures
      where storm_id = c.storm_id and closed_through = c.closed_through and resumed_on is not distinct from c.resumed_on
    ) as together
    cross join lateral (
      select case when not together.ids @> array(select id from public.service_areas) then together.ids end as ids
    ) as named
    where closed_through >= starts_on
      and greatest(closed_through + case when slide_days is null then 0 else c_slide_days end, move_to) >= p_date
      and (storm_id is null or area_ids[1] = together.ids[1])
  );
end
$$;

comment on function private.closures_since is
  'The closures that affect that day or a later one. A storm''s areas that reopen together are one. Anyone may read them, but the credit shows as 0 except to the office and the secret key.';

create function public.get_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'now', private.now(),
    'workingDays', working_days,
    'closures', private.closures_since(private.today())
  )
  from public.settings
$$;

create function public.get_holiday_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_calendar();
$$;

create function private.closure_json(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return private.closure_terms(p_closure) || jsonb_build_object(
  'affected', p_closure.affected,
  'undoneAt', p_closure.undone_at,
  'reopensOn', coalesce(p_closure.reopens_on, private.first_day_to_reopen()),
  'canUndo', private.can_undo(p_closure)
);

create function public.list_closures() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.closure_json(c) order by starts_on desc, created_at desc), '[]')
  from public.closures c where storm_id is null;
$$;

revoke all on function
  private.areas_json, private.closure_terms, private.closures_since, private.closure_json,
  public.get_calendar, public.get_holiday_calendar, public.list_closures
  from public, anon, authenticated;
grant execute on function private.closures_since, public.get_calendar to anon, authenticated, service_role;
grant execute on function private.areas_json, private.closure_terms, private.closure_json to authenticated, service_role;
grant execute on function public.get_holiday_calendar, public.list_closures to authenticated;
