create function private.texting_hours(p_phone text) returns tstzrange
language sql stable set search_path = ''
return (
  select tstzrange(private.island_instant(day, case when p_phone ~ '^\+1(340|787|939)' then 8 else 12 end), private.island_instant(day, 21))
  from private.island_date(private.now() + interval '3 hours') as day
);

comment on function private.texting_hours is
  'The present or next hours in which a number may be texted: 8 AM to 9 PM. One from elsewhere waits for noon, which is 8 AM in California.';

create function public.claim_texts(p_limit int, p_has_provider boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_now timestamptz := private.now();
  v_ids uuid[] := array(
    select id from public.mail_outbox where status = 'queued' and way = 'text' and next_attempt_at <= v_now
    order by position limit 500 for update skip locked
  );
  v_texts jsonb;
begin
  if v_ids = '{}' then
    return '[]';
  end if;
  perform private.tidy_outbox();

  -- Twilio takes no idempotency key. A text that went unanswered has had five minutes for its callback.
  perform private.pass_on(id, 'unconfirmed', coalesce(last_error, 'The text provider did not answer.'))
  from public.mail_outbox where id = any (v_ids) and status = 'queued' and attempts > 0;

  update public.mail_outbox set ruled_out = ruled_out || '{text}'
  where id = any (v_ids) and status = 'queued' and (not p_has_provider or expires_at <= lower(private.texting_hours(recipient)));
  perform private.address_again(v_ids);

  update public.mail_outbox set next_attempt_at = lower(private.texting_hours(recipient))
  where id = any (v_ids) and status = 'queued' and way = 'text' and not private.texting_hours(recipient) @> v_now;

  with claimed as (
    update public.mail_outbox set attempts = 1, next_attempt_at = v_now + interval '5 minutes'
    where id in (
      select id from public.mail_outbox
      where id = any (v_ids) and status = 'queued' and way = 'text' and next_attempt_at <= v_now order by position limit p_limit
    )
    returning *
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'kind', kind, 'to', recipient, 'payload', payload,
    'goodForSeconds', ceil(extract(epoch from least(expires_at, upper(private.texting_hours(recipient))) - v_now))
  ) order by position), '[]') into v_texts
  from claimed;
  return v_texts;
end
$$;

create function public.record_text_reply(p_id text, p_phone text, p_body text, p_stops boolean, p_starts boolean) returns void
language sql set search_path = ''
as $$
  select private.mark_dead_end(p_phone, 'stopped', null) where p_stops;
  delete from public.dead_ends where address = p_phone and p_starts;

  -- "Please don't text me" must be honoured too, so a person reads all the rest.
  select private.queue_mail('text-received', p_id, s.email, null, jsonb_build_object(
    'phone', p_phone, 'body', p_body, 'name', (private.person(w.id, null)).name
  ))
  from public.settings s, (select id from public.contact_ways where text_phone = p_phone limit 1) as w
  where not p_stops and not p_starts;
$$;

revoke all on function private.texting_hours, public.claim_texts, public.record_text_reply from public, anon, authenticated;
grant execute on function private.texting_hours, public.claim_texts, public.record_text_reply to service_role;
