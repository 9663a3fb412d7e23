create function private.tell(
  p_kind text, p_once_key text, p_customer_id uuid, p_subscription_id uuid, p_payload jsonb,
  p_expires_at timestamptz default null, p_topic text default null, p_takes_back boolean default false,
  p_ruled_out public.way[] default '{}'
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
  v_way record;
begin
  if p_topic is not null then
    if exists (select from public.mail_outbox where kind = p_kind and once_key = p_once_key) then
      return;
    end if;
    perform private.drop_notices(array(select id from public.mail_outbox where topic = p_topic and customer_id = p_customer_id));
    if p_takes_back and not (
      select bool_or(status = 'sent' or (attempts > 0 and coalesce(fate not in ('bounced', 'refused'), true)))
      from public.mail_outbox where topic = p_topic and customer_id = p_customer_id
    ) then
      return;
    end if;
  end if;

  v_notice.kind := p_kind;
  v_notice.customer_id := p_customer_id;
  v_notice.subscription_id := p_subscription_id;
  v_notice.payload := p_payload;
  v_notice.ruled_out := p_ruled_out;
  v_way := private.way_for(v_notice);

  insert into public.mail_outbox
    (kind, once_key, customer_id, way, recipient, subscription_id, payload, expires_at, topic, ruled_out)
  select
    p_kind, p_once_key, p_customer_id, v_way.way, v_way.address, p_subscription_id, p_payload, p_expires_at, p_topic, p_ruled_out
  where v_way.way is not null
  on conflict (kind, once_key) do nothing;
end
$$;

comment on function private.tell is
  'Tells one person something once: by mail, by text or through the call list. It overtakes what they have yet to get on the same topic. One that takes back what never left is not sent either.';

create function private.drop_notices(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox
  set
    status = 'failed', payload = null,
    fate = case when status = 'queued' then 'overtaken' else fate end,
    last_error = case when status = 'queued' then 'It was no longer needed.' else last_error end
  where id = any (p_ids) and status <> 'sent';

  -- With nothing to make it from, a late bounce passes nothing on.
  update public.mail_outbox set payload = null where id = any (p_ids) and way <> 'call' and payload is not null;
end
$$;

create function private.drop_topic(p_topic text) returns void
language sql set search_path = ''
as $$ select private.drop_notices(array(select id from public.mail_outbox where topic = p_topic)) $$;

comment on function private.drop_topic is 'For when all that waits to be said on a topic has stopped being true.';

create function private.pass_on(p_id uuid, p_fate public.notice_fate, p_error text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
  v_way record;
begin
  update public.mail_outbox
  set status = 'failed', fate = p_fate, last_error = p_error, payload = case when not is_secret then payload end
  where id = p_id and status <> 'failed' returning * into v_notice;
  if v_notice.customer_id is null or v_notice.payload is null or v_notice.expires_at <= private.now() then
    return;
  end if;

  -- What may have arrived is not sent a second way: only a person can find out.
  v_notice.ruled_out := v_notice.ruled_out || case when p_fate = 'unconfirmed' then '{mail,text}' else array[v_notice.way] end;
  v_way := private.way_for(v_notice);

  insert into public.mail_outbox (
    kind, once_key, customer_id, way, recipient, subscription_id, payload, subject, expires_at, topic, ruled_out, first_id, passed_on_for
  )
  select
    v_notice.kind, v_notice.once_key || ' ' || gen_random_uuid(), v_notice.customer_id, v_way.way, v_way.address,
    v_notice.subscription_id, v_notice.payload, v_notice.subject, v_notice.expires_at, v_notice.topic, v_notice.ruled_out,
    coalesce(v_notice.first_id, p_id),
    format('The %s %s.', case v_notice.way when 'mail' then 'email' else 'text' end, case p_fate
      when 'unconfirmed' then 'may or may not have arrived' when 'bounced' then 'did not arrive' else 'could not be sent'
    end)
  where v_way.way is not null;
  update public.mail_outbox set is_passed_on = true where id = p_id and v_way.way is not null;
end
$$;

comment on function private.pass_on is 'Gives up on this way, and queues the notice for the next.';

create function private.other_tries(p_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select other.id from public.mail_outbox m
  join public.mail_outbox other on other.first_id = coalesce(m.first_id, m.id) and other.id <> m.id
  where m.id = p_id and other.status = 'queued'
);

comment on function private.other_tries is 'The same notice, where it waits to go another way.';

revoke all on function private.tell, private.drop_notices, private.drop_topic, private.pass_on, private.other_tries
  from public, anon, authenticated;
grant execute on function private.tell, private.drop_notices, private.drop_topic, private.pass_on, private.other_tries
  to service_role;
