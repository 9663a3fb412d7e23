create function private.mail_closure(p_kind text, p_closure public.closures, p_mails jsonb)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_notice jsonb := private.closure_notice(p_closure);
begin
  perform private.require_permission('dispatch');
  perform private.tell(
    p_kind, p_closure.id || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('closure', v_notice, 'firstName', first_name, 'properties', properties),
    private.island_instant(greatest(p_closure.ends_on, p_closure.move_to) + 1), 'closure ' || p_closure.id, p_kind = 'closure-undone'
  )
  from private.per_mailbox(p_mails);
end
$$;

comment on function private.mail_closure is
  'Takes the affected properties, as the schedule computed them.';

-- Closing the whole island queues a mail for everyone, which can pass the Data API's usual 8 seconds.
create function public.create_closure(p_fields jsonb, p_mails jsonb, p_moves jsonb default '[]')
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_asked public.closures := jsonb_populate_record(null::public.closures, private.as_columns(p_fields));
  v_closure public.closures;
begin
  perform private.require_permission('dispatch');
  insert into public.closures (starts_on, ends_on, move_to, area_ids, message, credit_cents, affected)
  select starts_on, ends_on, move_to, area_ids, message, credit_cents, affected
  from (select (v_asked).*) as asked
  on conflict do nothing
  returning * into v_closure;

  if found then
    perform private.move_requests(p_moves);
    perform private.mail_closure('closure', v_closure, p_mails);
  else
    select * into v_closure from public.closures
    where (starts_on, ends_on, move_to, area_ids, credit_cents, message, undone_at)
      is not distinct from (
        v_asked.starts_on, v_asked.ends_on, v_asked.move_to, v_asked.area_ids,
        v_asked.credit_cents, v_asked.message, null
      );
  end if;
  return private.closure_json(v_closure);
end
$$;

create function public.undo_closure(p_id uuid, p_mails jsonb, p_moves jsonb default '[]')
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.require_permission('dispatch');
  update public.closures set undone_at = private.now() where id = p_id returning * into v_closure;

  if found then
    perform private.move_requests(p_moves);
    perform private.mail_closure('closure-undone', v_closure, p_mails);
  elsif exists (select from public.closures where id = p_id and undone_at is null) then
    perform private.refuse(
      409, 'too_late', 'That closure is over, or its pickups were already made early.'
    );
  end if;
  return private.or_not_found(
    (select private.closure_json(c) from public.closures c where id = p_id), 'closure'
  );
end
$$;

revoke all on function private.mail_closure, public.create_closure, public.undo_closure
  from public, anon, authenticated;
grant execute on function private.mail_closure, public.create_closure, public.undo_closure
  to authenticated;

create function public.get_closure_facts(p_area_ids uuid[]) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_today date := private.today();
  v_ids uuid[];
begin
  perform private.require_permission('dispatch');
  if not coalesce(p_area_ids, '{}') <@ array(select id from public.service_areas) then
    perform private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds');
  end if;

  v_ids := array(
    select distinct subscription_id from public.route_periods
    where (ends_on is null or ends_on >= v_today) and (p_area_ids is null or area_id = any (p_area_ids))
  );
  return private.schedule_facts(v_ids, v_today, v_today) || private.contacts(v_ids) || jsonb_build_object('mailboxes', (
    select coalesce(jsonb_agg(jsonb_build_object('subscriptionId', subscription_id, 'customerId', customer_id)), '[]')
    from private.mailboxes(v_ids) where email is not null
  ));
end
$$;

revoke all on function public.get_closure_facts from public, anon, authenticated;
grant execute on function public.get_closure_facts to authenticated;
