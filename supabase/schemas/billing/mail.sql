create function private.mail_customer(p_kind text, p_once_key text, p_id uuid, p_payload jsonb default '{}')
returns void
language sql set search_path = ''
as $$
  select private.queue_mail(
    p_kind, p_once_key, c.email, s.id,
    jsonb_build_object(
      'subscriptionId', s.id, 'firstName', s.first_name, 'address', s.address,
      'billingMethod', s.billing_method
    ) || p_payload
  )
  from public.subscriptions s join public.customers c on c.id = s.customer_id
  where s.id = p_id
$$;

create function private.mail_invoice(p_kind text, p_once_key text, p_invoice_id uuid, p_payload jsonb default '{}')
returns void
language sql set search_path = ''
as $$
  select private.mail_customer(
    p_kind, p_once_key, (json ->> 'subscriptionId')::uuid, jsonb_build_object('invoice', json) || p_payload
  )
  from private.invoice_json where id = p_invoice_id
$$;

create function private.mail_new_signup(p_id uuid) returns void
language sql set search_path = ''
as $$
  select private.queue_mail(
    'new-signup', p_id::text, (select email from public.settings), p_id, for_customer || '{"instructions": null}'
  )
  from private.subscription_json where id = p_id
$$;

revoke all on function private.mail_customer, private.mail_invoice, private.mail_new_signup
  from public, anon, authenticated;
grant execute on function private.mail_customer, private.mail_invoice, private.mail_new_signup
  to service_role;
