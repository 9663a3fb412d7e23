create function private.new_contact_id(p_account_id uuid, p_email text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.customer_for(p_email);
begin
  if v_id in (select id from private.people_of(p_account_id)) then
    perform private.refuse(409, 'already_contact', 'A contact of this account already has that address.', 'email');
  end if;
  return v_id;
end
$$;

create function private.set_contact_access(p_person public.contacts, p_is_billing boolean, p_subscription_ids uuid[])
returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := case when p_is_billing then '{null}' else p_subscription_ids end;
  v_first private.billing_contacts;
begin
  delete from public.contacts
  where account_id = p_person.account_id and customer_id = p_person.customer_id
    and array_position(v_ids, subscription_id) is null;

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select p_person.account_id, seen.id, p_person.customer_id, p_person.first_name, p_person.last_name, p_person.phone
  from unnest(v_ids) as seen (id)
  where not exists (select from public.subscriptions where id = seen.id and customer_id = p_person.customer_id)
  on conflict do nothing;

  select * into v_first from private.billing_contacts where account_id = p_person.account_id order by position limit 1;
  if not found then
    perform private.refuse(409, 'last_billing_contact', 'An account needs a billing contact. Add another one first.', 'role');
  end if;

  update public.subscriptions
  set (customer_id, first_name, last_name, phone) = (v_first.customer_id, v_first.first_name, v_first.last_name, v_first.phone)
  where account_id = p_person.account_id and customer_id = p_person.customer_id and not p_is_billing and id <> all (v_ids);
end
$$;

comment on function private.set_contact_access is
  'Leaves the person seeing the whole account, or just these properties. On any other that names them, the first billing contact takes their place.';

create function private.store_contact(p_account_id uuid, p_id uuid, p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_fields));
  v_is_billing boolean := p_fields ->> 'role' = 'billing';
  v_ids uuid[] := array(select jsonb_array_elements_text(p_fields -> 'subscriptionIds')::uuid where not v_is_billing);
begin
  if not v_is_billing and v_ids = '{}' then
    perform private.refuse(400, 'invalid_input', 'Choose the property that they see.', 'subscriptionIds');
  elsif not v_ids <@ array(select id from public.subscriptions where account_id = p_account_id and archived_at is null) then
    perform private.refuse(400, 'invalid_input', 'That property is not on this account.', 'subscriptionIds');
  end if;

  v_person.account_id := p_account_id;
  v_person.customer_id := p_id;
  perform private.set_contact_access(v_person, v_is_billing, v_ids);
  return private.contact_json(p_account_id, p_id);
end
$$;

create function public.add_contact(p_account_id uuid, p_fields jsonb, p_invite boolean default false) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_id uuid := private.new_contact_id(v_account_id, p_fields ->> 'email');
  v_contact jsonb := private.store_contact(v_account_id, v_id, p_fields);
begin
  perform public.invite_contact(v_account_id, v_id) where p_invite;
  return v_contact;
end
$$;

create function public.edit_contact(p_account_id uuid, p_id uuid, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_old jsonb := private.contact_json(v_account_id, p_id);
  v_new jsonb := v_old || p_changes;
  -- A customer is an address, so another address is another customer, and the old one loses this account.
  v_id uuid := case when v_new -> 'email' = v_old -> 'email' then p_id else private.new_contact_id(v_account_id, v_new ->> 'email') end;
  -- Only what was changed, since each of a manager's properties may have a phone of its own.
  v_columns jsonb := jsonb_build_object('customer_id', v_id) || private.as_columns((
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_changes) where value <> v_old -> key
  ));
begin
  update public.contacts as k
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(k, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.subscriptions as s
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(s, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.accounts set name = btrim(concat_ws(' ', v_new ->> 'firstName', v_new ->> 'lastName'))
  where id = v_account_id and name = btrim(concat_ws(' ', v_old ->> 'firstName', v_old ->> 'lastName'));

  perform private.follow_new_address(v_account_id, p_id, v_id) where v_id <> p_id;
  return private.store_contact(v_account_id, v_id, v_new);
end
$$;

create function public.remove_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts;
begin
  v_person.account_id := (private.lock_account(p_account_id)).id;
  v_person.customer_id := p_id;
  perform private.contact_json(v_person.account_id, p_id);
  perform private.set_contact_access(v_person, false, '{}');
  perform private.drop_notices(array(select private.notices_to(v_person.account_id, p_id)));
end
$$;

create function public.invite_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_contact jsonb := private.contact_json(v_account.id, p_id);
  v_email text := v_contact ->> 'email';
  v_ids uuid[] := array(select jsonb_array_elements_text(v_contact -> 'subscriptionIds')::uuid);
begin
  if v_email is null then
    perform private.refuse(409, 'no_email', 'An invitation needs an email address.', 'email');
  end if;

  perform private.start_mailing(array[v_email]);
  perform private.queue_mail(
    'contact-invitation', concat_ws(' ', v_account.id, p_id, v_contact ->> 'role', private.today()), v_email,
    coalesce(v_ids[1], private.some_subscription_id(v_account.id)),
    jsonb_build_object(
      'firstName', v_contact -> 'firstName', 'role', v_contact -> 'role', 'accountName', v_account.name,
      'addresses', array(select address from public.subscriptions where id = any (v_ids) order by address)
    )
  );
end
$$;

comment on function public.invite_contact is 'Mails them once a day at most.';

revoke all on function
  private.new_contact_id, private.set_contact_access, private.store_contact,
  public.add_contact, public.edit_contact, public.remove_contact, public.invite_contact
  from public, anon, authenticated;
grant execute on function
  private.new_contact_id, private.set_contact_access, private.store_contact,
  public.add_contact, public.edit_contact, public.remove_contact, public.invite_contact
  to service_role;
