alter table public.subscriptions add column is_confirmed boolean not null default false;

comment on column public.subscriptions.is_confirmed is
  'Anyone can sign up under any e-mail address. Its owner sees the signup only once it is paid, accepted by the office, or confirmed by mail.';

create or replace trigger record_history after insert or update or delete on public.subscriptions
  for each row execute function private.record_history(
    'version', 'search_text', 'is_unpaid_checkout', 'quote', 'accepted_terms', 'passed_through', 'card',
    'is_confirmed', 'secret:instructions'
  );

-- What was entered, accepted or paid for, even if it is cancelled now, and what a customer added while signed in.
update public.subscriptions s set is_confirmed = true
where source <> 'signup' or status in ('active', 'paused') or payment_status in ('paid', 'overdue')
  or stripe_customer_id is not null
  or exists (select from public.invoices where subscription_id = s.id)
  or exists (
    select from public.history h join public.customers c on c.id = s.customer_id
    where h.subscription_id = s.id and h.subject = 'subscriptions'
      and (h.changes #>> '{status,to}' in ('active', 'paused') or h.actor_id = c.user_id)
  );

create function private.confirm_subscription() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.source <> 'signup' or new.status in ('active', 'paused') or new.payment_status in ('paid', 'overdue') then
    new.is_confirmed := true;
  elsif tg_op = 'INSERT' then
    new.is_confirmed := exists (
      select from public.customers where id = new.customer_id and user_id = (private.actor()).id
    );
  end if;
  return new;
end
$$;

revoke all on function private.confirm_subscription from public, anon, authenticated;
comment on function private.confirm_subscription is
  'Confirms what the office entered or accepted, what was paid for, and what a signed-in customer added.';

create function private.is_established(p_customer_id uuid) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.subscriptions
    where customer_id = p_customer_id and is_confirmed and archived_at is null
      and (status in ('active', 'paused') or not is_unpaid_checkout)
  )
$$;

comment on function private.is_established is
  'Whether the address is a customer''s, and not only typed into a signup that is still waiting or unpaid.';

create function private.waiting_signup(p_customer_id uuid) returns uuid
language sql stable set search_path = ''
as $$
  select id from public.subscriptions
  where customer_id = p_customer_id and not private.is_established(p_customer_id)
    and status = 'pending' and payment_status = 'pending' and archived_at is null
    and created_at > private.now() - interval '7 days'
  order by created_at, id
  limit 1
$$;

comment on function private.waiting_signup is
  'The one signup that signing in confirms: the first, for someone who has nothing else. A signup lapses when its checkout expires, or after a week.';

create function public.confirm_signup(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set is_confirmed = true
  where id = p_id and not private.is_established(customer_id)
$$;

revoke all on function private.is_established, private.waiting_signup, public.confirm_signup
  from public, anon, authenticated;
grant execute on function private.is_established, private.waiting_signup, public.confirm_signup
  to service_role;

-- Someone who has signed in to a portal with only signups in it keeps the first of them.
update public.subscriptions set is_confirmed = true
where id in (
  select distinct on (c.id) s.id
  from public.subscriptions s
  join public.customers c on c.id = s.customer_id
  join auth.users u on u.id = c.user_id and u.last_sign_in_at is not null
  where s.archived_at is null and not private.is_established(c.id)
  order by c.id, s.is_unpaid_checkout, s.status = 'cancelled', s.created_at
);

create trigger confirm before insert or update on public.subscriptions
  for each row when (not new.is_confirmed) execute function private.confirm_subscription();

alter policy "Admins read all subscriptions, and a customer their own" on public.subscriptions
  using (
    (select private.is_admin())
    or (customer_id = (select private.customer_id()) and is_confirmed and archived_at is null)
  );

create or replace function private.own_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where customer_id = (select private.customer_id()) and is_confirmed and archived_at is null;
end
$$;

create or replace function private.portal_subscription_ids() returns uuid[]
language plpgsql stable set search_path = ''
as $$
declare
  v_customer_id uuid := private.require_customer();
begin
  return (
    select coalesce(
      array_agg(id order by status = 'cancelled', status = 'pending', created_at, start_date, id)
        filter (where not is_unpaid_checkout),
      (array_agg(id order by created_at desc, id))[1:1],
      '{}'
    )
    from public.subscriptions where customer_id = v_customer_id and is_confirmed
  );
end
$$;

comment on function private.portal_subscription_ids is
  'The oldest live one first. An unpaid checkout shows only where there is nothing else.';

create or replace function public.get_feed_facts(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.schedule_facts(own.ids, since, null) || private.contacts(own.ids)
        || jsonb_build_object('from', since, 'businessName', (select business_name from public.settings))
      from public.reminder_settings r,
        cast(private.today() - 28 as date) as since,
        lateral (
          select coalesce(array_agg(id), '{}') as ids from public.subscriptions
          where customer_id = r.customer_id and is_confirmed and archived_at is null
        ) as own
      where r.calendar_token = p_token
    ),
    'calendar'
  )
