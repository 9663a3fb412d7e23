create function private.tell_account(
  p_kind text, p_once_key text, p_account_id uuid, p_payload jsonb default '{}', p_subscription_id uuid default null,
  p_topic text default null, p_takes_back boolean default false, p_expires_at timestamptz default null
) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell(
    p_kind, p_once_key || ' ' || k.customer_id, k.customer_id,
    coalesce(
      p_subscription_id,
      (select id from public.subscriptions where account_id = a.id and customer_id = k.customer_id order by created_at limit 1),
      private.some_subscription_id(a.id)
    ),
    jsonb_build_object(
      'firstName', k.first_name, 'accountId', a.id, 'accountNumber', a.number, 'billingMethod', a.billing_method,
      'cycleMonths', a.cycle_months, 'balanceCents', private.balance(a.id), 'payToken', a.pay_token
    ) || p_payload,
    p_expires_at, p_topic, p_takes_back
  )
  from public.accounts a join private.billing_contacts k on k.account_id = a.id
  where a.id = p_account_id;
end
$$;

comment on function private.tell_account is 'Tells each billing contact, with the balance as it now stands.';

create function private.mail_customer(
  p_kind text, p_once_key text, p_id uuid, p_payload jsonb default '{}', p_topic text default null, p_takes_back boolean default false
) returns void
language sql set search_path = ''
as $$
  select private.tell_account(
    p_kind, p_once_key, account_id, jsonb_build_object('subscriptionId', id, 'address', address) || p_payload, id,
    p_topic || ' ' || id, p_takes_back
  )
  from public.subscriptions where id = p_id
$$;

comment on function private.mail_customer is 'Tells an account about one of its properties.';

create function private.mail_statement(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('statement', s.id::text, s.account_id, jsonb_build_object(
    'statement', private.statement_summary(s),
    'poNumber', s.po_number,
    'lateFrom', s.late_from,
    'lateFeeCents', printed.late_fee_cents,
    'isInStorm', coalesce(private.all_clear_on(a.id) >= private.today(), false),
    'isCardHeld', coalesce(private.all_clear_on(a.id, p_for_cards => true) >= private.today(), false),
    'invoices', printed.json,
    'card', case when s.by_card and not a.are_charges_stopped and a.card_refusal is null then a.card end,
    'cardCents', (select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and by_card)
  ))
  from public.statements s
  join public.accounts a on a.id = s.account_id
  cross join lateral (
    select
      min(late_fee_cents) as late_fee_cents,
      jsonb_agg(jsonb_build_object('number', number, 'address', address, 'lines', private.lines_json(id)) order by number) as json
    from public.invoices where statement_id = s.id
  ) as printed
  where s.id = p_id and a.delivery <> 'paper';
end
$$;

create function private.mail_entry(p_id uuid, p_dropped_fee_cents int) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('entry', l.id::text, l.account_id, jsonb_build_object(
    'entry', private.entry_json(l),
    'droppedFeeCents', p_dropped_fee_cents,
    'invoices', (
      select coalesce(jsonb_agg(
        jsonb_build_object('number', i.number, 'address', i.address, 'lines', private.lines_json(i.id)) order by i.number
      ), '[]')
      from private.applied a join public.invoices i on i.id = a.target_id where a.source_id = p_id
    )
  ))
  from private.ledger l
  where l.id = p_id;
end
$$;

create function private.mail_new_signup(p_id uuid) returns void
language sql set search_path = ''
as $$
  select private.queue_mail(
    'new-signup', p_id::text, (select email from public.settings), p_id, for_customer || '{"instructions": null}'
  )
  from private.subscription_json where id = p_id
$$;

revoke all on function
  private.tell_account, private.mail_customer, private.mail_statement, private.mail_entry, private.mail_new_signup
  from public, anon, authenticated;
grant execute on function
  private.tell_account, private.mail_customer, private.mail_statement, private.mail_entry, private.mail_new_signup
  to service_role;
