create function public.update_contact(p_id uuid, p_version int, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := private.lock_subscription(p_id);
  v_new public.subscriptions;
  v_stored jsonb;
begin
  perform from public.subscriptions where id = p_id for no key update;
  v_stored := private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );

  -- A repeat of an edit that went through is no clash.
  if v_stored @> p_changes then
    return v_stored;
  elsif (v_stored ->> 'version')::int <> p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'Someone else changed this customer while you were editing.'
    );
  end if;

  -- A customer is an address, so another address is another customer. The old one's sessions lose
  -- this subscription at once, and keep any other that is theirs.
  update public.subscriptions as s
  set
    (first_name, last_name, phone) = (
      select first_name, last_name, phone from jsonb_populate_record(s, private.as_columns(p_changes))
    ),
    customer_id = case
      when p_changes -> 'email' <> v_stored -> 'email' then private.customer_for(p_changes ->> 'email')
      else customer_id
    end
  where id = p_id
  returning s.* into v_new;
  perform private.follow_contact_edit(v_old, v_new);
  perform private.follow_new_address(v_new.account_id, v_old.customer_id, v_new.customer_id)
  where v_old.customer_id not in (select id from private.people_of(v_new.account_id));

  return (select for_office from private.subscription_json where id = p_id);
end
$$;

revoke all on function public.update_contact
  from public, anon, authenticated;
grant execute on function public.update_contact to service_role;
