create type public.mail_status as enum ('queued', 'sent', 'failed');

create table public.mail_outbox (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  once_key text not null,
  recipient text not null,
  subscription_id uuid references public.subscriptions (id),
  payload jsonb,
  is_secret boolean not null default false,
  subject text,
  status public.mail_status not null default 'queued',
  attempts int not null default 0,
  next_attempt_at timestamptz not null default private.now(),
  last_error text,
  expires_at timestamptz,
  created_at timestamptz not null default private.now(),
  sent_at timestamptz,
  position bigint generated always as identity,
  can_retry boolean not null generated always as (status = 'failed' and payload is not null) stored,
  unique (kind, once_key)
);

create index on public.mail_outbox (is_secret desc, position) where status = 'queued';
create index on public.mail_outbox (created_at) where status = 'failed';
create index on public.mail_outbox (subscription_id, position);
create index on public.mail_outbox (position);

alter table public.mail_outbox enable row level security;

create policy "The office reads the delivery log" on public.mail_outbox
  for select to authenticated using ((select private.may('messages')));

revoke all on public.mail_outbox from public, anon, authenticated;
grant select (
  id, kind, recipient, subscription_id, subject, status, attempts, last_error,
  created_at, sent_at, position, can_retry
) on public.mail_outbox to authenticated;
grant select, insert, update on public.mail_outbox to service_role;

comment on table public.mail_outbox is
  'Mail, written in the transaction of its cause and sent afterwards. It is the delivery log too.';
comment on column public.mail_outbox.once_key is 'Names the cause, so that it is mailed only once.';
comment on column public.mail_outbox.payload is
  'What the mail is made from. No caller can read it, and it is erased once sent or expired.';
comment on column public.mail_outbox.is_secret is 'Holds a sign-in, invitation or reset link, and goes first.';
comment on column public.mail_outbox.expires_at is 'After this the mail is of no use, and is not sent.';

create trigger hold_back_from_uninvited before insert on public.mail_outbox
  for each row when (new.subscription_id is not null) execute function private.hold_back_mail();

create function private.queue_mail(
  p_kind text, p_once_key text, p_recipient text, p_subscription_id uuid, p_payload jsonb,
  p_expires_at timestamptz default null
) returns void
language sql set search_path = ''
as $$
  insert into public.mail_outbox (kind, once_key, recipient, subscription_id, payload, expires_at)
  select p_kind, p_once_key, p_recipient, p_subscription_id, p_payload, p_expires_at
  where p_recipient is not null
  on conflict (kind, once_key) do nothing
$$;

comment on function private.queue_mail is
  'Does nothing for a customer without an address, or for a cause that was already mailed.';

create function public.queue_secret_mail(
  p_kind text, p_recipient text, p_payload jsonb, p_minutes int
) returns jsonb
language sql set search_path = ''
as $$
  insert into public.mail_outbox
    (kind, once_key, recipient, payload, is_secret, attempts, next_attempt_at, expires_at)
  values (
    p_kind, gen_random_uuid(), p_recipient, p_payload, true,
    1, private.now() + interval '1 minute', private.now() + make_interval(mins => p_minutes)
  )
  returning to_jsonb(id)
$$;

comment on function public.queue_secret_mail is
  'Queued as already claimed: its caller sends it at once, and the job only if that fails.';

revoke all on function private.queue_mail, public.queue_secret_mail
  from public, anon, authenticated;
grant execute on function private.queue_mail, public.queue_secret_mail to service_role;

create function public.list_mail(
  p_subscription_id uuid default null,
  p_status public.mail_status default null,
  p_limit int default 50,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  perform private.require_permission('messages');
  return (
    with matching as not materialized (
      select position, jsonb_build_object(
        'id', id, 'kind', kind, 'to', recipient, 'subject', subject,
        'subscriptionId', subscription_id, 'status', status, 'attempts', attempts,
        'lastError', last_error, 'canRetry', can_retry, 'createdAt', created_at, 'sentAt', sent_at
      ) as json
      from public.mail_outbox
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_status is null or status = p_status)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(json order by position desc), '[]')
    )
    from (select * from matching order by position desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function public.list_mail from public, anon, authenticated;
grant execute on function public.list_mail to authenticated;
