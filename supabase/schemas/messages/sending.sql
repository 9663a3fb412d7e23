-- The wait before the next attempt doubles from 2 minutes to 4 hours. It also keeps a second sender
-- away. Twelve attempts end within the 24 hours for which the provider knows an idempotency key.
create function public.claim_mail(p_limit int) returns jsonb
language sql set search_path = ''
as $$
  update public.mail_outbox
  set status = 'failed', payload = null, last_error = 'It expired before it could be sent.'
  where status = 'queued' and expires_at <= private.now();

  with due as (
    select id from public.mail_outbox
    where status = 'queued' and next_attempt_at <= (select private.now())
    order by is_secret desc, position
    limit p_limit
    for update skip locked
  ),
  claimed as (
    update public.mail_outbox m
    set
      attempts = attempts + 1,
      next_attempt_at = private.now() + make_interval(mins => least(2 << least(attempts, 8), 240))
    where id in (table due)
    returning m.*
  )
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'kind', kind, 'to', recipient, 'payload', payload)
    order by is_secret desc, position
  ), '[]')
  from claimed;
$$;

create function public.record_mail_attempts(p_attempts jsonb) returns void
language sql set search_path = ''
as $$
  update public.mail_outbox m
  set
    status = case
      when a.outcome = 'sent' then 'sent'
      when a.outcome = 'refused' or (a.outcome = 'unanswered' and m.attempts >= 12) then 'failed'
      else 'queued'
    end::public.mail_status,
    payload = case
      when a.outcome = 'sent' or (a.outcome = 'refused' and m.is_secret) then null else m.payload
    end,
    attempts = m.attempts - (a.outcome = 'deferred')::int,
    next_attempt_at = case
      when a.outcome = 'deferred' then private.now() + interval '30 seconds' else m.next_attempt_at
    end,
    sent_at = case when a.outcome = 'sent' then private.now() end,
    subject = coalesce(a.subject, m.subject),
    last_error = case when a.outcome <> 'sent' then coalesce(a.error, m.last_error) end
  from jsonb_to_recordset(p_attempts) as a (id uuid, outcome text, subject text, error text)
  where m.id = a.id and m.status = 'queued'
$$;

comment on function public.record_mail_attempts is
  'An outcome is sent, refused (for good), unanswered (tried again later) or deferred (not counted as an attempt).';

create function public.retry_mail(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  with retried as (
    update public.mail_outbox set status = 'queued', attempts = 0, next_attempt_at = private.now()
    where id = p_id and can_retry
    returning to_jsonb(id)
  )
  select private.or_not_found((table retried), 'failed mail')
$$;

revoke all on function public.claim_mail, public.record_mail_attempts, public.retry_mail
  from public, anon, authenticated;
grant execute on function public.claim_mail, public.record_mail_attempts, public.retry_mail
  to service_role;
