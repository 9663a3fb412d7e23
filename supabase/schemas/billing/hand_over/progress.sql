create function private.hand_over_json(p_row private.hand_overs) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'subscriptionId', s.id,
    'accountId', s.account_id,
    'status', s.status,
    'statusAtUpgrade', p_row.status_at_upgrade,
    'startDate', s.start_date,
    'quote', s.quote,
    'cardFee', (select card_fee from private.account_fees where account_id = s.account_id),
    'customerId', p_row.stripe_customer_id,
    'stripeSubscriptionId', p_row.stripe_subscription_id,
    'checkoutSessionId', p_row.checkout_session_id,
    'cardSessionId', p_row.card_session_id,
    'invoiceIds', (
      select coalesce(jsonb_object_agg(k.stripe_invoice_id, i.id), '{}')
      from public.invoices i join private.stripe_invoices k on k.invoice_id = i.id where i.subscription_id = s.id
    )
  )
  from public.subscriptions s where s.id = p_row.subscription_id
);

create function public.list_due_hand_overs(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(due)), '[]') from unnest(array(
    select h from private.hand_overs h where try_at <= (select private.now())
    order by try_at, is_ours, stripe_subscription_id is null limit p_limit
  )) as due
$$;

create function public.find_hand_overs(
  p_account_id uuid default null, p_subscription_id uuid default null, p_session_id text default null
) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(h)), '[]') from private.hand_overs h
  where subscription_id = p_subscription_id or p_session_id in (checkout_session_id, card_session_id)
    or subscription_id in (select id from public.subscriptions where account_id = p_account_id)
$$;

create function private.lock_hand_over(p_id uuid) returns private.hand_overs
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(account_id) from public.subscriptions where id = p_id;
  return (select h from private.hand_overs h where subscription_id = p_id);
end
$$;

comment on function private.lock_hand_over is 'Takes the account''s lock. Gives null if another run has finished meanwhile.';

create function public.put_off_hand_over(p_id uuid, p_failure text default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_id);
  v_account_id uuid := v_subscription.account_id;
  v_holds_up_billing boolean := not v_row.is_ours and exists (
    select from public.subscriptions
    where account_id = v_account_id and archived_at is null and (status = 'active' or private.balance(v_account_id) > 0)
  );
  v_may_take_money boolean := coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null;
  v_try_at timestamptz := private.now() + case when p_failure is null then interval '5 minutes' else interval '1 hour' end;
begin
  if v_row.subscription_id is null then
    return;
  elsif p_failure is null then
    perform private.note_success(v_account_id, 'hand-over');
  elsif v_holds_up_billing or (v_may_take_money and v_subscription.archived_at is null) then
    v_try_at := private.note_failure(v_account_id, 'hand-over', p_failure);
  elsif v_may_take_money then
    -- A deleted subscription has no "Bill by Invoice", so its alert is one that can be dismissed.
    perform private.note_success(v_account_id, 'hand-over');
    perform private.alert_office(v_account_id, 'hand-over', 'This subscription is deleted, but Stripe may still bill it. Cancel it there.');
  end if;
  update private.hand_overs set try_at = v_try_at where subscription_id = p_id;
end
$$;

create function public.finish_hand_over(p_id uuid, p_refunded_charge_ids text[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.is_ours is not true then
    return;
  end if;
  delete from private.hand_overs where subscription_id = p_id;
  perform private.note_success(v_account_id, 'hand-over');

  -- The release only warned of a refund, under the charge's id. It is in the ledger now.
  delete from public.billing_alerts
  where subscription_id = p_id and (once_key = 'hand-over' or split_part(once_key, ' ', 1) = any (p_refunded_charge_ids));

  perform private.alert_office(v_account_id, 'collected-too-much', format(
    'Stripe collected more than we have billed, so %s is on account. It pays the next bill, unless you refund it.',
    private.dollars(-private.balance(v_account_id)::int)
  ))
  where exists (select from private.ledger where account_id = v_account_id and open_cents < 0 and once_key like 'stripe:%');
end
$$;

create function public.give_up_hand_over(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
  v_unseen text;
  v_open_ids uuid[] := array(select statement_id from private.open_invoices where subscription_id = p_id and by_card);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  with dropped as (
    delete from private.withheld_invoices
    where subscription_id = p_id and not v_row.is_ours and v_row.stripe_subscription_id is not null
      and extract(day from starts_on) = 1
    returning starts_on, (select sum(cents::int)::int from jsonb_path_query(draft, '$.lines[*].amountCents') as cents) as cents
  )
  select string_agg(format('%s (%s)', to_char(starts_on, 'FMMonth YYYY'), private.dollars(cents)), ', ' order by starts_on)
  into v_unseen from dropped;

  perform private.alert_office(v_account_id, 'gone:' || p_id, concat_ws(' ',
    format(
      'Stripe could not be told. Cancel the subscription of %s at Stripe, or the card may still be charged.',
      coalesce('customer ' || v_row.stripe_customer_id, 'this signup, if it was paid,')
    ),
    'Stripe may already have charged for ' || v_unseen || ', so we have not invoiced that. Look there, add a charge '
      || 'for what it did not collect, and waive any waiting charge or credit that it did bill.',
    case when v_open_ids <> '{}' then
      'Open card invoices are now paid by cash or check: record any that Stripe has collected, and void the rest at Stripe.'
    end
  ))
  where coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null or v_open_ids <> '{}';

  -- The customer had no way to pay, so the days of grace start again.
  update public.statements set late_from = greatest(late_from, private.first_late_day(private.today()))
  where id = any (v_open_ids) and lateness = 'waiting';

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.bill_by_invoice(v_account_id) where private.is_in_use(v_account_id);
  perform public.forget_stripe_customer(v_account_id, v_row.stripe_customer_id);
  update private.hand_overs
  set is_ours = true, stripe_customer_id = null, stripe_subscription_id = null, checkout_session_id = null, card_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.give_up_hand_over is 'For when Stripe is gone for good. What it may have charged is left to the office.';

revoke all on function
  private.hand_over_json, private.lock_hand_over, public.list_due_hand_overs, public.find_hand_overs,
  public.put_off_hand_over, public.finish_hand_over, public.give_up_hand_over
  from public, anon, authenticated;
grant execute on function
  private.hand_over_json, private.lock_hand_over, public.list_due_hand_overs, public.find_hand_overs,
  public.put_off_hand_over, public.finish_hand_over, public.give_up_hand_over
  to service_role;
