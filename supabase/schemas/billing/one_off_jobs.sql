create function private.or_no_subscription(p_id uuid) returns uuid
language sql immutable set search_path = ''
return coalesce(p_id, '00000000-0000-0000-0000-000000000000');

revoke all on function private.or_no_subscription from public, anon, authenticated;
grant execute on function private.or_no_subscription to authenticated, service_role;

comment on function private.or_no_subscription is
  'The API has always given an id as subscriptionId, so what belongs to no subscription gets the nil UUID there.';

create function public.open_job_account(p_id uuid, p_form jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  insert into public.accounts (id, name, due_days)
  select p_id, p_form ->> 'name', (p_form ->> 'dueDays')::int
  where not exists (select from public.accounts where id = p_id)
  on conflict do nothing;

  -- Until its first invoice, the form can be sent again with corrections.
  if (private.lock_account(p_id)).id = p_id and not private.is_in_use(p_id)
    and not exists (select from public.subscriptions where account_id = p_id)
  then
    update public.accounts
    set name = p_form ->> 'name', mailing_address = p_form ->> 'mailingAddress', due_days = (p_form ->> 'dueDays')::int
    where id = p_id;
    delete from public.contacts where account_id = p_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      p_id, private.customer_for(p_form ->> 'email'), p_form ->> 'firstName', coalesce(p_form ->> 'lastName', ''),
      p_form ->> 'phone'
    );
  end if;
  return to_jsonb(private.present_account_id(p_id));
end
$$;

comment on function public.open_job_account is 'For someone with no subscription. It is in no list until it is invoiced.';

create function public.invoice_job(
  p_account_id uuid, p_description text, p_address text, p_amount_cents int, p_once_key uuid
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_key text := 'job:' || p_once_key;
begin
  if private.already_posted(v_key, v_account.id, jsonb_build_object('amount_cents', p_amount_cents)) is null then
    perform private.send_statement(v_account, jsonb_build_array(jsonb_build_object(
      'address', p_address,
      'onceKey', v_key,
      'lines', jsonb_build_array(
        jsonb_build_object('kind', 'extra', 'description', p_description, 'amountCents', p_amount_cents)
      )
    )));
  end if;
  return (select to_jsonb(id) from public.entries where once_key = v_key);
end
$$;

comment on function public.invoice_job is 'Issues and sends a statement of one invoice, and gives the invoice''s id.';

revoke all on function public.open_job_account, public.invoice_job from public, anon, authenticated;
grant execute on function public.open_job_account, public.invoice_job to service_role;
