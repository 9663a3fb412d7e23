-- A revoked access token passes its signature check until it expires. Looking the session up is
-- what makes a logout, a password change or disabling someone take effect at once.
create function private.live_user_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select user_id from auth.sessions
    where id = (auth.jwt() ->> 'session_id')::uuid
      and user_id = auth.uid()
      and (not_after is null or not_after > now())
  );
end
$$;

create function private.staff_id(p_role public.staff_role default null) returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select id from public.staff
    where id = (select private.live_user_id())
      and disabled_at is null
      and role = coalesce(p_role, role)
  );
end
$$;

create function private.customer_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (select id from public.customers where user_id = (select private.live_user_id()));
end
$$;

create function private.driver_id() returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.staff_id('driver'); end $$;

create function private.require(p_caller_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  if p_caller_id is not null then
    return p_caller_id;
  elsif private.live_user_id() is null then
    perform private.refuse(401, 'session_ended', 'Your session has ended. Please sign in again.');
  end if;
  perform private.refuse(403, 'forbidden', 'Your account is not allowed to do that.');
  return null;
end
$$;

comment on function private.require is
  'Refuses with a 401 or a 403 when the caller is not who the call needs, where row security alone would give an empty answer. The policies still decide what is seen.';

create function private.require_customer() returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.customer_id()); end $$;

create function public.authorize(p_access text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require(case p_access
    when 'any-staff' then private.staff_id()
    when 'customer' then private.customer_id()
    when 'signed-in' then private.live_user_id()
    else (select private.permitted_id(known) from unnest(enum_range(null::public.permission)) as known where known::text = p_access)
  end);
  return to_jsonb(auth.uid());
end
$$;

comment on function public.authorize is
  'Asked before every write, since a write may reach Stripe or Auth before it reaches a policy. Gives the Auth user''s id.';

revoke all on function
  private.live_user_id, private.staff_id, private.customer_id, private.driver_id,
  private.require, private.require_customer,
  public.authorize
  from public, anon, authenticated;
grant execute on function
  private.live_user_id, private.staff_id, private.customer_id,
  private.require, private.require_customer,
  public.authorize
  to authenticated;
