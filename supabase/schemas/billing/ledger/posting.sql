create function private.lock_entry(p_id uuid, p_kind public.entry_kind) returns private.ledger
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id(p_kind::text, p_id) #>> '{}')::uuid);
  return (select l from private.ledger l where id = p_id);
end
$$;

comment on function private.lock_entry is 'Takes the lock of the entry''s account, and gives the entry as it then stands.';

create function private.already_posted(p_once_key text, p_account_id uuid, p_figures jsonb) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_entry private.ledger := (select l from private.ledger l where once_key = p_once_key);
begin
  if v_entry.id is not null and not (v_entry.account_id = p_account_id and to_jsonb(v_entry) @> p_figures) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already recorded, with other figures: %s, %s, on %s. To correct it, reverse it and enter it again.',
      v_entry.description, private.dollars(abs(v_entry.amount_cents)), private.day_name(v_entry.booked_on)
    ));
  end if;
  return v_entry.id;
end
$$;

comment on function private.already_posted is
  'The entry that a form has already made, if it is sent again. It must not have been edited in between.';

create function private.post_payment(
  p_account_id uuid, p_cents int, p_method public.payment_method, p_received_on date, p_reference text,
  p_once_key text, p_invoice_ids uuid[] default '{}', p_reason public.entry_reason default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_invoice_id uuid;
begin
  insert into public.entries
    (account_id, kind, reason, booked_on, amount_cents, description, method, received_on, reference, once_key)
  values (
    p_account_id, 'payment', p_reason, p_received_on, -p_cents,
    case when p_reason = 'returned' then 'Card payment that came back to us' else private.payment_name(p_method, p_reference) end,
    p_method, p_received_on, p_reference, p_once_key
  )
  returning id into v_id;

  foreach v_invoice_id in array p_invoice_ids loop
    perform private.apply(v_id, v_invoice_id);
  end loop;
  return v_id;
end
$$;

create function private.payment_name(p_method public.payment_method, p_reference text) returns text
language sql immutable set search_path = ''
return case p_method
  when 'check' then concat_ws(' ', 'Check', p_reference)
  when 'card' then concat_ws(', ', 'Card payment', p_reference)
  when 'cash' then concat_ws(', ', 'Cash', p_reference)
  else concat_ws(', ', 'Payment', p_reference)
end;

create function private.post_credit(
  p_account_id uuid, p_cents int, p_reason public.entry_reason, p_description text,
  p_invoice_id uuid default null, p_charge_id uuid default null, p_once_key text default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  insert into public.entries (account_id, kind, reason, amount_cents, description, corrects_id, charge_id, once_key)
  values (p_account_id, 'credit', p_reason, -p_cents, p_description, p_invoice_id, p_charge_id, p_once_key)
  returning id into v_id;
  perform private.apply(v_id, p_invoice_id);
  return v_id;
end
$$;

create function private.post_reversal(
  p_entry private.ledger, p_cents int, p_reason public.entry_reason,
  p_once_key text default null, p_instead_id uuid default null, p_method public.payment_method default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.unapply(p_entry.id, p_cents + p_entry.open_cents, p_instead_id);
  insert into public.entries
    (account_id, kind, reason, amount_cents, description, corrects_id, method, reference, once_key)
  values (
    p_entry.account_id, 'reversal', p_reason, p_cents,
    left(format('%s: %s', case p_reason
      when 'bounced' then 'Returned unpaid'
      when 'refund' then 'Refunded'
      when 'dispute' then 'Disputed'
      else 'Taken back'
    end, p_entry.description), 400),
    p_entry.id, coalesce(p_method, p_entry.method), p_entry.reference, p_once_key
  )
  returning id into v_id;
  perform private.apply(p_entry.id, v_id);
  return v_id;
end
$$;

comment on function private.post_reversal is
  'Takes back a payment or credit as of today: first what was on account of it, then what it paid.';

create function private.post_refund(p_payment private.ledger, p_cents int, p_once_key text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_credit_cents int := p_cents + least(private.balance(p_payment.account_id), 0);
  v_credit_id uuid;
begin
  if v_credit_cents > 0 then
    v_credit_id := private.post_credit(p_payment.account_id, v_credit_cents, 'refund', 'Credit for the refund');
  end if;
  return private.post_reversal(p_payment, p_cents, 'refund', p_once_key, v_credit_id);
end
$$;

comment on function private.post_refund is
  'A refund uses up money on account. The rest is credited, so that it is never owed again.';

create function private.finish_posting(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (select account_id from public.entry_balances where entry_id = p_id);
  v_dropped_cents int;
begin
  perform private.apply_money(v_account_id);
  v_dropped_cents := private.drop_late_fees(v_account_id);
  perform private.mail_entry(p_id, v_dropped_cents);
  perform private.charge_late_fees(v_account_id, p_is_second_look => true);
  return private.entry_json((select l from private.ledger l where id = p_id));
end
$$;

comment on function private.finish_posting is
  'Follows every payment, credit and reversal: applies the money, judges lateness again, and tells the customer.';

revoke all on function
  private.lock_entry, private.already_posted, private.post_payment, private.payment_name, private.post_credit,
  private.post_reversal, private.post_refund, private.finish_posting
  from public, anon, authenticated;
grant execute on function
  private.lock_entry, private.already_posted, private.post_payment, private.payment_name, private.post_credit,
  private.post_reversal, private.post_refund, private.finish_posting
  to service_role;
