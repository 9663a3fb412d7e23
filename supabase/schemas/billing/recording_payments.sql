create function private.is_late(p_invoice public.invoices) returns boolean
language sql stable set search_path = ''
return p_invoice.status <> 'void' and coalesce(p_invoice.paid_on, private.today()) >= p_invoice.late_from;

create function private.refresh_payment_status(p_id uuid) returns void
language sql set search_path = ''
as $$
  with fresh as (
    select case
      when exists (select from private.overdue_invoices where subscription_id = p_id) then 'overdue'
      when s.billing_method = 'card' and s.stripe_customer_id is not null then 'paid'
      when exists (select from public.invoices where subscription_id = p_id and status = 'open') then 'pending'
      when exists (select from public.invoices where subscription_id = p_id) then 'paid'
      else s.payment_status::text
    end::public.payment_status as status
    from public.subscriptions s where id = p_id
  )
  update public.subscriptions set payment_status = fresh.status
  from fresh where id = p_id and payment_status <> fresh.status
$$;

create function private.refresh_invoice(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_invoice public.invoices;
begin
  update public.invoices i
  set
    paid_cents = paid.cents,
    paid_on = case when paid.cents = total_cents then coalesce(paid.last_day, issued_on) end,
    status = case
      when status = 'void' then 'void' when paid.cents = total_cents then 'paid' else 'open'
    end::public.invoice_status
  from (
    select coalesce(sum(amount_cents), 0) as cents, max(received_on) as last_day
    from public.payments where invoice_id = p_id
  ) as paid
  where id = p_id
  returning i.* into v_invoice;

  -- Unlike a waiver by the office, this frees the key: should the check bounce, the fee falls again.
  update public.charges
  set is_waived = true, written_off_cents = amount_cents, once_key = once_key || ':' || id
  where subscription_id = v_invoice.subscription_id and not is_waived and (
    (once_key = 'late-fee:' || p_id and not private.is_late(v_invoice))
    or (once_key = 'correction:' || p_id and v_invoice.status = 'void')
  );
  perform private.refresh_payment_status(v_invoice.subscription_id);
end
$$;

comment on function private.refresh_invoice is
  'Works out the status from the payments. A late fee goes again if the money turns out to have come in time.';

create function private.add_payment(
  p_invoice public.invoices, p_amount_cents int, p_method public.payment_method, p_received_on date,
  p_reference text default null, p_once_key uuid default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_late_fee_id uuid := (
    select id from public.charges
    where subscription_id = p_invoice.subscription_id and once_key = 'late-fee:' || p_invoice.id
      and not is_waived
  );
begin
  insert into public.payments
    (id, invoice_id, subscription_id, amount_cents, method, received_on, reference, once_key)
  values (
    v_id, p_invoice.id, p_invoice.subscription_id, p_amount_cents, p_method, p_received_on,
    p_reference, p_once_key
  );
  perform private.refresh_invoice(p_invoice.id);
  perform private.mail_invoice('receipt', v_id::text, p_invoice.id, jsonb_build_object(
    'paymentId', v_id,
    'droppedFeeCents', (select amount_cents from public.charges where id = v_late_fee_id and is_waived)
  ));
end
$$;

create function private.undescribed_payment(p_invoice_id uuid, p_amount_cents int) returns uuid
language sql stable set search_path = ''
return (
  select p.id from public.payments p join public.invoices i on i.id = p.invoice_id
  where i.id = p_invoice_id and i.by_card
    and p.amount_cents = p_amount_cents and p.method = 'other' and p.once_key is null
);

comment on function private.undescribed_payment is
  'Known only from Stripe, as paid outside it: marked so in its dashboard, or by a call whose answer was lost. The office can still say how and when.';

create function public.check_payment(p_invoice_id uuid, p_payment jsonb) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_invoice public.invoices := (select i from public.invoices i where id = p_invoice_id);
  v_payment public.payments := jsonb_populate_record(null::public.payments, private.as_columns(p_payment));
  v_balance int := v_invoice.total_cents - v_invoice.paid_cents;
  v_dollars text := to_char(v_balance / 100.0, 'FM$999,999,990.00');
begin
  if exists (select from public.payments where invoice_id = p_invoice_id and once_key = v_payment.once_key) then
    return 'false';
  elsif v_payment.received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif private.undescribed_payment(p_invoice_id, v_payment.amount_cents) is not null then
    return 'true';
  elsif v_invoice.status <> 'open' then
    perform private.refuse(409, 'not_open', format('That invoice is already %s.', v_invoice.status));
  elsif v_payment.amount_cents > v_balance then
    perform private.refuse(
      400, 'invalid_input', format('Only %s is open. Add the rest as a credit.', v_dollars), 'amountCents'
    );
  elsif v_invoice.by_card and v_payment.amount_cents < v_balance then
    perform private.refuse(
      400, 'invalid_input', format('An invoice by card can only be paid whole: %s.', v_dollars), 'amountCents'
    );
  end if;
  return 'true';
end
$$;

comment on function public.check_payment is
  'Asked before Stripe is told of a payment. False means that it is already recorded.';

create function public.record_payment(p_invoice_id uuid, p_payment jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment public.payments := jsonb_populate_record(null::public.payments, private.as_columns(p_payment));
  v_received_on date := coalesce(v_payment.received_on, private.today());
begin
  update public.payments
  set (method, received_on, reference, once_key) =
    (v_payment.method, v_received_on, v_payment.reference, v_payment.once_key)
  where id = (select private.undescribed_payment(p_invoice_id, v_payment.amount_cents));

  if found then
    perform private.refresh_invoice(p_invoice_id);
  else
    perform private.add_payment(
      i, v_payment.amount_cents, v_payment.method, v_received_on, v_payment.reference, v_payment.once_key
    )
    from public.invoices i where id = p_invoice_id;
  end if;
end
$$;

create function public.remove_payment(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_invoice public.invoices := (
    select i from public.invoices i join public.payments p on p.invoice_id = i.id where p.id = p_id
  );
begin
  if v_invoice.by_card then
    perform private.refuse(
      409, 'paid_at_stripe', 'Stripe has that invoice as paid. Refund it there, or add a charge.'
    );
  end if;
  delete from public.payments where id = p_id;
  update public.invoices set lateness_judged = false where id = v_invoice.id;
  perform private.refresh_invoice(v_invoice.id);
end
$$;

create function public.void_invoice(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.invoices set status = 'void' where id = p_id and status = 'open' and paid_cents = 0;
  select private.refresh_invoice(p_id);
$$;

create function public.deduct_credit(p_id uuid, p_kind public.line_kind, p_description text) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_credit private.charge_balances := (select b from private.charge_balances b where id = p_id);
  v_left int := -v_credit.waiting_cents;
  v_part int;
  v_invoice public.invoices;
begin
  for v_invoice in
    select * from public.invoices
    where subscription_id = v_credit.subscription_id and status = 'open' and not by_card
    order by number desc
  loop
    exit when v_left <= 0;
    v_part := least(v_left, v_invoice.total_cents - v_invoice.paid_cents);
    insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
    select v_invoice.id, coalesce(max(position), 0) + 1, p_kind, p_description, -v_part, p_id
    from public.invoice_lines where invoice_id = v_invoice.id;
    update public.invoices set total_cents = total_cents - v_part where id = v_invoice.id;
    perform private.refresh_invoice(v_invoice.id);
    v_left := v_left - v_part;
  end loop;

  if v_left <> 0 and v_left = -v_credit.waiting_cents then
    perform private.refuse(
      409, 'nothing_to_deduct', 'Only a credit can be deducted, and only from an open invoice that is not by card.'
    );
  end if;
  return private.charge_json(p_id);
end
$$;

comment on function public.deduct_credit is
  'Adds a waiting credit as a line to the open invoices, newest first. One by card keeps the total that Stripe has.';

create function private.charge_late_fees(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_fee int;
  v_charge_id uuid;
  v_invoice public.invoices;
begin
  for v_invoice in
    update public.invoices set lateness_judged = true
    where subscription_id = p_id and not lateness_judged and private.today() >= late_from
      -- One that we have not yet put to the card is not the customer's fault.
      and not (by_card and stripe_invoice_id is null)
    returning *
  loop
    v_fee := (select json ->> 'lateFeeCents' from private.invoice_json where id = v_invoice.id);
    continue when v_fee = 0 or not private.is_late(v_invoice);
    v_charge_id := private.add_charge(
      p_id, v_fee, format('Late fee, invoice %s', v_invoice.number), 'late-fee:' || v_invoice.id, 'late-fee'
    );
    perform private.mail_invoice('late-fee', v_charge_id::text, v_invoice.id, jsonb_build_object('feeCents', v_fee));
  end loop;
end
$$;

revoke all on function
  private.is_late, private.refresh_payment_status, private.refresh_invoice, private.add_payment,
  public.check_payment, public.record_payment, public.remove_payment, public.void_invoice,
  public.deduct_credit, private.undescribed_payment, private.charge_late_fees
  from public, anon, authenticated;
grant execute on function
  private.is_late, private.refresh_payment_status, private.refresh_invoice, private.add_payment,
  public.check_payment, public.record_payment, public.remove_payment, public.void_invoice,
  public.deduct_credit, private.undescribed_payment, private.charge_late_fees
  to service_role;
