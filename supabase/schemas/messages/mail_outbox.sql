create type public.mail_status as enum ('queued', 'sent', 'failed');
create type public.notice_fate as enum ('delivered', 'bounced', 'refused', 'unconfirmed', 'unreachable', 'expired', 'overtaken');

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
  customer_id uuid references public.customers (id),
  way public.way not null default 'mail',
  ruled_out public.way[] not null default '{}',
  topic text,
  fate public.notice_fate,
  send_key uuid,
  event_ids text[] not null default '{}',
  is_passed_on boolean not null default false,
  first_id uuid,
  passed_on_for text,
  called_at timestamptz,
  called_by text,
  call_note text,
  unique (kind, once_key)
);

create index on public.mail_outbox (is_secret desc, position) where status = 'queued';
create index on public.mail_outbox (created_at) where status = 'failed';
create index on public.mail_outbox (subscription_id, position);
create index on public.mail_outbox (position);
create index mail_outbox_by_customer on public.mail_outbox (customer_id) where customer_id is not null;
create index mail_outbox_by_address on public.mail_outbox (recipient) where subscription_id is null;
create index mail_outbox_by_topic on public.mail_outbox (topic, customer_id) where topic is not null;
create index mail_outbox_passed_on on public.mail_outbox (first_id) where first_id is not null;
create index mail_outbox_calls on public.mail_outbox (status) where way = 'call';
create index mail_outbox_sent on public.mail_outbox (sent_at) where way = 'mail';
create index mail_outbox_to_erase on public.mail_outbox (sent_at) where status = 'sent' and payload is not null;

alter table public.mail_outbox enable row level security;

create policy "The office reads the delivery log" on public.mail_outbox
  for select to authenticated using ((select private.may('messages')));

revoke all on public.mail_outbox from public, anon, authenticated;
grant select (
  id, kind, recipient, subscription_id, subject, status, attempts, last_error,
  created_at, sent_at, position, can_retry, customer_id, way, topic, fate, is_passed_on, expires_at, called_by
) on public.mail_outbox to authenticated;
grant select, insert, update, delete on public.mail_outbox to service_role;

comment on table public.mail_outbox is
  'Mails, texts and calls, written in the transaction of their cause. It is the call list and the delivery log too.';
comment on column public.mail_outbox.once_key is 'Names the cause, so that it is mailed only once.';
comment on column public.mail_outbox.payload is
  'What the notice is made from. No caller can read it. A customer''s is kept for three days after sending, in case it bounces.';
comment on column public.mail_outbox.customer_id is 'Who is told. Empty for mail to a fixed address.';
comment on column public.mail_outbox.recipient is 'The address or number, as last looked up. Blank for a call.';
comment on column public.mail_outbox.topic is 'A later notice to the same person on this topic overtakes it.';
comment on column public.mail_outbox.fate is 'That a sent notice arrived, or why a failed one did not.';
comment on column public.mail_outbox.send_key is 'The idempotency key of its batch, kept while the provider may have taken it.';
comment on column public.mail_outbox.event_ids is 'The provider''s reports that have been dealt with.';
comment on column public.mail_outbox.first_id is 'Where it was passed on from another way, the first try.';
comment on column public.mail_outbox.is_secret is 'Holds a sign-in, invitation or reset link, and goes first.';
comment on column public.mail_outbox.expires_at is 'After this the mail is of no use, and is not sent.';

create trigger hold_back_from_uninvited before insert on public.mail_outbox
  for each row when (new.subscription_id is not null and new.customer_id is null) execute function private.hold_back_mail();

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
  'For what is meant for an address: the office''s, an inquirer''s, or one that is invited to sign in. Customers are told by private.tell.';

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

create function public.get_actor_email() returns jsonb
language sql stable set search_path = ''
return (select to_jsonb(email) from public.staff where id = (private.actor()).id);

comment on function public.get_actor_email is 'Where a test of a message goes.';

revoke all on function public.get_actor_email from public, anon, authenticated;
grant execute on function public.get_actor_email to service_role;
