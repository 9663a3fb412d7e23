create function private.is_worth_a_call(p_notice public.mail_outbox, p_is_uninvited boolean) returns boolean
language sql immutable set search_path = ''
return case
  when p_notice.kind in ('pickup-reminder', 'pickup-records', 'charge-changed', 'storm-credit') then false
  when p_notice.kind = 'entry' then coalesce(p_notice.payload #>> '{entry,reason}' in ('bounced', 'dispute'), false)
  -- One that was never to be mailed is printed.
  when p_notice.kind = 'statement' then 'mail' = any (p_notice.ruled_out)
  -- Until imported customers are invited, the office is still putting their records in order.
  when p_is_uninvited then p_notice.kind not in (
    'welcome', 'notice', 'notice-withdrawn', 'service-ended', 'service-resumed', 'plans-changed', 'days-changed',
    'week-changed', 'pickup-price', 'accounts-merged', 'property-moved', 'billed-by-invoice'
  )
  else true
end;

comment on function private.is_worth_a_call is 'Nobody is rung about a receipt, or the evening before each pickup.';

create function private.way_for(p_notice public.mail_outbox, out way public.way, out address text)
language plpgsql stable set search_path = ''
as $$
declare
  v_person record;
begin
  select
    c.email, w.text_phone, case when p_notice.kind <> 'statement' then w.first_way end as first_way,
    exists (select from private.uninvited u where u.id = p_notice.subscription_id and u.email = c.email) as is_uninvited
  into v_person
  from public.customers c left join public.contact_ways w using (id) where c.id = p_notice.customer_id;

  foreach way in array coalesce(v_person.first_way, 'mail') || enum_range(null::public.way) loop
    address := case way when 'mail' then v_person.email when 'text' then v_person.text_phone else '' end;
    continue when address is null or way = any (p_notice.ruled_out) or private.is_dead_end(address);
    if (case way
      when 'mail' then not v_person.is_uninvited
      when 'call' then private.is_worth_a_call(p_notice, v_person.is_uninvited)
      else true
    end) then
      return;
    end if;
  end loop;
  way := null;
  address := null;
end
$$;

comment on function private.way_for is
  'The way that the person chose, or else the first that is open of mail, a text and the call list. Null if none is.';

create function private.address_again(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox m
  set
    way = coalesce(found.way, m.way), recipient = coalesce(found.address, m.recipient), next_attempt_at = private.now(),
    status = case when found.way is null then 'failed' else m.status end,
    fate = case when found.way is null then 'unreachable'::public.notice_fate end,
    last_error = case when found.way is null then 'That address takes no more messages, and there is no other way.' end
  from public.mail_outbox waiting, lateral (
    select * from private.way_for(waiting) where waiting.customer_id is not null
    union all
    select null, null where waiting.customer_id is null and private.is_dead_end(waiting.recipient)
  ) as found
  where waiting.id = any (p_ids) and m.id = waiting.id and m.status = 'queued' and m.attempts = 0
    and (found.way, found.address) is distinct from (m.way, m.recipient);
end
$$;

comment on function private.address_again is
  'Looks up the way and the address anew. A notice that may have left keeps them, so that it cannot arrive twice.';

create function private.notices_to(p_account_id uuid, p_customer_id uuid) returns setof uuid
language sql stable set search_path = ''
as $$
  select m.id from public.mail_outbox m
  where m.status <> 'sent' and m.payload is not null and not m.is_secret
    and m.subscription_id in (
      select id from public.subscriptions where account_id = p_account_id
      union select private.some_subscription_id(p_account_id)
    )
    and coalesce(m.customer_id = p_customer_id, m.recipient = (select email from public.customers where id = p_customer_id))
$$;

comment on function private.notices_to is 'What one contact of an account has yet to get: waiting, or failed and able to be sent again.';

create function private.follow_new_address(p_account_id uuid, p_old_id uuid, p_new_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := array(select private.notices_to(p_account_id, p_old_id));
  v_email text := (select email from public.customers where id = p_new_id);
begin
  insert into public.contact_ways
  select p_new_id, first_way, text_phone, agreed_at, agreed_by, agreed_to, wants_news from public.contact_ways where id = p_old_id
  on conflict do nothing;

  -- The links in a waiting mail were the old address's, and have just been ended.
  update public.mail_outbox m
  set
    customer_id = case when m.customer_id is not null or v_email is null then p_new_id end,
    recipient = case when m.way = 'mail' then coalesce(v_email, '') else m.recipient end,
    payload = jsonb_set(jsonb_set(m.payload, '{payToken}', to_jsonb(a.pay_token), false), '{token}', to_jsonb(r.unsubscribe_token), false)
  from public.accounts a, public.reminder_settings r
  where m.id = any (v_ids) and a.id = p_account_id and r.customer_id = p_new_id;

  update public.mail_outbox set attempts = 0, send_key = null, next_attempt_at = private.now()
  where id = any (v_ids) and way = 'mail' and status = 'queued';
  perform private.address_again(v_ids);
end
$$;

comment on function private.follow_new_address is
  'A corrected address is another customer. Their choices, and the notices that have not reached them, go with them.';

create function private.follow_office_address() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.mail_outbox set recipient = new.email, attempts = 0, send_key = null, next_attempt_at = private.now()
  where recipient = old.email and customer_id is null and not is_secret and status <> 'sent' and payload is not null;
  return null;
end
$$;

create trigger follow_office_address after update of email on public.settings
  for each row when (old.email <> new.email) execute function private.follow_office_address();

revoke all on function
  private.is_worth_a_call, private.way_for, private.address_again, private.notices_to, private.follow_new_address,
  private.follow_office_address
  from public, anon, authenticated;
grant execute on function
  private.is_worth_a_call, private.way_for, private.address_again, private.notices_to, private.follow_new_address
  to service_role;
