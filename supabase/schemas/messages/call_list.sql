create function private.person(p_customer_id uuid, p_subscription_id uuid, out name text, out phone text)
language sql stable set search_path = ''
as $$
  with known as (
    select first_name, last_name, phone, id = p_subscription_id as is_near from public.subscriptions where customer_id = p_customer_id
    union all
    select k.first_name, k.last_name, k.phone, k.account_id = (select account_id from public.subscriptions where id = p_subscription_id)
    from public.contacts k where k.customer_id = p_customer_id
  )
  select btrim(first_name || ' ' || last_name), coalesce(phone, (select text_phone from public.contact_ways where id = p_customer_id))
  from known order by phone is null, is_near desc nulls last limit 1
$$;

comment on function private.person is 'A customer''s name and phone, as that property or its account has them.';

create view private.calls with (security_invoker) as
select * from public.mail_outbox
where way = 'call' and (status = 'sent' or (status = 'queued' and coalesce(expires_at > (select private.now()), true)));

revoke all on private.calls from public, anon, authenticated;
grant select on private.calls to service_role;

create function private.call_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', m.id, 'kind', kind, 'payload', payload, 'subject', subject, 'name', coalesce(person.name, 'A former contact'),
    'phone', person.phone, 'subscriptionId', m.subscription_id, 'address', s.address, 'passedOnFor', passed_on_for,
    'createdAt', m.created_at, 'expiresAt', expires_at, 'isTold', m.status = 'sent', 'calledAt', called_at, 'calledBy', called_by,
    'note', call_note
  )
  from public.mail_outbox m left join public.subscriptions s on s.id = m.subscription_id
  cross join private.person(m.customer_id, m.subscription_id) as person
  where m.id = p_id
);

create function private.page_of_calls(p_is_told boolean, p_limit int, p_offset int) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('messages');
  with matching as (select id, called_at, expires_at, position from private.calls where (status = 'sent') = p_is_told)
  select jsonb_build_object('total', (select count(*) from matching), 'site', public.get_site(), 'rows', array(
    select private.call_json(id) from (
      select id from matching
      order by case when p_is_told then called_at end desc, expires_at, position limit p_limit offset p_offset
    ) as page
  ));
$$;

comment on function private.page_of_calls is 'A security definer, since whoever calls must be given what to say.';

create function public.list_calls(p_is_told boolean default false, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
return private.page_of_calls(p_is_told, p_limit, p_offset);

create function public.record_call(p_id uuid, p_outcome text, p_note text default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_call public.mail_outbox;
begin
  select * into v_call from public.mail_outbox where id = p_id and way = 'call' for update;
  perform private.or_not_found(to_jsonb(v_call.id), 'call');
  if v_call.status = 'failed' then
    perform private.refuse(409, 'not_needed', 'That call is no longer needed: the message is out of date, or has reached them.');
  elsif v_call.status = 'sent' and p_outcome = 'undo' and (
    v_call.payload is null
    or exists (select from public.mail_outbox where topic = v_call.topic and customer_id = v_call.customer_id and position > v_call.position)
  ) then
    perform private.refuse(409, 'too_late', 'That call is too old to put back on the list.');
  end if;

  -- Of two people who tick off the same call, the first stands.
  update public.mail_outbox
  set
    status = case when p_outcome = 'told' then 'sent' else 'queued' end::public.mail_status,
    sent_at = case when p_outcome = 'told' then private.now() end,
    called_at = case when p_outcome <> 'undo' then private.now() end,
    called_by = case when p_outcome <> 'undo' then (private.actor()).name end,
    call_note = case when p_outcome <> 'undo' then p_note end
  where id = p_id and (status = 'queued' or p_outcome = 'undo');
  return private.call_json(p_id);
end
$$;

comment on function public.record_call is 'An outcome is told, no-answer (it stays on the list) or undo.';

create function public.name_call(p_id uuid, p_subject text) returns void
language sql set search_path = ''
as $$ update public.mail_outbox set subject = p_subject where id = p_id and subject is null $$;

revoke all on function private.person, private.call_json, private.page_of_calls, public.list_calls, public.record_call, public.name_call
  from public, anon, authenticated;
grant execute on function private.person to authenticated, service_role;
grant execute on function private.page_of_calls, public.list_calls to authenticated;
grant execute on function private.call_json, public.record_call, public.name_call to service_role;
