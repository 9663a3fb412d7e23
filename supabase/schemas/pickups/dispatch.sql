create function private.reopen_stop(p_subscription_id uuid, p_note text) returns boolean
language plpgsql set search_path = ''
as $$
begin
  update public.pickups
  set
    is_sent_back = true, sent_back_at = private.now(), sent_back_note = p_note,
    -- The customer hears of the miss only if the truck does not return.
    announce_at = case when announce_at is not null then private.island_instant(date, 18) end
  where (subscription_id, date) = (p_subscription_id, private.today()) and outcome is not null;
  return found;
end
$$;

comment on function private.reopen_stop is 'Puts a marked stop back on today''s list. False if it has no mark.';

create function private.send_back(p_id uuid, p_note text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_problem text;
begin
  perform private.require_permission('dispatch');
  perform public.get_route_stop(p_id);
  perform private.lock_stops();
  v_problem := private.why_not_served(p_id, private.today());
  if v_problem is not null then
    perform private.refuse(409, 'no_pickup_that_day', v_problem);
  elsif not private.reopen_stop(p_id, p_note) then
    perform private.refuse(409, 'not_visited', 'The truck has not been there today.');
  end if;
end
$$;

create function private.call_off_return(p_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  update public.pickups
  set is_sent_back = false, announce_at = case when announce_at is not null then private.now() end
  where (subscription_id, date) = (p_id, private.today()) and is_sent_back;
end
$$;

create function private.mark_collected(p_date date, p_stops jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform private.lock_stops();
  if p_date > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'date');
  end if;
  return jsonb_build_object('marked', (
    select count(*) filter (where result = 'recorded')
    from (
      select private.record_tap(
        stop || jsonb_build_object('id', gen_random_uuid(), 'type', 'done', 'date', p_date, 'at', private.now())
      ) as result
      from jsonb_array_elements(p_stops) as stop
      where not exists (
        select from public.pickups
        where (subscription_id, date) = ((stop ->> 'subscriptionId')::uuid, p_date) and outcome is not null
          and not (is_sent_back and date = private.today())
      )
    ) as taps
  ));
end
$$;

comment on function private.mark_collected is 'Marks those stops done, but for any that a phone has marked meanwhile.';

create function public.send_back(p_id uuid, p_note text default null) returns void
language sql set search_path = ''
as $$ select private.send_back(p_id, p_note) $$;

create function public.call_off_return(p_id uuid) returns void
language sql set search_path = ''
as $$ select private.call_off_return(p_id) $$;

create function public.mark_collected(p_date date, p_stops jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.mark_collected(p_date, p_stops) $$;

revoke all on function
  private.reopen_stop, private.send_back, public.send_back, private.call_off_return, public.call_off_return,
  private.mark_collected, public.mark_collected
  from public, anon, authenticated;
grant execute on function
  private.send_back, public.send_back, private.call_off_return, public.call_off_return, private.mark_collected, public.mark_collected
  to authenticated;
