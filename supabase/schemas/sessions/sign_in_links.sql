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
    p_email, v_signup_id, private.hash_of(p_token), private.hash_of(p_email || p_code),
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
    token_hash = private.hash_of(p_token)
    or (email = p_email and code_hash = private.hash_of(p_email || p_code))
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
