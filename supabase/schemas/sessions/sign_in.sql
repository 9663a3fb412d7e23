create function public.find_customer_for_sign_in(p_email text) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('id', id, 'email', email, 'userId', user_id, 'signupId', signup_id)
  from public.customers, private.waiting_signup(id) as signup_id
  where email = p_email and (signup_id is not null or private.is_established(id))
$$;

create function public.link_customer(p_customer_id uuid, p_user_id uuid) returns void
language sql set search_path = ''
as $$
  update public.customers set user_id = null where user_id = p_user_id and id <> p_customer_id;
  update public.customers set user_id = p_user_id where id = p_customer_id;
$$;

create function public.find_staff_for_sign_in(p_username text) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(id) from public.staff where username = p_username and disabled_at is null $$;

revoke all on function
  public.find_customer_for_sign_in, public.link_customer, public.find_staff_for_sign_in
  from public, anon, authenticated;
grant execute on function
  public.find_customer_for_sign_in, public.link_customer, public.find_staff_for_sign_in
  to service_role;

create function private.get_own_customer() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.require_customer();
  v_ids uuid[] := private.portal_subscription_ids();
begin
  return private.or_not_found(
    (
      select jsonb_build_object('id', c.id, 'email', c.email, 'firstName', first_name, 'lastName', last_name)
      from public.customers c, (
        select first_name, last_name, array_position(v_ids, id) as place, null::bigint as position from public.subscriptions
        where id = any (v_ids) and customer_id = v_id
        union all
        -- Not a name that a stranger typed into a signup under this address.
        select first_name, last_name, null, position from public.contacts
        where customer_id = v_id and (subscription_id = any (v_ids) or account_id in (select private.own_account_ids()))
      ) as names
      where c.id = v_id
      order by place, position limit 1
    ),
    'subscription'
  );
end
$$;

create function public.get_own_customer() returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_customer() $$;

create function public.get_own_staff() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(private.staff_id());
  select private.staff_json(s) from public.staff s where id = auth.uid();
$$;

revoke all on function private.get_own_customer, public.get_own_customer, public.get_own_staff
  from public, anon, authenticated;
grant execute on function private.get_own_customer, public.get_own_customer, public.get_own_staff to authenticated;
