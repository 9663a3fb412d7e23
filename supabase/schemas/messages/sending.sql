create function private.tidy_outbox() returns void
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
begin
  update public.mail_outbox
  set status = 'failed', fate = 'expired', payload = null, last_error = 'It expired before it could be sent.'
  where status = 'queued' and expires_at <= v_now;

  update public.mail_outbox set payload = null
  where status = 'sent' and payload is not null and sent_at < v_now - interval '3 days';
end
$$;

create function private.next_batch(p_limit int) returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
  v_first public.mail_outbox;
  v_ids uuid[];
begin
  select * into v_first from public.mail_outbox
  where status = 'queued' and way = 'mail' and attempts + is_secret::int > 0 and next_attempt_at <= v_now
  order by is_secret desc, position limit 1;
  if found then
    return array(select id from public.mail_outbox where status = 'queued' and send_key = v_first.send_key union select v_first.id);
  end if;

  loop
    v_ids := array(
      select id from public.mail_outbox
      where status = 'queued' and way = 'mail' and next_attempt_at <= v_now
      order by kind = 'news', position limit least(p_limit, private.mails_left())
    );
    exit when v_ids = '{}';
    perform private.address_again(v_ids);
    v_ids := array(select id from public.mail_outbox where id = any (v_ids) and status = 'queued' and way = 'mail');
    exit when v_ids <> '{}';
  end loop;
  return v_ids;
end
$$;

comment on function private.next_batch is
  'A link to sign in, or else a batch that went unanswered, whole, or else new mail as far as the allowance goes.';

-- The wait before the next attempt doubles from 2 minutes to 4 hours. It also keeps a second sender
-- away. Twelve attempts end within the 24 hours for which the provider knows an idempotency key.
create function public.claim_mail(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_key uuid := gen_random_uuid();
  v_ids uuid[];
  v_batch jsonb;
begin
  perform pg_advisory_xact_lock(hashtextextended('mail_outbox', 0));
  perform private.tidy_outbox();
  v_ids := private.next_batch(p_limit);
  if v_ids = '{}' then
    perform public.pass_on_urgent_mail() where private.mails_left() = 0;
    return null;
  end if;

  -- Release 0.1.0 sent each mail by itself, under its id, as a link to sign in still is.
  with claimed as (
    update public.mail_outbox
    set
      send_key = coalesce(send_key, case when is_secret or attempts > 0 then id else v_key end),
      attempts = attempts + 1,
      next_attempt_at = private.now() + make_interval(mins => least(2 << least(attempts, 8), 240))
    where id = any (v_ids) and status = 'queued'
    returning *
  )
  select jsonb_build_object('key', send_key, 'mails', jsonb_agg(
    jsonb_build_object('id', id, 'kind', kind, 'to', recipient, 'payload', payload) order by position
  )) into v_batch
  from claimed group by send_key;
  return v_batch;
end
$$;

create function public.pass_on_urgent_mail() returns void
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
begin
  perform private.pass_on(
    id, case when attempts > 0 then 'unconfirmed' else 'refused' end::public.notice_fate,
    coalesce(last_error, 'It could not be mailed in time.')
  )
  from (
    select * from public.mail_outbox
    where status = 'queued' and way = 'mail' and customer_id is not null and kind not in ('pickup-reminder', 'news')
      and created_at < (select private.now() - interval '1 hour') and expires_at < (select private.now() + interval '1 day')
    order by position limit 500
  ) as urgent;
end
$$;

comment on function public.pass_on_urgent_mail is
  'For when no mail is leaving: what has waited an hour, and expires within a day, goes another way.';

create function private.note_sent(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.drop_notices(private.other_tries(id)) from public.mail_outbox
  where id = any (p_ids) and fate = 'unconfirmed';

  update public.mail_outbox
  set status = 'sent', fate = null, last_error = null, sent_at = private.now(), payload = case when customer_id is not null then payload end
  where id = any (p_ids) and (status = 'queued' or fate in ('unconfirmed', 'overtaken', 'expired'));
end
$$;

comment on function private.note_sent is 'Also of one that was given up on while it was on its way.';

create function public.record_mail_attempts(p_attempts jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox m
  set subject = coalesce(a.subject, m.subject), last_error = case when m.status = 'queued' then coalesce(a.error, m.last_error) else m.last_error end
  from private.attempts_in(p_attempts) a where m.id = a.id;

  perform private.mark_dead_end(m.recipient, a.dead_end, a.error)
  from private.attempts_in(p_attempts) a join public.mail_outbox m using (id) where a.dead_end is not null;

  perform private.note_sent(array(select id from private.attempts_in(p_attempts) where outcome = 'sent'));

  update public.mail_outbox m
  set
    attempts = greatest(m.attempts - 1, 0), send_key = case when m.attempts > 1 then m.send_key end,
    next_attempt_at = private.now() + interval '30 seconds'
  from private.attempts_in(p_attempts) a where m.id = a.id and m.status = 'queued' and a.outcome = 'deferred';

  -- A refusal says nothing of an earlier try that went unanswered.
  perform private.pass_on(
    id, case when a.outcome = 'unanswered' or m.attempts > 1 then 'unconfirmed' else 'refused' end::public.notice_fate, m.last_error
  )
  from private.attempts_in(p_attempts) a join public.mail_outbox m using (id)
  where m.status = 'queued' and case a.outcome
    when 'refused' then true
    when 'unanswered' then m.attempts >= 12
    when 'deferred' then m.way = 'text' and m.created_at < private.now() - interval '12 hours'
  end;
end
$$;

comment on function public.record_mail_attempts is
  'Of mails or texts. An outcome is sent, refused (for good), unanswered (it may have gone) or deferred (not counted as an attempt).';

create function private.attempts_in(p_attempts jsonb)
returns table (id uuid, outcome text, subject text, error text, dead_end public.dead_end_reason)
language sql stable rows 50 set search_path = ''
as $$
  select * from jsonb_to_recordset(p_attempts) as a (id uuid, outcome text, subject text, error text, "deadEnd" public.dead_end_reason)
$$;

create function public.retry_mail(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
begin
  select * into v_notice from public.mail_outbox where id = p_id and can_retry for update;
  perform private.or_not_found(to_jsonb(v_notice.id), 'failed mail');
  if v_notice.expires_at <= private.now() then
    perform private.refuse(409, 'expired', 'That message is out of date.');
  elsif private.is_dead_end(v_notice.recipient) then
    perform private.refuse(409, 'dead_end', format(
      'Nothing is sent to %s any more. Correct it on the customer''s page, or choose Try This Address Again.', v_notice.recipient
    ));
  end if;

  perform private.drop_notices(private.other_tries(p_id));
  update public.mail_outbox
  set status = 'queued', fate = null, is_passed_on = false, attempts = 0, send_key = null, sent_at = null, next_attempt_at = private.now()
  where id = p_id;
  return to_jsonb(p_id);
end
$$;

revoke all on function
  private.tidy_outbox, private.next_batch, public.claim_mail, public.pass_on_urgent_mail, private.note_sent,
  public.record_mail_attempts, private.attempts_in, public.retry_mail
  from public, anon, authenticated;
grant execute on function
  private.tidy_outbox, private.next_batch, public.claim_mail, public.pass_on_urgent_mail, private.note_sent,
  public.record_mail_attempts, private.attempts_in, public.retry_mail
  to service_role;
