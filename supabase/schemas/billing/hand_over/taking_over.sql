create function private.take_in_payment(
  p_account_id uuid, p_invoice_id uuid, p_stripe_id text, p_is_by_card boolean, p_cents int, p_paid_on date
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'stripe:' || p_stripe_id;
  v_invoice_ids uuid[] := array(select id from private.ledger where id = p_invoice_id and account_id = p_account_id);
  v_cents int;
begin
  if exists (select from public.entries where once_key = v_key)
    or exists (select from private.card_entries where stripe_payment_intent_id = p_stripe_id)
  then
    return;
  end if;

  if p_is_by_card then
    -- The release recorded its card payments without naming their charges.
    insert into private.card_entries (entry_id, stripe_payment_intent_id)
    select e.id, p_stripe_id from public.applications a join public.entries e on e.id = a.source_id
    where a.target_id = p_invoice_id and e.kind = 'payment' and e.method = 'card'
      and not exists (select from private.card_entries where entry_id = e.id)
    limit 1;
    if not found then
      perform private.finish_posting(
        private.post_card_payment(p_account_id, p_stripe_id, p_cents, p_paid_on, null, v_key, v_invoice_ids)
      );
    end if;
    return;
  end if;

  -- Marked paid in Stripe's dashboard. What the office has recorded here is the same money.
  v_cents := p_cents - (select coalesce(sum(amount_cents), 0) from public.applications where target_id = p_invoice_id and amount_cents > 0);
  if v_cents > 0 then
    perform private.finish_posting(
      private.post_payment(p_account_id, v_cents, 'other', least(p_paid_on, private.today()), null, v_key, v_invoice_ids)
    );
  end if;
end
$$;

create function private.follow_void(p_invoice private.open_invoices) returns void
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from private.applied a join public.entries e on e.id = a.source_id where a.target_id = p_invoice.id and e.kind = 'payment'
  ) then
    perform private.finish_posting(private.post_credit(
      p_invoice.account_id, p_invoice.open_cents, 'waiver', format('The rest of invoice %s, voided', p_invoice.number), p_invoice.id
    ));
  else
    perform public.void_invoice(p_invoice.id);
  end if;
end
$$;

create function private.follow_dashboard(
  p_row private.hand_overs, p_status public.subscription_status, p_notice jsonb, p_renewed_months date[]
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_row.subscription_id);
  v_end_date date := p_notice ->> 'endDate';
begin
  -- What the office has decided here since the upgrade stands.
  if v_subscription.status <> p_row.status_at_upgrade or v_subscription.status not in ('active', 'paused') then
    return;
  end if;

  if p_status <> v_subscription.status then
    delete from private.withheld_invoices
    where subscription_id = v_subscription.id and date_trunc('month', starts_on)::date <> all (p_renewed_months);
    update public.subscriptions set billed_through = least(billed_through, private.today() - 1) where id = v_subscription.id;
    perform private.change_status(v_subscription, p_status);
  end if;

  if p_notice is not null and v_end_date is distinct from v_subscription.end_date then
    update public.subscriptions set end_date = v_end_date where id = v_subscription.id;
    perform private.alert_office(v_subscription.account_id, 'notice:' || v_subscription.id, coalesce(
      'An end was set in Stripe''s dashboard, so service ends on ' || private.day_name(v_end_date) || '.',
      'The end was removed in Stripe''s dashboard, so the notice is withdrawn.'
    ) || ' We have not told the customer.');
  end if;
end
$$;

create function public.take_over(
  p_id uuid, p_customer_id text, p_card jsonb, p_payments jsonb, p_extras jsonb, p_voided_invoice_ids uuid[],
  p_voided_months date[], p_renewed_months date[], p_status public.subscription_status, p_notice jsonb, p_alerts jsonb
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  perform private.take_in_payment(v_account_id, "invoiceId", "stripeId", "isByCard", "amountCents", "paidOn")
  from jsonb_to_recordset(p_payments)
    as payment ("invoiceId" uuid, "stripeId" text, "isByCard" boolean, "amountCents" int, "paidOn" date);
  perform private.add_charge(p_id, "amountCents", left(description, 300), 'stripe:' || "stripeId")
  from jsonb_to_recordset(p_extras) as extra ("stripeId" text, description text, "amountCents" int);
  perform private.alert_office(v_account_id, key, value) from jsonb_each_text(p_alerts);
  if v_row.is_ours then
    return;
  end if;

  perform private.follow_void(o) from private.open_invoices o where subscription_id = p_id and id = any (p_voided_invoice_ids);
  perform private.follow_dashboard(v_row, p_status, p_notice, p_renewed_months);
  delete from private.withheld_invoices where subscription_id = p_id and starts_on = any (p_voided_months);

  -- A hold that was entered on the 1st frees a month that had been priced by then.
  with freed as (
    delete from private.withheld_invoices w
    where subscription_id = p_id and extract(day from starts_on) = 1
      and exists (select from public.holds h where h.subscription_id = p_id and h.starts_on <= w.starts_on and h.ends_on >= w.ends_on)
    returning ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where id = p_id and billed_through in (table freed);

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.store_card(v_account_id, p_customer_id, p_card);
  -- The release promised that a cancelled subscription's card is not tried again.
  perform private.try_card_again(v_account_id) from public.subscriptions s
  where id = p_id and status <> 'cancelled' and exists (select from private.open_invoices where subscription_id = p_id and is_card_declined);

  update private.hand_overs set is_ours = true, stripe_customer_id = p_customer_id, checkout_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.take_over is
  'Takes in what Stripe did, once it can collect no more, and marks the subscription ours. Its money goes on account, and pays what our own rule bills.';

revoke all on function private.take_in_payment, private.follow_void, private.follow_dashboard, public.take_over
  from public, anon, authenticated;
grant execute on function private.take_in_payment, private.follow_void, private.follow_dashboard, public.take_over
  to service_role;
