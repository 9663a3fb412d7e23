create function private.set_lines(p_invoice_id uuid, p_lines jsonb) returns void
language sql set search_path = ''
as $$
  delete from public.invoice_lines where invoice_id = p_invoice_id;
  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
  select p_invoice_id, place, l.kind, l.description, l.amount_cents, l.charge_id
  from jsonb_array_elements(p_lines) with ordinality as given (line, place),
    jsonb_populate_record(null::public.invoice_lines, private.as_columns(line)) as l;
$$;

create function private.issue_invoice(p_id uuid, p_invoice jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_invoice public.invoices := jsonb_populate_record(null::public.invoices, private.as_columns(p_invoice));
begin
  insert into public.invoices (subscription_id, period_start, period_end, total_cents, by_card)
  values (p_id, v_invoice.period_start, v_invoice.period_end, v_invoice.total_cents, v_invoice.by_card)
  returning id into v_invoice.id;

  perform private.set_lines(v_invoice.id, p_invoice -> 'lines');
  perform private.refresh_invoice(v_invoice.id);
  if not v_invoice.by_card then
    perform private.mail_invoice('invoice', v_invoice.id::text, v_invoice.id);
  end if;
end
$$;

create function private.store_stripe_invoice(p_id uuid, p_invoice jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_seen public.invoices := jsonb_populate_record(null::public.invoices, private.as_columns(p_invoice));
  v_ours public.invoices := (
    select i from public.invoices i
    where subscription_id = p_id and (id = v_seen.id or stripe_invoice_id = v_seen.stripe_invoice_id)
  );
  v_correction int := p_invoice ->> 'correctionCents';
  v_was_never_billed boolean := p_invoice ->> 'wasNeverBilled';
begin
  if v_ours.id is null then
    insert into public.invoices (subscription_id, issued_on, due_on, period_start, period_end, total_cents, by_card)
    values (p_id, v_seen.issued_on, v_seen.issued_on, v_seen.period_start, v_seen.period_end, v_seen.total_cents, true)
    returning id into v_ours.id;
  end if;
  if v_ours.total_cents is distinct from v_seen.total_cents then
    perform private.set_lines(v_ours.id, p_invoice -> 'lines');
  end if;

  update public.invoices i
  set
    stripe_invoice_id = v_seen.stripe_invoice_id,
    due_on = greatest(due_on, v_seen.issued_on),
    period_start = case when not v_was_never_billed then period_start end,
    period_end = case when not v_was_never_billed then period_end end,
    total_cents = v_seen.total_cents,
    status = v_seen.status,
    card_declined = v_seen.card_declined,
    pay_url = v_seen.pay_url
  where id = v_ours.id
  returning i.* into v_ours;

  if v_correction <> 0 then
    perform private.add_charge(
      p_id, v_correction, format('Correction of invoice %s', v_ours.number), 'correction:' || v_ours.id
    );
  end if;
  if v_seen.status = 'paid' and v_ours.paid_cents < v_ours.total_cents then
    perform private.add_payment(
      v_ours, v_ours.total_cents - v_ours.paid_cents, (p_invoice ->> 'paidBy')::public.payment_method,
      v_seen.paid_on
    );
  else
    perform private.refresh_invoice(v_ours.id);
  end if;
  if v_ours.card_declined then
    perform private.mail_invoice('payment-failed', v_ours.id::text, v_ours.id);
  end if;
end
$$;

create function private.move_invoices_to_paper(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in
    update public.invoices
    set
      by_card = false, card_declined = false, stripe_invoice_id = null, pay_url = null,
      due_on = case when lateness_judged then due_on else greatest(due_on, private.today()) end
    where subscription_id = p_id and by_card and status = 'open'
    returning id
  loop
    perform private.mail_invoice('invoice', v_id::text, v_id);
  end loop;
end
$$;

comment on function private.move_invoices_to_paper is
  'For when Stripe is gone. The days of grace start again, since the customer had no way to pay.';

revoke all on function
  private.set_lines, private.issue_invoice, private.store_stripe_invoice,
  private.move_invoices_to_paper
  from public, anon, authenticated;
grant execute on function
  private.set_lines, private.issue_invoice, private.store_stripe_invoice,
  private.move_invoices_to_paper
  to service_role;
