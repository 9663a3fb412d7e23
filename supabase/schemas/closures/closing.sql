create function private.require_areas(p_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds')
  where not coalesce(p_ids, '{}') <@ array(select id from public.service_areas)
$$;

create function private.served_in(p_area_ids uuid[]) returns uuid[]
language sql stable set search_path = ''
return array(
  select distinct subscription_id from public.route_periods
  where (ends_on is null or ends_on >= greatest(starts_on, private.today())) and (p_area_ids is null or area_id = any (p_area_ids))
);

comment on function private.served_in is 'The subscriptions that are in service there, today or later. Without areas, anywhere.';

create function public.get_closure_facts(p_area_ids uuid[], p_id uuid default null) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures := (select c from public.closures c where id = p_id and storm_id is null);
  v_ids uuid[] := private.served_in(case when p_id is null then p_area_ids end);
begin
  perform private.require_areas(p_area_ids);
  perform private.or_not_found(to_jsonb(v_closure.id), 'closure') where p_id is not null;
  return private.schedule_facts(v_ids, private.today(), private.today()) || private.contacts(v_ids) || jsonb_build_object(
    'revision', private.closures_revision(),
    'workingDays', (select working_days from public.settings),
    'areas', private.areas_json(p_area_ids),
    'stored', case when p_id is not null then private.closure_json(v_closure) end,
    'mailboxes', array(
      select jsonb_build_object('subscriptionId', subscription_id, 'customerId', customer_id)
      from private.mailboxes(v_ids) where email is not null
    )
  );
end
$$;

comment on function public.get_closure_facts is 'For a new closure of those areas, or for a change to a stored one, which may reach any.';

create function private.tell_of_closure(p_kind text, p_closure public.closures, p_properties jsonb, p_is_change boolean default false)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
  v_terms jsonb := private.closure_terms(p_closure) - 'creditCents';
  v_last_day date := greatest(
    p_closure.ends_on, p_closure.move_to,
    (select max(day::date) from jsonb_path_query(p_properties, '$[*].added[*]') as added, btrim(added::text, '"') as day)
  );
begin
  perform private.tell(
    p_kind, v_key || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('closure', v_terms, 'isChange', p_is_change, 'firstName', first_name, 'properties', properties),
    private.island_instant(v_last_day + 1), 'closure ' || p_closure.id, p_kind = 'closure-undone'
  )
  from private.per_mailbox(p_properties)
  -- A site contact is told of no credit, and so has no news where only the credit has changed.
  where properties @? '$[*] ? (@.dropped.size() > 0 || @.added.size() > 0 || @.creditCents != 0)';
end
$$;

comment on function private.tell_of_closure is
  'Takes the affected properties, as the schedule computed them. The notice expires with the last day that it names.';

-- Closing the whole island tells everyone, which can pass the Data API's usual 8 seconds.
create function public.create_closure(p_revision text, p_fields jsonb, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  insert into public.closures (starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected)
  select starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected
  from jsonb_populate_record(null::public.closures, private.as_columns(p_fields))
  on conflict (starts_on, ends_on, move_to, area_ids, credit_cents, message, slide_days) where undone_at is null and storm_id is null
  do update set message = excluded.message
  returning * into v_closure;

  -- Sent a second time, it changes no pickup, and so moves nothing and tells nobody.
  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure', v_closure, p_changed);
  return private.closure_json(v_closure);
end
$$;

create function public.edit_closure(p_revision text, p_id uuid, p_fields jsonb, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  update public.closures
  set (starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected) = (
    select starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected
    from jsonb_populate_record(null::public.closures, private.as_columns(p_fields))
  )
  where id = p_id returning * into v_closure;

  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure', v_closure, p_changed, p_is_change => true);
  return private.closure_json(v_closure);
end
$$;

create function public.undo_closure(p_revision text, p_id uuid, p_reopens_on date, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  update public.closures set undone_at = private.now(), reopens_on = p_reopens_on where id = p_id returning * into v_closure;

  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure-undone', v_closure, p_changed);
  return private.closure_json(v_closure);
end
$$;

revoke all on function
  private.require_areas, private.served_in, public.get_closure_facts, private.tell_of_closure, public.create_closure,
  public.edit_closure, public.undo_closure
  from public, anon, authenticated;
grant execute on function
  private.require_areas, private.served_in, public.get_closure_facts, private.tell_of_closure, public.create_closure,
  public.edit_closure, public.undo_closure
  to service_role;