$$;

create or replace function public.find_customer_for_sign_in(p_email text) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('id', id, 'email', email, 'userId', user_id, 'signupId', signup_id)
  from public.customers, private.waiting_signup(id) as signup_id
  where email = p_email and (signup_id is not null or private.is_established(id))
$$;

comment on column public.customers.user_id is 'Set at the first sign-in.';

create table private.sign_in_links (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  signup_id uuid references public.subscriptions (id),
  token_hash bytea not null unique,
  code_hash bytea not null,
  expires_at timestamptz not null
);

create index on private.sign_in_links (email);
create index on private.sign_in_links (signup_id);

alter table private.sign_in_links enable row level security;

create policy "Only the secret key handles links" on private.sign_in_links
  to service_role using (true);

revoke all on private.sign_in_links from public, anon, authenticated;
grant select, insert, delete on private.sign_in_links to service_role;

comment on table private.sign_in_links is
  'The link and code of each sign-in mail. Auth keeps only a user''s newest, which would let a stranger void it by asking for another.';
comment on column private.sign_in_links.signup_id is 'The signup that the mail offered to confirm.';

create function public.add_sign_in_link(
  p_email text, p_token text, p_code text, p_minutes int, p_client text,
  p_client_is_over_limit boolean, p_mailbox_is_over_limit boolean
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  c_time_to_use constant interval := '5 minutes';
  c_hourly_exceptions constant int := 20;
  v_customer jsonb := public.find_customer_for_sign_in(p_email);
  v_signup_id uuid := v_customer ->> 'signupId';
begin
  if v_customer is null then
    return null;
  end if;
  perform pg_advisory_xact_lock(hashtextextended('sign-in ' || p_email, 0));

  if p_client_is_over_limit or p_mailbox_is_over_limit then
    if exists (select from private.sign_in_links where email = p_email and expires_at > now() + c_time_to_use) then
      return null;
    -- A stranger can make signups at will: one for each alias of a mailbox, or for any address at all.
    elsif v_signup_id is not null and (p_client_is_over_limit or p_email like '%+%@%') then
      return null;
    elsif p_client_is_over_limit then
      if public.take_allowance('sign-in-exception ' || p_client, c_hourly_exceptions, 3600) <> '0' then
        return null;
      end if;
    end if;
  end if;

  delete from private.sign_in_links where expires_at <= now();
  insert into private.sign_in_links (email, signup_id, token_hash, code_hash, expires_at)
  values (
    p_email, v_signup_id, sha256(convert_to(p_token, 'utf8')), sha256(convert_to(p_email || p_code, 'utf8')),
    now() + make_interval(mins => p_minutes)
  );
  return jsonb_strip_nulls(jsonb_build_object(
    'signedUpOn', (select private.island_date(created_at) from public.subscriptions where id = v_signup_id)
  ));
end
$$;

comment on function public.add_sign_in_link is
  'Null when no mail is to be sent. Past a limit one still is, to a customer who holds no usable link, so that no stranger can shut them out.';

create function public.find_sign_in_link(p_token text default null, p_email text default null, p_code text default null)
returns jsonb
language sql stable set search_path = ''
as $$
  select public.find_customer_for_sign_in(email) || jsonb_build_object('linkId', id)
  from private.sign_in_links
  where expires_at > now() and (
    token_hash = sha256(convert_to(p_token, 'utf8'))
    or (email = p_email and code_hash = sha256(convert_to(p_email || p_code, 'utf8')))
  )
  limit 1
$$;

create function public.spend_sign_in_link(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup_id uuid;
begin
  delete from private.sign_in_links where id = p_id returning signup_id into v_signup_id;
  if not found then
    return 'false';
  end if;
  perform public.confirm_signup(v_signup_id);
  return 'true';
end
$$;

create function private.has_auth_link(p_token text, p_email text) returns boolean
language sql stable security definer set search_path = ''
as $$
  select exists (
    select from auth.users
    where recovery_token <> '' and (recovery_token = p_token or email = p_email)
      and recovery_sent_at > now() - interval '15 minutes'
  )
$$;

create function public.has_auth_link(p_token text default null, p_email text default null) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.has_auth_link(p_token, p_email)) $$;

comment on function public.has_auth_link is
  'Release 0.1.0 mailed Auth''s own links. Auth is asked only while one is live, so that guesses cannot use up its limit for everyone.';

revoke all on function
  public.add_sign_in_link, public.find_sign_in_link, public.spend_sign_in_link,
  private.has_auth_link, public.has_auth_link
  from public, anon, authenticated;
grant execute on function
  public.add_sign_in_link, public.find_sign_in_link, public.spend_sign_in_link,
  private.has_auth_link, public.has_auth_link
  to service_role;
