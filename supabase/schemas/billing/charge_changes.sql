create function private.charge_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (select json from private.charge_balances where id = p_id);

create function private.finish_charge(p_charge public.charges, p_what text) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.drop_late_fees(p_charge.account_id);
  perform private.tell_account(
    'charge-changed', p_what || ' ' || gen_random_uuid(), p_charge.account_id,
    jsonb_build_object('what', p_what, 'charge', private.charge_json(p_charge.id)), p_charge.subscription_id
  );
  return private.charge_json(p_charge.id);
end
$$;

create function public.add_charge(
  p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'office:' || coalesce(p_once_key, gen_random_uuid());
  v_charge public.charges;
begin
  perform private.lock_subscription(p_subscription_id);
  select * into v_charge from public.charges where subscription_id = p_subscription_id and once_key = v_key;
  if not found then
    v_charge := private.lock_charge(private.add_charge(p_subscription_id, p_amount_cents, p_description, v_key));
    return private.finish_charge(v_charge, 'added');
  elsif (v_charge.amount_cents, v_charge.description) <> (p_amount_cents, p_description) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already added, with other figures: %s, %s. To correct it, waive it and enter it again.',
      v_charge.description, private.dollars(abs(v_charge.amount_cents))
    ));
  end if;
  return private.charge_json(v_charge.id);
end
$$;

create function public.waive_charge(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if v_charge.is_waived then
    return private.charge_json(p_id);
  end if;
  perform private.waive_charge(p_id);
  return private.finish_charge(v_charge, 'waived');
end
$$;

create function public.deduct_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if (select waiting_cents = 0 from private.charge_balances where id = p_id) then
    return private.charge_json(p_id);
  elsif private.deduct_charge(v_charge, null) = 0 then
    perform private.refuse(409, 'nothing_to_deduct', 'Only a credit can be deducted, and only from an open invoice.');
  end if;
  return private.finish_charge(v_charge, 'deducted');
end
$$;

create function public.settle_charge(p_id uuid, p_method public.payment_method default 'other') returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
  v_waiting_cents int := (select waiting_cents from private.charge_balances where id = p_id);
  v_id uuid;
begin
  if v_waiting_cents > 0 then
    v_id := private.post_paid_invoice(v_charge.account_id, v_charge.subscription_id, jsonb_build_object(
      'kind', case when v_charge.amount_cents > 0 then v_charge.kind else 'extra' end,
      'description', v_charge.description, 'amountCents', v_waiting_cents, 'chargeId', p_id
    ));
    perform private.finish_posting(
      private.post_payment(v_charge.account_id, v_waiting_cents, p_method, private.today(), null, null, array[v_id])
    );
  elsif v_waiting_cents < 0 then
    v_id := private.post_credit(v_charge.account_id, -v_waiting_cents, 'goodwill', v_charge.description, p_charge_id => p_id);
    perform private.finish_posting(private.post_reversal(
      (select l from private.ledger l where id = v_id), -v_waiting_cents, 'refund', p_method => p_method
    ));
  end if;
  return private.charge_json(p_id);
end
$$;

comment on function public.settle_charge is 'Money changed hands for it outside any statement, so it is posted as received or paid out.';

create function private.post_paid_invoice(p_account_id uuid, p_subscription_id uuid, p_line jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_draft jsonb := jsonb_build_object('subscriptionId', p_subscription_id, 'lines', jsonb_build_array(p_line));
  v_heading public.statements := private.new_statement(private.lock_account(p_account_id), jsonb_build_array(v_draft));
begin
  v_heading.due_on := v_heading.issued_on;
  v_heading.by_card := false;
  return private.post_invoice(v_heading, v_draft);
end
$$;

comment on function private.post_paid_invoice is 'An invoice of one line that is on no statement, since its payment is posted with it.';

revoke all on function
  private.charge_json, private.finish_charge, private.post_paid_invoice,
  public.add_charge, public.waive_charge, public.deduct_credit, public.settle_charge
  from public, anon, authenticated;
grant execute on function
  private.charge_json, private.finish_charge, private.post_paid_invoice,
  public.add_charge, public.waive_charge, public.deduct_credit, public.settle_charge
  to service_role;
