create function private.driver_day_facts(p_driver_id uuid, p_date date) returns jsonb
language plpgsql strict security definer set search_path = ''
as $$
declare
  v_days_ahead int := p_date - private.today();
  v_ids uuid[];
begin
  if abs(v_days_ahead) > 7 then
    perform private.refuse(400, 'invalid_input', 'Choose a day within a week of today.', 'date');
  end if;
  v_ids := private.subscriptions_on_route(p_date, null, p_driver_id);
  perform private.note_list_read(p_driver_id, p_date, v_ids);
  -- Tomorrow's gate codes too, since the phone may wake without a signal.
  return private.day_facts(p_date, v_ids) || private.directions(v_ids, v_days_ahead in (0, 1)) || jsonb_build_object(
    'cash', (
      select coalesce(jsonb_object_agg(subscription_id, cents), '{}')
      from (
        select subscription_id, sum(amount_cents) as cents from public.driver_cash
        where staff_id = p_driver_id and taken_on = p_date and status in ('held', 'confirmed')
        group by subscription_id
      ) as taken
    )
  );
end
$$;

comment on function private.driver_day_facts is
  'The schedule''s facts and the directions for a driver''s whole route. They tell which houses stand empty, so no driver may call this: the API does, and passes on only the day''s stops.';

create function public.get_driver_day_facts(p_driver_id uuid, p_date date, p_days_ahead int default 0) returns jsonb
language sql set search_path = ''
as $$ select private.driver_day_facts(p_driver_id, coalesce(p_date, private.today() + p_days_ahead)) $$;

revoke all on function private.driver_day_facts, public.get_driver_day_facts
  from public, anon, authenticated;
grant execute on function private.driver_day_facts, public.get_driver_day_facts to service_role;
